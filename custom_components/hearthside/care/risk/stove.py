"""A stove that is on with nobody beside it."""

from dataclasses import replace
from datetime import timedelta

from ...language.phrasebook import Line
from ..day.attention import answer_due
from ..effects import Priority
from ..family.notices import tell_family
from ..home import Actuator, Role, Sensor
from ..moment import Moment
from ..state import Asking, Question
from ..talk.speech import say
from ..timers import Timer
from ..whereabouts import reading
from . import hazards, response, worries
from .table import Cause
from .worry import worry_key

CUT_OFF_AFTER = timedelta(minutes=5)
OFF_FOR = timedelta(minutes=2)
"""A thermostat switches a ring on and off, and a pause this short is still cooking."""


def on_stove(m: Moment, sensor: Sensor, *, on: bool) -> None:
    """Start the clock when the stove comes on, and stop it once it has stayed off."""
    timers = m.state.timers
    pausing = timers.get(Timer.STOVE_OFF, sensor.id) is not None
    worried = worry_key(Cause.STOVE, sensor.id) in m.state.risk.worries
    watched = worried or timers.get(Timer.STOVE, sensor.id) is not None
    if not on:
        if watched and not pausing:
            m.after(OFF_FOR, Timer.STOVE_OFF, sensor.id)
        return
    timers.cancel(Timer.STOVE_OFF, sensor.id)
    if watched:
        return
    if pausing:
        # Its time ran out during the pause.
        on_timer(m, sensor.id)
    else:
        attended(m, sensor.id)


def on_stayed_off(m: Moment, stove: str) -> None:
    """Stop watching a stove that is off."""
    m.state.timers.cancel(Timer.STOVE, stove)
    response.put_right(m, worry_key(Cause.STOVE, stove))


def on_movement(m: Moment, room: str) -> None:
    """Count movement beside a stove as minding it."""
    for stove in m.home.sensors_for(Role.STOVE):
        if stove.room == room and (
            reading(m, stove.id) or m.state.timers.get(Timer.STOVE_OFF, stove.id)
        ):
            attended(m, stove.id)


def on_leaving(m: Moment, room: str) -> None:
    """Count the unattended time from when she was last there."""
    if m.home.sensors_for(Role.STOVE) and not worries.of_cause(m, Cause.STOVE):
        on_movement(m, room)


def attended(m: Moment, stove: str) -> None:
    """Start the unattended time again."""
    response.put_right(m, worry_key(Cause.STOVE, stove))
    wait = timedelta(seconds=m.home.settings.stove_unattended_after)
    m.after(wait, Timer.STOVE, stove)


def on_timer(m: Moment, stove: str) -> None:
    """Ask about an unattended stove, and cut it off if nobody comes."""
    if (sensor := m.home.sensors.get(stove)) is None:
        return
    beside = m.home.presence_sensors.get(sensor.room, ())
    if worry_key(Cause.STOVE, stove) in m.state.risk.worries:
        cut_off(m, stove)
    elif any(reading(m, one.id) for one in beside):
        attended(m, stove)
    elif m.state.timers.get(Timer.STOVE_OFF, stove):
        return
    elif later := answer_due(m, m.home.resident().id):
        m.state.timers.set(Timer.STOVE, stove, later)
    elif worry := hazards.begin(m, Cause.STOVE, sensor):
        m.after(CUT_OFF_AFTER, Timer.STOVE, stove)
        if worries.is_armed(m, worry):
            _ask(m, stove)
        response.mention(m, worry)


def cut_off(m: Moment, stove: str) -> None:
    """Switch the stove off, where the home can. It is never switched on again."""
    worry = m.state.risk.worries.get(worry_key(Cause.STOVE, stove))
    if worry is None or not m.home.settings.actuators.get(Actuator.STOVE):
        return
    worries.revise(m, replace(worry, detail={**worry.detail, "cut_off": "yes"}))
    if worries.is_armed(m, worry) and not worries.gas_suspected(m):
        say(m, m.home.resident().id, Line("stove.cutting_off"), topic="stove")
        tell_family(m, f"cut-off-{stove}", Line("stove.cut_off"), can_wait=False)


def _ask(m: Moment, stove: str) -> None:
    resident = m.home.resident().id
    talk = m.talk(resident)
    # She has been told to leave, or has a graver question to answer.
    if talk.question or m.state.risk.level.pages:
        return
    talk.question = Question(asking=Asking.STILL_COOKING, about=stove)
    m.after(timedelta(minutes=1), Timer.QUESTION, resident)
    line = Line("ask.still_cooking")
    say(m, resident, line, topic="question", priority=Priority.QUESTION, listen=True)
