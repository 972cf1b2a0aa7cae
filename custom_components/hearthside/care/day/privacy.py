"""Letting go of her words, and erasing all that the core holds about her."""

from datetime import timedelta

from ..activity import watch
from ..activity.memory import Activity
from ..effects import Erased
from ..family import outbox
from ..moment import Moment
from ..risk import worries
from ..screen.memory import NOTE_STAYS_FOR
from ..state import Talk, Whereabouts
from ..timers import Timer
from .diary import Diary, DoseStatus

STALE = timedelta(hours=1)


def let_words_go(m: Moment) -> None:
    """Drop the words that were only held for the next turn or the next notice."""
    for talk in m.state.talks.values():
        if talk.said and m.now - talk.said[-1][0] > STALE:
            talk.said, talk.may_repeat, talk.expecting = [], False, None
    for news in m.state.family.news.values():
        if all(m.now - at > STALE for at in news.sent):
            news.latest.clear()
    for diary in m.state.diaries.values():
        if diary.last_note and m.now - diary.last_note[1] > NOTE_STAYS_FOR:
            diary.last_note = None
        if diary.on_screen.reply and m.now - diary.on_screen.reply.at > STALE:
            diary.on_screen.reply = None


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
    state.timers.cancel(Timer.ATTEND, resident)
    state.timers.cancel(Timer.REFLECT, resident)
    # A check that is open still has to end in an answer or a page.
    if question := state.talks.pop(resident, Talk()).question:
        state.talks[resident] = Talk(question=question)
    state.vigils.pop(resident, None)
    m.recollections.pop(resident, None)
    # The sensors cannot tell residents apart, so all movement may be hers.
    state.activity = Activity(
        switched_off=state.activity.switched_off,
        phone_at_home=state.activity.phone_at_home,
    )
    state.whereabouts = Whereabouts()
    watch.resume(m)
    if resident == m.home.resident().id:
        state.household.appointments = []
    if resident in m.home.residents:
        _keep_her_safe(m, resident, diary)
    else:
        state.timers.cancel(Timer.CHECK_IN, resident)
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
