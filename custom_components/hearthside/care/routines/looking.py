"""Choosing cameras, and asking them about a step."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import timedelta

from ...language.phrasebook import Line
from ..home import Gate, Pacing, Routine, Step
from ..moment import Moment
from ..timers import Timer
from ..whereabouts import Presence, presence
from .run import Run
from .session import Evidence
from .sight import BUDGETS, SECONDS_TO_LOOK, Look, Profile

BETWEEN_CONFIRMS = timedelta(seconds=15)
WATCH_EVERY = timedelta(seconds=20)


def is_gated(m: Moment, step: Step) -> bool:
    """Return whether a step has a check, in a home that has chosen its cameras."""
    return step.camera_check is not None and bool(m.home.cameras)


def cameras_in(m: Moment, rooms: Collection[str | None]) -> list[str]:
    """Return the chosen cameras of some rooms."""
    return [one for one, room in m.home.cameras.items() if room and room in rooms]


def _cascade(m: Moment, step: Step, surface_id: str | None) -> list[str]:
    """Return the first of these that has a camera, among those chosen."""
    zone = m.home.sensors.get(step.evidence or "")
    surface = m.home.surfaces.get(surface_id or "")
    rooms = m.home.cameras.values()
    tiers = (
        [one for one in step.cameras if one in m.home.cameras],
        cameras_in(m, [zone.room] if zone else []),
        cameras_in(m, [room for room in rooms if presence(m, room) is Presence.HERE]),
        cameras_in(m, [surface.room] if surface else []),
        cameras_in(m, [m.state.whereabouts.room]),
    )
    return next(filter(None, tiers), [])


def plan(
    m: Moment, resident: str, profile: Profile, question: str, cameras: Sequence[str]
) -> Look:
    """Return a look within its caps."""
    settings = m.home.settings
    return Look(
        resident=resident,
        profile=profile,
        question=question,
        cameras=tuple(cameras[: min(settings.most_cameras, BUDGETS[profile].cameras)]),
        confidence=Pacing.resolve(settings).confidence / 100,
    )


def at_step(
    m: Moment, routine: Routine, step: Step, profile: Profile, surface: str | None
) -> Look:
    """Return the look that a step's check calls for."""
    resident = m.home.resident(routine.resident)
    words = m.world.render(step.prompt, resident)
    question = step.camera_question or f"Has this instruction been followed? {words}"
    return replace(
        plan(m, resident.id, profile, question, _cascade(m, step, surface)),
        confidence=Pacing.resolve(m.home.settings, routine, step).confidence / 100,
        sensor=step.camera_sensor if step.camera_check is Gate.SENSOR_FIRST else None,
        script=step.camera_script if step.camera_check is Gate.SCRIPT else None,
    )


def _at(run: Run, profile: Profile) -> Look:
    look = at_step(run.m, run.routine, run.step, profile, run.session.surface)
    return replace(look, serial=run.m.new_serial(), resident=run.session.resident)


def holds(run: Run, evidence: Evidence) -> bool:
    """Have the cameras check her word. Return whether it has to wait for them."""
    m, progress, resident = run.m, run.session.progress, run.session.resident
    seen = progress.seen
    just_agreed = seen.agreed_at and m.now - seen.agreed_at <= WATCH_EVERY
    if not is_gated(m, run.step) or just_agreed:
        return False
    if progress.claim is None:
        rested = seen.confirmed_at + BETWEEN_CONFIRMS if seen.confirmed_at else m.now
        delay = max((rested - m.now).total_seconds(), 0)
        look = replace(_at(run, Profile.CONFIRM), delay=delay)
        progress.claim, seen.confirming = evidence, look.serial
        m.emit(look)
        # The core keeps its own deadline, so that even a restart cannot trap her.
        limit = timedelta(seconds=delay + SECONDS_TO_LOOK)
        m.after(limit, Timer.CAMERA, resident)
        if (due := m.state.timers.get(Timer.STEP, resident)) and due <= m.now + limit:
            run.wait(limit.total_seconds() + run.pacing.timeout)
    run.say(Line("routine.looking"), listen=False)
    return True


def keep_watch(run: Run) -> None:
    """Look again shortly, if the step asks for that."""
    if run.step.camera_watch and is_gated(run.m, run.step):
        run.m.after(WATCH_EVERY, Timer.CAMERA_WATCH, run.session.resident)


def on_watch_timer(run: Run) -> None:
    """Take a cheap look, unless she is elsewhere or there is nothing to see yet."""
    if not (run.step.camera_watch and is_gated(run.m, run.step)):
        return
    keep_watch(run)
    progress = run.session.progress
    if run.is_guiding and progress.claim is None and not run.time_left:
        look = _at(run, Profile.WATCH)
        if progress.seen.watching is not None:
            progress.seen.in_a_row = 0  # The last one never came back.
        progress.seen.watching = look.serial
        run.m.emit(look)
