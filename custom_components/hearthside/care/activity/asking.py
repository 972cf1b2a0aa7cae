"""Asking her gently, and again, before anyone else is troubled."""

from dataclasses import replace
from datetime import timedelta

from ...language.phrasebook import Line
from ..effects import Checking, Priority
from ..events import Spoken
from ..family import ladder
from ..family.reassurance import reassure
from ..moment import Moment
from ..risk import response, worries
from ..risk.table import Cause, Mode
from ..risk.worry import worry_key
from ..state import Asking, Question
from ..talk import questions
from ..talk.speech import say
from ..timers import Timer
from . import deadlines, diary
from .memory import Check, Measure, Stage

ASKS = 3
MOST_NAMED = 5
ASK_EVERY = timedelta(minutes=5)
STILL_FOR = timedelta(minutes=15)
"""After this, a check is for inactivity, whichever worry brought it forward."""
SILENCE = worry_key(Cause.SILENCE, "")
UNWATCHED_MODES = frozenset({Mode.AWAY, Mode.OFF})
_UNANSWERED = frozenset({Cause.STUCK, Cause.NO_ANSWER})


def is_paged_for(m: Moment) -> bool:
    """Return whether another worry has already paged about this same stillness."""
    seen = m.state.activity.seen
    return any(
        worry.cause is Cause.NIGHT_DOOR
        or (worry.cause in _UNANSWERED and (seen is None or seen <= worry.since))
        for worry in m.state.risk.worries.values()
        if worry.level.pages
    )


def begin(m: Moment, cause: Cause) -> None:
    """Start a check. The family hears nothing of it unless it goes unanswered."""
    activity, resident = m.state.activity, m.home.resident().id
    if activity.stage is Stage.UNASKED:
        still = m.now - (activity.still_since or m.now) >= STILL_FOR
        reason = "inactivity" if still else cause
        m.emit(Checking(resident, reason, cause))
        m.record("check", "asked", None, resident, reason=reason, about=cause)
    activity.check = Check(cause=cause, since=m.now)
    _ask(m, activity.check)


def _ask(m: Moment, check: Check) -> None:
    """Ask where she was last seen at first, and after that in every room."""
    resident = m.home.resident().id
    check.asks += 1
    m.after(ASK_EVERY, Timer.ASK_AGAIN)
    talk = m.talk(resident)
    graver = questions.checking(m, resident) and not _is_ours(talk.question)
    if check.moved or graver or worries.must_leave(m):
        return
    m.state.timers.cancel(Timer.QUESTION, resident)
    talk.question = Question(
        asking=Asking.ALL_RIGHT, about=check.cause, precaution=True, gentle=True
    )
    if check.after_page:
        lead = Line("gently.moved")
    elif check.asks == 1:
        lead = Line(f"gently.{check.cause}", time=m.local)
    else:
        lead = Line("gently.again")
    say(
        m,
        resident,
        lead,
        Line("ask.all_right"),
        topic=questions.TOPIC,
        priority=Priority.QUESTION,
        listen=True,
        everywhere=check.asks > 1,
    )


def _is_ours(question: Question | None) -> bool:
    return question is not None and question.gentle


def _stop_asking(m: Moment) -> None:
    for resident, talk in m.state.talks.items():
        if _is_ours(talk.question):
            questions.close(m, resident)


def end(m: Moment) -> None:
    """Drop the check, if there is one."""
    m.state.activity.check = None
    m.state.timers.cancel(Timer.ASK_AGAIN)
    _stop_asking(m)


def on_spoken(m: Moment, event: Spoken) -> None:
    """Remember that the question was really put."""
    check = m.state.activity.check
    if check and event.surface and _is_ours(m.talk(event.resident).question):
        check.was_spoken = True


def on_timer(m: Moment, _: str = "") -> None:
    """Ask again, or act on having had no answer."""
    if (check := m.state.activity.check) is None:
        return
    # She has answered by calling for help, and that page is on its way.
    called = any(
        worry.words and worry.level.pages and worry.since >= check.since
        for worry in m.state.risk.worries.values()
    )
    closed = check.after_page and SILENCE not in m.state.risk.worries
    known = not check.after_page and is_paged_for(m)
    if called or closed or known or m.state.risk.mode in UNWATCHED_MODES:
        end(m)
        m.state.activity.still_since = m.now
    elif check.asks < ASKS:
        _ask(m, check)
    else:
        end(m)
        if not check.after_page:
            _unanswered(m, check)


def on_movement(m: Moment) -> None:
    """End a check. After a page it may be a pet or an arm, so ask once more."""
    activity = m.state.activity
    if (check := activity.check) and not check.after_page:
        if not check.moved:
            m.record("check", "moved", None, m.home.resident().id)
        check.moved = True
        _stop_asking(m)
        if not still_holds(m, check.cause):
            end(m)
    paged = m.state.risk.worries.get(SILENCE)
    if paged and "moved" not in paged.detail:
        worries.revise(m, replace(paged, detail={**paged.detail, "moved": "yes"}))
        response.settle(m)
        if (incident := m.state.family.incident) and worries.is_armed(m, paged):
            ladder.update(m, incident, Line("lead.update"))
            activity.check = Check(cause=Cause.SILENCE, since=m.now, after_page=True)
            _ask(m, activity.check)


def still_holds(m: Moment, cause: Cause) -> bool:
    """Return whether a named worry is still so, although something has moved."""
    activity = m.state.activity
    if cause is Cause.NOT_UP:
        return Measure.ROSE not in activity.today.measures
    if cause is Cause.KITCHEN:
        return Measure.KITCHEN not in activity.today.measures
    return cause in activity.spells


def tell(m: Moment, cause: Cause, *lines: Line, **detail: str) -> None:
    """Raise a named worry with the family, as an ordinary notice."""
    activity = m.state.activity
    if worry := worries.begin(
        m, cause, "", room=activity.room, last_seen=activity.seen, detail=detail
    ):
        response.mention(m, worry, *lines)


def _unanswered(m: Moment, check: Check) -> None:
    activity = m.state.activity
    heard = check.was_spoken
    why = "no_clear_answer" if heard else "could_not_ask"
    m.record("check", why, None, m.home.resident().id)
    named = check.cause is not Cause.SILENCE
    too_soon = m.now < deadlines.silence_limit(m, wide=True)
    if named and (check.moved or not (heard and deadlines.can_ask(m))):
        tell(m, check.cause, why=why)
    elif deadlines.seems_out(m) and too_soon:
        activity.stage = Stage.ASKED
        tell(m, Cause.OUT_TOO_LONG)
    else:
        about = Cause.OUT_TOO_LONG if deadlines.seems_out(m) else check.cause
        _page(m, why, about)


def _page(m: Moment, why: str, about: Cause) -> None:
    activity, resident = m.state.activity, m.home.resident().id
    activity.stage = Stage.PAGED
    # An earlier silence that nobody closed must not swallow this one.
    if worries.end(m, SILENCE, "again") and (incident := m.state.family.incident):
        incident.ended.append(SILENCE)
    detail = {"why": why, "about": about}
    # That nothing was seen to move says little if the sensors could not see.
    if blind := sorted(m.home.watchers[one].name for one in diary.out_of_order(m)):
        detail["blind"] = ", ".join(blind[:MOST_NAMED])
    worries.begin(
        m,
        Cause.SILENCE,
        "",
        resident=resident,
        room=activity.room,
        last_seen=activity.seen,
        detail=detail,
    )
    response.settle(m)
    reassure(m, resident)
