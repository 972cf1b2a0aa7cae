"""The home's risk, and how each resident's routine and doses are going."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
import sqlite3
from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.const import EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.typing import StateType

from .care.core import Care
from .care.day.diary import DoseStatus
from .care.effects import SessionChanged
from .care.risk.table import Level
from .care.routines.session import TRANSITIONS, Status
from .causes import SHOWN_CAUSES, present_causes
from .const import Subentry
from .coordinator import SIGNAL_CHANGE, Change, HearthsideConfigEntry
from .day_sensors import MODEL_CALLS, ModelCalls, latest_dose, next_dose
from .entity import HearthsideEntity, async_add_for_each

PARALLEL_UPDATES = 0
LINES_TO_LOOK_BACK = 500

type Shown = tuple[StateType | datetime, dict[str, Any]]
"""A state and its attributes."""


@dataclass(frozen=True, kw_only=True)
class HearthsideSensorDescription(SensorEntityDescription):
    """A sensor, and how to read it for the home or for a resident."""

    read: Callable[[Care, str], Shown]


def _reason(care: Care, _: str) -> Shown:
    causes = present_causes(care.state)
    return next(iter(causes), "none"), {"causes": causes}


def _incident(care: Care, _: str) -> Shown:
    if (incident := care.state.family.incident) is None:
        return "none", {}
    return "calling" if incident.accepted_at is None else "accepted", {}


def _drill_time(care: Care, _: str) -> Shown:
    if (drill := care.state.family.drill) is None:
        return None, {}
    seconds = min(map(round, drill.answers.values()), default=None)
    return seconds, {"started": drill.started.isoformat()}


def _session(care: Care, resident: str) -> Shown:
    if (session := care.state.sessions.get(resident)) is None:
        return "idle", {"routine": None}
    return session.status.value, {"routine": session.routine}


def _step(care: Care, resident: str) -> Shown:
    session = care.state.sessions.get(resident)
    if session is None or session.status is Status.SUMMONING:
        return None, {"total": None}
    return session.step + 1, {"total": len(care.home.routines[session.routine].steps)}


HOME_SENSORS = (
    HearthsideSensorDescription(
        key="risk_level",
        device_class=SensorDeviceClass.ENUM,
        options=[level.value for level in Level],
        read=lambda care, _: (care.state.risk.level.value, {}),
    ),
    HearthsideSensorDescription(
        key="risk_reason",
        device_class=SensorDeviceClass.ENUM,
        options=["none", *SHOWN_CAUSES],
        read=_reason,
    ),
    HearthsideSensorDescription(
        key="incident",
        device_class=SensorDeviceClass.ENUM,
        options=["none", "calling", "accepted"],
        read=_incident,
    ),
    HearthsideSensorDescription(
        key="drill_time",
        device_class=SensorDeviceClass.DURATION,
        native_unit_of_measurement=UnitOfTime.SECONDS,
        suggested_display_precision=0,
        entity_category=EntityCategory.DIAGNOSTIC,
        read=_drill_time,
    ),
)
SESSION = HearthsideSensorDescription(
    key="session",
    device_class=SensorDeviceClass.ENUM,
    options=["idle", *(status.value for status in Status if TRANSITIONS[status])],
    read=_session,
)
STEP = HearthsideSensorDescription(key="step", read=_step)
DOSE_SENSORS = (
    HearthsideSensorDescription(
        key="next_dose", device_class=SensorDeviceClass.TIMESTAMP, read=next_dose
    ),
    HearthsideSensorDescription(
        key="dose",
        device_class=SensorDeviceClass.ENUM,
        options=["none", *(status.value for status in DoseStatus)],
        read=latest_dose,
    ),
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: HearthsideConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    async_add_entities(HearthsideSensor(entry, each) for each in HOME_SENSORS)
    async_add_entities([ModelCalls(entry, MODEL_CALLS)])
    async_add_for_each(
        entry,
        Subentry.RESIDENT,
        async_add_entities,
        lambda her: (
            SessionSensor(entry, SESSION, her),
            HearthsideSensor(entry, STEP, her),
            *(HearthsideSensor(entry, each, her) for each in DOSE_SENSORS),
        ),
    )


class HearthsideSensor(HearthsideEntity, SensorEntity):
    """Shows a part of the care core's state."""

    entity_description: HearthsideSensorDescription

    @override
    def _read(self) -> Shown:
        return self.entity_description.read(self.coordinator.care, self._subject)

    @override
    def _show(self, shown: Shown) -> None:
        self._attr_native_value, self._attr_extra_state_attributes = shown


class SessionSensor(HearthsideSensor):
    """Also shows how her last routine ended, which the core does not keep."""

    _last: tuple[str | None, str | None] = (None, None)

    @override
    def _read(self) -> Shown:
        status, attributes = super()._read()
        routine, outcome = self._last
        return status, {**attributes, "last_routine": routine, "last_outcome": outcome}

    @override
    async def async_added_to_hass(self) -> None:
        with suppress(sqlite3.Error):  # The store has repairs of its own.
            for line in await self.coordinator.journal.async_use(
                lambda store: store.timeline(kind="session", limit=LINES_TO_LOOK_BACK)
            ):
                if line["what"] == "finished" and line["resident"] == self._subject:
                    self._last = line["routine"], line["outcome"]
        await super().async_added_to_hass()
        self.async_on_remove(
            async_dispatcher_connect(self.hass, SIGNAL_CHANGE, self._on_change)
        )

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        """Wait for the change itself, so that "idle" comes with its outcome."""

    @callback
    def _on_change(self, change: Change) -> None:
        if isinstance(change, SessionChanged) and change.resident == self._subject:
            if change.outcome:
                self._last = change.routine, change.outcome.value
            super()._handle_coordinator_update()
