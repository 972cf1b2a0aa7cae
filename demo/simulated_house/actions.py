"""The actions that drive the house, and its pager and responder."""

from dataclasses import asdict
from functools import partial
from typing import Any, cast

from homeassistant.components.notify.const import NOTIFY_SERVICE_SCHEMA
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import Event, HomeAssistant, ServiceCall, SupportsResponse
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
import probatio

from .assist_satellite import SimulatedSatellite
from .house import Fault, House
from .parts import DOMAIN, OUT, PAGER, PARTS, ROOMS

ENTITIES = [part.entity_id for part in PARTS]
SATELLITES = [name for name in ENTITIES if name.startswith("assist_satellite.")]

type Reply = dict[str, Any]


async def set_state(house: House, call: ServiceCall) -> Reply:
    """Put a part in a state."""
    entity, state = house.entities[call.data["entity_id"]], call.data["state"]
    if state != STATE_UNAVAILABLE and not entity.accepts(state):
        message = f"{entity.entity_id} cannot be in the state {state!r}"
        raise ServiceValidationError(message)
    entity.simulate(state)
    await house.save()
    return {}


async def move(house: House, call: ServiceCall) -> Reply:
    """Move the resident."""
    house.move(call.data["room"])
    await house.save()
    return {}


async def speak(house: House, call: ServiceCall) -> Reply:
    """Have her speak to a satellite, by default the one in her room."""
    name = call.data.get("satellite", f"assist_satellite.{house.facts.room}")
    satellite = house.entities.get(name)
    if satellite is None or not satellite.available:
        message = "No working satellite can hear her there"
        raise ServiceValidationError(message)
    return await cast("SimulatedSatellite", satellite).hear(call.data["text"])


async def set_fault(house: House, call: ServiceCall) -> Reply:
    """Break or mend a part."""
    target, fault = call.data["target"], call.data["fault"]
    if fault is Fault.MISSING and target != PAGER:
        message = f"Only {PAGER} can be missing; make {target} unavailable instead"
        raise ServiceValidationError(message)
    await house.set_fault(target, fault)
    _register_pager(call.hass, house)
    await house.save()
    return {}


async def read(house: House, _call: ServiceCall) -> Reply:
    """Return the house's facts, with all that was said, heard and sent."""
    return asdict(house.facts)


ACTIONS = {
    set_state: {
        probatio.Required("entity_id"): probatio.In(ENTITIES),
        probatio.Required("state"): cv.string,
    },
    move: {probatio.Required("room"): probatio.In([*ROOMS, OUT])},
    speak: {
        probatio.Required("text"): cv.string,
        probatio.Optional("satellite"): probatio.In(SATELLITES),
    },
    set_fault: {
        probatio.Required("target"): probatio.In([*ENTITIES, PAGER]),
        probatio.Required("fault"): probatio.Coerce(Fault),
    },
    read: {},
}


def _register_pager(hass: HomeAssistant, house: House) -> None:
    async def page(call: ServiceCall) -> None:
        if await house.obeys(PAGER):
            more = dict(call.data)
            await house.record("sent", PAGER, more.pop("message"), **more)

    domain, name = PAGER.split(".")
    registered = hass.services.has_service(domain, name)
    missing = house.facts.faults.get(PAGER) == Fault.MISSING
    if registered and missing:
        hass.services.async_remove(domain, name)
    elif not registered and not missing:
        hass.services.async_register(domain, name, page, NOTIFY_SERVICE_SCHEMA)


def register_actions(hass: HomeAssistant, house: House) -> None:
    """Register the actions, and listen for the responder script."""
    for action, fields in ACTIONS.items():
        hass.services.async_register(
            DOMAIN,
            action.__name__,
            partial(action, house),
            probatio.Schema(fields),
            SupportsResponse.OPTIONAL,
        )
    _register_pager(hass, house)

    async def responder_called(event: Event) -> None:
        told = {key: str(value) for key, value in event.data.items() if value}
        text = told.get("message") or "; ".join(told.values())
        await house.record("sent", "script.simulated_responder", text, data=told)

    hass.bus.async_listen("simulated_responder_called", responder_called)
