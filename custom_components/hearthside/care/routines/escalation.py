"""Handing a stuck routine to the family, and taking it back when she carries on."""

from datetime import timedelta

from ...language.phrasebook import Line
from ..family import incidents
from ..family.reassurance import standing
from ..moment import Moment
from ..risk import response, worries
from ..risk.table import Cause
from ..risk.worry import Worry, worry_key
from ..timers import Timer
from .run import Run
from .session import Difficulty, Outcome, Status

HOLDS_FOR = timedelta(minutes=30)
"""How long she can still carry on. The incident outlives the session."""


def escalate(run: Run, why: Difficulty) -> None:
    """Tell the family the routine, the instruction, the reason and her last words."""
    m = run.m
    if run.session.rehearsal:
        run.record("would_escalate", reason=why)
        run.finish(Outcome.STUCK)
        run.say(Line("routine.leave_it"), listen=False)
        return
    if run.session.status is not Status.ESCALATED:
        _hand_over(run, why)
        response.settle(m)
    run.say(Line("routine.leave_it"), *(standing(m) if m.state.family.incident else ()))


def note_call_for_help(m: Moment, resident: str) -> None:
    """Let the page that her call is about to cause say which step she was on."""
    if (run := Run.of(m, resident)) and run.is_guiding and not run.session.rehearsal:
        run.session.last_words = None
        _hand_over(run, Difficulty.ASKED_FOR_HELP)


def _hand_over(run: Run, why: Difficulty) -> None:
    m, session = run.m, run.session
    run.become(Status.ESCALATED)
    session.was_escalated = True
    run.record("escalated", reason=why)
    run.wait(HOLDS_FOR.total_seconds())
    m.state.timers.cancel(Timer.STEP_READY, session.resident)
    worries.begin(
        m,
        Cause.STUCK,
        session.id,
        resident=session.resident,
        room=m.state.whereabouts.room,
        words=session.last_words,
        detail={
            "routine": run.routine.name,
            "instruction": run.wording(),
            "why": why,
            "contacts": " ".join(run.pacing.contacts),
            **({"safety_critical": "yes"} if run.step.safety_critical else {}),
        },
    )


def worry_of(run: Run) -> Worry | None:
    """Return the worry that an escalated session raised, while it lasts."""
    return run.m.state.risk.worries.get(worry_key(Cause.STUCK, run.session.id))


def stand_down(run: Run, line_key: str) -> None:
    """Tell the family that they are not needed, since she has moved on by herself."""
    m = run.m
    if worry := worry_of(run):
        worries.end(m, worry.key, "carried_on")
        name = m.home.resident(run.session.resident).name
        line = Line(line_key, name=name, routine=run.routine.name)
        incidents.close_if_settled(m, line, [worry])
