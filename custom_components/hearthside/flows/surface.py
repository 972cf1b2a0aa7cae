"""The forms for a surface. The speaker comes first, since the rest follows from it."""

from homeassistant.core import split_entity_id
from homeassistant.helpers import area_registry as ar

from ..care.home import Role
from ..const import Subentry
from .engines import find_voice
from .fields import NAME_LENGTH, Data, Text
from .form import Form, without_empty
from .household import Household
from .kiosk import CODE, check_code
from .pickers import MOST_ENTITIES, Area, Entity
from .problem import InputError
from .suggestions import area_of, entity_name, found_sensors, found_speakers

_SPEAKERS = ("assist_satellite", "media_player")


def speaker_form(home: Household, *, required: bool) -> Form:
    """Return the form that asks only for the speaker."""
    return Form(
        {"speaker": Entity(domains=_SPEAKERS, required=required)},
        check=lambda data: _check_unused(home, data.get("speaker")),
    )


def speaker_or_code_form(home: Household) -> Form:
    """Return the form that asks for a speaker, or the code on a kiosk's screen."""

    def check(data: Data) -> None:
        if CODE in data:
            check_code(home.hass, data[CODE])
        elif "speaker" not in data:
            raise InputError("blank", "speaker")
        else:
            _check_unused(home, data["speaker"])

    return Form({"speaker": Entity(domains=_SPEAKERS), CODE: Text()}, check=check)


def surface_form(home: Household, speaker: str | None = None) -> Form:
    """Return the form for a surface, without the speaker if that is already chosen."""

    def check(data: Data) -> None:
        home.check_names(Subentry.SURFACE, data)
        chosen = speaker or data["speaker"]
        _check_unused(home, chosen, "name" if speaker else "speaker")
        if _needs_voice(chosen) and "tts" not in data:
            raise InputError("no_tts", "tts")

    return Form(
        {
            "name": Text(required=True),
            **({} if speaker else speaker_form(home, required=True).fields),
            "room": Area(),
            "presence": Entity(
                domains=("binary_sensor", "input_boolean"), most=MOST_ENTITIES
            ),
            "tts": Entity(domains=("tts",)),
            **home.resident_picker(),
        },
        check=check,
    )


def suggest_speaker(home: Household) -> Data:
    """Suggest the best speaker that is not yet a surface."""
    used = _used(home)
    free = (speaker for speaker in found_speakers(home.hass) if speaker not in used)
    return without_empty({"speaker": next(free, None)})


def suggest_surface(home: Household, speaker: str) -> Data:
    """Suggest a name, a voice if one is needed, and the sensors of the same room."""
    hass = home.hass
    area = ar.async_get(hass).async_get_area(area_of(hass, speaker) or "")
    found = found_sensors(hass)
    voice = find_voice(hass, home.language_of()) if _needs_voice(speaker) else None
    return {
        "name": (area.name if area else entity_name(hass, speaker))[:NAME_LENGTH],
        "presence": [
            sensor
            for sensor in (*found[Role.MOTION], *found[Role.PRESENCE])
            if area and area_of(hass, sensor) == area.id
        ],
        "tts": voice.engine if voice and hass.states.get(voice.engine) else None,
    }


def _needs_voice(speaker: str) -> bool:
    return split_entity_id(speaker)[0] == "media_player"


def _used(home: Household) -> dict[str, str]:
    return {data["speaker"]: data["name"] for data in home.all(Subentry.SURFACE)}


def _check_unused(home: Household, speaker: str | None, key: str = "speaker") -> None:
    if other := _used(home).get(speaker or ""):
        raise InputError("speaker_in_use", key, value=speaker, other=other)
