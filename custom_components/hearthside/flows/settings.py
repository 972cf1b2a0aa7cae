"""The forms for the home itself, the day, the ladder and the model."""

from functools import partial

from homeassistant.core import HomeAssistant

from ..care.home import Settings
from .fields import (
    TEXT_LENGTH,
    Count,
    Data,
    Duration,
    PhoneNumber,
    Text,
    TimeOfDay,
    Url,
)
from .form import Form, check_span
from .pickers import Entity
from .problem import InputError
from .suggestions import own_entities


def home_form() -> Form:
    """Return the form for the address, the night and how long words are kept."""
    return Form(
        {
            "address": Text(longest=TEXT_LENGTH, multiline=True),
            "emergency_number": PhoneNumber(),
            "night_from": TimeOfDay(),
            "night_until": TimeOfDay(),
            "retention_days": Count(highest=365),
        },
        check=partial(check_span, start="night_from", end="night_until"),
    )


def day_form(hass: HomeAssistant) -> Form:
    """Return the form for the evening summary and the calendars."""
    ours = own_entities(hass)

    def check(data: Data) -> None:
        if not set(ours).isdisjoint(data.get("calendars", ())):
            raise InputError("own_calendar", "calendars")

    return Form(
        {
            "summary_at": TimeOfDay(),
            "calendars": Entity(domains=("calendar",), hidden=ours, most=10),
        },
        check=check,
    )


def ladder_form() -> Form:
    """Return the form for how quickly an unanswered page moves on."""

    def check(data: Data) -> None:
        following = data.get("next_contact_after", Settings.next_contact_after)
        if data.get("everyone_after", Settings.everyone_after) < following:
            raise InputError("everyone_too_soon", "everyone_after")

    # Faster repeats get muted, and slower ones leave someone lying on the floor.
    between_pages = Duration(shortest=60, longest=15 * 60, zero_is_empty=False)
    return Form(
        {
            "next_contact_after": between_pages,
            "everyone_after": between_pages,
            "heartbeat_url": Url(longest=2000),
        },
        check=check,
    )


def model_form(hass: HomeAssistant) -> Form:
    """Return the form for the model and the recogniser."""
    ours = own_entities(hass)

    def check(data: Data) -> None:
        if data.get("speech_to_text") in ours:
            raise InputError("own_recogniser", "speech_to_text")

    return Form(
        {
            "model": Entity(domains=("ai_task",)),
            "persona": Text(longest=2000, multiline=True),
            "speech_to_text": Entity(domains=("stt",), hidden=ours),
        },
        check=check,
    )
