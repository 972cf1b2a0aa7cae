"""The things in a home that sense, speak and switch."""

from dataclasses import dataclass
from enum import StrEnum

KIOSK = "kiosk"


@dataclass(frozen=True, kw_only=True)
class Surface:
    """A place where the companion speaks, and perhaps listens."""

    id: str
    name: str
    speaker: str
    """An Assist satellite, a media player, or `KIOSK`."""
    room: str | None = None
    """An area id. When stored empty, the speaker's own area is used."""
    tts: str | None = None
    presence: tuple[str, ...] = ()
    """Motion or presence sensors that cover this surface's room."""
    resident: str | None = None
    """Who is taken to be speaking here, in a home with several residents."""
    fixed: bool = False
    """A kiosk that cannot be carried off, so its room is never doubted."""
    typing: bool = False
    photos: str | None = None
    """The media folder whose photos a kiosk shows."""

    @property
    def is_kiosk(self) -> bool:
        """Whether it is a screen, which speaks through its page."""
        return self.speaker == KIOSK


class Role(StrEnum):
    """What a sensor tells us."""

    MOTION = "motion"
    PRESENCE = "presence"
    DOOR = "door"
    OUTSIDE_DOOR = "outside_door"
    BED = "bed"
    GAS = "gas"
    SMOKE = "smoke"
    CO = "co"
    WATER = "water"
    STOVE = "stove"
    TEMPERATURE = "temperature"
    PILLBOX = "pillbox"
    HELP_BUTTON = "help_button"
    FALL = "fall"
    OTHER = "other"


@dataclass(frozen=True, kw_only=True)
class Limit:
    """When a numeric sensor counts as on. Between the two values it stays as it was."""

    on_above: float
    off_below: float


@dataclass(frozen=True, kw_only=True)
class Sensor:
    """An entity that is watched."""

    id: str
    name: str
    role: Role
    room: str | None = None
    limit: Limit | None = None


class Actuator(StrEnum):
    """A group of entities that are switched together."""

    PATH_LIGHT = "path_light"
    LIGHTS = "lights"
    GAS_VALVE = "gas_valve"
    WATER_VALVE = "water_valve"
    SIREN = "siren"
    GAS_SAFE_SIREN = "gas_safe_siren"
    STOVE = "stove"
