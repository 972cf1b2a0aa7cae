"""Weigh each sign of trouble that the grammar found against the words around it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum

from ..meaning import Topic
from .grammar import Span
from .sentence import Sentence
from .text import BREAK

_CLAUSE_REACH = 14


class Level(IntEnum):
    """What a sign calls for. Its concept is `<level>.<topic>`, in lower case."""

    HINT = 0
    """Only a word that belongs to the topic."""
    NOTE = 1
    ASK = 2
    PAGE = 3


class Doubt(StrEnum):
    """Why a sign may not be about her, or not about now."""

    HARMLESS = "harmless"
    """An idiom, or denied."""
    LONG_AGO = "long_ago"
    STORY = "story"
    """Told, supposed, looked up or asked about."""
    SOMEONE_ELSE = "someone_else"
    EARLIER = "earlier"
    """Lately or often, but not now."""
    SLIGHT = "slight"
    NARRATED = "narrated"
    """In the past tense or reported, so perhaps over."""


_LESSER = {
    Doubt.EARLIER: {
        Topic.FALL,
        Topic.DIZZY,
        Topic.BREATHING,
        Topic.BLEEDING,
        Topic.BURN,
        Topic.CHOKING,
    },
    Doubt.SLIGHT: {Topic.BLEEDING, Topic.BURN},
}
_NEVER_OVER = {Topic.OVERDOSE, Topic.SELF_HARM, Topic.STROKE}
_CONCEPTS = {
    f"{level.name.lower()}.{topic}": (level, topic)
    for level in Level
    for topic in Topic
}
# A numb arm is a sign of either, but with a tight chest it points to the heart.
_ORDER = {topic: rank for rank, topic in enumerate(Topic)} | {Topic.HEART: -1}


@dataclass(frozen=True, slots=True)
class Sign:
    """One sign of trouble, and what is left of it in its context."""

    level: Level
    topic: Topic
    span: Span
    found_as: Level
    alone: bool
    """Nothing else was said, so no context could make it harmless."""
    doubt: Doubt | None = None

    @property
    def rank(self) -> tuple[int, bool, bool, int]:
        """Order signs by which should name the trouble.

        Gas comes first, as it forbids switching anything.
        """
        topic = self.topic
        return self.level, topic is Topic.GAS, topic is not Topic.HELP, -_ORDER[topic]


def find_signs(sentence: Sentence) -> Iterator[Sign]:
    """List the signs of trouble, each lowered as far as its context says."""
    for concept, spans in sentence.found.items():
        if concept in _CONCEPTS:
            level, topic = _CONCEPTS[concept]
            for span in spans:
                alone = span[0] <= 1 and span[1] >= len(sentence.words) - 1
                yield _weigh(sentence, Sign(level, topic, span, level, alone))


def _weigh(sentence: Sentence, sign: Sign) -> Sign:
    span, topic = sign.span, sign.topic
    if sentence.touches(span, Doubt.HARMLESS):
        return replace(sign, level=Level.HINT, doubt=Doubt.HARMLESS)
    clause = _clause(sentence, span)
    for doubt in (Doubt.LONG_AGO, Doubt.STORY):
        if _qualifies(sentence, clause, span, doubt):
            # People often come at their own death sideways, with "what if".
            sideways = topic is Topic.SELF_HARM and doubt is Doubt.STORY
            hers = sideways and sentence.touches(span, "me")
            level = min(sign.level, Level.ASK if hers else Level.HINT)
            return replace(sign, level=level, doubt=doubt)
    if _is_about_someone_else(sentence, clause, span):
        return replace(sign, level=Level.HINT, doubt=Doubt.SOMEONE_ELSE)
    for doubt, topics in _LESSER.items():
        if sign.level and topic in topics and _qualifies(sentence, clause, span, doubt):
            return replace(sign, level=Level.NOTE, topic=Topic.UNWELL, doubt=doubt)
    if sign.level is Level.PAGE and topic not in _NEVER_OVER:
        for doubt in (Doubt.EARLIER, Doubt.NARRATED):
            if _qualifies(sentence, clause, span, doubt):
                return replace(sign, level=Level.ASK, doubt=doubt)
    return sign


def _clause(sentence: Sentence, span: Span) -> Span:
    """Widen a span as far as the sentence's edge or a word such as "but"."""
    words, turns = sentence.words, sentence.covered("turn")
    start, end = span
    while start > span[0] - _CLAUSE_REACH and words[start] != BREAK:
        if start in turns:
            break
        start -= 1
    while end < span[1] + _CLAUSE_REACH and words[end - 1] != BREAK:
        if end in turns:
            break
        end += 1
    return start, end


def _qualifies(sentence: Sentence, clause: Span, span: Span, doubt: Doubt) -> bool:
    """Tell whether the clause has a word of doubt that is no part of the sign."""
    doubting, current = sentence.covered(doubt), sentence.covered("ongoing")
    if not doubting or (doubt is not Doubt.STORY and sentence.touches(clause, "now")):
        return False
    outside = (*range(clause[0], span[0]), *range(span[1], clause[1]))
    return any(
        i in doubting and i not in current and sentence.words[i] != BREAK
        for i in outside
    )


def _is_about_someone_else(sentence: Sentence, clause: Span, span: Span) -> bool:
    """Go by the last person named, unless the pattern itself said who."""
    ours, others = sentence.covered("us"), sentence.covered("other")
    if span[0] in others or sentence.touches(span, "us"):
        return False
    for index in reversed(range(clause[0], span[0])):
        if index in ours or index in others:
            return index not in ours
    return False
