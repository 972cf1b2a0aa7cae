"""One surface's queue: the most urgent speech next, and only when she has finished."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
import logging

from ...care.effects import Priority, Speak
from .speakers import Speaker

_LOGGER = logging.getLogger(__name__)


class Arbiter:
    """Lets one thing be said at a time."""

    def __init__(self, speaker: Speaker) -> None:
        """Start with an empty queue."""
        self.speaker = speaker
        self._tickets = count()
        self._queue: list[tuple[Priority, int]] = []
        self._changed = asyncio.Event()
        self._saying: tuple[Priority, asyncio.Timeout] | None = None

    async def say(self, speech: Speak, on_begin: Callable[[], None]) -> bool | None:
        """Return whether the speaker managed it, or None if it never had the chance."""
        ticket = (speech.priority, next(self._tickets))
        self._queue.append(ticket)
        try:
            if speech.priority is Priority.ALARM:
                self._interrupt()
            if not await self._wait_turn(ticket):
                return None
            on_begin()
            return await self._say(speech)
        finally:
            self._queue.remove(ticket)
            self._changed.set()

    def _interrupt(self) -> None:
        self.speaker.stop_listening()
        if self._saying and self._saying[0] is not Priority.ALARM:
            with suppress(RuntimeError):  # It has just run out by itself.
                self._saying[1].reschedule(0)

    async def _wait_turn(self, ticket: tuple[Priority, int]) -> bool:
        while True:
            while self._saying or ticket != min(self._queue):
                self._changed.clear()
                await self._changed.wait()
            if (
                ticket[0] is not Priority.ALARM
                and not await self.speaker.wait_for_quiet()
            ):
                return False
            # Something more urgent may have come while she was speaking.
            if not self._saying and ticket == min(self._queue):
                return True

    async def _say(self, speech: Speak) -> bool | None:
        limit = asyncio.timeout(self.speaker.seconds_for(speech))
        self._saying = speech.priority, limit
        try:
            async with limit:
                await self.speaker.say(speech)
        except Exception as error:  # noqa: BLE001 - any speaker's error is a failure
            if limit.when() == 0:
                return None
            name = type(error).__name__
            _LOGGER.warning(
                "%s could not speak: %s", self.speaker.surface.speaker, name
            )
            return False
        finally:
            self._saying = None
        return True
