"""The operations that a model may propose, and who it is when it does."""

import probatio

from ...care.callers import Caller, Standing, Via
from ...operations import OPERATIONS
from ...operations.operation import Operation

_NOT_ITS_CHOICE = frozenset({"resident", "wait"})


def model_caller(resident: str) -> Caller:
    """Return a model that acts for one resident, with no more than her own role."""
    return Caller(
        standing=Standing.RESIDENT, via=Via.MODEL, name="Model", resident=resident
    )


def open_to(caller: Caller) -> list[Operation]:
    """Return the operations that this caller may see."""
    return [one for one in OPERATIONS.values() if one.allows(caller)]


def parameters(operation: Operation) -> probatio.Schema:
    """Return the arguments that a model may give."""
    fields = operation.schema.schema.items()
    return probatio.Schema(
        {key: value for key, value in fields if str(key) not in _NOT_ITS_CHOICE}
    )
