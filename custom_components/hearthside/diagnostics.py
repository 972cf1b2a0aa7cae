"""Diagnostics that are safe to attach to a public bug report.

They are built from counts, flags and our own vocabulary, and not by redacting, so
that a new field is left out until someone adds it here. Ids stay out too, since
they are made from names.
"""

from collections import Counter
from dataclasses import fields
from datetime import time
from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant

from .care.home import Home
from .care.state import State
from .causes import present_causes
from .coordinator import HearthsideConfigEntry


async def async_get_config_entry_diagnostics(
    _hass: HomeAssistant, entry: HearthsideConfigEntry
) -> dict[str, Any]:
    """Return the shape of the set-up, and how things stand."""
    # It is when set-up has failed that people are asked for diagnostics.
    if entry.state is not ConfigEntryState.LOADED:
        return {"loaded": False}
    coordinator = entry.runtime_data
    care = coordinator.care
    return {
        "loaded": True,
        "home": _describe_home(care.home),
        "state": _describe_state(care.state),
        "next_deadline": care.next_deadline,
        "store_troubles": sorted(coordinator.journal.troubles),
    }


def _describe_home(home: Home) -> dict[str, Any]:
    settings = home.settings
    return {
        "settings": {
            field.name: value if isinstance(value, float | int | time) else bool(value)
            for field in fields(settings)
            for value in (getattr(settings, field.name),)
        },
        "languages": [resident.language for resident in home.residents.values()],
        "routines": [
            {"steps": len(routine.steps), "enabled": routine.enabled}
            for routine in home.routines.values()
        ],
        "contacts": [
            {
                "order": contact.order,
                "channels": [channel.medium for channel in contact.channels],
                "responder": bool(contact.responder),
            }
            for contact in home.contacts.values()
        ],
        "surfaces": [
            {"kind": surface.speaker.partition(".")[0], "has_room": bool(surface.room)}
            for surface in home.surfaces.values()
        ],
        "sensors": Counter(sensor.role.value for sensor in home.sensors.values()),
        "actuators": {
            kind.value: len(entities) for kind, entities in settings.actuators.items()
        },
    }


def _describe_state(state: State) -> dict[str, Any]:
    incident = state.family.incident
    return {
        "level": state.risk.level,
        "mode": state.risk.mode,
        "causes": present_causes(state),
        "sessions": [
            {"status": s.status, "step": s.step + 1, "attempt": s.progress.attempt}
            for s in state.sessions.values()
        ],
        "incident": incident
        and {
            "level": incident.level,
            "round": incident.round,
            "called": len(incident.called),
            "accepted": incident.accepted_at is not None,
        },
        "outbox": [
            {"medium": delivery.channel.medium, "failures": delivery.failures}
            for delivery in state.family.outbox.values()
        ],
        "faults": Counter(fault.failing.value for fault in state.faults.values()),
        "sensors_unavailable": sum(not r.available for r in state.readings.values()),
    }
