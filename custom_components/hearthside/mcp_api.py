"""The websocket commands behind the add-on's MCP server and its admin's page."""

from datetime import datetime, timedelta
from functools import cache
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
import probatio

from .adapters.identity import identify
from .adapters.model.proposals import parameters
from .addon_api import Message, command, explain, running, with_key
from .care.callers import RefusedError, Ruling, Via
from .care.effects import Effect, Speak
from .care.events import Heard
from .care.keys import Key
from .care.moment import Moment
from .const import DOMAIN
from .coordinator import HearthsideCoordinator
from .operations import OPERATIONS
from .operations.fields import LONGEST_WORDS
from .operations.hosts import HEAR, TOOLS, is_offered
from .operations.operation import Operation
from .services import async_result

TURN_LASTS = timedelta(minutes=1)
"""For so long after a host has heard her, we answer through it and not the house."""
MOST_CALLS_SHOWN = 100

_LAST_HEARD: HassKey[dict[str, datetime]] = HassKey(f"{DOMAIN}_last_heard")


@cache
def _describe(name: str) -> Message:
    operation = TOOLS[name]
    schema = probatio.to_openapi(parameters(operation))
    return {
        "name": name,
        "description": operation.description,
        "schema": {**schema, "additionalProperties": False},
        "read_only": operation.read_only,
        "calls_for_help": operation.calls_for_help,
    }


@with_key("mcp/describe", {})
async def _describe_key(
    coordinator: HearthsideCoordinator, key: Key, _message: Message
) -> Message:
    """Say whose key it is, and which tools it has."""
    home = coordinator.care.home
    return {
        "key_id": key.id,
        "role": key.standing,
        "persona": home.settings.persona,
        "time_zone": str(home.zone),
        "tools": [
            _describe(name) for name in TOOLS if is_offered(TOOLS[name], key.caller)
        ],
    }


def _admit(m: Moment, key: Key, name: str, arguments: Message) -> Operation:
    """Return the operation, or put on record why the key may not call it so."""
    operation = TOOLS.get(name)
    if operation is None or not is_offered(operation, key.caller):
        refusal = RefusedError("not_allowed", operation=name)
    elif extra := [one for one in arguments if one not in parameters(operation).schema]:
        refusal = RefusedError("unknown_field", field=extra[0][:64])
    else:
        return operation
    about = {"operation": name, "by": key.label, "via": Via.MODEL}
    m.record("verdict", "refused", reason=refusal.reason, **about)
    raise refusal


def _within_limits(operation: Operation, arguments: Message) -> Message:
    """Shorten or drop her words, rather than refuse a call for help over them."""
    words = arguments.get("words")
    if operation is HEAR or not operation.calls_for_help:
        return arguments
    rest = {name: value for name, value in arguments.items() if name != "words"}
    if isinstance(words, str) and words.strip():
        rest["words"] = words.strip()[:LONGEST_WORDS]
    return rest


@with_key(
    "mcp/call",
    {probatio.Required("name"): str, probatio.Required("arguments"): dict},
)
async def _call(
    coordinator: HearthsideCoordinator, key: Key, message: Message
) -> Message:
    """Put a tool call to the core as a model's proposal."""
    last_heard, arguments = coordinator.hass.data[_LAST_HEARD], message["arguments"]

    def propose(m: Moment) -> tuple[Ruling, list[Effect]]:
        operation = _admit(m, key, message["name"][:64], arguments)
        if operation is HEAR:
            last_heard[key.id] = m.now
        elif key.id in last_heard and m.now - last_heard[key.id] <= TURN_LASTS:
            m.turn = Heard("", resident=key.resident)
        limited = _within_limits(operation, arguments)
        return operation.perform(m, key.caller, limited), m.effects

    try:
        ruling, effects = await coordinator.async_ask(propose)
    except RefusedError as refusal:
        why = explain(refusal)
        return {"verdict": "refused", "reason": refusal.reason, "message": why}
    result = await async_result(coordinator, TOOLS[message["name"]], ruling)
    return result | _reply(effects)


def _reply(effects: list[Effect]) -> Message:
    said = [one for one in effects if isinstance(one, Speak) and one.reply and one.text]
    if not said:
        return {}
    return {
        "say": " ".join(one.text for one in said),
        "language": said[-1].language,
        "listen": said[-1].listen,
    }


@command("addon/overview", {probatio.Required("user_id"): str})
async def _overview(
    hass: HomeAssistant, connection: ActiveConnection, message: Message
) -> None:
    """Show the keys and recent proposals, if the user behind ingress is an admin."""
    user = await hass.auth.async_get_user(message["user_id"])
    if user is None or not user.is_admin or user.system_generated:
        raise RefusedError("not_allowed", operation="list_keys")
    coordinator = running(hass)
    caller = await identify(hass, coordinator.care.home, Context(user_id=user.id))
    moment = coordinator.care.look(dt_util.utcnow())
    keys = OPERATIONS["list_keys"].handler(moment, caller, {}).data
    verdicts: list[dict[str, Any]] = await coordinator.journal.async_use(
        lambda database: database.timeline(kind="verdict", limit=10 * MOST_CALLS_SHOWN)
    )
    tool_names = {operation.name: name for name, operation in TOOLS.items()}
    calls = [
        {
            "at": dt_util.as_local(datetime.fromisoformat(one["at"])).isoformat(),
            "by": one["by"],
            "tool": tool_names.get(one["operation"], one["operation"]),
            "verdict": one["what"],
            "reason": one["reason"],
        }
        for one in reversed(verdicts)
        if one.get("via") == Via.MODEL and "by" in one
    ]
    connection.send_result(message["id"], {**keys, "calls": calls[:MOST_CALLS_SHOWN]})


@callback
def async_setup_mcp_api(hass: HomeAssistant) -> None:
    """Register the commands."""
    hass.data[_LAST_HEARD] = {}
    for each in (_describe_key, _call, _overview):
        websocket_api.async_register_command(hass, each)
