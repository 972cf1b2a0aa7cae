"""Within a session: prompting, retrying, and deciding that a step is done."""

from datetime import timedelta

from ...language.phrasebook import Line
from ..timers import Timer
from ..whereabouts import reading
from . import looking
from .escalation import escalate, stand_down
from .run import Run
from .session import Difficulty, Evidence, Outcome, Progress, Status
from .tally import StepTally, fingerprint

TIME_TO_HEAR = timedelta(seconds=3)
"""A "done" that comes sooner than this was meant for the step before."""
MOST_DISAGREEMENTS = 2
"""Then her word stands, so that a bad sensor cannot trap her in a step."""
PATIENCE = 2
""""Not yet" stretches a step to this many times its usual length."""


def enter(run: Run, *lead: Line) -> None:
    """Begin the current step or the first one after it that is not skipped."""
    m, session = run.m, run.session
    while len(session.evidence) < len(run.routine.steps):
        session.step = len(session.evidence)
        if not m.world.skips(run.routine, run.step):
            break
        run.record("step_skipped")
        session.evidence.append(Evidence.SKIPPED)
        session.attempts.append(0)
    else:
        run.say(Line("routine.finished"), listen=False)
        run.finish(Outcome.COMPLETED)
        return
    session.progress = Progress(since=m.now, prompt=run.step.prompt)
    mark, number = fingerprint(run.step.prompt), session.step + 1
    session.tallies.append(StepTally(fingerprint=mark, number=number, entered=m.now))
    if session.status is Status.ACTIVE or run.is_taken_over:
        run.announce()
    else:
        run.become(Status.ACTIVE)
    run.record("step_entered")
    prompt(run, *lead)
    restart_clock(run)
    looking.keep_watch(run)


def restart_clock(run: Run) -> None:
    """Give her a whole timeout from now, or from the end of the minimum duration."""
    if not run.is_taken_over:
        run.wait(run.time_left.total_seconds() + run.pacing.timeout)
    if run.time_left:
        run.m.after(run.time_left, Timer.STEP_READY, run.session.resident)


def prompt(run: Run, *lead: Line) -> None:
    """Say the step, in the wording for this attempt."""
    progress = run.session.progress
    # After the first go, a step that must not be done twice is only asked about.
    if run.step.safety_critical and progress.instructed:
        ask_have_you(run, *lead)
        return
    progress.instructed, progress.asked_have_you = True, False
    closing = "routine.will_tell" if run.time_left else "routine.tell_me"
    run.say(*lead, run.wording(progress.attempt), Line(closing))


def ask_have_you(run: Run, *lead: Line) -> None:
    """Ask the one question to which "yes" means that it has been done."""
    run.session.progress.asked_have_you = True
    run.say(*lead, Line("routine.have_you", instruction=run.wording()))


def is_repeat(run: Run) -> bool:
    """Return whether a "done" has come before she could have heard this step."""
    just_begun = run.m.now - run.session.progress.since <= TIME_TO_HEAR
    return just_begun and any(e is not Evidence.SKIPPED for e in run.session.evidence)


def confirm(run: Run, evidence: Evidence) -> bool:
    """Take word that the step is done. Return whether it advanced."""
    if run.time_left:
        stand_down(run, "closed.carried_on")
        run.become(Status.WAITING)
        run.record("too_early", evidence=evidence)
        restart_clock(run)
        left = max(run.time_left, timedelta(seconds=10))
        run.say(Line("routine.too_early", left=left), listen=False)
        return False
    if evidence is not Evidence.CARER_SAW and _is_doubted(run, evidence):
        return False
    pass_step(run, evidence)
    return True


def pass_step(run: Run, evidence: Evidence) -> None:
    """Go on to the next step."""
    progress = run.session.progress
    stand_down(run, "closed.carried_on")
    run.record(
        "step_done",
        evidence=evidence,
        attempts=progress.attempt,
        disagreements=progress.disagreements,
    )
    run.session.evidence.append(evidence)
    run.session.attempts.append(progress.attempt)
    run.m.state.timers.cancel(Timer.STEP_READY, run.session.resident)
    enter(run, Line("routine.good"))


def _is_doubted(run: Run, evidence: Evidence) -> bool:
    """Return whether the sensor holds the step back, or the cameras have yet to say."""
    if sensor_says_no(run):
        run.record("evidence_disagrees", sensor=run.step.evidence)
        if disagree(run, sure=True):
            return True
    # She is not kept waiting for a verdict that could change nothing.
    last_word = run.session.progress.disagreements + 1 >= MOST_DISAGREEMENTS
    if evidence is Evidence.SENSOR or (last_word and not run.step.safety_critical):
        return False
    return looking.holds(run, evidence)


def sensor_says_no(run: Run) -> bool:
    """Return whether the step has a sensor, which has never shown it done."""
    unseen = run.step.evidence is not None and not run.session.progress.evidence_at
    return unseen and _shown(run) is False


def disagree(run: Run, *, sure: bool) -> bool:
    """Count a sensor or a camera against her word. Return whether the step is held."""
    progress = run.session.progress
    progress.disagreements += 1
    if progress.disagreements < MOST_DISAGREEMENTS:
        ask_have_you(run, Line("routine.not_seen"))
        return True
    if held := sure and run.step.safety_critical:
        escalate(run, Difficulty.EVIDENCE)
    return held


def _shown(run: Run) -> bool | None:
    """Return whether the step's sensor shows it done, or None if it cannot tell."""
    on = reading(run.m, run.step.evidence or "")
    return None if on is None else on == (run.step.evidence_state == "on")


def on_evidence(run: Run, sensor: str) -> None:
    """Note that a step's sensor shows progress, and move on if the step allows it."""
    step = run.step
    begun = run.session.status is not Status.SUMMONING
    if not begun or sensor != step.evidence or not _shown(run):
        return
    run.session.progress.evidence_at = run.m.now
    run.record("evidence_seen", sensor=sensor)
    if _may_advance_alone(run) and not run.time_left:
        confirm(run, Evidence.SENSOR)


def _may_advance_alone(run: Run) -> bool:
    step = run.step
    seen = run.session.progress.evidence_at is not None
    attended = run.session.status not in {Status.PAUSED, Status.TAKEN_OVER}
    return seen and attended and step.advance_on_evidence and not step.safety_critical


def on_ready(run: Run) -> None:
    """Tell her that the minimum duration has passed."""
    if not run.is_guiding and not run.is_taken_over:
        return
    if _may_advance_alone(run):
        confirm(run, Evidence.SENSOR)
        return
    if run.is_guiding:
        run.become(Status.ACTIVE)
    run.record("time_is_up")
    run.say(Line("routine.time_is_up"))


def more_time(run: Run) -> None:
    """Wait longer, because she has asked us to."""
    run.session.progress.asked_have_you = False
    run.say(Line("routine.take_your_time"), listen=False)
    if not run.is_guiding:
        return
    if _overrun(run, PATIENCE):
        escalate(run, Difficulty.OVERRUN)
    else:
        restart_clock(run)


def on_timeout(run: Run) -> None:
    """Try again, unless the sensors show that she is getting on with it."""
    progress, timeout = run.session.progress, run.pacing.timeout
    seen = max(
        filter(None, (progress.evidence_at, progress.seen.agreed_at)), default=None
    )
    if seen and (run.m.now - seen).total_seconds() <= timeout:
        if _overrun(run, 1):
            escalate(run, Difficulty.OVERRUN)
        else:
            run.wait(timeout)
    elif progress.words:
        retry(run, Difficulty.UNFINISHED)
    elif progress.was_spoken:
        retry(run, Difficulty.NO_ANSWER)
    else:
        retry(run, Difficulty.COULD_NOT_SPEAK)


def retry(run: Run, why: Difficulty) -> None:
    """Give more help, or escalate once the attempts are used up."""
    progress = run.session.progress
    if not run.is_guiding or progress.attempt >= run.pacing.attempts:
        escalate(run, why)
        return
    progress.attempt += 1
    progress.open_to_model = False
    run.record("retried", attempt=progress.attempt, reason=why)
    prompt(run)
    restart_clock(run)


def _overrun(run: Run, times: int) -> bool:
    pacing = run.pacing
    allowed = run.step.min_duration + times * pacing.timeout * pacing.attempts
    return (run.m.now - run.session.progress.since).total_seconds() >= allowed
