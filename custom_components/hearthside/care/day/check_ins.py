"""Speaking first at set times, to ask how she is and how things went."""

from datetime import timedelta

from ...language.daily.errand import Mood, Sort
from ...language.meaning import Reply, Request
from ...language.phrasebook import Line
from ...language.understanding import plain
from ..clock import daily, next_daily
from ..family.notices import tell_family
from ..memories import LONGEST_MEMORY, Memory
from ..moment import Moment
from ..risk.table import Mode
from ..talk.speech import pass_on, say
from ..timers import Timer
from . import attention, company, remembering
from .diary import Awaiting, Call, Expecting, Matter
from .turn import Turn

STILL_WORTH_IT = timedelta(hours=3)
ASK_AGAIN = timedelta(minutes=15)
MOST_ASKS = 2
EVENT_LASTS = timedelta(hours=8)
"""We ask how something went only when it must be over."""
OLD_NEWS = timedelta(days=7)
NOON, EVENING = 12, 17


def schedule(m: Moment, resident: str) -> None:
    """Set the timer for the next check-in, unless one is overdue."""
    timers, times = m.state.timers, m.home.residents[resident].check_ins
    set_for = timers.get(Timer.CHECK_IN, resident)
    if not times:
        timers.cancel(Timer.CHECK_IN, resident)
    elif set_for is None or set_for > m.now:
        timers.set(Timer.CHECK_IN, resident, next_daily(times, m.home.zone, m.now))


def on_timer(m: Moment, resident: str) -> None:
    """Bring up the latest check-in. Any that we slept through before it are dropped."""
    if (her := m.home.residents.get(resident)) is None:
        return
    slots = daily(her.check_ins, m.home.zone, m.now, (-1, 0))
    latest = max((slot for slot in slots if slot <= m.now), default=None)
    if (
        latest
        and m.now < latest + STILL_WORTH_IT
        and m.state.risk.mode is not Mode.AWAY
    ):
        begin(m, resident, latest + STILL_WORTH_IT - m.now)
    schedule(m, resident)


def begin(m: Moment, resident: str, within: timedelta = STILL_WORTH_IT) -> None:
    """Check in with her as soon as she is there."""
    if earlier := attention.let_go(m, resident, Matter.CHECK_IN):
        on_expired(m, resident, earlier)
    attention.bring_up(m, resident, Matter.CHECK_IN, "", m.now + within)


def bring_up(m: Moment, resident: str, call: Call) -> bool:
    """Greet her, and ask one open question."""
    if attention.wants_quiet(m, resident):
        if not call.times_said:
            attention.let_go(m, resident, Matter.CHECK_IN)
        return False
    if call.times_said >= MOST_ASKS:
        attention.let_go(m, resident, Matter.CHECK_IN)
        on_expired(m, resident, call)
        return False
    hour = m.local.hour
    part = "morning" if hour < NOON else "afternoon" if hour < EVENING else "evening"
    if memory := _to_follow_up(m, resident):
        lines = [remembering.as_told(m, memory), Line("check_in.how_did_it_go")]
        expect = Expecting(awaiting=Awaiting.HOW_IT_WENT, subjects=(memory.id,))
    else:
        lines = [Line("check_in.how_are_you")]
        expect = Expecting(awaiting=Awaiting.HOW_SHE_IS)
    attention.speak(m, resident, call, Line(f"greeting.{part}"), *lines, expect=expect)
    call.at = m.now + ASK_AGAIN
    return True


def _to_follow_up(m: Moment, resident: str) -> Memory | None:
    upcoming, known = m.diary(resident).upcoming, m.memories(resident).by_id
    for memory, when in list(upcoming.items()):
        if memory not in known or m.now - when > OLD_NEWS:
            del upcoming[memory]
    passed = (one for one, when in upcoming.items() if m.now >= when + EVENT_LASTS)
    return next((known[one] for one in passed), None)


def on_expired(m: Moment, resident: str, call: Call) -> None:
    """Tell the family. Not being able to ask is not the same as no answer."""
    if m.state.risk.mode is Mode.AWAY:
        return
    how = "unanswered" if call.times_said else "could_not_ask"
    facts = m.diary(resident).since_summary
    facts.unanswered += bool(call.times_said)
    facts.could_not_ask += not call.times_said
    m.record("check_in", how, None, resident)
    until = (min(call.at, m.now) if call.times_said else m.now).astimezone(m.home.zone)
    line = Line(f"check_in.{how}", name=m.home.resident(resident).name, time=until)
    tell_family(m, f"check-in-{resident}", line)


def note_answer(m: Moment, turn: Turn) -> bool:
    """Count her words as an answer, unless a recogniser may have made them up."""
    call = m.diary(turn.resident).calls.get(attention.call_key(Matter.CHECK_IN, ""))
    if call is None or not call.times_said or not _is_real(m, turn):
        return False
    attention.let_go(m, turn.resident, Matter.CHECK_IN)
    m.diary(turn.resident).since_summary.answered += 1
    m.record("check_in", "answered", None, turn.resident)
    if turn.meaning.all_right and m.state.activity.check is None:
        m.state.activity.answered(m.now)
    return True


def _is_real(m: Moment, turn: Turn) -> bool:
    """Return whether this is more than the "thank you" that is made out of silence."""
    meaning, daily = turn.meaning, m.tongue.daily
    if meaning.reply is not Reply.OTHER:
        return meaning.reply is not Reply.REPEAT
    if meaning.topic or turn.errand or meaning.all_right is not None:
        return True
    if meaning.request not in {None, Request.THANKS, Request.GREETING}:
        return True
    remark = daily.remark(turn.text, turn.language, m.local)
    in_a_sentence = (
        not meaning.request
        and remark.content_words > 0
        and len(plain(turn.text).split()) > 1
    )
    return (
        bool(remark.mood) or in_a_sentence or daily.approves(turn.text, turn.language)
    )


def on_answer(m: Moment, turn: Turn, expecting: Expecting) -> bool:
    """Hear how she is, or how it went, and then offer any notes."""
    resident, diary = turn.resident, m.diary(turn.resident)
    still_open = attention.call_key(Matter.CHECK_IN, "") in diary.calls
    if still_open or turn.meaning.request not in {
        None,
        Request.THANKS,
        Request.GREETING,
    }:
        return False
    if turn.maybe_had or m.tongue.daily.is_command(turn.text, turn.language):
        return False
    feeling = expecting.awaiting is Awaiting.HOW_SHE_IS
    mood = {True: Mood.GOOD, False: Mood.LOW, None: None}[turn.meaning.all_right]
    line = company.listen(
        m, turn, asked=True, feeling=feeling, mood=mood if feeling else None
    )
    for memory in expecting.subjects:
        diary.upcoming.pop(memory, None)
        event = m.memories(resident).by_id.get(memory)
        story = f"{event.text} {turn.text}" if event else ""
        if (
            event
            and turn.is_sure
            and not turn.is_hearsay
            and len(story) <= LONGEST_MEMORY
        ):
            remembering.forget(m, event)
            remembering.remember(m, resident, story, Sort.GENERAL)
    line = line or Line("chat.thank_you")
    if diary.notes:
        offer = Line("note.offer", who=diary.notes[0].sender)
        say(m, resident, line, offer, expect=Expecting(awaiting=Awaiting.HEAR_NOTES))
    else:
        pass_on(m, resident)
        say(m, resident, line)
    return True
