"""The simulated siren."""

from homeassistant.components.siren import SirenEntity, SirenEntityFeature

from .entity import SimulatedToggle, platform


class SimulatedSiren(SimulatedToggle, SirenEntity):
    """Sounds until it is turned off."""

    _attr_supported_features = SirenEntityFeature.TURN_ON | SirenEntityFeature.TURN_OFF


async_setup_entry = platform("siren", SimulatedSiren)
