"""Operations on what is remembered about her."""

from dataclasses import asdict
from typing import Any

import orjson
import probatio

from ..care.callers import Caller, RefusedError, Ruling, Standing, Verdict, Via
from ..care.day import privacy, remembering
from ..care.memories import LONGEST_MEMORY, Memory
from ..care.moment import Moment
from ..language.daily.errand import Sort
from ..store.batch import to_json
from .fields import NAME, RESIDENT, WORDS, find, resident_for, text_up_to, whole_number
from .operation import EVERYONE, FAMILY, IN_PERSON, Arguments, Lookup, Operation


def _describe(memory: Memory) -> dict[str, Any]:
    return {
        "memory": memory.id,
        "text": memory.text,
        "sort": memory.sort,
        "source": memory.source,
        "at": memory.at.isoformat(),
    }


def _find(m: Moment, resident: str, arguments: Arguments, field: str) -> Memory:
    if (memory := m.memories(resident).by_id.get(arguments[field])) is None:
        raise RefusedError("no_memory", field=field)
    return memory


def _remember(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident, text = resident_for(m, caller, arguments), arguments["text"]
    by_model = caller.via is Via.MODEL
    stale = (
        _find(m, resident, arguments, "replaces") if "replaces" in arguments else None
    )
    if by_model and m.tongue.daily.is_clinical(text):
        return Ruling(Verdict.RECORD, "clinical")
    if stale and (not by_model or stale.source == "model"):
        remembering.forget(m, stale)
    source = "model" if by_model else "family"
    kept = remembering.remember(
        m, resident, text, Sort(arguments["sort"]), source=source
    )
    if kept is None:
        return Ruling(Verdict.RECORD, "already_known")
    return Ruling(Verdict.EXECUTE, "remembered", _describe(kept))


def _recall(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident = resident_for(m, caller, arguments)
    found = remembering.recall(
        m, resident, arguments.get("words", ""), arguments["limit"]
    )
    return Ruling(
        Verdict.EXECUTE, "read", {"memories": [_describe(one) for one in found]}
    )


def _forget(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    remembering.forget(
        m, _find(m, resident_for(m, caller, arguments), arguments, "memory")
    )
    return Ruling(Verdict.EXECUTE, "forgotten")


def _export(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident = m.home.resident(resident_for(m, caller, arguments))
    state, her = m.state, resident.id
    held = {
        "resident": asdict(resident),
        "medicines": [
            one
            for one in m.home.medicines.values()
            if m.home.resident(one.resident).id == her
        ],
        "diary": m.diary(her),
        "session": state.sessions.get(her),
        "worries": [one for one in state.risk.worries.values() if one.resident == her],
        "memories": [_describe(one) for one in m.memories(her).by_id.values()],
    }
    plain = orjson.loads(to_json(held))
    return Lookup(
        Verdict.EXECUTE, "read", query=lambda store: plain | store.export(her)
    )


def _erase(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    resident = find(m.home.residents.values(), arguments, "resident").id
    if m.state.family.incident or m.talk(resident).question:
        raise RefusedError("incident_open")
    if session := m.state.sessions.get(resident):
        raise RefusedError(
            "busy", field="resident", routine=m.home.routines[session.routine].name
        )
    privacy.erase(m, resident)
    return Ruling(Verdict.EXECUTE, "erased")


OPERATIONS = (
    Operation(
        name="remember",
        description="Keep a lasting fact about her life. Not health, and not feelings.",
        schema=probatio.Schema(
            {
                probatio.Required("text"): text_up_to(LONGEST_MEMORY),
                probatio.Optional("sort", default="general"): probatio.In(
                    [sort.value for sort in Sort]
                ),
                probatio.Optional("replaces", description="A memory's id"): NAME,
                **RESIDENT,
            }
        ),
        standings=EVERYONE,
        handler=_remember,
    ),
    Operation(
        name="recall",
        description="Search what is remembered about her, or read the newest.",
        schema=probatio.Schema(
            {
                probatio.Optional("words"): WORDS,
                probatio.Optional("limit", default=10): whole_number(1, 2000),
                **RESIDENT,
            }
        ),
        standings=EVERYONE,
        read_only=True,
        handler=_recall,
    ),
    Operation(
        name="forget",
        description="Forget one memory.",
        schema=probatio.Schema({probatio.Required("memory"): NAME, **RESIDENT}),
        standings=FAMILY,
        ways=IN_PERSON,
        handler=_forget,
    ),
    Operation(
        name="export_resident",
        description="Read everything that is kept about a resident.",
        schema=probatio.Schema(RESIDENT),
        standings=FAMILY,
        ways=IN_PERSON,
        read_only=True,
        handler=_export,
    ),
    Operation(
        name="erase_resident",
        description="Erase everything that is kept about a resident.",
        schema=probatio.Schema({probatio.Required("resident"): NAME}),
        standings=frozenset({Standing.ADMIN}),
        ways=IN_PERSON,
        handler=_erase,
    ),
)
