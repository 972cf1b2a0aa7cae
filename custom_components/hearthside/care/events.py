"""What happens to a home."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from ..language.daily.errand import Sort
from ..language.meaning import Topic, Triage
from .activity.memory import Activity
from .day.diary import Appointment
from .home import Home
from .routines.sight import Cost, Look, Sight

type Value = bool | float | None
"""A sensor's state. None is unavailable, and temperatures are in degrees Celsius."""


@dataclass(frozen=True, slots=True)
class Started:
    """The core has just been loaded."""

    readings: Mapping[str, Value]
    down_since: datetime | None = None


@dataclass(frozen=True, slots=True)
class Edited:
    """Someone changed the home's set-up."""

    home: Home
    readings: Mapping[str, Value]
    renamed: Mapping[str, str]
    """New entity ids, by old."""


@dataclass(frozen=True, slots=True)
class TimePassed:
    """Nothing happened, but a deadline may be due."""


@dataclass(frozen=True, slots=True)
class Sensed:
    """A sensor changed."""

    sensor: str
    value: Value


@dataclass(frozen=True, slots=True)
class Inspected:
    """How a sensor's device is doing."""

    sensor: str
    reported: datetime | None
    """When any entity of the device last reported, changed or not."""
    battery_low: bool | None


@dataclass(frozen=True, slots=True)
class Heard:
    """The resident said or typed something."""

    text: str
    surface: str | None = None
    typed: bool = False
    overheard: bool = False
    """Something else is answering this turn; we only listen for trouble."""
    resident: str | None = None
    is_guess: bool = False
    """Several live here, and `resident` is only the likeliest."""


@dataclass(frozen=True, slots=True)
class SecondOpinion:
    """What a model made of something she said."""

    heard: Heard
    triage: Triage | None
    """None when the model failed, which is never in itself an emergency."""
    topic: Topic | None = None


@dataclass(frozen=True, slots=True)
class Spoken:
    """How an attempt to speak went."""

    resident: str
    topic: str
    surface: str | None
    """Where it was said, or None if it could not be said anywhere."""


@dataclass(frozen=True, slots=True)
class SurfaceChanged:
    """A surface stopped or started working."""

    surface: str
    working: bool


@dataclass(frozen=True, slots=True)
class Sent:
    """How an attempt to send a message went. Sent does not mean seen."""

    delivery: str
    serial: int
    ok: bool


@dataclass(frozen=True, slots=True)
class Moved:
    """Whether an actuator did what it was told."""

    entity: str
    name: str
    ok: bool


@dataclass(frozen=True, slots=True)
class Located:
    """Whether the resident's person entity is at home. None if it cannot say."""

    at_home: bool | None


@dataclass(frozen=True, slots=True)
class Recalled:
    """What the recorder's history shows of her habits."""

    activity: Activity


@dataclass(frozen=True, slots=True)
class Looked:
    """What the cameras made of a question."""

    look: Look
    sight: Sight
    cost: Cost


@dataclass(frozen=True, slots=True)
class CalendarsRead:
    """What the family's calendars hold for the next week."""

    appointments: tuple[Appointment, ...]


@dataclass(frozen=True, slots=True)
class Idea:
    """Something that a model thinks worth remembering."""

    text: str
    sort: Sort = Sort.GENERAL
    when: datetime | None = None
    replaces: str | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class Reflected:
    """What a model made of a batch of her turns. None of it is trusted."""

    resident: str
    turns: tuple[str, ...]
    memories: tuple[Idea, ...] = ()
    impressions: tuple[str, ...] = ()
    day_impression: str | None = None
    insight: str | None = None
    concern: str | None = None
    """A quotation of the words of hers that the family should hear today."""


type Event = (
    Started
    | Edited
    | TimePassed
    | Sensed
    | Inspected
    | Heard
    | SecondOpinion
    | Spoken
    | SurfaceChanged
    | Sent
    | Moved
    | Located
    | Recalled
    | Looked
    | CalendarsRead
    | Reflected
)
