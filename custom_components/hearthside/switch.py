"""A switch for each named worry."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .care.risk.table import NAMED
from .coordinator import HearthsideConfigEntry
from .entity import HearthsideEntity

PARALLEL_UPDATES = 0

# The category also keeps them from being exposed to a voice assistant by default.
SWITCHES = [
    SwitchEntityDescription(key=cause.value, entity_category=EntityCategory.CONFIG)
    for cause in NAMED
]


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the switches."""
    async_add_entities(WorrySwitch(entry, each) for each in SWITCHES)


class WorrySwitch(HearthsideEntity, SwitchEntity):
    """Whether Hearthside watches for one thing."""

    @override
    def _read(self) -> bool:
        off = self.coordinator.care.state.activity.switched_off
        return self.entity_description.key not in off

    @override
    def _show(self, shown: bool) -> None:
        self._attr_is_on = shown

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self._set(watched=True)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self._set(watched=False)

    async def _set(self, *, watched: bool) -> None:
        worry = self.entity_description.key
        await self._async_perform("set_worry", worry=worry, watched=watched)
