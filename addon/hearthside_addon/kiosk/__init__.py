"""The resident's always-on screen."""

from aiohttp import web


def setup(app: web.Application) -> None:
    """Add the kiosk's routes to the public application. `/mcp` is taken."""
