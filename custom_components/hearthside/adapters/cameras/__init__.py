"""Carrying out a look. Whatever goes wrong, the verdict is "not complete"."""

import asyncio
from contextvars import ContextVar
from dataclasses import asdict, replace
import logging
from typing import Any

from homeassistant.const import STATE_OFF, STATE_ON

from ...care.events import Looked
from ...care.routines.sight import SECONDS_TO_LOOK, Cost, Look, Sight
from ..calls import call_privately
from ..port import Port
from . import frames, gates

_LOGGER = logging.getLogger(__name__)

MOST_CALLS = 3
"""To the model in one look, however a script loops."""
_GATE: ContextVar[list[tuple[Look, Cost]] | None] = ContextVar("gate", default=None)
"""The look that a running script serves, whose cameras and caps bind its questions."""


class Cameras:
    """Asks the sensor, the script or the model."""

    def __init__(self, port: Port) -> None:
        """Remember whom to report to."""
        self._port = port

    def look(self, look: Look) -> None:
        """Start looking."""
        self._port.spawn(self._report(look), "camera check")

    async def _report(self, look: Look) -> None:
        await asyncio.sleep(look.delay)
        cost = Cost()
        self._port.handle(Looked(look, await self._in_time(look, cost), cost))

    async def async_view(self, look: Look) -> dict[str, Any]:
        """Look for a caller, and return the verdict with what it cost."""
        cost = Cost()
        if serving := _GATE.get():
            gate, cost = serving[0]
            look = replace(gate, question=look.question, script=None)
        sight = await self._in_time(look, cost)
        used = {"cameras": list(look.cameras), **asdict(cost)}
        return sight.verdict(look.confidence) | used

    async def _in_time(self, look: Look, cost: Cost) -> Sight:
        loop = self._port.hass.loop
        began = loop.time()
        try:
            async with asyncio.timeout(SECONDS_TO_LOOK):
                sight = await self._decide(look, cost)
        except TimeoutError:
            sight = Sight.failure("too_slow")
        except gates.UnsafeGateError as error:
            _LOGGER.warning("%s was not run: %s", look.script, error)
            sight = Sight.failure(f"script_refused: {error}")
        except Exception as error:  # noqa: BLE001 - each provider has its own errors
            # The error's message could describe her home.
            _LOGGER.warning("A camera check failed with %s", type(error).__name__)
            sight = Sight.failure("failed")
        cost.latency = round(loop.time() - began, 2)
        return sight

    async def _decide(self, look: Look, cost: Cost) -> Sight:
        if look.script:
            return await self._run_script(look, look.script, cost)
        if look.sensor:
            state = self._port.hass.states.get(look.sensor)
            if state and state.state == STATE_OFF:
                return Sight(complete=False, confidence=1, reason="sensor_off")
            if not state or state.state != STATE_ON:
                return Sight.failure("sensor_unavailable")
        return await self._ask_model(look, cost)

    async def _run_script(self, look: Look, script: str, cost: Cost) -> Sight:
        # It may have been edited since it was chosen.
        action = gates.checked_action(self._port.hass, script)
        variables = {
            "question": look.question,
            "cameras": list(look.cameras),
            "profile": look.profile.value,
        }
        token = _GATE.set(serving := [(look, cost)])
        try:
            answer = await call_privately(
                self._port.hass, action, variables, respond=True
            )
        finally:
            _GATE.reset(token)
            # A timer set meanwhile has a copy of this context, which outlives it.
            serving.clear()
        return Sight.read(answer)

    async def _ask_model(self, look: Look, cost: Cost) -> Sight:
        port = self._port
        pictures = await frames.gather(port.hass, look)
        # Consent is read last, since it can be withdrawn while frames are gathered.
        home = port.care.home
        allowed = [frame for one, frame in pictures if one in home.cameras]
        if not allowed or home.settings.camera_model is None:
            return Sight.failure("no_picture" if look.cameras else "no_camera")
        if cost.calls >= MOST_CALLS:
            return Sight.failure("too_many_calls")
        cost.calls += 1
        cost.frames += len(allowed)
        model = home.settings.camera_model
        return Sight.read(await frames.show(port.hass, model, look.question, allowed))
