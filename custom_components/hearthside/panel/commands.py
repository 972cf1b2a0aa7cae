"""The panel's websocket commands. Each names the access that it needs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
import probatio

from ..care.callers import RefusedError
from ..care.family.answers import press
from ..care.family.buttons import Act, button
from ..care.moment import Moment
from ..const import DOMAIN
from ..flows.problem import InputError
from ..operations.fields import NAME, whole_number
from ..services import async_perform
from . import builder, labels, routine_file
from .subscription import subscribe
from .viewer import Access, Data, StrangerError, Viewer
from .views import VIEWS


@dataclass(frozen=True)
class Command:
    """Something that the panel asks once."""

    needs: Access
    fields: dict[Any, Any]
    handler: Callable[[Viewer, Data], Awaitable[Data]]


async def _call(viewer: Viewer, message: Data) -> Data:
    if (name := message["operation"]) not in viewer.operations:
        raise StrangerError
    return await async_perform(
        viewer.coordinator, viewer.caller, name, message["arguments"]
    )


async def _press(viewer: Viewer, message: Data) -> Data:
    """Press one of the viewer's own buttons that no operation stands for."""

    def request(m: Moment) -> None:
        try:
            contact = m.home.contacts[viewer.caller.contact or ""]
            offered = button(m, Act(message["button"]), contact)
        except KeyError as error:
            raise RefusedError("button_spent") from error
        press(m, offered.token)

    await viewer.coordinator.async_ask(request)
    return {}


_ROUTINE = {probatio.Required("routine"): NAME}
COMMANDS = {
    "call": Command(
        Access.RESPONDER,
        {
            probatio.Required("operation"): NAME,
            probatio.Optional("arguments", default=dict): dict,
        },
        _call,
    ),
    "press": Command(
        Access.RESPONDER,
        {probatio.Required("button"): probatio.In([Act.DECLINE, Act.DRILL])},
        _press,
    ),
    "open_routine": Command(
        Access.ADMIN,
        {probatio.Optional("routine"): NAME, probatio.Optional("ready_made"): NAME},
        builder.open_routine,
    ),
    "save_routine": Command(
        Access.ADMIN,
        {probatio.Optional("routine"): NAME, probatio.Required("values"): dict},
        builder.save_routine,
    ),
    "delete_routine": Command(Access.ADMIN, _ROUTINE, builder.delete_routine),
    "export_routine": Command(Access.ADMIN, _ROUTINE, routine_file.export_routine),
    "import_routine": Command(
        Access.ADMIN, {probatio.Required("text"): str}, routine_file.import_routine
    ),
}
_SUBSCRIPTION = {
    probatio.Required("view"): probatio.In(list(VIEWS)),
    probatio.Optional("item"): NAME,
    probatio.Optional("resident"): NAME,
    probatio.Optional("days", default=30): whole_number(1, 366),
}


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register every command, and the subscription."""
    for name, fields, handler in (
        ("subscribe", _SUBSCRIPTION, subscribe),
        *((name, command.fields, _answer) for name, command in COMMANDS.items()),
    ):
        kind = f"{DOMAIN}/panel/{name}"
        schema = websocket_api.BASE_COMMAND_MESSAGE_SCHEMA.extend(
            {probatio.Required("type"): kind, **fields}
        )
        websocket_api.async_register_command(
            hass, kind, websocket_api.async_response(handler), schema
        )


async def _answer(
    hass: HomeAssistant, connection: ActiveConnection, message: Data
) -> None:
    """Send refusals ourselves: Home Assistant would log them, with her words."""
    command, number = COMMANDS[message["type"].rpartition("/")[2]], message["id"]
    try:
        viewer = await Viewer.of(hass, connection.user.id, command.needs)
        connection.send_result(number, await command.handler(viewer, message))
    except StrangerError:
        connection.send_error(number, websocket_api.ERR_UNAUTHORIZED, "Unauthorized")
    except RefusedError as refusal:
        text = await labels.explain_refusal(hass, refusal)
        connection.send_error(number, refusal.reason, text)
    except InputError as error:
        text = await labels.explain_input(hass, error)
        connection.send_error(number, error.reason, text)
    except routine_file.BadFileError as error:
        connection.send_error(number, "bad_file", str(error))
