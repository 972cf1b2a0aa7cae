"""Simulated alarms, doors and presence sensors."""

from typing import override

from homeassistant.components.binary_sensor import BinarySensorEntity

from .entity import SimulatedEntity, platform


class SimulatedBinarySensor(SimulatedEntity, BinarySensorEntity):
    """A sensor that is on or off."""

    accepted_states = ("on", "off", "unknown")

    @property
    @override
    def is_on(self) -> bool | None:
        return None if self.reading is None else self.reading == "on"


async_setup_entry = platform("binary_sensor", SimulatedBinarySensor)
