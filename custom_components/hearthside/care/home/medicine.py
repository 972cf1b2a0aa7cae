"""A medicine, and when it is due."""

from dataclasses import dataclass
from datetime import date, time

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@dataclass(frozen=True, kw_only=True)
class Medicine:
    """We know nothing of what it is for, and say nothing of how much to take."""

    id: str
    name: str
    """As it is said to her, such as "blood pressure tablet"."""
    resident: str | None = None
    """None means the home's first resident."""
    times: tuple[time, ...]
    weekdays: tuple[str, ...] = ()
    """Empty means every day."""
    every_days: int = 1
    first_day: date | None = None
    """Also the day from which `every_days` is counted."""
    last_day: date | None = None
    window: float = 7200
    """For how many seconds a dose stays due."""
    pillbox: str | None = None
    routine: str | None = None
    """A routine that guides her through taking it."""
    stock: int | None = None
    """How many were counted. Changing it starts the count again."""
    per_dose: int = 1
    refill_at: int = 7

    def is_taken_on(self, day: date) -> bool:
        """Return whether a day has doses."""
        first = self.first_day or date.min
        return (
            first <= day <= (self.last_day or date.max)
            and (day - first).days % self.every_days == 0
            and (not self.weekdays or WEEKDAYS[day.weekday()] in self.weekdays)
        )
