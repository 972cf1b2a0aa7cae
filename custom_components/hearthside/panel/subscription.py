"""Keeping an open view up to date."""

import asyncio

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant

from ..care.callers import RefusedError
from ..const import DOMAIN, LOGGER
from ..store.batch import encode_state
from .viewer import Data, StrangerError, Viewer
from .views import VIEWS, Wanted, overview

SECONDS_BETWEEN_LOOKS = 0.5
"""The panel looks for changes, so that no page or turn ever waits for a viewer."""


async def subscribe(
    hass: HomeAssistant, connection: ActiveConnection, message: Data
) -> None:
    """Send a view, and send it again whenever it changes."""
    number = message["id"]
    try:
        await Viewer.of(hass, connection.user.id, VIEWS[message["view"]].needs)
    except StrangerError:
        connection.send_error(number, websocket_api.ERR_UNAUTHORIZED, "Unauthorized")
        return
    except RefusedError:
        pass  # It may be starting up. The first event says so.
    connection.send_result(number)
    task = hass.async_create_background_task(
        _follow(hass, connection, message), f"{DOMAIN} panel"
    )
    connection.subscriptions[number] = task.cancel


async def _follow(
    hass: HomeAssistant, connection: ActiveConnection, message: Data
) -> None:
    view, seen = VIEWS[message["view"]], None
    sent: Data = {}
    while True:
        shown = sent
        try:
            # Asked every time, so that a contact who is removed stops seeing at once.
            viewer = await Viewer.of(hass, connection.user.id, view.needs)
            if (mark := _mark(viewer)) != seen:
                seen = mark
                her = viewer.look().home.resident(message.get("resident"))
                wanted = Wanted(her, message.get("item"), message["days"])
                home = await overview.read(viewer, wanted)
                stands = (
                    view.is_costly and sent.get("home", {}).get("now") == home["now"]
                )
                data = sent["view"] if stands else await view.read(viewer, wanted)
                shown = {"home": home, "view": data}
        except StrangerError:
            seen, shown = None, {"problem": "unauthorized"}
        except RefusedError:
            seen, shown = None, {"problem": "not_loaded"}
        except Exception as error:  # noqa: BLE001 - a stale "all is well" is worse
            LOGGER.warning("The panel could not be read: %s", type(error).__name__)
            shown = {"problem": "failed"}
        if shown != sent:
            sent = shown
            connection.send_event(message["id"], shown)
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


def _mark(viewer: Viewer) -> tuple[object, ...]:
    """Return something that differs whenever a view might."""
    m = viewer.look()
    return (
        viewer,
        m.home,
        encode_state(m.state),
        [list(hers.by_id) for hers in m.recollections.values()],
        set(viewer.coordinator.journal.troubles),
        m.now.replace(second=0, microsecond=0),
    )
