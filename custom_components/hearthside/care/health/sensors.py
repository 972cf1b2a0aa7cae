"""Sensors that have gone, fallen silent, stuck or run low."""

from datetime import datetime, timedelta

from ...language.phrasebook import Line
from ..callers import Caller
from ..events import Inspected
from ..family.notices import tell_family
from ..home import Role, Sensor
from ..moment import Moment
from ..risk import worries
from ..risk.table import Cause, Mode
from ..risk.worry import worry_key
from ..state import Reading
from . import faults
from .fault import BLINDING, Failing, fault_key

LOST_AFTER = timedelta(minutes=5)
"""Sensors drop out for seconds all the time, and nobody should hear of that."""
SAFETY_ROLES = frozenset(
    {Role.GAS, Role.SMOKE, Role.CO, Role.WATER, Role.STOVE, Role.FALL, Role.HELP_BUTTON}
)
UNCHANGED_FOR = {
    Role.MOTION: timedelta(days=3),
    Role.PRESENCE: timedelta(days=3),
    Role.BED: timedelta(days=2),
    Role.TEMPERATURE: timedelta(days=1),
}
"""How long a sensor that changes every day may go without any report."""
SILENT_FOR = timedelta(hours=13)
"""The same for a device that has shown that it checks in by itself."""
CHECK_INS_TO_TRUST = 12
ON_FOR = {Role.MOTION: timedelta(hours=4), Role.PRESENCE: timedelta(hours=24)}
SAME_REPORT = timedelta(minutes=1)
RESTORING = timedelta(minutes=5)
"""As Home Assistant starts, it reports every entity afresh, dead or alive."""


def on_inspected(m: Moment, event: Inspected) -> None:
    """Take in a device's battery and when it last reported."""
    sensor, last = m.home.sensors.get(event.sensor), m.state.readings.get(event.sensor)
    if sensor is None or last is None:
        return
    restored = (m.state.started or m.now) + RESTORING
    if event.reported and event.reported > max(_heard_from(last), restored):
        _count_check_in(last, event.reported)
        regain(m, sensor, Failing.STALE)
    if event.battery_low is False:
        faults.mend(m, Failing.BATTERY, sensor.id)
    elif event.battery_low and faults.report(
        m, Failing.BATTERY, sensor.id, name=sensor.name
    ):
        tell_family(
            m, f"battery-{sensor.id}", Line("fault.battery", sensor=sensor.name)
        )


def _heard_from(last: Reading) -> datetime:
    return max(last.changed, last.reported or last.changed)


def _count_check_in(last: Reading, reported: datetime) -> None:
    """Only steady reports show that half a day's silence means something."""
    before = _heard_from(last)
    trusted = last.check_ins >= CHECK_INS_TO_TRUST
    if reported - before > (SILENT_FOR if trusted else SILENT_FOR / 2):
        last.check_ins = 0
    elif reported - last.changed > SAME_REPORT and reported.hour != before.hour:
        last.check_ins += 1
    last.reported = reported


def excuse_downtime(m: Moment, since: datetime) -> None:
    """Hold no sensor's silence against it for the time that nobody was listening."""
    for last in m.state.readings.values():
        last.reported = min(_heard_from(last) + (m.now - since), m.now)


def on_lost(m: Moment, sensor_id: str) -> None:
    """Report a sensor that is still unavailable."""
    if sensor := m.home.sensors.get(sensor_id):
        lose(m, sensor, Failing.UNAVAILABLE)


def look_over(m: Moment) -> None:
    """Find the sensors that look healthy and are not."""
    for sensor_id, last in m.state.readings.items():
        sensor = m.home.sensors[sensor_id]
        if not last.available:
            continue
        stuck_after = ON_FOR.get(sensor.role)
        if last.on and stuck_after and m.now - last.changed >= stuck_after:
            lose(m, sensor, Failing.STUCK)
        elif _is_stale(m, sensor, last):
            lose(m, sensor, Failing.STALE)


def _is_stale(m: Moment, sensor: Sensor, last: Reading) -> bool:
    silence = m.now - _heard_from(last)
    if silence < SILENT_FOR:
        return False
    if last.check_ins >= CHECK_INS_TO_TRUST and sensor.role in SAFETY_ROLES:
        return True
    # An empty house is silent, and those days say nothing about its sensors.
    if m.state.risk.mode is Mode.AWAY:
        last.reported = m.now
        return False
    return silence >= UNCHANGED_FOR.get(sensor.role, timedelta.max)


def declare_faulty(m: Moment, sensor: Sensor, caller: Caller) -> None:
    """Take a family member's word that a sensor is wrong, until it reads clear."""
    m.record("risk", "sensor_declared_faulty", sensor=sensor.id, by=caller.name)
    for worry in list(m.state.risk.worries.values()):
        if worry.subject == sensor.id and worry.cause is not Cause.BLIND:
            worries.end(m, worry.key, "sensor_faulty")
    lose(m, sensor, Failing.FAULTY)


def lose(m: Moment, sensor: Sensor, failing: Failing) -> None:
    """Report that a sensor can no longer be trusted, and what cover goes with it."""
    if not faults.report(m, failing, sensor.id, name=sensor.name):
        return
    if sensor.role in SAFETY_ROLES:
        worries.begin(
            m, Cause.BLIND, sensor.id, room=sensor.room, detail={"sensor": sensor.name}
        )
    room = m.home.room_name(sensor.room) if sensor.room else None
    lines = (
        Line(f"fault.{failing}", sensor=sensor.name),
        Line("fault.cannot_see", room=room)
        if room and sensor.role in ON_FOR
        else Line("fault.no_cover"),
    )
    tell_family(m, f"sensor-{sensor.id}", lines)


def regain(m: Moment, sensor: Sensor, *failings: Failing) -> None:
    """Clear some of a sensor's faults, and say so once it has none."""
    mended = [faults.mend(m, failing, sensor.id) for failing in failings]
    if any(mended) and not any(
        fault_key(failing, sensor.id) in m.state.faults for failing in BLINDING
    ):
        worries.end(m, worry_key(Cause.BLIND, sensor.id), "put_right")
        tell_family(m, f"sensor-{sensor.id}", Line("fault.back", thing=sensor.name))
