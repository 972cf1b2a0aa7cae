"""What the pill box and the tablets routine tell us about a dose."""

from ..effects import SessionEnded
from ..moment import Moment
from ..routines import commands
from ..routines.run import Run
from ..routines.session import Evidence, Outcome
from . import dose_book as book
from . import doses
from .diary import DoseStatus


def on_box_opened(m: Moment, sensor: str) -> None:
    """Count the box as opened for a dose, unless a routine has her fetching it."""
    inside = (one for one in m.home.medicines.values() if one.pillbox == sensor)
    for dose in book.nearest(m, inside):
        medicine = m.home.medicines[dose.medicine]
        resident = book.owner(m, medicine)
        # Once its window has closed, the box is more likely being refilled.
        if m.now >= book.closes(m, dose) or dose.status not in {None, DoseStatus.DUE}:
            continue
        run = Run.of(m, resident)
        if run and medicine in book.guided_by(m, run.routine):
            dose.box_opened = True
            m.diary(resident).doses[dose.key] = dose
        else:
            doses.take(m, dose, Evidence.BOX_OPENED)


def on_session_ended(m: Moment, ended: SessionEnded) -> None:
    """Record the dose of a completed routine. One that broke off may leave a doubt."""
    session = ended.session
    if (routine := m.home.routines.get(session.routine)) is None:
        return
    critical = [n for n, step in enumerate(routine.steps) if step.safety_critical]
    taking = critical[0] if critical else 0
    # The dose is the one that she set out to take, however long it took her.
    some = book.nearest(m.at(session.started), book.guided_by(m, routine))
    told_to = session.step > taking or (
        session.step == taking and session.progress.instructed
    )
    if not told_to and ended.outcome is not Outcome.COMPLETED:
        opened = [
            d for d in some if d.box_opened and d.status is not DoseStatus.SKIPPED
        ]
        doses.doubt(m, opened, "dose.why_routine")
        return
    if routine.activity == book.MEDICATION:
        m.diary(session.resident).medication_at = m.now
    clear = ended.evidence not in {None, Evidence.SKIPPED, Evidence.MODEL}
    if ended.outcome is Outcome.COMPLETED and ended.evidence and clear:
        in_ledger = routine.activity == book.MEDICATION
        for dose in some:
            doses.take(m, dose, ended.evidence, in_ledger=in_ledger)
    else:
        doses.doubt(
            m,
            [d for d in some if d.status is not DoseStatus.SKIPPED],
            "dose.why_routine",
        )


def on_dose_changed(m: Moment, resident: str, medicine: str) -> None:
    """Stop guiding her towards a dose that has been settled some other way."""
    run = Run.of(m, resident)
    if run is None or all(one.id != medicine for one in book.guided_by(m, run.routine)):
        return
    some = book.nearest(m.at(run.session.started), book.guided_by(m, run.routine))
    if any(
        dose.status not in {None, DoseStatus.DUE, DoseStatus.MISSED} for dose in some
    ):
        commands.stop(run, by_person=False)
