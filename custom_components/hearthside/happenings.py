"""Turning the core's changes into the happenings that automations wait for."""

from collections.abc import Iterator
from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.dispatcher import (
    async_dispatcher_connect,
    async_dispatcher_send,
)
from homeassistant.helpers.start import async_at_started
from homeassistant.util.signal_type import SignalTypeFormat

from .care import effects
from .care.day.diary import ReminderStatus
from .care.routines.session import Status
from .causes import shown_cause
from .const import DOMAIN
from .coordinator import SIGNAL_CHANGE, Change, HearthsideConfigEntry

type Facts = dict[str, Any]
"""What an automation finds in its `trigger` variable."""
type Happening = tuple[str, Facts]

SIGNAL_HAPPENING: SignalTypeFormat[Facts] = SignalTypeFormat(f"{DOMAIN}_happening_{{}}")
"""Takes the name of a trigger."""


class Happenings:
    """Remembers how things stood, so that a restart does not look like a beginning."""

    def __init__(self, hass: HomeAssistant, entry: HearthsideConfigEntry) -> None:
        """Take note of the stored state, before the core has begun."""
        self._hass = hass
        self._entry = entry
        state = entry.runtime_data.care.state
        self._level, self._mode = state.risk.level, state.risk.mode
        self._sessions = {
            session.id: (session.status, session.step + 1)
            for session in state.sessions.values()
        }
        self._untold: list[Happening] = []

    @callback
    def async_start(self) -> None:
        """Start listening."""
        for stop in (
            async_dispatcher_connect(self._hass, SIGNAL_CHANGE, self._on_change),
            self._entry.async_on_state_change(self._tell_soon),
            async_at_started(self._hass, self._tell_soon),
        ):
            self._entry.async_on_unload(stop)

    @callback
    def _on_change(self, change: Change) -> None:
        self._untold.extend(self._read(change))
        self._tell_soon()

    @callback
    def _tell_soon(self, _hass: HomeAssistant | None = None) -> None:
        """Keep automations, which may call us back, out of the turn in progress."""
        self._hass.loop.call_soon(self._tell)

    def _tell(self) -> None:
        """Hold what was found at start until automations listen, and we can answer."""
        loaded = self._entry.state is ConfigEntryState.LOADED
        if loaded and self._hass.state is CoreState.running:
            untold, self._untold = self._untold, []
            for name, facts in untold:
                async_dispatcher_send(self._hass, SIGNAL_HAPPENING.format(name), facts)

    def _read(self, change: Change) -> Iterator[Happening]:
        facts: Facts
        match change:
            case effects.SessionChanged():
                yield from self._read_session(change)
            case effects.RiskChanged():
                facts = {
                    "level": change.level.value,
                    "previous": self._level.value,
                    "causes": list(dict.fromkeys(map(shown_cause, change.causes))),
                }
                self._level = change.level
                yield "risk_changed", facts
            case effects.WorryRaised():
                cause = shown_cause(change.cause)
                yield "cause_began", {"cause": cause, "level": change.level.value}
            case effects.ModeChanged():
                facts = {"mode": change.mode.value, "previous": self._mode.value}
                self._mode = change.mode
                yield "mode_changed", facts
            case effects.IncidentChanged():
                facts = {
                    "incident": change.incident,
                    "level": change.level.value,
                    "contact": change.contact,
                }
                yield f"incident_{change.change}", facts
            case effects.DoseChanged():
                facts = {
                    "resident": change.resident,
                    "medicine": change.medicine,
                    "due": change.due.isoformat(),
                    "status": change.status.value,
                    "evidence": change.evidence and change.evidence.value,
                }
                yield "dose_changed", facts
            case effects.ReminderChanged(status=ReminderStatus.DUE):
                facts = {
                    "resident": change.resident,
                    "reminder": change.reminder,
                    "due": change.when.isoformat(),
                }
                yield "reminder_due", facts

    def _read_session(self, change: effects.SessionChanged) -> Iterator[Happening]:
        facts = {
            "session": change.session,
            "resident": change.resident,
            "routine": change.routine,
            "step": change.step,
        }
        if change.session not in self._sessions:
            yield "routine_started", facts
        was, step = self._sessions.pop(change.session, (Status.SUMMONING, 0))
        if change.outcome:
            yield "routine_ended", {**facts, "outcome": change.outcome.value}
            return
        self._sessions[change.session] = change.status, change.step
        if change.status is Status.SUMMONING:
            return
        if was is Status.SUMMONING or step != change.step:
            yield "step_changed", facts
        if change.status is Status.ESCALATED and was is not Status.ESCALATED:
            yield "routine_escalated", facts
