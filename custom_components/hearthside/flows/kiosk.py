"""The form for a surface that is a kiosk, and approving the code on its screen."""

from collections.abc import Callable, Sequence

from homeassistant.core import HomeAssistant

from ..care.callers import RefusedError
from ..care.moment import Moment
from ..const import Subentry
from ..operations import kiosks
from ..services import loaded_coordinator
from .engines import find_voice
from .fields import Choice, Data, Flag, Text
from .form import Form
from .household import Household
from .pickers import MOST_ENTITIES, Area, Entity
from .problem import InputError

CODE = "pairing_code"


def _ask(hass: HomeAssistant, request: Callable[[Moment], object]) -> None:
    if (coordinator := loaded_coordinator(hass)) is None:
        raise InputError("not_loaded", CODE)
    try:
        coordinator.ask(request)
    except RefusedError as refusal:
        if refusal.reason == "too_many_codes":
            raise InputError("too_many_codes", CODE) from refusal
        raise InputError("wrong_code", CODE) from refusal


def check_code(hass: HomeAssistant, code: str) -> None:
    """Refuse a code that no device is showing."""
    _ask(hass, lambda m: kiosks.check_code(m, code))


def approve_code(hass: HomeAssistant, code: str, surface: Data) -> None:
    """Give the device that shows a code the key of a surface."""
    _ask(hass, lambda m: kiosks.approve(m, code, surface["id"], surface["name"]))


def kiosk_form(home: Household, folders: Sequence[str]) -> Form:
    """Return the form. A code in it hands the surface to the device that shows it."""

    def check(data: Data) -> None:
        home.check_names(Subentry.SURFACE, data)
        if CODE in data:
            check_code(home.hass, data[CODE])

    return Form(
        {
            "name": Text(required=True),
            "room": Area(),
            "fixed": Flag(),
            "presence": Entity(
                domains=("binary_sensor", "input_boolean"), most=MOST_ENTITIES
            ),
            "tts": Entity(domains=("tts",)),
            "photos": Choice(options={one: one for one in folders}, dropdown=True),
            "typing": Flag(),
            **home.resident_picker(),
            CODE: Text(),
        },
        check=check,
    )


def suggest_kiosk(home: Household, code: str) -> Data:
    """Suggest a name, and a voice that speaks her language."""
    voice = find_voice(home.hass, home.language_of())
    engine = voice.engine if voice and home.hass.states.get(voice.engine) else None
    return {"name": "Kiosk", "tts": engine, CODE: code}
