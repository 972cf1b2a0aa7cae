"""What keeps a loaded home current: edits, renames, button presses and chores."""

from contextlib import suppress
from datetime import datetime, timedelta
import sqlite3

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CoreState, Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from .adapters.heartbeat import beat
from .adapters.household import follow_rename
from .adapters.identity import contacts_of
from .adapters.push import BUTTON_PREFIX, PRESSED_EVENT
from .care.callers import RefusedError
from .care.events import TimePassed
from .care.family.answers import press
from .const import LOGGER
from .coordinator import HearthsideConfigEntry

CHORES_EVERY = timedelta(minutes=5)
PRUNE_EVERY = timedelta(hours=6)
SECONDS_FOR_REGISTRIES_TO_SETTLE = 2


class Upkeep:
    """Listens on a coordinator's behalf until its entry unloads."""

    def __init__(self, hass: HomeAssistant, entry: HearthsideConfigEntry) -> None:
        """Listen to nothing yet."""
        self._hass = hass
        self._entry = entry
        self._coordinator = entry.runtime_data
        self._late = hass.state is not CoreState.running
        self._pruned: datetime | None = None
        self._reread = Debouncer(
            hass,
            LOGGER,
            cooldown=SECONDS_FOR_REGISTRIES_TO_SETTLE,
            immediate=False,
            function=self._coordinator.async_reread,
        )

    @callback
    def async_start(self) -> None:
        """Start listening."""
        hass, listen = self._hass, self._hass.bus.async_listen
        for stop in (
            self._entry.add_update_listener(self._on_edit),
            listen(PRESSED_EVENT, self._on_press),
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_entity_change),
            listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._on_device_change),
            listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._on_place_change),
            listen(EVENT_CORE_CONFIG_UPDATE, self._on_place_change),
            listen(EVENT_HOMEASSISTANT_STOP, self._on_stop),
            async_track_time_interval(
                hass, self._do_chores, CHORES_EVERY, cancel_on_shutdown=True
            ),
            async_at_started(hass, self._on_started),
            self._reread.async_shutdown,
        ):
            self._entry.async_on_unload(stop)

    async def _on_started(self, _hass: HomeAssistant) -> None:
        await self._coordinator.async_on_started(late=self._late)
        self._coordinator.sensors.inspect()

    async def _on_stop(self, _event: Event) -> None:
        await self._coordinator.async_close()

    async def _on_edit(
        self, _hass: HomeAssistant, _entry: HearthsideConfigEntry
    ) -> None:
        await self._coordinator.async_reread()

    @callback
    def _on_press(self, event: Event) -> None:
        """Take a button on a push. Any phone can fire any event, so check its user."""
        action = event.data.get("action")
        if not isinstance(action, str) or not action.startswith(BUTTON_PREFIX):
            return
        home = self._coordinator.care.home
        allowed = {c.id for c in contacts_of(self._hass, home, event.context.user_id)}
        token = action.removeprefix(BUTTON_PREFIX)
        with suppress(RefusedError):  # The core has put it on record.
            self._coordinator.ask(lambda m: press(m, token, allowed))

    @callback
    def _on_entity_change(
        self, event: Event[er.EventEntityRegistryUpdatedData]
    ) -> None:
        data = event.data
        entity_id, home = data["entity_id"], self._coordinator.care.home
        if data["action"] == "update" and (old := data.get("old_entity_id")):
            self._coordinator.renamed[old] = entity_id
            if not follow_rename(self._hass, self._entry, old, entity_id):
                del self._coordinator.renamed[old]
        elif entity_id in home.sensors or any(
            surface.speaker == entity_id for surface in home.surfaces.values()
        ):
            self._reread.async_schedule_call()

    @callback
    def _on_device_change(
        self, event: Event[dr.EventDeviceRegistryUpdatedData]
    ) -> None:
        data = event.data
        if data["action"] == "update" and data["changes"].keys() & {
            "area_id",
            "name_by_user",
        }:
            self._reread.async_schedule_call()

    @callback
    def _on_place_change(self, _event: object) -> None:
        self._reread.async_schedule_call()

    async def _do_chores(self, now: datetime) -> None:
        coordinator = self._coordinator
        settings = coordinator.care.home.settings
        # Timers count real seconds, so a jump of the clock is noticed here.
        coordinator.handle(TimePassed())
        coordinator.sensors.inspect()
        coordinator.journal.keep(())
        if settings.heartbeat_url:
            coordinator.spawn(beat(self._hass, settings.heartbeat_url), "heartbeat")
        if self._pruned is None or abs(now - self._pruned) >= PRUNE_EVERY:
            before = now - timedelta(days=settings.retention_days)
            with suppress(sqlite3.Error):  # The next write reports it.
                await coordinator.journal.async_use(lambda store: store.prune(before))
                self._pruned = now
