"""Reading the family's own calendars, so that appointments can be spoken."""

import asyncio
from collections.abc import Iterator
from datetime import datetime, timedelta

from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.calendar.const import DATA_COMPONENT
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_time_interval,
)
from homeassistant.util import dt as dt_util

from .adapters.calls import usable_state
from .care.day.diary import Appointment
from .care.day.reminders import LONGEST_REMINDER
from .care.events import CalendarsRead
from .const import LOGGER
from .coordinator import HearthsideConfigEntry

READ_EVERY = timedelta(minutes=15)
DAYS_AHEAD = 8
SECONDS_TO_READ = 30


class Appointments:
    """A calendar that cannot be read keeps what it last held."""

    def __init__(self, hass: HomeAssistant, entry: HearthsideConfigEntry) -> None:
        """Read nothing yet."""
        self._hass, self._entry = hass, entry
        self._coordinator = entry.runtime_data
        self._calendars: tuple[str, ...] | None = None
        self._known: dict[str, set[Appointment]] = {}
        self._failing: set[str] = set()
        self._reading = asyncio.Lock()
        self._stop_watching: CALLBACK_TYPE = lambda: None

    @callback
    def async_start(self) -> None:
        """Read now, and whenever there may be something new."""
        for stop in (
            self._coordinator.async_add_listener(self._follow_options),
            async_track_time_interval(
                self._hass, self._read_soon, READ_EVERY, cancel_on_shutdown=True
            ),
            lambda: self._stop_watching(),  # noqa: PLW0108 - it is replaced on edits
        ):
            self._entry.async_on_unload(stop)
        self._follow_options()

    @callback
    def _follow_options(self) -> None:
        calendars = self._coordinator.care.home.settings.calendars
        if calendars != self._calendars:
            self._calendars = calendars
            self._stop_watching()
            self._stop_watching = async_track_state_change_event(
                self._hass, calendars, self._read_soon
            )
            self._read_soon()

    @callback
    def _read_soon(self, _cause: object = None) -> None:
        if self._calendars or self._coordinator.care.state.household.appointments:
            self._coordinator.spawn(self._read_all(), "calendars")

    async def _read_all(self) -> None:
        async with self._reading:
            calendars, today = self._calendars or (), dt_util.start_of_local_day()
            before = set[Appointment]().union(*self._known.values())
            await asyncio.gather(*(self._read(one, today) for one in calendars))
            self._known = {k: v for k, v in self._known.items() if k in calendars}
            found = set[Appointment]().union(*self._known.values())
            if len(self._known) < len(calendars):
                # Those from before a restart may be from the one not yet read.
                stored = self._coordinator.care.state.household.appointments
                found |= set(stored) - before
            coming = (one for one in found if one.start >= today)
            ordered = sorted(coming, key=lambda one: (one.start, one.title))
            self._coordinator.handle(CalendarsRead(tuple(ordered)))

    async def _read(self, entity_id: str, today: datetime) -> None:
        """Ask the entity itself, since the recorder would keep an action call."""
        hass, end = self._hass, today + timedelta(days=DAYS_AHEAD)
        try:
            usable_state(hass, entity_id)
            if (calendar := hass.data[DATA_COMPONENT].get_entity(entity_id)) is None:
                return
            async with asyncio.timeout(SECONDS_TO_READ):
                events = await calendar.async_get_events(hass, today, end)
        except Exception as error:  # noqa: BLE001 - each provider has its own errors
            if self._coordinator.has_started and entity_id not in self._failing:
                self._failing.add(entity_id)
                # The error's message could quote an appointment.
                LOGGER.warning("Could not read %s: %s", entity_id, type(error).__name__)
            return
        self._failing.discard(entity_id)
        self._known[entity_id] = {
            one for event in events for one in _appointments(event, today)
        }


def _appointments(event: CalendarEvent, today: datetime) -> Iterator[Appointment]:
    """Yield an event once, or for each coming day if it takes whole days."""
    if not (title := " ".join((event.summary or "").split())[:LONGEST_REMINDER]):
        return
    start, end = event.start_datetime_local, event.end_datetime_local
    if not event.all_day:
        yield Appointment(title=title, start=dt_util.as_utc(start))
        return
    for day in (today + timedelta(days=days) for days in range(DAYS_AHEAD)):
        if start <= day < end:
            yield Appointment(title=title, start=dt_util.as_utc(day), all_day=True)
