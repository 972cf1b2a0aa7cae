"""Calling the model within a deadline, and knowing when it is down."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
import logging
from typing import Any, Protocol

from ...care.callers import Caller, RefusedError
from ...care.effects import Effect
from ...care.events import Event
from ...care.health import faults
from ...care.health.fault import Failing
from ...care.moment import Moment
from .prompts import Prompt

_LOGGER = logging.getLogger(__name__)

FAILURES_UNTIL_DOWN = 2


class Host(Protocol):
    """Home Assistant, or a simulated home."""

    @property
    def model(self) -> str | None:
        """The AI task entity in the options."""

    @property
    def model_name(self) -> str:
        """What people call it."""

    async def generate(self, prompt: Prompt[Any]) -> object:
        """Return the model's answer, unchecked."""

    async def perform(
        self, caller: Caller, name: str, arguments: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Perform an operation that may read from the store."""

    def handle(self, event: Event) -> list[Effect]:
        """Hand the core an event."""

    def ask[T](self, request: Callable[[Moment], T]) -> T:
        """Hand the core a request."""

    def spawn[T](self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        """Start a task that outlives the turn."""


class Link:
    """Turns every way in which a model can fail into None, and a fault."""

    def __init__(self, host: Host) -> None:
        """Trust the model until it fails."""
        self.failed_calls = 0
        self._host = host
        self._model: str | None = None
        self._failures: Counter[str] = Counter()

    def is_down(self, prompt: Prompt[Any]) -> bool:
        """Return whether this kind of request has been failing."""
        return self._failures[prompt.name] >= FAILURES_UNTIL_DOWN

    def follow_options(self) -> None:
        """Forget the failures of a model that is no longer the chosen one."""
        if self._model != self._host.model:
            self._model = self._host.model
            self._failures.clear()
        with suppress(RefusedError):
            self._host.ask(self._forget_others)

    def _forget_others(self, m: Moment) -> None:
        for fault in list(m.state.faults.values()):
            if fault.failing is Failing.MODEL and fault.subject != self._model:
                faults.mend(m, Failing.MODEL, fault.subject)

    async def call[T](self, prompt: Prompt[T], seconds: float) -> T | None:
        """Return the validated answer, or None."""
        model = self._host.model
        answer = None
        try:
            async with asyncio.timeout(seconds):
                answer = prompt.read(await self._host.generate(prompt))
        except Exception as error:  # noqa: BLE001 - each provider has its own errors
            self.failed_calls += 1
            if not self._failures[prompt.name]:
                # The error's message could quote her.
                kind = type(error).__name__
                _LOGGER.warning("%s gave no %s: %s", model, prompt.name, kind)
        if model and model == self._host.model:
            failed = answer is None
            self._failures[prompt.name] = (
                self._failures[prompt.name] + 1 if failed else 0
            )
            with suppress(RefusedError):
                self._host.ask(partial(self._report, model, failed=failed))
        return answer

    def _report(self, model: str, m: Moment, *, failed: bool) -> None:
        if failed:
            faults.report(m, Failing.MODEL, model, name=self._host.model_name)
        elif not self._failures["conversation"]:
            faults.mend(m, Failing.MODEL, model)
