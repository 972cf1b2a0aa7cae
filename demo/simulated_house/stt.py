"""Simulated speech-to-text."""

# ruff: noqa: RUF012 - Home Assistant wants these constants as lists

from collections.abc import AsyncIterable
from typing import override

from homeassistant.components import stt

from .entity import SimulatedEntity, platform
from .sound import LANGUAGES, to_words


class SimulatedHearing(SimulatedEntity, stt.SpeechToTextEntity):
    """Reads the words that a simulated satellite put in its sound."""

    supported_languages = LANGUAGES
    supported_formats = list(stt.AudioFormats)
    supported_codecs = list(stt.AudioCodecs)
    supported_bit_rates = list(stt.AudioBitRates)
    supported_sample_rates = list(stt.AudioSampleRates)
    supported_channels = list(stt.AudioChannels)

    # There is no voice in the sound for Home Assistant to find the end of.
    audio_processing = stt.SpeechAudioProcessing(
        requires_external_vad=False,
        prefers_auto_gain_enabled=False,
        prefers_noise_reduction_enabled=False,
    )

    @override
    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        sound = b"".join([chunk async for chunk in stream])
        works = await self.house.obeys(self.part.entity_id)
        words = to_words(sound) if works else None
        return stt.SpeechResult(words, stt.SpeechResultState.SUCCESS)


async_setup_entry = platform("stt", SimulatedHearing)
