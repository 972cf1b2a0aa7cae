"""Speaking to a resident."""

from collections.abc import Sequence
import re

from ...language.phrasebook import Line
from ..day.diary import Expecting
from ..effects import PassOn, Priority, Speak
from ..home import Surface
from ..moment import Moment
from ..risk import worries
from ..whereabouts import Presence, surfaces_near

LINES_REMEMBERED = 3
MOST_UNCLEAR_TURNS = 3
"""After this many we stop listening, or a television could talk to us all day."""
_PERISHABLE = frozenset({"help", "leave", "question", "routine"})
"""Topics whose words may be untrue or unsafe a moment later."""
_SENTENCE_END = re.compile(r"(?<=[.?!।。？！]) ")  # noqa: RUF001


def is_answering(m: Moment, resident: str) -> bool:
    """Return whether what we say next is the reply to her turn."""
    return m.turn is not None and m.turn.resident == resident and not m.turn.overheard


def say(  # noqa: PLR0913
    m: Moment,
    resident_id: str,
    *lines: Line | str,
    topic: str = "chat",
    priority: Priority = Priority.NEWS,
    listen: bool | None = None,
    expect: Expecting | None = None,
    surfaces: Sequence[Surface] | None = None,
    everywhere: bool = False,
    language: str | None = None,
    voice: str | None = None,
) -> None:
    """Say some lines, in reply if she has just spoken and otherwise where she is."""
    resident = m.home.resident(resident_id)
    language = language or resident.language
    reply = is_answering(m, resident.id)
    if reply:
        surfaces = ()
    # Nothing else may hold her in a house that she must leave.
    elif not lines or (priority is not Priority.ALARM and worries.must_leave(m)):
        return
    else:
        # A voice out of nowhere is frightening, so it says who it is.
        lines = (Line("it_is_me", name=resident.name), *lines)
    if surfaces is None:
        # Someone lying on the floor may not show on any sensor.
        urgent = priority <= Priority.QUESTION
        reach = Presence.EMPTY if urgent else Presence.UNKNOWN
        surfaces = surfaces_near(m, resident.id, up_to=reach)
    text = m.tongue.phrasebook.render(lines, language)
    talk, slowly = m.talk(resident.id), m.diary(resident.id).slow_speech
    if slowly:
        # Few speech engines take a rate, and all of them pause at an ellipsis.
        text = _SENTENCE_END.sub(" … ", text)
    if listen is None:
        listen = expect is not None
    if not reply:
        talk.unclear = 0
    if text and (reply or surfaces):
        remember_said(m, resident.id, text)
        talk.may_repeat, talk.expecting = topic not in _PERISHABLE, expect
    m.emit(
        Speak(
            resident=resident.id,
            text=text,
            language=language,
            voice=voice or m.home.settings.voice,
            surfaces=tuple(surface.id for surface in surfaces),
            everywhere=everywhere,
            priority=priority,
            listen=listen and talk.unclear < MOST_UNCLEAR_TURNS,
            topic=topic,
            reply=reply,
            slowly=slowly,
            expect=expect,
        )
    )


def pass_on(m: Moment, resident: str, *, understood: bool = False) -> None:
    """Let her words be tried as a home command, unless a switch could ignite gas."""
    if not worries.gas_suspected(m):
        m.emit(PassOn(resident, understood))


def remember_said(m: Moment, resident: str, text: str) -> None:
    """Keep our words for the transcript, and to know their echo."""
    talk = m.talk(resident)
    talk.said = [*talk.said[1 - LINES_REMEMBERED :], (m.now, text)]
    talk.may_repeat, talk.expecting = True, None
    transcribe(m, resident, "companion", text)


def transcribe(m: Moment, resident: str, speaker: str, text: str) -> None:
    """Add a turn to the transcript, within her session if she has one."""
    session = m.state.sessions.get(resident)
    m.record("talk", speaker, session.id if session else None, resident, text=text)
