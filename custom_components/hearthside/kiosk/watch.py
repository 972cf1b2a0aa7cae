"""One page's subscription to its screen."""

from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ..adapters.voice.kiosk import Page
from ..care.keys import Key
from ..care.screen.showing import screen_for
from ..coordinator import HearthsideCoordinator

SECONDS_WITHOUT_A_BEAT = 30


class Watch:
    """Pushes the screen whenever it differs, for as long as heartbeats come."""

    def __init__(
        self,
        coordinator: HearthsideCoordinator,
        key: Key,
        connection: ActiveConnection,
        subscription: int,
    ) -> None:
        """Begin to push."""
        self._coordinator, self._key = coordinator, key
        self._connection, self._subscription = connection, subscription
        self._shown: object = None
        self._is_due = False
        self._cancel: CALLBACK_TYPE | None = None
        self.page = Page(
            surface=key.surface or "",
            send=lambda event: connection.send_event(subscription, event),
            refresh=self._refresh_soon,
            beat=self._beat,
            end=self._end,
        )
        connection.subscriptions[subscription] = self._stop
        coordinator.voice.pages.add(self.page)
        self._beat()

    def _beat(self) -> None:
        if self._cancel:
            self._cancel()
        hass = self._coordinator.hass
        self._cancel = async_call_later(hass, SECONDS_WITHOUT_A_BEAT, self._end)
        # The clock, and whatever lapses with it, changes with no event.
        self._refresh()

    def _refresh_soon(self) -> None:
        """Look once after a burst of events, and only when their pages have gone."""
        if not self._is_due:
            self._is_due = True
            self._coordinator.hass.loop.call_soon(self._refresh)

    def _refresh(self) -> None:
        self._is_due = False
        if self._cancel is None:
            return
        care = self._coordinator.care
        surface = care.home.surfaces.get(self.page.surface)
        if surface is None or self._key.id not in care.state.keys:
            self._end()
            return
        screen = screen_for(care.look(dt_util.utcnow()), surface)
        screen["photos"] = bool(surface.photos)
        if screen != self._shown:
            self._shown = screen
            self.page.send({"type": "screen", "screen": screen})

    @callback
    def _end(self, _now: object = None) -> None:
        self._connection.subscriptions.pop(self._subscription, None)
        self._connection.send_error(self._subscription, "ended", "Subscribe again.")
        self._stop()

    @callback
    def _stop(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None
            self._coordinator.voice.pages.remove(self.page)
