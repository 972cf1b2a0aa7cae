"""Buttons, each of which performs one operation."""

from dataclasses import dataclass
from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import Subentry
from .coordinator import HearthsideConfigEntry
from .entity import HearthsideEntity, async_add_for_each
from .services import async_perform_for

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class HearthsideButtonDescription(ButtonEntityDescription):
    """A button, whose key is the name of its operation."""

    about: Subentry | None = None
    """Whose button it is. The operation has a field of the same name."""
    anonymous: bool = False
    """It counts as a tap, whoever is logged in."""


DRILL = HearthsideButtonDescription(
    key="start_drill", entity_category=EntityCategory.DIAGNOSTIC
)
START = HearthsideButtonDescription(key="start_routine", about=Subentry.ROUTINE)
STOP = HearthsideButtonDescription(key="stop_routine", about=Subentry.RESIDENT)
# Her tablet may well have a carer's login, and a carer's word overrules a step's
# sensor and counts twice when tapped twice.
DONE = HearthsideButtonDescription(
    key="complete_step", about=Subentry.RESIDENT, anonymous=True
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the buttons."""
    async_add_entities([HearthsideButton(entry, DRILL)])
    async_add_for_each(
        entry,
        Subentry.RESIDENT,
        async_add_entities,
        lambda her: [HearthsideButton(entry, each, her) for each in (DONE, STOP)],
    )
    async_add_for_each(
        entry,
        Subentry.ROUTINE,
        async_add_entities,
        lambda routine: [HearthsideButton(entry, START, routine)],
    )


class HearthsideButton(HearthsideEntity, ButtonEntity):
    """Always available, since a press on an unavailable button fails silently."""

    entity_description: HearthsideButtonDescription

    @override
    async def async_press(self) -> None:
        button = self.entity_description
        arguments = {button.about.value: self._subject} if button.about else {}
        if button.anonymous:
            await async_perform_for(self.hass, Context(), button.key, arguments)
        else:
            await self._async_perform(button.key, **arguments)
