"""Every utterance comes through here, and emergency words come first."""

from dataclasses import replace
from datetime import timedelta

from ...language.meaning import Meaning, Reply, Request, Topic, Triage
from ...language.phrasebook import Line
from ..activity import watch
from ..day import company, errands
from ..day.attention import known_speaker
from ..day.turn import Turn
from ..effects import LedgerRow
from ..events import Heard, SecondOpinion
from ..family.reassurance import reassure, warn_to_leave
from ..moment import Moment
from ..risk import reports, worries
from ..risk.table import Cause, Level
from ..routines import replies
from ..routines.escalation import note_call_for_help
from ..routines.run import Run
from ..whereabouts import note_sighting
from . import questions, requests
from .echo import is_echo
from .speech import pass_on, say, transcribe

LONGEST = 2000
"""Characters. Of a longer turn we read both ends, rather than refuse a call."""
REPEATS_FOR = timedelta(minutes=2)
_ALARMS = frozenset({Triage.EMERGENCY, Triage.SELF_HARM})
_LESSER = frozenset({Topic.DIZZY, Topic.UNWELL})


def on_heard(m: Moment, heard: Heard) -> None:
    """Understand a turn and answer it."""
    resident, heard, meaning = understand(m, heard)
    troubled = meaning.triage is not Triage.NONE or meaning.request is Request.FAMILY
    if heard.overheard and not troubled and not questions.checking(m, resident):
        return
    m.turn = heard
    talk = m.talk(resident)
    # Our own alarm's words would otherwise set off another.
    alarm = meaning.triage in _ALARMS and not _everyone_is_paged(m)
    if not alarm and is_echo(m, resident, heard.text):
        m.record("talk", "echo", None, resident)
        talk.unclear += 1
        say(m, resident, listen=bool(talk.question or Run.of(m, resident)))
        return
    surface = m.home.surfaces.get(heard.surface or "")
    if surface and surface.room:
        note_sighting(m, surface.room, spoke=True)
    transcribe(m, resident, "resident", heard.text)
    if troubled or meaning.request or meaning.reply is not Reply.OTHER:
        talk.unclear = 0
    if not troubled and (earlier := errands.identified(m, resident, heard)):
        on_heard(m, earlier)
        return
    _answer(m, heard, errands.read(m, resident, heard, meaning))
    # Speech may be the television, and typing with no surface may be from afar.
    if heard.typed and surface:
        watch.on_tap(m, surface.room)


def _answer(m: Moment, heard: Heard, turn: Turn) -> None:
    """Hand a turn to what it is meant for, and note if it got something done."""
    run, already = Run.of(m, turn.resident), len(m.effects)
    step = run and run.session.step
    if _before_routine(m, heard, turn):
        if run:
            run.session.progress.lose_thread()
    elif run:
        replies.on_reply(run, heard, turn.meaning)
    else:
        _idle(m, turn)
    if (run and run.session.step != step) or any(
        isinstance(effect, LedgerRow) for effect in m.effects[already:]
    ):
        watch.on_progress(m)


def _before_routine(m: Moment, heard: Heard, turn: Turn) -> bool:
    """Deal with whatever outranks a routine's step. Return whether anything did."""
    resident, meaning = turn.resident, turn.meaning
    if trouble(m, resident, heard, meaning):
        # "Remind me to ring the doctor about my knee" is a reminder as well.
        calm = m.state.family.incident is None and not m.talk(resident).question
        if calm and meaning.topic and not heard.overheard:
            errands.beside_a_concern(m, turn)
        return True
    if _during_incident(m, resident, heard.text, meaning) or (
        meaning.request not in requests.ALWAYS_ANSWERED and errands.answer(m, turn)
    ):
        return True
    if answered := requests.answer(m, resident, meaning):
        errands.pick_up_thread(m, turn)
    return answered


def _everyone_is_paged(m: Moment) -> bool:
    """Return whether a critical alarm stands, which she has not taken back."""
    return any(
        worry.level is Level.CRITICAL and not worry.taken_back
        for worry in worries.armed(m)
    ) or bool(worries.must_leave(m))


def understand(m: Moment, heard: Heard) -> tuple[str, Heard, Meaning]:
    """Return who spoke, their words within our limit, and what they mean."""
    surface = m.home.surfaces.get(heard.surface or "")
    speaker = heard.resident or (surface and surface.resident) or known_speaker(m)
    resident = m.home.resident(speaker or _likeliest(m))
    is_guess = heard.is_guess or (not speaker and len(m.home.residents) > 1)
    text = heard.text.strip().encode(errors="replace").decode()
    if len(text) > LONGEST:
        text = f"{text[: LONGEST // 2]} … {text[-LONGEST // 2 :]}"
    run = Run.of(m, resident.id)
    language = (run and run.pacing.language) or resident.language
    meaning = m.tongue.understanding.read(text, language, m.home.names_for(resident.id))
    return (
        resident.id,
        replace(heard, text=text, resident=resident.id, is_guess=is_guess),
        meaning,
    )


def _likeliest(m: Moment) -> str | None:
    """With several residents, take the one whose answer we are waiting for."""
    talks = m.state.talks
    asked = [resident for resident, talk in talks.items() if talk.question]
    spoken_to = [resident for resident, talk in talks.items() if talk.expecting]
    spoken_to.sort(key=lambda resident: talks[resident].said[-1:], reverse=True)
    return next(iter([*asked, *spoken_to, *m.state.sessions]), None)


def trouble(m: Moment, resident: str, heard: Heard, meaning: Meaning) -> bool:
    """Act on an emergency, an answer, a doubt or a concern, if it is one."""
    text, topic = heard.text, _topic(meaning.triage, meaning.topic or Topic.HELP)
    check = questions.checking(m, resident)
    dizzy = meaning.triage is Triage.CONCERN and topic is Topic.DIZZY
    if meaning.triage in _ALARMS or dizzy:
        _raise(m, resident, topic, text)
        return True
    takes_the_turn = check or meaning.triage is not Triage.NONE
    wanted = meaning.request in requests.ALWAYS_ANSWERED and not heard.overheard
    if takes_the_turn and wanted:
        requests.answer(m, resident, meaning)
    if meaning.request is Request.FAMILY:
        note_call_for_help(m, resident)
        reports.fetch_family(m, resident, meaning.target, text, None)
    elif meaning.triage is Triage.NONE:
        return questions.answer(m, resident, text, meaning) or heard.overheard
    elif check:
        # More trouble is a bad answer, unless she says that she is all right.
        fine = meaning.all_right is True and meaning.triage is Triage.CONCERN
        bad = replace(meaning, all_right=fine, request=None, reply=Reply.OTHER)
        questions.answer(m, resident, text, bad)
        if fine:
            reports.report(m, resident, topic, text)
    elif meaning.triage is Triage.CHECK:
        _doubt(m, resident, topic, text)
    else:
        reports.report(m, resident, topic, text)
    return True


def _topic(triage: Triage, topic: Topic) -> Topic:
    """Return a topic that is as grave as the triage, since it decides the level."""
    match triage:
        case Triage.SELF_HARM:
            return Topic.SELF_HARM
        case Triage.EMERGENCY if topic in _LESSER:
            return Topic.MEDICAL
        case Triage.CONCERN if topic not in _LESSER:
            return Topic.UNWELL
        case _:
            return topic


def _raise(m: Moment, resident: str, topic: Topic, text: str) -> None:
    """Page now. An open check has had its answer, and its words go along."""
    check = questions.checking(m, resident)
    if check and check.topic in questions.OF_THE_HOUSE - {topic}:
        worries.begin(
            m,
            Cause.EMERGENCY,
            resident,
            resident=resident,
            topic=check.topic,
            words=check.words,
        )
    questions.close(m, resident)
    if topic is Topic.HELP:
        note_call_for_help(m, resident)
    words = f"{check.words} … {text}" if check and check.words else text
    reports.report(m, resident, topic, words)


def _doubt(m: Moment, resident: str, topic: Topic, text: str) -> None:
    """Ask first, unless everyone is being paged already."""
    if _everyone_is_paged(m):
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
    # If being stuck is all that is wrong, carrying on is what puts it right.
    if not incident.is_pressing or (incident.only_stuck and Run.of(m, resident)):
        return False
    if worries.must_leave(m):
        if meaning.request in requests.ALWAYS_ANSWERED:
            requests.answer(m, resident, meaning)
        warn_to_leave(m)
    elif meaning.request is Request.START or not requests.answer(m, resident, meaning):
        if meaning.request is None:
            understood = meaning.reply is not Reply.OTHER
            m.talk(resident).unclear += not understood
            pass_on(m, resident, understood=understood)
        reassure(m, resident, Line("help.still_here"))
    return True


def _idle(m: Moment, turn: Turn) -> None:
    """Answer when nothing is going on. "Stop" may be meant for a timer or the radio."""
    resident, meaning = turn.resident, turn.meaning
    talk = m.talk(resident)
    fresh = talk.may_repeat and m.now - talk.said[-1][0] <= REPEATS_FOR
    if meaning.reply is Reply.REPEAT and fresh:
        say(m, resident, talk.said[-1][1], expect=turn.expecting)
    elif meaning.request is Request.STUCK:
        questions.offer_family(m, resident, None)
    else:
        pass_on(m, resident)
        # "Not much" is talk too, and leaving it out would hide a quiet day.
        terse = meaning.reply in {Reply.NO, Reply.NOT_DONE} and not meaning.request
        is_chat = meaning.reply is Reply.OTHER or meaning.says_fine or terse
        fitting = company.listen(m, turn) if is_chat else None
        understood = meaning.reply is not Reply.OTHER or meaning.says_fine
        say(
            m,
            resident,
            fitting or Line("very_well" if understood else "did_not_understand"),
        )


def on_second_opinion(m: Moment, opinion: SecondOpinion) -> None:
    """Let a model raise concern above what code read, and never lower it."""
    resident, heard, meaning = understand(m, opinion.heard)
    theirs = opinion.triage
    if theirs is None:
        theirs = Triage.CHECK if meaning.troubled else Triage.NONE
    order = list(Triage)
    if meaning.triage in _ALARMS or order.index(theirs) >= order.index(meaning.triage):
        return
    if is_echo(m, resident, heard.text):
        return
    m.record("verdict", "second_opinion", None, resident, triage=theirs)
    topic = _topic(theirs, opinion.topic or meaning.topic or Topic.MEDICAL)
    if theirs is Triage.CONCERN:
        reports.report(m, resident, topic, heard.text)
    elif theirs is not Triage.CHECK:
        _raise(m, resident, topic, heard.text)
    elif meaning.topic is not Topic.DIZZY:
        _doubt(m, resident, topic, heard.text)
