"""Reminders by voice. Nothing is saved until it has been read back and agreed."""

from dataclasses import replace
from datetime import datetime, timedelta

from ...language.daily.errand import Errand, When, Wish
from ...language.meaning import Reply, Request
from ...language.phrasebook import Line
from ..callers import RefusedError
from ..clock import instant, wall_time
from ..moment import Moment
from ..talk.speech import say
from . import attention, reminders
from .diary import Awaiting, Expecting, Matter, Reminder
from .turn import Turn

MOST_READ_OUT = 5
SNOOZE = timedelta(minutes=15)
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
    draft = replace(draft, words=draft.words[: reminders.LONGEST_REMINDER])
    if not draft.words:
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
    resident, meaning = turn.resident, turn.meaning
    when = (
        m.tongue.daily.when(turn.text, turn.language, m.local) if draft.words else None
    )
    read_back = draft.awaiting is Awaiting.REMINDER_READ_BACK
    if when and (not read_back or when.at != draft.at):
        go_on(m, resident, _with_time(m, replace(draft, has_time=False), when))
    elif meaning.reply is Reply.NO or meaning.request in {
        Request.STOP,
        Request.TAKE_BACK,
    }:
        say(m, resident, Line("reminder.not_set"))
    elif read_back and draft.at and meaning.reply is Reply.YES:
        replacing = next(iter(draft.subjects), None)
        try:
            reminders.save(
                m, resident, draft.words, draft.at, draft.repeat, replacing=replacing
            )
        except RefusedError:
            say(m, resident, Line("reminder.too_many"))
        else:
            say(m, resident, Line("reminder.set"))
    elif not draft.words and meaning.reply is Reply.OTHER and meaning.request is None:
        go_on(m, resident, replace(draft, words=turn.text.rstrip(".。")))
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
    """Take her choice among several."""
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
    if reminder is None or reply in {Reply.OTHER, Reply.REPEAT}:
        return False
    if reply is Reply.DONE:
        _edit(m, turn.resident, reminder, Expecting(awaiting=Awaiting.WHICH_IS_DONE))
    else:
        say(m, turn.resident, Line("very_well"), expect=expecting, listen=False)
    return True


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
