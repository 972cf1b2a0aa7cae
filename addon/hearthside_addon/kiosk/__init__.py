"""The resident's always-on screen. It lays out what the integration says to show."""

from pathlib import Path

from aiohttp import web

from ..context import LINK
from ..limits import Allowance
from .pages import render_page
from .relay import Relay

STATIC = Path(__file__).parent / "static"
PAIRINGS_A_MINUTE = 6
LARGEST_MESSAGE = 3 * 1024 * 1024
"""Bytes: a minute of speech."""
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; media-src data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_PAIRINGS = web.AppKey("pairings", Allowance)


async def _to_page(_request: web.Request) -> web.Response:
    raise web.HTTPFound(location="kiosk/")


async def _page(_request: web.Request) -> web.Response:
    return web.Response(text=render_page(), content_type="text/html")


async def _socket(request: web.Request) -> web.WebSocketResponse:
    """Serve a page. Its key is no cookie, so another site has none to borrow."""
    socket = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE)
    await socket.prepare(request)
    pairings, address = request.config_dict[_PAIRINGS], request.remote or ""
    await Relay(
        socket, request.config_dict[LINK], lambda: pairings.spend(address)
    ).run()
    return socket


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if request.path.startswith("/kiosk/"):
        response.headers.update(HEADERS)


def setup(app: web.Application) -> None:
    """Add the kiosk's routes to the public application."""
    app[_PAIRINGS] = Allowance(PAIRINGS_A_MINUTE)
    app.on_response_prepare.append(_add_headers)
    app.add_routes(
        [
            web.get("/kiosk", _to_page),
            web.get("/kiosk/", _page),
            web.get("/kiosk/socket", _socket),
            web.static("/kiosk/static", STATIC),
        ]
    )
