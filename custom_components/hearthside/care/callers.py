"""Who is asking, and what the core decides about it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Standing(StrEnum):
    """A caller's role."""

    RESIDENT = "resident"
    FAMILY = "family"
    ADMIN = "admin"


class Via(StrEnum):
    """How a request arrived."""

    PERSON = "person"
    """A logged-in user, or a contact's signed button or link."""
    AUTOMATION = "automation"
    MODEL = "model"


@dataclass(frozen=True, kw_only=True, slots=True)
class Caller:
    """The shell establishes who is calling. No argument of a call can change it."""

    standing: Standing
    via: Via
    name: str
    contact: str | None = None
    resident: str | None = None
    """The only resident whom this caller may act for."""
    is_outsider: bool = False
    """A user who is not the resident, an admin or a contact who gets everyday news."""

    @property
    def is_carer(self) -> bool:
        """Whether this is a family member or an admin, in person."""
        return self.via is Via.PERSON and self.standing is not Standing.RESIDENT


class Verdict(StrEnum):
    """What became of a proposal."""

    EXECUTE = "execute"
    CLAMP = "clamp"
    RECORD = "record"
    REQUIRE_CONFIRMATION = "require_confirmation"
    ESCALATE = "escalate"


@dataclass(frozen=True, slots=True)
class Ruling:
    """A verdict, its reason, and whatever the caller asked to know."""

    verdict: Verdict
    reason: str
    data: dict[str, Any] = field(default_factory=dict)


class RefusedError(Exception):
    """A request that changes nothing. It is raised before any state is touched."""

    def __init__(self, reason: str, /, **details: str) -> None:
        """Take the key of a translated message, and its placeholders."""
        super().__init__(reason, details)
        self.reason = reason
        self.details = details
