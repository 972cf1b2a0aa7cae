"""Operations that put a question to the cameras."""

from dataclasses import dataclass, field

import probatio

from ..care.callers import Caller, RefusedError, Ruling, Verdict
from ..care.moment import Moment
from ..care.routines import looking
from ..care.routines.sight import Look, Profile
from .fields import NAME, WORDS, find, step_of, whole_number
from .operation import FAMILY, NO_MODELS, Arguments, Operation


@dataclass(frozen=True, slots=True)
class Viewing(Ruling):
    """A ruling whose data the cameras have yet to give."""

    look: Look = field(kw_only=True)


def _need_cameras(m: Moment) -> None:
    if not m.home.cameras:
        raise RefusedError("cameras_off")


def _test_gate(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    routine = find(m.home.routines.values(), arguments, "routine")
    step = step_of(routine, arguments)
    _need_cameras(m)
    if step.camera_check is None:
        raise RefusedError("no_camera_check", field="step")
    look = looking.at_step(m, routine, step, Profile(arguments["profile"]), None)
    return Viewing(Verdict.EXECUTE, "looked", look=look)


def _ask_cameras(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    _need_cameras(m)
    cameras, resident = list(m.home.cameras), m.home.resident().id
    look = looking.plan(m, resident, Profile.CONFIRM, arguments["question"], cameras)
    return Viewing(Verdict.EXECUTE, "looked", look=look)


OPERATIONS = (
    Operation(
        name="test_gate",
        description="Run a step's camera check now, with no effect on any routine.",
        schema=probatio.Schema(
            {
                probatio.Required("routine", description="Its id or name"): NAME,
                probatio.Required("step"): whole_number(1, 1000),
                probatio.Optional("profile", default="confirm"): probatio.In(
                    [Profile.CONFIRM.value, Profile.WATCH.value]
                ),
            }
        ),
        standings=FAMILY,
        ways=NO_MODELS,
        read_only=True,
        handler=_test_gate,
    ),
    Operation(
        name="ask_cameras",
        description="Put a yes-or-no question to the chosen cameras.",
        schema=probatio.Schema({probatio.Required("question"): WORDS}),
        standings=FAMILY,
        ways=NO_MODELS,
        read_only=True,
        handler=_ask_cameras,
    ),
)
