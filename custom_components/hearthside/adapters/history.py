"""Starting from what Home Assistant's recorder already knows of her days."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from operator import itemgetter

from homeassistant.components.recorder import history
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ..care import sensing
from ..care.activity import diary, recall
from ..care.events import Recalled
from ..care.home import Home, Role, Sensor
from ..care.state import Reading
from .port import Port
from .sensors import value_of

DAY = timedelta(days=1)


async def async_recall(port: Port) -> None:
    """Learn from the recorder, unless we have watched for long enough ourselves."""
    hass, care = port.hass, port.care
    learned = care.state.activity.habits.days_learned >= diary.FIRST_DAYS
    if learned or not care.home.watchers or "recorder" not in hass.config.components:
        return
    like = care.look(dt_util.utcnow())
    changes = await get_instance(hass).async_add_executor_job(
        _read, hass, like.home, like.now
    )
    port.handle(
        Recalled(await hass.async_add_executor_job(recall.study, like, changes))
    )


def _read(hass: HomeAssistant, home: Home, now: datetime) -> list[recall.Change]:
    sensors = (*home.watchers.values(), *home.sensors_for(Role.OUTSIDE_DOOR))
    changes = (change for one in sensors for change in _changes(hass, one, now))
    return sorted(changes, key=itemgetter(0))


def _changes(
    hass: HomeAssistant, sensor: Sensor, now: datetime
) -> Iterator[recall.Change]:
    """Read a day at a time, since a power meter may report every second."""
    last, written = Reading(changed=now), None
    for days in range(diary.DAYS_KEPT, 0, -1):
        start = now - DAY * days
        found = history.state_changes_during_period(
            hass,
            start,
            start + DAY,
            sensor.id,
            no_attributes=True,
            include_start_time_state=False,
        )
        for state in found.get(sensor.id, ()):
            on = sensing.read(sensor, value_of(sensor, state), last)
            if state.state == written:
                # Only a restart writes the same state twice, so we were down.
                yield state.last_changed, sensor.id, None
            if state.state == written or on != last.on:
                yield state.last_changed, sensor.id, on
            last.on, written = on, state.state
