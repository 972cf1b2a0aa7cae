"""The simulated stove's supply."""

from homeassistant.components.switch import SwitchEntity

from .entity import SimulatedToggle, platform


class SimulatedSwitch(SimulatedToggle, SwitchEntity):
    """The stove draws power for as long as this is on."""


async_setup_entry = platform("switch", SimulatedSwitch)
