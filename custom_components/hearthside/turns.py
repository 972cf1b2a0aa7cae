"""Joins the companion to the coordinator and to Home Assistant's model."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from contextvars import Context
from typing import Any

from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from .adapters.model.ai_task import generate
from .adapters.model.prompts import Prompt
from .care.callers import Caller
from .care.effects import Effect
from .care.events import Event
from .care.moment import Moment
from .const import DOMAIN
from .coordinator import HearthsideCoordinator
from .services import async_perform

SIGNAL_MODEL_CALL: SignalType[()] = SignalType(f"{DOMAIN}_model_call")


class TurnHost:
    """Starts everything in an empty context.

    Home Assistant keeps a turn's chat log in a context variable. A timer or a task
    that inherited it would seem to be part of that turn long after it had ended.
    """

    def __init__(self, coordinator: HearthsideCoordinator) -> None:
        """Stand in front of a coordinator."""
        self._coordinator = coordinator

    @property
    def model(self) -> str | None:
        """The AI task entity in the options."""
        return self._coordinator.care.home.settings.model

    @property
    def model_name(self) -> str:
        """What people call it."""
        state = self._coordinator.hass.states.get(self.model or "")
        return state.name if state else self.model or ""

    async def generate(self, prompt: Prompt[Any]) -> object:
        """Return the model's answer, unchecked."""
        async_dispatcher_send(self._coordinator.hass, SIGNAL_MODEL_CALL)
        return await generate(self._coordinator.hass, self.model or "", prompt)

    async def perform(
        self, caller: Caller, name: str, arguments: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Perform an operation that may read from the store."""
        return await async_perform(self._coordinator, caller, name, arguments)

    def handle(self, event: Event) -> list[Effect]:
        """Hand the core an event."""
        return Context().run(self._coordinator.handle, event)

    def ask[T](self, request: Callable[[Moment], T]) -> T:
        """Hand the core a request."""
        return Context().run(self._coordinator.ask, request)

    def spawn[T](self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        """Start a task that outlives the turn."""
        return self._coordinator.spawn(work, name)
