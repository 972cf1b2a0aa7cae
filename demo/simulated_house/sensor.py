"""Simulated meters."""

import re
from typing import override

from homeassistant.components.sensor import SensorEntity

from .entity import SimulatedEntity, platform


class SimulatedSensor(SimulatedEntity, SensorEntity):
    """A sensor that reads a number."""

    @property
    @override
    def native_value(self) -> str | None:
        return self.reading

    @property
    @override
    def native_unit_of_measurement(self) -> str | None:
        return self.part.unit

    @override
    def accepts(self, state: str) -> bool:
        return re.fullmatch(r"unknown|-?\d+(\.\d+)?", state) is not None


async_setup_entry = platform("sensor", SimulatedSensor)
