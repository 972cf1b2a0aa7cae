"""The simulated help button."""

from typing import override

from homeassistant.components.event import EventEntity

from .entity import SimulatedEntity, platform


class SimulatedButton(SimulatedEntity, EventEntity):
    """Set it to `pressed` to press it, or to `on` to bring it back unpressed."""

    _attr_event_types = ["pressed"]  # noqa: RUF012 - Home Assistant's convention
    accepted_states = ("on", "pressed")

    @override
    def simulate(self, state: str) -> None:
        if state == "pressed":
            self._trigger_event(state)
        super().simulate(state)


async_setup_entry = platform("event", SimulatedButton)
