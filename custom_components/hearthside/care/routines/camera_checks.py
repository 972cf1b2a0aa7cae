"""What a camera's verdict does to a step. It is never the only way past one."""

from dataclasses import asdict

from ..events import Looked
from ..moment import Moment
from ..timers import Timer
from . import dangers, steps
from .run import Run
from .session import Evidence
from .sight import SECONDS_TO_LOOK, Cost, Finding, Profile, Sight

AGREEMENTS_TO_ADVANCE = 3


def on_looked(m: Moment, event: Looked) -> None:
    """Take a verdict, unless it is about a step that she has left behind."""
    look = event.look
    if look.profile is Profile.HAZARD:
        dangers.on_looked(m, event)
        return
    if (run := Run.of(m, look.resident)) is None:
        return
    seen, finding = run.session.progress.seen, event.sight.finding(look.confidence)
    if look.serial == seen.confirming:
        _record(run, "camera_confirm", event.sight, finding, event.cost)
        _confirmed(run, finding)
    elif look.serial == seen.watching:
        _record(run, "camera_watch", event.sight, finding, event.cost)
        _watched(run, finding)


def on_too_slow(run: Run) -> None:
    """Stop waiting for a verdict."""
    if run.session.progress.seen.confirming is not None:
        sight, cost = Sight.failure("too_slow"), Cost(latency=SECONDS_TO_LOOK)
        _record(run, "camera_confirm", sight, Finding.FAILED, cost)
        _confirmed(run, Finding.FAILED)


def _record(run: Run, what: str, sight: Sight, finding: Finding, cost: Cost) -> None:
    detail = {"saw": sight.reason, "confidence": sight.confidence, **asdict(cost)}
    run.record(what, reason=finding, **detail)


def _confirmed(run: Run, finding: Finding) -> None:
    progress = run.session.progress
    run.m.state.timers.cancel(Timer.CAMERA, run.session.resident)
    claim, progress.claim = progress.claim, None
    progress.seen.confirming, progress.seen.confirmed_at = None, run.m.now
    # She has taken it back, or something else now has her attention.
    if claim is None or run.is_taken_over or run.is_interrupted:
        return
    if finding is Finding.YES or not steps.disagree(run, sure=finding is Finding.NO):
        steps.pass_step(run, claim)


def _watched(run: Run, finding: Finding) -> None:
    step, progress = run.step, run.session.progress
    seen, agreed = progress.seen, finding is Finding.YES
    seen.watching = None
    seen.in_a_row = seen.in_a_row + 1 if agreed else 0
    seen.agreed_at = run.m.now if agreed else None
    allowed = step.advance_on_camera and not step.safety_critical and not seen.denied
    ready = run.is_guiding and progress.was_spoken and not run.time_left
    convinced = seen.in_a_row >= AGREEMENTS_TO_ADVANCE
    if allowed and ready and convinced and not steps.sensor_says_no(run):
        run.record("camera_advanced")
        steps.pass_step(run, Evidence.MODEL)
