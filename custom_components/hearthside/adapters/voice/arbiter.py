"""One surface's queue: the most urgent speech next, and only when she has finished."""

import asyncio
from collections.abc import Callable
from itertools import count
import logging

from ...care.effects import Priority, Speak
from .speakers import Speaker, seconds_to_say

_LOGGER = logging.getLogger(__name__)

type Ticket = tuple[Priority, int]


class Arbiter:
    """Lets one thing be said at a time."""

    def __init__(self, speaker: Speaker) -> None:
        """Start with an empty queue."""
        self.speaker = speaker
        self._tickets = count()
        self._queue: list[Ticket] = []
        self._changed = asyncio.Event()
        self._saying: tuple[Priority, asyncio.Task[bool]] | None = None

    async def say(
        self, speech: Speak, is_wanted: Callable[[Speak], bool]
    ) -> bool | None:
        """Return whether the speaker managed it, or None if it never had the chance."""
        if not is_wanted(speech):
            return None
        if speech.priority is Priority.ALARM and self._saying:
            priority, saying = self._saying
            if priority is not Priority.ALARM:
                saying.cancel()
        ticket = (speech.priority, next(self._tickets))
        self._queue.append(ticket)
        try:
            if not await self._wait_turn(ticket, speech) or not is_wanted(speech):
                return None
            saying = self.speaker.port.spawn(self._say(speech), "speaker")
            self._saying = speech.priority, saying
            await asyncio.wait([saying])
            self._saying = None
            return None if saying.cancelled() else saying.result()
        finally:
            self._queue.remove(ticket)
            self._changed.set()

    def _is_next(self, ticket: Ticket) -> bool:
        return self._saying is None and ticket == min(self._queue)

    async def _wait_turn(self, ticket: Ticket, speech: Speak) -> bool:
        while True:
            while not self._is_next(ticket):
                self._changed.clear()
                await self._changed.wait()
            if speech.priority is Priority.ALARM:
                return True
            if not await self.speaker.wait_for_quiet(speech):
                return False
            # Something more urgent may have come while she was speaking.
            if self._is_next(ticket):
                return True

    async def _say(self, speech: Speak) -> bool:
        try:
            async with asyncio.timeout(seconds_to_say(speech)):
                await self.speaker.say(speech)
        except Exception as error:  # noqa: BLE001 - any speaker's error is a failure
            # An error's text can quote the speech, and so name a medicine.
            entity_id, name = self.speaker.surface.speaker, type(error).__name__
            _LOGGER.warning("%s could not speak: %s", entity_id, name)
            return False
        return True
