"""Keeping each day's account, and learning from the days that were ordinary."""

from datetime import datetime, time, timedelta

from ..effects import ActivityRow
from ..health.fault import BLINDING
from ..home import Home
from ..moment import Moment
from ..risk.table import Cause, Mode
from . import limits
from .memory import HOURS, Measure, Today

MINUTE = timedelta(minutes=1)
LOOK_EVERY = timedelta(minutes=30)
UPSET_FOR = timedelta(hours=12)
"""An incident's unusual time is over by now, even if nobody has closed it."""
DAYS_KEPT = 35
MOST_SILENCES = 320
FIRST_DAYS = 4
"""The fixed limits hold until this many days have been learned."""
SETTLED_DAYS = 14
RELEARN_EVERY = 4
"""Days. Once habits have settled, one more day changes little."""
MOST_OF_A_DAY = 12 * 60
WHOLE_DAY = 21 * 60
FADING = 0.96

_UNUSUAL_MODES = frozenset({Mode.VISITOR, Mode.AWAY, Mode.OFF})
_NOTICED_BY_US = frozenset({Cause.SILENCE, Cause.NIGHT_DOOR})


def is_ordinary(m: Moment) -> bool:
    """Return whether what happens now says anything about her habits.

    A page for silence does not count against it, or a long nap could never be
    learned. It does once someone has taken the page on.
    """
    state = m.state
    if state.risk.mode in _UNUSUAL_MODES:
        return False
    if (incident := state.family.incident) is None:
        return True
    return incident.accepted_at is None and not any(
        worry.cause not in _NOTICED_BY_US and m.now - worry.since < UPSET_FOR
        for worry in incident.reasons.values()
    )


def out_of_order(m: Moment) -> set[str]:
    """Return the sensors that should show her moving about, and cannot."""
    return {
        fault.subject
        for fault in m.state.faults.values()
        if fault.failing in BLINDING and fault.subject in m.home.watchers
    }


def note_most(m: Moment, measure: Measure, value: int) -> None:
    """Keep the day's highest value of a measure."""
    measures = m.state.activity.today.measures
    measures[measure] = max(measures.get(measure, 0), value)


def count(m: Moment, measure: Measure) -> None:
    """Add one to a measure of the day."""
    measures = m.state.activity.today.measures
    measures[measure] = measures.get(measure, 0) + 1


def spoil(m: Moment) -> None:
    """Learn nothing from what is under way."""
    activity = m.state.activity
    activity.ordinary = False
    for spell in activity.spells.values():
        spell.ordinary = False


def keep_time(m: Moment) -> None:
    """Account for the time since we last looked, and turn the hour and the day."""
    activity, local = m.state.activity, m.local
    passed = m.now - (activity.looked or m.now)
    activity.looked = m.now
    blind = len(out_of_order(m))
    if blind:
        note_most(m, Measure.BLIND, blind)
    # One dead sensor among many must not stop all learning.
    can_see = blind * 2 < len(m.home.watchers) and passed < LOOK_EVERY + MINUTE
    if can_see and is_ordinary(m):
        activity.today.watched += passed / MINUTE
    else:
        spoil(m)
    hour = m.now - timedelta(
        minutes=local.minute, seconds=local.second, microseconds=local.microsecond
    )
    if hour != activity.hour:
        if activity.hour and activity.counts:
            m.emit(ActivityRow(activity.hour, activity.counts))
        activity.hour, activity.counts = hour, {}
    if local.date() != activity.today.day:
        _close_day(m)
        activity.today = Today(local.date())


def next_look(m: Moment) -> datetime:
    """Return the next hour or half hour on the home's clocks."""
    local = m.local
    past = timedelta(0, local.second, local.microsecond, minutes=local.minute % 30)
    return m.now - past + LOOK_EVERY


def _close_day(m: Moment) -> None:
    today, habits = m.state.activity.today, m.state.activity.habits
    # A day with no movement is a day away that nobody told us of, or worse.
    if today.watched < MOST_OF_A_DAY or Measure.MOVING not in today.measures:
        return
    if today.watched >= WHOLE_DAY:
        habits.latest = today.day
        for measure in Measure:
            earlier = habits.days.get(measure, [])[1 - DAYS_KEPT :]
            habits.days[measure] = [*earlier, today.measures.get(measure, 0)]
    habits.silences = [*habits.silences[1 - DAYS_KEPT :], today.silences]
    while sum(map(len, habits.silences)) > MOST_SILENCES:
        del habits.silences[0]
    habits.moments = [round(moments * FADING) for moments in habits.moments]
    habits.days_learned += 1
    days = habits.days_learned
    if days >= FIRST_DAYS and (days < SETTLED_DAYS or days % RELEARN_EVERY == 0):
        limits.learn(habits, _night_half_hours(m.home))


def _night_half_hours(home: Home) -> list[bool]:
    start, end = home.settings.night_from, home.settings.night_until
    clocks = [time(hour, minute) for hour in range(HOURS) for minute in (15, 45)]
    return [start <= c < end if start <= end else not end <= c < start for c in clocks]
