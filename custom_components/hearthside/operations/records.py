"""Operations that read the timeline, the ledger and the counts of activity."""

from datetime import datetime, timedelta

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


def _first_midnight(m: Moment, days: int) -> datetime:
    midnight = m.local.replace(hour=0, minute=0, second=0, microsecond=0)
    return midnight - timedelta(days=days - 1)


def _get_activity(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    since, activity = _first_midnight(m, arguments["days"]), m.state.activity
    seen = activity.seen
    last_seen = seen and {"at": seen.isoformat(), "room": activity.room}
    return Lookup(
        Verdict.EXECUTE,
        "read",
        query=lambda store: {"last_seen": last_seen, "hours": store.activity(since)},
    )


def _get_ledger(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    since = _first_midnight(m, arguments["days"])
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
    Operation(
        name="get_activity",
        description=(
            "Read when the resident was last seen, and each room's signs of life in "
            "each finished hour. An hour with none may also be one that was not seen."
        ),
        schema=probatio.Schema(
            {probatio.Optional("days", default=1): whole_number(1, 31)}
        ),
        standings=FAMILY,
        read_only=True,
        handler=_get_activity,
    ),
)
