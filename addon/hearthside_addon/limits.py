"""Rate limits."""

from collections import OrderedDict
from collections.abc import Callable
import time

MOST_CALLERS = 4096


class Allowance:
    """So many goes a minute for each caller, refilled steadily."""

    def __init__(
        self, a_minute: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """Start everyone with a full minute's worth."""
        self._most, self._clock = a_minute, clock
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def _now_left(self, who: str) -> float:
        left, then = self._left.get(who, (self._most, self._clock()))
        return min(self._most, left + (self._clock() - then) * self._most / 60)

    def is_spent(self, who: str) -> bool:
        """Return whether a caller has to wait."""
        return self._now_left(who) < 1

    def spend(self, who: str) -> bool:
        """Use one go, and return whether there was one."""
        if self.is_spent(who):
            return False
        self._left[who] = self._now_left(who) - 1, self._clock()
        self._left.move_to_end(who)
        if len(self._left) > MOST_CALLERS:
            self._left.popitem(last=False)
        return True
