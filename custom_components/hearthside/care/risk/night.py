"""Being up at night, and going out in it."""

from dataclasses import replace
from datetime import timedelta

from ...language.phrasebook import Line, Lines
from ..callers import RefusedError, Ruling, Verdict
from ..home import Actuator, Role, Sensor
from ..moment import Moment
from ..timers import Timer
from ..whereabouts import note_sighting, reading
from . import hazards, response, worries
from .modes import is_night
from .protection import NIGHT_BRIGHTNESS, brightest_path
from .table import Cause
from .worry import worry_key

SETTLING = timedelta(minutes=1)
"""The light stays on this long after she is back in bed."""
LEAVING = timedelta(seconds=30)
"""Movement by the door this soon after it moved may be her going out."""

_UP = worry_key(Cause.UP_AT_NIGHT, "")


def on_bed(m: Moment, *, in_bed: bool) -> None:
    """Light the way when she gets up, until she is back."""
    if not in_bed:
        if is_night(m):
            _up(m)
        return
    if _UP in m.state.risk.worries:
        m.after(SETTLING, Timer.WORRY_ENDS, _UP)
    for worry in worries.of_cause(m, Cause.NIGHT_DOOR):
        response.put_right(m, worry.key)


def on_movement(m: Moment, sensor: Sensor) -> None:
    """Light the way, and take movement indoors to mean that she has not gone out."""
    for worry in worries.of_cause(m, Cause.NIGHT_DOOR):
        door = m.state.readings[worry.subject]
        elsewhere = worry.room and sensor.room and sensor.room != worry.room
        if elsewhere or m.now - door.changed > LEAVING:
            response.put_right(m, worry.key)
    if is_night(m):
        beds = m.home.sensors_for(Role.BED)
        if not beds or not all(reading(m, bed.id) for bed in beds):
            _up(m)


def on_outside_door(m: Moment, door: Sensor) -> None:
    """Tell her calmly what time it is. The door is never locked."""
    if not is_night(m) or not (worry := hazards.begin(m, Cause.NIGHT_DOOR, door)):
        return
    if door.room:
        note_sighting(m, door.room)
    incident = m.state.family.incident
    if incident and incident.evacuated:
        response.mention(m, worry)
    else:
        response.mention(m, worry, Line("warn.night_door", time=m.local))


def light_the_way(
    m: Moment, brightness: int | None = None, *, may_dim: bool = True
) -> Ruling:
    """Turn the path light on because someone asked, no brighter than is safe."""
    if worries.gas_suspected(m):
        raise RefusedError("gas")
    if not m.home.settings.actuators.get(Actuator.PATH_LIGHT):
        raise RefusedError("no_path_light")
    _up(m)
    worry = m.state.risk.worries.get(_UP)
    if worry is None or not worries.is_armed(m, worry):
        return Ruling(Verdict.RECORD, "not_in_this_mode")
    allowed = brightest_path(m)
    given = min(brightness or allowed, allowed)
    if not may_dim:
        given = max(given, NIGHT_BRIGHTNESS)
    worries.revise(m, replace(worry, detail={"brightness": str(given)}))
    if brightness and brightness > allowed:
        return Ruling(Verdict.CLAMP, "dimmed_for_night", {"brightness": given})
    if brightness and brightness < given:
        return Ruling(Verdict.CLAMP, "too_dim", {"brightness": given})
    return Ruling(Verdict.EXECUTE, "path_lit", {"brightness": given})


def door_report(m: Moment) -> Lines:
    """Say which outside doors are open or cannot be seen."""
    doors = {d.name: reading(m, d.id) for d in m.home.sensors_for(Role.OUTSIDE_DOOR)}
    if doors and all(is_open is False for is_open in doors.values()):
        return (Line("night.doors_shut"),)
    return tuple(
        Line("night.door_open" if is_open else "night.door_unknown", door=door)
        for door, is_open in doors.items()
        if is_open is not False
    )


def _up(m: Moment) -> None:
    if worries.begin(m, Cause.UP_AT_NIGHT, ""):
        checked = (Role.OUTSIDE_DOOR, *hazards.LEAKS)
        states = {
            s.id: reading(m, s.id) for r in checked for s in m.home.sensors_for(r)
        }
        m.record("risk", "night_check", sensors=states)
