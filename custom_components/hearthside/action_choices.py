"""Offering this home's routines, residents and contacts in the action editor."""

from pathlib import Path
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.util.yaml import load_yaml_dict

from .const import DOMAIN, Subentry

_DESCRIPTIONS = Path(__file__).parent / "services.yaml"
_LISTED = frozenset(Subentry) - {Subentry.MEDICINE}
"""Every user can read the lists, so a medicine has to be typed."""


async def async_offer_choices(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Turn each field that is named after a kind of subentry into a list of them."""
    actions = await hass.async_add_executor_job(load_yaml_dict, _DESCRIPTIONS)

    async def offer(_hass: HomeAssistant, _entry: ConfigEntry) -> None:
        for name, action in actions.items():
            fields = {
                key: {**field, "selector": _list_of(entry, key)}
                if key in _LISTED
                else field
                for key, field in (action or {}).get("fields", {}).items()
            }
            async_set_service_schema(hass, DOMAIN, name, {"fields": fields})

    await offer(hass, entry)
    entry.async_on_unload(entry.add_update_listener(offer))


def _list_of(entry: ConfigEntry, kind: str) -> dict[str, Any]:
    options = [
        {"value": part.data["id"], "label": part.title}
        for part in entry.subentries.values()
        if part.subentry_type == kind
    ]
    # A page that is already open keeps its old list, so typing must work too.
    return {"select": {"options": options, "mode": "dropdown", "custom_value": True}}
