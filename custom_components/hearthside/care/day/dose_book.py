"""Which dose is meant, and whether it may be offered. Nothing here changes anything."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from ..clock import daily
from ..home import Medicine, Routine
from ..moment import Moment
from .diary import Dose, DoseStatus

EARLY = timedelta(hours=2)
"""Taken this long before it is due, a dose still counts as that dose."""
DOUBTFULLY_EARLY = timedelta(hours=5)
"""Earlier than that but within this, only a person can say which dose it was."""
DAYS_KEPT = 8
NOT_AGAIN_FOR = timedelta(hours=4)
"""For a tablets routine in a home that has set up no medicines."""
MEDICATION = "medication"
SAME_DOSE_WITHIN = timedelta(hours=18)
"""Shared among a day's doses: one moved by less than its share is the same dose."""
MAYBE_HAD = frozenset({DoseStatus.TAKEN, DoseStatus.UNCLEAR})


def medicines_of(m: Moment, resident: str) -> list[Medicine]:
    """Return a resident's medicines. One whose resident was removed is nobody's."""
    first = m.home.resident().id
    return [
        one for one in m.home.medicines.values() if (one.resident or first) == resident
    ]


def owner(m: Moment, medicine: Medicine) -> str:
    """Return whose medicine it is."""
    return medicine.resident or m.home.resident().id


def times_due(m: Moment, medicine: Medicine, days: Iterable[int]) -> Iterator[datetime]:
    """Yield when a medicine is due, on days counted from today."""
    today = m.local.date()
    taken_on = (day for day in days if medicine.is_taken_on(today + timedelta(day)))
    return daily(medicine.times, m.home.zone, m.now, taken_on)


def next_due(m: Moment, medicine: Medicine) -> datetime | None:
    """Return when it is next due, if that is within a week."""
    times = times_due(m, medicine, range(DAYS_KEPT))
    return next((due for due in times if due > m.now), None)


def last_due(m: Moment, medicine: Medicine) -> datetime | None:
    """Return when it was last due, if that was within a week."""
    times = times_due(m, medicine, range(1 - DAYS_KEPT, 1))
    return max((due for due in times if due <= m.now), default=None)


def closes(m: Moment, dose: Dose) -> datetime:
    """Return the end of a dose's window, which never runs into the next dose."""
    medicine = m.home.medicines[dose.medicine]
    later = (due for due in times_due(m, medicine, range(-1, 2)) if due > dose.due)
    return min(
        dose.due + timedelta(seconds=medicine.window),
        *later,
        datetime.max.replace(tzinfo=dose.due.tzinfo),
    )


def dose_at(m: Moment, medicine: Medicine, due: datetime) -> Dose:
    """Return an occurrence: the one on record, or a blank one."""
    blank = Dose(medicine=medicine.id, due=due)
    return m.diary(owner(m, medicine)).doses.get(blank.key, blank)


def current(m: Moment, medicine: Medicine) -> Dose | None:
    """Return the dose that "I have taken it" would be about just now.

    That is the last one, unless the next is near and the last is closed and further.
    """
    dose = _scheduled(m, medicine)
    return (moved_from(m, dose) or dose) if dose and dose.status is None else dose


def moved_from(m: Moment, dose: Dose) -> Dose | None:
    """Return the dose on record that a change of hours or zone may have made this."""
    medicine = m.home.medicines[dose.medicine]
    scheduled = set(times_due(m, medicine, range(-2, 2)))
    near = [
        other
        for other in m.diary(owner(m, medicine)).doses.values()
        if other.medicine == medicine.id and other.due not in scheduled
        if abs(dose.due - other.due) < SAME_DOSE_WITHIN / len(medicine.times)
    ]
    return max(
        near, key=lambda other: (other.status in MAYBE_HAD, other.due), default=None
    )


def _scheduled(m: Moment, medicine: Medicine) -> Dose | None:
    last, coming = last_due(m, medicine), next_due(m, medicine)
    dose = dose_at(m, medicine, last) if last else None
    if coming is None or coming - m.now > DOUBTFULLY_EARLY:
        return dose
    if dose and (m.now < closes(m, dose) or m.now - dose.due < coming - m.now):
        return dose
    return dose_at(m, medicine, coming)


def nearest(m: Moment, medicines: Iterable[Medicine]) -> list[Dose]:
    """Return the doses that "my tablets" means: those open, or else the nearest."""
    doses = [dose for medicine in medicines if (dose := current(m, medicine))]

    def nearness(dose: Dose) -> tuple[bool, timedelta]:
        is_open = dose.status in {DoseStatus.DUE, DoseStatus.UNCLEAR}
        return not (is_open and m.now < closes(m, dose)), abs(dose.due - m.now)

    best = min(map(nearness, doses), default=None)
    return [dose for dose in doses if nearness(dose) == best]


def named_in(m: Moment, resident: str, text: str) -> list[Medicine]:
    """Return the medicines that her words name best, by more than "my tablets"."""
    daily, hers = m.tongue.daily, medicines_of(m, resident)
    which = daily.which_medicine(text, m.home.resident(resident).language)
    said = set(daily.terms(text))

    def fit(medicine: Medicine) -> int:
        terms = set(daily.terms(medicine.name))
        if not daily.names_medicine(medicine.name):
            return len(terms) if terms <= said else 0
        # "Blood pressure" is not "blood thinner", so all that she says must fit.
        return len(which) if which <= terms else 0

    best = max(map(fit, hers), default=0)
    return [one for one in hers if fit(one) == best > 0]


def meant_by(m: Moment, resident: str, text: str) -> list[Medicine]:
    """Return the medicines that a text names, or all of hers for "my tablets"."""
    daily, words = m.tongue.daily, (text, m.home.resident(resident).language)
    if daily.names_medicine(*words) and not daily.which_medicine(*words):
        return named_in(m, resident, text) or medicines_of(m, resident)
    return named_in(m, resident, text)


def may_offer(m: Moment, dose: Dose) -> bool:
    """Return whether we know that a dose is still to be taken, and taken now."""
    in_time = dose.due - EARLY <= m.now < closes(m, dose)
    return in_time and dose.status in {None, DoseStatus.DUE}


def guided_by(m: Moment, routine: Routine) -> list[Medicine]:
    """Return the medicines that a routine has her take.

    A tablets routine that no medicine names is taken to be for all that name none.
    """
    hers = medicines_of(m, m.home.resident(routine.resident).id)
    named = [medicine for medicine in hers if medicine.routine == routine.id]
    if named or routine.activity != MEDICATION:
        return named
    return [one for one in hers if one.routine not in m.home.routines] or hers


def risks_second_dose(m: Moment, routine: Routine) -> bool:
    """Return whether guiding a routine now could have her take a dose twice."""
    if medicines := guided_by(m, routine):
        doses = nearest(m, medicines)
        return not doses or not all(may_offer(m, dose) for dose in doses)
    last = m.diary(m.home.resident(routine.resident).id).medication_at
    return routine.activity == MEDICATION and bool(
        last and m.now - last < NOT_AGAIN_FOR
    )
