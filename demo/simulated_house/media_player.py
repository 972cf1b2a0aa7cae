"""A simulated media player."""

from typing import Any, override

from homeassistant.components.media_player import (
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    MediaPlayerState,
    MediaType,
)

from .entity import SimulatedEntity, platform
from .sound import play


class SimulatedRadio(SimulatedEntity, MediaPlayerEntity):
    """Can speak, and cannot listen."""

    _attr_state = MediaPlayerState.IDLE
    _attr_supported_features = (
        MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.MEDIA_ANNOUNCE
    )

    @override
    async def async_play_media(
        self, media_type: MediaType | str, media_id: str, **kwargs: Any
    ) -> None:
        await play(self, media_id)


async_setup_entry = platform("media_player", SimulatedRadio)
