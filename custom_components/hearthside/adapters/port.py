"""What an adapter may ask of the coordinator."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Protocol

from homeassistant.core import HomeAssistant

from ..care.core import Care
from ..care.effects import Effect, Priority
from ..care.events import Event


class Port(Protocol):
    """The coordinator, as seen from below."""

    hass: HomeAssistant
    care: Care

    @property
    def has_started(self) -> bool:
        """Whether every integration has had its chance to load."""

    async def async_wait_for_start(self, priority: Priority) -> None:
        """Give the speakers time to load, unless it is an alarm."""

    async def async_reread(self) -> None:
        """Apply whatever has changed in the home's set-up."""

    def handle(self, event: Event) -> list[Effect]:
        """Hand the core an event, and carry out its effects."""

    def spawn[T](self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        """Start a task that outlives its caller, and ends when we unload."""
