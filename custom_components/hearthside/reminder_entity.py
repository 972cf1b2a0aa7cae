"""What the to-do list and the calendar of a resident's reminders have in common."""

from copy import copy
from datetime import date, datetime
from typing import override

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util import dt as dt_util

from .care.day import reminders
from .care.day.diary import Reminder
from .care.moment import Moment
from .const import DOMAIN
from .entity import HearthsideEntity


class ReminderEntity(HearthsideEntity):
    """Any user can read these, so a reminder about medicine has a neutral title."""

    @property
    def _moment(self) -> Moment:
        return self.coordinator.care.look(dt_util.utcnow())

    @property
    def _reminders(self) -> dict[str, Reminder]:
        diary = self.coordinator.care.state.diaries.get(self._subject)
        return diary.reminders if diary else {}

    @override
    def _read(self) -> object:
        medicines = self.coordinator.care.home.medicines
        return [copy(one) for one in self._reminders.values()], medicines

    def _word(self, key: str) -> str:
        language = self.hass.config.language
        words = async_get_cached_translations(self.hass, language, "common", DOMAIN)
        return words[f"component.{DOMAIN}.common.{key}"]

    def _title(self, reminder: Reminder) -> str:
        if reminders.is_private(self._moment, reminder):
            return self._word("private_reminder")
        return reminder.text

    def _find(self, uid: str | None) -> Reminder:
        if (reminder := self._reminders.get(uid or "")) is None:
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="no_reminder",
                translation_placeholders={"field": "uid"},
            )
        return reminder

    def _new_words(self, reminder: Reminder, title: str | None) -> dict[str, str]:
        """Return what an edited title changes, which is never unseen words."""
        placeholder, shown = self._word("private_reminder"), self._title(reminder)
        if title is None or title in {shown, placeholder}:
            return {}
        if shown == placeholder:
            raise ServiceValidationError(
                translation_domain=DOMAIN, translation_key="private_reminder"
            )
        return {"text": title}

    async def _async_remind(self, name: str, **arguments: str) -> None:
        await self._async_perform(name, resident=self._subject, **arguments)


def time_given(when: date | datetime | None) -> str:
    """Return the time of a reminder, which a day alone is not."""
    if not isinstance(when, datetime):
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="reminder_needs_time"
        )
    return when.isoformat()
