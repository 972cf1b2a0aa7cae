"""The two web applications.

The public one is on the home's network, where every caller needs one of our keys.
The admin's is behind ingress, and answers only the Supervisor.
"""

from aiohttp import web

from . import VERSION, admin, kiosk, mcp
from .context import LINK, OPTIONS
from .link import Link
from .options import Options

LARGEST_REQUEST = 64 * 1024


async def _health(request: web.Request) -> web.Response:
    """Answer 200 even with no link: restarting us would not bring it back."""
    link = request.config_dict[LINK]
    return web.json_response(
        {"version": VERSION, "connected": link.connected, "problem": link.problem}
    )


async def _to_the_kiosk(_request: web.Request) -> web.Response:
    raise web.HTTPFound(location="kiosk/")


def _application(options: Options, link: Link) -> web.Application:
    app = web.Application(client_max_size=LARGEST_REQUEST)
    app[OPTIONS], app[LINK] = options, link
    app.router.add_get("/health", _health)
    return app


def public_app(options: Options, link: Link) -> web.Application:
    """Return the kiosk and the MCP server."""
    app = _application(options, link)
    app.router.add_get("/", _to_the_kiosk)
    kiosk.setup(app)
    mcp.setup(app)
    return app


def admin_app(options: Options, link: Link) -> web.Application:
    """Return the page behind ingress."""
    app = _application(options, link)
    admin.setup(app)
    return app
