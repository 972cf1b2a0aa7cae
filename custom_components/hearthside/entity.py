"""What Hearthside's entities have in common."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo

from .const import DOMAIN


def home_device(entry: ConfigEntry) -> DeviceInfo:
    """Return the device that stands for the whole home."""
    return DeviceInfo(
        identifiers={(DOMAIN, entry.entry_id)},
        name="Hearthside",
        entry_type=DeviceEntryType.SERVICE,
    )
