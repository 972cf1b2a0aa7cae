"""The risk table. The safety matrix in the docs is generated from it."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from ..home import Actuator


class Level(StrEnum):
    """How worried we are."""

    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        """A number to compare levels by."""
        return _RANKS[self]

    @property
    def pages(self) -> bool:
        """Whether the family is woken for it."""
        return self in {Level.HIGH, Level.CRITICAL}


_RANKS = {level: rank for rank, level in enumerate(Level)}


class Mode(StrEnum):
    """What the home is like just now."""

    NORMAL = "normal"
    NIGHT = "night"
    VISITOR = "visitor"
    AWAY = "away"
    """Away from home, in hospital for instance."""
    OFF = "off"


class Cause(StrEnum):
    """Something that raises the level."""

    UP_AT_NIGHT = "up_at_night"
    UNWELL = "unwell"
    MISSED_DOSE = "missed_dose"
    NIGHT_DOOR = "night_door"
    STOVE = "stove"
    COLD = "cold"
    HOT = "hot"
    WATER = "water"
    BLIND = "blind"
    STUCK = "stuck"
    NOT_UP = "not_up"
    BATHROOM = "bathroom"
    OUT_OF_BED = "out_of_bed"
    DOOR_OPEN = "door_open"
    OUT_TOO_LONG = "out_too_long"
    KITCHEN = "kitchen"
    SILENCE = "silence"
    WALKED_AWAY = "walked_away"
    LEFT_ON = "left_on"
    STILL = "still"
    MUDDLED = "muddled"
    DIZZY = "dizzy"
    WANTS_FAMILY = "wants_family"
    NO_ANSWER = "no_answer"
    EMERGENCY = "emergency"
    SELF_HARM = "self_harm"
    HELP_BUTTON = "help_button"
    FALL = "fall"
    GAS = "gas"
    SMOKE = "smoke"
    CO = "co"


class Ending(StrEnum):
    """How a cause ends."""

    CLEAR_READINGS = "clear_readings"
    """After two minutes of them, or when family declare the sensor faulty."""
    PUT_RIGHT = "put_right"
    """When the sensors show that it is over."""
    RESOLVED = "resolved"
    """When a contact resolves it."""


CLEAR_FOR = timedelta(minutes=2)
ASKS_AHEAD = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Rule:
    """How one cause is treated."""

    level: Level
    ending: Ending
    protect: tuple[Actuator, ...] = ()
    rises_after: timedelta | None = None
    """It becomes high if it lasts this long."""
    asks_first: bool = False
    """Before anyone is paged, she is asked whether she is all right."""
    lapses_after: timedelta | None = None
    ignored_in: tuple[Mode, ...] = ()
    armed_when_off: bool = False
    can_take_back: bool = False
    """Her own word that she is fine ends it."""
    can_wait: bool = False
    """Its notice may be held through a contact's quiet hours."""


def _minutes(minutes: int) -> timedelta:
    return timedelta(minutes=minutes)


_ROOM_TEMPERATURE = Rule(
    Level.MEDIUM,
    Ending.PUT_RIGHT,
    rises_after=_minutes(240),
    ignored_in=(Mode.AWAY,),
    can_wait=True,
)
_SPOKEN_EMERGENCY = Rule(Level.CRITICAL, Ending.RESOLVED, armed_when_off=True)
_ASKED_ABOUT = Rule(
    Level.MEDIUM,
    Ending.PUT_RIGHT,
    asks_first=True,
    ignored_in=(Mode.VISITOR, Mode.AWAY),
    can_take_back=True,
)
_FUMES = Rule(
    Level.CRITICAL,
    Ending.CLEAR_READINGS,
    (Actuator.SIREN, Actuator.GAS_SAFE_SIREN, Actuator.STOVE),
    armed_when_off=True,
)

RULES = {
    Cause.UP_AT_NIGHT: Rule(
        Level.LOW,
        Ending.PUT_RIGHT,
        (Actuator.PATH_LIGHT,),
        lapses_after=_minutes(15),
        ignored_in=(Mode.AWAY,),
    ),
    Cause.UNWELL: Rule(
        Level.MEDIUM, Ending.RESOLVED, lapses_after=_minutes(360), can_wait=True
    ),
    Cause.MISSED_DOSE: Rule(
        Level.MEDIUM,
        Ending.PUT_RIGHT,
        lapses_after=_minutes(360),
        ignored_in=(Mode.AWAY,),
        can_wait=True,
    ),
    Cause.NIGHT_DOOR: Rule(
        Level.MEDIUM,
        Ending.PUT_RIGHT,
        (Actuator.PATH_LIGHT,),
        rises_after=_minutes(10),
        asks_first=True,
        ignored_in=(Mode.VISITOR, Mode.AWAY),
        can_take_back=True,
    ),
    Cause.STOVE: Rule(Level.MEDIUM, Ending.PUT_RIGHT, rises_after=_minutes(10)),
    Cause.COLD: _ROOM_TEMPERATURE,
    Cause.HOT: _ROOM_TEMPERATURE,
    Cause.WATER: Rule(
        Level.MEDIUM,
        Ending.CLEAR_READINGS,
        (Actuator.WATER_VALVE,),
        rises_after=_minutes(60),
    ),
    Cause.BLIND: Rule(Level.MEDIUM, Ending.PUT_RIGHT, can_wait=True),
    Cause.STUCK: Rule(
        Level.MEDIUM,
        Ending.RESOLVED,
        rises_after=_minutes(15),
        asks_first=True,
        can_take_back=True,
    ),
    Cause.NOT_UP: _ASKED_ABOUT,
    Cause.BATHROOM: _ASKED_ABOUT,
    Cause.OUT_OF_BED: _ASKED_ABOUT,
    Cause.DOOR_OPEN: Rule(
        Level.MEDIUM, Ending.PUT_RIGHT, ignored_in=(Mode.VISITOR, Mode.AWAY)
    ),
    Cause.OUT_TOO_LONG: _ASKED_ABOUT,
    Cause.KITCHEN: Rule(
        Level.MEDIUM,
        Ending.PUT_RIGHT,
        lapses_after=_minutes(360),
        ignored_in=(Mode.VISITOR, Mode.AWAY),
        can_wait=True,
    ),
    Cause.SILENCE: Rule(
        Level.HIGH,
        Ending.RESOLVED,
        asks_first=True,
        ignored_in=(Mode.AWAY,),
        can_take_back=True,
    ),
    Cause.WALKED_AWAY: Rule(
        Level.LOW, Ending.PUT_RIGHT, lapses_after=_minutes(60), ignored_in=(Mode.AWAY,)
    ),
    Cause.LEFT_ON: Rule(Level.MEDIUM, Ending.PUT_RIGHT, lapses_after=_minutes(60)),
    Cause.STILL: Rule(
        Level.MEDIUM,
        Ending.PUT_RIGHT,
        asks_first=True,
        lapses_after=_minutes(120),
        can_take_back=True,
    ),
    Cause.MUDDLED: Rule(
        Level.MEDIUM, Ending.RESOLVED, lapses_after=_minutes(60), can_wait=True
    ),
    Cause.DIZZY: Rule(Level.HIGH, Ending.RESOLVED, armed_when_off=True),
    Cause.WANTS_FAMILY: Rule(
        Level.HIGH, Ending.RESOLVED, armed_when_off=True, can_take_back=True
    ),
    Cause.NO_ANSWER: Rule(
        Level.HIGH, Ending.RESOLVED, armed_when_off=True, can_take_back=True
    ),
    Cause.EMERGENCY: _SPOKEN_EMERGENCY,
    Cause.SELF_HARM: _SPOKEN_EMERGENCY,
    Cause.HELP_BUTTON: Rule(
        Level.CRITICAL, Ending.RESOLVED, armed_when_off=True, can_take_back=True
    ),
    Cause.FALL: Rule(Level.CRITICAL, Ending.RESOLVED),
    Cause.GAS: Rule(
        Level.CRITICAL,
        Ending.CLEAR_READINGS,
        (Actuator.GAS_VALVE, Actuator.GAS_SAFE_SIREN),
        armed_when_off=True,
    ),
    Cause.SMOKE: _FUMES,
    Cause.CO: _FUMES,
}

NAMED = (
    Cause.NOT_UP,
    Cause.BATHROOM,
    Cause.OUT_OF_BED,
    Cause.NIGHT_DOOR,
    Cause.DOOR_OPEN,
    Cause.OUT_TOO_LONG,
    Cause.KITCHEN,
)
"""The worries that the family can switch off."""

FUMES = frozenset({Cause.GAS, Cause.SMOKE, Cause.CO})
"""The causes for which she must leave the house."""
