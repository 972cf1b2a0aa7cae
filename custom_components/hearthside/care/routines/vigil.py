"""What the safety watch remembers about one resident."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class Danger(StrEnum):
    """What the safety watch looks for."""

    WALKED_AWAY = "walked_away"
    HAZARD = "hazard"
    STILLNESS = "stillness"
    CONFUSION = "confusion"


@dataclass(kw_only=True, slots=True)
class Vigil:
    """It begins with a session's first step, and can outlast the session."""

    session: str
    resident: str
    routine: str
    """Its name, since the routine may be deleted meanwhile."""
    started: datetime
    calm_at: datetime
    """When she last spoke to us, or something else was last looking out for her."""
    rooms: list[str] = field(default_factory=list)
    """Where she has been guided, the latest last."""
    fired: list[Danger] = field(default_factory=list)
    """Since it was last armed."""
    since: dict[str, datetime] = field(default_factory=dict)
    """When each danger that has to last was first noticed."""
    muddles: list[datetime] = field(default_factory=list)
    stopped: bool = False
    """A person ended the routine, so sitting down afterwards means nothing."""
    until: datetime | None = None
    """Set once the session has been abandoned."""
