"""Tell the Supervisor that we are here, so that Home Assistant offers the set-up."""

import asyncio
import logging
import socket

import aiohttp

from .options import Options

_LOGGER = logging.getLogger(__name__)

SECONDS_BETWEEN_TRIES = 30


async def announce(options: Options, session: aiohttp.ClientSession) -> None:
    """Try until the Supervisor has taken it."""
    config = {"host": socket.gethostname(), "port": options.port}
    while True:
        try:
            async with session.post(
                f"{options.supervisor_url}/discovery",
                json={"service": "hearthside", "config": config},
                headers={"Authorization": f"Bearer {options.token}"},
                raise_for_status=True,
            ):
                return
        except (aiohttp.ClientError, TimeoutError) as error:
            _LOGGER.warning("Could not announce ourselves: %s", error)
        await asyncio.sleep(SECONDS_BETWEEN_TRIES)
