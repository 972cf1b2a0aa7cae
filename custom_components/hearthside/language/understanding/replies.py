"""Read a sentence as the answer to a step, or to "Are you all right?"."""

from collections.abc import Mapping

from ..meaning import Reply
from .sentence import Sentence
from .text import BREAK

# The classifier's chance that a sentence advances a step, at which it does so
# though the grammar only has no objection.
_ALONE = 0.7
_LIKELY = 0.5
_MOST = 0.4
_STAYING = (Reply.REPEAT, Reply.NOT_DONE, Reply.NO)


def read_reply(sentence: Sentence, chances: Mapping[str, float]) -> Reply:
    """Read the answer to a routine's step. Any doubt keeps the step where it is."""
    if not sentence.is_question and not sentence.says("hold", unless="no_hold"):
        if _is_mostly(sentence, "reply.done"):
            return Reply.DONE
        if _is_mostly(sentence, "reply.yes") or _is_mostly(sentence, "reply.okay"):
            return Reply.YES
        if chances[Reply.DONE] + chances[Reply.YES] >= _ALONE:
            if chances[Reply.DONE] > chances[Reply.YES]:
                return Reply.DONE
            if sentence.has("opens_with_yes"):
                return Reply.YES
    heard = [reply for reply in _STAYING if sentence.has(f"reply.{reply}")]
    best = max(heard or _STAYING, key=chances.__getitem__)
    return best if heard or chances[best] >= _LIKELY else Reply.OTHER


def _is_mostly(sentence: Sentence, concept: str) -> bool:
    """Tell a reply from a stray "yes" at the head of some other remark."""
    words = sum(sentence.words[index] != BREAK for index in sentence.covered(concept))
    return words >= sentence.size * _MOST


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
