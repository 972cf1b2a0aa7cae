"""Hearing the turns that never reach our agent.

A pipeline runs in one task. That ties together its satellite's change of state, what
our recogniser made out, its entry in the chat log and the call to our agent.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from homeassistant.components import stt
from homeassistant.components.conversation import chat_log
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later
from homeassistant.util.signal_type import SignalType

from ..care.events import Heard
from ..care.home import Surface
from ..language.meaning import Triage
from .port import Port
from .voice.speakers import is_ours

SIGNAL_RECOGNISED: SignalType[str] = SignalType("hearthside_recognised")
"""Words that our recogniser has just made out, before anyone has acted on them."""

SECONDS_TO_CLAIM = 0.5
"""How long our agent, or a question of ours, has to take words that may be urgent."""
_TRIGGER = "trigger_sentence"
"""The tool call by which the chat log shows that a sentence trigger has matched."""


def recogniser_of(port: Port) -> stt.SpeechToTextEntity | None:
    """Return the recogniser that ours passes sound to, if it is there."""
    chosen = port.care.home.settings.speech_to_text
    if not chosen or is_ours(port.hass, chosen):
        return None
    return stt.async_get_speech_to_text_entity(port.hass, chosen)


def kiosk_device(surface: Surface) -> str:
    """Return the device id that a kiosk's turns come with."""
    return f"hearthside-kiosk-{surface.id}"


def surface_of(port: Port, satellite: str | None, device: str | None) -> str | None:
    """Return the surface that a turn came from, by its satellite or its device."""
    surfaces = port.care.home.surfaces.values()
    for surface in surfaces:
        if surface.speaker == satellite or device == kiosk_device(surface):
            return surface.id
    for surface in surfaces if device else ():
        speaker = er.async_get(port.hass).async_get(surface.speaker)
        if speaker and speaker.device_id == device:
            return surface.id
    return None


@dataclass(eq=False, slots=True)
class Utterance:
    """What is known so far about one turn."""

    surface: str | None = None
    text: str = ""
    spoken: bool = False
    for_us: bool = False
    """It is hers, and not something that anyone typed to another agent."""
    heard: bool = False
    over: bool = False


class Ears:
    """Gives the core each turn that our agent does not take, once."""

    def __init__(self, port: Port, overhear: Callable[[Heard], object]) -> None:
        """Listen to nothing yet."""
        self._port, self._overhear = port, overhear
        self._by_task: WeakKeyDictionary[asyncio.Task[Any], Utterance] = (
            WeakKeyDictionary()
        )
        self._by_surface: dict[str, Utterance] = {}
        self._timers: dict[Utterance, CALLBACK_TYPE] = {}
        self._stops: list[CALLBACK_TYPE] = []

    def open(self) -> None:
        """Start listening."""
        hass = self._port.hass
        self._stops = [
            # Unlike the tracking helpers, the bus calls back in the pipeline's task.
            hass.bus.async_listen(EVENT_STATE_CHANGED, self._on_state, _is_taking_turn),
            async_dispatcher_connect(hass, SIGNAL_RECOGNISED, self._on_recognised),
            chat_log.async_subscribe_chat_logs(hass, self._on_chat_log),
        ]

    def close(self) -> None:
        """Stop listening."""
        for stop in (*self._stops, *self._timers.values()):
            stop()
        self._stops, self._timers = [], {}

    def claim(self) -> Utterance:
        """Take the turn that our agent has been called with."""
        task = asyncio.current_task()
        return self._take(self._by_task.pop(task, None) if task else None)

    def claim_answer(self, surface: str) -> Utterance:
        """Take the answer to a question that we put on a surface."""
        return self._take(self._by_surface.pop(surface, None))

    def _take(self, utterance: Utterance | None) -> Utterance:
        """Return it as it was, and see that it is not overheard from now on."""
        if utterance is None:
            return Utterance()
        taken = Utterance(spoken=utterance.spoken, heard=utterance.heard)
        utterance.heard = True
        self._stop_waiting(utterance)
        return taken

    def _current(self) -> Utterance:
        if (task := asyncio.current_task()) is None:
            return Utterance()
        utterance = self._by_task.get(task)
        if utterance is None or utterance.over:
            utterance = self._by_task[task] = Utterance()
            task.add_done_callback(partial(self._on_end, utterance))
        return utterance

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        if surface := surface_of(self._port, event.data["entity_id"], None):
            utterance = self._by_surface[surface] = self._current()
            utterance.surface, utterance.for_us = surface, True

    @callback
    def _on_recognised(self, text: str) -> None:
        utterance = self._current()
        utterance.text, utterance.spoken, utterance.for_us = text, True, True
        self._wait(utterance)

    @callback
    def _on_chat_log(
        self, conversation_id: str, kind: str, data: dict[str, Any]
    ) -> None:
        task = asyncio.current_task()
        # From 2026.12, a conversation's first words come only with its new log.
        content = data.get("content") or {}
        if kind == "created":
            content = data["chat_log"]["content"][-1]
        if content.get("role") == "user":
            # A turn opens a log with its words. An AI task adds to one that is open.
            inside = chat_log.current_chat_log.get()
            if inside is None or inside.conversation_id != conversation_id:
                utterance = self._current()
                if not utterance.text:
                    utterance.text = content["content"]
                    self._wait(utterance)
        elif content.get("role") == "assistant" and task and task in self._by_task:
            tools = {call.tool_name for call in content.get("tool_calls", ())}
            # A local intent that finds nothing to act on still goes to the agent.
            if _TRIGGER in tools or not tools:
                utterance = self._by_task.pop(task)
                utterance.for_us |= _TRIGGER in tools
                self._hear(utterance)

    def _on_end(self, utterance: Utterance, _task: object) -> None:
        utterance.over = True
        if self._stops and utterance.text and utterance.for_us and not utterance.heard:
            # The answer to a question reaches us just after its pipeline has ended.
            self._wait(utterance)

    def _wait(self, utterance: Utterance) -> None:
        if utterance not in self._timers:
            self._timers[utterance] = async_call_later(
                self._port.hass,
                SECONDS_TO_CLAIM,
                callback(partial(self._on_unclaimed, utterance)),
            )

    def _stop_waiting(self, utterance: Utterance) -> None:
        if cancel := self._timers.pop(utterance, None):
            cancel()

    @callback
    def _on_unclaimed(self, utterance: Utterance, _now: object) -> None:
        """Hear what cannot wait. The rest may yet reach our agent, and get a reply."""
        del self._timers[utterance]
        if utterance.for_us and (utterance.over or self._is_urgent(utterance.text)):
            self._hear(utterance)

    def _is_urgent(self, text: str) -> bool:
        care = self._port.care
        return any(
            care.tongue.understanding.read(part, resident.language).triage
            is not Triage.NONE
            for resident in care.home.residents.values()
            for part in {text[:1000], text[-1000:]}
        )

    def _hear(self, utterance: Utterance) -> None:
        self._stop_waiting(utterance)
        if utterance.for_us and utterance.text and not utterance.heard:
            utterance.heard = True
            typed = not (utterance.spoken or utterance.surface)
            self._overhear(
                Heard(utterance.text, utterance.surface, typed=typed, overheard=True)
            )


@callback
def _is_taking_turn(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    return (
        new is not None
        and new.state in {"listening", "processing"}
        and (old is None or old.state != new.state)
    )
