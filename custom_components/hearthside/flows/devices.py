"""The forms that say which sensors are watched, and what may be switched."""

from collections.abc import Iterable, Mapping
from functools import partial

from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant

from ..care.home import Actuator, Role, Settings
from ..const import Subentry
from .fields import Choice, Data, Duration, Field, Number, Temperature
from .form import Form, Rows
from .household import Household
from .page import translate
from .pickers import MOST_ENTITIES, Entity
from .problem import InputError
from .suggestions import entity_name, found_sensors, needs_limit, own_entities, unit_of

WATCHED_AT_FIRST = (
    Role.GAS,
    Role.SMOKE,
    Role.CO,
    Role.WATER,
    Role.MOTION,
    Role.PRESENCE,
)
"""The roles that a device class settles, with no need to ask."""

_SWITCHES = ("switch", "input_boolean")
_ACTUATOR_DOMAINS = {
    Actuator.PATH_LIGHT: ("light",),
    Actuator.LIGHTS: ("light", *_SWITCHES),
    Actuator.GAS_VALVE: ("valve", *_SWITCHES),
    Actuator.WATER_VALVE: ("valve", *_SWITCHES),
    Actuator.STOVE: _SWITCHES,
    Actuator.SIREN: ("siren", *_SWITCHES),
    Actuator.GAS_SAFE_SIREN: ("siren", *_SWITCHES),
}


def role_fields(hass: HomeAssistant, *roles: Role) -> dict[str, Field]:
    """Return a picker for each role. Any entity can be a sensor."""
    picker = Entity(most=MOST_ENTITIES, hidden=own_entities(hass))
    return {role.value: picker for role in roles}


async def unwatched(home: Household) -> dict[str, str]:
    """Return labels for the sensors that could be added, by `role:entity`."""
    watched = {e for each in home.options.get("sensors", {}).values() for e in each}
    labels = {}
    for role, entities in found_sensors(home.hass).items():
        for entity in entities:
            if entity not in watched:
                use = await translate(home.hass, f"selector.role.options.{role}")
                labels[f"{role}:{entity}"] = f"{entity_name(home.hass, entity)} → {use}"
    return dict(sorted(labels.items(), key=lambda item: item[1]))


def sensors_form(home: Household, found: Mapping[str, str]) -> Form:
    """Return the form for sensors. `found` is what `unwatched` returned."""
    hass = home.hass
    roles = partial(role_fields, hass)
    unit = hass.config.units.temperature_unit
    limit = {
        "entity": Entity(required=True),
        "on_above": Number(required=True),
        "off_below": Number(required=True),
    }

    def check(data: Data) -> None:
        _check_sensor_settings(hass, data)
        boxes = {one.get("pillbox") for one in home.all(Subentry.MEDICINE)}
        for role, entities in sensors_by_role(data).items():
            if role != Role.PILLBOX and (taken := boxes.intersection(entities)):
                raise InputError("is_a_pillbox", role, value=taken.pop())

    return Form(
        {"found": Choice(options=found, most=MOST_ENTITIES)} if found else {},
        {
            "danger": roles(
                Role.GAS, Role.SMOKE, Role.CO, Role.WATER, Role.FALL, Role.HELP_BUTTON
            ),
            "movement": roles(
                Role.MOTION, Role.PRESENCE, Role.OUTSIDE_DOOR, Role.DOOR, Role.BED
            ),
            "heat": {
                **roles(Role.STOVE),
                "stove_unattended_after": Duration(
                    shortest=60, longest=4 * 3600, zero_is_empty=False
                ),
                **roles(Role.TEMPERATURE),
                "too_cold": Temperature(lowest=5, highest=25, unit=unit),
                "too_hot": Temperature(lowest=20, highest=45, unit=unit),
            },
            "more": roles(Role.PILLBOX, Role.OTHER),
            "numeric": {
                "limits": Rows(form=Form(limit), translation_key="limits", most=100)
            },
        },
        check,
    )


def actuators_form() -> Form:
    """Return the form for actuators."""

    def check(data: Data) -> None:
        # One lamp may well be dim at night and bright in an emergency.
        _check_one_role({k: v for k, v in data.items() if k != Actuator.PATH_LIGHT})
        _check_one_role({k: v for k, v in data.items() if k != Actuator.LIGHTS})

    return Form(
        {
            actuator.value: Entity(domains=domains, most=MOST_ENTITIES)
            for actuator, domains in _ACTUATOR_DOMAINS.items()
        },
        check=check,
    )


def sensors_by_role(data: Data) -> dict[str, list[str]]:
    """Gather the sensors of a form, with any suggestions that were ticked."""
    sensors = {role.value: list(data[role]) for role in Role if role in data}
    for ticked in data.get("found", ()):
        role, _, entity = ticked.partition(":")
        if entity not in sensors.setdefault(role, []):
            sensors[role].append(entity)
    return sensors


def check_sensors(hass: HomeAssistant, data: Data) -> None:
    """Refuse sensors that could not be read in the role they were given."""
    sensors = sensors_by_role(data)
    _check_one_role(sensors)
    limited = _check_limits(data.get("limits", ()), sensors)
    for role, entities in sensors.items():
        for entity in entities:
            name = entity_name(hass, entity)
            if (
                role == Role.TEMPERATURE
                and unit_of(hass, entity) not in UnitOfTemperature
            ):
                raise InputError("not_a_thermometer", role, value=name)
            if entity not in limited and needs_limit(hass, entity, Role(role)):
                raise InputError("needs_limit", role, value=name)


def _check_sensor_settings(hass: HomeAssistant, data: Data) -> None:
    check_sensors(hass, data)
    if data.get("too_cold", Settings.too_cold) >= data.get("too_hot", Settings.too_hot):
        raise InputError("cold_above_hot", "too_cold")


def _check_one_role(groups: Mapping[str, list[str]]) -> None:
    seen: set[str] = set()
    for role, entities in groups.items():
        if twice := seen.intersection(entities):
            raise InputError("two_roles", role, value=min(twice))
        seen.update(entities)


def _check_limits(limits: Iterable[Data], sensors: Mapping[str, list[str]]) -> set[str]:
    """Return the sensors that have a limit."""
    on_off = {e for role in sensors.keys() - {Role.TEMPERATURE} for e in sensors[role]}
    limited: set[str] = set()
    for number, limit in enumerate(limits, 1):
        entity = limit["entity"]
        if limit["off_below"] > limit["on_above"]:
            raise InputError("limits_crossed", "limits", number, "off_below")
        if entity in limited:
            raise InputError("two_limits", "limits", number, "entity", value=entity)
        if entity not in on_off:
            raise InputError("limit_unused", "limits", number, "entity", value=entity)
        limited.add(entity)
    return limited
