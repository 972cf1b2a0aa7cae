"""Each resident's reminders as a calendar."""

from datetime import datetime, timedelta
from typing import Any, override

from homeassistant.components.calendar import (
    CalendarEntity,
    CalendarEntityDescription,
    CalendarEntityFeature,
    CalendarEvent,
)
from homeassistant.components.websocket_api.connection import current_connection
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .care.day import reminders
from .care.day.diary import Reminder
from .const import DOMAIN, Subentry
from .coordinator import HearthsideConfigEntry
from .entity import async_add_for_each
from .reminder_entity import ReminderEntity, time_given

PARALLEL_UPDATES = 1
"""An entity holds one caller's context at a time."""
REMINDERS = CalendarEntityDescription(key="reminder_calendar")
LASTS = timedelta(minutes=15)
LOOKS_AHEAD = timedelta(days=400)
"""How far repeats are spelt out, whatever span is asked for."""


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a calendar for each resident."""
    async_add_for_each(
        entry,
        Subentry.RESIDENT,
        async_add_entities,
        lambda her: (ReminderCalendar(entry, REMINDERS, her),),
    )


class ReminderCalendar(ReminderEntity, CalendarEntity):
    """Its state is recorded, so that never has a reminder's own title."""

    entity_description: CalendarEntityDescription
    _attr_supported_features = (
        CalendarEntityFeature.CREATE_EVENT
        | CalendarEntityFeature.UPDATE_EVENT
        | CalendarEntityFeature.DELETE_EVENT
    )

    @property
    @override
    def event(self) -> CalendarEvent | None:
        since = dt_util.utcnow() - LASTS
        times = (t for one in self._reminders.values() for t in (one.due_since, one.at))
        first = min((at for at in times if at and at > since), default=None)
        if first is None:
            return None
        return CalendarEvent(first, first + LASTS, self._word("reminder"))

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        self._context = None  # A reader is not whoever edits next.
        m = self._moment
        events = []
        for one in self._reminders.values():
            end = min(end_date, one.at + LOOKS_AHEAD)
            times = set(reminders.times_between(m, one, start_date - LASTS, end))
            if one.due_since and start_date - LASTS < one.due_since < end:
                times.add(one.due_since)
            title = self._title(one)
            events += [_event(one, title, at) for at in times]
        return sorted(events, key=lambda event: event.start)

    @override
    async def async_create_event(self, **kwargs: Any) -> None:
        start = kwargs["dtstart"]
        await self._async_remind(
            "set_reminder",
            text=kwargs["summary"],
            at=time_given(start),
            repeat=_repeat(kwargs.get("rrule"), start),
        )

    @override
    async def async_update_event(
        self,
        uid: str,
        event: dict[str, Any],
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        reminder = self._whole_series(uid, recurrence_id, recurrence_range)
        changes = self._new_words(reminder, event["summary"])
        start = event["dtstart"]
        if start not in {
            _shown(reminder.at),
            _shown(reminder.due_since or reminder.at),
        }:
            changes["at"] = time_given(start)
        if event.get("rrule") != reminder.repeat:
            changes["repeat"] = _repeat(event.get("rrule"), start)
        await self._async_remind("change_reminder", reminder=uid, **changes)

    @override
    async def async_delete_event(
        self,
        uid: str,
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        self._whole_series(uid, recurrence_id, recurrence_range)
        await self._async_remind("cancel_reminder", reminder=uid)

    def _whole_series(self, uid: str, one: str | None, onwards: str | None) -> Reminder:
        """Return a reminder, unless only some of its times are meant."""
        reminder = self._find(uid)
        first = {_occurrence(at) for at in (reminder.at, reminder.due_since) if at}
        if reminder.repeat and one and not (onwards and one in first):
            raise ServiceValidationError(
                translation_domain=DOMAIN, translation_key="whole_series_only"
            )
        return reminder

    @override
    async def _async_remind(self, name: str, **arguments: str) -> None:
        # The calendar page calls us with no context, unlike an action.
        if self._context is None and (connection := current_connection.get()):
            self.async_set_context(Context(user_id=connection.user.id))
        try:
            await super()._async_remind(name, **arguments)
        finally:
            self._context = None


def _shown(at: datetime) -> datetime:
    return dt_util.as_local(at).replace(microsecond=0)


def _occurrence(at: datetime) -> str:
    return f"{_shown(at):%Y%m%dT%H%M%S}"


def _event(reminder: Reminder, title: str, at: datetime) -> CalendarEvent:
    return CalendarEvent(
        _shown(at),
        _shown(at + LASTS),
        title,
        uid=reminder.id,
        rrule=reminder.repeat,
        recurrence_id=_occurrence(at) if reminder.repeat else None,
    )


def _repeat(rule: str | None, start: datetime) -> str:
    """Return the operations' name for a rule from the calendar's editor."""
    day = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")[start.weekday()]
    known = {
        "": "never",
        "FREQ=DAILY": "daily",
        "FREQ=WEEKLY": "weekly",
        f"FREQ=WEEKLY;BYDAY={day}": "weekly",
        "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR": "weekdays",
    }
    if (repeat := known.get(rule or "")) is None:
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="repeat_not_offered"
        )
    return repeat
