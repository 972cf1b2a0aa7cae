"""From a sensor's new state to the parts of the core that care about it."""

from math import isnan
from operator import attrgetter

from . import whereabouts
from .day import dose_watch
from .events import Value
from .health import sensors as health
from .health.fault import Failing
from .home import Role, Sensor
from .moment import Moment
from .risk import hazards, night, stove
from .risk.limits import is_on
from .routines import following, steps
from .routines.run import Run
from .state import Reading
from .timers import Timer

_SUBJECT = attrgetter("subject")


def on_sensed(m: Moment, sensor_id: str, value: Value, *, found: bool = False) -> None:
    """Take in a reading. `found` means that it was already so when we first looked."""
    if (sensor := m.home.sensors.get(sensor_id)) is None:
        return
    last = m.state.readings.get(sensor_id)
    if last is None:
        last = m.state.readings[sensor_id] = Reading(changed=m.now)
    else:
        found = found and last.on is None
    if (on := _read(sensor, value, last)) is None:
        _went_unavailable(m, sensor, last)
        return
    number = None if isinstance(value, bool) else value
    # Coming back as it was is neither an event nor a sign of life.
    changed = on != last.on and (on or last.on is not None) and not found
    if on != last.on or number != last.number:
        last.changed = m.now
    last.on, last.number = on, number
    if not last.available:
        last.available = True
        m.state.timers.cancel(Timer.SENSOR_LOST, sensor_id)
    if sensor_id in map(_SUBJECT, m.state.faults.values()):
        _recover(m, sensor, last)
    _on_state(m, sensor, last, on=on)
    if changed:
        _on_change(m, sensor, on=on)
        if m.state.sessions:
            _guide(m, sensor)
    elif found and on and sensor.role in hazards.CALLS:
        hazards.on_call(m, sensor)


def _read(sensor: Sensor, value: Value, last: Reading) -> bool | None:
    if value is None or isinstance(value, bool):
        return value
    if isnan(value):
        return None
    if sensor.role is Role.TEMPERATURE:
        return False
    # A number with no limit to read it by tells us nothing, and that is reported.
    if sensor.limit is None:
        return None
    return is_on(value, sensor.limit, was_on=bool(last.on))


def _went_unavailable(m: Moment, sensor: Sensor, last: Reading) -> None:
    if last.available:
        last.available = False
        m.after(health.LOST_AFTER, Timer.SENSOR_LOST, sensor.id)
    if sensor.role in hazards.LEAKS:
        hazards.on_leak(m, sensor, on=None)
    m.state.timers.cancel(Timer.STOVE_OFF, sensor.id)


def _recover(m: Moment, sensor: Sensor, last: Reading) -> None:
    mended = [Failing.UNAVAILABLE]
    if last.changed == m.now:
        mended += [Failing.STALE, Failing.STUCK]
        if not last.on:
            mended.append(Failing.FAULTY)
    health.regain(m, sensor, *mended)


def _on_state(m: Moment, sensor: Sensor, last: Reading, *, on: bool) -> None:
    """Act on what holds now, whether or not we saw it begin."""
    if sensor.role in hazards.LEAKS:
        hazards.on_leak(m, sensor, on=on)
    elif sensor.role is Role.STOVE:
        stove.on_stove(m, sensor, on=on)
    elif sensor.role is Role.TEMPERATURE and last.number is not None:
        hazards.on_temperature(m, sensor, last.number)


def _on_change(m: Moment, sensor: Sensor, *, on: bool) -> None:
    """Act on something that has just happened."""
    where = m.state.whereabouts
    match sensor.role:
        case Role.MOTION | Role.PRESENCE if on:
            where.moved = m.now
            if sensor.room:
                whereabouts.note_sighting(m, sensor.room)
                stove.on_movement(m, sensor.room)
            night.on_movement(m, sensor)
        case Role.MOTION | Role.PRESENCE if sensor.room:
            if where.room == sensor.room:
                where.seen[sensor.room] = m.now
            stove.on_leaving(m, sensor.room)
        case Role.OUTSIDE_DOOR if on:
            night.on_outside_door(m, sensor)
            where.moved, where.room = m.now, None
        case Role.BED:
            where.moved = m.now
            night.on_bed(m, in_bed=on)
        case Role.PILLBOX if on:
            where.moved = m.now
            dose_watch.on_box_opened(m, sensor.id)
        case Role.DOOR | Role.PILLBOX:
            where.moved = m.now
        case Role.HELP_BUTTON | Role.FALL if on:
            hazards.on_call(m, sensor)


def _guide(m: Moment, sensor: Sensor) -> None:
    for run in Run.all(m):
        if sensor.role in {Role.MOTION, Role.PRESENCE}:
            following.on_movement(run)
        if run.session.resident in m.state.sessions:
            steps.on_evidence(run, sensor.id)
