"""Switching things, and checking that they really moved."""

import asyncio
import logging

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import State, split_entity_id
from homeassistant.util import dt as dt_util

from ..care.effects import Action, Actuate
from ..care.events import Moved
from ..care.home import Actuator, Role
from ..care.risk.protection import SAFE_IN_GAS
from ..care.risk.worries import gas_suspected
from ..care.whereabouts import reading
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
        self._under_way: dict[str, tuple[Actuate, asyncio.Task[None]]] = {}
        self._held: dict[str, Actuate] = {}
        self.gas_sensors_loading = False
        """While set, a gas sensor with no reading may be about to show gas."""

    def switch(self, command: Actuate) -> None:
        """Send a command, in place of any that the entity is still working on."""
        entity = command.entity
        self._held.pop(entity, None)
        if earlier := self._under_way.pop(entity, None):
            earlier[1].cancel()
        if command.target not in SAFE_IN_GAS and self._could_be_gas():
            self._held[entity] = command
            return
        task = self._port.spawn(self._run(command), "switch")
        self._under_way[entity] = command, task

    def mind_gas(self) -> None:
        """Call back unfinished commands if there is gas, and send them once it is gone.

        The core counts a command as done when it gives it, and will not repeat it.
        """
        self._under_way = {
            entity: job for entity, job in self._under_way.items() if not job[1].done()
        }
        if not (self._under_way or self._held):
            return
        if self._could_be_gas():
            unfinished = (command for command, _ in self._under_way.values())
            commands = [one for one in unfinished if one.target not in SAFE_IN_GAS]
        else:
            commands, self._held = list(self._held.values()), {}
        for command in commands:
            self.switch(command)

    def _could_be_gas(self) -> bool:
        m = self._port.care.look(dt_util.utcnow())
        return gas_suspected(m) or (
            self.gas_sensors_loading
            and any(reading(m, gas.id) is None for gas in m.home.sensors_for(Role.GAS))
        )

    async def _run(self, command: Actuate) -> None:
        hass, entity = self._port.hass, command.entity
        missing = not is_usable(hass.states.get(entity))
        await self._attempt(command)
        # Closing the gas late is better than never.
        if missing and command.target is Actuator.GAS_VALVE:
            await wait_for_state(hass, entity, is_usable, None)
            if entity in self._port.care.state.risk.switched:
                await self._attempt(command)

    async def _attempt(self, command: Actuate) -> None:
        hass, entity = self._port.hass, command.entity
        seconds = (
            SECONDS_TO_CLOSE if command.action is Action.CLOSE else SECONDS_TO_SWITCH
        )
        try:
            usable_state(hass, entity)
            async with asyncio.timeout(seconds):
                await self._call(command)
        except Exception as error:  # noqa: BLE001 - any integration's error is a failure
            if self._port.has_started:
                _LOGGER.warning("Could not switch %s: %r", entity, error)
            seconds = 0
        ok = await wait_for_state(
            hass, entity, lambda state: _has_moved(command, state), seconds
        )
        # Until Home Assistant has started, it may only be that it has yet to load.
        if ok or self._port.has_started:
            await asyncio.sleep(0)  # The event's other commands go first.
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
