"""Operations by which the family lead a routine, try one out, and see how it goes."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

import probatio

from ..care.callers import Caller, Ruling, Verdict
from ..care.moment import Moment
from ..care.routines import commands, metrics, rehearsal, takeover
from ..care.routines.run import Run
from ..language.meaning import LANGUAGES
from ..store.database import Database
from .fields import NAME, WORDS, find, step_of, whole_number
from .operation import FAMILY, IN_PERSON, NO_MODELS, Arguments, Lookup, Operation
from .routines import WHICH, guided

_ROUTINE = {probatio.Required("routine", description="Its id or name"): NAME}
_STEP = whole_number(1, 1000)

type Handler = Callable[[Moment, Caller, Arguments], Ruling]


def _leading(act: Callable[[Run, Caller], None], reason: str) -> Handler:
    def handler(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
        run = guided(m, caller, arguments)
        act(run, caller)
        return Ruling(Verdict.EXECUTE, reason, {"session": run.session.id})

    return handler


def _say(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    takeover.say(guided(m, caller, arguments), caller, arguments["text"])
    return Ruling(Verdict.EXECUTE, "saying")


def _advance(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    return takeover.advance(guided(m, caller, arguments), caller, arguments.get("step"))


def _rehearse(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    routine = find(m.home.routines.values(), arguments, "routine")
    return commands.start(m, routine, caller.name, rehearsal=True)


def _hear_step(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    routine = find(m.home.routines.values(), arguments, "routine")
    words = rehearsal.hear_step(m, routine, step_of(routine, arguments))
    return Ruling(Verdict.EXECUTE, "saying", {"instruction": words})


def _get_metrics(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    routines = list(m.home.routines.values())
    if "routine" in arguments:
        routines = [find(routines, arguments, "routine")]
    midnight = m.local.replace(hour=0, minute=0, second=0, microsecond=0)
    since = midnight - timedelta(days=arguments["days"] - 1)

    def query(database: Database) -> dict[str, Any]:
        return {
            "since": since.isoformat(),
            "routines": [
                metrics.summarise(
                    one, database.sessions(one.id, since), m.home.zone, m.now
                )
                for one in routines
            ],
        }

    return Lookup(Verdict.EXECUTE, "read", query=query)


def _try_sentence(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    resident = m.home.resident()
    language = arguments.get("language", resident.language)
    names = m.home.names_for(resident.id)
    meaning = m.tongue.understanding.read(arguments["text"], language, names)
    read = ("triage", "topic", "reply", "request", "target")
    data = {"language": language} | {name: getattr(meaning, name) for name in read}
    errand = m.tongue.daily.errand(arguments["text"], language, m.local, names)
    return Ruling(Verdict.EXECUTE, "read", data | {"errand": errand and errand.wish})


def _in_person(
    name: str, description: str, fields: dict[Any, Any], handler: Handler
) -> Operation:
    return Operation(
        name=name,
        description=description,
        schema=probatio.Schema(fields),
        standings=FAMILY,
        ways=IN_PERSON,
        handler=handler,
    )


OPERATIONS = (
    _in_person(
        "take_over",
        "Lead the routine in progress yourself.",
        WHICH,
        _leading(takeover.begin, "taken_over"),
    ),
    _in_person(
        "say_for_family",
        "Speak your words to her in the companion's voice, during a takeover.",
        {probatio.Required("text"): WORDS, **WHICH},
        _say,
    ),
    _in_person(
        "advance_step",
        "Mark the current step done, during a takeover.",
        {**WHICH, probatio.Optional("step"): _STEP},
        _advance,
    ),
    _in_person(
        "complete_routine",
        "Mark the rest of the routine done, during a takeover.",
        WHICH,
        _leading(takeover.complete, "completed"),
    ),
    _in_person(
        "release_routine",
        "Hand a routine back to the companion.",
        WHICH,
        _leading(takeover.release, "released"),
    ),
    _in_person(
        "rehearse_routine",
        "Run a routine as a practice, which pages nobody and counts for nothing.",
        _ROUTINE,
        _rehearse,
    ),
    _in_person(
        "hear_step",
        "Say one step aloud, as a practice.",
        {**_ROUTINE, probatio.Required("step"): _STEP},
        _hear_step,
    ),
    Operation(
        name="get_metrics",
        description="Read how routines and their steps have gone, week by week.",
        schema=probatio.Schema(
            {
                probatio.Optional("routine", description="Its id or name"): NAME,
                probatio.Optional("days", default=90): whole_number(1, 3660),
            }
        ),
        standings=FAMILY,
        read_only=True,
        handler=_get_metrics,
    ),
    Operation(
        name="try_sentence",
        description="See how a sentence would be read. Nothing is done about it.",
        schema=probatio.Schema(
            {
                probatio.Required("text"): WORDS,
                probatio.Optional("language"): probatio.In(list(LANGUAGES)),
            }
        ),
        standings=FAMILY,
        ways=NO_MODELS,
        read_only=True,
        handler=_try_sentence,
    ),
)
