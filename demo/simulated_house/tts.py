"""Simulated text-to-speech."""

from typing import Any, override

from homeassistant.components.tts import TextToSpeechEntity, TtsAudioType

from .entity import SimulatedEntity, platform
from .sound import LANGUAGES, to_sound


class SimulatedVoice(SimulatedEntity, TextToSpeechEntity):
    """Makes sound that only the simulated speakers can read."""

    _attr_default_language = "en-GB"
    _attr_supported_languages = LANGUAGES

    @property
    @override
    def name(self) -> str:
        # Home Assistant refuses an engine that has only its device's name.
        return "Voice"

    @override
    async def async_get_tts_audio(
        self, message: str, language: str, options: dict[str, Any]
    ) -> TtsAudioType:
        if await self.house.obeys(self.part.entity_id):
            return "mp3", to_sound(message)
        return None, None


async_setup_entry = platform("tts", SimulatedVoice)
