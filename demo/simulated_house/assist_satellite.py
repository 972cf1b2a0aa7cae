"""Simulated voice satellites, which run Home Assistant's real pipelines."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any, override

from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.components.assist_satellite import (
    AssistSatelliteAnnouncement,
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)

from .entity import SimulatedEntity, platform
from .parts import ANNOUNCER
from .sound import play, to_sound

LISTEN_SECONDS = 15
"""How long Home Assistant lets a real satellite listen to silence."""


@dataclass
class Turn:
    """One opening of the microphone, and what came of it."""

    words: asyncio.Future[str] = field(default_factory=asyncio.Future)
    over: asyncio.Event = field(default_factory=asyncio.Event)
    reply_url: str | None = None
    reply: str | None = None
    error: str | None = None
    wants_more: bool = False

    def close_microphone(self, words: str = "") -> None:
        """Stop listening, having heard these words or none."""
        if not self.words.done():
            self.words.set_result(words)

    async def sound(self) -> AsyncIterator[bytes]:
        """Yield her words when she says them."""
        await asyncio.wait([self.words], timeout=LISTEN_SECONDS)
        self.close_microphone()
        yield to_sound(self.words.result())


class SimulatedSatellite(SimulatedEntity, AssistSatelliteEntity):
    """Speaks in no time, and keeps listening when it is asked to."""

    _turn: Turn | None = None

    @property
    @override
    def supported_features(self) -> AssistSatelliteEntityFeature:
        features = AssistSatelliteEntityFeature.ANNOUNCE
        if self.part is not ANNOUNCER:
            features |= AssistSatelliteEntityFeature.START_CONVERSATION
        return features

    @property
    def open_turn(self) -> Turn | None:
        """Return the turn that is waiting for her words, if there is one."""
        return self._turn if self._turn and not self._turn.words.done() else None

    async def hear(self, words: str) -> dict[str, Any]:
        """Hear her answer, or her wake word and then these words; and reply."""
        if words:
            await self.house.record(
                "heard", self.part.entity_id, words, room=self.part.room
            )
        turn = self.open_turn or self._listen()
        turn.close_microphone(words)
        await turn.over.wait()
        listening = self.open_turn is not None
        return {"reply": turn.reply, "error": turn.error, "listening": listening}

    def _listen(self) -> Turn:
        turn = Turn()
        self._turn = turn
        # Not eager: a real device starts listening after the call that asked it to.
        self.hass.async_create_background_task(
            self._take(turn), f"{self.entity_id} turn", eager_start=False
        )
        return turn

    async def _take(self, turn: Turn) -> None:
        try:
            await self.async_accept_pipeline_from_satellite(turn.sound())
            if turn.reply_url:
                try:
                    turn.reply = await play(self, turn.reply_url)
                finally:
                    if turn is self._turn:
                        self.tts_response_finished()
            if turn.wants_more and turn is self._turn and self.part is not ANNOUNCER:
                self._listen()
        except asyncio.CancelledError:
            turn.error = "interrupted"
            raise
        finally:
            turn.close_microphone()
            turn.over.set()

    @override
    def on_pipeline_event(self, event: PipelineEvent) -> None:
        if self._turn is None or event.data is None:
            return
        match event.type:
            case PipelineEventType.INTENT_END:
                output = event.data["intent_output"]
                self._turn.wants_more = output["continue_conversation"]
            case PipelineEventType.TTS_END:
                self._turn.reply_url = event.data["tts_output"]["url"]
            case PipelineEventType.ERROR:
                self._turn.error = event.data["code"]

    @override
    async def async_announce(self, announcement: AssistSatelliteAnnouncement) -> None:
        await play(self, announcement.media_id)

    @override
    async def async_start_conversation(
        self, start_announcement: AssistSatelliteAnnouncement
    ) -> None:
        if await play(self, start_announcement.media_id):
            self._listen()

    @override
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        return AssistSatelliteConfiguration([], [], 0)

    @override
    async def async_set_configuration(
        self, config: AssistSatelliteConfiguration
    ) -> None:
        """Do nothing, as there are no wake words to choose from."""


async_setup_entry = platform("assist_satellite", SimulatedSatellite)
