"""Reading the home's set-up out of Home Assistant, and following renames."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..care.home import Home
from ..store.home import Entity, Place, assemble_home


def read_home(hass: HomeAssistant, entry: ConfigEntry, secret: str) -> Home:
    """Return the home as it is set up now."""
    place = Place(
        zone=dt_util.get_default_time_zone(),
        country=hass.config.country,
        rooms={area.id: area.name for area in ar.async_get(hass).async_list_areas()},
        entity=lambda entity_id: describe_entity(hass, entity_id),
    )
    parts = ((part.subentry_type, part.data) for part in entry.subentries.values())
    return assemble_home(place, secret, entry.options, parts)


def describe_entity(hass: HomeAssistant, entity_id: str) -> Entity:
    """Return what is known of an entity, which may not have loaded yet."""
    state = hass.states.get(entity_id)
    attributes: Mapping[str, Any] = state.attributes if state else {}
    name = state.name if state else entity_id
    unit = attributes.get(ATTR_UNIT_OF_MEASUREMENT)
    kind = attributes.get(ATTR_DEVICE_CLASS)
    room = None
    if known := er.async_get(hass).async_get(entity_id):
        device = dr.async_get(hass).async_get(known.device_id or "")
        room = known.area_id or (device.area_id if device else None)
        name = name if state else er.async_get_full_entity_name(hass, known) or name
        unit = unit or known.unit_of_measurement
        kind = kind or known.device_class or known.original_device_class
    return Entity(name, room, unit, shows_presence=kind in {"occupancy", "presence"})


def follow_rename(hass: HomeAssistant, entry: ConfigEntry, old: str, new: str) -> bool:
    """Put an entity's new id wherever the old one was. Return whether it was used."""
    entries = hass.config_entries
    changed = [
        entries.async_update_entry(entry, options=_swap(entry.options, old, new)),
        *(
            entries.async_update_subentry(entry, part, data=_swap(part.data, old, new))
            for part in list(entry.subentries.values())
        ),
    ]
    return any(changed)


def _swap(value: Any, old: str, new: str) -> Any:  # noqa: ANN401
    if isinstance(value, Mapping):
        return {key: _swap(item, old, new) for key, item in value.items()}
    if isinstance(value, list):
        return [_swap(item, old, new) for item in value]
    return new if value == old else value
