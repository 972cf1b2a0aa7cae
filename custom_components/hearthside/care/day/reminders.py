"""Reminders: setting, changing and ending them, and saying them when they are due."""

from datetime import UTC, datetime, timedelta

from dateutil.rrule import rrulestr

from ...language.phrasebook import Line, Value
from ..callers import RefusedError
from ..clock import instant, wall_time
from ..effects import ReminderChanged
from ..moment import Moment
from ..timers import Timer
from . import attention, dose_talk
from . import dose_book as book
from .diary import Awaiting, Call, Dose, Expecting, Matter, Reminder, ReminderStatus

MOST_REMINDERS = 100
LONGEST_REMINDER = 200
WORTH_SAYING_FOR = timedelta(hours=2)
ON_TIME = timedelta(minutes=5)
STAYS_OPEN_FOR = timedelta(days=1)


def save(  # noqa: PLR0913
    m: Moment,
    resident: str,
    text: str,
    at: datetime,
    repeat: str | None,
    *,
    replacing: str | None = None,
) -> Reminder:
    """Set a reminder, or give one new particulars."""
    known = m.diary(resident).reminders
    # She may well ask twice, and must not then be told twice.
    twins = (
        r for r in known.values() if (r.text, r.at, r.repeat) == (text, at, repeat)
    )
    replacing = replacing or next((twin.id for twin in twins), None)
    if replacing not in known and len(known) >= MOST_REMINDERS:
        raise RefusedError("too_many_reminders", most=str(MOST_REMINDERS))
    reminder = Reminder(
        id=replacing if replacing and replacing in known else m.new_id(),
        text=text,
        wall=wall_time(at, m.home.zone),
        at=at.astimezone(UTC),
        repeat=repeat,
    )
    known[reminder.id] = reminder
    attention.let_go(m, resident, Matter.REMINDER, reminder.id)
    m.state.timers.set(Timer.REMINDER, f"{resident}/{reminder.id}", reminder.at)
    _announce(m, resident, reminder, ReminderStatus.SET)
    return reminder


def complete(m: Moment, resident: str, reminder: Reminder) -> None:
    """Tick a reminder off. One that repeats goes on to its next time."""
    _announce(m, resident, reminder, ReminderStatus.DONE)
    if reminder.repeat is None:
        _drop(m, resident, reminder)
        return
    attention.let_go(m, resident, Matter.REMINDER, reminder.id)
    if reminder.due_since is None:
        _move_on(m, resident, reminder, reminder.repeat)
    reminder.due_since = None


def cancel(m: Moment, resident: str, reminder: Reminder) -> None:
    """End a reminder for good."""
    _announce(m, resident, reminder, ReminderStatus.CANCELLED)
    _drop(m, resident, reminder)


def _drop(m: Moment, resident: str, reminder: Reminder) -> None:
    del m.diary(resident).reminders[reminder.id]
    m.state.timers.cancel(Timer.REMINDER, f"{resident}/{reminder.id}")
    attention.let_go(m, resident, Matter.REMINDER, reminder.id)


def adopt(m: Moment, resident: str) -> None:
    """In a new time zone, a repeat keeps its hour and any other its moment."""
    for reminder in m.diary(resident).reminders.values():
        if reminder.repeat is None:
            reminder.wall = wall_time(reminder.at, m.home.zone)
        else:
            reminder.at = instant(reminder.wall, m.home.zone)
            m.state.timers.set(Timer.REMINDER, f"{resident}/{reminder.id}", reminder.at)


def on_timer(m: Moment, subject: str) -> None:
    """Bring up a reminder that is due, or let go of one that was never ticked off."""
    resident, _, reminder_id = subject.partition("/")
    if (reminder := m.diary(resident).reminders.get(reminder_id)) is None:
        return
    if reminder.due_since and reminder.repeat is None:
        m.record("reminder", "lapsed", reminder.id, resident)
        _drop(m, resident, reminder)
        return
    if reminder.repeat:
        # After days of downtime, only the latest time can still be worth saying.
        passed = times_between(m, reminder, reminder.at, m.now + timedelta(seconds=1))
        reminder.at = max(passed, default=reminder.at)
    reminder.due_since = reminder.at
    _announce(m, resident, reminder, ReminderStatus.DUE)
    attention.let_go(m, resident, Matter.REMINDER, reminder.id)
    until = reminder.at + WORTH_SAYING_FOR
    attention.bring_up(m, resident, Matter.REMINDER, reminder.id, until)
    if reminder.repeat:
        _move_on(m, resident, reminder, reminder.repeat)
    else:
        m.after(STAYS_OPEN_FOR, Timer.REMINDER, subject)


def _move_on(m: Moment, resident: str, reminder: Reminder, repeat: str) -> None:
    after = max(reminder.wall, wall_time(m.now, m.home.zone))
    reminder.wall = rrulestr(repeat, dtstart=reminder.wall).after(after) or after
    reminder.at = instant(reminder.wall, m.home.zone)
    m.state.timers.set(Timer.REMINDER, f"{resident}/{reminder.id}", reminder.at)


def times_between(
    m: Moment, reminder: Reminder, start: datetime, end: datetime
) -> list[datetime]:
    """Return when a reminder is still to come within a span."""
    if reminder.repeat is None:
        return [reminder.at] if start <= reminder.at < end else []
    zone = m.home.zone
    rule = rrulestr(reminder.repeat, dtstart=reminder.wall)
    walls = rule.between(wall_time(start, zone), wall_time(end, zone), inc=True)
    return [at for wall in walls if (at := instant(wall, zone)) < end]


def bring_up(m: Moment, resident: str, call: Call) -> bool:
    """Say a reminder once. It may be to take something, so it is never repeated."""
    reminder = m.diary(resident).reminders[call.subject]
    call.at = call.until
    if had := _had_already(m, resident, reminder):
        lines = Line("reminder.about_dose"), *dose_talk.on_record(m, had)
        attention.speak(m, resident, call, *lines, expect=None)
        return True
    due = reminder.due_since or m.now
    late = m.now - due > ON_TIME
    line = Line(
        "reminder.was_due" if late else "reminder.due",
        text=reminder.text,
        time=due.astimezone(m.home.zone),
    )
    expect = Expecting(awaiting=Awaiting.REMINDER_DUE, subjects=(reminder.id,))
    attention.speak(m, resident, call, line, Line("reminder.tell_me"), expect=expect)
    return True


def _had_already(m: Moment, resident: str, reminder: Reminder) -> list[Dose]:
    """Return the doses that a reminder's words could have her take a second time."""
    daily, words = m.tongue.daily, (reminder.text, m.home.resident(resident).language)
    if not daily.says_to_take(*words):
        return []
    return [
        dose
        for dose in book.nearest(m, book.meant_by(m, resident, reminder.text))
        if dose.status in book.MAYBE_HAD
        and m.now - (dose.recorded or dose.due) < book.NOT_AGAIN_FOR
    ]


def is_private(m: Moment, reminder: Reminder) -> bool:
    """Return whether a reminder's words may give a medicine away."""
    daily = m.tongue.daily
    terms = set(daily.terms(reminder.text))
    return daily.mentions_medicine(reminder.text) or any(
        terms.intersection(daily.terms(medicine.name))
        for medicine in m.home.medicines.values()
    )


def in_words(m: Moment, at: datetime, repeat: str | None = None) -> Value:
    """Say a time as she would: today, tomorrow, on a day, or every so often."""
    local = at.astimezone(m.home.zone)
    if repeat:
        week = rrulestr(repeat, dtstart=local).between(
            local, local + timedelta(days=6), inc=True
        )
        if len(week) == len(range(7)):
            return Line("when.daily", time=local)
        days = [Line(f"weekday.{day.weekday()}") for day in week]
        return Line("when.weekly", time=local, days=days)
    days_off = (local.date() - m.local.date()).days
    key = {0: "when.today", 1: "when.tomorrow"}.get(days_off, "when.on_day")
    return Line(key, time=local, day=local.date())


def _announce(
    m: Moment, resident: str, reminder: Reminder, status: ReminderStatus
) -> None:
    due = None if status is ReminderStatus.CANCELLED else reminder.due_since
    when = due or reminder.at
    m.emit(ReminderChanged(resident, reminder.id, status, when, reminder.text))
    m.record("reminder", status, reminder.id, resident, text=reminder.text)
