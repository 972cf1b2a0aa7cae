"""The `hearthside-addon` command."""

import asyncio
from contextlib import AsyncExitStack
import logging
import os
import signal
import ssl
import sys

import aiohttp
from aiohttp import web

from .app import admin_app, public_app
from .discovery import announce
from .link import Link
from .options import Options, read_options

_LOGGER = logging.getLogger(__package__)


def _tls(options: Options) -> ssl.SSLContext | None:
    if options.certfile is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(options.certfile, options.keyfile)
    except OSError as error:
        sys.exit(f"Cannot use the certificate {options.certfile} and its key: {error}")
    return context


async def _listen(
    stack: AsyncExitStack,
    app: web.Application,
    host: str,
    port: int,
    tls: ssl.SSLContext | None = None,
) -> None:
    # There is no access log, because an address can hold a key.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    site = web.TCPSite(runner, host, port, ssl_context=tls)
    await site.start()
    _LOGGER.info("Listening on %s", site.name)


async def serve(options: Options) -> None:
    """Serve until SIGINT or SIGTERM."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        link = Link(options, session)
        stack.callback(asyncio.create_task(link.keep_up()).cancel)
        app = public_app(options, link)
        await _listen(stack, app, options.host, options.port, _tls(options))
        if options.supervisor_url:
            app = admin_app(options, link)
            await _listen(stack, app, options.host, options.ingress_port)
            stack.callback(asyncio.create_task(announce(options, session)).cancel)
        await stop.wait()


def main() -> None:
    """Run the command."""
    options = read_options(sys.argv[1:], os.environ)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _LOGGER.setLevel(logging.INFO)
    try:
        asyncio.run(serve(options))
    except OSError as error:
        sys.exit(f"Cannot listen on {options.host}: {error.strerror}")


if __name__ == "__main__":
    main()
