"""The MCP server, on the official SDK, at `/mcp`."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings

from ..context import LINK
from .asgi import answer_with
from .door import Door
from .server import HOLDER, make_server


def setup(app: web.Application) -> None:
    """Add the endpoint to the public application."""
    door = Door()
    manager = StreamableHTTPSessionManager(
        make_server(app[LINK]),
        stateless=True,
        json_response=True,
        # The door checks both, since the SDK's fixed list cannot hold "any address".
        security_settings=TransportSecuritySettings(
            validate_host=False, validate_origin=False
        ),
    )

    async def running(_app: web.Application) -> AsyncIterator[None]:
        # The SDK's task group has to end in the task that began it.
        ready = asyncio.Event()

        async def run() -> None:
            async with manager.run():
                ready.set()
                await asyncio.Future()

        task = asyncio.create_task(run())
        await ready.wait()
        yield
        task.cancel()
        await asyncio.wait([task])

    async def handle(request: web.Request) -> web.Response:
        holder = await door.admit(request)
        return await answer_with(manager.handle_request, request, {HOLDER: holder})

    app.cleanup_ctx.append(running)
    app.router.add_route("*", "/mcp", handle)
