"""Hearing the turns that never reach our agent."""

from homeassistant.components import stt
from homeassistant.util.signal_type import SignalType

from .port import Port
from .voice.speakers import is_ours

SIGNAL_RECOGNISED: SignalType[str] = SignalType("hearthside_recognised")
"""Words that our recogniser has just made out, before anyone has acted on them."""


def recogniser_of(port: Port) -> stt.SpeechToTextEntity | None:
    """Return the recogniser that ours passes sound to, if it is there."""
    chosen = port.care.home.settings.speech_to_text
    if not chosen or is_ours(port.hass, chosen):
        return None
    return stt.async_get_speech_to_text_entity(port.hass, chosen)
