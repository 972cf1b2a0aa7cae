"""The home's mode."""

from datetime import datetime
from typing import override

from homeassistant.components.select import SelectEntity, SelectEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .care.callers import Verdict
from .care.risk.table import Mode
from .care.timers import Timer
from .const import DOMAIN
from .coordinator import HearthsideConfigEntry
from .entity import HearthsideEntity

PARALLEL_UPDATES = 0

MODE = SelectEntityDescription(key="mode", options=[mode.value for mode in Mode])


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the mode."""
    async_add_entities([ModeSelect(entry, MODE)])


class ModeSelect(HearthsideEntity, SelectEntity):
    """Choosing a mode is a proposal like any other."""

    @override
    def _read(self) -> tuple[Mode, datetime | None]:
        state = self.coordinator.care.state
        mode = state.risk.mode
        return mode, None if mode is Mode.NORMAL else state.timers.get(Timer.MODE, "")

    @override
    def _show(self, shown: tuple[Mode, datetime | None]) -> None:
        mode, until = shown
        self._attr_current_option = mode.value
        self._attr_extra_state_attributes = {"until": until and until.isoformat()}

    @override
    async def async_select_option(self, option: str) -> None:
        result = await self._async_perform("set_mode", mode=option)
        if result["verdict"] is Verdict.REQUIRE_CONFIRMATION:
            # An error is the only answer that a select can give.
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="awaiting_confirmation",
                translation_placeholders={"confirmation": result["confirmation"]},
            )
