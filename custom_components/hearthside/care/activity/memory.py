"""What is remembered about her movements. It is a few kilobytes, and stays so."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import IntEnum, StrEnum

from ..risk.table import Cause

HOURS = 24


class Place(IntEnum):
    """Where the last sign of life left her."""

    SITTING = 0
    """Any room that is not one of the others, or no room in particular."""
    BED = 1
    PASSING = 2
    """A bathroom, kitchen or hall, or between rooms: nobody rests there for long."""
    OUT = 3


SITUATIONS = len(Place) * HOURS


def situation(place: Place, hour: int) -> int:
    """Return the number under which a place and an hour of the day are learned."""
    return place * HOURS + hour


class Measure(StrEnum):
    """What is noted about each day."""

    MOVING = "moving"
    """Five-minute spells with a sign of life."""
    ROSE = "rose"
    """Minutes after midnight, or 0 if she was not seen to get up."""
    NIGHT_TRIPS = "night_trips"
    PACING = "pacing"
    """Changes of room in the evening."""
    OUTINGS = "outings"
    KITCHEN = "kitchen"
    """Minutes after midnight of its first use, or 0."""
    BATHROOM = "bathroom"
    """The longest stay. This and the next three are in minutes."""
    OUT_OF_BED = "out_of_bed"
    DOOR_OPEN = "door_open"
    OUT = "out"
    FALSE_EXIT = "false_exit"
    """Minutes unseen after a door at night, when she proved never to have left."""
    BLIND = "blind"
    """The most sensors that were out of order at once."""


@dataclass(slots=True)
class Habits:
    """What is usual in this home."""

    days_learned: int = 0
    silences: list[list[tuple[int, int]]] = field(default_factory=list)
    """For each recent day, the situation and minutes of each long silence."""
    moments: list[int] = field(default_factory=lambda: [0] * SITUATIONS)
    """How much of her moving about is done in each situation."""
    days: dict[Measure, list[int]] = field(default_factory=dict)
    """Each measure on the recent days that were seen whole, oldest first."""
    latest: date | None = None
    """The last of those days."""
    usual: list[int] = field(default_factory=list)
    """Minutes of silence before she is asked, by situation. Empty at first."""
    wide: list[int] = field(default_factory=list)
    """The same before the family is paged without her word."""


@dataclass(slots=True)
class Today:
    """The day so far."""

    day: date | None = None
    watched: float = 0
    """Minutes that were ordinary, and that we could see."""
    measures: dict[Measure, int] = field(default_factory=dict)
    silences: list[tuple[int, int]] = field(default_factory=list)
    rooms: list[str] = field(default_factory=list)
    raised: list[Cause] = field(default_factory=list)
    """The worries that come at most once a day."""


@dataclass(slots=True)
class Spell:
    """A time in the bathroom, out of bed or with a door open."""

    since: datetime
    reminded: datetime | None = None
    raised: bool = False
    ordinary: bool = True


class Stage(IntEnum):
    """How far the present silence has been taken."""

    UNASKED = 0
    ASKED = 1
    """She did not answer, but may only be out."""
    PAGED = 2


@dataclass(kw_only=True, slots=True)
class Check:
    """A round of asking whether she is all right."""

    cause: Cause
    since: datetime
    asks: int = 0
    was_spoken: bool = False
    moved: bool = False
    after_page: bool = False


@dataclass(slots=True)
class Activity:
    """When and where she was last seen, and what has come of it."""

    seen: datetime | None = None
    room: str | None = None
    place: Place = Place.SITTING
    situation: int = 0
    still_since: datetime | None = None
    """The last sign, or a later time at which she was known to be all right."""
    stage: Stage = Stage.UNASKED
    ordinary: bool = False
    """Whether the present silence may be learned from."""
    door_moved: datetime | None = None
    came_home: datetime | None = None
    in_bathroom: datetime | None = None
    phone_at_home: bool | None = None
    phone_left: datetime | None = None
    spells: dict[Cause, Spell] = field(default_factory=dict)
    check: Check | None = None
    switched_off: list[Cause] = field(default_factory=list)
    looked: datetime | None = None
    hour: datetime | None = None
    counts: dict[str, int] = field(default_factory=dict)
    """Signs of life in each room since `hour`."""
    today: Today = field(default_factory=Today)
    habits: Habits = field(default_factory=Habits)

    def start_afresh(self, now: datetime) -> None:
        """Count the silence from now."""
        self.still_since, self.stage = now, Stage.UNASKED

    def answered(self, now: datetime) -> None:
        """Take her word that she is all right, which also shows that she is in."""
        self.start_afresh(now)
        self.check = self.phone_left = None
        if self.place is Place.OUT:
            self.place = Place.SITTING
