"""Who is looking at the panel, and what they may see and do there."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Self

from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from ..adapters.identity import identify
from ..care.callers import Caller, RefusedError, Standing, Via
from ..care.moment import Moment
from ..coordinator import HearthsideCoordinator
from ..language.phrasebook import Value
from ..operations import OPERATIONS
from ..operations.operation import Lookup
from ..services import loaded_coordinator

type Data = dict[str, Any]

_FOR_RESPONDERS = frozenset(
    {"accept_incident", "resolve_incident", "declare_sensor_faulty", "confirm"}
)
"""Listed, so that a new operation is closed to them until someone decides."""


class Access(IntEnum):
    """How much of the panel is open to someone."""

    RESPONDER = 1
    """A contact who does not get the everyday news."""
    FAMILY = 2
    ADMIN = 3


class StrangerError(Exception):
    """A user asked for a part of the panel that is not for them."""


@dataclass(frozen=True)
class Viewer:
    """An admin or a contact, and the home that they are looking at."""

    coordinator: HearthsideCoordinator
    caller: Caller
    access: Access

    @classmethod
    async def of(cls, hass: HomeAssistant, user_id: str, needs: Access) -> Self:
        """Return who a user is just now, if they have this much access."""
        if (coordinator := loaded_coordinator(hass)) is None:
            raise RefusedError("not_loaded")
        home = coordinator.care.home
        caller = await identify(hass, home, Context(user_id=user_id))
        if caller.via is not Via.PERSON or caller.standing is Standing.RESIDENT:
            raise StrangerError
        access = Access.ADMIN
        if caller.standing is Standing.FAMILY:
            access = Access.RESPONDER if caller.is_outsider else Access.FAMILY
        if access < needs:
            raise StrangerError
        return cls(coordinator, caller, access)

    @property
    def hass(self) -> HomeAssistant:
        """The running Home Assistant."""
        return self.coordinator.hass

    @property
    def is_family(self) -> bool:
        """Whether they may see her everyday life."""
        return self.access >= Access.FAMILY

    @property
    def operations(self) -> list[str]:
        """The operations that they may call from the panel."""
        return [
            name
            for name, operation in OPERATIONS.items()
            if operation.allows(self.caller)
            and (self.is_family or name in _FOR_RESPONDERS)
        ]

    def look(self) -> Moment:
        """Return the home as it is now."""
        return self.coordinator.care.look(dt_util.utcnow())

    def words(self, lines: Value) -> str:
        """Return the core's lines in the language of their messages."""
        care = self.coordinator.care
        contact = care.home.contacts.get(self.caller.contact or "")
        return care.tongue.phrasebook.render(
            lines, contact.language if contact else "en"
        )

    async def read(self, name: str, **arguments: object) -> Data:
        """Return a read-only operation's data. Looking leaves no line on record."""
        operation = OPERATIONS[name]
        ruling = operation.handler(
            self.look(), self.caller, operation.schema(arguments)
        )
        data: Data = ruling.data
        if isinstance(ruling, Lookup):
            data = await self.coordinator.journal.async_use(ruling.query)
        return data

    async def events(
        self, kind: str | None, subject: str | None = None, *, limit: int = 20_000
    ) -> list[Data]:
        """Return the latest lines of the timeline, oldest first."""
        return await self.coordinator.journal.async_use(
            lambda store: store.timeline(kind=kind, subject=subject, limit=limit)
        )
