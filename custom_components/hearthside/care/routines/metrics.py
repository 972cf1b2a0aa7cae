"""What past sessions add up to, for each routine and each of its steps."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from statistics import fmean, median
from typing import Any

from ..home import Routine
from .session import Outcome
from .tally import fingerprint

type Figures = dict[str, Any]

LATELY = timedelta(days=14)
FEWEST_TO_COMPARE = 5
"""Sessions, both lately and before, for a step to be called harder."""
HARDER_BY = 0.3
"""The rise in the share of sessions in which she needed help with it."""
_HELP = ("retried", "said_stuck", "escalated")


@dataclass(frozen=True, slots=True)
class Visit:
    """One step of a past session."""

    started: datetime
    week: date
    seconds: float | None
    counts: dict[str, float]

    @property
    def needed_help(self) -> bool:
        """Whether one telling was not enough."""
        return any(name in self.counts for name in _HELP)


def summarise(
    routine: Routine, sessions: Sequence[Figures], zone: tzinfo, now: datetime
) -> Figures:
    """Return the figures of a routine, from its rows in the store."""
    hours = [0] * 24
    weeks: dict[date, list[Figures]] = defaultdict(list)
    visits: list[list[Visit]] = [[] for _ in routine.steps]
    prints = [fingerprint(step.prompt) for step in routine.steps]
    for session in sessions:
        started = session["started"].astimezone(zone)
        week = started.date() - timedelta(days=started.weekday())
        hours[started.hour] += 1
        weeks[week].append(session)
        for mark, number, seconds, counts in session["steps"]:
            if (index := _place(prints, session, mark, number)) is not None:
                visits[index].append(Visit(started, week, seconds, counts))
    counts = _total(step[-1] for session in sessions for step in session["steps"])
    return {
        "routine": routine.id,
        "name": routine.name,
        **_outcomes(sessions),
        "outcomes": dict(Counter(session["outcome"] for session in sessions)),
        "escalations": _by_reason(counts, "escalated"),
        "emergencies": counts["emergency"],
        "takeovers": counts["taken_over"],
        "safety_watch": _by_reason(counts, "watch_fired"),
        "camera": _camera(counts),
        "by_hour": hours,
        "weeks": [
            {"week": week.isoformat(), **_outcomes(some)}
            for week, some in sorted(weeks.items())
        ],
        "steps": [
            {"step": index + 1, "prompt": step.prompt, **_step(visits[index], now)}
            for index, step in enumerate(routine.steps)
        ],
    }


def _place(prints: list[int], session: Figures, mark: int, number: int) -> int | None:
    """Find a step that has since been moved, or else reworded where it stood."""
    index = number - 1
    if index < len(prints) and prints[index] == mark:
        return index
    if mark in prints:
        return prints.index(mark)
    same_shape = session["length"] == len(prints) > index
    if same_shape and all(step[0] != prints[index] for step in session["steps"]):
        return index
    return None


def _outcomes(sessions: Sequence[Figures]) -> Figures:
    done = [one["seconds"] for one in sessions if one["outcome"] == Outcome.COMPLETED]
    return {
        "sessions": len(sessions),
        "completed": len(done),
        "abandoned": len(sessions) - len(done),
        "completion_rate": _share(len(done), len(sessions)),
        "seconds": _typical(done),
    }


def _step(visits: list[Visit], now: datetime) -> Figures:
    weeks: dict[date, list[Visit]] = defaultdict(list)
    for visit in visits:
        weeks[visit.week].append(visit)
    counts, since = _total(visit.counts for visit in visits), now - LATELY
    lately = [visit.needed_help for visit in visits if visit.started >= since]
    before = [visit.needed_help for visit in visits if visit.started < since]
    comparable = min(len(lately), len(before)) >= FEWEST_TO_COMPARE
    return {
        **_effort(visits),
        "escalations": counts["escalated"],
        "abandoned": counts["finished"] - counts["finished:completed"],
        "camera": _camera(counts),
        "needed_help_lately": _share(sum(lately), len(lately)),
        "needed_help_before": _share(sum(before), len(before)),
        "harder": comparable and fmean(lately) - fmean(before) >= HARDER_BY,
        "weeks": [
            {"week": week.isoformat(), **_effort(some)}
            for week, some in sorted(weeks.items())
        ],
    }


def _effort(visits: list[Visit]) -> Figures:
    retries = [visit.counts.get("retried", 0) for visit in visits]
    return {
        "sessions": len(visits),
        "needed_help": _share(sum(one.needed_help for one in visits), len(visits)),
        "retries": {
            "mean": _share(sum(retries), len(retries)),
            "max": max(retries, default=0),
            "total": sum(retries),
        },
        "seconds": _typical([one.seconds for one in visits if one.seconds is not None]),
    }


def _camera(counts: dict[str, float]) -> Figures:
    agreed, disagreed = counts["camera_confirm:yes"], counts["camera_confirm:no"]
    return {
        "checks": counts["camera_confirm"],
        "agreed": agreed,
        "disagreed": disagreed,
        "uncertain": counts["camera_confirm"] - agreed - disagreed,
        "agreement": _share(agreed, agreed + disagreed),
        "watch_runs": counts["camera_watch"],
        "auto_advances": counts["camera_advanced"],
        "calls": counts["calls"],
        "frames": counts["frames"],
        "mean_latency": _share(
            counts["latency"], counts["camera_confirm"] + counts["camera_watch"]
        ),
    }


def _total(many: Iterable[dict[str, float]]) -> dict[str, float]:
    total: dict[str, float] = defaultdict(int)
    for counts in many:
        for name, amount in counts.items():
            total[name] += amount
    return total


def _by_reason(counts: dict[str, float], what: str) -> dict[str, float]:
    return {
        name.removeprefix(f"{what}:"): amount
        for name, amount in counts.items()
        if name.startswith(f"{what}:")
    }


def _share(part: float, whole: float) -> float | None:
    return round(part / whole, 3) if whole else None


def _typical(seconds: list[float]) -> Figures:
    if not seconds:
        return {"mean": None, "median": None}
    return {"mean": round(fmean(seconds)), "median": round(median(seconds))}
