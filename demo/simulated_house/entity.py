"""What the simulated entities share."""

from collections.abc import Callable, Coroutine
from typing import Any, override

from homeassistant.const import STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity, ToggleEntity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .house import House, HouseEntry
from .parts import DOMAIN, PARTS, Part

type SetUp = Callable[
    [HomeAssistant, HouseEntry, AddConfigEntryEntitiesCallback],
    Coroutine[Any, Any, None],
]


class SimulatedEntity(Entity):
    """Shows one part of the house."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    accepted_states: tuple[str, ...] = ("on",)
    """What it can be set to, besides unavailable."""

    def __init__(self, house: House, part: Part) -> None:
        """Describe the part, on its device in its room."""
        super().__init__()
        self.house = house
        self.part = part
        self.entity_id = self._attr_unique_id = part.entity_id
        self._attr_name = part.name
        self._attr_device_class = part.device_class
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, part.device)},
            manufacturer="Simulated",
            name=f"{part.device} (simulated)",
            suggested_area=part.room and part.room.replace("_", " ").title(),
        )
        house.entities[part.entity_id] = self

    @property
    def reading(self) -> str | None:
        """Return the part's state in the house, if it is known."""
        state = self.house.facts.states[self.part.entity_id]
        return None if state in {STATE_UNKNOWN, STATE_UNAVAILABLE} else state

    @property
    @override
    def available(self) -> bool:
        return self.house.facts.states[self.part.entity_id] != STATE_UNAVAILABLE

    def accepts(self, state: str) -> bool:
        """Say whether the part can be in this state."""
        return state in self.accepted_states

    def simulate(self, state: str) -> None:
        """Change state, as if by itself or by her hand."""
        self.house.set(self.part.entity_id, state)

    async def actuate(self, state: str) -> None:
        """Change state on command, faults permitting."""
        if await self.house.obeys(self.part.entity_id):
            self.simulate(state)
            await self.house.save()


class SimulatedToggle(SimulatedEntity, ToggleEntity):
    """A part that is switched on and off."""

    accepted_states = ("on", "off")

    @property
    @override
    def is_on(self) -> bool:
        return self.reading == STATE_ON

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.actuate("on")

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.actuate("off")


def platform(domain: str, entity: type[SimulatedEntity]) -> SetUp:
    """Return the set-up function that adds every part in a domain."""

    async def set_up(
        _hass: HomeAssistant, entry: HouseEntry, add: AddConfigEntryEntitiesCallback
    ) -> None:
        parts = (part for part in PARTS if part.entity_id.startswith(f"{domain}."))
        add(entity(entry.runtime_data, part) for part in parts)

    return set_up
