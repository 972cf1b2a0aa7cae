"""Read a sentence as the answer to a step, or to "Are you all right?"."""

from collections.abc import Mapping

from ..meaning import Reply
from .sentence import Sentence

# The classifier's chance that a sentence advances a step, below which it does not:
# when the grammar reads it so too, and when the grammar only has no objection.
_AGREED = 0.15
_ALONE = 0.8
_LIKELY = 0.5
_STAYING = (Reply.REPEAT, Reply.NOT_DONE, Reply.NO)


def read_reply(sentence: Sentence, chances: Mapping[str, float]) -> Reply:
    """Read the answer to a routine's step. Any doubt keeps the step where it is."""
    if not sentence.is_question and not sentence.says("hold", unless="no_hold"):
        advances = chances[Reply.DONE] + chances[Reply.YES]
        if advances >= _AGREED and sentence.has("reply.done"):
            return Reply.DONE
        if advances >= _AGREED and sentence.has("reply.yes", "reply.okay"):
            return Reply.YES
        if advances >= _ALONE:
            return Reply.DONE if chances[Reply.DONE] > chances[Reply.YES] else Reply.YES
    heard = [reply for reply in _STAYING if sentence.has(f"reply.{reply}")]
    best = max(heard or _STAYING, key=chances.__getitem__)
    return best if heard or chances[best] >= _LIKELY else Reply.OTHER


def says_fine(sentence: Sentence) -> bool:
    """Tell whether she says that she is fine, with no "but"."""
    return (
        sentence.says("answer.fine", unless="unsure")
        and not sentence.says("answer.not_fine", unless="answer.fine")
        and not sentence.has("reservation")
    )


def read_all_right(sentence: Sentence) -> bool | None:
    """Read the answer to "Are you all right?", given no other sign of trouble."""
    if says_fine(sentence):
        return True
    if sentence.says("answer.not_fine", unless="answer.fine"):
        return False
    if sentence.has("answer.no"):
        return False
    return True if sentence.has("answer.yes") and not sentence.is_question else None
