"""Sound that carries its words as text, so that real pipelines run with no model."""

import re

from homeassistant.components import media_source
from homeassistant.components.media_player.browse_media import (
    async_process_play_media_url,
)
from homeassistant.generated.languages import LANGUAGES as INTERFACE_LANGUAGES
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from .entity import SimulatedEntity

LANGUAGES = sorted({*INTERFACE_LANGUAGES, "en-US"})

# MP3 is what Home Assistant asks for by default, so it never needs ffmpeg.
_SILENT_MP3 = b"\xff\xfb\x90\x64".ljust(417, b"\0") * 4


def to_sound(text: str) -> bytes:
    """Hide the words in silence, which is long enough to outlast audio chunking."""
    return b"%s\0words:%s\0%s" % (_SILENT_MP3, text.encode(), _SILENT_MP3)


def to_words(sound: bytes) -> str | None:
    """Return the words in a sound, if it has any."""
    found = re.search(b"\0words:([^\0]*)\0", sound)
    return found[1].decode() if found else None


async def play(speaker: SimulatedEntity, media_id: str) -> str | None:
    """Fetch a sound as a real speaker would, and note what it said."""
    hass = speaker.hass
    if not await speaker.house.obeys(speaker.part.entity_id):
        return None
    if media_source.is_media_source_id(media_id):
        media = await media_source.async_resolve_media(
            hass, media_id, speaker.entity_id
        )
        media_id = media.url
    url = async_process_play_media_url(hass, media_id)
    async with async_get_clientsession(hass).get(url, raise_for_status=True) as reply:
        words = to_words(await reply.read()) or "(a chime)"
    await speaker.house.record(
        "said", speaker.part.entity_id, words, room=speaker.part.room
    )
    return words
