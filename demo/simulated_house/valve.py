"""The simulated gas valve."""

from typing import override

from homeassistant.components.valve import ValveEntity, ValveEntityFeature

from .entity import SimulatedEntity, platform


class SimulatedValve(SimulatedEntity, ValveEntity):
    """Moves at once."""

    _attr_reports_position = False
    _attr_supported_features = ValveEntityFeature.OPEN | ValveEntityFeature.CLOSE
    accepted_states = ("open", "closed")

    @property
    @override
    def is_closed(self) -> bool:
        return self.reading == "closed"

    @override
    async def async_open_valve(self) -> None:
        await self.actuate("open")

    @override
    async def async_close_valve(self) -> None:
        await self.actuate("closed")


async_setup_entry = platform("valve", SimulatedValve)
