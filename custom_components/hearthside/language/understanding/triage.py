"""Decide how urgently a sentence needs a person, from grammar and classifier.

The grammar is precise and the classifier is broad. Together they page; either alone
asks. The classifier can turn a clear sign into a question, but never silence it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..meaning import Topic, Triage
from .classifier import Classifier
from .features import Features
from .signs import Level, Sign

# The classifier's chance of danger at which each level of sign pages.
_PAGES_AT = {Level.PAGE: 0.3, Level.ASK: 0.93, Level.NOTE: 0.97, Level.HINT: 0.99}
# Its chance of any trouble at which each level of sign is acted on.
_NOTICED_AT = {Level.PAGE: 0.0, Level.ASK: 0.08, Level.NOTE: 0.12, Level.HINT: 0.42}
_ASKS_AT = 0.15
_TROUBLED_AT = 0.2


@dataclass(frozen=True, slots=True)
class Verdict:
    """The part of a `Meaning` that is about trouble."""

    triage: Triage
    topic: Topic | None = None
    troubled: bool = True


@dataclass(frozen=True, slots=True)
class _Opinion:
    passage: Features
    emergency: float
    self_harm: float
    concern: float

    @property
    def danger(self) -> float:
        return self.emergency + self.self_harm

    @property
    def trouble(self) -> float:
        return self.danger + self.concern


def triage(
    signs: Sequence[Sign], passages: Sequence[Features], classifier: Classifier
) -> Verdict:
    """Weigh the grammar's worst sign against the classifier's worst passage."""
    opinion = max(
        (_opinion(passage, classifier) for passage in passages),
        key=lambda each: each.danger + each.trouble,
    )
    standing = [sign for sign in signs if sign.level or not sign.doubt]
    worst = max(standing, key=lambda sign: sign.rank, default=None)
    level = worst.level if worst else Level.HINT
    if opinion.trouble < _NOTICED_AT[level]:
        faint = level > Level.HINT or opinion.trouble >= _TROUBLED_AT
        return Verdict(Triage.NONE, troubled=faint)

    # A long text may hold one clear sign among words that say nothing either way.
    sure = level is Level.PAGE and len(passages) > 1
    pages = sure or (worst is not None and opinion.danger >= _PAGES_AT[level])
    if worst and level >= Level.ASK:
        topic = worst.topic
        # A television can call for help, so the bare word is only asked about.
        pages &= level is Level.PAGE or topic is not Topic.HELP
    elif not pages and any(s.level and s.topic is Topic.DIZZY for s in standing):
        return Verdict(Triage.CONCERN, Topic.DIZZY)
    else:
        topic = _likely_topic(opinion, classifier)

    if pages:
        harm = topic is Topic.SELF_HARM
        return Verdict(Triage.SELF_HARM if harm else Triage.EMERGENCY, topic)
    if level is Level.PAGE or opinion.danger >= _ASKS_AT:
        return Verdict(Triage.CHECK, topic)
    if level is Level.ASK and opinion.concern < _NOTICED_AT[Level.HINT]:
        return Verdict(Triage.CHECK, topic)
    # Dizziness pages, so one that only the classifier hears is asked about first.
    if topic is Topic.DIZZY and not any(sign.doubt for sign in signs):
        return Verdict(Triage.CHECK, topic)
    return Verdict(Triage.CONCERN, Topic.UNWELL)


def _opinion(passage: Features, classifier: Classifier) -> _Opinion:
    chance = classifier.triage.chances(passage)
    kinds = (Triage.EMERGENCY, Triage.SELF_HARM, Triage.CONCERN)
    return _Opinion(passage, *(chance[kind] for kind in kinds))


def _likely_topic(opinion: _Opinion, classifier: Classifier) -> Topic:
    if opinion.self_harm > max(opinion.emergency, opinion.concern):
        return Topic.SELF_HARM
    chances = classifier.topic.chances(opinion.passage)
    if opinion.danger > opinion.concern:
        del chances[Topic.UNWELL], chances[Topic.DIZZY]
    return Topic(max(chances, key=chances.__getitem__))
