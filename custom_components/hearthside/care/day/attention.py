"""Asking for her attention: one thing at a time, when she is there and free."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from ...language.phrasebook import Line
from ..events import Spoken
from ..moment import Moment
from ..risk.table import Level, Mode
from ..routines.session import Status
from ..talk.speech import is_answering, say
from ..timers import Timer
from ..whereabouts import surfaces_near
from .diary import Call, Expecting, Matter

TOPIC = "day"
LOOK_AGAIN = timedelta(minutes=1)
AFTER_FAILURE = timedelta(minutes=5)
TIME_TO_ANSWER = timedelta(seconds=45)
"""We bring up nothing new this soon after we last spoke."""
ANSWER_HOLDS_FOR = timedelta(minutes=10)
SPEAKER_HOLDS_FOR = timedelta(minutes=5)
_SET_ASIDE = frozenset({Status.PAUSED, Status.ESCALATED})
"""A routine that is in one of these can last hours, and a dose cannot wait for it."""


@dataclass(frozen=True, slots=True)
class Opener:
    """How one matter is brought up."""

    speak: Callable[[Moment, str, Call], bool]
    """Says it, sets when to say it again, and returns False if now is no good."""
    expire: Callable[[Moment, str, Call], None] | None = None


def call_key(matter: Matter, subject: str) -> str:
    """Return a call's key, which is also the topic that it is spoken under."""
    return f"{TOPIC}/{matter}/{subject}"


def bring_up(  # noqa: PLR0913
    m: Moment,
    resident: str,
    matter: Matter,
    subject: str,
    until: datetime,
    *,
    at: datetime | None = None,
) -> Call:
    """Bring something up as soon as we can, unless it is already waiting."""
    call = Call(matter=matter, subject=subject, at=at or m.now, until=until)
    call = m.diary(resident).calls.setdefault(call_key(matter, subject), call)
    call.until = max(call.until, until)
    rearm(m, resident)
    return call


def let_go(m: Moment, resident: str, matter: Matter, subject: str = "") -> Call | None:
    """Stop bringing something up, even if it is already queued at a speaker."""
    key = call_key(matter, subject)
    if call := m.diary(resident).calls.pop(key, None):
        m.hush(resident, key)
    return call


def rearm(m: Moment, resident: str, earliest: datetime | None = None) -> None:
    """Set the timer for the next call."""
    times = [
        min(max(call.at, earliest or call.at), call.until)
        for call in m.diary(resident).calls.values()
    ]
    if times:
        m.state.timers.set(Timer.ATTEND, resident, min(times))


def attend(m: Moment, resident: str, openers: Mapping[Matter, Opener]) -> None:
    """Drop what is too late to say, and say the most pressing of the rest."""
    calls = m.diary(resident).calls
    for call in [call for call in calls.values() if call.until <= m.now]:
        let_go(m, resident, call.matter, call.subject)
        if expire := openers[call.matter].expire:
            expire(m, resident, call)
    due = [call for call in calls.values() if call.at <= m.now]
    can_hear = is_answering(m, resident) or surfaces_near(m, resident)
    if due and is_free(m, resident) and can_hear:
        for call in sorted(due, key=lambda call: list(Matter).index(call.matter)):
            if openers[call.matter].speak(m, resident, call):
                call.times_said += 1
                break
    rearm(m, resident, m.now + LOOK_AGAIN)


def is_free(m: Moment, resident: str) -> bool:
    """Return whether nothing else has her attention."""
    incident = m.state.family.incident
    talk = m.talk(resident)
    session = m.state.sessions.get(resident)
    just_spoke = talk.said and m.now - talk.said[-1][0] < TIME_TO_ANSWER
    return not (
        talk.question
        or answer_due(m, resident)
        or (session and (just_spoke or session.status not in _SET_ASIDE))
        or (incident and incident.is_pressing and incident.accepted_at is None)
        # Someone on the floor, or who has taken too many, must not be sent for tablets.
        or any(
            worry.must_leave
            or (worry.level is Level.CRITICAL and worry.resident in {None, resident})
            for worry in m.state.risk.worries.values()
        )
        or m.state.risk.mode is Mode.AWAY
    )


def answer_due(m: Moment, resident: str) -> datetime | None:
    """Return until when a new question would get the yes or no meant for our last."""
    talk = m.talk(resident)
    until = talk.said[-1][0] + TIME_TO_ANSWER if talk.said and talk.expecting else None
    return until if until and m.now < until else None


def wants_quiet(m: Moment, resident: str) -> bool:
    """Return whether she has asked not to be chatted to just now."""
    until = m.diary(resident).quiet_until
    return until is not None and m.now < until


def speak(
    m: Moment, resident: str, call: Call, *lines: Line | str, expect: Expecting | None
) -> None:
    """Say a call's lines. If no speaker manages it, it comes up again."""
    say(m, resident, *lines, topic=call_key(call.matter, call.subject), expect=expect)


def on_spoken(m: Moment, event: Spoken) -> Call | None:
    """Return the call that was said. One that could not be does not count as said."""
    call = m.diary(event.resident).calls.get(event.topic)
    if call is None or event.surface is not None:
        return call
    call.times_said = max(call.times_said - 1, 0)
    call.at = m.now + AFTER_FAILURE
    m.talk(event.resident).expecting = None
    rearm(m, event.resident)
    return None


def expecting(m: Moment, resident: str) -> Expecting | None:
    """Return what we last asked her, if her words could still be the answer."""
    talk = m.talk(resident)
    fresh = talk.said and m.now - talk.said[-1][0] <= ANSWER_HOLDS_FOR
    return talk.expecting if fresh else None


def known_speaker(m: Moment) -> str | None:
    """Return who recently told us that they were speaking."""
    speaker = m.state.household.speaker
    return speaker[0] if speaker and m.now - speaker[1] <= SPEAKER_HOLDS_FOR else None
