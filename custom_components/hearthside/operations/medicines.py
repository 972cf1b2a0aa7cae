"""Operations on medicines. No model can record a dose."""

from typing import Any

import probatio

from ..care.callers import Caller, RefusedError, Ruling, Verdict
from ..care.day import dose_book, dose_talk, doses
from ..care.day.diary import Dose, DoseStatus
from ..care.home import Medicine
from ..care.moment import Moment
from ..care.routines.session import Evidence
from .fields import NAME, RESIDENT, find, resident_for, whole_number
from .operation import EVERYONE, FAMILY, NO_MODELS, Arguments, Operation

_WHICH = {probatio.Optional("medicine", description="Its id or name"): NAME, **RESIDENT}


def _medicines(m: Moment, caller: Caller, arguments: Arguments) -> list[Medicine]:
    if "medicine" in arguments and not caller.resident and "resident" not in arguments:
        return [find(m.home.medicines.values(), arguments, "medicine")]
    hers = dose_book.medicines_of(m, resident_for(m, caller, arguments))
    return [find(hers, arguments, "medicine")] if "medicine" in arguments else hers


def _describe(dose: Dose) -> dict[str, Any]:
    return {
        "dose": dose.key,
        "due": dose.due.isoformat(),
        "status": dose.status,
        "recorded": dose.recorded and dose.recorded.isoformat(),
        "evidence": dose.evidence,
    }


def _get(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    found = [
        {
            "medicine": medicine.id,
            "name": medicine.name,
            "times": [f"{clock:%H:%M}" for clock in medicine.times],
            "next_due": due and due.isoformat(),
            "stock": stock and stock.left,
            "doses": [
                _describe(dose)
                for dose in m.diary(dose_book.owner(m, medicine)).doses.values()
                if dose.medicine == medicine.id and dose.status
            ],
        }
        for medicine in _medicines(m, caller, arguments)
        for due in (dose_book.next_due(m, medicine),)
        for stock in (m.state.household.stock.get(medicine.id),)
    ]
    return Ruling(Verdict.EXECUTE, "read", {"medicines": found})


def _remind(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    nearest = dose_book.nearest(m, _medicines(m, caller, arguments))
    if not (due := [dose for dose in nearest if dose.status is DoseStatus.DUE]):
        return Ruling(Verdict.RECORD, "nothing_due")
    resident = dose_book.owner(m, m.home.medicines[due[0].medicine])
    if m.talk(resident).question or m.state.risk.level.pages:
        return Ruling(Verdict.RECORD, "not_now")
    dose_talk.ask_have_you(m, resident, due)
    return Ruling(Verdict.EXECUTE, "asking_her")


def _record(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    if len(m.home.residents) > 1 and not (
        caller.resident or arguments.keys() & {"resident", "medicine"}
    ):
        raise RefusedError("missing_field", field="resident")
    medicines = _medicines(m, caller, arguments)
    if "dose" in arguments:
        known = m.diary(dose_book.owner(m, medicines[0])).doses if medicines else {}
        some = [known[arguments["dose"]]] if arguments["dose"] in known else []
    else:
        some = dose_book.nearest(m, medicines)
    if not some:
        raise RefusedError(
            "no_dose", field="dose" if "dose" in arguments else "medicine"
        )
    carer = caller.is_carer
    news = any(dose.status is not DoseStatus.TAKEN for dose in some)
    for dose in some:
        if arguments["status"] == DoseStatus.SKIPPED:
            doses.skip(m, dose, caller.name)
        else:
            doses.take(m, dose, Evidence.CARER_SAW if carer else Evidence.TAPPED)
    data = {"doses": [_describe(dose) for dose in some]}
    if news:
        return Ruling(Verdict.EXECUTE, "recorded", data)
    return Ruling(Verdict.RECORD, "already_taken", data)


def _snooze(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    if dose_talk.snooze(m, resident_for(m, caller, arguments)):
        return Ruling(Verdict.EXECUTE, "snoozed")
    return Ruling(Verdict.RECORD, "nothing_due")


def _set_stock(m: Moment, _caller: Caller, arguments: Arguments) -> Ruling:
    medicine = find(m.home.medicines.values(), arguments, "medicine")
    if (stock := m.state.household.stock.get(medicine.id)) is None:
        raise RefusedError("stock_not_counted", field="medicine")
    stock.left = arguments["count"]
    return Ruling(Verdict.EXECUTE, "counted", {"stock": stock.left})


OPERATIONS = (
    Operation(
        name="get_medicines",
        description="Read her medicines, and the week's doses with their evidence.",
        schema=probatio.Schema(_WHICH),
        standings=EVERYONE,
        read_only=True,
        handler=_get,
    ),
    Operation(
        name="remind_dose",
        description="Ask her whether she has had a dose that is due now.",
        schema=probatio.Schema(_WHICH),
        standings=EVERYONE,
        handler=_remind,
    ),
    Operation(
        name="record_dose",
        description="Record that a dose was taken or skipped.",
        schema=probatio.Schema(
            {
                **_WHICH,
                probatio.Optional("status", default="taken"): probatio.In(
                    ["taken", "skipped"]
                ),
                probatio.Optional("dose", description="From get_medicines"): NAME,
            }
        ),
        standings=EVERYONE,
        ways=NO_MODELS,
        handler=_record,
    ),
    Operation(
        name="snooze_dose",
        description="Ask about the dose that is due again in a quarter of an hour.",
        schema=probatio.Schema(RESIDENT),
        standings=EVERYONE,
        ways=NO_MODELS,
        handler=_snooze,
    ),
    Operation(
        name="set_stock",
        description="Say how much of a medicine there is now.",
        schema=probatio.Schema(
            {
                probatio.Required("medicine", description="Its id or name"): NAME,
                probatio.Required("count"): whole_number(0, 10_000),
            }
        ),
        standings=FAMILY,
        ways=NO_MODELS,
        handler=_set_stock,
    ),
)
