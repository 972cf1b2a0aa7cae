"""A simulated house, for the demo and the end-to-end tests. Nothing in it is real."""

from homeassistant.core import HomeAssistant

from .actions import register_actions
from .house import House, HouseEntry
from .parts import PARTS


async def async_setup_entry(hass: HomeAssistant, entry: HouseEntry) -> bool:
    """Furnish the house."""
    house = entry.runtime_data = House(hass)
    await house.load()
    platforms = {part.entity_id.partition(".")[0] for part in PARTS}
    await hass.config_entries.async_forward_entry_setups(entry, platforms)
    register_actions(hass, house)
    return True
