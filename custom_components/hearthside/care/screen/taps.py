"""A touch on a kiosk."""

from datetime import timedelta

from ..activity import watch
from ..events import Heard
from ..home import Role, Sensor, Surface
from ..moment import Moment
from ..risk import hazards
from ..whereabouts import note_sighting
from . import placement
from .card import Kind
from .memory import Shown
from .showing import card_for, language_of, residents_at

ONE_TOUCH = timedelta(seconds=1.5)
"""An unsteady hand may land twice, the second time on the next screen's button."""


def tap(m: Moment, surface: Surface, screen: str, choice: int) -> bool:
    """Press a button, if its screen is still the one on show. Return whether it was."""
    pressed = _press(m, surface, screen, choice)
    # After the press, or her "No" would end a check before it had been read.
    watch.on_tap(m, surface.room)
    return pressed


def _press(m: Moment, surface: Surface, screen: str, choice: int) -> bool:
    card = card_for(m, surface)
    _sign_of_life(m, surface, card.resident)
    memory = m.diary(card.resident).on_screen
    if screen != card.id or choice not in range(len(card.choices)):
        return False
    if any(
        diary.on_screen.tapped
        and timedelta() <= m.now - diary.on_screen.tapped < ONE_TOUCH
        for diary in m.state.diaries.values()
    ):
        return False
    memory.tapped = m.now
    chosen = card.choices[choice]
    label = m.tongue.phrasebook.render(chosen.label, language_of(m, card))
    m.record("screen", "tapped", None, card.resident, card=card.kind, label=label)
    m.turn = Heard(label, surface.id, typed=True, resident=card.resident)
    chosen.press(m.turn)
    return True


def press_help(m: Moment, surface: Surface) -> None:
    """Raise the help button's alarm, whatever is on show and however often."""
    resident = residents_at(m, surface)[0]
    _sign_of_life(m, surface, resident)
    m.turn = Heard("", surface.id, typed=True, resident=resident)
    button = Sensor(
        id=f"kiosk.{surface.id}",
        name=surface.name,
        role=Role.HELP_BUTTON,
        room=surface.room,
    )
    hazards.on_call(m, button)
    watch.on_tap(m, surface.room)


def show_reply(m: Moment, surface: Surface, resident: str, text: str) -> None:
    """Put our answer on the screen, unless the next card says it already."""
    memory = m.diary(resident).on_screen
    memory.reply = None
    kind = card_for(m, surface).kind
    # What is said of a step or a call may be untrue a moment later.
    aside = kind is Kind.STEP and m.talk(resident).may_repeat
    if aside or kind in {Kind.REST, Kind.DOSE, Kind.REMINDER, Kind.NOTE}:
        memory.reply = Shown(text, m.now)


def _sign_of_life(m: Moment, surface: Surface, resident: str) -> None:
    m.state.whereabouts.moved = m.now
    m.diary(resident).since_summary.heard = True
    if surface.room:
        placement.cross_check(m, surface)
        note_sighting(m, surface.room, spoke=True)
