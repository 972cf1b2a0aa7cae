"""Every utterance comes through here, and emergency words come first."""

from dataclasses import replace

from ...language.meaning import Meaning, Reply, Request, Topic, Triage
from ...language.phrasebook import Line
from ..effects import PassOn
from ..events import Heard, SecondOpinion
from ..family.reassurance import reassure
from ..moment import Moment
from ..risk import reports, response, worries
from ..risk.table import Cause, Level
from ..routines import replies
from ..routines.run import Run
from ..whereabouts import note_sighting
from . import questions, requests
from .echo import is_echo
from .speech import say, transcribe

LONGEST = 2000
"""Characters. Of a longer turn we read both ends, rather than refuse a call."""
_ALARMS = frozenset({Triage.EMERGENCY, Triage.SELF_HARM})


def on_heard(m: Moment, heard: Heard) -> None:
    """Understand a turn and answer it."""
    resident, heard, meaning = _understand(m, heard)
    m.turn = heard
    # Our own alarm's words would otherwise set off another.
    alarm = meaning.triage in _ALARMS and m.state.risk.level is not Level.CRITICAL
    if not alarm and is_echo(m, resident, heard.text):
        m.record("talk", "echo", None, resident)
        talk = m.talk(resident)
        talk.unclear += 1
        if not heard.overheard:
            say(m, resident, listen=bool(talk.question or Run.of(m, resident)))
        return
    surface = m.home.surfaces.get(heard.surface or "")
    if surface and surface.room:
        note_sighting(m, surface.room, spoke=True)
    troubled = meaning.triage is not Triage.NONE
    if troubled or not heard.overheard:
        transcribe(m, resident, "resident", heard.text)
    if troubled or meaning.request or meaning.reply is not Reply.OTHER:
        m.talk(resident).unclear = 0
    if _trouble(m, resident, heard.text, meaning) or heard.overheard:
        return
    if _during_incident(m, resident, heard.text, meaning):
        return
    if requests.answer(m, resident, meaning):
        return
    if run := Run.of(m, resident):
        replies.on_reply(run, heard, meaning)
    else:
        _idle(m, resident, meaning)


def _understand(m: Moment, heard: Heard) -> tuple[str, Heard, Meaning]:
    surface = m.home.surfaces.get(heard.surface or "")
    speaker = heard.resident or (surface and surface.resident) or _likeliest(m)
    resident = m.home.resident(speaker)
    text = heard.text.strip()
    if len(text) > LONGEST:
        text = f"{text[: LONGEST // 2]} … {text[-LONGEST // 2 :]}"
    run = Run.of(m, resident.id)
    language = (run and run.pacing.language) or resident.language
    meaning = m.tongue.understanding.read(text, language, m.home.names_for(resident.id))
    return resident.id, replace(heard, text=text, resident=resident.id), meaning


def _likeliest(m: Moment) -> str | None:
    """With several residents, take the one whose answer we are waiting for."""
    asked = (resident for resident, talk in m.state.talks.items() if talk.question)
    return next(asked, None) or next(iter(m.state.sessions), None)


def _trouble(m: Moment, resident: str, text: str, meaning: Meaning) -> bool:
    """Act on an emergency, an answer, a doubt or a concern, if it is one."""
    topic = meaning.topic or Topic.HELP
    check = questions.checking(m, resident)
    dizzy = meaning.triage is Triage.CONCERN and topic is Topic.DIZZY
    if meaning.triage in _ALARMS or dizzy:
        _raise(m, resident, topic, text)
    elif meaning.request is Request.FAMILY:
        reports.fetch_family(m, resident, meaning.target, text, None)
    elif meaning.triage is Triage.NONE:
        return questions.answer(m, resident, text, meaning)
    elif check:
        # More trouble is a bad answer, unless she says that she is all right.
        fine = meaning.all_right is True and meaning.triage is Triage.CONCERN
        questions.answer(m, resident, text, replace(meaning, all_right=fine))
        if fine:
            reports.report(m, resident, topic, text)
    elif meaning.triage is Triage.CHECK:
        _doubt(m, resident, topic, text)
    else:
        reports.report(m, resident, topic, text)
    return True


def _raise(m: Moment, resident: str, topic: Topic, text: str) -> None:
    """Page now. An open check has had its answer, and its words go along."""
    check = questions.checking(m, resident)
    if check and check.topic is Topic.GAS and topic is not Topic.GAS:
        worries.begin(
            m,
            Cause.EMERGENCY,
            resident,
            resident=resident,
            topic=Topic.GAS,
            words=check.words,
        )
    questions.close(m, resident)
    words = f"{check.words} … {text}" if check and check.words else text
    reports.report(m, resident, topic, words)


def _doubt(m: Moment, resident: str, topic: Topic, text: str) -> None:
    """Ask first, unless everyone is being paged already."""
    if m.state.risk.level is Level.CRITICAL and m.state.family.incident:
        reports.report(m, resident, topic, text)
    else:
        questions.check(m, resident, "words", topic, text)


def _during_incident(m: Moment, resident: str, text: str, meaning: Meaning) -> bool:
    """Stay with her while she waits. Return whether the turn was dealt with."""
    incident = m.state.family.incident
    if incident is None:
        return False
    if meaning.request is Request.TAKE_BACK or (
        meaning.says_fine and (incident.level.pages or not Run.of(m, resident))
    ):
        reports.take_back(m, resident, text)
        return True
    if not incident.level.pages:
        return False
    must_leave = any(worry.must_leave for worry in m.state.risk.worries.values())
    refused = meaning.request in requests.REFUSED
    may_ask = refused or not (must_leave or meaning.request is Request.START)
    answered = may_ask and requests.answer(m, resident, meaning)
    if must_leave:
        response.warn_to_leave(m)
    elif not answered:
        if meaning.request is None and meaning.reply is Reply.OTHER:
            m.talk(resident).unclear += 1
            m.emit(PassOn(resident))
        reassure(m, resident, Line("help.still_here"))
    return True


def _idle(m: Moment, resident: str, meaning: Meaning) -> None:
    """Answer when nothing is going on. "Stop" may be meant for a timer or the radio."""
    talk = m.talk(resident)
    if meaning.reply is Reply.REPEAT and talk.said:
        say(m, resident, talk.said[-1][1])
    elif meaning.request is Request.STUCK:
        questions.offer_family(m, resident, None)
    else:
        m.emit(PassOn(resident))
        understood = meaning.reply is not Reply.OTHER or meaning.says_fine
        say(m, resident, Line("very_well" if understood else "did_not_understand"))


def on_second_opinion(m: Moment, opinion: SecondOpinion) -> None:
    """Let a model raise concern above what code read, and never lower it."""
    resident, heard, meaning = _understand(m, opinion.heard)
    theirs = opinion.triage
    if theirs is None:
        theirs = Triage.CHECK if meaning.troubled else Triage.NONE
    order = list(Triage)
    if meaning.triage in _ALARMS or order.index(theirs) >= order.index(meaning.triage):
        return
    m.record("verdict", "second_opinion", None, resident, triage=theirs)
    topic = opinion.topic or meaning.topic or Topic.MEDICAL
    if theirs is Triage.CONCERN:
        lesser = Topic.DIZZY if topic is Topic.DIZZY else Topic.UNWELL
        reports.report(m, resident, lesser, heard.text)
    elif theirs is Triage.CHECK:
        if meaning.topic is not Topic.DIZZY:
            _doubt(m, resident, topic, heard.text)
    elif theirs is Triage.SELF_HARM:
        _raise(m, resident, Topic.SELF_HARM, heard.text)
    else:
        grave = Topic.MEDICAL if topic in {Topic.DIZZY, Topic.UNWELL} else topic
        _raise(m, resident, grave, heard.text)
