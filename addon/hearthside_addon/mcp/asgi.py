"""Answer an aiohttp request with the SDK's ASGI application."""

import asyncio
from typing import Any

from aiohttp import web
from starlette.types import ASGIApp, Message


async def answer_with(
    app: ASGIApp, request: web.Request, state: dict[str, Any]
) -> web.Response:
    """Return the whole response at once. Nothing that we serve is a stream."""
    incoming: asyncio.Queue[Message] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": await request.read()})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    scope = {
        "type": "http",
        "method": request.method,
        "path": request.path,
        "query_string": b"",
        "headers": [(name.lower(), value) for name, value in request.raw_headers],
        "state": state,
    }
    await app(scope, incoming.get, send)
    start, *parts = sent
    return web.Response(
        status=start["status"],
        headers=[(name.decode(), value.decode()) for name, value in start["headers"]],
        body=b"".join(part.get("body", b"") for part in parts),
    )
