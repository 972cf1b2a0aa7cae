"""A way in which we are failing."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class Failing(StrEnum):
    """Each is also the translation key of a repair."""

    UNAVAILABLE = "sensor_unavailable"
    STALE = "sensor_stale"
    STUCK = "sensor_stuck"
    FAULTY = "sensor_faulty"
    BATTERY = "sensor_battery"
    RENAMED = "entity_renamed"
    MUTE = "surface_mute"
    MISPLACED = "room_mismatch"
    UNREACHABLE = "contact_unreachable"
    NO_CONTACTS = "no_contacts"
    JAMMED = "actuator_jammed"
    DOWNTIME = "downtime"
    DRILL_DUE = "drill_due"
    DRILL_MISSED = "drill_missed"
    MODEL = "model_failing"


BLINDING = (Failing.UNAVAILABLE, Failing.STALE, Failing.STUCK, Failing.FAULTY)
"""The failings after which a sensor's readings cannot be trusted."""


@dataclass(frozen=True, slots=True)
class Fault:
    """A failing of one sensor, surface, contact or actuator."""

    failing: Failing
    subject: str
    since: datetime
    details: dict[str, str] = field(default_factory=dict)


def fault_key(failing: Failing, subject: str = "") -> str:
    """Return the key of a fault, which is also the id of its repair."""
    return f"{failing}.{subject}"
