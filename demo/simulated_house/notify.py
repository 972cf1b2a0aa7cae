"""Simulated text messages."""

from typing import override

from homeassistant.components.notify import NotifyEntity, NotifyEntityFeature

from .entity import SimulatedEntity, platform


class SimulatedTextMessage(SimulatedEntity, NotifyEntity):
    """Writes each message in the house's log."""

    _attr_supported_features = NotifyEntityFeature.TITLE

    @override
    async def async_send_message(self, message: str, title: str | None = None) -> None:
        if await self.house.obeys(self.part.entity_id):
            await self.house.record("sent", self.part.entity_id, message, title=title)


async_setup_entry = platform("notify", SimulatedTextMessage)
