"""Operations that read the timeline and the ledger."""

from datetime import timedelta

import probatio

from ..care.callers import Caller, Ruling, Verdict
from ..care.moment import Moment
from .fields import NAME, RESIDENT, resident_for, whole_number
from .operation import FAMILY, Arguments, Lookup, Operation


def _get_timeline(_m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    return Lookup(
        Verdict.EXECUTE,
        "read",
        query=lambda database: {
            "events": database.timeline(
                subject=arguments.get("subject"),
                kind=arguments.get("kind"),
                resident=caller.resident,
                limit=arguments["limit"],
            )
        },
    )


def _get_ledger(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    midnight = m.local.replace(hour=0, minute=0, second=0, microsecond=0)
    since = midnight - timedelta(days=arguments["days"] - 1)
    chosen = caller.resident or "resident" in arguments
    resident = resident_for(m, caller, arguments) if chosen else None
    return Lookup(
        Verdict.EXECUTE,
        "read",
        query=lambda database: {
            "rows": database.ledger(
                since, resident=resident, activity=arguments.get("activity")
            )
        },
    )


OPERATIONS = (
    Operation(
        name="get_timeline",
        description="Read the latest events, or those of one session or incident.",
        schema=probatio.Schema(
            {
                probatio.Optional("subject", description="A session or incident"): NAME,
                probatio.Optional("kind"): NAME,
                probatio.Optional("limit", default=200): whole_number(1, 1000),
            }
        ),
        standings=FAMILY,
        read_only=True,
        handler=_get_timeline,
    ),
    Operation(
        name="get_ledger",
        description="Read the activities that were completed today, or lately.",
        schema=probatio.Schema(
            {
                probatio.Optional("activity"): NAME,
                probatio.Optional("days", default=1): whole_number(1, 366),
                **RESIDENT,
            }
        ),
        standings=FAMILY,
        read_only=True,
        handler=_get_ledger,
    ),
)
