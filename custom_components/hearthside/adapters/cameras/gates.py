"""Refusing a gate script that could do anything but read.

Only what is listed here is allowed, so that a new kind of action is refused too.
"""

from collections.abc import Iterator
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.script import Script

from ...operations import OPERATIONS

_HARMLESS = frozenset(
    {
        cv.SCRIPT_ACTION_CHECK_CONDITION,
        cv.SCRIPT_ACTION_DELAY,
        cv.SCRIPT_ACTION_STOP,
        cv.SCRIPT_ACTION_VARIABLES,
        cv.SCRIPT_ACTION_WAIT_TEMPLATE,
    }
)
_BLOCKS = frozenset(
    {
        cv.SCRIPT_ACTION_CHOOSE,
        cv.SCRIPT_ACTION_IF,
        cv.SCRIPT_ACTION_PARALLEL,
        cv.SCRIPT_ACTION_REPEAT,
        cv.SCRIPT_ACTION_SEQUENCE,
    }
)
_READS = frozenset(
    {
        "calendar.get_events",
        "schedule.get_schedule",
        "todo.get_items",
        "weather.get_forecasts",
        *(f"hearthside.{name}" for name, one in OPERATIONS.items() if one.read_only),
    }
) - {"hearthside.test_gate"}
_OF_EVERY_SCRIPT = frozenset({"reload", "toggle", "turn_off", "turn_on"})

type Action = dict[str, Any]


class UnsafeGateError(Exception):
    """Its message names what the script could do."""


def checked_action(hass: HomeAssistant, entity_id: str) -> str:
    """Return the action that runs a script, unless it can have side effects."""
    component = hass.data.get("script")
    entities = component.entities if component else ()
    # A script's action is named after its key, whatever its entity is renamed to.
    keys = {entity.entity_id: entity.unique_id for entity in entities}
    scripts = {entity.unique_id: getattr(entity, "script", None) for entity in entities}
    key = keys.get(entity_id) or entity_id.removeprefix("script.")
    waiting, seen = [key], {key}
    while waiting:
        name = waiting.pop()
        if not isinstance(script := scripts.get(name), Script):
            problem = f"script.{name} is missing or not valid"
            raise UnsafeGateError(problem)
        nested = {*_scripts_called(list(script.sequence))} - seen
        waiting += nested
        seen |= nested
    return f"script.{key}"


def _scripts_called(actions: list[Action]) -> Iterator[str]:
    for action in actions:
        kind = cv.determine_script_action(action)
        if kind in _BLOCKS:
            yield from _scripts_called(_inside(action))
        elif kind == cv.SCRIPT_ACTION_CALL_SERVICE:
            if not isinstance(name := action.get("action"), str):
                problem = "an action's name is a template"
                raise UnsafeGateError(problem)
            domain, _, service = name.partition(".")
            if domain == "script" and service not in _OF_EVERY_SCRIPT:
                yield service
            elif name not in _READS:
                problem = f"it calls {name}"
                raise UnsafeGateError(problem)
        elif kind not in _HARMLESS:
            problem = f"it has an action of the kind {kind}"
            raise UnsafeGateError(problem)


def _inside(block: Action) -> list[Action]:
    """Return the actions of every branch of a block."""
    holders = (block, block.get("repeat", {}), *block.get("choose", ()))
    return [
        action
        for holder in holders
        for key in ("sequence", "parallel", "default", "then", "else")
        for action in holder.get(key, ())
    ]
