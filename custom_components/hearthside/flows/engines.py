"""Finding a recogniser and a voice that fit a language."""

from collections.abc import Iterable
from dataclasses import dataclass

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.tts.helper import get_engine_instance
from homeassistant.core import HomeAssistant
from homeassistant.util import language as language_util

from .suggestions import own_entities


@dataclass(frozen=True)
class Engine:
    """An engine, with the tag by which it knows the language."""

    engine: str
    language: str
    voice: str | None = None


def dialect(hass: HomeAssistant, language: str) -> str:
    """Return the form of a language that the home is likely to want."""
    if language == "zh":
        # Our Chinese is Mandarin, and engines take zh-HK to mean Cantonese.
        return "zh-CN"
    own = language_util.Dialect.parse(hass.config.language)
    return hass.config.language if own.language == language else language


def best_tag(hass: HomeAssistant, language: str, tags: Iterable[str]) -> str | None:
    """Return the tag that best fits a language, if any does."""
    fitting = language_util.matches(dialect(hass, language), tags, hass.config.country)
    return next(iter(fitting), None)


def find_recogniser(
    hass: HomeAssistant, language: str, chosen: str | None = None
) -> Engine | None:
    """Return the chosen recogniser, or the preferred pipeline's, or any that fits."""
    usual = assist_pipeline.async_get_pipeline(hass).stt_engine
    ours = own_entities(hass)
    for name in [chosen] if chosen else [usual, *_entities(hass, stt.DOMAIN)]:
        if not name or name in ours:
            continue
        entity = stt.async_get_speech_to_text_entity(hass, name)
        if entity and (tag := best_tag(hass, language, entity.supported_languages)):
            return Engine(name, tag)
    return None


def find_voice(hass: HomeAssistant, language: str) -> Engine | None:
    """Return the preferred pipeline's voice, or any that fits."""
    usual = assist_pipeline.async_get_pipeline(hass)
    spoken = [usual.tts_language] if usual.tts_language else []
    if usual.tts_engine and (tag := best_tag(hass, language, spoken)):
        return Engine(usual.tts_engine, tag, usual.tts_voice)
    others = (tts.async_default_engine(hass), *_entities(hass, tts.DOMAIN))
    for name in filter(None, (usual.tts_engine, *others)):
        engine = get_engine_instance(hass, name)
        if engine and (
            tag := best_tag(hass, language, engine.supported_languages or ())
        ):
            # With no voice named, some engines use their default one in any language.
            voices = engine.async_get_supported_voices(tag)
            return Engine(name, tag, voices[0].voice_id if voices else None)
    return None


def _entities(hass: HomeAssistant, domain: str) -> list[str]:
    return sorted(hass.states.async_entity_ids(domain))
