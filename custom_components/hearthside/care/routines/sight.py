"""What is asked of the cameras, and the one verdict that comes back."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

LONGEST_REASON = 200


class Profile(StrEnum):
    """How hard to look."""

    CONFIRM = "confirm"
    """When she says that a step is done."""
    WATCH = "watch"
    """Cheaply, while she is doing it."""
    HAZARD = "hazard"
    """At a room that she has walked away from."""


@dataclass(frozen=True, slots=True)
class Budget:
    """The most that one look may use."""

    frames: int
    window: float
    """Seconds in which to gather them."""
    cameras: int


BUDGETS = {
    Profile.CONFIRM: Budget(frames=9, window=20, cameras=9),
    Profile.WATCH: Budget(frames=3, window=4, cameras=3),
    Profile.HAZARD: Budget(frames=3, window=10, cameras=2),
}
SECONDS_TO_LOOK = 30


@dataclass(frozen=True, kw_only=True, slots=True)
class Look:
    """Put a question to the cameras, and report back with `Looked`."""

    serial: int = 0
    """By which a step knows its own verdict."""
    resident: str
    profile: Profile
    question: str
    cameras: tuple[str, ...]
    confidence: float
    """The least that counts, from 0 to 1."""
    sensor: str | None = None
    """The model is asked only while this is on."""
    script: str | None = None
    """It decides, in place of the model."""
    delay: float = 0


class Finding(StrEnum):
    """What a verdict amounts to. Only `YES` is complete."""

    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Sight:
    """A verdict."""

    complete: bool
    confidence: float
    reason: str
    failed: bool = False

    @classmethod
    def failure(cls, reason: str) -> Sight:
        """Return the verdict of a check that reached none."""
        return cls(complete=False, confidence=0, reason=reason, failed=True)

    @classmethod
    def read(cls, answer: object) -> Sight:
        """Read a model's or a script's answer. Any other shape is a failure."""
        match answer:
            case {
                "complete": bool(complete),
                "confidence": int() | float() as confidence,
                "reason": str(reason),
            } if 0 <= confidence <= 1 and not isinstance(confidence, bool):
                whole = reason[:LONGEST_REASON].encode(errors="replace").decode()
                return cls(complete, confidence, whole)
        return cls.failure("unreadable")

    def finding(self, least: float) -> Finding:
        """Weigh it against the confidence that is needed."""
        if self.failed:
            return Finding.FAILED
        if self.confidence < least:
            return Finding.UNSURE
        return Finding.YES if self.complete else Finding.NO

    def verdict(self, least: float) -> dict[str, Any]:
        """Return it as a caller is given it."""
        finding = self.finding(least)
        return {
            "complete": finding is Finding.YES,
            "confidence": self.confidence,
            "reason": self.reason,
            "finding": finding,
        }


@dataclass(slots=True)
class Cost:
    """What a look used."""

    calls: int = 0
    frames: int = 0
    latency: float = 0


@dataclass(kw_only=True, slots=True)
class Seen:
    """What the cameras have made of the current step."""

    confirming: int | None = None
    """The look that her "done" is waiting for."""
    watching: int | None = None
    confirmed_at: datetime | None = None
    """When the last Confirm ended."""
    agreed_at: datetime | None = None
    in_a_row: int = 0
    denied: bool = False
    """She has said that it is not done, so only she can now say that it is."""
