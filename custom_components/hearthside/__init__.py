"""Hearthside helps an older person live at home."""

from pathlib import Path

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.hass_dict import HassKey

from .action_choices import async_offer_choices
from .addon_api import async_setup_addon_api
from .answer_page import AnswerView
from .appointments import Appointments
from .blueprint_copies import async_install_blueprints
from .care.moment import Tongue
from .const import DATABASE, DOMAIN
from .coordinator import HearthsideConfigEntry, HearthsideCoordinator
from .flows.pipeline import CONF_CREATE_PIPELINE, async_create_pipeline
from .happenings import Happenings
from .issues import async_mirror_faults, async_remove_repairs
from .kiosk import async_setup_kiosks
from .mcp_api import async_setup_mcp_api
from .replies import async_take_replies
from .services import async_setup_services
from .store.schema import NewerFormatError
from .upkeep import Upkeep

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.IMAGE,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.STT,
    Platform.TODO,
]

_TONGUE: HassKey[Tongue] = HassKey(f"{DOMAIN}_tongue")


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Register what is there whether or not a home is loaded."""
    async_setup_addon_api(hass)
    async_setup_kiosks(hass)
    async_setup_mcp_api(hass)
    async_setup_services(hass)
    hass.http.register_view(AnswerView)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: HearthsideConfigEntry) -> bool:
    """Start caring for a home."""
    coordinator = entry.runtime_data = HearthsideCoordinator(hass, entry)
    try:
        await coordinator.async_load(await _async_tongue(hass))
    except NewerFormatError as error:
        raise ConfigEntryError(
            translation_domain=DOMAIN,
            translation_key="newer_store",
            translation_placeholders={"version": str(error.found), "file": DATABASE},
        ) from error
    entry.async_on_unload(coordinator.async_close)
    Happenings(hass, entry).async_start()
    coordinator.async_begin()
    Upkeep(hass, entry).async_start()
    async_take_replies(hass, entry)
    async_mirror_faults(hass, entry)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    Appointments(hass, entry).async_start()
    await _async_create_pipeline_once(hass, entry)
    await async_offer_choices(hass, entry)
    # Sooner, this would race Home Assistant's copying of its own blueprints.
    entry.async_on_unload(async_at_started(hass, async_install_blueprints))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: HearthsideConfigEntry) -> bool:
    """Stop caring for a home. Its state stays on disk."""
    await entry.runtime_data.async_close()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(
    hass: HomeAssistant, _entry: HearthsideConfigEntry
) -> None:
    """Delete her records along with the home."""

    def delete() -> None:
        for path in Path(hass.config.config_dir).glob(f"{DATABASE}*"):
            path.unlink()

    async_remove_repairs(hass)
    await hass.async_add_executor_job(delete)


@singleton(_TONGUE, async_=True)
async def _async_tongue(hass: HomeAssistant) -> Tongue:
    return await hass.async_add_executor_job(Tongue.load)


async def _async_create_pipeline_once(
    hass: HomeAssistant, entry: HearthsideConfigEntry
) -> None:
    data = dict(entry.data)
    if not data.pop(CONF_CREATE_PIPELINE, False):
        return
    ours = {
        entity.domain: entity.entity_id
        for entity in er.async_entries_for_config_entry(
            er.async_get(hass), entry.entry_id
        )
    }
    await async_create_pipeline(
        hass, entry, ours[Platform.CONVERSATION], ours.get(Platform.STT)
    )
    hass.config_entries.async_update_entry(entry, data=data)
