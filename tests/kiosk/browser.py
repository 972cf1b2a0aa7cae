"""Chromium as a tablet, and the add-on's pages in front of a stand-in integration."""

import asyncio
from base64 import b64encode
from contextlib import asynccontextmanager
from io import BytesIO

from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image
from playwright.async_api import expect

from hearthside_addon import kiosk
from hearthside_addon.context import LINK
from hearthside_addon.link import CommandError, LinkDownError
from tests.chromium import chromium

PATIENCE = 60_000
"""Milliseconds. Nothing waits this long unless it has failed."""
LAN_NAME = "kiosk.test"
"""Unlike loopback, a name like this gets none of what https gets."""
KEY = "right"

expect.set_options(timeout=PATIENCE)


@asynccontextmanager
async def tablet(*flags):
    """Yield a page. Any script error or breach of the content policy fails the test."""
    rule = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
    async with chromium(rule, *flags) as browser:
        page = await browser.new_page(
            viewport={"width": 1024, "height": 640},
            has_touch=True,
            ignore_https_errors=True,
        )
        page.set_default_timeout(PATIENCE)
        errors = []
        page.on("pageerror", errors.append)
        page.on("console", lambda m: "Content Security" in m.text and errors.append(m))
        yield page
        assert errors == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def _plain_jpeg():
    jpeg = BytesIO()
    Image.new("RGB", (640, 480), "#8fae78").save(jpeg, "JPEG")
    return b64encode(jpeg.getvalue()).decode()


class StandIn:
    """Plays the add-on's link: it shows what it is given and notes what it is asked."""

    def __init__(self):
        self.asked = []
        self.up = True
        self.screen = None
        self.picture = _plain_jpeg()
        self._events = asyncio.Queue()

    def show(self, screen):
        self.screen = screen
        self._events.put_nowait({"type": "screen", "screen": screen})

    def go_down(self):
        self.up = False
        self._events.put_nowait(None)

    def of(self, kind):
        return [fields for its_kind, fields in self.asked if its_kind == kind]

    async def command(self, kind, /, key, **fields):  # noqa: ARG002
        kind = kind.removeprefix("hearthside/kiosk/")
        self.asked.append((kind, fields))
        return {"picture": self.picture, "pair": {"paired": False}}.get(kind)

    @asynccontextmanager
    async def subscribe(self, _kind, /, key):
        if not self.up:
            raise LinkDownError
        if key != KEY:
            raise CommandError("bad_key", "")
        self._events = asyncio.Queue()
        if self.screen:
            self.show(self.screen)
        yield self._follow()

    async def _follow(self):
        while event := await self._events.get():
            yield event
        raise LinkDownError


@asynccontextmanager
async def serving(link):
    app = web.Application()
    app[LINK] = link
    kiosk.setup(app)
    async with TestServer(app) as server:
        yield server


@asynccontextmanager
async def showing(screen):
    """Yield a paired page on plain http, and the stand-in behind it."""
    link = StandIn()
    link.show(screen)
    async with serving(link) as server, tablet() as page:
        await page.goto(f"http://{LAN_NAME}:{server.port}/kiosk/#key={KEY}")
        await expect(page.locator("body")).to_have_attribute(
            "data-kind", screen["kind"]
        )
        yield page, link
