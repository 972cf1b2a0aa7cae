"""What is true in the simulated house. It outlives Home Assistant, as a house does."""

import asyncio
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from .parts import DOMAIN, PARTS, ROOMS

if TYPE_CHECKING:
    from .entity import SimulatedEntity

type HouseEntry = ConfigEntry[House]

MOTION_SECONDS = 10
STOVE_WATTS = "1800"


class Fault(StrEnum):
    """How a part misbehaves when it is told to do something."""

    NONE = "none"
    HANG = "hang"
    """The call does not return until the fault is cleared."""
    FAIL = "fail"
    """The call raises an error."""
    JAM = "jam"
    """The call succeeds, and nothing happens."""
    MISSING = "missing"
    """The pager's action is not registered, even after a restart."""


@dataclass
class Facts:
    """All that is stored."""

    room: str = "kitchen"
    states: dict[str, str] = field(default_factory=dict)
    brightness: dict[str, int] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    log: list[dict[str, Any]] = field(default_factory=list)


class House:
    """The house's facts, and the entities that show them."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with nothing loaded."""
        self.facts = Facts()
        self.entities: dict[str, SimulatedEntity] = {}
        self._hass = hass
        self._store = Store[dict[str, Any]](hass, 1, DOMAIN)
        self._faults_changed = asyncio.Condition()
        self._motion_timers: dict[str, asyncio.TimerHandle] = {}

    async def load(self) -> None:
        """Read back the house as it was left."""
        self.facts = Facts(**await self._store.async_load() or {})
        initial = {part.entity_id: part.initial for part in PARTS}
        self.facts.states = initial | self.facts.states

    async def save(self) -> None:
        """Write at once, since tests kill Home Assistant without warning."""
        await self._store.async_save(asdict(self.facts))

    def set(self, entity_id: str, state: str) -> None:
        """Change a part's state."""
        if timer := self._motion_timers.pop(entity_id, None):
            timer.cancel()
        self.facts.states[entity_id] = state
        self.entities[entity_id].async_write_ha_state()
        if entity_id == "switch.stove":
            self._sense("sensor.stove_power", STOVE_WATTS if state == "on" else "0")

    def move(self, to: str) -> None:
        """Put the resident in a room, or out of the house."""
        self.facts.room = to
        # She arrives before she has left, so that the house never looks empty.
        if to in ROOMS:
            motion = f"binary_sensor.{to}_motion"
            self._sense(f"binary_sensor.{to}_occupancy", "on")
            self._sense(motion, "on")
            self._motion_timers[motion] = self._hass.loop.call_later(
                MOTION_SECONDS, self._end_motion, motion
            )
        for room in ROOMS:
            if room != to:
                self._sense(f"binary_sensor.{room}_occupancy", "off")
                self._sense(f"binary_sensor.{room}_motion", "off")

    def _end_motion(self, entity_id: str) -> None:
        self._sense(entity_id, "off")
        self._hass.async_create_task(self.save())

    def _sense(self, entity_id: str, state: str) -> None:
        """Change a sensor, unless it is blind."""
        if self.facts.states[entity_id] != STATE_UNAVAILABLE:
            self.set(entity_id, state)

    async def record(self, kind: str, source: str, text: str, **more: object) -> None:
        """Note something that was said, heard or sent."""
        at = dt_util.now().isoformat()
        self.facts.log.append(
            {"at": at, "kind": kind, "source": source, "text": text, **more}
        )
        await self.save()

    async def set_fault(self, target: str, fault: Fault) -> None:
        """Break or mend a part."""
        async with self._faults_changed:
            self.facts.faults[target] = fault
            self._faults_changed.notify_all()

    async def obeys(self, target: str) -> bool:
        """Play out a part's fault, and say whether it then does as it was told."""
        faults = self.facts.faults
        async with self._faults_changed:
            await self._faults_changed.wait_for(
                lambda: faults.get(target) != Fault.HANG
            )
        if faults.get(target) == Fault.FAIL:
            message = f"Simulated failure of {target}"
            raise HomeAssistantError(message)
        return faults.get(target) != Fault.JAM
