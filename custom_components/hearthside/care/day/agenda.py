"""What is on: the family's appointments, with her reminders and doses."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from ...language.daily.errand import Errand
from ...language.phrasebook import Line
from ..clock import instant
from ..events import CalendarsRead
from ..moment import Moment
from ..talk.speech import say
from . import attention, dose_book, reminders
from .diary import Appointment, Call, Matter
from .turn import Turn

NOTICE = timedelta(minutes=30)
MOST_APPOINTMENTS = 50
MOST_READ_OUT = 6


@dataclass(frozen=True, slots=True)
class Item:
    """One thing in her day."""

    matter: Matter
    at: datetime
    text: str
    all_day: bool = False


def on_calendars_read(m: Moment, event: CalendarsRead) -> None:
    """Take the coming appointments, and mention each shortly before it starts."""
    resident = m.home.resident().id
    coming = sorted(event.appointments, key=lambda one: one.start)[:MOST_APPOINTMENTS]
    m.state.household.appointments = coming
    timed = {
        _subject(one): one for one in coming if not one.all_day and one.start > m.now
    }
    calls = [
        c for c in m.diary(resident).calls.values() if c.matter is Matter.APPOINTMENT
    ]
    # One that was said stays, so that a new title or a failed read is not news.
    said = {call.until for call in calls if call.times_said}
    for call in calls:
        if call.subject not in timed and not call.times_said:
            attention.let_go(m, resident, call.matter, call.subject)
    for subject, one in timed.items():
        if one.start - m.now < timedelta(days=1) and one.start not in said:
            at = one.start - NOTICE
            attention.bring_up(
                m, resident, Matter.APPOINTMENT, subject, one.start, at=at
            )


def _subject(appointment: Appointment) -> str:
    return f"{appointment.start.timestamp():.0f} {appointment.title}"


def bring_up(m: Moment, resident: str, call: Call) -> bool:
    """Mention an appointment once."""
    start, title = call.until.astimezone(m.home.zone), call.subject.partition(" ")[2]
    line = Line("agenda.soon", time=start, text=title)
    attention.speak(m, resident, call, line, expect=None)
    call.at = call.until
    return True


def still_to_come(m: Moment, resident: str, day: datetime) -> list[Item]:
    """Return what is left of a day, in order."""
    zone = m.home.zone
    midnight = datetime.combine(day.astimezone(zone).date(), time())
    first, end = instant(midnight, zone), instant(midnight + timedelta(days=1), zone)
    start = max(first, m.now)
    offset = (midnight.date() - m.local.date()).days
    items = [
        *(
            Item(Matter.APPOINTMENT, one.start, one.title, one.all_day)
            for one in m.state.household.appointments
            if (first if one.all_day else start) <= one.start < end
        ),
        *(
            Item(Matter.REMINDER, at, reminder.text)
            for reminder in m.diary(resident).reminders.values()
            for at in reminders.times_between(m, reminder, start, end)
        ),
        *(
            Item(Matter.DOSE, due, medicine.name)
            for medicine in dose_book.medicines_of(m, resident)
            for due in dose_book.times_due(m, medicine, (offset,))
            if due > start and dose_book.dose_at(m, medicine, due).status is None
        ),
    ]
    return sorted(items, key=lambda item: item.at)


def on_whats_on(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Read out the rest of today, or the day that she asks about."""
    items = still_to_come(m, turn.resident, errand.when.at if errand.when else m.now)
    lines = [
        Line("agenda.all_day", text=item.text)
        if item.all_day
        else Line("agenda.item", when=reminders.in_words(m, item.at), text=item.text)
        for item in items[:MOST_READ_OUT]
    ]
    if more := items[MOST_READ_OUT:]:
        lines.append(Line("agenda.more", count=len(more)))
    say(m, turn.resident, *lines or (Line("agenda.nothing"),))
    return True
