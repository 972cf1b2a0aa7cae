"""What a view is asked to show."""

from dataclasses import dataclass
from datetime import datetime

from ...care.home import Resident
from ..viewer import Data


@dataclass(frozen=True)
class Wanted:
    """Each view uses the parts that mean something to it."""

    resident: Resident
    item: str | None
    """The incident or the session that is open."""
    days: int


def since(events: list[Data], start: datetime) -> list[Data]:
    """Return the lines of the timeline from a time on."""
    return [one for one in events if datetime.fromisoformat(one["at"]) >= start]
