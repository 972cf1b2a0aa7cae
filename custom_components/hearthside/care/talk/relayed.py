"""Her words as an outside voice host reports them.

A model may have made them up. So they can raise an alarm and do everyday errands,
but whatever would lower safety, settle a dose or erase needs her own voice or hand
at one of the home's surfaces.
"""

from dataclasses import replace
from functools import partial

from ...language.daily.errand import Wish
from ...language.meaning import Meaning, Reply, Request, Triage
from ...language.phrasebook import Line
from ..callers import Ruling, Verdict
from ..day import attention, company, errands, rhythm
from ..day.diary import Awaiting
from ..day.turn import Turn
from ..effects import Speak
from ..events import Heard, Spoken
from ..family.reassurance import reassure
from ..moment import Moment
from ..routines import replies
from ..routines.run import Run
from ..state import Asking
from ..timers import Timer
from . import hearing, questions, requests
from .speech import transcribe

RELAYED = "relayed_words"
"""The reason for a check that only a host's report began."""

_ANSWERED = Ruling(Verdict.EXECUTE, "answered")
_FOR_THE_HOST = Ruling(Verdict.RECORD, "yours_to_answer")
_WITHHELD = Ruling(Verdict.REQUIRE_CONFIRMATION, "needs_her_own_word")
_WISHES = frozenset(
    {
        Wish.SET_REMINDER,
        Wish.CHANGE_REMINDER,
        Wish.CANCEL_REMINDER,
        Wish.COMPLETE_REMINDER,
        Wish.LIST_REMINDERS,
        Wish.WHATS_ON,
        Wish.DID_I_TAKE,
        Wish.DOSE_UNSURE,
        Wish.RECALL,
        Wish.TELL_FAMILY,
        Wish.READ_NOTES,
        Wish.SLOWER,
        Wish.FASTER,
    }
)
_ANSWERS = frozenset(
    {
        Awaiting.REMINDER_DUE,
        Awaiting.REMINDER_DETAILS,
        Awaiting.REMINDER_READ_BACK,
        Awaiting.REMINDER_SAVED,
        Awaiting.WHICH_TO_CANCEL,
        Awaiting.WHICH_TO_CHANGE,
        Awaiting.WHICH_IS_DONE,
        Awaiting.HOW_SHE_IS,
        Awaiting.HOW_IT_WENT,
        Awaiting.HEAR_NOTES,
        Awaiting.ANSWER_NOTE,
        Awaiting.WHO_FOR,
        Awaiting.MESSAGE,
        Awaiting.MESSAGE_READ_BACK,
    }
)
"""Both are lists of what is allowed, so that anything new is withheld at first."""


def hear(m: Moment, resident: str, words: str) -> Ruling:
    """Act on her words as far as hearsay allows. What we say goes back to the host."""
    _, heard, meaning = hearing.understand(m, Heard(words, resident=resident))
    m.turn = heard
    transcribe(m, resident, "resident", heard.text)
    if run := Run.of(m, resident):
        run.session.progress.open_to_model = False
    turn = replace(errands.read(m, resident, heard, meaning), is_hearsay=True)
    if turn.meaning.triage is not Triage.NONE or turn.meaning.request is Request.FAMILY:
        return _trouble(m, heard, turn)
    if ruling := _open_question(m, turn) or _during_incident(m, turn):
        return ruling
    if ruling := _everyday(m, turn):
        return ruling
    if run:
        return _in_routine(run, heard, turn.meaning)
    if turn.meaning.reply is Reply.OTHER or turn.meaning.says_fine:
        company.listen(m, turn)
    return _FOR_THE_HOST


def _trouble(m: Moment, heard: Heard, turn: Turn) -> Ruling:
    resident, meaning = turn.resident, turn.meaning
    before = questions.checking(m, resident)
    if not _may_call_off(m, resident):
        meaning = replace(meaning, all_right=None)
    hearing.trouble(m, resident, heard, meaning)
    if (check := questions.checking(m, resident)) and before is None:
        check.about = RELAYED
        return Ruling(Verdict.REQUIRE_CONFIRMATION, "asking_her")
    return _as_things_stand(m)


def _as_things_stand(m: Moment) -> Ruling:
    if any(worry.level.pages for worry in m.state.risk.worries.values()):
        return Ruling(Verdict.ESCALATE, "family_paged")
    return _ANSWERED


def _may_call_off(m: Moment, resident: str) -> bool:
    """Let a host end only its own doubt, which leaves her no less safe than before."""
    check, worries = questions.checking(m, resident), m.state.risk.worries.values()
    theirs = check is not None and check.about == RELAYED
    return theirs and not any(worry.rule.asks_first for worry in worries)


def _open_question(m: Moment, turn: Turn) -> Ruling | None:
    resident, meaning = turn.resident, turn.meaning
    if (question := m.talk(resident).question) is None:
        return None
    if question.asking is Asking.ALL_RIGHT:
        calming = meaning.request is Request.TAKE_BACK or meaning.reply is Reply.DONE
        bad_news = meaning.all_right is False and not calming
        believed = bad_news or _may_call_off(m, resident)
    else:
        believed = question.asking is Asking.FETCH_FAMILY or meaning.reply is Reply.NO
    if not believed:
        return _WITHHELD
    taken = questions.answer(m, resident, turn.text, meaning)
    return _as_things_stand(m) if taken else None


def _during_incident(m: Moment, turn: Turn) -> Ruling | None:
    if (incident := m.state.family.incident) is None:
        return None
    takes_back = turn.meaning.request is Request.TAKE_BACK
    if not (incident.is_pressing or takes_back):
        return None
    reassure(m, turn.resident, Line("help.still_here"))
    return _WITHHELD if takes_back or turn.meaning.says_fine else _ANSWERED


def _everyday(m: Moment, turn: Turn) -> Ruling | None:
    resident, meaning = turn.resident, turn.meaning
    if meaning.request in requests.ALWAYS_ANSWERED:
        requests.answer(m, resident, meaning)
        return _ANSWERED
    if _errand_or_answer(m, turn):
        return _ANSWERED
    was, errand = turn.expecting, turn.errand
    # The host has its own tool for remembering, by which a fact counts as a model's.
    if errand and errand.wish not in {*_WISHES, Wish.REMEMBER}:
        return _WITHHELD
    answers_us = (
        was and was.awaiting not in _ANSWERS and meaning.reply is not Reply.OTHER
    )
    # Starting another routine would end the one that she is in.
    would_end = meaning.request is Request.START and Run.of(m, resident)
    if turn.maybe_had or answers_us or would_end:
        return _WITHHELD
    return _ANSWERED if requests.answer(m, resident, meaning) else None


def _errand_or_answer(m: Moment, turn: Turn) -> bool:
    """Reach only the listed handlers. `errands.answer` would go on to doses."""
    was, errand = turn.expecting, turn.errand
    tries = []
    if errand and errand.wish in _WISHES:
        tries.append(partial(errands.WISHES[errand.wish], m, turn, errand))
    if was and was.awaiting in _ANSWERS:
        place = 0 if was.awaiting in errands.ANSWER_FIRST else len(tries)
        tries.insert(place, partial(errands.ANSWERS[was.awaiting], m, turn, was))
    return any(attempt() for attempt in tries)


def _in_routine(run: Run, heard: Heard, meaning: Meaning) -> Ruling:
    """Leave "done" for the host to propose, which it may do only after such words."""
    if meaning.request is Request.STOP or not run.is_guiding:
        return _WITHHELD
    not_done = meaning.reply in {Reply.NO, Reply.NOT_DONE, Reply.REPEAT}
    if not_done or meaning.request is Request.STUCK:
        replies.on_reply(run, heard, meaning)
        return _ANSWERED
    if run.step.safety_critical and meaning.reply is not Reply.OTHER:
        return _WITHHELD
    run.session.last_words = run.session.progress.words = heard.text
    if meaning.only_agrees or meaning.request:
        return _FOR_THE_HOST
    run.session.progress.open_to_model = True
    return Ruling(Verdict.RECORD, "may_propose_step")


def bring_up_next(m: Moment, resident: str) -> bool:
    """Hand the host what no speaker has been able to say. Return whether any was."""
    m.turn, first = Heard("", resident=resident), len(m.effects)
    rhythm.ON_TIMER[Timer.ATTEND](m, resident)
    said = [effect for effect in m.effects[first:] if isinstance(effect, Speak)]
    for speech in said:
        if speech.topic.startswith(attention.TOPIC):
            rhythm.on_spoken(m, Spoken(resident, speech.topic, RELAYED))
    return bool(said)
