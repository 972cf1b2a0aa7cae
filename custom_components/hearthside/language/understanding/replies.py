"""Read a sentence as the answer to a step, or to "Are you all right?"."""

from collections.abc import Mapping

from ..meaning import Reply, Topic, Triage
from .sentence import Sentence
from .triage import Verdict

# The classifier's chance of "done" or "yes" that is enough for each kind of backing.
_WITH_ONE_STRANGE_WORD = 0.3
_WITH_A_YES = 0.65
_WITH_NO_OBJECTION = 0.65
_WITH_NO_YES = 0.85
_LIKELY = 0.5
_MOST_AFTER_YES = 2
_MOST_IN_A_YES = 3
_FEWEST_WORDS = 3
_STAYING = (Reply.REPEAT, Reply.NOT_DONE, Reply.NO)
_YES_WORDS = ("assent", "filler", "reply_word", "no_hold")


def read_reply(sentence: Sentence, chances: Mapping[str, float]) -> Reply:
    """Read the answer to a routine's step. Any doubt keeps the step where it is."""
    held = sentence.is_question or sentence.says("hold", unless="no_hold")
    if not held and (reply := _advancing(sentence, chances)):
        return reply
    heard = [reply for reply in _STAYING if sentence.has(f"reply.{reply}")]
    best = max(heard or _STAYING, key=chances.__getitem__)
    return best if heard or chances[best] >= _LIKELY else Reply.OTHER


def _advancing(sentence: Sentence, chances: Mapping[str, float]) -> Reply | None:
    """Find "done" or "yes", in a sentence that says little else."""
    chance = chances[Reply.DONE] + chances[Reply.YES]
    allowed = 1 if chance >= _WITH_ONE_STRANGE_WORD else 0
    if sentence.has("reply.done"):
        strange = sentence.words_outside(
            "reply.done", "thing", "done_word", *_YES_WORDS
        )
        if strange <= allowed:
            return Reply.DONE
    strange_to_yes = sentence.words_outside("reply.yes", "reply.okay", *_YES_WORDS)
    if (
        sentence.has("reply.yes", "reply.okay", "plain_yes")
        and strange_to_yes <= allowed
    ):
        return Reply.YES
    # The classifier gives a stray word the meaning of the sentences that it came from.
    if sentence.size < _FEWEST_WORDS and not sentence.has("plain_yes"):
        return None
    if chances[Reply.DONE] >= _WITH_NO_OBJECTION:
        return Reply.DONE
    # "Yes, ring her" says what the yes is to.
    if sentence.has("opens_with_yes") and strange_to_yes <= _MOST_AFTER_YES:
        return Reply.YES
    needed = _WITH_A_YES if sentence.has("plain_yes") else _WITH_NO_YES
    agrees = chance >= needed and strange_to_yes <= _MOST_IN_A_YES
    return Reply.YES if agrees else None


def only_agrees(sentence: Sentence) -> bool:
    """Tell "okay" and "yes, will do" from a yes that could mean she has done it."""
    return sentence.says("okay_word", unless="yes_word") or not sentence.has("yes_word")


def says_fine(sentence: Sentence) -> bool:
    """Tell whether she says that she is fine, with no "but"."""
    return _claims_fine(sentence) and not sentence.has("but_hurts")


def _claims_fine(sentence: Sentence) -> bool:
    return (
        sentence.says("answer.fine", unless="unsure")
        and not sentence.says("answer.not_fine", unless="answer.fine")
        and not sentence.has("reservation")
    )


def read_all_right(sentence: Sentence, verdict: Verdict) -> bool | None:
    """Read the answer to "Are you all right?"."""
    triage = verdict.triage
    if triage not in (Triage.NONE, Triage.CONCERN):
        return False
    if triage is Triage.NONE and says_fine(sentence):
        return True
    # She can be all right and still have an ache, which is reported as a concern.
    if verdict.topic is Topic.UNWELL and _claims_fine(sentence):
        return True
    if sentence.has("answer.no") or sentence.says(
        "answer.not_fine", unless="answer.fine"
    ):
        return False
    if triage is Triage.CONCERN:
        return None if sentence.has("cut_off") else False
    bare = sentence.has("answer.yes") and not sentence.is_question
    return True if bare and not sentence.words_outside("answer.yes") else None
