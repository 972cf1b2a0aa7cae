"""The card for a routine."""

from datetime import timedelta

from ...language.meaning import Meaning, Reply, Request
from ...language.phrasebook import Line, Value
from ..family.reassurance import standing
from ..moment import Moment
from ..routines import commands, following, replies, steps
from ..routines.run import Run
from ..routines.session import Evidence, Status
from .card import Card, Choice, Kind, Sign

INSTRUCTS_FOR = timedelta(minutes=1)
"""Left on a screen, a step that must not be done twice could be read afresh."""


def routine(m: Moment, resident: str, surface: str) -> Card | None:
    """Show the step, or invite her to it, wherever the routine may be done."""
    run = Run.of(m, resident)
    if run is None:
        return None
    allowed = m.home.surfaces.keys() & run.pacing.surfaces
    if allowed and surface not in allowed:
        return None
    if run.session.status in {Status.SUMMONING, Status.PAUSED}:
        return _invitation(run)
    return _step(run)


def _invitation(run: Run) -> Card:
    session, name = run.session, run.routine.name
    begun = session.status is Status.PAUSED
    return Card(
        kind=Kind.QUESTION,
        resident=session.resident,
        about=f"{session.id}/{session.status}",
        text=Line("screen.carry_on" if begun else "screen.begin", routine=name),
        choices=(
            Choice(Line("screen.yes"), Sign.YES, lambda _: following.arrive(run)),
            Choice(
                Line("screen.not_now"),
                Sign.NO,
                lambda _: commands.stop(run, by_person=True),
            ),
        ),
        language=run.pacing.language,
    )


def _step(run: Run) -> Card:
    session, step, progress = run.session, run.step, run.session.progress
    asking = step.safety_critical and (
        progress.asked_have_you
        or progress.attempt > 1
        or run.m.now - progress.since > INSTRUCTS_FOR
    )
    number, total = session.step + 1, len(run.routine.steps)
    return Card(
        kind=Kind.STEP,
        resident=session.resident,
        about=f"{session.id}/{session.step}/{step.prompt}",
        heading=Line("screen.step", routine=run.routine.name, step=number, of=total),
        text=Line("routine.have_you", instruction=run.wording())
        if asking
        else run.wording(progress.attempt),
        detail=_detail(run),
        choices=_choices(run, asking=asking),
        picture=step.picture["media_content_id"] if step.picture else None,
        progress=(number, total),
        language=run.pacing.language,
    )


def _detail(run: Run) -> Value:
    if run.session.status is Status.ESCALATED:
        return standing(run.m)
    return Line("routine.will_tell") if run.time_left else ""


def _choices(run: Run, *, asking: bool) -> tuple[Choice, ...]:
    def meaning(label: Line, sign: Sign, meant: Meaning) -> Choice:
        return Choice(label, sign, lambda turn: replies.on_reply(run, turn, meant))

    def done(_: object) -> None:
        steps.confirm(run, Evidence.TAPPED)

    def has_not(_: object) -> None:
        replies.has_not(run)

    return (
        *(() if run.time_left else (Choice(Line("screen.done"), Sign.YES, done),)),
        Choice(Line("screen.not_yet"), Sign.WAIT, has_not)
        if asking
        else meaning(Line("screen.again"), Sign.AGAIN, Meaning(reply=Reply.REPEAT)),
        meaning(Line("screen.stuck"), Sign.HAND, Meaning(request=Request.STUCK)),
    )
