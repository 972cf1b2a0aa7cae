"""The conversation agent that the resident talks to."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.start import async_at_started

from . import llm_api
from .adapters.ears import Ears, surface_of
from .adapters.model.companion import Companion
from .care.callers import RefusedError
from .care.day.reflection import was_a_command
from .care.effects import Erased, SessionChanged, Speak
from .care.events import Heard
from .care.talk.model_speech import Turn
from .coordinator import (
    SIGNAL_ANSWER,
    SIGNAL_CHANGE,
    Change,
    HearthsideConfigEntry,
    HearthsideCoordinator,
)
from .deafness import async_watch_pipelines
from .entity import home_device
from .language.screening import Screen
from .turns import TurnHost

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the agent, the tools for other agents, and the watch on the pipelines."""
    coordinator = entry.runtime_data
    screen = await hass.async_add_executor_job(Screen.load)
    async_add_entities([HearthsideAgent(coordinator, screen)])
    entry.async_on_unload(llm_api.async_register(coordinator))
    await async_watch_pipelines(coordinator)


class HearthsideAgent(conversation.ConversationEntity):
    """Offers each turn to the care core, then Home Assistant, and then a model."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, coordinator: HearthsideCoordinator, screen: Screen) -> None:
        """Belong to the home's device."""
        self._coordinator = coordinator
        self._host = TurnHost(coordinator)
        self._companion = Companion(self._host, screen)
        self._batches: asyncio.Task[None] | None = None
        self._ears = Ears(coordinator, self._hear)
        self._attr_unique_id = f"{coordinator.config_entry.entry_id}-conversation"
        self._attr_device_info = home_device(coordinator.config_entry)

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Any: English emergency words must work in whatever language is set."""
        return MATCH_ALL

    @override
    async def async_added_to_hass(self) -> None:
        self._ears.open()
        self._companion.link.follow_options()
        for stop in (
            self._ears.close,
            async_dispatcher_connect(self.hass, SIGNAL_ANSWER, self._on_answer),
            async_dispatcher_connect(self.hass, SIGNAL_CHANGE, self._on_change),
            self._coordinator.async_add_listener(self._companion.link.follow_options),
            async_at_started(self.hass, self._on_started),
        ):
            self.async_on_remove(stop)

    @callback
    def _on_started(self, _hass: HomeAssistant) -> None:
        async def reflect() -> None:
            while batch := await self._coordinator.to_reflect_on.get():
                self._companion.reflections.begin(batch)

        self._batches = self._host.spawn(reflect(), "batches")

    @override
    async def async_will_remove_from_hass(self) -> None:
        if self._batches:
            self._batches.cancel()

    def _hear(self, heard: Heard) -> Turn | None:
        with suppress(RefusedError):  # We are shutting down.
            return self._companion.hear(heard)
        return None

    @callback
    def _on_change(self, change: Change) -> None:
        if isinstance(change, SessionChanged):
            self._companion.rephrasings.prepare()
        elif isinstance(change, Erased):
            self._companion.forget(change.resident)

    @callback
    def _on_answer(self, surface: str, text: str) -> None:
        """Hear an answer that went to no agent, and reply aloud."""
        if self._ears.claim_answer(surface).heard:
            return
        if (turn := self._hear(Heard(text, surface))) and turn.reply:
            self._host.spawn(self._reply_aloud(surface, turn, turn.reply), "reply")

    async def _reply_aloud(self, surface: str, turn: Turn, own: Speak) -> None:
        reply = await self._companion.answer(turn, own) if turn.passed_on else own
        if reply.reply:
            self._say_at(surface, reply)

    def _say_at(self, surface: str, reply: Speak) -> None:
        if reply.text:
            here = replace(reply, surfaces=(surface,), everywhere=False)
            self._coordinator.voice.speak(here)

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        await conversation.async_prepare_agent(
            self.hass,
            conversation.HOME_ASSISTANT_AGENT,
            language or self.hass.config.language,
        )

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        satellite = user_input.satellite_id
        surface = surface_of(self._coordinator, satellite, user_input.device_id)
        utterance = self._ears.claim()
        heard = Heard(
            user_input.text, surface, typed=not (satellite or utterance.spoken)
        )
        # Nothing is awaited before this, so a cancelled turn still raises its alarm.
        turn = None if utterance.heard else self._hear(heard)
        reply = turn.reply if turn else None
        response = None
        if turn and turn.passed_on:
            response = await conversation.async_handle_intents(
                self.hass, user_input, chat_log
            )
            if reply and response:
                self._companion.said(replace(reply, text=_speech(response)))
                self._host.ask(lambda m: was_a_command(m, turn.resident, heard.text))
            elif reply:
                reply = await self._companion.answer(turn, reply)
        await self._coordinator.journal.async_saved()
        if response is None:
            reply = self._left_to_say(reply, surface if satellite else None)
            response = intent.IntentResponse(
                reply.language if reply else user_input.language
            )
            response.async_set_speech(reply.text if reply else "")
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(self.entity_id, _speech(response))
        )
        return conversation.ConversationResult(
            response,
            chat_log.conversation_id,
            continue_conversation=bool(reply and reply.listen),
        )

    def _left_to_say(self, reply: Speak | None, aloud: str | None) -> Speak | None:
        """Return the reply, unless it reaches that surface by another way."""
        if reply is None or aloud is None:
            return reply
        if not reply.reply:
            return None
        if self._coordinator.voice.needs_own_voice(aloud, reply):
            self._say_at(aloud, reply)
            return None
        return reply


def _speech(response: intent.IntentResponse) -> str:
    return str(response.speech.get("plain", {}).get("speech", ""))
