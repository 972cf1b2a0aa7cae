"""Everything the core remembers. The store keeps each field of `State` as JSON."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from ..language.meaning import Topic
from .activity.memory import Activity
from .day.diary import Diary, Expecting, Household
from .family.messages import Delivery, Drill, Incident, News
from .health.fault import Fault
from .home import Actuator
from .keys import Key
from .risk.table import Level, Mode
from .risk.worry import Worry
from .routines.session import Session
from .routines.vigil import Vigil
from .screen.memory import Kiosks
from .timers import Timers


@dataclass(kw_only=True, slots=True)
class Reading:
    """What a sensor last told us."""

    on: bool | None = None
    """The last state that it gave, which being unavailable does not change."""
    number: float | None = None
    available: bool = True
    changed: datetime
    reported: datetime | None = None
    check_ins: int = 0
    """In how many hours running its device has reported with nothing to report."""


@dataclass(slots=True)
class Whereabouts:
    """Where someone has been noticed."""

    room: str | None = None
    """The latest room, or None since an outside door opened."""
    seen: dict[str, datetime] = field(default_factory=dict)
    spoke: dict[str, datetime] = field(default_factory=dict)
    moved: datetime | None = None


class Asking(StrEnum):
    """The questions that wait for a yes or a no."""

    ALL_RIGHT = "all_right"
    FETCH_FAMILY = "fetch_family"
    STILL_COOKING = "still_cooking"


@dataclass(kw_only=True, slots=True)
class Question:
    """A question that she has yet to answer."""

    asking: Asking
    about: str | None = None
    """The reason for a check, the contact to fetch, or the stove."""
    topic: Topic | None = None
    words: str | None = None
    room: str | None = None
    gentle: bool = False
    """It is about her stillness, and stays open while we ask again."""
    was_spoken: bool = False
    asked_again: bool = False
    precaution: bool = False
    """It is about a worry that will rise by itself, so silence adds nothing."""


@dataclass(slots=True)
class Talk:
    """Our conversation with one resident."""

    said: list[tuple[datetime, str]] = field(default_factory=list)
    """Our last few lines, by which an echo is known."""
    may_repeat: bool = False
    """The last of them will still be true and safe if she asks for it again."""
    unclear: int = 0
    """How many turns in a row made no sense."""
    question: Question | None = None
    expecting: Expecting | None = None
    """What the last of our lines asked her, in the ordinary way."""


@dataclass(kw_only=True, slots=True)
class ModeChoice:
    """A mode that someone chose. Every choice has an end."""

    id: str
    mode: Mode
    until: datetime
    by: str


@dataclass(slots=True)
class Switched:
    """An entity that we have switched, and how a light was before."""

    target: Actuator
    brightness: int | None = None
    before: int | None = None


@dataclass(slots=True)
class Risk:
    """The risk kernel's memory."""

    level: Level = Level.LOW
    worries: dict[str, Worry] = field(default_factory=dict)
    mode: Mode = Mode.NORMAL
    choice: ModeChoice | None = None
    proposal: ModeChoice | None = None
    """A choice that waits for a family member to confirm it."""
    switched: dict[str, Switched] = field(default_factory=dict)


@dataclass(slots=True)
class Family:
    """What the family has been told, and what is still to send."""

    incident: Incident | None = None
    outbox: dict[str, Delivery] = field(default_factory=dict)
    news: dict[str, News] = field(default_factory=dict)
    drill: Drill | None = None


@dataclass(slots=True)
class State:
    """A home's whole memory."""

    serial: int = 0
    started: datetime | None = None
    timers: Timers = field(default_factory=Timers)
    readings: dict[str, Reading] = field(default_factory=dict)
    whereabouts: Whereabouts = field(default_factory=Whereabouts)
    sessions: dict[str, Session] = field(default_factory=dict)
    vigils: dict[str, Vigil] = field(default_factory=dict)
    talks: dict[str, Talk] = field(default_factory=dict)
    risk: Risk = field(default_factory=Risk)
    family: Family = field(default_factory=Family)
    keys: dict[str, Key] = field(default_factory=dict)
    kiosks: Kiosks = field(default_factory=Kiosks)
    faults: dict[str, Fault] = field(default_factory=dict)
    activity: Activity = field(default_factory=Activity)
    diaries: dict[str, Diary] = field(default_factory=dict)
    household: Household = field(default_factory=Household)
