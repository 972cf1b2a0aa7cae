"""Choosing what a kiosk shows, and putting it into her language."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from ...language import helplines
from ...language.phrasebook import Line, Value
from ..day import agenda, attention
from ..day.diary import Matter
from ..home import Surface
from ..moment import Moment
from ..risk.modes import is_night
from . import everyday, guiding, pressing
from .card import Card, Kind
from .memory import NOTE_STAYS_FOR

type Words = Callable[[Value], str]

MOST_COMING = 2
MOST_TO_RING = 2
_PARTS_OF_DAY = (
    (21, "night", "screen.night"),
    (17, "evening", "screen.evening"),
    (12, "afternoon", "screen.afternoon"),
    (5, "morning", "screen.morning"),
    (0, "night", "screen.small_hours"),
)
_LABELS = {
    "help": "screen.help",
    "talk": "screen.talk",
    "listening": "screen.listening",
    "not_heard": "screen.not_heard",
    "no_microphone": "screen.no_microphone",
    "no_sound": "screen.no_sound",
    "write": "screen.write",
    "send": "screen.send",
    "close": "screen.close",
    "who": "screen.who",
    "coming": "screen.coming",
    "offline": "screen.offline",
    "ring": "screen.ring",
    "not_sent": "screen.not_sent",
}
_BRIGHT = frozenset({Kind.LEAVE, Kind.HELP})


def residents_at(m: Moment, surface: Surface) -> list[str]:
    """Return whom a kiosk is for, the likeliest first."""
    if surface.resident in m.home.residents:
        return [m.home.resident(surface.resident).id]
    first = m.home.resident(attention.known_speaker(m)).id
    return list(dict.fromkeys((first, *m.home.residents)))


def card_for(m: Moment, surface: Surface) -> Card:
    """Return the most pressing thing."""
    residents = residents_at(m, surface)
    most_pressing_first: tuple[Callable[[Moment, str], Card | None], ...] = (
        pressing.leave,
        pressing.question,
        pressing.call_for_help,
        everyday.small_question,
        everyday.reply,
        partial(guiding.routine, surface=surface.id),
        everyday.dose,
        everyday.reminder,
        everyday.note,
    )
    cards = (card(m, one) for card in most_pressing_first for one in residents)
    return next(filter(None, cards), Card(kind=Kind.REST, resident=residents[0]))


def language_of(m: Moment, card: Card) -> str:
    """Return the language that a card is shown in."""
    return card.language or m.home.resident(card.resident).language


def screen_for(m: Moment, surface: Surface) -> dict[str, Any]:
    """Return everything on a kiosk, as words that need only be laid out."""
    card = card_for(m, surface)
    language = language_of(m, card)
    words = partial(m.tongue.phrasebook.render, language=language)
    residents = [m.home.resident(one) for one in residents_at(m, surface)]
    shared, resting = len(residents) > 1, card.kind is Kind.REST
    is_personal = shared and not resting and card.kind not in _BRIGHT
    return {
        "id": card.id,
        "kind": card.kind,
        "language": language,
        "dim": is_night(m) and card.kind not in _BRIGHT,
        "for": m.home.resident(card.resident).name if is_personal else "",
        "heading": words(card.heading),
        "text": words(card.text),
        "detail": words(card.detail),
        "choices": [{"label": words(c.label), "sign": c.sign} for c in card.choices],
        "picture": card.picture,
        "progress": card.progress,
        "clock": _clock(m.local, words),
        "coming": _coming(m, residents_at(m, surface), words) if resting else [],
        "note": _last_note(m, card.resident, words) if resting else None,
        "typing": surface.typing,
        "speakers": [{"id": r.id, "name": r.name} for r in residents if shared],
        "labels": {name: words(Line(key)) for name, key in _LABELS.items()},
        "numbers": _numbers(m, words),
    }


def _clock(now: datetime, words: Words) -> dict[str, Any]:
    part, key = next((p, key) for hour, p, key in _PARTS_OF_DAY if now.hour >= hour)
    rounded = now + timedelta(minutes=2)
    hours = words(Line("screen.hours")).split("|")
    times = Line(
        "screen.times",
        hour=hours[rounded.hour % len(hours)],
        next=hours[(rounded.hour + 1) % len(hours)],
    )
    time = words(times).split("|")[rounded.minute // 5]
    month = words(Line("screen.months")).split("|")[now.month - 1]
    return {
        "part": part,
        "day": words(Line(key, day=Line(f"weekday.{now.weekday()}"))),
        "date": words(Line("screen.date", day=now.day, month=month, year=now.year)),
        "time": time[0].upper() + time[1:],
        "hour": now.hour,
        "minute": now.minute,
    }


def _coming(m: Moment, residents: list[str], words: Words) -> list[dict[str, str]]:
    """Return what is next today. A dose is not named, or it might be taken early."""
    items = {
        item: None if item.matter is Matter.APPOINTMENT else m.home.resident(one).name
        for one in residents
        for item in agenda.still_to_come(m, one, m.now)
    }
    return [
        {
            "for": (len(residents) > 1 and items[item]) or "",
            "when": words(
                Line("screen.today")
                if item.all_day
                else item.at.astimezone(m.home.zone)
            ),
            "text": words(Line("screen.will_remind"))
            if item.matter is Matter.DOSE
            else item.text,
        }
        for item in sorted(items, key=lambda item: item.at)[:MOST_COMING]
    ]


def _last_note(m: Moment, resident: str, words: Words) -> dict[str, str] | None:
    last = m.diary(resident).last_note
    if last is None or m.now - last[1] > NOTE_STAYS_FOR:
        return None
    return {
        "heading": words(Line("screen.note", who=last[0].sender)),
        "text": last[0].text,
    }


def _numbers(m: Moment, words: Words) -> list[dict[str, str]]:
    """Return whom to ring, which the kiosk keeps for when it is cut off."""
    contacts = sorted(m.home.contacts.values(), key=lambda contact: contact.order)
    family = [
        {"name": c.name, "number": c.phone_number} for c in contacts if c.phone_number
    ]
    home = m.home
    number = home.settings.emergency_number or helplines.emergency_number(home.country)
    emergency = {"name": words(Line("screen.emergency")), "number": words(number)}
    return [*family[:MOST_TO_RING], emergency]
