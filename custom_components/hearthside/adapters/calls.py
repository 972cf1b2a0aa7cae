"""Calling Home Assistant's actions, and waiting on its entities."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, cast

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import (
    Event,
    EventStateChangedData,
    HassJobType,
    HomeAssistant,
    ServiceCall,
    State,
    callback,
)
from homeassistant.exceptions import HomeAssistantError, ServiceNotFound
from homeassistant.helpers.event import async_track_state_change_event


async def call_privately(
    hass: HomeAssistant, action: str, data: dict[str, Any], *, respond: bool = False
) -> Any:  # noqa: ANN401
    """Call an action without the `call_service` event, which the recorder keeps."""
    domain, _, name = action.partition(".")
    if (service := hass.services.async_services_for_domain(domain).get(name)) is None:
        raise ServiceNotFound(domain, name)
    checked = service.schema(data) if service.schema else data
    call = ServiceCall(hass, domain, name, checked, return_response=respond)
    if service.job.job_type is HassJobType.Coroutinefunction:
        return await cast("Awaitable[Any]", service.job.target(call))
    running = hass.async_run_hass_job(service.job, call, background=True)
    return await running if running else None


def usable_state(hass: HomeAssistant, entity_id: str) -> State:
    """Return an entity's state, since an action on a missing one reports success."""
    state = hass.states.get(entity_id)
    if state is None or state.state == STATE_UNAVAILABLE:
        message = f"{entity_id} is unavailable"
        raise HomeAssistantError(message)
    return state


def is_usable(state: State | None) -> bool:
    """Return whether an entity is there to be used."""
    return state is not None and state.state != STATE_UNAVAILABLE


async def wait_for_state(
    hass: HomeAssistant,
    entity_id: str,
    wanted: Callable[[State | None], bool],
    seconds: float | None,
) -> bool:
    """Return whether an entity is as wanted now, or comes to be within some seconds."""
    if wanted(hass.states.get(entity_id)):
        return True
    reached = asyncio.Event()

    @callback
    def changed(event: Event[EventStateChangedData]) -> None:
        if wanted(event.data["new_state"]):
            reached.set()

    stop = async_track_state_change_event(hass, entity_id, changed)
    try:
        async with asyncio.timeout(seconds):
            return await reached.wait()
    except TimeoutError:
        # A change reaches its listeners a moment after it is made.
        return wanted(hass.states.get(entity_id))
    finally:
        stop()
