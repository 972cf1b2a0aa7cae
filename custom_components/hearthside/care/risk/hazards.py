"""What each safety sensor means: fumes, water, heat and cold, a fall, a button."""

from ...language.phrasebook import Line
from ..family.reassurance import reassure, warn_to_leave
from ..health.fault import Failing, fault_key
from ..home import Role, Sensor
from ..moment import Moment
from ..timers import Timer
from . import response, worries
from .table import CLEAR_FOR, Cause
from .worry import Worry, worry_key

LEAKS = {
    Role.GAS: Cause.GAS,
    Role.SMOKE: Cause.SMOKE,
    Role.CO: Cause.CO,
    Role.WATER: Cause.WATER,
}
CALLS = {Role.HELP_BUTTON: Cause.HELP_BUTTON, Role.FALL: Cause.FALL}
DEGREES_TO_RECOVER = 1


def begin(m: Moment, cause: Cause, sensor: Sensor, **detail: str) -> Worry | None:
    """Note a worry that a sensor has shown, unless the sensor was declared faulty."""
    if fault_key(Failing.FAULTY, sensor.id) in m.state.faults:
        return None
    detail["sensor"] = sensor.name
    return worries.begin(m, cause, sensor.id, room=sensor.room, detail=detail)


def on_leak(m: Moment, sensor: Sensor, *, on: bool | None) -> None:
    """Act on gas, smoke, CO or water. Only unbroken clear readings end one."""
    cause = LEAKS[sensor.role]
    key = worry_key(cause, sensor.id)
    timers = m.state.timers
    if on is None:
        timers.cancel(Timer.WORRY_ENDS, key)
    elif not on:
        if key in m.state.risk.worries and timers.get(Timer.WORRY_ENDS, key) is None:
            m.after(CLEAR_FOR, Timer.WORRY_ENDS, key)
            m.record("worry", "reads_clear", cause=cause, about=sensor.id)
    elif worry := begin(m, cause, sensor):
        response.settle(m)
        if cause is Cause.WATER:
            response.mention(m, worry, Line("warn.water"))
        else:
            warn_to_leave(m)


def on_call(m: Moment, sensor: Sensor) -> None:
    """Act on a help button or a fall sensor."""
    cause = CALLS[sensor.role]
    begin(m, cause, sensor)
    response.settle(m)
    worry = m.state.risk.worries.get(worry_key(cause, sensor.id))
    if worry and worries.is_armed(m, worry):
        reassure(m, m.home.resident().id, Line(f"warn.{cause}"))


def on_temperature(m: Moment, sensor: Sensor, celsius: float) -> None:
    """Act on a room that is too cold or too hot."""
    settings = m.home.settings
    for cause, excess in (
        (Cause.COLD, settings.too_cold - celsius),
        (Cause.HOT, celsius - settings.too_hot),
    ):
        if excess <= -DEGREES_TO_RECOVER:
            response.put_right(m, worry_key(cause, sensor.id))
        elif excess > 0 and (
            worry := begin(m, cause, sensor, degrees=f"{celsius:.0f}")
        ):
            # A cool room is no reason to wake her.
            asleep = m.home.between(m.now, settings.night_from, settings.night_until)
            response.mention(m, worry, *(() if asleep else (Line(f"warn.{cause}"),)))
