"""The options by which triggers and conditions are narrowed."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.const import CONF_OPTIONS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.typing import ConfigType
import probatio

from .care.day.diary import DoseStatus
from .care.risk.table import Level, Mode
from .care.routines.session import Outcome
from .causes import SHOWN_CAUSES
from .const import DOMAIN, Subentry

AT_LEAST = "at_least"
CHOICES = {
    AT_LEAST: [level.value for level in Level],
    "cause": SHOWN_CAUSES,
    "mode": [mode.value for mode in Mode],
    "outcome": [outcome.value for outcome in Outcome],
    "status": [status.value for status in DoseStatus],
}


def validate(
    hass: HomeAssistant,
    config: ConfigType,
    optional: Iterable[str] = (),
    required: Iterable[str] = (),
) -> ConfigType:
    """Check the options. All but `at_least` become lists, any item of which will do."""
    options: dict[probatio.Marker, Any] = {
        **{probatio.Optional(name): _validator(hass, name) for name in optional},
        **{
            probatio.Required(name): probatio.All(
                _validator(hass, name), probatio.Length(min=1)
            )
            for name in required
        },
    }
    schema = probatio.Schema({probatio.Required(CONF_OPTIONS, default={}): options})
    checked: ConfigType = schema(config)
    return checked


def matches(options: Mapping[str, Any], facts: Mapping[str, Any]) -> bool:
    """Return whether the facts pass every option. An empty one passes anything."""
    return all(
        Level(facts["level"]).rank >= Level(wanted).rank
        if name == AT_LEAST
        else facts[name] in wanted
        for name, wanted in options.items()
        if wanted
    )


def _validator(hass: HomeAssistant, name: str) -> object:
    if name == AT_LEAST:
        return probatio.In(CHOICES[name])
    if name in CHOICES:
        return probatio.All(cv.ensure_list, [probatio.In(CHOICES[name])])
    return lambda value: [
        _id_of(hass, Subentry(name), cv.string(each)) for each in cv.ensure_list(value)
    ]


def _id_of(hass: HomeAssistant, kind: Subentry, wanted: str) -> str:
    """Find a routine or a resident by id, name or device, loaded or not."""
    if not (entries := hass.config_entries.async_entries(DOMAIN)):
        return wanted
    names = {
        part.data["id"]: part.data["name"].casefold()
        for part in entries[0].subentries.values()
        if part.subentry_type == kind
    }
    device = dr.async_get(hass).async_get(wanted)
    key = (getattr(device, "model_id", None) or wanted).strip().casefold()
    found = [key] if key in names else [one for one in names if names[one] == key]
    if len(found) != 1:
        message = f"no single {kind} is called '{wanted}' (known: {', '.join(names)})"
        raise probatio.Invalid(message)
    return found[0]
