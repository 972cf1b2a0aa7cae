"""The operations that a model may propose, and who it is when it does."""

import probatio

from ...care.callers import Caller, Standing, Via
from ...operations import OPERATIONS
from ...operations.operation import Operation

_NOT_ITS_CHOICE = frozenset({"resident", "wait"})
_NOT_IN_CONVERSATION = frozenset(
    {"get_context", "remember", "recall", "get_medicines", "remind_dose"}
)
"""Memories come with its context and from reflection. It may not speak of doses."""


def model_caller(resident: str) -> Caller:
    """Return a model that acts for one resident, with no more than her own role."""
    return Caller(
        standing=Standing.RESIDENT, via=Via.MODEL, name="Model", resident=resident
    )


def open_to(caller: Caller) -> list[Operation]:
    """Return the operations that this caller may see."""
    return [one for one in OPERATIONS.values() if one.allows(caller)]


def open_in_conversation(caller: Caller) -> list[Operation]:
    """Return those that are worth their place in every turn's prompt."""
    return [one for one in open_to(caller) if one.name not in _NOT_IN_CONVERSATION]


def parameters(operation: Operation) -> probatio.Schema:
    """Return the arguments that a model may give."""
    fields = operation.schema.schema.items()
    return probatio.Schema(
        {key: value for key, value in fields if str(key) not in _NOT_ITS_CHOICE}
    )
