"""Her turns at a kiosk, tapped, typed or spoken, and our answers to them."""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace

from homeassistant.components import assist_pipeline, conversation, stt
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..adapters.ears import kiosk_device
from ..adapters.voice.speakers import is_ours
from ..care.effects import Effect, Priority, Speak
from ..care.home import Surface
from ..care.moment import Moment
from ..care.screen import taps
from ..care.screen.showing import card_for
from ..care.talk.model_speech import joined_reply
from ..const import DOMAIN
from ..coordinator import HearthsideCoordinator

TOPIC = "kiosk"
CHUNK = 3200
"""Bytes: a tenth of a second."""


async def async_touch[T](
    coordinator: HearthsideCoordinator, surface: Surface, touch: Callable[[Moment], T]
) -> T:
    """Hand the core a touch, answer it there, and return once it is on disk."""

    def request(m: Moment) -> tuple[T, list[Effect]]:
        return touch(m), m.effects

    result, effects = coordinator.ask(request)
    if reply := joined_reply(effects):
        _answer(coordinator, surface, reply)
    await coordinator.journal.async_saved()
    return result


def _answer(coordinator: HearthsideCoordinator, surface: Surface, reply: Speak) -> None:
    coordinator.ask(lambda m: taps.show_reply(m, surface, reply.resident, reply.text))
    # She can read the answer, so failing to say it is not "could not ask".
    here = replace(reply, surfaces=(surface.id,), everywhere=False, topic=TOPIC)
    coordinator.voice.speak(here)


async def async_converse(
    coordinator: HearthsideCoordinator, surface: Surface, text: str
) -> None:
    """Give her words to our agent, and answer at the kiosk."""
    hass, home = coordinator.hass, coordinator.care.home
    agent = er.async_get(hass).async_get_entity_id(
        Platform.CONVERSATION,
        DOMAIN,
        f"{coordinator.config_entry.entry_id}-conversation",
    )
    her = home.resident(coordinator.ask(lambda m: card_for(m, surface).resident))
    result = await conversation.async_converse(
        hass,
        text,
        None,
        Context(),
        her.language,
        agent_id=agent,
        device_id=kiosk_device(surface),
    )
    if said := result.response.speech.get("plain", {}).get("speech"):
        reply = Speak(
            resident=her.id,
            text=said,
            language=result.response.language,
            voice=home.settings.voice,
            surfaces=(),
            everywhere=False,
            priority=Priority.ROUTINE,
            listen=result.continue_conversation,
            topic=TOPIC,
            reply=True,
        )
        _answer(coordinator, surface, reply)


def _pipeline(hass: HomeAssistant, language: str) -> assist_pipeline.Pipeline:
    """Return the one that suits best: able to hear, in her language, and ours."""
    return max(
        (
            assist_pipeline.async_get_pipeline(hass),
            *assist_pipeline.async_get_pipelines(hass),
        ),
        key=lambda pipeline: (
            pipeline.stt_engine is not None,
            pipeline.language.partition("-")[0] == language,
            is_ours(hass, pipeline.conversation_engine),
        ),
    )


async def async_recognise(hass: HomeAssistant, sound: bytes, language: str) -> str:
    """Return the words in a whole turn, of 16-bit mono sound at 16 kHz.

    The page has decided where the turn ends. The pipeline's own detector would end it
    at her first pause.
    """
    words: list[str] = []

    def on_event(event: assist_pipeline.PipelineEvent) -> None:
        if event.type is assist_pipeline.PipelineEventType.STT_END and event.data:
            words.append(event.data["stt_output"]["text"])

    async def chunks() -> AsyncIterator[bytes]:
        for start in range(0, len(sound), CHUNK):
            yield sound[start : start + CHUNK]

    pipeline = _pipeline(hass, language)
    if pipeline.stt_engine is None:
        return ""
    await assist_pipeline.async_pipeline_from_audio_stream(
        hass,
        context=Context(),
        event_callback=on_event,
        stt_metadata=stt.SpeechMetadata(
            language=language,
            format=stt.AudioFormats.WAV,
            codec=stt.AudioCodecs.PCM,
            bit_rate=stt.AudioBitRates.BITRATE_16,
            sample_rate=stt.AudioSampleRates.SAMPLERATE_16000,
            channel=stt.AudioChannels.CHANNEL_MONO,
        ),
        stt_stream=chunks(),
        pipeline_id=pipeline.id,
        audio_settings=assist_pipeline.AudioSettings(is_vad_enabled=False),
        end_stage=assist_pipeline.PipelineStage.STT,
    )
    return " ".join(words).strip()
