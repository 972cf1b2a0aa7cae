"""The add-on's websocket commands.

The add-on logs in as an administrator or as the Supervisor, but that only lets it
ask. What it may do is decided here, by the key that its own client showed it.
"""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.translation import async_get_exception_message
from homeassistant.loader import async_get_loaded_integration
import probatio
from yarl import URL

from .care.callers import RefusedError
from .care.keys import Key, KeyKind, verify
from .const import DOMAIN
from .coordinator import HearthsideCoordinator
from .services import loaded_coordinator

type Message = dict[str, Any]
type Handler = Callable[[HomeAssistant, ActiveConnection, Message], Awaitable[None]]
type KeyHandler = Callable[[HearthsideCoordinator, Key, Message], Awaitable[Message]]
type Command = websocket_api.const.WebSocketCommandHandler


def explain(refusal: RefusedError) -> str:
    """Return a refusal as a sentence."""
    return f"{async_get_exception_message(DOMAIN, refusal.reason, refusal.details)}."


def command(name: str, fields: dict[Any, Any]) -> Callable[[Handler], Command]:
    """Declare `hearthside/<name>`, which only the add-on's user may send.

    A `RefusedError` becomes an error whose code is its reason.
    """

    def declare(handler: Handler) -> Command:
        @wraps(handler)
        async def run(
            hass: HomeAssistant, connection: ActiveConnection, message: Message
        ) -> None:
            try:
                await handler(hass, connection, message)
            except RefusedError as refusal:
                connection.send_error(message["id"], refusal.reason, explain(refusal))

        schema = {probatio.Required("type"): f"{DOMAIN}/{name}", **fields}
        guarded = websocket_api.require_admin(websocket_api.async_response(run))
        return websocket_api.websocket_command(schema)(guarded)

    return declare


def running(hass: HomeAssistant) -> HearthsideCoordinator:
    """Return the home's coordinator, or refuse."""
    if (coordinator := loaded_coordinator(hass)) is None:
        raise RefusedError("not_loaded")
    return coordinator


def with_key(name: str, fields: dict[Any, Any]) -> Callable[[KeyHandler], Command]:
    """Declare a command that takes a `key`, and whose result is what it returns.

    It is refused as `bad_key` unless that is an MCP key whose resident still lives
    here. The handler acts as `key.caller`.
    """

    def declare(handler: KeyHandler) -> Command:
        @command(name, {probatio.Required("key"): str, **fields})
        async def run(
            hass: HomeAssistant, connection: ActiveConnection, message: Message
        ) -> None:
            coordinator = running(hass)
            key = verify(coordinator.care.state.keys, message["key"])
            if (
                key is None
                or key.kind is not KeyKind.MCP
                or key.resident not in coordinator.care.home.residents
            ):
                raise RefusedError("bad_key")
            result = await handler(coordinator, key, message)
            connection.send_result(message["id"], result)

        return run

    return declare


@command("addon/hello", {probatio.Required("version"): str})
async def _hello(
    hass: HomeAssistant, connection: ActiveConnection, message: Message
) -> None:
    """Agree to talk if the first two numbers of our versions are the same."""
    ours = str(async_get_loaded_integration(hass, DOMAIN).version)
    theirs = message["version"][:32]
    if ours.split(".")[:2] != theirs.split(".")[:2]:
        raise RefusedError("version_mismatch", addon=theirs, integration=ours)
    urls = filter(None, (hass.config.internal_url, hass.config.external_url))
    hosts = [URL(url).host for url in urls]
    connection.send_result(message["id"], {"version": ours, "hosts": hosts})


@callback
def async_setup_addon_api(hass: HomeAssistant) -> None:
    """Register the greeting."""
    websocket_api.async_register_command(hass, _hello)
