"""Home Assistant actions, one for each operation."""

import asyncio
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from datetime import timedelta
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import (
    Context,
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from .adapters.identity import identify
from .care.callers import Caller, RefusedError, Ruling
from .care.effects import SessionChanged
from .const import DOMAIN
from .coordinator import (
    SIGNAL_CHANGE,
    Change,
    HearthsideConfigEntry,
    HearthsideCoordinator,
)
from .operations import OPERATIONS
from .operations.cameras import Viewing
from .operations.operation import Lookup, Operation

LONGEST_WAIT = timedelta(hours=2)


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions. The operations check their own arguments."""
    for name, operation in OPERATIONS.items():
        hass.services.async_register(
            DOMAIN,
            name,
            _start_routine if name == "start_routine" else _call,
            supports_response=SupportsResponse.ONLY
            if operation.read_only
            else SupportsResponse.OPTIONAL,
        )


def loaded_coordinator(hass: HomeAssistant) -> HearthsideCoordinator | None:
    """Return the home's coordinator, if it is running."""
    entries = hass.config_entries.async_loaded_entries(DOMAIN)
    return entries[0].runtime_data if entries else None


async def async_perform(
    coordinator: HearthsideCoordinator,
    caller: Caller,
    name: str,
    arguments: Mapping[str, Any],
) -> dict[str, Any]:
    """Perform an operation, and return its verdict and data or raise its refusal."""
    perform = partial(OPERATIONS[name].perform, caller=caller, arguments=arguments)
    ruling = await coordinator.async_ask(perform)
    return await async_result(coordinator, OPERATIONS[name], ruling)


async def async_result(
    coordinator: HearthsideCoordinator, operation: Operation, ruling: Ruling
) -> dict[str, Any]:
    """Return a ruling's verdict and data, reading from the store if need be."""
    if not operation.read_only:
        # Some, such as rewording a reminder, have no effect that entities hear of.
        coordinator.async_update_listeners()
    data = ruling.data
    if isinstance(ruling, Lookup):
        data = await coordinator.journal.async_use(ruling.query)
    elif isinstance(ruling, Viewing):
        data = await coordinator.cameras.async_view(ruling.look)
    return {"verdict": ruling.verdict, "reason": ruling.reason, **data}


async def async_perform_for(
    hass: HomeAssistant, context: Context, name: str, arguments: Mapping[str, Any]
) -> dict[str, Any]:
    """Perform an operation for a user or an automation, with translated errors."""
    try:
        if (coordinator := loaded_coordinator(hass)) is None:
            raise RefusedError("not_loaded")  # noqa: TRY301
        caller = await identify(hass, coordinator.care.home, context)
        return await async_perform(coordinator, caller, name, arguments)
    except RefusedError as refusal:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key=refusal.reason,
            translation_placeholders=refusal.details,
        ) from refusal


async def _call(call: ServiceCall) -> ServiceResponse:
    return await async_perform_for(call.hass, call.context, call.service, call.data)


async def _start_routine(call: ServiceCall) -> ServiceResponse:
    """Start a routine and, if asked, wait for it to end."""
    hass = call.hass
    news: asyncio.Queue[SessionChanged | None] = asyncio.Queue()

    @callback
    def on_change(change: Change) -> None:
        if isinstance(change, SessionChanged) and change.outcome:
            news.put_nowait(change)

    with ExitStack() as listening:
        # Listening starts first, because a routine can end as soon as it begins.
        listening.callback(async_dispatcher_connect(hass, SIGNAL_CHANGE, on_change))
        entries = hass.config_entries.async_loaded_entries(DOMAIN)
        for entry in entries:
            listening.callback(
                entry.async_on_state_change(partial(news.put_nowait, None))
            )
        result = await async_perform_for(hass, call.context, call.service, call.data)
        if not OPERATIONS[call.service].schema(dict(call.data)).get("wait"):
            return result
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT.total_seconds()):
                ending = await _ending(entries[0], news, result["session"])
            return {**result, "outcome": ending.outcome, "step": ending.step}
        return {**result, "outcome": "still_running"}


async def _ending(
    entry: HearthsideConfigEntry,
    news: asyncio.Queue[SessionChanged | None],
    session: str,
) -> SessionChanged:
    """Return how a session ended. None in the news means a reload or an unload."""
    while True:
        change = await news.get()
        # A reload holds this lock until it is over.
        async with entry.setup_lock:
            if entry.state is not ConfigEntryState.LOADED:
                raise ServiceValidationError(
                    translation_domain=DOMAIN, translation_key="not_loaded"
                )
        if change and change.session == session:
            await entry.runtime_data.journal.async_saved()
            return change
