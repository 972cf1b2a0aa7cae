"""What may be asked of a session, and how it survives restarts and edits."""

from ...language.phrasebook import Line
from ..callers import Caller, RefusedError, Ruling, Verdict, Via
from ..day import dose_book
from ..home import Routine
from ..moment import Moment
from ..risk.table import Mode
from ..timers import Timer
from . import following, looking, steps, takeover
from .escalation import stand_down
from .run import Run
from .session import Evidence, Outcome, Progress, Session, Status


def start(m: Moment, routine: Routine, by: str, *, rehearsal: bool = False) -> Ruling:
    """Start a routine. Starting the one that is already running changes nothing."""
    if not routine.enabled and not rehearsal:
        raise RefusedError("routine_disabled", field="routine", routine=routine.name)
    resident = m.home.resident(routine.resident).id
    if resident != (routine.resident or resident) or not m.home.residents:
        raise RefusedError("routine_orphaned", field="routine", routine=routine.name)
    if m.state.risk.mode is Mode.AWAY and m.turn is None and not rehearsal:
        raise RefusedError("resident_away")
    if (incident := m.state.family.incident) and incident.is_pressing:
        raise RefusedError("incident_open")
    running = Run.of(m, resident)
    real = running if running and not running.session.rehearsal else None
    if real and rehearsal:
        raise RefusedError("busy", field="routine", routine=real.routine.name)
    if real and real.routine is routine:
        data = {"session": real.session.id}
        return Ruling(Verdict.RECORD, "already_running", data)
    if not rehearsal and dose_book.risks_second_dose(m, routine):
        raise RefusedError("dose_not_due", field="routine", routine=routine.name)
    if running:
        if real and (real.is_guiding or real.is_taken_over):
            raise RefusedError("busy", field="routine", routine=running.routine.name)
        _make_way(running)
    session = m.state.sessions[resident] = Session(
        id=m.new_id(),
        routine=routine.id,
        resident=resident,
        started=m.now,
        progress=Progress(since=m.now, prompt=routine.steps[0].prompt),
        rehearsal=rehearsal,
    )
    run = Run(m, session)
    run.record("started", by=by, rehearsal=rehearsal)
    (following.arrive if rehearsal else following.summon)(run)
    return Ruling(Verdict.EXECUTE, "started", {"session": session.id})


def _make_way(run: Run) -> None:
    """End a session that she is not attending to. Its incident, if any, goes on."""
    if run.session.status is Status.PAUSED:
        following.give_up(run)
    if run.session.resident in run.m.state.sessions:
        stuck = run.session.status is Status.ESCALATED
        run.finish(Outcome.STUCK if stuck else Outcome.INTERRUPTED)


def stop(run: Run, *, by_person: bool) -> None:
    """Abandon a session. Only a person can thereby call off the family."""
    if by_person and not run.step.safety_critical:
        stand_down(run, "closed.stopped")
    begun = run.session.status is not Status.SUMMONING
    run.finish(Outcome.STOPPED)
    if run.m.turn or begun:
        run.say(Line("routine.stopped"), listen=False)


def complete_step(run: Run, caller: Caller, number: int | None) -> Ruling:
    """Take a button's, a carer's or a model's word that a step is done."""
    session = run.session
    if session.status is Status.SUMMONING:
        raise RefusedError("not_begun")
    if number is not None and number > session.step + 1:
        raise RefusedError("step_ahead", field="step", step=str(session.step + 1))
    carer = caller.is_carer
    passed = number <= session.step if number else not carer and steps.is_repeat(run)
    if passed:
        run.record("repeat_ignored")
        return Ruling(Verdict.RECORD, "step_already_passed")
    if run.is_taken_over:
        if carer:
            return takeover.advance(run, caller, number)
        run.record("done_proposed", by=caller.name)
        return Ruling(Verdict.RECORD, "family_is_helping")
    if caller.via is Via.MODEL:
        return _weigh_proposal(run)
    if steps.confirm(run, Evidence.CARER_SAW if carer else Evidence.TAPPED):
        return Ruling(Verdict.EXECUTE, "step_done")
    return Ruling(Verdict.RECORD, "step_not_ready")


def _weigh_proposal(run: Run) -> Ruling:
    """Let a model read only words that code could not, and only once."""
    progress = run.session.progress
    if not progress.open_to_model or not run.is_guiding:
        return Ruling(Verdict.RECORD, "she_did_not_say_so")
    progress.open_to_model = False
    if run.step.safety_critical:
        steps.ask_have_you(run)
        return Ruling(Verdict.REQUIRE_CONFIRMATION, "asking_her")
    if steps.confirm(run, Evidence.MODEL):
        return Ruling(Verdict.EXECUTE, "step_done")
    return Ruling(Verdict.RECORD, "step_not_ready")


def after_restart(run: Run) -> None:
    """Say the step again, unless we were gone so long that she has moved on."""
    m = run.m
    deadline = m.state.timers.get(Timer.STEP, run.session.resident)
    if not (run.is_guiding or run.is_taken_over) or deadline is None:
        return
    run.record("restarted")
    if (m.now - deadline).total_seconds() > run.pacing.resume_grace:
        run.session.interrupted = True
        following.give_up(run)
    elif run.is_taken_over:
        return
    elif deadline > m.now and run.surfaces() and not run.is_interrupted:
        steps.prompt(run, Line("routine.resume", routine=run.routine.name))


def after_edit(run: Run) -> None:
    """Keep her on the same step, wherever the edit has moved it."""
    m, session = run.m, run.session
    routine = m.home.routines.get(session.routine)
    if routine is None or session.resident not in m.home.residents:
        run.finish(Outcome.REMOVED)
        return
    if session.status is Status.SUMMONING:
        return
    same = [
        index
        for index, step in enumerate(routine.steps)
        if step.prompt == session.progress.prompt
    ]
    was, last = session.step, len(routine.steps) - 1
    session.step = min(same, key=lambda index: abs(index - was), default=min(was, last))
    padding = [Evidence.SKIPPED] * (session.step - was)
    session.evidence = (padding + session.evidence)[: session.step]
    if session.step != was:
        run.announce()
    if not same:
        # What she said or did was about other words, but may have been this very act.
        session.progress = Progress(
            since=m.now, prompt=run.step.prompt, instructed=True
        )
        if run.is_guiding:
            run.become(Status.ACTIVE)
            steps.prompt(run)
            steps.restart_clock(run)
    looking.keep_watch(run)
