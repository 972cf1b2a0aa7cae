"""Operations for an outside voice host, and the tools that an MCP key is offered.

These are not actions or tools of our own companion, which hears her for itself.
"""

import probatio

from ..care.callers import Caller, Ruling, Standing, Verdict, Via
from ..care.moment import Moment
from ..care.talk import relayed
from . import OPERATIONS
from .fields import resident_for
from .operation import Arguments, Operation

_HERS, _MODELS = frozenset({Standing.RESIDENT}), frozenset({Via.MODEL})
_SPEAK_FOR_HER = frozenset(
    {"complete_step", "repeat_step", "report_stuck", "log_feeling", "send_message"}
)
"""A relative's assistant has not heard her, so it cannot report what she said."""


def _hear(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    return relayed.hear(m, resident_for(m, caller, arguments), arguments["words"])


def _get_due(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    if relayed.bring_up_next(m, resident_for(m, caller, arguments)):
        return Ruling(Verdict.EXECUTE, "due")
    return Ruling(Verdict.RECORD, "nothing_due")


HEAR = Operation(
    name="hear_utterance",
    description=(
        "Hand over everything she says, word for word, before you answer. It is "
        "checked for an emergency. If the result has `say`, say exactly that."
    ),
    schema=probatio.Schema({probatio.Required("words"): str}),
    standings=_HERS,
    ways=_MODELS,
    calls_for_help=True,
    handler=_hear,
)
_ONLY_FOR_HOSTS = (
    HEAR,
    Operation(
        name="get_due_events",
        description=(
            "Take the next dose, reminder, check-in or note that is waiting to be "
            "said. It then counts as said, so say the result's `say` to her."
        ),
        standings=_HERS,
        ways=_MODELS,
        handler=_get_due,
    ),
    Operation(
        name="update_settings",
        description="Slow the home's speech, or return it to its usual pace.",
        schema=probatio.Schema({probatio.Required("slow_speech"): bool}),
        standings=_HERS,
        ways=_MODELS,
        handler=OPERATIONS["set_preferences"].handler,
    ),
)
TOOLS = {
    one.mcp_name or one.name: one for one in (*_ONLY_FOR_HOSTS, *OPERATIONS.values())
}
"""Every operation by its name as a tool, whether or not any key may use it."""


def is_offered(operation: Operation, caller: Caller) -> bool:
    """Return whether the holder of an MCP key sees an operation and may call it."""
    hers = caller.standing is Standing.RESIDENT
    return operation.allows(caller) and (hers or operation.name not in _SPEAK_FOR_HER)
