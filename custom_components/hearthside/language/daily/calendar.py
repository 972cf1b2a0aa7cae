"""Turn what she said about a time into a moment, right across clock changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta
from dateutil.rrule import weekdays
from dateutil.tz import datetime_exists

from .errand import When

HOUR = 60
DAY = 24 * HOUR
WEEK = 7
_NOON = 12
_LAST_AFTERNOON_HOUR = 6
_SMALL_HOURS = 4
_MONTHS_TO_A_LEAP_DAY = 8 * 12 + 1

PARTS = {
    "am": (None, range(12)),
    "pm": (None, range(12, 24)),
    "dawn": (6, range(9)),
    "breakfast": (8, range(4, 12)),
    "morning": (9, range(1, 13)),
    "noon": (12, range(10, 18)),
    "lunch": (12.5, range(11, 16)),
    "afternoon": (15, range(12, 20)),
    "tea": (17, range(14, 20)),
    "evening": (18, range(15, 25)),
    "dinner": (19, range(16, 23)),
    "night": (20, range(18, 30)),
    "bed": (21, range(18, 28)),
    "midnight": (24, range(22, 29)),
}
"""For each part of the day: its usual hour, and the hours that it can hold."""


@dataclass(slots=True)
class Said:
    """The pieces of a time, as she gave them."""

    hour: int | None = None
    minutes: int = 0
    """Negative before the hour."""
    exact: bool = False
    """The hour is on the 24-hour clock."""
    parts: list[str] = field(default_factory=list)
    wait: timedelta | None = None
    days: int | None = None
    weeks: int | None = None
    months: int | None = None
    weekdays: set[int] = field(default_factory=set)
    day: int | None = None
    month: int | None = None
    year: int | None = None
    every: str | None = None
    impossible: bool = False


def _times_of_day(said: Said, *, today: bool) -> list[int]:
    """List the minutes after midnight that she may mean, the likeliest first."""
    if said.hour is None:
        usual = [hour for part in said.parts if (hour := PARTS[part][0])]
        return [round(usual[-1] * HOUR)] if usual else []
    hour = said.hour
    if said.parts:
        step = 24 if hour > _NOON or not hour else _NOON
        hours = [
            h
            for h in range(hour % step, 30, step)
            if all({h, h % 24} & set(PARTS[part][1]) for part in said.parts)
        ]
        hours = [h for h in hours if any(h in PARTS[p][1] for p in said.parts)][-1:]
    elif said.exact or hour >= _NOON:
        hours = [hour]
    elif hour <= _LAST_AFTERNOON_HOUR:
        hours = [hour + _NOON]
    else:
        hours = [hour, hour + _NOON] if today and not said.every else [hour]
    return [h * HOUR + said.minutes for h in hours]


def _dates(said: Said, today: date) -> Iterator[date]:
    first = date(said.year, 1, 1) if said.year else today.replace(day=1)
    first += relativedelta(months=said.months or 0)
    for ahead in range(12 if said.year else _MONTHS_TO_A_LEAP_DAY):
        day = first + relativedelta(months=ahead, day=said.day)
        if day.day == said.day and said.month in (None, day.month):
            yield day


def _days(said: Said, now: datetime, *, timed: bool) -> Iterator[date]:
    """List the days that she may mean, the nearest first."""
    today = now.date()
    if said.day is not None:
        yield from _dates(said, today)
        return
    if said.weekdays and said.days is None:
        monday = (said.weeks or 0) * WEEK - today.weekday()
        if said.weeks:
            ahead = range(monday, monday + WEEK)
        else:
            ahead = range(0 if timed or said.every or said.weeks == 0 else 1, WEEK + 1)
        days = (today + timedelta(n) for n in ahead)
        yield from (day for day in days if day.weekday() in said.weekdays)
        return
    start = today + relativedelta(
        days=said.days or 0, weeks=said.weeks or 0, months=said.months or 0
    )
    if start == today and timed and now.hour < _SMALL_HOURS:
        # Until she has slept, "tonight" is the night that began yesterday.
        yield today - timedelta(1)
    yield start
    if said.every == "week":
        yield start + timedelta(WEEK)
    elif said.every or (said.days is None and start == today):
        yield start + timedelta(1)


def _moments(day: date, minutes: int, now: datetime) -> tuple[datetime, datetime]:
    """Give a wall-clock time twice, since it comes twice when the clocks go back."""
    moment = datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minutes)
    while not datetime_exists(moment):
        moment += timedelta(minutes=1)
    return moment, moment.replace(fold=1)


def _rule(said: Said, at: datetime) -> str | None:
    if not said.every:
        return None
    if said.every == "week" or said.weekdays:
        days = sorted(said.weekdays or {at.weekday()})
        return "FREQ=WEEKLY;BYDAY=" + ",".join(str(weekdays[day]) for day in days)
    return "FREQ=DAILY"


def _next_moment(said: Said, now: datetime) -> datetime | None:
    for day in _days(said, now, timed=True):
        for minutes in _times_of_day(said, today=day == now.date()):
            moments = _moments(day, minutes % DAY if said.every else minutes, now)
            for at in moments[: 1 if said.every else 2]:
                if at.timestamp() > now.timestamp():
                    return at
    return None


def is_still_to_come(said: Said, now: datetime) -> bool:
    """Tell whether a time of day has not come yet today, so cannot be in its past."""
    if said.hour is None:
        return any(PARTS[part][1].start > now.hour for part in said.parts)
    times = _times_of_day(said, today=True)
    return all(minutes > now.hour * HOUR + now.minute for minutes in times)


def work_out(said: Said, now: datetime) -> When | None:
    """Give the next time that fits, or nothing if it is past or impossible."""
    if said.impossible:
        return None
    if said.wait is not None:
        if said.every or said.hour is not None or said.days or said.weekdays:
            return None
        return When(at=(now.astimezone(UTC) + said.wait).astimezone(now.tzinfo))
    timed = said.hour is not None or bool(said.parts)
    if timed and (at := _next_moment(said, now)):
        return When(at=at, repeat=_rule(said, at))
    if said.hour is None and (not timed or said.days == 0):
        for day in _days(said, now, timed=False):
            if day >= now.date():
                at = _moments(day, _NOON * HOUR, now)[0]
                return When(at=at, has_time=False, repeat=_rule(said, at))
    return None
