"""Erasing everything that the core holds about a resident."""

from ..effects import Erased
from ..family import outbox
from ..moment import Moment
from ..risk import worries
from ..timers import Timer
from .diary import Diary, DoseStatus


def erase(m: Moment, resident: str) -> None:
    """Forget her, here and in the store. The set-up stays as it is."""
    state = m.state
    for worry in list(state.risk.worries.values()):
        if worry.resident == resident and not worry.level.pages:
            worries.end(m, worry.key, "erased")
    # Unsent notices quote her, and nothing says which of them do.
    state.family.news.clear()
    for key, delivery in list(state.family.outbox.items()):
        if not delivery.message.buttons:
            outbox.drop(m, key)
    diary = state.diaries.pop(resident, Diary())
    for reminder in diary.reminders:
        state.timers.cancel(Timer.REMINDER, f"{resident}/{reminder}")
    for timer in (Timer.ATTEND, Timer.REFLECT, Timer.CHECK_IN, Timer.QUESTION):
        if timer is not Timer.CHECK_IN or resident not in m.home.residents:
            state.timers.cancel(timer, resident)
    state.talks.pop(resident, None)
    m.recollections.pop(resident, None)
    if resident == m.home.resident().id:
        state.household.appointments = []
    if resident in m.home.residents:
        _keep_her_safe(m, resident, diary)
    m.emit(Erased(resident))


def _keep_her_safe(m: Moment, resident: str, was: Diary) -> None:
    """Keep only what stops a second dose today, and her wish not to share."""
    m.state.diaries[resident] = Diary(
        doses={
            key: dose
            for key, dose in was.doses.items()
            if abs(m.now - dose.due).days < 1 and dose.status is not DoseStatus.MISSED
        },
        medication_at=was.medication_at,
        shares_impressions=was.shares_impressions,
    )
