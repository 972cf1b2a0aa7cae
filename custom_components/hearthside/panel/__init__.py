"""The family's sidebar panel."""

from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback

from ..adapters.links import PANEL
from .commands import async_register_commands

_FILES = Path(__file__).parent / "frontend"
_FILES_URL = f"/{PANEL}_panel"


async def async_setup_panel(hass: HomeAssistant) -> None:
    """Serve the panel's files and commands. The files hold nothing about a home."""
    async_register_commands(hass)
    # Uncached, so that an update never mixes old modules with new.
    files = StaticPathConfig(_FILES_URL, str(_FILES), cache_headers=False)
    await hass.http.async_register_static_paths([files])


async def async_show_panel(hass: HomeAssistant) -> None:
    """Put it in the sidebar. It stays through a reload, to say if care has stopped."""
    if PANEL not in hass.data.get(frontend.DATA_PANELS, {}):
        await panel_custom.async_register_panel(
            hass,
            PANEL,
            "hearthside-panel",
            sidebar_title="Hearthside",
            sidebar_icon="mdi:home-heart",
            module_url=f"{_FILES_URL}/panel.js",
        )


@callback
def async_remove_panel(hass: HomeAssistant) -> None:
    """Take it out of the sidebar."""
    frontend.async_remove_panel(hass, PANEL, warn_if_unknown=False)
