"""Simulated dimmable lights."""

from typing import Any, override

from homeassistant.components.light import ATTR_BRIGHTNESS, ColorMode, LightEntity

from .entity import SimulatedToggle, platform


class SimulatedLight(SimulatedToggle, LightEntity):
    """Comes back on at the brightness it last had."""

    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = {ColorMode.BRIGHTNESS}  # noqa: RUF012 - as in core

    @property
    @override
    def brightness(self) -> int:
        return self.house.facts.brightness.get(self.part.entity_id, 255)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        if await self.house.obeys(self.part.entity_id):
            brightness = kwargs.get(ATTR_BRIGHTNESS, self.brightness)
            self.house.facts.brightness[self.part.entity_id] = brightness
            await self.actuate("on")


async_setup_entry = platform("light", SimulatedLight)
