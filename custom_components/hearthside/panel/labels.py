"""The integration's own translations, where the panel shows the same things."""

from collections import defaultdict
from collections.abc import Mapping

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations

from ..care.callers import RefusedError
from ..const import DOMAIN
from ..flows.problem import InputError

_DETAILS = "config_subentries.routine.step.details."


async def under(hass: HomeAssistant, path: str) -> dict[str, str]:
    """Return the translations below a path, by the rest of their keys."""
    category, prefix = path.partition(".")[0], f"component.{DOMAIN}.{path}"
    words = await async_get_translations(hass, hass.config.language, category, {DOMAIN})
    return {
        key.removeprefix(prefix): text
        for key, text in words.items()
        if key.startswith(prefix)
    }


def fill(text: str, values: Mapping[str, object]) -> str:
    """Fill in a translation's placeholders."""
    return text.format_map(defaultdict(str, values))


async def routine_fields(hass: HomeAssistant, part: str = "data") -> dict[str, str]:
    """Return the routine form's labels by field, whatever their section."""
    return {
        key.rpartition(".")[2]: text
        for key, text in (await under(hass, _DETAILS)).items()
        if key.split(".")[-2:-1] == [part]
    }


async def step_fields(hass: HomeAssistant, part: str = "name") -> dict[str, str]:
    """Return the step form's labels by field."""
    return {
        key.partition(".")[0]: text
        for key, text in (await under(hass, "selector.steps.fields.")).items()
        if key.endswith(f".{part}")
    }


async def explain_refusal(hass: HomeAssistant, refusal: RefusedError) -> str:
    """Return what the action would have said."""
    messages = await under(hass, "exceptions.")
    text = messages.get(f"{refusal.reason}.message", refusal.reason)
    return fill(text, refusal.details)


async def explain_input(hass: HomeAssistant, error: InputError) -> str:
    """Return what the routine's form would have said."""
    key, *within = error.place
    place = [(await routine_fields(hass)).get(str(key), str(key))]
    if within:
        row, names = await under(hass, "selector.row.options."), await step_fields(hass)
        number, *fields = map(str, within)
        place = [f"{row['steps']} {number}", *(names.get(one, one) for one in fields)]
    errors = await under(hass, "config_subentries.routine.error.")
    return fill(errors[error.reason], {**error.details, "field": ", ".join(place)})
