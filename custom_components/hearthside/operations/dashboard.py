"""The family's one look at how she is."""

import probatio

from ..care.callers import Caller, Ruling, Verdict
from ..care.moment import Moment
from . import company, medicines, reminders, routines, safety
from .fields import RESIDENT, resident_for
from .operation import FAMILY, Arguments, Operation

_READS = {
    operation.name: operation.handler
    for module in (company, medicines, reminders, routines, safety)
    for operation in module.OPERATIONS
}


def _get(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    her = m.home.resident(resident_for(m, caller, arguments))
    read = {
        name: _READS[name](m, caller, {"resident": her.id}).data
        for name in (
            "assess_risk",
            "get_step",
            "get_summary",
            "get_medicines",
            "list_reminders",
        )
    }
    data = {
        "name": her.name,
        "now": m.local.isoformat(timespec="minutes"),
        "time_zone": str(m.home.zone),
        "risk": read["assess_risk"],
        "routine": read["get_step"],
        **read["get_summary"],
        **read["get_medicines"],
        **read["list_reminders"],
        "notes_waiting": [
            {"from": note.sender, "text": note.text, "at": note.at.isoformat()}
            for note in m.diary(her.id).notes
        ],
    }
    return Ruling(Verdict.EXECUTE, "read", data)


OPERATIONS = (
    Operation(
        name="get_family_dashboard",
        description="Read how she is: risk, her day, doses, reminders and notes.",
        schema=probatio.Schema(RESIDENT),
        standings=FAMILY,
        read_only=True,
        handler=_get,
    ),
)
