"""Getting words said aloud, on whichever surface works."""

import asyncio
from collections.abc import Callable

from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, callback
from homeassistant.helpers.event import async_track_state_change_event

from ...care.effects import Speak
from ...care.events import Spoken, SurfaceChanged
from ...care.home import Home, Surface
from ..calls import is_usable
from ..port import Port
from .arbiter import Arbiter
from .kiosk import Kiosk, Pages
from .satellite import Satellite
from .speakers import MediaPlayer, Speaker


class Voice:
    """Tries each surface in turn, and tells the core how it went."""

    def __init__(self, port: Port, on_answer: Callable[[str, str], None]) -> None:
        """`on_answer` gets a surface and an answer that went to no agent."""
        self._port = port
        self._on_answer = on_answer
        self.pages = Pages(port)
        self._arbiters: dict[str, Arbiter] = {}
        self._latest: dict[tuple[str, str], Speak] = {}
        """The speech that is still wanted, by resident and topic."""
        self._stop: CALLBACK_TYPE | None = None

    def watch(self, home: Home) -> None:
        """Take up a home's surfaces, and report which of them are there."""
        self.close()
        hass, before = self._port.hass, self._arbiters
        self._arbiters = {}
        for surface in home.surfaces.values():
            arbiter = before.get(surface.id)
            if arbiter is None or arbiter.speaker.surface != surface:
                arbiter = Arbiter(self._speaker_of(surface))
                working = is_usable(hass.states.get(surface.speaker)) or bool(
                    self.pages.of(surface.id)
                )
                self._port.handle(SurfaceChanged(surface.id, working))
            self._arbiters[surface.id] = arbiter
        speakers = [surface.speaker for surface in home.surfaces.values()]
        self._stop = async_track_state_change_event(hass, speakers, self._changed)

    def _speaker_of(self, surface: Surface) -> Speaker:
        if surface.is_kiosk:
            return Kiosk(self._port, surface, self._on_answer, self.pages)
        is_satellite = surface.speaker.startswith("assist_satellite.")
        kind = Satellite if is_satellite else MediaPlayer
        return kind(self._port, surface, self._on_answer)

    def close(self) -> None:
        """Stop watching the speakers."""
        if self._stop:
            self._stop()
            self._stop = None

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        working = is_usable(event.data["new_state"])
        if working != is_usable(event.data["old_state"]):
            for surface in self._port.care.home.surfaces.values():
                if surface.speaker == event.data["entity_id"]:
                    self._port.handle(SurfaceChanged(surface.id, working))

    def needs_own_voice(self, surface: str, speech: Speak) -> bool:
        """Return whether a reply through the pipeline would be in the wrong voice."""
        arbiter = self._arbiters.get(surface)
        return arbiter is not None and arbiter.speaker.needs_own_voice(speech)

    def speak(self, speech: Speak) -> None:
        """Say something, in place of anything on its topic that is still waiting."""
        self._latest[speech.resident, speech.topic] = speech
        self._port.spawn(self._speak(speech), "speech")

    def hush(self, resident: str, topic: str) -> None:
        """Drop speech that has not begun. A sentence that has is not cut short."""
        self._latest.pop((resident, topic), None)

    def _is_wanted(self, speech: Speak) -> bool:
        return self._latest.get((speech.resident, speech.topic)) is speech

    async def _speak(self, speech: Speak) -> None:
        # The other effects of this event, pages among them, go first.
        await asyncio.sleep(0)
        await self._port.async_wait_for_start(speech.priority)
        said_on = None
        if speech.everywhere:
            tries = (self._say(surface, speech) for surface in speech.surfaces)
            said_on = next(filter(None, await asyncio.gather(*tries)), None)
        else:
            for surface in speech.surfaces:
                if said_on := await self._say(surface, speech):
                    break
        if self._is_wanted(speech):
            self.hush(speech.resident, speech.topic)
            self._port.handle(Spoken(speech.resident, speech.topic, said_on))

    async def _say(self, surface: str, speech: Speak) -> str | None:
        if (arbiter := self._arbiters.get(surface)) is None:
            return None
        said = await arbiter.say(speech, self._is_wanted)
        if said is not None:
            self._port.handle(SurfaceChanged(surface, working=said))
        return surface if said else None
