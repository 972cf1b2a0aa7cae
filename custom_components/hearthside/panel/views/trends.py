"""How things have gone over weeks. A day with no record is a gap, never a zero."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from statistics import fmean

from ...care.day import dose_book
from ...care.day.diary import DoseStatus
from ...care.moment import Moment
from ..viewer import Data, Viewer
from . import incidents
from .wanted import Wanted, since

MOST_ACTIVITY_DAYS = 31
MOST_QUOTES = 10


async def read(viewer: Viewer, wanted: Wanted) -> Data:
    """Return the figures of the last few days, and what a doctor may want to know."""
    m, her = viewer.look(), wanted.resident.id
    midnight = m.local.replace(hour=0, minute=0, second=0, microsecond=0)
    start = midnight - timedelta(days=wanted.days - 1)

    async def hers(kind: str) -> list[Data]:
        return [
            e for e in since(await viewer.events(kind), start) if e["resident"] == her
        ]

    metrics = await viewer.read("get_metrics", days=wanted.days)
    shared = m.diary(her).shares_impressions
    return {
        "first": start.date(),
        "last": midnight.date(),
        "kept_days": m.home.settings.retention_days,
        "activity": await _activity(viewer, m, min(wanted.days, MOST_ACTIVITY_DAYS)),
        "medicines": [
            {"name": one.name, "times": [f"{clock:%H:%M}" for clock in one.times]}
            for one in dose_book.medicines_of(m, her)
        ],
        "doses": _doses(m, await hers("dose")),
        "engagement": _engagement(m, await hers("engagement")) if shared else None,
        "said": (await hers("self_report"))[-MOST_QUOTES:] if shared else [],
        "check_ins": Counter(event["what"] for event in await hers("check_in")),
        "incidents": since(await incidents.summaries(viewer), start),
        "routines": [
            figures
            for figures in metrics["routines"]
            if (routine := m.home.routines.get(figures["routine"]))
            and m.home.resident(routine.resident).id == her
        ],
    }


def _local(m: Moment, event: Data) -> datetime:
    return datetime.fromisoformat(event["at"]).astimezone(m.home.zone)


def _doses(m: Moment, events: list[Data]) -> dict[str, Counter[str]]:
    """Count how each dose ended, under the day on which it first came up."""
    first = {event["subject"]: event for event in reversed(events)}
    days: dict[str, Counter[str]] = defaultdict(Counter)
    for dose, status in {e["subject"]: e["what"] for e in events}.items():
        if status != DoseStatus.DUE:
            days[str(_local(m, first[dose]).date())][status] += 1
    return days


def _engagement(m: Moment, events: list[Data]) -> dict[str, float]:
    """Return each day's mean of the last index in each of its parts."""
    days: dict[str, dict[str, float]] = defaultdict(dict)
    for event in events:
        days[str(_local(m, event).date())][event["what"]] = event["index"]
    return {day: round(fmean(parts.values()), 2) for day, parts in days.items()}


async def _activity(viewer: Viewer, m: Moment, days: int) -> Data:
    """Return each room's signs of life in each hour of an average recorded day."""
    hours = (await viewer.read("get_activity", days=days))["hours"]
    recorded = len({_local(m, row).date() for row in hours})
    rooms: dict[str, list[float]] = defaultdict(lambda: [0] * 24)
    for row in hours:
        room = m.home.room_name(row["room"]) if row["room"] else "Elsewhere"
        rooms[room][_local(m, row).hour] += row["signs"] / recorded
    return {"days": recorded, "rooms": dict(sorted(rooms.items()))}
