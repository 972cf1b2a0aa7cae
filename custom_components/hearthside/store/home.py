"""Assembling a `Home` from a config entry's options and subentries."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import Any

from mashumaro.codecs import BasicDecoder

from ..care.home import (
    Contact,
    Home,
    Medicine,
    Resident,
    Role,
    Routine,
    Sensor,
    Settings,
    Surface,
)
from ..care.risk.limits import default_limit

_DECODERS: dict[str, BasicDecoder[Any]] = {
    "resident": BasicDecoder(Resident),
    "routine": BasicDecoder(Routine),
    "contact": BasicDecoder(Contact),
    "surface": BasicDecoder(Surface),
    "medicine": BasicDecoder(Medicine),
}
_SETTINGS = BasicDecoder(Settings)


@dataclass(frozen=True, slots=True)
class Entity:
    """What Home Assistant knows about an entity."""

    name: str
    room: str | None = None
    unit: str | None = None
    shows_presence: bool = False
    """It stays on while someone sits still, as a motion sensor does not."""


@dataclass(frozen=True, kw_only=True)
class Place:
    """What Home Assistant knows about the home."""

    zone: tzinfo
    country: str | None
    rooms: Mapping[str, str]
    entity: Callable[[str], Entity]


def assemble_home(
    place: Place,
    secret: str,
    options: Mapping[str, Any],
    subentries: Iterable[tuple[str, Mapping[str, Any]]],
) -> Home:
    """Decode the stored set-up, and fill in names and rooms."""
    parts: dict[str, dict[str, Any]] = {kind: {} for kind in _DECODERS}
    for kind, data in subentries:
        parts[kind][data["id"]] = _DECODERS[kind].decode(dict(data))
    settings = _SETTINGS.decode(dict(options))
    surfaces = {
        surface.id: replace(
            surface, room=surface.room or place.entity(surface.speaker).room
        )
        for surface in parts["surface"].values()
    }
    return Home(
        zone=place.zone,
        country=place.country,
        secret=secret,
        settings=settings,
        residents=parts["resident"],
        routines=parts["routine"],
        contacts=parts["contact"],
        surfaces=surfaces,
        sensors=_sensors(place, settings, parts, surfaces),
        medicines=parts["medicine"],
        rooms=place.rooms,
        cameras={camera: place.entity(camera).room for camera in settings.cameras},
    )


def _sensors(
    place: Place,
    settings: Settings,
    parts: Mapping[str, Mapping[str, Any]],
    surfaces: Mapping[str, Surface],
) -> dict[str, Sensor]:
    """Gather every watched entity. A role chosen in the options wins."""
    roles = {
        step.evidence: Role.OTHER
        for routine in parts["routine"].values()
        for step in routine.steps
        if step.evidence
    }
    boxes = (medicine.pillbox for medicine in parts["medicine"].values())
    roles |= dict.fromkeys(filter(None, boxes), Role.PILLBOX)
    rooms: dict[str, str] = {}
    for surface in surfaces.values():
        for entity_id in surface.presence:
            steady = place.entity(entity_id).shows_presence
            roles[entity_id] = Role.PRESENCE if steady else Role.MOTION
            if surface.room:
                rooms[entity_id] = surface.room
    for role, entity_ids in settings.sensors.items():
        roles |= dict.fromkeys(entity_ids, role)
    limits = {limit.entity: limit for limit in settings.limits}
    return {
        entity_id: Sensor(
            id=entity_id,
            name=entity.name,
            role=role,
            room=rooms.get(entity_id, entity.room),
            limit=limits.get(entity_id) or default_limit(role, entity.unit),
        )
        for entity_id, role in roles.items()
        for entity in (place.entity(entity_id),)
    }
