"""How talkative she is, against her own last fortnight. Only counts are kept."""

from collections.abc import Iterable
from dataclasses import astuple
from datetime import datetime, timedelta
from statistics import mean, median

from ...language.daily.errand import Remark
from .diary import Tally

PARTS = ("morning", "afternoon", "evening")
BASELINE_DAYS = 14
FEWEST_DAYS = 5
FEWEST_TURNS = 3
QUIETER, MORE_TALKATIVE, CAP = 0.6, 1.4, 2.0
OWN_TOPIC_WORDS = 3


def part_of(local: datetime) -> str:
    """Return the part of the day that a time is in."""
    return PARTS[(local.hour >= 12) + (local.hour >= 18)]  # noqa: PLR2004


def count(
    tallies: dict[str, Tally], local: datetime, remark: Remark, *, asked: bool
) -> None:
    """Add a turn to its part of the day, and drop the days that are too old."""
    tally = tallies.setdefault(f"{local.date()}/{part_of(local)}", Tally())
    tally.turns += 1
    tally.answers += asked
    tally.answer_words += remark.content_words if asked else 0
    tally.initiated += not asked and remark.content_words >= OWN_TOPIC_WORDS
    tally.disclosed += remark.discloses
    tally.asked += remark.asks
    oldest = str(local.date() - timedelta(days=BASELINE_DAYS))
    for key in [key for key in tallies if key < oldest]:
        del tallies[key]


def index(
    tallies: dict[str, Tally], local: datetime, parts: Iterable[str]
) -> float | None:
    """Return today's talk in some parts of the day, as a share of her usual then."""
    parts = list(parts)

    def measures(days_ago: int) -> tuple[float | None, ...] | None:
        day = local.date() - timedelta(days=days_ago)
        found = (astuple(t) for part in parts if (t := tallies.get(f"{day}/{part}")))
        total = Tally(*map(sum, zip(*found, strict=True)))
        if total.turns < FEWEST_TURNS:
            return None
        shares = (total.initiated, total.disclosed, total.asked)
        elaboration = total.answer_words / total.answers if total.answers else None
        return elaboration, *(share / total.turns for share in shares)

    today = measures(0)
    before = [day for ago in range(1, BASELINE_DAYS + 1) if (day := measures(ago))]
    if today is None or len(before) < FEWEST_DAYS:
        return None
    ratios = []
    for now, *earlier in zip(today, *before, strict=True):
        known = [value for value in earlier if value is not None]
        usual = median(known) if len(known) >= FEWEST_DAYS else None
        if now is not None and usual is not None and (now or usual):
            ratios.append(min(now / usual, CAP) if usual else CAP)
    return mean(ratios) if ratios else None


def in_words(ratio: float | None) -> str | None:
    """Return "quieter" or "talkative", or None if it is usual or unknown."""
    if ratio is None or QUIETER <= ratio <= MORE_TALKATIVE:
        return None
    return "quieter" if ratio < QUIETER else "talkative"
