"""The kinds of thing that can speak: Assist satellites and media players."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, override

from homeassistant.components import assist_pipeline, tts
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.assist_satellite.const import DATA_COMPONENT
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util import language as language_util

from ...care.effects import Priority, Speak
from ...care.home import Surface
from ..calls import call_privately, usable_state, wait_for_state
from ..port import Port

SECONDS_TO_BEGIN = 10
BYTES_A_SECOND = 13
"""About the pace of speech in English. It allows longer in our other scripts."""
LONGEST_TURN = 20
"""Seconds. A satellite listens for 15 at most, so one busy for longer is stuck."""
LONGEST_WAIT = 60
_BUSY = frozenset({"listening", "processing", "responding"})


def pipeline_of(hass: HomeAssistant, satellite: str) -> assist_pipeline.Pipeline:
    """Return the pipeline that a satellite uses."""
    entity = hass.data[DATA_COMPONENT].get_entity(satellite)
    picker = entity and entity.pipeline_entity_id
    chosen = hass.states.get(picker) if picker else None
    for pipeline in assist_pipeline.async_get_pipelines(hass) if chosen else ():
        if chosen and pipeline.name == chosen.state:
            return pipeline
    return assist_pipeline.async_get_pipeline(hass)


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
        self._port = port
        self._hass = port.hass
        self._on_answer = on_answer

    @abstractmethod
    async def say(self, speech: Speak) -> None:
        """Return once it has been said, or raise."""

    def seconds_for(self, speech: Speak) -> float:
        """Return how long to allow, since some speakers never report back."""
        return SECONDS_TO_BEGIN + _duration(speech)

    async def wait_for_quiet(self) -> bool:
        """Wait until she is not speaking here. Return False if she goes on and on."""
        return True

    def stop_listening(self) -> None:  # noqa: B027
        """Give up on an answer that is still awaited."""

    def needs_own_voice(self, speech: Speak) -> bool:  # noqa: ARG002
        """Return whether the speech wants another voice than the usual one here."""
        return False

    def _media_id(self, speech: Speak, engine: str | None) -> str:
        """Return the speech as media, kept out of the cache on disk."""
        hass = self._hass
        name = tts.async_resolve_engine(hass, engine)
        found = tts.get_engine_instance(hass, name) if name else None
        tags = language_util.matches(
            speech.language,
            found.supported_languages if found else (),
            hass.config.country,
        )
        options = {tts.ATTR_VOICE: speech.voice} if speech.voice else None
        language = tags[0] if tags else None
        return tts.generate_media_source_id(
            hass, speech.text, engine, language, options, cache=False
        )


def _duration(speech: Speak) -> float:
    return len(speech.text.encode()) / BYTES_A_SECOND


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
    async def wait_for_quiet(self) -> bool:
        if (seconds := self._quiet_at - self._hass.loop.time()) > 0:
            await asyncio.sleep(seconds)
        return True


class Satellite(Speaker):
    """An Assist satellite, which listens afterwards if it can."""

    _asking: asyncio.Task[None] | None = None

    @override
    async def say(self, speech: Speak) -> None:
        hass, entity_id = self._hass, self.surface.speaker
        features = usable_state(hass, entity_id).attributes[ATTR_SUPPORTED_FEATURES]
        pipeline = pipeline_of(hass, entity_id)
        if not (
            speech.listen and features & AssistSatelliteEntityFeature.START_CONVERSATION
        ):
            data = self._data(speech, "message", "media_id")
            await call_privately(hass, "assist_satellite.announce", data)
        elif is_ours(hass, pipeline.conversation_engine):
            data = self._data(speech, "start_message", "start_media_id")
            await call_privately(hass, "assist_satellite.start_conversation", data)
        else:
            await self._ask(self._data(speech, "question", "question_media_id"))

    def _data(self, speech: Speak, text_key: str, media_key: str) -> dict[str, Any]:
        data = {
            ATTR_ENTITY_ID: self.surface.speaker,
            text_key: speech.text,
            "preannounce": not speech.reply and speech.priority is not Priority.ALARM,
        }
        if self.needs_own_voice(speech):
            usual = pipeline_of(self._hass, self.surface.speaker).tts_engine
            data[media_key] = self._media_id(speech, self.surface.tts or usual)
        return data

    @override
    def needs_own_voice(self, speech: Speak) -> bool:
        pipeline = pipeline_of(self._hass, self.surface.speaker)
        language = pipeline.tts_language or pipeline.language
        return (
            self.surface.tts not in {None, pipeline.tts_engine}
            or speech.voice not in {None, pipeline.tts_voice}
            or not language_util.matches(speech.language, [language])
        )

    async def _ask(self, data: dict[str, Any]) -> None:
        """Put a question whose answer would otherwise go to another agent."""
        self.stop_listening()
        asking = self._asking = self._port.spawn(self._await_answer(data), "question")
        listening = self._port.spawn(self._wait_until("listening"), "question")
        try:
            await asyncio.wait([asking, listening], return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            asking.cancel()
            raise
        finally:
            listening.cancel()
        if asking.done():
            asking.result()
        else:
            self._port.spawn(self._give_up_on(asking), "question")

    async def _wait_until(self, wanted: str) -> None:
        await wait_for_state(
            self._hass,
            self.surface.speaker,
            lambda state: state is not None and state.state == wanted,
            LONGEST_WAIT * 10,
        )

    async def _await_answer(self, data: dict[str, Any]) -> None:
        answer = await call_privately(
            self._hass, "assist_satellite.ask_question", data, respond=True
        )
        if answer["sentence"].strip():
            self._on_answer(self.surface.id, answer["sentence"])

    async def _give_up_on(self, asking: asyncio.Task[None]) -> None:
        """End a question that hangs, or it would swallow her next words."""
        # Silence raises, and is for the core's own deadline to deal with.
        with suppress(HomeAssistantError, TimeoutError):
            await asyncio.wait_for(asking, LONGEST_TURN)

    @override
    def stop_listening(self) -> None:
        if self._asking:
            self._asking.cancel()

    @override
    async def wait_for_quiet(self) -> bool:
        hass, entity_id = self._hass, self.surface.speaker
        give_up = hass.loop.time() + LONGEST_WAIT
        while (state := hass.states.get(entity_id)) and state.state in _BUSY:
            busy_for = (dt_util.utcnow() - state.last_changed).total_seconds()
            if busy_for >= LONGEST_TURN:
                break
            if hass.loop.time() >= give_up:
                return False
            changed = await wait_for_state(
                hass, entity_id, state.__ne__, LONGEST_TURN - busy_for
            )
            if not changed:
                break
        return True
