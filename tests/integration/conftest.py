from homeassistant.setup import async_setup_component
import pytest

from .home import Home


@pytest.fixture
async def home(hass, enable_custom_integrations, tmp_path, freezer):  # noqa: ARG001
    """A home that is ready to `start`, at ten on a winter's morning in London."""
    freezer.move_to("2027-01-05 10:00:00+00:00")
    hass.config.config_dir = str(tmp_path)
    await hass.config.async_update(time_zone="Europe/London", country="GB")
    assert await async_setup_component(hass, "homeassistant", {})
    home = Home(hass, freezer)
    yield home
    await home.stop()
