"""Speaking through a kiosk, and knowing whether one is there."""

import asyncio
from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, override

from homeassistant.components import tts
from homeassistant.exceptions import HomeAssistantError

from ...care.effects import Speak
from ...care.events import SurfaceChanged
from ...care.home import Surface
from ..port import Port
from .speakers import Speaker

SECONDS_TO_RECONNECT = 15
LONGEST_TURN = 70
"""Seconds. The page listens for 60 at most."""


@dataclass(eq=False)
class Page:
    """A kiosk's page that is open."""

    surface: str
    send: Callable[[dict[str, Any]], None]
    refresh: Callable[[], None]
    beat: Callable[[], None]
    end: Callable[[], None]
    quiet: asyncio.Event = field(default_factory=asyncio.Event)
    """Clear while she is speaking to it."""
    playing: dict[int, asyncio.Future[bool]] = field(default_factory=dict)

    def played(self, number: int, *, ok: bool) -> None:
        """Take the page's word on how a speech went."""
        if (waiting := self.playing.get(number)) and not waiting.done():
            waiting.set_result(ok)


class Pages:
    """Every open page. A surface works while it has one."""

    def __init__(self, port: Port) -> None:
        """Start with none."""
        self._port = port
        self.open: list[Page] = []
        self._back_by = port.hass.loop.time() + SECONDS_TO_RECONNECT
        self._has_come: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)

    async def wait_after_start(self, surface: str) -> None:
        """Give a page the time that it needs to find us again after a restart."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._back_by):
                await self._has_come[surface].wait()

    def of(self, surface: str) -> Page | None:
        """Return a surface's newest page."""
        return next((p for p in reversed(self.open) if p.surface == surface), None)

    def add(self, page: Page) -> None:
        """Take up a page."""
        page.quiet.set()
        self.open.append(page)
        self._has_come[page.surface].set()
        self._port.handle(SurfaceChanged(page.surface, working=True))

    def remove(self, page: Page) -> None:
        """Let a page go, and fail whatever it was saying."""
        self.open.remove(page)
        page.quiet.set()
        for number in page.playing:
            page.played(number, ok=False)
        if self.of(page.surface) is None:
            self._port.handle(SurfaceChanged(page.surface, working=False))

    def refresh(self) -> None:
        """Have each page look again at what it should show."""
        for page in self.open:
            page.refresh()

    def close(self) -> None:
        """End them all, so that none goes on showing what may no longer be so."""
        for page in list(self.open):
            page.end()


class Kiosk(Speaker):
    """A page that plays Home Assistant's speech, and says when it has."""

    _numbers = count(1)

    def __init__(
        self,
        port: Port,
        surface: Surface,
        on_answer: Callable[[str, str], None],
        pages: Pages,
    ) -> None:
        """Speak through whichever page is open at the time."""
        super().__init__(port, surface, on_answer)
        self._pages = pages

    def _page(self) -> Page:
        if (page := self._pages.of(self.surface.id)) is None:
            problem = "The kiosk is offline"
            raise HomeAssistantError(problem)
        return page

    @override
    async def say(self, speech: Speak) -> None:
        self._page()
        media_id = self._media_id(speech, self.surface.tts)
        extension, sound = await tts.async_get_media_source_audio(self._hass, media_id)
        page, number = self._page(), next(self._numbers)
        played = page.playing[number] = self._hass.loop.create_future()
        page.send(
            {
                "type": "speech",
                "number": number,
                "format": extension,
                "sound": b64encode(sound).decode(),
                "listen": speech.listen,
            }
        )
        try:
            ok = await played
        finally:
            del page.playing[number]
            if played.cancelled():
                page.send({"type": "hush"})
        if not ok:
            problem = "The kiosk could not play it"
            raise HomeAssistantError(problem)

    @override
    async def wait_for_quiet(self, speech: Speak) -> bool:
        await self._pages.wait_after_start(self.surface.id)
        if (page := self._pages.of(self.surface.id)) and not page.quiet.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(page.quiet.wait(), LONGEST_TURN)
            page.quiet.set()
        return True
