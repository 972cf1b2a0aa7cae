"""Where in the panel a message leads."""

from contextlib import suppress

from homeassistant.core import HomeAssistant
from homeassistant.helpers.network import NoURLAvailableError, get_url

from ..care.home import Contact, Home
from .identity import contacts_of

PANEL = "hearthside"

_PLACES = {
    "message-": "today/notes",
    "summary-": "today",
    "quieter-": "today/seemed",
    "check-in-": "today/seemed",
    "refill-": "today/doses",
    "missed_dose/": "today/doses",
    "sensor-": "today/unseen",
    "mute-": "today/unseen",
    "jammed-": "today/unseen",
    "unreachable-": "today/unseen",
}
"""By how a message's tag begins. Whatever awaits an answer heads every view."""


def panel_path(tag: str) -> str:
    """Return the path of the place that a message is about."""
    if tag.startswith("incident-"):
        return f"/{PANEL}/incidents/{tag.removeprefix('incident-')}"
    usually = "today/doses" if "@" in tag else "today"
    places = (place for start, place in _PLACES.items() if tag.startswith(start))
    return f"/{PANEL}/{next(places, usually)}"


def absolute(hass: HomeAssistant, path: str) -> str | None:
    """Return a path's URL, if Home Assistant knows an address of its own."""
    with suppress(NoURLAvailableError):
        return get_url(hass, prefer_external=True) + path
    return None


async def can_log_in(hass: HomeAssistant, home: Home, contact: Contact) -> bool:
    """Return whether the panel would open for a contact."""
    return any(
        user.is_active and contact in contacts_of(hass, home, user.id)
        for user in await hass.auth.async_get_users()
    )
