"""Readings of the ordinary day, none of which names a medicine."""

from datetime import datetime
from typing import Any, override

from homeassistant.components.sensor import (
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import EntityCategory
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_change
from homeassistant.helpers.restore_state import RestoredExtraData, RestoreEntity
from homeassistant.util import dt as dt_util

from .care.core import Care
from .care.day import dose_book
from .care.day.diary import DoseStatus
from .entity import HearthsideEntity
from .turns import SIGNAL_MODEL_CALL

MODEL_CALLS = SensorEntityDescription(
    key="model_calls",
    state_class=SensorStateClass.TOTAL_INCREASING,
    entity_category=EntityCategory.DIAGNOSTIC,
)
_WORST_FIRST = (
    DoseStatus.DUE,
    DoseStatus.UNCLEAR,
    DoseStatus.MISSED,
    DoseStatus.SKIPPED,
    DoseStatus.TAKEN,
)


def next_dose(care: Care, resident: str) -> tuple[datetime | None, dict[str, Any]]:
    """Return when any of her medicines is next due."""
    m = care.look(dt_util.utcnow())
    times = (dose_book.next_due(m, one) for one in dose_book.medicines_of(m, resident))
    return min(filter(None, times), default=None), {}


def latest_dose(care: Care, resident: str) -> tuple[str, dict[str, Any]]:
    """Return how a dose that is due stands, or else the worst of the latest."""
    diary = care.state.diaries.get(resident)
    ranked = [
        (dose.status is DoseStatus.DUE, dose.due, -_WORST_FIRST.index(dose.status))
        for dose in (diary.doses.values() if diary else ())
        if dose.status
    ]
    if not ranked:
        return "none", {"due": None}
    _, due, rank = max(ranked)
    return _WORST_FIRST[-rank].value, {"due": due.isoformat()}


class ModelCalls(HearthsideEntity, SensorEntity, RestoreEntity):
    """Counts today's calls, failed ones included, since those may be paid for too."""

    _day = ""
    _calls = 0

    @property
    @override
    def native_value(self) -> int:
        return self._calls if self._day == _today() else 0

    @property
    @override
    def extra_restore_state_data(self) -> RestoredExtraData:
        return RestoredExtraData({"day": self._day, "calls": self._calls})

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        if last := await self.async_get_last_extra_data():
            self._day, self._calls = last.as_dict()["day"], last.as_dict()["calls"]
        for stop in (
            async_dispatcher_connect(self.hass, SIGNAL_MODEL_CALL, self._count),
            async_track_time_change(self.hass, self._at_midnight, 0, 0, 0),
        ):
            self.async_on_remove(stop)

    @callback
    def _count(self) -> None:
        self._calls, self._day = self.native_value + 1, _today()
        self.async_write_ha_state()

    @callback
    def _at_midnight(self, _now: datetime) -> None:
        self.async_write_ha_state()


def _today() -> str:
    return dt_util.now().date().isoformat()
