"""Each resident's reminders as a to-do list."""

from datetime import datetime
from typing import override

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .care.day.diary import Reminder
from .const import Subentry
from .coordinator import HearthsideConfigEntry
from .entity import async_add_for_each
from .reminder_entity import ReminderEntity, time_given

PARALLEL_UPDATES = 1
"""An entity holds one caller's context at a time."""
REMINDERS = EntityDescription(key="reminder_list")


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a list for each resident."""
    async_add_for_each(
        entry,
        Subentry.RESIDENT,
        async_add_entities,
        lambda her: (ReminderList(entry, REMINDERS, her),),
    )


class ReminderList(ReminderEntity, TodoListEntity):
    """A reminder that is ticked off leaves the list, or moves on to its next time."""

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM
    )

    @override
    def _show(self, shown: object) -> None:
        self._attr_todo_items = [
            TodoItem(self._title(one), one.id, TodoItemStatus.NEEDS_ACTION, _due(one))
            for one in sorted(self._reminders.values(), key=_due)
        ]

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        at = time_given(item.due)
        await self._async_remind("set_reminder", text=item.summary or "", at=at)

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        reminder = self._find(item.uid)
        changes = self._new_words(reminder, item.summary)
        # Ticking by voice sends no time, and must not be taken to clear it.
        done = item.status == TodoItemStatus.COMPLETED
        if not done and item.due != _due(reminder):
            changes["at"] = time_given(item.due)
        if changes:
            await self._async_remind("change_reminder", reminder=reminder.id, **changes)
        if done:
            await self._async_remind("complete_reminder", reminder=reminder.id)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        for uid in dict.fromkeys(uids):
            await self._async_remind("cancel_reminder", reminder=uid)


def _due(reminder: Reminder) -> datetime:
    """Return the time as an editor sends it back, which is in whole seconds."""
    return dt_util.as_local(reminder.due_since or reminder.at).replace(microsecond=0)
