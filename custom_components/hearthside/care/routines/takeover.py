"""A family member leading a session, through the companion's voice."""

from datetime import timedelta

from ...language.phrasebook import Line
from ...language.understanding.text import is_question
from ..callers import Caller, RefusedError, Ruling, Verdict
from ..family import incidents
from ..family.messages import Incident
from ..risk import worries
from ..risk.table import Cause
from ..timers import Timer
from . import steps
from .escalation import HOLDS_FOR, stand_down, worry_of
from .run import Run
from .session import TRANSITIONS, Evidence, Outcome, Status

FORGOTTEN_AFTER = timedelta(minutes=10)
"""Since the carer last did anything, or since a minimum duration ran out."""


def begin(run: Run, caller: Caller) -> None:
    """Put a carer in charge. Whoever does so has taken on a stuck incident."""
    m, session = run.m, run.session
    if not run.is_taken_over and Status.TAKEN_OVER not in TRANSITIONS[session.status]:
        raise RefusedError("cannot_take_over")
    if session.helper != caller.name:
        session.helper = caller.name
        session.progress.lose_thread()
        run.become(Status.TAKEN_OVER)
        run.record("taken_over", by=caller.name)
    _keep_alive(run)
    incident = m.state.family.incident
    if incident and not incident.accepted_at and _answers(run, incident):
        incidents.accept(m, caller.contact, caller.name)


def _answers(run: Run, incident: Incident) -> bool:
    """Return whether a hand with the step is all that is needed, as for no fall."""
    causes = {worry.cause for worry in incident.live_reasons}
    wants_a_hand = causes <= {Cause.STUCK, Cause.WANTS_FAMILY}
    return wants_a_hand and not incident.evacuated and worry_of(run) is not None


def _keep_alive(run: Run) -> None:
    run.wait((run.time_left + FORGOTTEN_AFTER).total_seconds())


def _lead(run: Run, caller: Caller) -> None:
    """Let a carer act. Acting on a stuck session is taking it over."""
    if run.session.status not in {Status.TAKEN_OVER, Status.ESCALATED}:
        raise RefusedError("not_taken_over")
    begin(run, caller)


def say(run: Run, caller: Caller, text: str) -> None:
    """Speak a carer's words, exactly as they were typed."""
    if worries.must_leave(run.m):
        raise RefusedError("must_leave")
    if run.m.talk(run.session.resident).question:
        # Her "yes" to the carer would be read as the answer to that question.
        raise RefusedError("question_open")
    if not run.surfaces():
        raise RefusedError("nowhere_to_speak")
    _lead(run, caller)
    run.session.progress.lose_thread()
    # The carer may have told her to do it, so it is never instructed again.
    run.session.progress.instructed = True
    run.say(text, by=caller.name)


def advance(run: Run, caller: Caller, number: int | None) -> Ruling:
    """Take a carer's word that the step is done, and stay with them."""
    if number is not None and number != run.session.step + 1:
        return Ruling(Verdict.RECORD, "not_the_current_step")
    _lead(run, caller)
    if run.time_left:
        left = {"seconds_left": round(run.time_left.total_seconds())}
        return Ruling(Verdict.RECORD, "step_not_ready", left)
    run.record("advanced", by=caller.name)
    steps.confirm(run, Evidence.CARER_SAW)
    if run.is_taken_over:
        _keep_alive(run)
    return Ruling(Verdict.EXECUTE, "step_done")


def complete(run: Run, caller: Caller) -> None:
    """Take a carer's word that the rest is done, unless a step needs its own."""
    session = run.session
    rest = run.routine.steps[session.step :]
    for number, step in enumerate(rest, session.step + 1):
        if step.safety_critical:
            raise RefusedError("critical_step_left", step=str(number))
    if run.time_left:
        raise RefusedError("too_early", seconds=str(run.time_left.seconds + 1))
    _lead(run, caller)
    stand_down(run, "closed.carried_on")
    run.record("completed_by_family", by=caller.name)
    session.evidence += [Evidence.CARER_SAW] * len(rest)
    run.say(Line("routine.finished"), listen=False)
    run.finish(Outcome.COMPLETED)


def release(run: Run, caller: Caller) -> None:
    """Hand back to the companion, which starts the step's attempts afresh."""
    if not run.is_taken_over:
        raise RefusedError("not_taken_over")
    run.record("released", by=caller.name)
    stand_down(run, "closed.carried_on")
    _hand_back(run)


def on_forgotten(run: Run) -> None:
    """End a takeover that nobody is attending to. If she was stuck, she still is."""
    run.record("takeover_lapsed")
    if (worry := worry_of(run)) is None:
        _hand_back(run)
        return
    run.become(Status.ESCALATED)
    run.wait(HOLDS_FOR.total_seconds())
    worries.start_clock(run.m, worry)
    incident = run.m.state.family.incident
    if incident and incident.accepted_at and _answers(run, incident):
        run.m.after(timedelta(), Timer.LADDER)


def _hand_back(run: Run) -> None:
    run.session.progress.attempt = 1
    run.become(Status.ACTIVE)
    if not run.is_interrupted:
        steps.prompt(run)
    steps.restart_clock(run)


def on_reply(run: Run, text: str) -> None:
    """Leave the answer to the carer. Whatever she asks, she is told who is there."""
    helping = Line("takeover.helping", who=run.session.helper or "")
    run.say(helping if is_question(text) else "", Line("takeover.one_moment"))
