"""What her words do to the routine that she is in."""

from ...language.meaning import Meaning, Reply, Request
from ...language.phrasebook import Line
from ..events import Heard
from ..talk.speech import pass_on
from . import commands, following, steps, takeover
from .run import Run
from .session import Difficulty, Evidence, Status

_MAY_BE_COMMANDS = frozenset({Reply.OTHER, Reply.NO, Reply.NOT_DONE})


def on_reply(run: Run, heard: Heard, meaning: Meaning) -> None:
    """Answer a turn that was not about anything more urgent."""
    if meaning.request is Request.STOP:
        commands.stop(run, by_person=True)
    elif run.is_taken_over:
        # Nothing is passed on, so that no model can answer in the carer's place.
        run.session.last_words = heard.text
        if meaning.request is Request.STUCK:
            run.record("said_stuck")
        takeover.on_reply(run, heard.text)
    else:
        _guide(run, heard, meaning)


def _guide(run: Run, heard: Heard, meaning: Meaning) -> None:
    session = run.session
    understood = meaning.reply is not Reply.OTHER or meaning.request is Request.STUCK
    # "No, turn the light off" is a home command as much as it is a no.
    if meaning.request is None and meaning.reply in _MAY_BE_COMMANDS:
        pass_on(run.m, session.resident, understood=understood)
    if session.status is Status.SUMMONING:
        _answer_summons(run, meaning)
        return
    session.last_words = session.progress.words = heard.text
    session.progress.was_spoken = True
    session.progress.open_to_model = not understood and meaning.request is None
    session.surface = heard.surface or session.surface
    if meaning.reply in {Reply.NO, Reply.NOT_DONE} or meaning.request is Request.STUCK:
        session.progress.deny()
    if not understood:
        _unclear(run)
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
        has_not(run)
    else:
        run.record("not_yet")
        steps.more_time(run)


def _answer_summons(run: Run, meaning: Meaning) -> None:
    if meaning.reply is Reply.NO:
        commands.stop(run, by_person=True)
    elif meaning.reply is Reply.NOT_DONE:
        run.say(Line("routine.take_your_time"), listen=False)
    else:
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


def has_not(run: Run) -> None:
    """Say the step again, which is safe now that she says she has not done it."""
    run.record("not_yet")
    progress = run.session.progress
    progress.asked_have_you = False
    # A simpler wording may be only a first move, so the step itself comes last.
    wordings = dict.fromkeys((run.wording(progress.attempt), run.wording()))
    run.say(*wordings, Line("routine.tell_me"))


def _unclear(run: Run) -> None:
    session = run.session
    run.m.talk(session.resident).unclear += 1
    run.record("not_understood")
    if session.status is Status.PAUSED and not run.is_interrupted:
        following.arrive(run)
    elif run.step.safety_critical:
        run.say(Line("routine.unclear"), Line("routine.tell_me"))
    else:
        steps.prompt(run, Line("routine.unclear"))
    # If it was a home command, she hears its answer and not our question.
    session.progress.asked_have_you = False
