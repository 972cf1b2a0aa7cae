"""The conversation agent that the resident talks to."""

from dataclasses import replace
from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .care.effects import Effect, PassOn, Speak
from .care.events import Heard
from .coordinator import SIGNAL_ANSWER, HearthsideConfigEntry, HearthsideCoordinator
from .entity import home_device

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the agent."""
    async_add_entities([HearthsideAgent(entry.runtime_data)])


class HearthsideAgent(conversation.ConversationEntity):
    """Hands each turn to the care core, and home commands on to Home Assistant."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, coordinator: HearthsideCoordinator) -> None:
        """Belong to the home's device."""
        self._coordinator = coordinator
        self._attr_unique_id = f"{coordinator.config_entry.entry_id}-conversation"
        self._attr_device_info = home_device(coordinator.config_entry)

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Any: English emergency words must work in whatever language is set."""
        return MATCH_ALL

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(
            async_dispatcher_connect(self.hass, SIGNAL_ANSWER, self._on_answer)
        )

    @callback
    def _on_answer(self, surface: str, text: str) -> None:
        """Hear an answer that went to no agent, and reply aloud."""
        if reply := _joined_reply(self._coordinator.handle(Heard(text, surface))):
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
        coordinator = self._coordinator
        surface = self._surface(user_input)
        typed = user_input.satellite_id is None
        # Nothing is awaited before this, so a cancelled turn still raises its alarm.
        wanted = coordinator.handle(Heard(user_input.text, surface, typed=typed))
        reply = _joined_reply(wanted)
        text, listen = (reply.text, reply.listen) if reply else ("", False)

        response = None
        if any(isinstance(effect, PassOn) for effect in wanted):
            response = await conversation.async_handle_intents(
                self.hass, user_input, chat_log
            )
        await coordinator.journal.async_saved()
        if response is None:
            aloud = None if typed else surface
            if reply and aloud and coordinator.voice.needs_own_voice(aloud, reply):
                self._say_at(aloud, reply)
                text, listen = "", False
            response = intent.IntentResponse(
                reply.language if reply else user_input.language
            )
            response.async_set_speech(text)
        said = response.speech.get("plain", {}).get("speech", "")
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent_id=self.entity_id, content=said)
        )
        return conversation.ConversationResult(
            response, chat_log.conversation_id, continue_conversation=listen
        )

    def _surface(self, user_input: conversation.ConversationInput) -> str | None:
        """Return the surface that a turn came from, by its satellite or its device."""
        registry = er.async_get(self.hass)
        for surface in self._coordinator.care.home.surfaces.values():
            if surface.speaker == user_input.satellite_id:
                return surface.id
        for surface in self._coordinator.care.home.surfaces.values():
            speaker = registry.async_get(surface.speaker)
            if (
                speaker
                and speaker.device_id
                and speaker.device_id == user_input.device_id
            ):
                return surface.id
        return None


def _joined_reply(wanted: list[Effect]) -> Speak | None:
    """Return everything said in answer to a turn, as one speech."""
    replies = [one for one in wanted if isinstance(one, Speak) and one.reply]
    if not replies:
        return None
    return replace(replies[-1], text=" ".join(one.text for one in replies if one.text))
