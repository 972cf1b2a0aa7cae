"""The watch over her day: signs of life and the clock go in, and checks come out.

A sign of life is only noted. We look at the deadlines every half hour, which is
no longer than the shortest limit, and at any deadline that falls in between.
"""

from datetime import datetime, timedelta

from ...language.phrasebook import Line
from ..day.attention import answer_due
from ..effects import Checking
from ..events import Located
from ..home import Role, Sensor
from ..moment import Moment
from ..risk import response, worries
from ..risk.modes import is_night
from ..risk.table import NAMED, Cause
from ..risk.worry import worry_key
from ..timers import Timer
from . import asking, deadlines, diary, signs
from .memory import Measure, Place, Spell, Stage, situation

BRIEF_DOWNTIME = timedelta(minutes=10)
_ENDED_BY_SIGNS = frozenset(NAMED) - {Cause.NIGHT_DOOR}


def on_change(m: Moment, sensor: Sensor, *, on: bool, seen: bool) -> None:
    """Take in a sensor's change, which is no sign of life unless we saw it happen."""
    if seen and signs.is_sign(m, sensor, on=on):
        signs.note(m, sensor.room, sensor.role, on=on)
        _after_sign(m)
        if on and sensor.role is Role.OUTSIDE_DOOR:
            opened = m.state.risk.worries.get(worry_key(Cause.NIGHT_DOOR, sensor.id))
            if (
                opened
                and opened.since == m.now
                and (wait := deadlines.night_door_wait(m))
            ):
                worries.rise_after(m, opened, wait)


def on_tap(m: Moment, room: str | None = None) -> None:
    """Take in that she touched a screen."""
    signs.note(m, room, None)
    _after_sign(m)


def on_progress(m: Moment) -> None:
    """Take her word on a step or a dose as the answer to a check, made or imminent.

    Earlier in a silence it changes nothing, since an answer lengthens the limit.
    """
    activity = m.state.activity
    if activity.stage is Stage.PAGED or asking.SILENCE in m.state.risk.worries:
        return
    imminent = deadlines.silence_limit(m, wide=False) <= m.now + asking.STILL_FOR
    if activity.check:
        m.record("check", "carried_on", None, m.home.resident().id)
    if activity.check or imminent:
        asking.end(m)
        activity.answered(m.now)


def _after_sign(m: Moment) -> None:
    standing = m.state.risk.worries
    if standing:
        _end_what_is_over(m)
    if m.state.activity.check or asking.SILENCE in standing:
        asking.on_movement(m)


def _end_what_is_over(m: Moment) -> None:
    for worry in list(m.state.risk.worries.values()):
        if worry.cause in _ENDED_BY_SIGNS and not asking.still_holds(m, worry.cause):
            response.put_right(m, worry.key)


def on_located(m: Moment, event: Located) -> None:
    """Take in where her phone is. It is no sign of life, since it may lie still."""
    activity = m.state.activity
    if event.at_home is activity.phone_at_home:
        return
    if event.at_home and signs.phone_is_out(m) and activity.stage is not Stage.PAGED:
        activity.start_afresh(m.now)
    activity.phone_at_home = event.at_home
    if event.at_home is not None:
        activity.phone_left = None if event.at_home else activity.phone_left or m.now
    if signs.phone_is_out(m):
        activity.place = Place.OUT
        activity.situation = situation(Place.OUT, m.local.hour)
    _look_by(m, m.now)


def resume(m: Moment, down_since: datetime | None = None) -> None:
    """Take up the watch after a start or an edit. What is overdue comes next."""
    if down_since and m.now - down_since > BRIEF_DOWNTIME:
        diary.spoil(m)
        # She may have left the bathroom, or gone back to bed, unseen.
        m.state.activity.spells.clear()
        if check := m.state.activity.check:
            check.asks = 0
    _look_by(m, m.now)


def switch(m: Moment, cause: Cause, *, on: bool) -> None:
    """Turn a named worry on or off. Silence itself is always watched."""
    activity = m.state.activity
    activity.switched_off = [one for one in activity.switched_off if one is not cause]
    m.record("worry", "switched_on" if on else "switched_off", cause=cause)
    if not on:
        activity.switched_off.append(cause)
        if activity.check and activity.check.cause is cause:
            asking.end(m)
        for worry in worries.of_cause(m, cause):
            if not worry.level.pages:
                worries.end(m, worry.key, "switched_off")
    _look_by(m, m.now)


def _look_by(m: Moment, when: datetime) -> None:
    planned = m.state.timers.get(Timer.WATCH)
    if planned is None or when < planned:
        m.state.timers.set(Timer.WATCH, "", when)


def on_timer(m: Moment, _: str = "") -> None:
    """Act on whichever deadlines have passed, and plan the next look."""
    activity = m.state.activity
    diary.keep_time(m)
    _tidy(m)
    following = diary.next_look(m)
    if m.state.risk.mode in asking.UNWATCHED_MODES or activity.still_since is None:
        activity.spells.clear()
        if activity.stage is not Stage.PAGED:
            activity.start_afresh(m.now)
    else:
        for cause, deadline in deadlines.DEADLINES.items():
            when = deadline(m)
            if when is None or not worries.is_wanted(m, cause):
                continue
            if when > m.now:
                following = min(following, when)
            elif activity.check:
                following = min(following, m.now + asking.ASK_EVERY)
            elif later := answer_due(m, m.home.resident().id):
                following = min(following, later)
            else:
                _raise(m, cause)
                following = min(following, m.now + deadlines.TIME_TO_SHUT)
    m.state.timers.set(Timer.WATCH, "", following)


def _tidy(m: Moment) -> None:
    """Catch up with what ended without a sign of life."""
    activity = m.state.activity
    if asking.is_paged_for(m):
        activity.stage = Stage.PAGED
    elif activity.stage is Stage.PAGED and asking.SILENCE not in m.state.risk.worries:
        diary.spoil(m)
        activity.start_afresh(m.now)
    if up := activity.spells.get(Cause.OUT_OF_BED):
        morning = deadlines.up_for_the_day(m)
        up_early = morning <= up.since < morning + deadlines.CAP and not up.raised
        if up_early or not is_night(m):
            up.ordinary = up.ordinary and not up_early
            signs.end_spell(m, Cause.OUT_OF_BED, Measure.OUT_OF_BED)
            for worry in worries.of_cause(m, Cause.OUT_OF_BED):
                worries.end(m, worry.key, "lapsed")
    doors = signs.open_doors(m)
    spell = activity.spells.get(Cause.DOOR_OPEN)
    if doors and spell is None:
        activity.spells[Cause.DOOR_OPEN] = Spell(m.now, ordinary=False)
    elif spell and not doors:
        del activity.spells[Cause.DOOR_OPEN]
        for worry in worries.of_cause(m, Cause.DOOR_OPEN):
            response.put_right(m, worry.key)


def _raise(m: Moment, cause: Cause) -> None:
    activity = m.state.activity
    if cause is Cause.DOOR_OPEN:
        _door_left_open(m, activity.spells[cause])
        return
    if cause in activity.spells:
        activity.spells[cause].raised = True
    elif cause in {Cause.NOT_UP, Cause.KITCHEN}:
        activity.today.raised.append(cause)
    if cause is Cause.OUT_TOO_LONG:
        m.emit(Checking(m.home.resident().id, "inactivity", cause))
        activity.stage = Stage.ASKED
        asking.tell(m, cause)
    elif activity.stage is not Stage.UNASKED and cause is not Cause.SILENCE:
        # This silence has had its check, and the family knows.
        return
    elif cause is Cause.KITCHEN:
        asking.tell(m, cause, Line("warn.kitchen"))
    else:
        asking.begin(m, cause)


def _door_left_open(m: Moment, spell: Spell) -> None:
    """Ask her to shut it, and tell the family only if she does not."""
    door = signs.open_doors(m)[0].name
    if spell.reminded:
        spell.raised = True
        asking.tell(m, Cause.DOOR_OPEN, sensor=door)
    else:
        spell.reminded = m.now
        line = Line("warn.door_open", door=door)
        resident = m.home.resident().id
        m.record("check", "reminded", None, resident, about=Cause.DOOR_OPEN)
        response.remind(m, resident, Cause.DOOR_OPEN, line)
