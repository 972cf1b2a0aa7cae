"""The product's companion, in the demo home on simulated time."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from custom_components.hearthside.adapters.model.companion import Companion
from custom_components.hearthside.adapters.model.prompts import Prompt
from custom_components.hearthside.care.callers import Caller, RefusedError
from custom_components.hearthside.care.effects import Effect
from custom_components.hearthside.care.events import Event, Heard
from custom_components.hearthside.care.moment import Moment
from custom_components.hearthside.language.screening import Screen
from custom_components.hearthside.operations import OPERATIONS
from custom_components.hearthside.operations.operation import Lookup
from tools.replay.player import Player, demo_home

from .providers import Model

ZONE = ZoneInfo("Europe/London")
BETWEEN_TURNS = timedelta(seconds=20)

load_screen = cache(Screen.load)


class SimulatedHome:
    """Its phones, speakers and lights are a list of effects."""

    def __init__(self, language: str, hour: int, model: Model | None) -> None:
        """Start on a winter's day at this hour."""
        self.effects: list[Effect] = []
        self.model = model.entity_id if model else None
        self.model_name = self.model or ""
        self._model = model
        self._tasks: list[asyncio.Task[Any]] = []
        self.player = Player(
            demo_home(ZONE, language, {}),
            datetime(2027, 1, 5, hour, tzinfo=ZONE),
            lambda _, effect: self.effects.append(effect),
        )
        self.companion = Companion(self, load_screen())

    async def say(self, text: str) -> str:
        """Speak in the kitchen, and return the reply once every call has ended."""
        self.player.advance(self.player.now + BETWEEN_TURNS)
        turn = self.companion.hear(Heard(text, "kitchen"))
        reply = turn.reply
        if reply and turn.passed_on:
            reply = await self.companion.answer(turn, reply)
        while running := [task for task in self._tasks if not task.done()]:
            await asyncio.wait(running)
        for task in self._tasks:
            if not task.cancelled():
                task.result()
        return reply.text if reply else ""

    async def generate(self, prompt: Prompt[Any]) -> object:
        """Return the model's answer, unchecked."""
        return await self._model.generate(prompt) if self._model else None

    async def perform(
        self, caller: Caller, name: str, arguments: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Perform an operation that may read from the store."""
        ruling = self.ask(lambda m: OPERATIONS[name].perform(m, caller, arguments))
        self.player.save()
        data = ruling.data
        if isinstance(ruling, Lookup):
            data = ruling.query(self.player.database)
        return {"verdict": ruling.verdict, "reason": ruling.reason, **data}

    def handle(self, event: Event) -> list[Effect]:
        """Hand the core an event."""
        first = len(self.effects)
        self.player.send(event)
        return self.effects[first:]

    def ask[T](self, request: Callable[[Moment], T]) -> T:
        """Hand the core a request, and return its answer or raise its refusal."""
        answer = self.player.ask(request)
        if isinstance(answer, RefusedError):
            raise answer
        return answer

    def spawn[T](self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        """Start a task that outlives the turn."""
        task = asyncio.create_task(work, name=name)
        self._tasks.append(task)
        return task
