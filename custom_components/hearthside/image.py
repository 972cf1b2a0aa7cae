"""The picture of the step that a resident is on."""

from typing import override

from homeassistant.components import media_source
from homeassistant.components.image import ImageEntity, ImageEntityDescription
from homeassistant.components.media_player import async_process_play_media_url
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .care.routines.session import Status
from .const import LOGGER, Subentry
from .coordinator import HearthsideConfigEntry
from .entity import HearthsideEntity, async_add_for_each

PARALLEL_UPDATES = 0

PICTURE = ImageEntityDescription(key="picture")


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a picture for each resident."""
    async_add_for_each(
        entry,
        Subentry.RESIDENT,
        async_add_entities,
        lambda her: [StepPicture(entry, her)],
    )


class StepPicture(HearthsideEntity, ImageEntity):
    """Unavailable while there is no picture. The file is read only when asked for."""

    def __init__(self, entry: HearthsideConfigEntry, her: ConfigSubentry) -> None:
        """Show nothing yet."""
        HearthsideEntity.__init__(self, entry, PICTURE, her)
        ImageEntity.__init__(self, entry.runtime_data.hass, verify_ssl=True)

    @property
    @override
    def available(self) -> bool:
        return self._shown is not None

    @property
    @override
    def entity_picture(self) -> str | None:
        """Let the icon show, and not a broken image."""
        return super().entity_picture if self.available else None

    @override
    def _read(self) -> str | None:
        care = self.coordinator.care
        session = care.state.sessions.get(self._subject)
        if session is None or session.status is Status.SUMMONING:
            return None
        picture = care.home.routines[session.routine].steps[session.step].picture
        return picture["media_content_id"] if picture else None

    @override
    def _show(self, shown: str | None) -> None:
        self._attr_image_last_updated = dt_util.utcnow()

    @override
    async def async_image(self) -> bytes | None:
        if (media_id := self._read()) is None:
            return None
        try:
            return await self._async_load(media_id)
        except (HomeAssistantError, OSError) as error:
            # The error itself names the file, and the file may name a medicine.
            LOGGER.warning("Could not load a step's picture: %s", type(error).__name__)
            return None

    async def _async_load(self, media_id: str) -> bytes | None:
        url = media_id
        if media_source.is_media_source_id(media_id):
            media = await media_source.async_resolve_media(self.hass, media_id, None)
            if media.path:
                self._attr_content_type = media.mime_type
                return await self.hass.async_add_executor_job(media.path.read_bytes)
            url = media.url
        url = async_process_play_media_url(self.hass, url)
        if (image := await self._async_load_image_from_url(url)) is None:
            return None
        self._attr_content_type = image.content_type
        return image.content
