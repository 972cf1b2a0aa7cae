"""Operations on routines."""

from typing import Any

import probatio

from ..care.callers import Caller, RefusedError, Ruling, Verdict, Via
from ..care.day import episodes
from ..care.home import Routine
from ..care.moment import Moment
from ..care.routines import commands, steps
from ..care.routines.run import Run
from ..care.routines.session import Difficulty, Status
from .fields import NAME, RESIDENT, find, resident_for, whole_number
from .operation import EVERYONE, NO_MODELS, Arguments, Operation

WHICH = {probatio.Optional("routine", description="Its id or name"): NAME, **RESIDENT}


def _routine(m: Moment, caller: Caller, arguments: Arguments) -> Routine:
    hers = (
        routine
        for routine in m.home.routines.values()
        if caller.resident in {None, m.home.resident(routine.resident).id}
    )
    return find(hers, arguments, "routine")


def _running(m: Moment, caller: Caller, arguments: Arguments) -> Run | None:
    runs = Run.all(m)
    if "routine" in arguments:
        routine = _routine(m, caller, arguments)
        runs = [run for run in runs if run.routine is routine]
    if caller.resident or "resident" in arguments:
        resident = resident_for(m, caller, arguments)
        runs = [run for run in runs if run.session.resident == resident]
    if len(runs) > 1:
        raise RefusedError("missing_field", field="resident")
    return runs[0] if runs else None


def guided(m: Moment, caller: Caller, arguments: Arguments) -> Run:
    """Return the session that a call is about, which must have begun."""
    if (run := _running(m, caller, arguments)) is None:
        raise RefusedError("no_session", field="routine")
    if run.session.status is Status.SUMMONING:
        raise RefusedError("not_begun")
    return run


def _describe(run: Run | None) -> dict[str, Any]:
    if run is None:
        return {"status": "idle"}
    return {
        "session": run.session.id,
        "routine": run.routine.id,
        "status": run.session.status,
        "step": run.session.step + 1,
        "steps": len(run.routine.steps),
        "instruction": run.wording(),
        "picture": run.step.picture,
        "safety_critical": run.step.safety_critical,
        "helper": run.session.helper,
        "rehearsal": run.session.rehearsal,
        "seconds_left": round(run.time_left.total_seconds()),
        "last_time": episodes.last_time(run.m, run.session.resident, run.routine.id),
    }


def _start(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    routine = _routine(m, caller, arguments)
    running = Run.of(m, m.home.resident(routine.resident).id)
    # A model must not be able to end a session by starting another.
    if caller.via is Via.MODEL and running and running.routine is not routine:
        raise RefusedError("busy", field="routine", routine=running.routine.name)
    return commands.start(m, routine, caller.name)


def _stop(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    if (run := _running(m, caller, arguments)) is None:
        return Ruling(Verdict.RECORD, "nothing_running")
    commands.stop(run, by_person=caller.via is Via.PERSON)
    return Ruling(Verdict.EXECUTE, "stopped", {"session": run.session.id})


def _complete(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    run = guided(m, caller, arguments)
    return commands.complete_step(run, caller, arguments.get("step"))


def _get_step(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    return Ruling(Verdict.EXECUTE, "read", _describe(_running(m, caller, arguments)))


def _repeat(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    run = guided(m, caller, arguments)
    if not run.is_guiding:
        return Ruling(Verdict.RECORD, "not_guiding")
    run.record("repeated")
    steps.prompt(run)
    return Ruling(Verdict.EXECUTE, "repeated")


def _stuck(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    run = guided(m, caller, arguments)
    run.record("said_stuck", by=caller.name)
    if run.is_taken_over:
        return Ruling(Verdict.RECORD, "family_is_helping")
    steps.retry(run, Difficulty.SAID_STUCK)
    if run.session.status is Status.ESCALATED:
        return Ruling(Verdict.ESCALATE, "attempts_used_up")
    return Ruling(Verdict.RECORD, "more_help_given")


OPERATIONS = (
    Operation(
        name="start_routine",
        description="Start guiding the resident through one of her routines.",
        schema=probatio.Schema(
            {
                probatio.Required("routine", description="Its id or name"): NAME,
                probatio.Optional(
                    "wait", description="Wait up to 2 hours for the outcome"
                ): probatio.Boolean(),
            }
        ),
        standings=EVERYONE,
        handler=_start,
    ),
    Operation(
        name="stop_routine",
        description="Abandon the routine in progress.",
        schema=probatio.Schema(WHICH),
        standings=EVERYONE,
        ways=NO_MODELS,
        handler=_stop,
    ),
    Operation(
        name="complete_step",
        mcp_name="mark_guided_step_complete",
        description="Propose that she has done the current step.",
        schema=probatio.Schema(
            {
                **WHICH,
                probatio.Optional(
                    "step", description="The step's number, counted from 1"
                ): whole_number(1, 1000),
            }
        ),
        standings=EVERYONE,
        handler=_complete,
    ),
    Operation(
        name="get_step",
        mcp_name="get_active_guided_step",
        description="Read the routine in progress and its current step.",
        schema=probatio.Schema(WHICH),
        standings=EVERYONE,
        read_only=True,
        handler=_get_step,
    ),
    Operation(
        name="repeat_step",
        mcp_name="repeat_guided_step",
        description="Say the current step again.",
        schema=probatio.Schema(WHICH),
        standings=EVERYONE,
        handler=_repeat,
    ),
    Operation(
        name="report_stuck",
        mcp_name="report_step_blocked",
        description="Report that she is stuck on the current step.",
        schema=probatio.Schema(WHICH),
        standings=EVERYONE,
        handler=_stuck,
    ),
)
