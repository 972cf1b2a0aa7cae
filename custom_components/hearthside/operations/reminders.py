"""Operations on reminders. What a model proposes is put to her first."""

from datetime import datetime
from functools import partial
from typing import Any

import probatio

from ..care.callers import Caller, RefusedError, Ruling, Verdict, Via
from ..care.day import agenda, reminder_talk, reminders
from ..care.day.diary import Awaiting, Expecting, Reminder
from ..care.moment import Moment
from ..language.daily.errand import Wish
from .fields import NAME, RESIDENT, TIME, future_time, resident_for, text_up_to
from .operation import EVERYONE, Arguments, Operation

_REPEATS = {
    "never": None,
    "daily": "FREQ=DAILY",
    "weekdays": "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",
    "weekly": "FREQ=WEEKLY",
}
_TEXT = text_up_to(reminders.LONGEST_REMINDER)
_REPEAT = {probatio.Optional("repeat"): probatio.In(list(_REPEATS))}
_WHICH: dict[Any, object] = {
    probatio.Required("reminder", description="Its id"): NAME,
    **RESIDENT,
}


def _describe(reminder: Reminder) -> dict[str, Any]:
    return {
        "reminder": reminder.id,
        "text": reminder.text,
        "at": reminder.at.isoformat(),
        "repeat": reminder.repeat,
        "due": reminder.due_since is not None,
    }


def _find(m: Moment, caller: Caller, arguments: Arguments) -> tuple[str, Reminder]:
    resident = resident_for(m, caller, arguments)
    if (reminder := m.diary(resident).reminders.get(arguments["reminder"])) is None:
        raise RefusedError("no_reminder", field="reminder")
    return resident, reminder


def _save(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident, old = resident_for(m, caller, arguments), None
    if "reminder" in arguments:
        _, old = _find(m, caller, arguments)
    at: datetime = (
        old.at if old and "at" not in arguments else future_time(m, arguments, "at")
    )
    text = arguments.get("text") or (old.text if old else "")
    repeat = (
        _REPEATS[arguments["repeat"]]
        if "repeat" in arguments
        else (old.repeat if old else None)
    )
    if caller.via is Via.MODEL:
        if m.talk(resident).question:
            return Ruling(Verdict.RECORD, "not_now")
        draft = Expecting(
            awaiting=Awaiting.REMINDER_DETAILS,
            subjects=(old.id,) if old else (),
            words=text,
            at=at,
            repeat=repeat,
        )
        reminder_talk.go_on(m, resident, draft)
        return Ruling(Verdict.REQUIRE_CONFIRMATION, "asking_her")
    if old and (at, repeat) == (old.at, old.repeat):
        old.text = text
        return Ruling(Verdict.EXECUTE, "saved", _describe(old))
    saved = reminders.save(
        m, resident, text, at, repeat, replacing=old.id if old else None
    )
    return Ruling(Verdict.EXECUTE, "saved", _describe(saved))


def _list(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    hers = m.diary(resident_for(m, caller, arguments)).reminders.values()
    found = [_describe(one) for one in sorted(hers, key=lambda one: one.at)]
    return Ruling(Verdict.EXECUTE, "read", {"reminders": found})


def _end(wish: Wish, m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident, reminder = _find(m, caller, arguments)
    if caller.via is Via.MODEL:
        if m.talk(resident).question:
            return Ruling(Verdict.RECORD, "not_now")
        reminder_talk.ask_before_ending(m, resident, reminder, wish)
        return Ruling(Verdict.REQUIRE_CONFIRMATION, "asking_her")
    if wish is Wish.CANCEL_REMINDER:
        reminders.cancel(m, resident, reminder)
        return Ruling(Verdict.EXECUTE, "cancelled")
    reminders.complete(m, resident, reminder)
    return Ruling(Verdict.EXECUTE, "completed")


def _get_agenda(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident = resident_for(m, caller, arguments)
    calls = m.diary(resident).calls.values()
    data = {
        "today": [
            {
                "kind": i.matter,
                "at": i.at.isoformat(),
                "text": i.text,
                "all_day": i.all_day,
            }
            for i in agenda.still_to_come(m, resident, m.now)
        ],
        "waiting": sorted({call.matter for call in calls if call.at <= m.now}),
    }
    return Ruling(Verdict.EXECUTE, "read", data)


OPERATIONS = (
    Operation(
        name="set_reminder",
        description="Set a reminder. It is read back to her before it is saved.",
        schema=probatio.Schema(
            {
                probatio.Required("text"): _TEXT,
                probatio.Required("at", description="An ISO 8601 time"): TIME,
                **_REPEAT,
                **RESIDENT,
            }
        ),
        standings=EVERYONE,
        handler=_save,
    ),
    Operation(
        name="change_reminder",
        description="Change a reminder's words, time or repeat.",
        schema=probatio.Schema(
            {
                **_WHICH,
                probatio.Optional("text"): _TEXT,
                probatio.Optional("at", description="An ISO 8601 time"): TIME,
                **_REPEAT,
            }
        ),
        standings=EVERYONE,
        handler=_save,
    ),
    Operation(
        name="list_reminders",
        description="Read her reminders.",
        schema=probatio.Schema(RESIDENT),
        standings=EVERYONE,
        read_only=True,
        handler=_list,
    ),
    Operation(
        name="complete_reminder",
        description="Tick off a reminder that she has done.",
        schema=probatio.Schema(_WHICH),
        standings=EVERYONE,
        handler=partial(_end, Wish.COMPLETE_REMINDER),
    ),
    Operation(
        name="cancel_reminder",
        description="Cancel a reminder that she no longer wants.",
        schema=probatio.Schema(_WHICH),
        standings=EVERYONE,
        handler=partial(_end, Wish.CANCEL_REMINDER),
    ),
    Operation(
        name="get_agenda",
        description="Read what is still to come today, and what is waiting to be said.",
        schema=probatio.Schema(RESIDENT),
        standings=EVERYONE,
        read_only=True,
        handler=_get_agenda,
    ),
)
