"""Learning how long a silence may last, for each place and hour.

A shorter limit finds a collapse sooner, in proportion to how much of her moving
about is done in that situation. It also disturbs her for each ordinary silence
that outlasts it. Every situation gets the limit at which the two balance, at one
price per disturbance, and the price is the lowest that keeps to the budget.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
import math
from typing import NamedTuple

from .memory import HOURS, SITUATIONS, Habits, Place, situation

SHORTEST = 35
LONGEST = 12 * 60
"""Minutes. Whatever is learned, and even if she seems to be out."""
CHECKS_A_MONTH = 17
"""Leaves room under one a day for the named worries, and for habits that change."""
WAKINGS_A_MONTH = 2
NIGHT_COST = 8
"""Waking her is as bad as this many questions by day."""
PRICES = tuple(1.5 * 1.25**step for step in range(32))
"""The minutes of mean delay that one more check a month has to save."""
FLOORS = dict.fromkeys(Place, 60) | {Place.PASSING: SHORTEST}
NIGHT_FLOORS = dict.fromkeys(Place, 170) | {Place.PASSING: 120}
"""For a limit that ends in the night, however restless her nights have been."""

WIDE_FLOOR = 4 * 60
WIDE_MARGIN = 1.2

_STEPS = 28
_CHOICES = [
    round(SHORTEST * (LONGEST / SHORTEST) ** (step / _STEPS))
    for step in range(_STEPS + 1)
]
_NEARBY_HOURS = ((-2, 0.08), (-1, 0.24), (0, 0.36), (1, 0.24), (2, 0.08))
_NEARBY_LENGTHS = ((-2, 0.1), (-1, 0.2), (0, 0.3), (1, 0.25), (2, 0.15))
"""A silence might as well have begun a little earlier, or lasted a little longer."""
_BORROWED = 0.15
"""Or somewhere else."""
_UNSEEN = 0.1
"""Silences assumed in each situation, so that one never met gets a patient limit."""
_UNSEEN_MINUTES = {Place.SITTING: 90, Place.BED: 120, Place.PASSING: 45, Place.OUT: 180}
_LEAST_SHARE = 0.0005


class _Option(NamedTuple):
    """A limit for one situation."""

    delay: float
    """Its share of the mean delay."""
    cost: float
    minutes: int
    checks: float
    """How often in a month it would have been outlasted."""
    wakings: float


def learn(habits: Habits, night: Sequence[bool]) -> None:
    """Work out the limits. `night` has an item for each half hour of the day."""
    silences = [silence for day in habits.silences for silence in day]
    a_month = 30 / len(habits.silences)
    outlasting = [list(accumulate(reversed(row)))[::-1] for row in _spread(silences)]
    shares = _shares(habits.moments)
    wakes = [
        sum(night[(at + n) % len(night)] for n in range(3)) / 3
        for at in range(2 * len(night))
    ]
    options = [
        _options(place, hour, shares, outlasting, wakes, a_month)
        for place in Place
        for hour in range(HOURS)
    ]

    def best(price: float) -> list[_Option]:
        return [min(one, key=lambda o: o.delay + price * o.cost) for one in options]

    def within_budget(price: float) -> bool:
        chosen = best(price)
        return (
            sum(option.checks for option in chosen) <= CHECKS_A_MONTH
            and sum(option.wakings for option in chosen) <= WAKINGS_A_MONTH
        )

    price = PRICES[bisect_left(PRICES, 1, hi=len(PRICES) - 1, key=within_budget)]
    habits.usual = [option.minutes for option in best(price)]
    habits.wide = list(map(max, habits.usual, _wide(silences), strict=True))


def _shares(moments: list[int]) -> list[float]:
    """Return each situation's share of her moving about."""
    total = sum(moments) or 1
    return [
        _LEAST_SHARE
        + sum(
            moments[situation(place, (hour + shift) % HOURS)] * weight / total
            for shift, weight in _NEARBY_HOURS
        )
        for place in Place
        for hour in range(HOURS)
    ]


def _spread(silences: list[tuple[int, int]]) -> list[list[float]]:
    """Count each situation's silences, by the longest limit that they outlast."""
    rows = [[0.0] * len(_CHOICES) for _ in range(SITUATIONS)]
    for began, minutes in silences:
        place, hour = divmod(began, HOURS)
        outlasts = bisect_left(_CHOICES, minutes) - 1
        steps = [
            (min(outlasts + longer, _STEPS), weight)
            for longer, weight in _NEARBY_LENGTHS
            if outlasts + longer >= 0
        ]
        for shift, share in _NEARBY_HOURS:
            row = rows[place * HOURS + (hour + shift) % HOURS]
            for step, weight in steps:
                row[step] += share * weight
    return rows


def _options(  # noqa: PLR0913, PLR0917
    place: Place,
    hour: int,
    shares: list[float],
    outlasting: list[list[float]],
    wakes: list[float],
    a_month: float,
) -> list[_Option]:
    """Return the limits worth weighing: each is cheaper than every shorter one."""
    own = situation(place, hour)
    borrowed = 0 if place is Place.PASSING else _BORROWED
    part = shares[own] / sum(shares[hour::HOURS])
    anywhere = map(sum, zip(*outlasting[hour::HOURS], strict=True))
    options: list[_Option] = []
    for minutes, here, there in zip(_CHOICES, outlasting[own], anywhere, strict=True):
        asleep = wakes[hour * 2 + minutes // 30]
        if minutes < (NIGHT_FLOORS if asleep == 1 else FLOORS)[place]:
            continue
        unseen = _UNSEEN * max(math.exp(-minutes / _UNSEEN_MINUTES[place]), asleep / 2)
        expected = (1 - borrowed) * here + borrowed * part * there + unseen
        cost = expected * a_month * (1 + (NIGHT_COST - 1) * asleep)
        if not options or cost < options[-1].cost:
            checks = here * a_month
            delay = shares[own] * minutes
            options.append(_Option(delay, cost, minutes, checks, checks * asleep))
    return options


def _wide(silences: list[tuple[int, int]]) -> list[int]:
    """Return limits beyond every silence that began at about the same hour."""
    indoors, outdoors = [0] * HOURS, [0] * HOURS
    for began, minutes in silences:
        place, hour = divmod(began, HOURS)
        for shift, _ in _NEARBY_HOURS:
            near = (hour + shift) % HOURS
            if place == Place.OUT:
                outdoors[near] = max(outdoors[near], minutes)
            else:
                indoors[near] = max(indoors[near], minutes)
    # Outings are too few to tell one hour from another.
    outing = max(*outdoors, WIDE_FLOOR)
    return [
        min(max(round(longest * WIDE_MARGIN), WIDE_FLOOR), LONGEST)
        for place in Place
        for hour in range(HOURS)
        for longest in (max(indoors[hour], outing if place is Place.OUT else 0),)
    ]
