"""Choices that hold for the whole home. They are the config entry's options."""

from dataclasses import dataclass, field
from datetime import time

from .devices import Actuator, Limit, Role
from .routine import Overrides


@dataclass(frozen=True, kw_only=True)
class SensorLimit(Limit):
    """A limit that the user chose, in the sensor's own unit."""

    entity: str


@dataclass(frozen=True, kw_only=True)
class Settings(Overrides):
    """Durations are in seconds and temperatures in degrees Celsius."""

    address: str | None = None
    responder_notes: str | None = None
    """The key safe and medical notes. They never go in a notification."""
    emergency_number: str | None = None
    """Overrides the number of Home Assistant's country."""
    night_from: time = time(22, 30)
    night_until: time = time(7)
    retention_days: int = 30
    summary_at: time = time(19, 30)
    calendars: tuple[str, ...] = ()

    sensors: dict[Role, tuple[str, ...]] = field(default_factory=dict)
    limits: tuple[SensorLimit, ...] = ()
    bathrooms: tuple[str, ...] = ()
    kitchens: tuple[str, ...] = ()
    bedrooms: tuple[str, ...] = ()
    halls: tuple[str, ...] = ()
    """Area ids. A kind that is left empty is guessed from the names of the areas."""
    stove_unattended_after: float = 1200
    too_cold: float = 16
    too_hot: float = 30
    actuators: dict[Actuator, tuple[str, ...]] = field(default_factory=dict)

    next_contact_after: float = 60
    everyone_after: float = 180
    heartbeat_url: str | None = None

    model: str | None = None
    """An AI task entity."""
    cameras: tuple[str, ...] = ()
    camera_model: str | None = None
    """The AI task entity that is shown frames, which is a choice of its own."""
    most_cameras: int = 3
    camera_hazards: bool = False
    persona: str | None = None
    speech_to_text: str | None = None
    """The recogniser that our own speech-to-text entity passes audio to."""
