"""What is remembered for the kiosks' sake."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

NOTE_STAYS_FOR = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Shown:
    """Some words on a screen, and since when."""

    text: str
    at: datetime


@dataclass(slots=True)
class OnScreen:
    """One resident's."""

    tapped: datetime | None = None
    reply: Shown | None = None
    put_aside: dict[str, datetime] = field(default_factory=dict)
    """Until when each thing that she has dealt with stays off the screen."""


@dataclass(frozen=True, slots=True)
class Applicant:
    """A device that shows a code, and the hash of the key that it would get."""

    digest: str
    until: datetime


@dataclass(frozen=True, slots=True)
class Stray:
    """How many visits in a row a kiosk was touched while she was in another room."""

    room: str
    visits: int
    last: datetime


@dataclass(slots=True)
class Kiosks:
    """The whole home's."""

    applicants: dict[str, Applicant] = field(default_factory=dict)
    wrong_codes: list[datetime] = field(default_factory=list)
    strays: dict[str, Stray] = field(default_factory=dict)
