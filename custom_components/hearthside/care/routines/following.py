"""Keeping a session with her: summoning, following, pausing and resuming."""

from datetime import timedelta

from ...language.phrasebook import Line
from ..day import remembering
from ..effects import Hush
from ..events import Spoken
from ..timers import Timer
from ..whereabouts import Presence, surfaces_near
from . import steps, takeover
from .escalation import escalate, worry_of
from .run import TOPIC, Run
from .session import Difficulty, Outcome, Status

SETTLES_IN = timedelta(seconds=5)
"""She is followed into a room once she has stayed there, not as she passes through."""


def summon(run: Run) -> None:
    """Begin if she is at a surface, and otherwise call her to one."""
    m = run.m
    surfaces = run.surfaces(Presence.EMPTY)
    unwatched = not any(surface.room in m.home.presence_sensors for surface in surfaces)
    if m.turn is not None or unwatched or run.surfaces(Presence.HERE):
        arrive(run)
        return
    run.announce()
    run.record("summoned")
    run.wait(run.pacing.summon_timeout)
    halfway = timedelta(seconds=run.pacing.summon_timeout / 2)
    m.after(halfway, Timer.FOLLOW, run.session.resident)
    _call(run)


def _call(run: Run) -> None:
    """Call her from wherever she may be, even where the routine cannot be done."""
    if not (near := surfaces_near(run.m, run.session.resident)):
        return
    places = run.surfaces(Presence.EMPTY)
    line = Line("routine.summon", routine=run.routine.name)
    if near[0] not in places and places[0].room:
        room = run.m.home.room_name(places[0].room)
        line = Line("routine.summon_to", routine=run.routine.name, room=room)
    here = surfaces_near(run.m, run.session.resident, up_to=Presence.HERE)
    run.say(line, at=here or near)


def arrive(run: Run) -> None:
    """Start or resume guiding, now that she is here."""
    session = run.session
    run.m.state.timers.cancel(Timer.FOLLOW, session.resident)
    _take_surface(run)
    if session.status is Status.SUMMONING:
        likes = remembering.preferences_for(run.m, session.resident, run.routine)
        steps.enter(
            run,
            Line("routine.begin", routine=run.routine.name),
            *(Line("routine.you_like", text=memory.text) for memory in likes),
        )
        return
    run.become(Status.ACTIVE)
    run.record("resumed")
    steps.prompt(run, Line("routine.resume", routine=run.routine.name))
    steps.restart_clock(run)


def _take_surface(run: Run) -> bool:
    """Move the session to where she is. Return whether that is somewhere new."""
    was = run.session.surface
    best = next((surface.id for surface in run.surfaces()), None)
    run.session.surface = (run.m.turn and run.m.turn.surface) or best
    return run.session.surface not in {was, None}


def pause(run: Run, *, interrupted: bool) -> None:
    """Hold her place, for as long as the resume grace."""
    run.session.interrupted = interrupted
    run.session.progress.lose_thread()
    run.become(Status.PAUSED)
    run.record("paused", interrupted=interrupted)
    run.wait(run.pacing.resume_grace)
    run.m.emit(Hush(run.session.resident, TOPIC))


def on_movement(run: Run) -> None:
    """Notice that she has come to a surface, or may have gone to another."""
    session = run.session
    if run.is_guiding:
        run.m.after(SETTLES_IN, Timer.FOLLOW, session.resident)
    elif (
        session.status in {Status.SUMMONING, Status.PAUSED}
        and not run.is_interrupted
        and run.surfaces(Presence.HERE)
    ):
        arrive(run)


def on_settled(run: Run) -> None:
    """Call her a second time, or follow her to the room that she has stayed in."""
    if run.session.status is Status.SUMMONING:
        if not run.is_interrupted:
            _call(run)
    elif not run.is_guiding:
        return
    elif _has_left(run):
        pause(run, interrupted=False)
    elif run.surfaces(Presence.HERE) and _take_surface(run):
        run.record("followed", surface=run.session.surface)
        if not run.time_left:
            steps.prompt(run)


def _has_left(run: Run) -> bool:
    """Return whether every room that we could guide her in is known to be empty."""
    return bool(run.m.home.surfaces) and not run.surfaces()


def on_deadline(run: Run) -> None:
    """Act on the session's deadline."""
    match run.session.status:
        case Status.SUMMONING:
            run.finish(Outcome.SUMMON_TIMEOUT)
        case Status.ESCALATED:
            run.finish(Outcome.STUCK)
        case Status.TAKEN_OVER:
            takeover.on_forgotten(run)
        case Status.PAUSED:
            give_up(run)
        case _ if _has_left(run):
            pause(run, interrupted=False)
        case _:
            _take_surface(run)
            steps.on_timeout(run)


def give_up(run: Run) -> None:
    """Stop waiting for her. Nobody knows whether a critical step was done, so ask."""
    if run.step.safety_critical:
        escalate(run, Difficulty.UNFINISHED)
    else:
        run.finish(Outcome.INTERRUPTED if run.session.interrupted else Outcome.LEFT)


def keep_in_step(run: Run) -> None:
    """After any event, give way to what is more urgent, or pick up again after it."""
    session = run.session
    if session.status is Status.ESCALATED:
        if worry_of(run):
            return
        # If she called the family off herself, she may want to carry on.
        if run.m.turn and not run.is_interrupted:
            arrive(run)
        else:
            run.finish(Outcome.STUCK)
    elif run.is_interrupted:
        if run.is_guiding:
            pause(run, interrupted=True)
    elif session.interrupted and (run.m.turn or not _has_left(run)):
        arrive(run)


def on_spoken(run: Run, event: Spoken) -> None:
    """Note whether the step could be said at all."""
    if event.surface is None:
        run.record("could_not_speak")
        run.session.progress.lose_thread()
    else:
        run.session.progress.was_spoken = True
