"""Learning her habits from what was recorded before we were set up."""

from collections.abc import Iterable
from datetime import datetime

from ..health.fault import Failing, Fault, fault_key
from ..moment import Moment
from ..state import Reading, State
from . import diary, signs
from .memory import Activity

type Change = tuple[datetime, str, bool | None]
"""When a sensor came on, went off or became unavailable."""


def study(like: Moment, history: Iterable[Change]) -> Activity:
    """Return what watching would have learned. It touches no state, and may be slow."""
    state = State()
    m = Moment(like.home, state, like.now, like.tongue, like.world, {})
    look: datetime | None = None
    for at, sensor_id, on in (*history, (like.now, "", None)):
        look = look or at
        while look <= at:
            m.now = look
            diary.keep_time(m)
            look = diary.next_look(m)
        m.now = at
        if (sensor := m.home.sensors.get(sensor_id)) is None:
            continue
        last = state.readings.setdefault(sensor_id, Reading(changed=at))
        key = fault_key(Failing.UNAVAILABLE, sensor_id)
        if on is None:
            state.faults[key] = Fault(Failing.UNAVAILABLE, sensor_id, at)
            diary.spoil(m)
            continue
        changed = not state.faults.pop(key, None) and last.on not in {None, on}
        last.on = on
        if changed and signs.is_sign(m, sensor, on=on):
            signs.note(m, sensor.room, sensor.role, on=on)
    return state.activity


def adopt(m: Moment, recalled: Activity) -> None:
    """Take up those habits, if they rest on more days than our own."""
    activity = m.state.activity
    if recalled.habits.days_learned > activity.habits.days_learned:
        activity.habits = recalled.habits
        m.record("activity", "recalled", days=recalled.habits.days_learned)
    if activity.seen is None and recalled.today.day == activity.today.day:
        # The limit still counts from our start: nobody expects a question at set-up.
        activity.seen, activity.room = recalled.seen, recalled.room
        activity.today = recalled.today
