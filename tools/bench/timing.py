"""Taking turns fairly between ours and the baseline."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

WARM_UP = 20
"""Rounds that are left out, while both sides load and fill their caches."""

type Side[T] = Callable[[T], Awaitable[float]]
"""Does the job once, and returns how many seconds the timed part took."""


@dataclass(frozen=True)
class Timings:
    """A benchmark's samples, and the ratio of their medians that we aim to be under."""

    ours: list[float]
    baseline: list[float]
    target: float
    unit: str = "ms"


async def interleave[T](
    ours: Side[T], baseline: Side[T], inputs: Iterable[T], *, target: float
) -> Timings:
    """Give each input to both sides, which take turns to go first."""
    timings = Timings([], [], target)
    sides = [(ours, timings.ours), (baseline, timings.baseline)]
    for number, given in enumerate(inputs):
        for side, samples in sides:
            seconds = await side(given)
            if number >= WARM_UP:
                samples.append(seconds * 1000)
        sides.reverse()
    return timings
