"""Speaking through an Assist satellite, and leaving her room to answer."""

import asyncio
from dataclasses import replace
from typing import Any, override

from homeassistant.components import assist_pipeline
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.assist_satellite.const import DATA_COMPONENT
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util import language as language_util

from ...care.effects import Priority, Speak
from ..calls import call_privately, usable_state, wait_for_state
from .speakers import Speaker, is_ours, seconds_to_say

SECONDS_TO_START_LISTENING = 2
LONGEST_TURN = 20
"""Seconds. A satellite listens for 15 at most, so one busy for longer is stuck."""
LONGEST_WAIT = 60
_BUSY = frozenset({"listening", "processing", "responding"})


def pipeline_of(hass: HomeAssistant, satellite: str) -> assist_pipeline.Pipeline:
    """Return the pipeline that a satellite uses."""
    entity = hass.data[DATA_COMPONENT].get_entity(satellite)
    picker = entity and entity.pipeline_entity_id
    chosen = hass.states.get(picker) if picker else None
    for pipeline in assist_pipeline.async_get_pipelines(hass):
        if chosen and pipeline.name == chosen.state:
            return pipeline
    return assist_pipeline.async_get_pipeline(hass)


class Satellite(Speaker):
    """An Assist satellite, which listens afterwards if it can."""

    _asking: asyncio.Task[bool] | None = None
    _asked_about: str | None = None
    """The topic of the last speech, if it opened the microphone."""

    @override
    async def say(self, speech: Speak) -> None:
        hass, entity_id = self._hass, self.surface.speaker
        self._asked_about = None
        if self._asking and self._asking.cancel():
            await asyncio.wait([self._asking])
        features = usable_state(hass, entity_id).attributes[ATTR_SUPPORTED_FEATURES]
        if not (
            speech.listen and features & AssistSatelliteEntityFeature.START_CONVERSATION
        ):
            data = self._data(speech, "message", "media_id")
            await call_privately(hass, "assist_satellite.announce", data)
        elif is_ours(hass, pipeline_of(hass, entity_id).conversation_engine):
            data = self._data(speech, "start_message", "start_media_id")
            await call_privately(hass, "assist_satellite.start_conversation", data)
            self._asked_about = speech.topic
        else:
            await self._ask(speech)

    def _data(self, speech: Speak, text_key: str, media_key: str) -> dict[str, Any]:
        data = {
            ATTR_ENTITY_ID: self.surface.speaker,
            text_key: speech.text,
            "preannounce": not speech.reply and speech.priority is not Priority.ALARM,
        }
        if self.needs_own_voice(speech):
            usual = pipeline_of(self._hass, self.surface.speaker)
            if not self._sounds_different(speech):
                # Only the pace changes, and she should still know the voice.
                speech = replace(speech, voice=usual.tts_voice)
            engine = self.surface.tts or usual.tts_engine
            data[media_key] = self._media_id(speech, engine)
        return data

    @override
    def needs_own_voice(self, speech: Speak) -> bool:
        usual = pipeline_of(self._hass, self.surface.speaker).tts_engine
        return self._sounds_different(speech) or bool(self._pace(speech, usual))

    def _sounds_different(self, speech: Speak) -> bool:
        pipeline = pipeline_of(self._hass, self.surface.speaker)
        language = pipeline.tts_language or pipeline.language
        return (
            self.surface.tts not in {None, pipeline.tts_engine}
            or speech.voice not in {None, pipeline.tts_voice}
            or not language_util.matches(speech.language, [language])
        )

    async def _ask(self, speech: Speak) -> None:
        """Put a question whose answer would go to another agent. Return once put."""
        asking = self._asking = self.port.spawn(self._get_answer(speech), "question")
        listening = self.port.spawn(
            wait_for_state(self._hass, self.surface.speaker, _is_listening, None),
            "question",
        )
        try:
            await asyncio.wait([asking, listening], return_when=asyncio.FIRST_COMPLETED)
            if not (listening.done() or asking.result()):
                problem = "The question was not put"
                raise HomeAssistantError(problem)
        finally:
            if listening.cancel():
                asking.cancel()

    async def _get_answer(self, speech: Speak) -> bool:
        data = self._data(speech, "question", "question_media_id")
        try:
            # A question that hangs would swallow her next words.
            async with asyncio.timeout(seconds_to_say(speech) + LONGEST_TURN):
                answer = await call_privately(
                    self._hass, "assist_satellite.ask_question", data, respond=True
                )
        except HomeAssistantError, TimeoutError:
            return False  # Silence raises, and is left to the core's own deadline.
        if answer["sentence"].strip():
            self._on_answer(self.surface.id, answer["sentence"])
        return True

    @override
    async def wait_for_quiet(self, speech: Speak) -> bool:
        hass, entity_id = self._hass, self.surface.speaker
        give_up = hass.loop.time() + LONGEST_WAIT
        while state := hass.states.get(entity_id):
            if state.state in _BUSY:
                allowed = LONGEST_TURN
            elif self._asked_about not in {None, speech.topic} and not speech.reply:
                # It is idle for a moment between our question and her answer.
                allowed = SECONDS_TO_START_LISTENING
            else:
                break
            if hass.loop.time() >= give_up:
                return False
            if not await self._wait_for_change(state, allowed):
                break
        return True

    async def _wait_for_change(self, state: State, seconds: float) -> bool:
        """Return whether a state ends within some seconds of when it began."""
        left = seconds - (dt_util.utcnow() - state.last_changed).total_seconds()
        return left > 0 and await wait_for_state(
            self._hass,
            state.entity_id,
            lambda now: now is not state,
            min(left, seconds),
        )


def _is_listening(state: State | None) -> bool:
    return state is not None and state.state == "listening"
