"""What the core wants done, and what it wants known."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, StrEnum
from typing import Any

from .day.diary import DoseStatus, Expecting, ReminderStatus
from .family.messages import Delivery
from .home import Actuator
from .memories import Memory
from .risk.table import Cause, Level, Mode
from .routines.session import Evidence, Outcome, Session, Status
from .routines.sight import Look


class Priority(IntEnum):
    """Which speech goes first."""

    ALARM = 0
    """The only kind that may cut off a resident who is speaking."""
    QUESTION = 1
    ROUTINE = 2
    NEWS = 3


@dataclass(frozen=True, kw_only=True, slots=True)
class Speak:
    """Say something to a resident."""

    resident: str
    text: str
    language: str
    voice: str | None
    surfaces: tuple[str, ...]
    """Where to try, best first."""
    everywhere: bool
    priority: Priority
    listen: bool
    topic: str
    """Newer speech replaces unsaid speech on the same topic."""
    reply: bool
    """It answers the turn in progress, and goes back the way that turn came."""
    slowly: bool = False
    expect: Expecting | None = None
    """What these words ask her."""


@dataclass(frozen=True, slots=True)
class Hush:
    """Drop whatever has not yet been said on a topic."""

    resident: str
    topic: str


@dataclass(frozen=True, slots=True)
class PassOn:
    """These words were not for us. Try them as a home command before replying."""

    resident: str
    understood: bool = False
    """They also read as a plain reply to us, which must not wait for a model."""


@dataclass(frozen=True, slots=True)
class Notify:
    """Send one message down one channel, and report back with `Sent`."""

    delivery: Delivery


class Action(StrEnum):
    """All that we ever do to an actuator. No valve is opened and no door locked."""

    ON = "on"
    OFF = "off"
    CLOSE = "close"


@dataclass(frozen=True, slots=True)
class Actuate:
    """Switch an entity, and report back with `Moved`."""

    target: Actuator
    entity: str
    action: Action
    brightness: int | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """A line of the timeline."""

    at: datetime
    kind: str
    what: str
    subject: str | None
    """The session or incident that it belongs to."""
    resident: str | None
    detail: dict[str, Any]


@dataclass(frozen=True, slots=True)
class LedgerRow:
    """A resident completed an activity."""

    at: datetime
    resident: str
    activity: str
    session: str
    evidence: str


@dataclass(frozen=True, slots=True)
class ActivityRow:
    """How many signs of life each room showed in the hour that began at `at`."""

    at: datetime
    counts: dict[str, int]


@dataclass(frozen=True, slots=True)
class SessionRow:
    """A session ended. Its counts are kept for the metrics, and none of its words."""

    at: datetime
    ended: Session
    outcome: Outcome
    length: int
    """How many steps the routine had."""


@dataclass(frozen=True, kw_only=True, slots=True)
class SessionChanged:
    """A session's status or step changed."""

    session: str
    resident: str
    routine: str
    status: Status
    step: int
    """Counted from 1."""
    outcome: Outcome | None
    rehearsal: bool = False


@dataclass(frozen=True, slots=True)
class RiskChanged:
    """The home's level changed."""

    level: Level
    causes: tuple[Cause, ...]


@dataclass(frozen=True, slots=True)
class WorryRaised:
    """A cause began."""

    cause: Cause
    level: Level


@dataclass(frozen=True, slots=True)
class ModeChanged:
    """The home's mode changed."""

    mode: Mode


@dataclass(frozen=True, slots=True)
class IncidentChanged:
    """An incident was opened, accepted, reopened or closed."""

    incident: str
    change: str
    level: Level
    contact: str | None


@dataclass(frozen=True, slots=True)
class Checking:
    """She is being asked whether she is all right."""

    resident: str
    reason: str
    about: Cause | None = None
    """The worry that led to it, where that says more than the reason."""


@dataclass(frozen=True, slots=True)
class SessionEnded:
    """A whole session, for what the day has to make of it."""

    session: Session
    outcome: Outcome
    evidence: Evidence | None


@dataclass(frozen=True, slots=True)
class DoseChanged:
    """A dose's status changed."""

    resident: str
    medicine: str
    due: datetime
    status: DoseStatus
    evidence: Evidence | None


@dataclass(frozen=True, slots=True)
class ReminderChanged:
    """A reminder was set, fell due, or ended."""

    resident: str
    reminder: str
    status: ReminderStatus
    when: datetime
    text: str


@dataclass(frozen=True, slots=True)
class Reflect:
    """Have the model think over some turns, and report back with `Reflected`."""

    resident: str
    turns: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Remembered:
    """Store a memory."""

    memory: Memory


@dataclass(frozen=True, slots=True)
class Forgotten:
    """Delete a memory."""

    memory: str
    asked: bool = True
    """Someone wants it gone, so no copy may linger in the database's log."""


@dataclass(frozen=True, slots=True)
class Erased:
    """Delete everything that is stored about a resident."""

    resident: str


type Row = (
    Record | LedgerRow | ActivityRow | SessionRow | Remembered | Forgotten | Erased
)
"""The effects that change the store."""

type Effect = (
    Speak
    | Hush
    | PassOn
    | Notify
    | Actuate
    | Look
    | Row
    | SessionEnded
    | DoseChanged
    | ReminderChanged
    | Reflect
    | SessionChanged
    | RiskChanged
    | WorryRaised
    | ModeChanged
    | IncidentChanged
    | Checking
)
