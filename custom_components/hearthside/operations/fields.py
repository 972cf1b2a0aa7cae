"""The fields that operations share, and finding what they name."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Protocol

import probatio

from ..care.callers import Caller, RefusedError
from ..care.clock import instant
from ..care.home import Routine, Step
from ..care.moment import Moment
from .operation import Arguments

FURTHEST = timedelta(days=3660)
NAME = probatio.All(str, probatio.Length(min=1, max=255))
TIME = probatio.All(probatio.Coerce(str), NAME)
RESIDENT = {
    probatio.Optional(
        "resident", description="Needed only with several residents"
    ): NAME
}


def text_up_to(longest: int) -> probatio.All[str]:
    """Return a validator for words that are not blank."""
    return probatio.All(
        str, probatio.Length(max=longest), str.strip, probatio.Length(min=1)
    )


LONGEST_WORDS = 500
WORDS = text_up_to(LONGEST_WORDS)


def future_time(m: Moment, arguments: Arguments, field: str) -> datetime:
    """Return the time in a field, which is in the home's zone unless it says."""
    try:
        written = datetime.fromisoformat(arguments[field])
        when = (
            written.astimezone(UTC) if written.tzinfo else instant(written, m.home.zone)
        )
    except (ValueError, OverflowError) as error:
        raise RefusedError("not_a_time", field=field) from error
    if when <= m.now:
        raise RefusedError("in_the_past", field=field)
    return min(when, m.now + FURTHEST)


def whole_number(lowest: int, highest: int) -> probatio.All[int]:
    """Return a validator for a number from a form, a template or a model."""
    return probatio.All(probatio.Coerce(int), probatio.Range(min=lowest, max=highest))


class Named(Protocol):
    """A resident, a routine, a contact or a sensor."""

    @property
    def id(self) -> str:
        """Its stable id."""

    @property
    def name(self) -> str:
        """What people call it."""


def find[T: Named](things: Iterable[T], arguments: Arguments, field: str) -> T:
    """Return the thing that a field names, by id or else by name."""
    things = list(things)
    wanted = arguments[field].strip().casefold()
    found = [thing for thing in things if thing.id.casefold() == wanted] or [
        thing for thing in things if thing.name.casefold() == wanted
    ]
    if len(found) != 1:
        known = ", ".join(sorted(thing.id for thing in things)[:20]) or "-"
        raise RefusedError("not_found", field=field, value=wanted[:64], known=known)
    return found[0]


def step_of(routine: Routine, arguments: Arguments) -> Step:
    """Return the step that a call names by its number."""
    number: int = arguments["step"]
    if number > len(routine.steps):
        raise RefusedError("no_such_step", field="step", steps=str(len(routine.steps)))
    return routine.steps[number - 1]


def resident_for(m: Moment, caller: Caller, arguments: Arguments) -> str:
    """Return whom a call is about. A caller bound to one resident cannot choose."""
    if caller.resident is not None:
        # One whose resident was removed must not come to act for another.
        if caller.resident != m.home.resident(caller.resident).id:
            raise RefusedError(
                "not_found", field="resident", value=caller.resident, known="-"
            )
        return caller.resident
    if "resident" in arguments:
        return find(m.home.residents.values(), arguments, "resident").id
    return m.home.resident().id
