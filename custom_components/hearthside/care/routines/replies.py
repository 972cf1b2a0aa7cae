"""What her words do to the routine that she is in."""

from ...language.meaning import Meaning, Reply, Request
from ...language.phrasebook import Line
from ..effects import PassOn
from ..events import Heard
from . import commands, following, steps
from .run import Run
from .session import Difficulty, Evidence, Status


def on_reply(run: Run, heard: Heard, meaning: Meaning) -> None:
    """Answer a turn that was not about anything more urgent."""
    session = run.session
    understood = meaning.reply is not Reply.OTHER or meaning.request is Request.STUCK
    if meaning.request is Request.STOP:
        commands.stop(run, by_person=True)
        return
    if session.status is Status.SUMMONING:
        _answer_summons(run, meaning, understood=understood)
        return
    session.last_words = session.progress.words = heard.text
    session.progress.was_spoken = True
    session.progress.open_to_model = not understood and meaning.request is None
    session.surface = heard.surface or session.surface
    if not understood:
        _unclear(run, meaning)
    elif session.status is Status.PAUSED and meaning.reply is not Reply.DONE:
        following.arrive(run)
    elif meaning.request is Request.STUCK:
        run.record("said_stuck")
        steps.retry(run, Difficulty.SAID_STUCK)
    elif meaning.reply is Reply.REPEAT:
        run.record("repeated")
        steps.prompt(run)
    elif meaning.reply in {Reply.DONE, Reply.YES}:
        _affirmed(run, heard, meaning)
    elif meaning.reply is Reply.NO and session.progress.asked_have_you:
        _has_not(run)
    else:
        run.record("not_yet")
        steps.more_time(run)


def _answer_summons(run: Run, meaning: Meaning, *, understood: bool) -> None:
    if meaning.reply is Reply.NO:
        commands.stop(run, by_person=True)
    elif meaning.reply is Reply.NOT_DONE:
        run.say(Line("routine.take_your_time"), listen=False)
    elif understood or meaning.request is not None:
        following.arrive(run)
    else:
        # Anything from her counts as coming, unless it is a home command.
        run.m.emit(PassOn(run.session.resident))
        following.arrive(run)


def _affirmed(run: Run, heard: Heard, meaning: Meaning) -> None:
    """Agreeing to do a thing is not having done it."""
    progress = run.session.progress
    # Typed words follow a reply that she has already seen.
    if not heard.typed and steps.is_repeat(run):
        run.record("repeat_ignored")
        steps.prompt(run)
    elif meaning.reply is Reply.DONE:
        steps.confirm(run, Evidence.SAID)
    elif meaning.only_agrees and not progress.asked_have_you:
        run.say(Line("routine.tell_me"), listen=False)
    elif meaning.only_agrees or (
        run.step.safety_critical and not progress.asked_have_you
    ):
        steps.ask_have_you(run)
    else:
        steps.confirm(run, Evidence.SAID)


def _has_not(run: Run) -> None:
    """She says that she has not done it, so it is safe to say the step again."""
    run.record("not_yet")
    run.session.progress.asked_have_you = False
    run.say(run.wording(), Line("routine.tell_me"))


def _unclear(run: Run, meaning: Meaning) -> None:
    m, resident = run.m, run.session.resident
    m.talk(resident).unclear += 1
    run.record("not_understood")
    if meaning.request is None:
        m.emit(PassOn(resident))
    if run.session.status is Status.PAUSED and not following.is_interrupted(run):
        following.arrive(run)
    else:
        steps.prompt(run, Line("routine.unclear"))
