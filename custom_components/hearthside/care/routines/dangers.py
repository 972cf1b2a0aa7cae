"""The four dangers of the safety watch: how each is noticed, and what is done."""

from datetime import timedelta

from ...language.phrasebook import Line
from ..events import Looked
from ..family.notices import tell_family
from ..home import Role, Sensor
from ..moment import Moment
from ..risk import response, stove, worries
from ..risk.table import Cause, Mode
from ..risk.worry import Worry, worry_key
from ..talk import questions
from ..whereabouts import Presence, presence, reading
from . import looking
from .run import Run
from .sight import Finding, Profile
from .vigil import Danger, Vigil

AWAY_FOR = timedelta(minutes=2)
"""Long enough to fetch the milk."""
STILL_FOR = timedelta(minutes=10)
MOST_MUDDLES, MUDDLES_WITHIN = 5, timedelta(minutes=10)
HAZARD_QUESTION = (
    "Has something dangerous been left on with nobody beside it, such as a lit hob, "
    "a pan boiling over or a running tap?"
)


def run_of(m: Moment, vigil: Vigil) -> Run | None:
    """Return the session that is being watched, if it has not ended."""
    run = Run.of(m, vigil.resident)
    return run if run and run.session.id == vigil.session else None


def look_around(m: Moment, vigil: Vigil) -> None:
    """Act on each danger that has lasted long enough."""
    _walked_away(m, vigil)
    _hazard(m, vigil)
    _stillness(m, vigil)


def _lasts(m: Moment, vigil: Vigil, danger: Danger, *, holds: bool) -> bool:
    if not holds:
        vigil.since.pop(danger, None)
        return False
    return m.now - vigil.since.setdefault(danger.value, m.now) >= AWAY_FOR


def _fires(m: Moment, vigil: Vigil, danger: Danger) -> bool:
    """Put a danger on record. Return False if it already is, for this arming."""
    if danger in vigil.fired:
        return False
    vigil.fired.append(danger)
    if run := run_of(m, vigil):
        run.record("watch_fired", reason=danger)
    else:
        m.record("session", "watch_fired", vigil.session, vigil.resident, reason=danger)
    return True


def _begin(m: Moment, vigil: Vigil, cause: Cause, room: str | None) -> Worry | None:
    about = {"resident": vigil.resident, "detail": {"routine": vigil.routine}}
    return worries.begin(m, cause, vigil.resident, room=room, **about)


def _has_gone_out(m: Moment) -> bool:
    where = m.state.whereabouts
    return where.room is None and bool(where.seen)


def _has_left(m: Moment, room: str | None) -> bool:
    known = presence(m, room)
    elsewhere = room is not None and m.state.whereabouts.room not in {None, room}
    return known is Presence.EMPTY or (
        known is Presence.UNKNOWN and (elsewhere or _has_gone_out(m))
    )


def _walked_away(m: Moment, vigil: Vigil) -> None:
    if not vigil.rooms:
        return
    run, room = run_of(m, vigil), vigil.rooms[-1]
    if presence(m, room) is Presence.HERE:
        worries.end(m, worry_key(Cause.WALKED_AWAY, vigil.resident), "put_right")
        response.put_right(m, worry_key(Cause.LEFT_ON, vigil.resident))
    # Nobody has to stand over the tea while it brews.
    away = _has_left(m, room) and not vigil.stopped and not (run and run.time_left)
    lasted = _lasts(m, vigil, Danger.WALKED_AWAY, holds=away)
    if lasted and _fires(m, vigil, Danger.WALKED_AWAY):
        worry = _begin(m, vigil, Cause.WALKED_AWAY, room)
        cameras = looking.cameras_in(m, [room])
        if worry and cameras and m.home.settings.camera_hazards:
            m.emit(
                looking.plan(
                    m, vigil.resident, Profile.HAZARD, HAZARD_QUESTION, cameras
                )
            )


def on_looked(m: Moment, event: Looked) -> None:
    """Pass on what a camera showed of the room that she left. It clears nothing."""
    look = event.look
    away = m.state.risk.worries.get(worry_key(Cause.WALKED_AWAY, look.resident))
    if away is None or (vigil := m.state.vigils.get(look.resident)) is None:
        return
    finding = event.sight.finding(look.confidence)
    detail = {"reason": finding, "saw": event.sight.reason}
    m.record("session", "camera_hazard", vigil.session, look.resident, **detail)
    if finding is Finding.YES:
        if worry := _begin(m, vigil, Cause.LEFT_ON, away.room):
            response.mention(m, worry, Line("warn.left_on"))
    elif finding is not Finding.NO and worries.is_armed(m, away):
        name = m.home.resident(look.resident).name
        line = Line("camera.could_not_tell", name=name, routine=vigil.routine)
        tell_family(m, away.key, line)


def _is_left_on(m: Moment, vigil: Vigil, hob: Sensor) -> bool:
    # A stove that was on when its sensor failed is still on.
    last = m.state.readings.get(hob.id)
    if last is None or not last.on or presence(m, hob.room) is Presence.HERE:
        return False
    if hob.room not in {None, *vigil.rooms} and last.changed < vigil.started:
        return False  # The dinner was on before she began, in another room.
    run = run_of(m, vigil)
    with_us = run is not None and (run.is_guiding or run.is_taken_over)
    return _has_left(m, hob.room) or not with_us


def _hazard(m: Moment, vigil: Vigil) -> None:
    """Ask about the stove now, and not after its usual time. The cut-off follows."""
    hobs = [one for one in m.home.sensors_for(Role.STOVE) if _is_left_on(m, vigil, one)]
    lasted = _lasts(m, vigil, Danger.HAZARD, holds=bool(hobs))
    if lasted and _fires(m, vigil, Danger.HAZARD):
        for hob in hobs:
            if worry_key(Cause.STOVE, hob.id) not in m.state.risk.worries:
                stove.on_timer(m, hob.id)


def _is_looked_after(m: Moment, vigil: Vigil) -> bool:
    """Return whether something else will notice her silence, or it means nothing."""
    incident, moved = m.state.family.incident, m.state.whereabouts.moved
    run = run_of(m, vigil)
    helped = run is not None and run.is_taken_over
    stuck = m.state.risk.worries.get(worry_key(Cause.STUCK, vigil.session))
    # A stuck routine has its own check, unless she has moved or a carer has come.
    unanswered = stuck is not None and (moved is None or moved <= stuck.since)
    return bool(
        (run and (run.is_guiding or run.time_left))
        or (unanswered and not helped)
        or (incident and incident.is_pressing and not (helped and incident.only_stuck))
        or m.talk(vigil.resident).question is not None
        or vigil.stopped
        or _has_gone_out(m)
        or m.state.risk.mode in {Mode.AWAY, Mode.OFF}
        or any(reading(m, bed.id) for bed in m.home.sensors_for(Role.BED))
    )


def _stillness(m: Moment, vigil: Vigil) -> None:
    where, key = m.state.whereabouts, worry_key(Cause.STILL, vigil.resident)
    if worry := m.state.risk.worries.get(key):
        if where.moved and where.moved > worry.since:
            response.put_right(m, key)
        return
    moving = any(reading(m, one.id) for one in m.home.sensors_for(Role.MOTION))
    if moving or _is_looked_after(m, vigil) or not m.home.presence_sensors:
        vigil.calm_at = m.now
    quiet = m.now - max(vigil.calm_at, where.moved or vigil.calm_at)
    if quiet >= STILL_FOR and _fires(m, vigil, Danger.STILLNESS):
        _on_still(m, vigil)


def _on_still(m: Moment, vigil: Vigil) -> None:
    """Ask if she stopped in the middle of a task. Elsewhere she may be asleep."""
    at_task = not (vigil.rooms and _has_left(m, vigil.rooms[-1]))
    family_know = worry_key(Cause.STUCK, vigil.session) in m.state.risk.worries
    if at_task and not family_know:
        questions.check(m, vigil.resident, Danger.STILLNESS, None, None)
    elif at_task or not family_know:
        worry = _begin(m, vigil, Cause.STILL, m.state.whereabouts.room)
        if at_task:
            questions.check_as_precaution(m, vigil.resident, Danger.STILLNESS)
        if worry:
            response.mention(m, worry)


def on_muddle(m: Moment, vigil: Vigil) -> None:
    """Tell the family when she keeps losing her way, though no one step defeats her."""
    lately = (at for at in vigil.muddles if m.now - at < MUDDLES_WITHIN)
    vigil.muddles = [*lately, m.now][-MOST_MUDDLES:]
    if len(vigil.muddles) == MOST_MUDDLES and _fires(m, vigil, Danger.CONFUSION):
        vigil.muddles = []
        if worry := _begin(m, vigil, Cause.MUDDLED, m.state.whereabouts.room):
            response.mention(m, worry)
