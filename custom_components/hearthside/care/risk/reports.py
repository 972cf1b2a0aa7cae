"""Trouble that the resident reports, and her taking it back."""

from dataclasses import replace

from ...language import helplines
from ...language.meaning import Topic
from ...language.phrasebook import Line, Lines
from ..family import incidents, ladder
from ..family.notices import tell_family
from ..family.reassurance import reassure, warn_to_leave
from ..family.wording import describe
from ..moment import Moment
from ..talk.speech import say
from . import response, worries
from .table import Cause

CAUSES = {
    Topic.SELF_HARM: Cause.SELF_HARM,
    Topic.DIZZY: Cause.DIZZY,
    Topic.UNWELL: Cause.UNWELL,
}
"""Every other topic is an emergency."""


def report(
    m: Moment, resident: str, topic: Topic, words: str | None, by: str | None = None
) -> None:
    """Act on what she says is wrong. `by` names anyone who reports it for her."""
    cause = CAUSES.get(topic, Cause.EMERGENCY)
    about = {
        "resident": resident,
        "room": m.state.whereabouts.room,
        "topic": topic,
        "words": words,
        "detail": {"by": by} if by else {},
    }
    new = worries.begin(m, cause, resident, **about)
    response.settle(m)
    if cause is Cause.UNWELL:
        _sympathise(m, resident, words, by, first=new is not None)
        warn_to_leave(m)
    else:
        reassure(m, resident, *_first_words(m, topic))


def _first_words(m: Moment, topic: Topic) -> Lines:
    if topic is Topic.SELF_HARM:
        number = helplines.crisis_line(m.home.country)
        crisis = Line("comfort.crisis_line", number=number) if number else ""
        return Line("comfort.self_harm"), crisis
    if topic in {Topic.FALL, Topic.DIZZY, Topic.INTRUDER}:
        return (Line(f"comfort.{topic}"),)
    return (Line("comfort.emergency"),)


def _sympathise(
    m: Moment, resident: str, words: str | None, by: str | None, *, first: bool
) -> None:
    """Pass a lesser concern on. Further ones are sent together."""
    worry = next(w for w in worries.of_cause(m, Cause.UNWELL) if w.subject == resident)
    told = worries.is_armed(m, worry) and bool(m.home.ladder)
    say(m, resident, Line("comfort.unwell"), Line("comfort.will_tell") if told else "")
    if first:
        response.mention(m, worry)
    elif told and words != worry.words:
        detail = {"by": by} if by else {}
        worry = replace(worry, words=words, since=m.now, detail=detail)
        worries.revise(m, worry)
        # None of her own is dropped. Of anyone else's, the latest is enough.
        tell_family(
            m, f"{worry.key}{by or m.new_id()}", describe(m, worry), bundle=True
        )


def fetch_family(
    m: Moment, resident: str, contact: str | None, words: str | None, by: str | None
) -> None:
    """Page the family because she wants one of them, that one first."""
    detail = {"contacts": contact or ""} | ({"by": by} if by else {})
    worries.begin(
        m,
        Cause.WANTS_FAMILY,
        resident,
        resident=resident,
        room=m.state.whereabouts.room,
        words=words,
        detail=detail,
    )
    response.settle(m)
    reassure(m, resident)


def take_back(m: Moment, resident: str, words: str) -> None:
    """Hear that she is fine after all. Whatever she cannot end herself goes on."""
    incident = incidents.current(m)
    hers = [w for w in incident.reasons.values() if w.resident in {None, resident}]
    if not hers:
        reassure(m, resident)
        return
    settled = [worry for worry in hers if worry.can_take_back]
    changed = [w for w in hers if w.key not in incident.ended and not w.taken_back]
    for worry in settled:
        worries.end(m, worry.key, "taken_back")
    for worry in changed:
        if not worry.can_take_back:
            worries.revise(m, replace(worry, taken_back=True))
    name = m.home.resident(resident).name
    m.record("incident", "taken_back", incident.id, resident, words=words)
    if incidents.close_if_settled(m, Line("closed.taken_back", name=name), settled):
        say(m, resident, Line("taken_back.closed"))
        return
    incident.ended += [worry.key for worry in settled]
    response.settle(m)
    if changed:
        ladder.update(m, incident, Line("lead.taken_back", name=name))
    if worries.must_leave(m):
        warn_to_leave(m)
    elif changed:
        say(m, resident, Line("taken_back.still_open"))
    else:
        reassure(m, resident)
