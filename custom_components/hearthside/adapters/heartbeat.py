"""Telling an outside monitor that we are alive, since a dead hub cannot speak."""

import logging

from aiohttp import ClientError, ClientTimeout
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

_LOGGER = logging.getLogger(__name__)
_TIMEOUT = ClientTimeout(total=20)


async def beat(hass: HomeAssistant, url: str) -> None:
    """Fetch the monitor's URL. Noticing a missed beat is the monitor's job."""
    try:
        async with async_get_clientsession(hass).get(url, timeout=_TIMEOUT) as response:
            response.raise_for_status()
    except (ClientError, TimeoutError) as error:
        # The URL is often the monitor's only secret, so it stays out of the log.
        _LOGGER.warning("The heartbeat failed with %s", type(error).__name__)
