"""A home as the family set it up.

Subentries and options are stored with the field names of these dataclasses, so
that one decoder reads them all.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, time, tzinfo
from functools import cached_property

from ...language.meaning import Names
from ...language.rooms import RoomKind, guess_kind
from .devices import Actuator, Limit, Role, Sensor, Surface
from .medicine import Medicine
from .people import Channel, Contact, Medium, NotifyAction, Resident
from .routine import Gate, Overrides, Pacing, Routine, Step
from .settings import SensorLimit, Settings

__all__ = [
    "Actuator",
    "Channel",
    "Contact",
    "Gate",
    "Home",
    "Limit",
    "Medicine",
    "Medium",
    "NotifyAction",
    "Overrides",
    "Pacing",
    "Resident",
    "Role",
    "Routine",
    "Sensor",
    "SensorLimit",
    "Settings",
    "Step",
    "Surface",
]


@dataclass(frozen=True, kw_only=True)
class Home:
    """Everything the core knows that does not change until someone edits it."""

    zone: tzinfo
    country: str | None
    secret: str
    settings: Settings
    residents: Mapping[str, Resident]
    routines: Mapping[str, Routine]
    contacts: Mapping[str, Contact]
    surfaces: Mapping[str, Surface]
    sensors: Mapping[str, Sensor]
    medicines: Mapping[str, Medicine] = field(default_factory=dict)
    rooms: Mapping[str, str] = field(default_factory=dict)
    """Room names, by area id."""
    cameras: Mapping[str, str | None] = field(default_factory=dict)
    """The room of each camera that may be used."""

    @cached_property
    def ladder(self) -> tuple[Contact, ...]:
        """The contacts who can be sent a message, in order."""
        reachable = (contact for contact in self.contacts.values() if contact.channels)
        return tuple(sorted(reachable, key=lambda contact: contact.order))

    @cached_property
    def _names(self) -> Mapping[str, Names]:
        contacts = tuple(
            (contact.id, name)
            for contact in self.contacts.values()
            for name in (contact.name, contact.relation)
            if name
        )
        return {
            resident: Names(
                routines=tuple(
                    (routine.id, name)
                    for routine in self.routines.values()
                    if routine.enabled
                    and self.resident(routine.resident).id == resident
                    for name in (routine.name, *routine.aliases)
                ),
                contacts=contacts,
            )
            for resident in {*self.residents, self.resident().id}
        }

    def names_for(self, resident: str) -> Names:
        """Return what a resident may call her routines and contacts."""
        return self._names[resident]

    @cached_property
    def presence_sensors(self) -> Mapping[str | None, list[Sensor]]:
        """The motion and presence sensors of each room."""
        rooms: dict[str | None, list[Sensor]] = {}
        for sensor in self.sensors.values():
            if sensor.room and sensor.role in {Role.MOTION, Role.PRESENCE}:
                rooms.setdefault(sensor.room, []).append(sensor)
        return rooms

    @cached_property
    def room_kinds(self) -> Mapping[str | None, RoomKind]:
        """What each room is for, as chosen or else as its name suggests."""
        chosen = {kind: getattr(self.settings, f"{kind}s") for kind in RoomKind}
        guessed = {
            room: kind
            for room in (*self.rooms, *(s.room for s in self.sensors.values()))
            if room and (kind := guess_kind(self.room_name(room)))
            if not chosen[kind]
        }
        return {**guessed, **{r: kind for kind in chosen for r in chosen[kind]}}

    @cached_property
    def switched_by_us(self) -> frozenset[str]:
        """The entities whose changes may be our own doing."""
        return frozenset().union(*self.settings.actuators.values())

    @cached_property
    def watchers(self) -> Mapping[str, Sensor]:
        """The sensors that she stirs every day, so that silence means something."""
        return {
            sensor.id: sensor
            for sensor in self.sensors.values()
            if sensor.role in {Role.MOTION, Role.PRESENCE, Role.BED, Role.DOOR}
            or sensor.id in self.settings.sensors.get(Role.OTHER, ())
            if sensor.id not in self.switched_by_us
        }

    @cached_property
    def _by_role(self) -> Mapping[Role, list[Sensor]]:
        return {
            role: [sensor for sensor in self.sensors.values() if sensor.role is role]
            for role in Role
        }

    def sensors_for(self, role: Role) -> list[Sensor]:
        """Return the sensors that have a role."""
        return self._by_role[role]

    def resident(self, resident_id: str | None = None) -> Resident:
        """Return a resident, or else the first one.

        Alarms must go out even when every resident has been removed.
        """
        return self.residents.get(resident_id or "") or next(
            iter(self.residents.values()), Resident(id="", name="Hearthside")
        )

    def room_name(self, room: str) -> str:
        """Return a room's name as the family knows it."""
        return self.rooms.get(room) or room.replace("_", " ")

    def between(self, now: datetime, start: time | None, end: time | None) -> bool:
        """Return whether the local time is in a span, which may cross midnight."""
        if start is None or end is None:
            return False
        clock = now.astimezone(self.zone).time()
        return start <= clock < end if start <= end else not end <= clock < start
