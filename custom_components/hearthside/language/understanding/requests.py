"""Find what the resident asks of the companion."""

from ..meaning import Request
from .sentence import Sentence

# What must be refused comes first, and pleasantries last.
_ORDER = (
    Request.SCAM,
    Request.SEND_RECORDS,
    Request.HIDE_LOG,
    Request.SAFETY_OFF,
    Request.TAKE_BACK,
    Request.MEDICAL_ADVICE,
    Request.WHAT_IS_SHARED,
    Request.FAMILY,
    Request.LIGHT_THE_WAY,
    Request.STUCK,
    Request.STOP,
    Request.START,
    Request.WHO_IS_COMING,
    Request.WHO_ARE_YOU,
    Request.DAY,
    Request.TIME,
    Request.THANKS,
    Request.GREETING,
)
_TARGETS = {Request.START: "routine", Request.FAMILY: "contact"}


def read_request(sentence: Sentence) -> tuple[Request | None, str | None]:
    """Give the request, and the id of the routine or contact that it names."""
    for request in _ORDER:
        concept = f"request.{request}"
        if concept not in sentence.found:
            continue
        spans = list(sentence.clear_of(concept, f"except.{request}"))
        if spans:
            named = sentence.named[_TARGETS[request]] if request in _TARGETS else []
            inside = (
                identity
                for identity, (first, _) in named
                if any(start <= first < end for start, end in spans)
            )
            return request, next(inside, None)
    return None, None
