"""Routines, their steps, and how patiently they are guided."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any


class Gate(StrEnum):
    """How the cameras check a step."""

    CONFIRM = "confirm"
    SENSOR_FIRST = "sensor_first"
    SCRIPT = "script"


@dataclass(frozen=True, kw_only=True)
class Overrides:
    """What a step, a routine or the home may set. An empty value inherits."""

    timeout: float | None = None
    attempts: int | None = None
    resume_grace: float | None = None
    summon_timeout: float | None = None
    confidence: int | None = None
    language: str | None = None
    voice: str | None = None
    surfaces: tuple[str, ...] = ()
    contacts: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Pacing:
    """The values in force for one step. Durations are in seconds."""

    timeout: float = 300
    attempts: int = 3
    resume_grace: float = 600
    summon_timeout: float = 300
    confidence: int = 70
    """How sure a camera check must be, in percent."""
    language: str | None = None
    """None means the resident's own."""
    voice: str | None = None
    surfaces: tuple[str, ...] = ()
    """Where she may be summoned and guided. Empty means anywhere."""
    contacts: tuple[str, ...] = ()
    """Who hears first that she is stuck. Empty means the usual order."""

    @classmethod
    def resolve(cls, *most_general_first: Overrides) -> Pacing:
        """Let each level override the one before it."""
        return cls(
            **{
                field.name: value
                for level in most_general_first
                for field in fields(cls)
                if (value := getattr(level, field.name))
            }
        )


@dataclass(frozen=True, kw_only=True)
class Step(Overrides):
    """One instruction."""

    prompt: str
    simpler: tuple[str, ...] = ()
    """Wordings for retries, least help first. Templates, like the prompt."""
    picture: dict[str, Any] | None = None
    """What Home Assistant's media picker returned."""
    skip_if: tuple[dict[str, Any], ...] = ()
    """Home Assistant conditions, which the core never looks inside."""
    min_duration: float = 0
    safety_critical: bool = False
    evidence: str | None = None
    """A sensor, or the presence entity of a zone, that shows the step was done."""
    evidence_state: str = "on"
    advance_on_evidence: bool = False
    camera_check: Gate | None = None
    camera_question: str | None = None
    cameras: tuple[str, ...] = ()
    camera_sensor: str | None = None
    camera_script: str | None = None
    camera_watch: bool = False
    advance_on_camera: bool = False

    def wording(self, attempt: int) -> str:
        """Return the words for an attempt, counted from 1."""
        wordings = (self.prompt, *self.simpler)
        return wordings[min(attempt, len(wordings)) - 1]


@dataclass(frozen=True, kw_only=True)
class Routine(Overrides):
    """Something the resident does one step at a time."""

    id: str
    name: str
    steps: tuple[Step, ...]
    resident: str | None = None
    """None means the home's first resident."""
    aliases: tuple[str, ...] = ()
    """Other things she calls it."""
    activity: str | None = None
    """What the ledger records when it is completed."""
    enabled: bool = True
