"""Putting our blueprints where Home Assistant looks for them."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.storage import Store
from homeassistant.util.file import write_utf8_file

from .const import DOMAIN, LOGGER

ORIGINALS = Path(__file__).parent / "blueprints"


async def async_install_blueprints(hass: HomeAssistant) -> None:
    """Copy those that are missing, and update those that nobody has edited."""
    blueprints = async_get_blueprints(hass)
    store = Store[dict[str, str]](hass, 1, f"{DOMAIN}.blueprints")
    before = await store.async_load() or {}
    try:
        # Home Assistant adds its own only while the folder does not exist.
        await blueprints.async_populate()
        after = await hass.async_add_executor_job(
            _copy, blueprints.blueprint_folder / DOMAIN, before
        )
    except (OSError, HomeAssistantError) as error:
        LOGGER.warning("Could not install the blueprints: %s", error)
        return
    if after != before:
        await store.async_save(after)
        await blueprints.async_reset_cache()


def _copy(folder: Path, installed: dict[str, str]) -> dict[str, str]:
    """Return the digest of each file as we last wrote it."""
    installed = dict(installed)
    folder.mkdir(parents=True, exist_ok=True)
    for original in ORIGINALS.glob("*.yaml"):
        copy, content = folder / original.name, original.read_bytes()
        ours = sha256(content).hexdigest()
        theirs = sha256(copy.read_bytes()).hexdigest() if copy.exists() else None
        if theirs not in {None, ours, installed.get(copy.name)}:
            continue
        if theirs != ours:
            write_utf8_file(str(copy), content, mode="wb")
        installed[copy.name] = ours
    return installed
