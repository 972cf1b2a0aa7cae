"""It hears each of two tones as some words."""

from array import array
from itertools import pairwise

from homeassistant.components import stt

WORDS = {400: "I do not feel", 1000: "very well"}
TENTH = 1600


def _words(tenth):
    crossings = sum((a < 0) != (b < 0) for a, b in pairwise(tenth))
    near = (words for pitch, words in WORDS.items() if abs(crossings * 5 - pitch) < 60)
    return next(near, None) if max(tenth) > 200 else None


class Tones(stt.Provider):
    name = "Tones"
    supported_languages = ("en",)
    supported_formats = tuple(stt.AudioFormats)
    supported_codecs = tuple(stt.AudioCodecs)
    supported_bit_rates = tuple(stt.AudioBitRates)
    supported_sample_rates = tuple(stt.AudioSampleRates)
    supported_channels = tuple(stt.AudioChannels)

    async def async_process_audio_stream(self, metadata, stream):  # noqa: ARG002
        sound = array("h", b"".join([chunk async for chunk in stream]))
        heard = (_words(sound[at : at + TENTH]) for at in range(0, len(sound), TENTH))
        text = " ".join(dict.fromkeys(filter(None, heard)))
        return stt.SpeechResult(text, stt.SpeechResultState.SUCCESS)


async def async_get_engine(*_):
    return Tones()
