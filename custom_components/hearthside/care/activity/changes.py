"""Her day, and slow changes in her weeks, in plain words for the summary.

Nothing here pages, and nothing here is a diagnosis.
"""

from collections.abc import Callable
from datetime import datetime, time, timedelta
from statistics import mean, median

from ...language.phrasebook import Line, Lines
from ..family.wording import last_seen
from ..moment import Moment
from ..risk.table import Mode
from . import deadlines, diary
from .diary import MINUTE
from .memory import Measure

WEEK = 7
LEAST_BASELINE = 14
"""Days before the past week."""
STALE = timedelta(days=3)
STANDS_OUT = 3
"""How many standard errors of her own variation make a change."""
MORE = 1.5
LESS = 0.75
MORE_TRIPS = 0.5
LATER = 45
WORTH_SAYING = timedelta(hours=1)


def slow_changes(m: Moment) -> Lines:
    """Say how the past week differs from her weeks before it. Often it does not."""
    habits = m.state.activity.habits
    if habits.latest is None or m.local.date() - habits.latest > STALE:
        return ()
    # A dead sensor must not read as a frailer person, so compare like with like.
    blind = habits.days[Measure.BLIND]
    alike = [day for day, count in enumerate(blind) if count == blind[-1]]
    if len(alike) < WEEK + LEAST_BASELINE or alike[-WEEK] < len(blind) - 2 * WEEK:
        return ()
    found = (
        describe(m, days[-WEEK:], days[:-WEEK])
        for measure, describe in _CHANGES.items()
        for days in ([habits.days[measure][day] for day in alike],)
    )
    return tuple(line for line in found if line)


def _stands_out(week: list[int], before: list[int]) -> bool:
    """Compare medians, so that one odd day is no change."""
    usual = median(before)
    spread = 1.48 * median(abs(day - usual) for day in before)
    error = 1.25 * spread * (1 / len(week) + 1 / len(before)) ** 0.5
    return bool(abs(median(week) - usual) > STANDS_OUT * error)


def _night_trips(_: Moment, week: list[int], before: list[int]) -> Line | None:
    usual = mean(before) * WEEK
    # Small counts vary by about their square root.
    least = max(
        usual * MORE, usual + MORE_TRIPS * WEEK, usual + STANDS_OUT * usual**0.5
    )
    if sum(week) >= least and median(week) > median(before):
        return Line("change.night_trips", now=sum(week), usual=round(usual))
    return None


def _moving(m: Moment, week: list[int], before: list[int]) -> Line | None:
    if median(week) < median(before) * LESS and _stands_out(week, before):
        percent = round(20 * (1 - median(week) / median(before))) * 5
        return Line("change.moving", name=m.home.resident().name, percent=percent)
    return None


def _rose(m: Moment, week: list[int], before: list[int]) -> Line | None:
    week, before = list(filter(None, week)), list(filter(None, before))
    if len(week) * 2 < WEEK or len(before) < WEEK:
        return None
    if median(week) >= median(before) + LATER and _stands_out(week, before):
        now, usual = (
            _clock(m, round(median(days) / 15) * 15) for days in (week, before)
        )
        return Line("change.rose", now=now, usual=usual)
    return None


def _pacing(m: Moment, week: list[int], before: list[int]) -> Line | None:
    least = max(median(before) * MORE, median(before) + 8)
    if median(week) >= least and _stands_out(week, before):
        return Line("change.pacing", name=m.home.resident().name)
    return None


def _outings(m: Moment, week: list[int], before: list[int]) -> Line | None:
    days = [*before, *week]
    indoors = next((n for n, count in enumerate(reversed(days)) if count), 0)
    if indoors < WEEK or len(days) - indoors < WEEK:
        return None
    stays_in = mean(count == 0 for count in days[:-indoors])
    if stays_in**indoors < 0.02:  # noqa: PLR2004 - the chance that it is only chance
        return Line("change.outings", name=m.home.resident().name, days=indoors)
    return None


_CHANGES: dict[Measure, Callable[[Moment, list[int], list[int]], Line | None]] = {
    Measure.NIGHT_TRIPS: _night_trips,
    Measure.MOVING: _moving,
    Measure.ROSE: _rose,
    Measure.PACING: _pacing,
    Measure.OUTINGS: _outings,
}


def _clock(m: Moment, minute: int) -> datetime:
    return datetime.combine(m.local.date(), time(), m.home.zone) + MINUTE * minute


def day_lines(m: Moment) -> Lines:
    """Say what was seen today, and what could not be. It is never empty."""
    if not m.home.watchers:
        return (Line("seen.no_sensors"),)
    if m.state.risk.mode is Mode.AWAY:
        return (Line("seen.away"),)
    return (*_what_was_seen(m), *_what_was_not(m))


def _what_was_seen(m: Moment) -> Lines:
    activity, name = m.state.activity, m.home.resident().name
    today, seen = activity.today, activity.seen
    if seen is None or seen < _clock(m, 0):
        return (Line("seen.nothing"),)
    lines: list[Line] = []
    if rose := today.measures.get(Measure.ROSE):
        lines.append(Line("seen.up", time=_clock(m, rose)))
    elif deadlines.would_see_her_up(m):
        lines.append(Line("seen.not_up", name=name))
    if today.rooms:
        lines.append(Line("seen.rooms", rooms=list(map(m.home.room_name, today.rooms))))
    if Measure.OUTINGS in today.measures:
        lines.append(Line("seen.went_out", name=name))
    return (*lines, last_seen(m, seen, activity.room))


def _what_was_not(m: Moment) -> Lines:
    activity = m.state.activity
    blind = sorted(m.home.watchers[sensor].name for sensor in diary.out_of_order(m))
    missed = (activity.looked or m.now) - _clock(m, 0) - MINUTE * activity.today.watched
    return (
        *([Line("seen.blind", sensors=blind)] if blind else []),
        *([Line("seen.in_part", gap=missed)] if missed > WORTH_SAYING else []),
    )
