"""The Assist pipeline that sends what the resident says to Hearthside."""

from typing import Final

from homeassistant.components import assist_pipeline, conversation
from homeassistant.components.assist_pipeline.pipeline import async_setup_pipeline_store
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant

from .engines import best_tag, dialect, find_recogniser, find_voice
from .household import Household

CONF_CREATE_PIPELINE: Final = "create_pipeline"
"""In the entry's data, until the pipeline that was asked for has been made."""

_NAME = "Hearthside"


async def async_create_pipeline(
    hass: HomeAssistant, entry: ConfigEntry, agent_id: str, stt_id: str | None
) -> None:
    """Create the pipeline, unless one already leads to our agent.

    `stt_id` is our entity that passes audio on to the recogniser in the options.
    Without it, the pipeline uses that recogniser directly.
    """
    store = (await async_setup_pipeline_store(hass)).pipeline_store
    pipelines = assist_pipeline.async_get_pipelines(hass)
    if any(pipeline.conversation_engine == agent_id for pipeline in pipelines):
        return
    usual = assist_pipeline.async_get_pipeline(hass)
    language = Household.of(hass, entry).language_of()
    chosen = entry.options.get("speech_to_text")
    ears = find_recogniser(hass, language, chosen) if chosen else None
    voice = find_voice(hass, language)
    settings = {
        "name": _NAME,
        "language": language,
        "conversation_engine": agent_id,
        "conversation_language": _agent_tag(hass, agent_id, language),
        # Local intents would answer before our agent had looked for an emergency.
        "prefer_local_intents": False,
        "stt_engine": ears and (stt_id or ears.engine),
        "stt_language": ears and ears.language,
        "tts_engine": voice and voice.engine,
        "tts_language": voice and voice.language,
        "tts_voice": voice and voice.voice,
        "wake_word_entity": usual.wake_word_entity,
        "wake_word_id": usual.wake_word_id,
    }
    if orphan := next((old for old in pipelines if _is_orphan(hass, old)), None):
        ours = await store.async_update_item(orphan.id, settings)
    else:
        ours = await store.async_create_item(settings)
    if _is_untouched_default(usual):
        store.async_set_preferred_item(ours.id)


def _agent_tag(hass: HomeAssistant, agent_id: str, language: str) -> str:
    tags = conversation.async_get_conversation_languages(hass, agent_id)
    fitting = None if tags == MATCH_ALL else best_tag(hass, language, tags)
    return fitting or dialect(hass, language)


def _is_orphan(hass: HomeAssistant, pipeline: assist_pipeline.Pipeline) -> bool:
    """Return whether this was left behind when Hearthside was last removed."""
    return pipeline.name == _NAME and not hass.states.get(pipeline.conversation_engine)


def _is_untouched_default(pipeline: assist_pipeline.Pipeline) -> bool:
    return (
        pipeline.name == "Home Assistant"
        and pipeline.conversation_engine == conversation.HOME_ASSISTANT_AGENT
        and not (
            pipeline.stt_engine or pipeline.tts_engine or pipeline.wake_word_entity
        )
    )
