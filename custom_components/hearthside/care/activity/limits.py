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

from .memory import HOURS, SITUATIONS, Habits, Place, situation

SHORTEST = 35
LONGEST = 12 * 60
"""Minutes. Whatever is learned, and even if she seems to be out."""
CHECKS_A_MONTH = 17
"""Leaves room under one a day for the named worries, and for habits that change."""
NIGHT_COST = 10
"""Waking her is as bad as this many questions by day."""
PRICES = tuple(1.5 * 1.25**step for step in range(32))
"""The minutes of mean delay that one more check a month has to save."""
FLOORS = {Place.SITTING: 60, Place.BED: 60, Place.PASSING: SHORTEST, Place.OUT: 60}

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
_UNSEEN = 0.15
"""Silences assumed in each situation, so that one never met gets a patient limit."""
_UNSEEN_MINUTES = {Place.SITTING: 90, Place.BED: 120, Place.PASSING: 45, Place.OUT: 180}
_LEAST_SHARE = 0.0005

type Option = tuple[float, float, int]
"""A limit's share of the mean delay, its cost in checks a month, and its minutes."""


def learn(habits: Habits, night: Sequence[bool]) -> None:
    """Work out the limits. `night` has an item for each half hour of the day."""
    silences = [silence for day in habits.silences for silence in day]
    lengths = _spread(silences)
    total = sum(habits.moments) or 1
    a_month = 30 / len(habits.silences)
    options = []
    for place in Place:
        for hour in range(HOURS):
            moments = sum(
                habits.moments[situation(place, (hour + shift) % HOURS)] * weight
                for shift, weight in _NEARBY_HOURS
            )
            outlasting = list(accumulate(reversed(lengths[situation(place, hour)])))
            checks = [count * a_month for count in reversed(outlasting)]
            share = moments / total + _LEAST_SHARE
            options.append(_options(place, hour, share, checks, night, a_month))

    def best(price: float) -> list[int]:
        return [
            min([(delay + price * cost, step) for delay, cost, step in one])[1]
            for one in options
        ]

    def within_budget(price: float) -> bool:
        steps = zip(lengths, best(price), strict=True)
        return sum(sum(row[step:]) for row, step in steps) * a_month <= CHECKS_A_MONTH

    price = PRICES[bisect_left(PRICES, 1, hi=len(PRICES) - 1, key=within_budget)]
    habits.usual = [_CHOICES[step] for step in best(price)]
    habits.wide = list(map(max, habits.usual, _wide(silences)))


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
    share: float,
    checks: list[float],
    night: Sequence[bool],
    a_month: float,
) -> list[Option]:
    """Return the limits worth weighing: each is cheaper than every shorter one."""
    options: list[Option] = []
    cheapest = math.inf
    for step, minutes in enumerate(_CHOICES):
        if minutes < FLOORS[place]:
            continue
        first = hour * 2 + minutes // 30
        wakes = sum(night[(first + later) % len(night)] for later in range(3)) / 3
        unseen = max(math.exp(-minutes / _UNSEEN_MINUTES[place]), wakes / 2)
        cost = checks[step] + _UNSEEN * unseen * a_month
        cost *= 1 + (NIGHT_COST - 1) * wakes
        if cost < cheapest:
            cheapest = cost
            options.append((share * minutes, cost, step))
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
