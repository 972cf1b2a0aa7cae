"""What Home Assistant's areas and device classes say about a home."""

import re

from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_SUPPORTED_FEATURES,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_UNAVAILABLE,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ..care.home import Role
from ..care.risk.limits import default_limit
from ..const import DOMAIN

# A numeric sensor of class gas is a meter, and one of class moisture is in a plant.
_ROLES: dict[tuple[str, str | None], tuple[Role, ...]] = {
    ("binary_sensor", "gas"): (Role.GAS,),
    ("binary_sensor", "smoke"): (Role.SMOKE,),
    ("binary_sensor", "carbon_monoxide"): (Role.CO,),
    ("sensor", "carbon_monoxide"): (Role.CO,),
    ("binary_sensor", "moisture"): (Role.WATER,),
    ("binary_sensor", "motion"): (Role.MOTION,),
    ("binary_sensor", "occupancy"): (Role.PRESENCE,),
    ("binary_sensor", "presence"): (Role.PRESENCE,),
    ("binary_sensor", "door"): (Role.OUTSIDE_DOOR, Role.DOOR),
    ("binary_sensor", "garage_door"): (Role.OUTSIDE_DOOR,),
    ("sensor", "temperature"): (Role.TEMPERATURE,),
}
# A bed mat has the class of a presence sensor, and would show a sleeper as up.
_BED = re.compile(r"(^|_)bed($|_(?!room))")


def found_sensors(hass: HomeAssistant) -> dict[Role, list[str]]:
    """Return, for each role, the sensors whose device class fits it."""
    found: dict[Role, list[str]] = {role: [] for role in Role}
    for state in _in_the_home(hass, "binary_sensor", "sensor"):
        kind = (state.domain, state.attributes.get(ATTR_DEVICE_CLASS))
        roles = _ROLES.get(kind, ())
        if Role.PRESENCE in roles and _BED.search(slugify(state.name)):
            roles = (Role.BED,)
        for role in roles:
            if not needs_limit(hass, state.entity_id, role):
                found[role].append(state.entity_id)
    return found


def found_speakers(hass: HomeAssistant) -> list[str]:
    """Return what can speak: working ones first, then those that also listen."""

    def has(state: State, feature: int) -> bool:
        return bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & feature)

    satellites = sorted(
        (
            state
            for state in _in_the_home(hass, "assist_satellite")
            if has(state, AssistSatelliteEntityFeature.ANNOUNCE)
        ),
        key=lambda s: not has(s, AssistSatelliteEntityFeature.START_CONVERSATION),
    )
    players = [
        state
        for state in _in_the_home(hass, "media_player")
        if has(state, MediaPlayerEntityFeature.PLAY_MEDIA)
    ]
    best = sorted((*satellites, *players), key=lambda s: s.state == STATE_UNAVAILABLE)
    return [state.entity_id for state in best]


def needs_limit(hass: HomeAssistant, entity_id: str, role: Role) -> bool:
    """Return whether a sensor gives numbers that we could not read as on or off."""
    if role is Role.TEMPERATURE:
        return False
    unit = unit_of(hass, entity_id)
    return (bool(unit) or _reads_a_number(hass, entity_id)) and not default_limit(
        role, unit
    )


def unit_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return an entity's unit, even while its integration is not loaded."""
    if state := hass.states.get(entity_id):
        return state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
    entry = er.async_get(hass).async_get(entity_id)
    return entry.unit_of_measurement if entry else None


def area_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the area of an entity, or else of its device."""
    if not (entry := er.async_get(hass).async_get(entity_id)):
        return None
    device = dr.async_get(hass).async_get(entry.device_id or "")
    return entry.area_id or (device.area_id if device else None)


def entity_name(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's name as the family knows it."""
    state = hass.states.get(entity_id)
    return state.name if state else entity_id


def own_entities(hass: HomeAssistant) -> tuple[str, ...]:
    """Return the entities that Hearthside itself provides."""
    entries = er.async_get(hass).entities.values()
    return tuple(entry.entity_id for entry in entries if entry.platform == DOMAIN)


def _reads_a_number(hass: HomeAssistant, entity_id: str) -> bool:
    if not (state := hass.states.get(entity_id)):
        return False
    try:
        float(state.state)
    except ValueError:
        return "state_class" in state.attributes
    return True


def _in_the_home(hass: HomeAssistant, *domains: str) -> list[State]:
    """Leave out what is hidden, describes a device itself, or travels in a pocket."""
    registry = er.async_get(hass)
    return [
        state
        for state in sorted(hass.states.async_all(domains), key=lambda s: s.entity_id)
        if not (entry := registry.async_get(state.entity_id))
        or not (
            entry.hidden
            or entry.entity_category
            or entry.platform in {DOMAIN, "mobile_app"}
        )
    ]
