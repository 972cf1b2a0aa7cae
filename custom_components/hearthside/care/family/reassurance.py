"""Telling the resident, truthfully, how a call for help stands."""

from collections.abc import Iterable
from datetime import timedelta

from ...language.phrasebook import Line, Lines
from ..effects import Priority
from ..moment import Moment
from ..risk import worries
from ..risk.table import FUMES, Level
from ..risk.worry import Worry
from ..talk.speech import is_answering, say
from ..timers import Timer
from .wording import number_to_ring

WARN_EVERY = timedelta(minutes=1)


def standing(m: Moment) -> Lines:
    """Say who has accepted or, until someone has, who is being contacted."""
    incident = m.state.family.incident
    if incident is None:
        return (Line("help.nobody_called"),)
    number = number_to_ring(m, incident)
    ring = Line("help.ring", number=number) if incident.level.pages else ""
    if incident.accepted_name is not None:
        return Line("help.accepted", who=incident.accepted_name), ring
    names = [
        contact.name
        for contact in m.home.contacts.values()
        if contact.id in incident.called
        or (contact.responder and incident.responder_started)
    ]
    if not names:
        return Line("help.no_contacts"), ring
    return Line("help.contacting", who=names), ring


def reassure(m: Moment, resident: str, *first: Line | str) -> None:
    """Say some lines, and then how the call for help stands, unless she must leave."""
    if worries.must_leave(m):
        warn_to_leave(m)
        return
    incident = m.state.family.incident
    level = incident.level if incident else Level.LOW
    say(
        m,
        resident,
        *first,
        *standing(m),
        topic="help",
        priority=Priority.QUESTION if level.pages else Priority.ROUTINE,
        listen=True,
    )


def warning_to_leave(dangers: list[Worry]) -> Line:
    """Return the warning. Gas comes first: only it says to leave the switches alone."""
    worst = max(dangers, key=lambda worry: (worry.is_gas, worry.cause in FUMES))
    return Line(f"leave.{worst.topic or worst.cause}")


def warn_to_leave(m: Moment, _: str = "") -> None:
    """Tell everyone to get out, and keep telling them while a sensor says so."""
    if not (dangers := worries.must_leave(m)):
        return
    lines = (warning_to_leave(dangers), *standing(m))
    resident = m.home.resident(m.turn.resident if m.turn else None).id
    say(m, resident, *lines, topic="leave", priority=Priority.ALARM, everywhere=True)
    # A reply reaches one room, so it does not put off the next warning to them all.
    on_its_way = is_answering(m, resident) and m.state.timers.get(Timer.HAZARD_WARNING)
    if not on_its_way and any(worry.cause in FUMES for worry in dangers):
        m.after(WARN_EVERY, Timer.HAZARD_WARNING)


def residents_of(m: Moment, reasons: Iterable[Worry]) -> list[str]:
    """Return whom some worries are about. Trouble in the house is about its first."""
    return list(dict.fromkeys(m.home.resident(worry.resident).id for worry in reasons))
