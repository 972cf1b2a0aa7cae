"""Switching things, and checking that they really moved."""

import asyncio
import logging

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import State, split_entity_id

from ..care.effects import Action, Actuate
from ..care.events import Moved
from ..care.home import Actuator
from .calls import is_usable, usable_state, wait_for_state
from .household import describe_entity
from .port import Port
from .world import brightness_of

_LOGGER = logging.getLogger(__name__)

SECONDS_TO_SWITCH = 10
SECONDS_TO_CLOSE = 45
"""A motorised valve takes its time."""
BRIGHTNESS_SLACK = 10
_CLOSERS = {"valve": "close_valve", "cover": "close_cover"}


class Actuators:
    """Carries out each command by itself, so that a slow one holds up no other."""

    def __init__(self, port: Port) -> None:
        """Start with nothing under way."""
        self._port = port
        self._under_way: dict[str, asyncio.Task[None]] = {}

    def switch(self, command: Actuate) -> None:
        """Send a command, in place of any that the entity is still working on."""
        if earlier := self._under_way.get(command.entity):
            earlier.cancel()
        self._under_way[command.entity] = self._port.spawn(self._run(command), "switch")

    async def _run(self, command: Actuate) -> None:
        hass, entity = self._port.hass, command.entity
        seconds = (
            SECONDS_TO_CLOSE if command.action is Action.CLOSE else SECONDS_TO_SWITCH
        )
        # Nothing else may be switched late, since there could be gas by then.
        if command.target is Actuator.GAS_VALVE:
            await wait_for_state(hass, entity, is_usable, seconds)
        try:
            usable_state(hass, entity)
            async with asyncio.timeout(seconds):
                await self._call(command)
        except Exception as error:  # noqa: BLE001 - any integration's error is a failure
            _LOGGER.warning("Could not switch %s: %r", entity, error)
            seconds = 0
        ok = await wait_for_state(
            hass, entity, lambda state: _has_moved(command, state), seconds
        )
        # Until Home Assistant has started, it may only be that it has yet to load.
        if ok or self._port.has_started:
            self._port.handle(Moved(entity, describe_entity(hass, entity).name, ok))

    async def _call(self, command: Actuate) -> None:
        domain = split_entity_id(command.entity)[0]
        data: dict[str, object] = {ATTR_ENTITY_ID: command.entity}
        action = _CLOSERS.get(domain, "turn_off")
        if command.action is Action.ON:
            action = "turn_on"
            if domain == "light" and command.brightness:
                data["brightness_pct"] = command.brightness
        await self._port.hass.services.async_call(domain, action, data, blocking=True)


def _has_moved(command: Actuate, state: State | None) -> bool:
    if state is None:
        return False
    if command.action is not Action.ON:
        return state.state in {"off", "closed"}
    level = brightness_of(state)
    if not level:
        return False
    dimmable = state.attributes.get("brightness") is not None
    wanted = command.brightness if dimmable else None
    return wanted is None or abs(level - wanted) <= BRIGHTNESS_SLACK
