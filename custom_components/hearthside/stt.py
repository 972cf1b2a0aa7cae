"""A recogniser that passes sound on to the real one, so that we hear it first."""

from collections.abc import AsyncIterable
from typing import override

from homeassistant.components import stt
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .adapters.ears import SIGNAL_RECOGNISED, recogniser_of
from .coordinator import HearthsideConfigEntry, HearthsideCoordinator
from .entity import home_device

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the recogniser, even if there is nothing yet to pass sound to."""
    async_add_entities([HearthsideRecogniser(entry.runtime_data)])


class HearthsideRecogniser(stt.SpeechToTextEntity):
    """Looks up the real recogniser at each use: it can change, or load after us."""

    _attr_has_entity_name = True
    _attr_translation_key = "speech_to_text"

    def __init__(self, coordinator: HearthsideCoordinator) -> None:
        """Belong to the home's device."""
        self._coordinator = coordinator
        self._attr_unique_id = f"{coordinator.config_entry.entry_id}-speech_to_text"
        self._attr_device_info = home_device(coordinator.config_entry)

    @property
    def _real(self) -> stt.SpeechToTextEntity | None:
        return recogniser_of(self._coordinator)

    @property
    @override
    def supported_languages(self) -> list[str]:
        return self._real.supported_languages if self._real else []

    @property
    @override
    def supported_formats(self) -> list[stt.AudioFormats]:
        return self._real.supported_formats if self._real else []

    @property
    @override
    def supported_codecs(self) -> list[stt.AudioCodecs]:
        return self._real.supported_codecs if self._real else []

    @property
    @override
    def supported_bit_rates(self) -> list[stt.AudioBitRates]:
        return self._real.supported_bit_rates if self._real else []

    @property
    @override
    def supported_sample_rates(self) -> list[stt.AudioSampleRates]:
        return self._real.supported_sample_rates if self._real else []

    @property
    @override
    def supported_channels(self) -> list[stt.AudioChannels]:
        return self._real.supported_channels if self._real else []

    @property
    @override
    def audio_processing(self) -> stt.SpeechAudioProcessing:
        return self._real.audio_processing if self._real else super().audio_processing

    def async_get_audio_processing(
        self, metadata: stt.SpeechMetadata
    ) -> stt.SpeechAudioProcessing:
        """Return the same for one request, which is how 2026.12 asks."""
        ask = getattr(self._real, "async_get_audio_processing", None)
        return ask(metadata) if ask else self.audio_processing

    @override
    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        if (real := self._real) is None:
            return stt.SpeechResult(None, stt.SpeechResultState.ERROR)
        result = await real.internal_async_process_audio_stream(metadata, stream)
        if text := (result.text or "").strip():
            async_dispatcher_send(self.hass, SIGNAL_RECOGNISED, text)
        return result
