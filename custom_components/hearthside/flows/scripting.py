"""Fields in Home Assistant's own languages, which are checked but stored as typed."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, TemplateError
from homeassistant.helpers import condition, script
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.template import Template
import probatio

from .fields import TEXT_LENGTH, Data, Field, Text, Value
from .problem import InputError

_RENDER_SECONDS = 3
_NESTED_ACTIONS = (
    "sequence",
    "parallel",
    "repeat",
    "choose",
    "default",
    "then",
    "else",
)


@dataclass(frozen=True, kw_only=True)
class Wording(Text):
    """Words to speak, as a template that is given the resident's name."""

    longest: int = TEXT_LENGTH

    @override
    def selector(self) -> Data:
        # The template selector cannot hold a list.
        return super().selector() if self.most else {"template": {}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> str:
        text = await super().read_one(hass, value)
        try:
            # A misspelt variable parses, and would be spoken as a gap.
            too_slow = await Template(text, hass).async_render_will_timeout(
                _RENDER_SECONDS, {"name": "Name"}, strict=True
            )
        except TemplateError as error:
            raise InputError("bad_template", error=error) from error
        if too_slow:
            raise InputError("slow_template", most=_RENDER_SECONDS)
        return text


class Conditions(Field):
    """Conditions, as in an automation."""

    @override
    def selector(self) -> Data:
        return {"condition": {}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> Value:
        try:
            config = cv.CONDITION_SCHEMA(deepcopy(value))
            await condition.async_validate_condition_config(hass, config)
        except (probatio.Invalid, HomeAssistantError) as error:
            raise InputError("bad_condition", error=error) from error
        if isinstance(value, str):
            return {"condition": "template", "value_template": value}
        return value


class Actions(Field):
    """Actions, as in a script."""

    @override
    def selector(self) -> Data:
        return {"action": {}}

    @override
    async def read_one(self, hass: HomeAssistant, value: Value) -> Value:
        try:
            config = cv.script_action(deepcopy(value))
            await script.async_validate_actions_config(hass, [config])
        except (probatio.Invalid, HomeAssistantError) as error:
            raise InputError("bad_action", error=error) from error
        for name in _called(config):
            if not hass.services.has_service(*name.split(".", 1)):
                raise InputError("unknown_action", value=name)
        return value


def _called(config: Data | list[Data]) -> Iterator[str]:
    """Yield the actions that a script calls by name, at any depth."""
    for action in config if isinstance(config, list) else [config]:
        if action.get("enabled") is False:
            continue
        if isinstance(name := action.get("action"), str) and "device_id" not in action:
            yield name
        for key in _NESTED_ACTIONS:
            yield from _called(action.get(key, []))
