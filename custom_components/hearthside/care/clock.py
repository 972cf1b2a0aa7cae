"""Times of day, turned into instants across clock changes."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time, timedelta, tzinfo


def instant(wall: datetime, zone: tzinfo) -> datetime:
    """Return when the clocks first show a time, or the minute after a skipped one."""
    while True:
        when = wall.replace(tzinfo=zone).astimezone(UTC)
        if wall_time(when, zone) == wall:
            return when
        wall = wall.replace(second=0, microsecond=0) + timedelta(minutes=1)


def wall_time(when: datetime, zone: tzinfo) -> datetime:
    """Return what the clocks show at an instant."""
    return when.astimezone(zone).replace(tzinfo=None)


def daily(
    clocks: Iterable[time], zone: tzinfo, around: datetime, days: Iterable[int]
) -> Iterator[datetime]:
    """Yield the instants of some times of day, on days counted from `around`."""
    today = around.astimezone(zone).date()
    for offset in days:
        for clock in sorted(clocks):
            yield instant(datetime.combine(today + timedelta(offset), clock), zone)


def next_daily(clocks: Iterable[time], zone: tzinfo, after: datetime) -> datetime:
    """Return when the clocks next show one of some times."""
    return next(when for when in daily(clocks, zone, after, range(3)) if when > after)
