"""What Hearthside's entities have in common.

Every user can read states and the logbook, so none of them shows her words, a
prompt or a medicine.
"""

from collections.abc import Callable, Iterable
from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from .const import DOMAIN, Subentry
from .coordinator import HearthsideConfigEntry, HearthsideCoordinator
from .services import async_perform_for


def home_device(entry: ConfigEntry) -> DeviceInfo:
    """Return the device that stands for the whole home."""
    return DeviceInfo(
        identifiers={(DOMAIN, entry.entry_id)},
        name="Hearthside",
        entry_type=DeviceEntryType.SERVICE,
    )


def _part_device(part: ConfigSubentry) -> DeviceInfo:
    """Pickers filter on the model, and blueprints read the id from beside it."""
    return DeviceInfo(
        identifiers={(DOMAIN, part.subentry_id)},
        name=part.title,
        model=part.subentry_type.capitalize(),
        model_id=part.data["id"],
        entry_type=DeviceEntryType.SERVICE,
    )


@callback
def async_add_for_each(
    entry: HearthsideConfigEntry,
    kind: Subentry,
    async_add_entities: AddConfigEntryEntitiesCallback,
    make: Callable[[ConfigSubentry], Iterable[Entity]],
) -> None:
    """Give each subentry of a kind its entities, now and whenever one is added."""
    devices = dr.async_get(entry.runtime_data.hass)
    titles: dict[str, str] = {}

    def follow() -> None:
        for key, part in entry.subentries.items():
            if part.subentry_type != kind:
                continue
            if key not in titles:
                async_add_entities(make(part), config_subentry_id=key)
            elif titles[key] != part.title:
                devices.async_get_or_create(
                    config_entry_id=entry.entry_id,
                    config_subentry_id=key,
                    identifiers={(DOMAIN, key)},
                    name=part.title,
                )
            titles[key] = part.title

    async def on_edit(_hass: HomeAssistant, _entry: ConfigEntry) -> None:
        follow()

    follow()
    entry.async_on_unload(entry.add_update_listener(on_edit))


class HearthsideEntity(CoordinatorEntity[HearthsideCoordinator]):
    """An entity of the home, or of one resident or routine."""

    _attr_has_entity_name = True

    def __init__(
        self,
        entry: HearthsideConfigEntry,
        description: EntityDescription,
        part: ConfigSubentry | None = None,
    ) -> None:
        """Belong to a subentry's device, or else to the home's."""
        super().__init__(entry.runtime_data)
        self.entity_description = description
        self._attr_translation_key = description.key
        owner = part.subentry_id if part else entry.entry_id
        self._attr_unique_id = f"{owner}-{description.key}"
        self._attr_device_info = _part_device(part) if part else home_device(entry)
        self._subject: str = part.data["id"] if part else ""
        self._shown: object = None

    def _read(self) -> object:
        """Return all that the entity shows, in a form that is quick to compare."""
        return None

    def _show(self, shown: Any) -> None:  # noqa: ANN401
        """Set the entity's attributes from what `_read` returned."""

    def _take_reading(self) -> bool:
        if (shown := self._read()) == self._shown:
            return False
        self._shown = shown
        self._show(shown)
        return True

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self._take_reading()

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        """Write only what changed, since she is waiting for her answer meanwhile."""
        if self._take_reading():
            self.async_write_ha_state()

    @override
    async def async_update(self) -> None:
        """Do nothing: a refresh would fail, as there is nothing to fetch."""

    async def _async_perform(
        self, name: str, **arguments: str | bool
    ) -> dict[str, Any]:
        """Perform an operation with the role of whoever is using the entity."""
        context = self._context or Context()
        return await async_perform_for(self.hass, context, name, arguments)
