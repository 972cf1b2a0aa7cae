"""The forms for a resident and a contact."""

from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.util import language as language_util

from ..care.home import Settings
from ..const import Subentry
from ..language.meaning import LANGUAGES
from .fields import TEXT_LENGTH, Choice, Count, Data, Flag, PhoneNumber, Text, TimeOfDay
from .form import Form, Rows, check_span
from .household import Household
from .pickers import Entity, NotifyActionName, Phone
from .problem import InputError
from .schedule import TimesOfDay
from .scripting import Actions

LANGUAGE_NAMES = {"en": "English", "hi": "हिन्दी", "ta": "தமிழ்", "zh": "中文"}

_MOST_CHECK_INS = 6
_MOST_CHANNELS = 10
_LAST_IN_ORDER = 99
_WAYS_TO_REACH = {"phones", "notify_entities", "notify_actions", "responder"}
_LANGUAGE = Choice(options=LANGUAGE_NAMES, dropdown=True, required=True, usually="en")
_FIRST_CHANNELS = {
    "phones": Phone(most=_MOST_CHANNELS),
    "notify_entities": Entity(domains=("notify",), most=_MOST_CHANNELS),
}


def home_language(hass: HomeAssistant) -> str:
    """Return Home Assistant's language if we speak it, and otherwise English."""
    return next(iter(language_util.matches(hass.config.language, LANGUAGES)), "en")


def new_resident(hass: HomeAssistant) -> Data:
    """Return what a new resident starts with."""
    return {"language": home_language(hass), "check_ins": ["10:00:00", "18:00:00"]}


def resident_form(home: Household) -> Form:
    """Return the form for a resident."""
    return Form(
        {
            "name": Text(required=True),
            "language": _LANGUAGE,
            "check_ins": TimesOfDay(most=_MOST_CHECK_INS),
            "sharing_note": Text(longest=TEXT_LENGTH, multiline=True),
        },
        {"more": {"phone_number": PhoneNumber()}},
        partial(home.check_names, Subentry.RESIDENT),
    )


def describe_sharing(home: Household) -> dict[str, str]:
    """Return the placeholders of the account of what is shared."""
    return {"days": str(home.options.get("retention_days", Settings.retention_days))}


def new_contact(home: Household) -> Data:
    """Return what a new contact starts with: the last place on the ladder."""
    last = max((data.get("order", 1) for data in home.all(Subentry.CONTACT)), default=0)
    return {
        "order": min(last + 1, _LAST_IN_ORDER),
        "language": home_language(home.hass),
        # A later contact may be a neighbour, who need not know of her medicines.
        **({"everyday_news": False} if last else {}),
    }


def first_contact_form() -> Form:
    """Return the short form for a contact, which may be left empty."""

    def check(data: Data) -> None:
        if data and "name" not in data:
            raise InputError("blank", "name")
        if data:
            _check_reachable(data)

    return Form({"name": Text(), "relation": Text(), **_FIRST_CHANNELS}, check=check)


def contact_form(home: Household) -> Form:
    """Return the whole form for a contact."""

    def check(data: Data) -> None:
        home.check_names(Subentry.CONTACT, data)
        _check_reachable(data)
        check_span(data, "available_from", "available_until")
        check_span(data, "quiet_from", "quiet_until")

    hours = ("available_from", "available_until", "quiet_from", "quiet_until")
    return Form(
        {
            "name": Text(required=True),
            "relation": Text(),
            "phones": _FIRST_CHANNELS["phones"],
            "order": Count(highest=_LAST_IN_ORDER, required=True, usually=1),
            "keyholder": Flag(),
            "everyday_news": Flag(usually=True),
        },
        {
            "channels": {
                "notify_entities": _FIRST_CHANNELS["notify_entities"],
                "notify_actions": _notify_actions(home.hass),
            },
            "hours": dict.fromkeys(hours, TimeOfDay()),
            "more": {
                "language": _LANGUAGE,
                "phone_number": PhoneNumber(),
                "person": Entity(domains=("person",)),
            },
            "response": {"responder": Actions(most=20)},
        },
        check,
    )


def _notify_actions(hass: HomeAssistant) -> Rows:
    # send_message does nothing without an entity, and still reports success.
    names = hass.services.async_services_for_domain("notify").keys() - {"send_message"}
    row = {
        "action": NotifyActionName(names=tuple(sorted(names)), required=True),
        "target": Text(longest=TEXT_LENGTH),
    }
    return Rows(form=Form(row), translation_key="notify_actions", most=_MOST_CHANNELS)


def _check_reachable(data: Data) -> None:
    if _WAYS_TO_REACH.isdisjoint(data):
        raise InputError("no_channel", "phones")
