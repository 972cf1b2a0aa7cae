"""A dose's life: it falls due, and is taken, skipped, missed or left unclear."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import product

from ...language.phrasebook import Line
from ..clock import instant
from ..effects import DoseChanged, LedgerRow
from ..family.notices import tell_family
from ..home import Home, Medicine
from ..moment import Moment
from ..risk import worries
from ..risk.table import Cause, Mode
from ..risk.worry import worry_key
from ..routines.session import Evidence
from ..timers import Timer
from . import attention
from . import dose_book as book
from .diary import Dose, DoseStatus, Matter, Stock

SAME_REPORT = timedelta(hours=1)
"""After this, hearing of a dose again may mean that she has taken another."""


def adopt(m: Moment) -> None:
    """Follow the medicines as they are now set up. A new one starts from now."""
    household, medicines = m.state.household, m.home.medicines
    for gone in household.doses_to.keys() - medicines.keys():
        del household.doses_to[gone]
        household.stock.pop(gone, None)
        m.state.timers.cancel(Timer.MEDICINE, gone)
    for resident, diary in m.state.diaries.items():
        hers = {medicine.id for medicine in book.medicines_of(m, resident)}
        diary.doses = {k: d for k, d in diary.doses.items() if d.medicine in hers}
    for medicine in medicines.values():
        household.doses_to.setdefault(medicine.id, m.now - timedelta(microseconds=1))
        stock = household.stock.get(medicine.id)
        if medicine.stock is None:
            household.stock.pop(medicine.id, None)
        elif stock is None or stock.counted != medicine.stock:
            household.stock[medicine.id] = Stock(medicine.stock, medicine.stock)
        m.after(timedelta(), Timer.MEDICINE, medicine.id)


def catch_jumped(m: Moment, before: Home) -> None:
    """Offer or report a dose that a new zone or hour has moved into the past."""
    if m.state.risk.mode is Mode.AWAY:
        return
    today = m.now.astimezone(before.zone).date()
    for medicine in m.home.medicines.values():
        was = before.medicines.get(medicine.id)
        if was is None or len(was.times) != len(medicine.times):
            continue
        if book.owner(m, medicine) not in m.home.residents:
            continue
        hours = zip(sorted(was.times), sorted(medicine.times), strict=True)
        for (old, new), day in product(hours, (today, today + timedelta(days=1))):
            planned = instant(datetime.combine(day, old), before.zone)
            due = instant(datetime.combine(day, new), m.home.zone)
            jumped = due <= m.now < planned and medicine.is_taken_on(day)
            dose = book.dose_at(m, medicine, due)
            if not jumped or dose.status or book.dose_at(m, medicine, planned).status:
                continue
            if m.now >= book.closes(m, dose):
                _miss(m, dose)
            else:
                _open(m, medicine, dose)


def on_timer(m: Moment, medicine_id: str) -> None:
    """Open the doses that have fallen due, and close those whose window has passed."""
    medicine = m.home.medicines.get(medicine_id)
    if medicine is None or book.owner(m, medicine) not in m.home.residents:
        return
    household, diary = m.state.household, m.diary(book.owner(m, medicine))
    since, household.doses_to[medicine.id] = household.doses_to[medicine.id], m.now
    for due in book.times_due(m, medicine, range(-2, 1)):
        # Away from home, someone else is seeing to her medicines.
        if since < due <= m.now and m.state.risk.mode is not Mode.AWAY:
            _open(m, medicine, book.dose_at(m, medicine, due))
    times = [book.next_due(m, medicine) or m.now + timedelta(days=1)]
    for dose in [dose for dose in diary.doses.values() if dose.medicine == medicine.id]:
        if m.now - dose.due > timedelta(days=book.DAYS_KEPT):
            del diary.doses[dose.key]
        elif dose.status is DoseStatus.DUE and m.now >= book.closes(m, dose):
            _miss(m, dose)
        elif dose.status is DoseStatus.DUE:
            times.append(book.closes(m, dose))
    m.state.timers.set(Timer.MEDICINE, medicine.id, min(times))


def _open(m: Moment, medicine: Medicine, dose: Dose) -> None:
    if dose.status is not None:
        return
    resident = book.owner(m, medicine)
    is_over = m.now >= book.closes(m, dose)
    if earlier := book.moved_from(m, dose):
        # She is told of a dose once, whatever hour it has been moved to.
        dose.was_offered = earlier.was_offered or earlier.status is DoseStatus.SKIPPED
    if earlier and earlier.status in book.MAYBE_HAD:
        doubt(m, [] if is_over else [dose], "dose.why_moved")
    elif is_over:
        _miss(m, dose)
    else:
        _set(m, dose, DoseStatus.DUE)
        subject = dose.due.isoformat()
        attention.bring_up(m, resident, Matter.DOSE, subject, book.closes(m, dose))


def take(m: Moment, dose: Dose, evidence: Evidence, *, in_ledger: bool = False) -> None:
    """Record a clear confirmation. Hearing of the same dose twice changes nothing."""
    medicine = m.home.medicines[dose.medicine]
    resident = book.owner(m, medicine)
    if dose.status is DoseStatus.TAKEN:
        again = dose.recorded and m.now - dose.recorded > SAME_REPORT
        if again and evidence is Evidence.SAID:
            line = _line(m, "dose.again", dose)
            tell_family(m, f"again-{dose.key}", line, can_wait=False, private=True)
        return
    if dose.due - m.now > book.EARLY and evidence is not Evidence.CARER_SAW:
        doubt(m, [dose], "dose.why_early")
        return
    family_knows = dose.status not in {None, DoseStatus.DUE}
    dose.evidence = evidence
    _set(m, dose, DoseStatus.TAKEN)
    if not in_ledger:
        m.emit(LedgerRow(m.now, resident, book.MEDICATION, dose.key, evidence))
    if family_knows:
        tell_family(m, dose.key, describe(m, dose))
    _use_stock(m, medicine)


def skip(m: Moment, dose: Dose, by: str) -> None:
    """Record that a dose is being left out, and tell the family."""
    if dose.status not in {DoseStatus.TAKEN, DoseStatus.SKIPPED}:
        _set(m, dose, DoseStatus.SKIPPED)
        tell_family(m, dose.key, (describe(m, dose), Line("reported_by", by=by)))


def doubt(m: Moment, doses: Iterable[Dose], why: str) -> None:
    """Stop offering doses that she may have had, and ask a person to find out."""
    for dose in doses:
        if dose.status not in book.MAYBE_HAD:
            _set(m, dose, DoseStatus.UNCLEAR)
            _worry(m, dose, Line(why), Line("dose.please_check"), can_wait=False)


def _miss(m: Moment, dose: Dose) -> None:
    _set(m, dose, DoseStatus.MISSED)
    _worry(
        m, dose, "" if dose.was_offered else Line("dose.never_offered"), can_wait=True
    )


def _worry(m: Moment, dose: Dose, *lines: Line | str, can_wait: bool) -> None:
    resident = book.owner(m, m.home.medicines[dose.medicine])
    worries.begin(m, Cause.MISSED_DOSE, dose.key, resident=resident)
    tell_family(
        m, dose.key, (describe(m, dose), *lines), can_wait=can_wait, private=True
    )


def _set(m: Moment, dose: Dose, status: DoseStatus) -> None:
    resident = book.owner(m, m.home.medicines[dose.medicine])
    diary = m.diary(resident)
    dose.status, dose.recorded = status, m.now
    diary.doses[dose.key] = dose
    if dose.key not in diary.since_summary.doses:
        diary.since_summary.doses.append(dose.key)
    m.emit(DoseChanged(resident, dose.medicine, dose.due, status, dose.evidence))
    m.record("dose", status, dose.key, resident, evidence=dose.evidence)
    if status in {DoseStatus.TAKEN, DoseStatus.SKIPPED}:
        worries.end(m, worry_key(Cause.MISSED_DOSE, dose.key), status)
    if status is not DoseStatus.DUE:
        subject = dose.due.isoformat()
        m.hush(resident, attention.call_key(Matter.DOSE, subject))
        if not open_at(m, resident, subject):
            attention.let_go(m, resident, Matter.DOSE, subject)


def open_at(m: Moment, resident: str, due: str) -> list[Dose]:
    """Return the doses of one time that are still due."""
    return [
        dose
        for dose in m.diary(resident).doses.values()
        if dose.status is DoseStatus.DUE and dose.due.isoformat() == due
    ]


def _use_stock(m: Moment, medicine: Medicine) -> None:
    if (stock := m.state.household.stock.get(medicine.id)) is None:
        return
    before, stock.left = stock.left, max(stock.left - medicine.per_dose, 0)
    # It is said once as the count falls low, and once more when it runs out.
    if any(stock.left <= mark < before for mark in (medicine.refill_at, 0)) or (
        before == stock.counted <= medicine.refill_at
    ):
        line = Line("dose.refill", medicine=medicine.name, left=stock.left)
        tell_family(m, f"refill-{medicine.id}", line)


def describe(m: Moment, dose: Dose) -> Line:
    """Say to the family how a dose stands, with its evidence."""
    if dose.status is DoseStatus.TAKEN:
        return _line(m, f"dose.taken.{dose.evidence}", dose)
    return _line(m, f"dose.{dose.status}", dose)


def _line(m: Moment, key: str, dose: Dose) -> Line:
    medicine, zone = m.home.medicines[dose.medicine], m.home.zone
    return Line(
        key,
        name=m.home.resident(book.owner(m, medicine)).name,
        medicine=medicine.name,
        due=dose.due.astimezone(zone),
        time=(dose.recorded or m.now).astimezone(zone),
    )
