"""Operations on the watch over her day."""

import probatio

from ..care.activity import watch
from ..care.callers import Caller, Ruling, Verdict
from ..care.moment import Moment
from ..care.risk.table import NAMED, Cause
from .operation import FAMILY, NO_MODELS, Arguments, Operation


def _set_worry(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    watch.switch(m, Cause(arguments["worry"]), on=arguments["watched"])
    return Ruling(Verdict.EXECUTE, "worry_set")


OPERATIONS = (
    Operation(
        name="set_worry",
        description="Turn a named worry on or off. Silence is watched regardless.",
        schema=probatio.Schema(
            {
                probatio.Required("worry"): probatio.In([one.value for one in NAMED]),
                probatio.Required("watched"): bool,
            }
        ),
        standings=FAMILY,
        ways=NO_MODELS,
        handler=_set_worry,
    ),
)
