"""What every speaker has in common, and the simplest kind: a media player."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Callable
from typing import Any, override

from homeassistant.components import tts
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import language as language_util

from ...care.effects import Speak
from ...care.home import Surface
from ..calls import call_privately, usable_state
from ..port import Port

SECONDS_TO_BEGIN = 10
BYTES_A_SECOND = 13
"""About the pace of speech in English. It allows longer in our other scripts."""
SPEED = "speed"
SLOWLY = 0.8


def is_ours(hass: HomeAssistant, entity_id: str | None) -> bool:
    """Return whether an agent or a recogniser is Hearthside's own."""
    known = er.async_get(hass).async_get(entity_id or "")
    return known is not None and known.platform == "hearthside"


class Speaker(ABC):
    """Something that can say one thing at a time."""

    def __init__(
        self, port: Port, surface: Surface, on_answer: Callable[[str, str], None]
    ) -> None:
        """Take the surface that it speaks for."""
        self.surface = surface
        self.port = port
        self._hass = port.hass
        self._on_answer = on_answer

    @abstractmethod
    async def say(self, speech: Speak) -> None:
        """Return once it has been said, or raise."""

    @abstractmethod
    async def wait_for_quiet(self, speech: Speak) -> bool:
        """Wait until nobody is speaking here. Return False if that never comes."""

    def needs_own_voice(self, speech: Speak) -> bool:  # noqa: ARG002
        """Return whether the speech wants another voice than the usual one here."""
        return False

    def _engine(
        self, engine: str | None
    ) -> tts.TextToSpeechEntity | tts.Provider | None:
        name = tts.async_resolve_engine(self._hass, engine)
        return tts.get_engine_instance(self._hass, name) if name else None

    def _pace(self, speech: Speak, engine: str | None) -> dict[str, Any]:
        """Return the option that slows an engine down, if it has one."""
        found = self._engine(engine) if speech.slowly else None
        if found is None or SPEED not in (found.supported_options or ()):
            return {}
        usual = (found.default_options or {}).get(SPEED, 1)
        # Most take a multiple of their usual pace, and a few a point on a scale.
        is_scale = isinstance(usual, int) and usual > 1
        return {SPEED: int(usual * SLOWLY) if is_scale else round(usual * SLOWLY, 2)}

    def _media_id(self, speech: Speak, engine: str | None) -> str:
        """Return the speech as media, kept out of the cache on disk."""
        hass = self._hass
        found = self._engine(engine)
        tags = language_util.matches(
            speech.language,
            found.supported_languages if found else (),
            hass.config.country,
        )
        options = {tts.ATTR_VOICE: speech.voice} if speech.voice else {}
        options |= self._pace(speech, engine)
        language = tags[0] if tags else None
        return tts.generate_media_source_id(
            hass, speech.text, engine, language, options or None, cache=False
        )


def seconds_to_say(speech: Speak) -> float:
    """Return how long to allow, since some speakers never report back."""
    return SECONDS_TO_BEGIN + _duration(speech)


def _duration(speech: Speak) -> float:
    pace = BYTES_A_SECOND * (SLOWLY if speech.slowly else 1)
    return len(speech.text.encode()) / pace


class MediaPlayer(Speaker):
    """A media player with a text-to-speech engine. It cannot listen."""

    _quiet_at = 0.0

    @override
    async def say(self, speech: Speak) -> None:
        usable_state(self._hass, self.surface.speaker)
        data = {
            ATTR_ENTITY_ID: self.surface.speaker,
            "media_content_id": self._media_id(speech, self.surface.tts),
            "media_content_type": "music",
            "announce": True,
        }
        await call_privately(self._hass, "media_player.play_media", data)
        # It returns as it starts to play, and does not say when it has finished.
        self._quiet_at = self._hass.loop.time() + _duration(speech)

    @override
    async def wait_for_quiet(self, speech: Speak) -> bool:
        if (seconds := self._quiet_at - self._hass.loop.time()) > 0:
            await asyncio.sleep(seconds)
        return True
