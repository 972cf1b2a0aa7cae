"""The people of a home."""

from dataclasses import dataclass
from datetime import time
from enum import StrEnum
from functools import cached_property
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Resident:
    """The person who is cared for."""

    id: str
    name: str
    language: str = "en"
    phone_number: str | None = None
    person: str | None = None
    """The person entity that says whether she is at home."""
    check_ins: tuple[time, ...] = ()
    sharing_note: str | None = None
    """The family's own words, said after the fixed account of what is shared."""


class Medium(StrEnum):
    """A way of reaching a contact."""

    PHONE = "phone"
    ENTITY = "entity"
    ACTION = "action"
    RESPONDER = "responder"


@dataclass(frozen=True, slots=True)
class Channel:
    """One address at which a contact can be reached."""

    medium: Medium
    address: str = ""
    """A companion-app device id, a notify entity or a notify action."""
    target: str | None = None


@dataclass(frozen=True, kw_only=True)
class NotifyAction:
    """A notify action, with the recipient that services such as SMS need."""

    action: str
    target: str | None = None


@dataclass(frozen=True, kw_only=True)
class Contact:
    """Someone who is told, and who can respond."""

    id: str
    name: str
    relation: str | None = None
    """What the resident calls them, such as "daughter"."""
    order: int = 1
    language: str = "en"
    person: str | None = None
    """The person entity whose user may act as this contact."""
    phones: tuple[str, ...] = ()
    notify_entities: tuple[str, ...] = ()
    notify_actions: tuple[NotifyAction, ...] = ()
    responder: tuple[dict[str, Any], ...] = ()
    """Home Assistant actions that fetch help, such as a phone-call script."""
    phone_number: str | None = None
    keyholder: bool = False
    everyday_news: bool = True
    """Without it they hear only what is pressing: no summary, and no medicines."""
    available_from: time | None = None
    available_until: time | None = None
    quiet_from: time | None = None
    quiet_until: time | None = None

    @cached_property
    def channels(self) -> tuple[Channel, ...]:
        """Everywhere that a message goes."""
        return (
            *(Channel(Medium.PHONE, phone) for phone in self.phones),
            *(Channel(Medium.ENTITY, entity) for entity in self.notify_entities),
            *(Channel(Medium.ACTION, n.action, n.target) for n in self.notify_actions),
        )

    def reached_by(self, channel: Channel) -> str:
        """Return a name for one of this contact's channels."""
        return f"{self.id}.{channel.address or channel.medium}"
