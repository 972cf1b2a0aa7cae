"""Asking her one plain question, and acting on the answer or the silence."""

from datetime import timedelta

from ...language.meaning import Meaning, Reply, Request, Topic
from ...language.phrasebook import Line, quotable
from ..effects import Checking, Hush, Priority
from ..events import Spoken
from ..family import incidents
from ..family.notices import tell_family
from ..family.reassurance import reassure, warn_to_leave
from ..moment import Moment
from ..risk import reports, response, stove, worries
from ..risk.table import Cause
from ..state import Asking, Question
from ..timers import Timer
from .speech import is_answering, say

TOPIC = "question"
TIME_TO_ANSWER = timedelta(seconds=30)
TIME_TO_ASK = timedelta(seconds=30)
"""However the speakers behave, the clock starts no later than this."""
OF_THE_HOUSE = frozenset({Topic.GAS, Topic.FIRE})
"""What may be wrong even though she feels well."""


def check(
    m: Moment, resident: str, reason: str, topic: Topic | None, words: str | None
) -> None:
    """Ask whether she is all right, and let the family know that we are asking."""
    if (asked := checking(m, resident)) and not asked.precaution:
        return
    question = Question(
        asking=Asking.ALL_RIGHT,
        about=reason,
        topic=topic,
        words=words,
        room=m.state.whereabouts.room,
    )
    _check(m, resident, reason, question)
    lines = (
        Line("check.asking", name=m.home.resident(resident).name),
        Line("her_words", words=quotable(words)) if words else "",
    )
    tell_family(m, f"check-{resident}", lines, can_wait=False)


def before_rise(m: Moment, key: str) -> None:
    """Give her the chance to say that all is well, before a worry pages anyone."""
    worry, incident = m.state.risk.worries.get(key), m.state.family.incident
    if worry is None or (incident and incident.is_pressing):
        return
    resident = m.home.resident(worry.resident).id
    will_page = worries.is_armed(m, worry) and response.matters(m, worry)
    if will_page and worry.can_take_back and not checking(m, resident):
        check_as_precaution(m, resident, worry.cause)


def check_as_precaution(m: Moment, resident: str, reason: str) -> None:
    """Ask whether she is all right, where silence adds nothing to what is known."""
    question = Question(asking=Asking.ALL_RIGHT, about=reason, precaution=True)
    _check(m, resident, reason, question)


def _check(m: Moment, resident: str, reason: str, question: Question) -> None:
    m.emit(Checking(resident, reason))
    m.record("check", "asked", None, resident, reason=reason, words=question.words)
    _ask(m, resident, question, Line("ask.all_right"))


def checking(m: Moment, resident: str) -> Question | None:
    """Return the check that she has yet to answer, if there is one."""
    question = m.talk(resident).question
    return question if question and question.asking is Asking.ALL_RIGHT else None


def offer_family(m: Moment, resident: str, contact: str | None) -> None:
    """Ask whether she wants someone fetched. A check that is open comes first."""
    if not checking(m, resident):
        who = m.home.contacts[contact].name if contact else Line("your_family")
        question = Question(asking=Asking.FETCH_FAMILY, about=contact)
        _ask(m, resident, question, Line("ask.fetch_family", who=who))


def _ask(m: Moment, resident: str, question: Question, line: Line) -> None:
    m.talk(resident).question = question
    question.was_spoken = is_answering(m, resident)
    delay = timedelta() if question.was_spoken else TIME_TO_ASK
    m.after(delay + TIME_TO_ANSWER, Timer.QUESTION, resident)
    _say(m, resident, line)


def _say(m: Moment, resident: str, *lines: Line) -> None:
    say(m, resident, *lines, topic=TOPIC, priority=Priority.QUESTION, listen=True)


def close(m: Moment, resident: str) -> Question | None:
    """Stop waiting for an answer, and return the question."""
    talk = m.talk(resident)
    question, talk.question = talk.question, None
    if question:
        m.state.timers.cancel(Timer.QUESTION, resident)
        m.emit(Hush(resident, TOPIC))
        m.unsettled = True
    return question


def on_spoken(m: Moment, event: Spoken) -> None:
    """Start her 30 seconds once she has been asked, or page if she could not be."""
    deadline = m.state.timers.get(Timer.QUESTION, event.resident)
    if deadline is None:
        return
    if event.surface is None:
        _unanswered(m, event.resident, "could_not_ask")
    else:
        when = min(deadline, m.now + TIME_TO_ANSWER)
        m.state.timers.set(Timer.QUESTION, event.resident, when)
        if question := m.talk(event.resident).question:
            question.was_spoken = True


def on_timer(m: Moment, resident: str) -> None:
    """Act on silence."""
    question = m.talk(resident).question
    asked = question is not None and question.was_spoken
    _unanswered(m, resident, "no_clear_answer" if asked else "could_not_ask")


def _unanswered(m: Moment, resident: str, why: str) -> None:
    question = close(m, resident)
    if question is None or question.asking is not Asking.ALL_RIGHT:
        return
    m.record("check", why, None, resident)
    if question.precaution:
        return
    worries.begin(
        m,
        Cause.NO_ANSWER,
        resident,
        resident=resident,
        room=question.room,
        topic=question.topic,
        words=question.words,
        detail={"why": why},
    )
    response.settle(m)
    reassure(m, resident)


def answer(m: Moment, resident: str, text: str, meaning: Meaning) -> bool:
    """Read a turn as the answer to the open question. Return whether it was taken."""
    if (question := m.talk(resident).question) is None:
        return False
    carrying_on = question.precaution and meaning.reply is Reply.DONE
    if question.asking is Asking.ALL_RIGHT and not carrying_on:
        _answer_check(m, resident, question, text, meaning)
        return True
    if question.gentle and resident not in m.state.sessions:
        return False  # It may be about a dose. If not, she has still to answer.
    close(m, resident)
    if meaning.reply not in {Reply.YES, Reply.NO} or worries.must_leave(m):
        return False
    yes = meaning.reply is Reply.YES
    if question.asking is Asking.FETCH_FAMILY and yes:
        reports.fetch_family(m, resident, question.about, None, None)
    elif question.asking is Asking.STILL_COOKING and question.about and not yes:
        say(m, resident, Line("stove.please_turn_off"))
        stove.cut_off(m, question.about)
    else:
        if question.asking is Asking.STILL_COOKING and question.about:
            stove.attended(m, question.about)
        say(m, resident, Line("very_well"))
    return True


def _answer_check(
    m: Moment, resident: str, question: Question, text: str, meaning: Meaning
) -> None:
    all_right = True if meaning.request is Request.TAKE_BACK else meaning.all_right
    if all_right is None:
        # The deadline stands, and a second unclear answer is not asked about.
        again = () if question.asked_again else (Line("ask.again"),)
        question.asked_again = True
        m.talk(resident).unclear += 1
        if worries.must_leave(m):
            warn_to_leave(m)
        else:
            _say(m, resident, *again)
        return
    close(m, resident)
    m.record("check", "all_right" if all_right else "not_all_right", None, resident)
    if all_right:
        _all_right(m, resident, question)
    else:
        words = " … ".join(filter(None, (question.words, text)))
        topic = question.topic or Topic.HELP
        # She is not all right, so even a lesser topic now needs a person.
        topic = Topic.MEDICAL if topic is Topic.UNWELL else topic
        reports.report(m, resident, topic, words)


def _all_right(m: Moment, resident: str, question: Question) -> None:
    """End what her word can end, and give no all-clear that it cannot support."""
    name = m.home.resident(resident).name
    m.state.activity.answered(m.now)
    settled = [
        worry
        for worry in m.state.risk.worries.values()
        if worry.rule.asks_first and worry.can_take_back
        if worry.resident in {None, resident}
    ]
    for worry in settled:
        worries.end(m, worry.key, "answered")
    told = incidents.close_if_settled(m, Line("closed.taken_back", name=name), settled)
    response.settle(m)
    incident = m.state.family.incident
    if incident and incident.is_pressing:
        reassure(m, resident, Line("check.glad"))
        news = Line("lead.taken_back", name=name)
    elif question.topic in OF_THE_HOUSE:
        say(m, resident, Line("check.glad"), Line("check.if_smell"))
        news = Line("check.house", name=name, words=quotable(question.words or ""))
    else:
        say(m, resident, Line("check.glad"))
        news = Line("check.all_clear", name=name)
    never_told = question.gentle and not settled
    if not (never_told or (told and question.precaution)):
        tell_family(m, f"check-{resident}", news, can_wait=False)
