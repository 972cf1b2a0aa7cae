"""Reminders by voice. Nothing is saved until it has been read back and agreed."""

from dataclasses import replace
from datetime import datetime, timedelta

from ...language.daily.errand import Errand, When, Wish
from ...language.meaning import Reply, Request
from ...language.phrasebook import Line
from ..callers import RefusedError
from ..clock import instant, wall_time
from ..moment import Moment
from ..talk.speech import MOST_UNCLEAR_TURNS, say
from . import attention, reminders
from .diary import Awaiting, Expecting, Matter, Reminder
from .turn import Turn

MOST_READ_OUT = 5
SNOOZE = timedelta(minutes=15)
_CALLING_OFF = frozenset({Wish.CANCEL_REMINDER, Wish.FORGET, Wish.QUIET})
_WHICH = {
    Wish.CANCEL_REMINDER: Awaiting.WHICH_TO_CANCEL,
    Wish.CHANGE_REMINDER: Awaiting.WHICH_TO_CHANGE,
    Wish.COMPLETE_REMINDER: Awaiting.WHICH_IS_DONE,
}


def on_set(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Begin a new reminder."""
    draft = Expecting(awaiting=Awaiting.REMINDER_DETAILS, words=errand.words)
    go_on(m, turn.resident, _with_time(m, draft, errand.when))
    return True


def _with_time(m: Moment, draft: Expecting, when: When | None) -> Expecting:
    """Add a time to a draft. An hour by itself keeps the day that she gave before."""
    if when is None:
        return draft
    at, zone = when.at, m.home.zone
    if draft.at and not draft.has_time and when.has_time and when.repeat is None:
        wall = datetime.combine(wall_time(draft.at, zone), wall_time(at, zone).time())
        at = max(instant(wall, zone), at)
    repeat = when.repeat or draft.repeat
    return replace(draft, at=at, has_time=when.has_time, repeat=repeat)


def go_on(m: Moment, resident: str, draft: Expecting) -> None:
    """Ask for whatever a draft lacks, or read it back."""
    if len(draft.words) > reminders.LONGEST_REMINDER:
        draft, line = replace(draft, words=""), Line("too_long")
    elif not draft.words:
        line = Line("reminder.ask_what")
    elif draft.at is None or not draft.has_time:
        line = Line("reminder.ask_when")
    else:
        when = reminders.in_words(m, draft.at, draft.repeat)
        line = Line("reminder.read_back", when=when, text=draft.words)
        say(
            m,
            resident,
            line,
            expect=replace(draft, awaiting=Awaiting.REMINDER_READ_BACK),
        )
        return
    say(m, resident, line, expect=replace(draft, awaiting=Awaiting.REMINDER_DETAILS))


def on_draft(m: Moment, turn: Turn, draft: Expecting) -> bool:
    """Take the missing detail, another time, or her yes or no to the read-back."""
    resident, meaning, daily = turn.resident, turn.meaning, m.tongue.daily
    errand = turn.errand
    # Here "cancel that" and "forget it" are about the draft, and nothing older.
    calls_off = (
        errand and errand.wish in _CALLING_OFF and not (errand.words or errand.when)
    )
    if draft.words and errand and not calls_off and not _only_retimes(errand):
        return False
    when = _time_for(m, turn, draft) if draft.words else None
    read_back = draft.awaiting is Awaiting.REMINDER_READ_BACK
    gives_up = calls_off or meaning.request in {Request.STOP, Request.TAKE_BACK}
    agrees = meaning.reply is Reply.YES or meaning.says_fine
    agrees = agrees or daily.approves(turn.text, turn.language)
    if when and (
        not read_back or when.at != draft.at or when.repeat not in {None, draft.repeat}
    ):
        go_on(m, resident, _with_time(m, replace(draft, at=None), when))
    elif read_back and draft.at and agrees and not gives_up:
        _save(m, resident, draft, draft.at)
    elif meaning.reply is Reply.NO or gives_up:
        say(m, resident, Line("reminder.not_set"))
    elif meaning.request or meaning.reply is Reply.REPEAT:
        return False
    elif not draft.words and not agrees:
        go_on(m, resident, replace(draft, words=daily.task(turn.text, turn.language)))
    else:
        # Dropping it now would leave her thinking that it is set.
        talk = m.talk(resident)
        talk.unclear += 1
        if talk.unclear >= MOST_UNCLEAR_TURNS or daily.is_command(
            turn.text, turn.language
        ):
            return False
        go_on(m, resident, draft)
    return True


def _time_for(m: Moment, turn: Turn, draft: Expecting) -> When | None:
    """Read a time. An hour alone keeps the draft's day, and a day alone its hour."""
    daily, zone = m.tongue.daily, m.home.zone
    when = daily.when(turn.text, turn.language, m.local)
    if when is None or draft.at is None or when.repeat:
        return when
    day = wall_time(draft.at, zone).date()
    if not when.has_time and draft.has_time:
        wall = datetime.combine(when.at.date(), wall_time(draft.at, zone).time())
        return When(at=instant(wall, zone)) if wall > wall_time(m.now, zone) else when
    dawn = m.local.replace(hour=6, minute=0, second=0, microsecond=0)
    bare = daily.when(turn.text, turn.language, dawn)
    if (
        day == dawn.date()
        or not (bare and bare.has_time)
        or bare.at.date() != dawn.date()
    ):
        return when
    is_an_hour = f"{bare.at:%I%M}" == f"{when.at:%I%M}"
    return (
        When(at=instant(datetime.combine(day, bare.at.time()), zone))
        if is_an_hour
        else when
    )


def _only_retimes(errand: Errand) -> bool:
    about_it = {Wish.SET_REMINDER, Wish.CHANGE_REMINDER, Wish.SNOOZE, Wish.CORRECT}
    return errand.wish in about_it and not (
        errand.wish is Wish.SET_REMINDER and errand.words
    )


def _save(m: Moment, resident: str, draft: Expecting, at: datetime) -> None:
    replacing = next(iter(draft.subjects), None)
    try:
        saved = reminders.save(
            m, resident, draft.words, at, draft.repeat, replacing=replacing
        )
    except RefusedError:
        say(m, resident, Line("reminder.too_many"))
    else:
        expect = Expecting(awaiting=Awaiting.REMINDER_SAVED, subjects=(saved.id,))
        say(m, resident, Line("reminder.set"), expect=expect, listen=False)


def on_second_thoughts(m: Moment, turn: Turn, expecting: Expecting) -> bool:
    """Take "cancel that" to be about the reminder that she has just set."""
    resident, request = turn.resident, turn.meaning.request
    reminder = m.diary(resident).reminders.get(expecting.subjects[0])
    if reminder is None or attention.answer_due(m, resident) is None:
        return False
    errand = turn.errand
    if request is Request.TAKE_BACK and not turn.meaning.says_fine:
        _edit(m, resident, reminder, Expecting(awaiting=Awaiting.WHICH_TO_CANCEL))
    # "Stop" may be for the routine, and "forget that" for something else.
    elif (request is Request.STOP and resident not in m.state.sessions) or (
        errand and errand.wish is Wish.FORGET and not errand.words
    ):
        ask_before_ending(m, resident, reminder, Wish.CANCEL_REMINDER)
    else:
        return False
    return True


def on_list(m: Moment, turn: Turn, _errand: Errand) -> bool:
    """Read out the next few."""
    say(
        m,
        turn.resident,
        *_listed(m, _hers(m, turn.resident)) or (Line("reminder.none"),),
    )
    return True


def _hers(m: Moment, resident: str) -> list[Reminder]:
    return sorted(
        m.diary(resident).reminders.values(), key=lambda r: r.due_since or r.at
    )


def _listed(m: Moment, some: list[Reminder]) -> list[Line]:
    lines = [
        Line("agenda.item", when=reminders.in_words(m, r.at, r.repeat), text=r.text)
        for r in some[:MOST_READ_OUT]
    ]
    if more := some[MOST_READ_OUT:]:
        lines.append(Line("agenda.more", count=len(more)))
    return lines


def on_edit(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Cancel, change or complete the reminder that she means."""
    pending = Expecting(awaiting=_WHICH[errand.wish])
    if errand.wish is Wish.CHANGE_REMINDER:
        pending = _with_time(m, pending, errand.when)
    at = errand.when.at if errand.when and pending.at is None else None
    found = _matching(m, turn, errand.words, at)
    if not found:
        say(m, turn.resident, Line("reminder.not_found"))
    elif len(found) > 1:
        lines = (*_listed(m, found), Line("reminder.ask_which"))
        say(m, turn.resident, *lines, expect=pending)
    else:
        _edit(m, turn.resident, found[0], pending)
    return True


def on_which(m: Moment, turn: Turn, pending: Expecting) -> bool:
    """Take her choice among several, or her yes or no about the one that we named."""
    if pending.subjects:
        reminder = m.diary(turn.resident).reminders.get(pending.subjects[0])
        if reminder and turn.meaning.reply is Reply.YES:
            _edit(m, turn.resident, reminder, pending)
            return True
        return False
    when = m.tongue.daily.when(turn.text, turn.language, m.local)
    found = _matching(m, turn, turn.text, when.at if when else None)
    if len(found) == 1 and turn.meaning.reply is not Reply.NO:
        _edit(m, turn.resident, found[0], pending)
        return True
    return False


def _matching(m: Moment, turn: Turn, words: str, at: datetime | None) -> list[Reminder]:
    """Return the reminders that fit her words best: all of them, if she gave none."""
    terms, hers = m.tongue.daily.terms, _hers(m, turn.resident)
    wanted = set(terms(words))
    if not wanted and at is None:
        just_said = turn.expecting.subjects if turn.expecting else ()
        return [one for one in hers if one.id in just_said] or hers
    clock = at and wall_time(at, m.home.zone).time()
    scores = [len(wanted & set(terms(r.text))) + (r.wall.time() == clock) for r in hers]
    best = max(scores, default=0)
    return [one for one, score in zip(hers, scores, strict=True) if score == best > 0]


def _edit(m: Moment, resident: str, reminder: Reminder, pending: Expecting) -> None:
    if pending.awaiting is Awaiting.WHICH_TO_CANCEL:
        reminders.cancel(m, resident, reminder)
        say(m, resident, Line("reminder.cancelled", text=reminder.text))
    elif pending.awaiting is Awaiting.WHICH_IS_DONE:
        reminders.complete(m, resident, reminder)
        say(m, resident, Line("reminder.done"))
    else:
        draft = Expecting(
            awaiting=Awaiting.REMINDER_DETAILS,
            subjects=(reminder.id,),
            words=reminder.text,
            at=reminder.at,
            has_time=False,
            repeat=reminder.repeat,
        )
        if at := pending.at:
            new = When(at=at, has_time=pending.has_time, repeat=pending.repeat)
            draft = _with_time(m, draft, new)
        go_on(m, resident, draft)


def on_due_answer(m: Moment, turn: Turn, expecting: Expecting) -> bool:
    """Take her word that she has done what she was reminded of."""
    reminder = m.diary(turn.resident).reminders.get(expecting.subjects[0])
    reply = turn.meaning.reply
    if reminder is None or reply is Reply.REPEAT:
        return False
    if reply is Reply.OTHER:
        # "I've fed the cat" is about it, but so is "I can't find the cat".
        daily = m.tongue.daily
        about_it = not set(daily.terms(turn.text)).isdisjoint(
            daily.terms(reminder.text)
        )
        if (
            not about_it
            or turn.meaning.request
            or daily.is_command(turn.text, turn.language)
        ):
            return False
        ask_before_ending(m, turn.resident, reminder, Wish.COMPLETE_REMINDER)
        return True
    if reply is not Reply.DONE:
        say(m, turn.resident, Line("very_well"), expect=expecting, listen=False)
        return True
    return tick_off(m, turn)


def tick_off(m: Moment, turn: Turn) -> bool:
    """Tick off the reminder, lately due, that her "I've done it" is about."""
    daily, words = m.tongue.daily, (turn.text, turn.language)
    said = set(daily.terms(turn.text))
    just_said = turn.expecting.subjects if turn.expecting else ()
    due = [
        one
        for one in _hers(m, turn.resident)
        if one.due_since
        and (one.id in just_said or m.now - one.due_since < reminders.WORTH_SAYING_FOR)
    ]
    if daily.names_medicine(*words) or daily.says_took_them(*words):
        fitting = [one for one in due if reminders.is_private(m, one)]
    elif daily.says_only_done(*words):
        fitting = due
    else:
        fitting = [one for one in due if said.intersection(daily.terms(one.text))]
    if fitting:
        meant = max(fitting, key=lambda one: (one.id in just_said, one.due_since))
        _edit(m, turn.resident, meant, Expecting(awaiting=Awaiting.WHICH_IS_DONE))
    return bool(fitting)


def ask_before_ending(m: Moment, resident: str, reminder: Reminder, wish: Wish) -> None:
    """Have her agree, before a reminder is cancelled or completed on a guess."""
    cancels = wish is Wish.CANCEL_REMINDER
    line = Line(
        "reminder.ask_cancel" if cancels else "reminder.ask_done", text=reminder.text
    )
    say(
        m,
        resident,
        line,
        expect=Expecting(awaiting=_WHICH[wish], subjects=(reminder.id,)),
    )


def snooze(m: Moment, resident: str, errand: Errand) -> bool:
    """Say the latest reminder again later. Return whether there was one."""
    due = [one for one in _hers(m, resident) if one.due_since]
    if not due:
        return False
    at = errand.when.at if errand.when else m.now + SNOOZE
    say_again_at(m, resident, due[-1], at)
    return True


def say_again_at(m: Moment, resident: str, reminder: Reminder, at: datetime) -> None:
    """Put off a reminder that is due, and tell her until when."""
    attention.let_go(m, resident, Matter.REMINDER, reminder.id)
    until = at + reminders.WORTH_SAYING_FOR
    attention.bring_up(m, resident, Matter.REMINDER, reminder.id, until, at=at)
    say(m, resident, Line("snoozed", time=at.astimezone(m.home.zone)))
