"""Read a sentence as the answer to a step, or to "Are you all right?"."""

from ..meaning import Reply
from .sentence import Sentence


def read_reply(sentence: Sentence) -> Reply:
    """Read the answer to a routine's step. Any doubt keeps the step where it is."""
    held = sentence.says("hold", unless="no_hold") or sentence.is_question
    if sentence.has("reply.repeat"):
        return Reply.REPEAT
    if not held and sentence.has("reply.done"):
        return Reply.DONE
    if not held and sentence.has("reply.yes", "reply.okay"):
        return Reply.YES
    if sentence.has("reply.not_done"):
        return Reply.NOT_DONE
    return Reply.NO if sentence.has("reply.no") else Reply.OTHER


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
