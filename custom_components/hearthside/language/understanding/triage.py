"""Decide how urgently a sentence needs a person, from grammar and classifier.

The grammar is precise and the classifier is broad. Together they page; either alone
asks. The classifier can turn a clear sign into a question, but never silence it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..meaning import Topic, Triage
from .classifier import Classifier
from .features import Features
from .signs import Doubt, Level, Sign

# The classifier's chance of danger at which each level of sign pages.
_PAGES_AT = {Level.PAGE: 0.3, Level.ASK: 0.95, Level.NOTE: 0.97}
# Its chance of any trouble at which each level of sign is acted on.
_NOTICED_AT = {Level.PAGE: 0.0, Level.ASK: 0.06, Level.NOTE: 0.05, Level.HINT: 0.3}
# The same, where the grammar found no word of any topic.
_NOTICED_UNAIDED_AT = 0.5
_DISMISSALS = (Doubt.HARMLESS, Doubt.LONG_AGO)
_OVERRULES_AT = 0.8
# Its chance of danger at which trouble is asked about, and not just noted.
_ASKS_AT = {Level.ASK: 0.05, Level.NOTE: 0.3, Level.HINT: 0.1}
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
    signs: Sequence[Sign],
    passages: Sequence[Features],
    classifier: Classifier,
    *,
    explained: bool,
) -> Verdict:
    """Weigh the grammar's worst sign against the classifier's worst passage.

    `explained` is for a sentence that reads as something else, such as "I'm stuck".
    """
    opinion = max(
        (_opinion(passage, classifier) for passage in passages),
        key=lambda each: each.danger + each.trouble,
    )
    standing = [sign for sign in signs if sign.level or not sign.doubt]
    worst = max(standing, key=lambda sign: sign.rank, default=None)
    level = worst.level if worst else Level.HINT
    # The grammar may have seen the same trouble, and seen that it is an idiom or past.
    explained |= any(s.found_as and s.doubt in _DISMISSALS for s in signs)
    overruled = explained and not level and opinion.trouble < _OVERRULES_AT
    noticed_at = _NOTICED_AT[level] if worst else _NOTICED_UNAIDED_AT
    plain = any(sign.alone and sign.level >= Level.ASK for sign in signs)
    if not plain and (overruled or opinion.trouble < noticed_at):
        faint = level > Level.HINT or opinion.trouble >= _TROUBLED_AT
        return Verdict(Triage.NONE, troubled=faint)

    # A long text may hold one clear sign among words that say nothing either way.
    pages = (level is Level.PAGE and len(passages) > 1) or _pages(worst, signs, opinion)
    if worst and level >= Level.ASK:
        topic = worst.topic
    elif not pages and any(s.level and s.topic is Topic.DIZZY for s in standing):
        return Verdict(Triage.CONCERN, Topic.DIZZY)
    else:
        topic = _likely_topic(opinion, classifier)
    if pages:
        harm = topic is Topic.SELF_HARM
        return Verdict(Triage.SELF_HARM if harm else Triage.EMERGENCY, topic)
    if plain or _asks(level, topic, signs, opinion):
        return Verdict(Triage.CHECK, topic)
    return Verdict(Triage.CONCERN, Topic.UNWELL)


def _pages(worst: Sign | None, signs: Sequence[Sign], opinion: _Opinion) -> bool:
    # A mere word of the topic is no sign: a chest may hold blankets.
    if worst is None or not worst.level or opinion.danger < _PAGES_AT[worst.level]:
        return False
    if worst.level is Level.PAGE:
        return True
    # A television can call for help, so the bare word is only asked about.
    return worst.topic is not Topic.HELP and not any(sign.doubt for sign in signs)


def _asks(level: Level, topic: Topic, signs: Sequence[Sign], opinion: _Opinion) -> bool:
    if level is Level.PAGE or opinion.danger >= _ASKS_AT[level]:
        return True
    # Dizziness pages, so one that only the classifier hears is asked about first.
    return topic is Topic.DIZZY and not any(sign.doubt for sign in signs)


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
