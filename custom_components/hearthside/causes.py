"""The causes of risk, as every user of Home Assistant may see them."""

from .care.risk.table import Cause
from .care.state import State

_SHOWN_AS = {Cause.SELF_HARM: Cause.EMERGENCY}

SHOWN_CAUSES = [cause.value for cause in Cause if cause not in _SHOWN_AS]


def shown_cause(cause: Cause) -> str:
    """Return a cause's name. Only her contacts are told of self-harm."""
    return _SHOWN_AS.get(cause, cause).value


def present_causes(state: State) -> list[str]:
    """Return the causes that are present, gravest first."""
    worries = sorted(state.risk.worries.values(), key=lambda worry: -worry.level.rank)
    causes = [shown_cause(worry.cause) for worry in worries]
    # An automation that holds off for gas must do so when she has smelt it, too.
    causes += [Cause.GAS.value for worry in worries if worry.is_gas]
    return list(dict.fromkeys(causes))
