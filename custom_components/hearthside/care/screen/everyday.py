"""The cards of the ordinary day: small questions, doses, reminders and notes."""

from datetime import datetime, timedelta
from functools import partial

from ...language.phrasebook import Line, Value
from ..day import attention, dose_talk, notes, reminder_talk, reminders
from ..day.diary import Awaiting, Dose, DoseStatus, Matter, Note
from ..events import Heard
from ..moment import Moment
from ..risk.modes import is_night
from ..routines.session import Evidence
from ..talk import hearing
from ..talk.speech import say
from .card import Card, Choice, Kind, Sign

REPLY_SHOWN_FOR = timedelta(seconds=15)
_YES_OR_NO = frozenset(
    {Awaiting.HEAR_NOTES, Awaiting.MESSAGE_READ_BACK, Awaiting.REMINDER_READ_BACK}
)
_ABOUT_A_DOSE = frozenset({Awaiting.DOSE_TOLD, Awaiting.DOSE_ASKED})


def _put_aside(m: Moment, resident: str, thing: str, until: datetime) -> None:
    screen = m.diary(resident).on_screen
    kept = {key: end for key, end in screen.put_aside.items() if end > m.now}
    screen.put_aside = kept | {thing: until}


def _is_put_aside(m: Moment, resident: str, thing: str) -> bool:
    return m.diary(resident).on_screen.put_aside.get(thing, m.now) > m.now


def small_question(m: Moment, resident: str) -> Card | None:
    """Offer the usual answers to what we last asked. Each is heard as if typed."""
    if (expecting := attention.expecting(m, resident)) is None:
        return None
    at, said = m.talk(resident).said[-1]
    text: Value = said
    answers: list[tuple[Line | str, Sign]]
    if expecting.awaiting in _YES_OR_NO:
        answers = [(Line("screen.yes"), Sign.YES), (Line("screen.no"), Sign.NO)]
    elif expecting.awaiting is Awaiting.HOW_SHE_IS:
        text = Line("check_in.how_are_you")
        answers = [(Line("screen.well"), Sign.YES), (Line("screen.unwell"), Sign.HAND)]
    elif expecting.awaiting is Awaiting.WHO_SPEAKS:
        answers = [(one.name, Sign.PERSON) for one in m.home.residents.values()]
    else:
        return None
    hear = partial(hearing.on_heard, m)
    return Card(
        kind=Kind.QUESTION,
        resident=resident,
        about=f"{expecting.awaiting}/{at}",
        text=text,
        choices=tuple(Choice(label, sign, hear) for label, sign in answers),
    )


def reply(m: Moment, resident: str) -> Card | None:
    """Show our answer to her for a moment, unless we have spoken since."""
    screen, said = m.diary(resident).on_screen, m.talk(resident).said
    shown = screen.reply
    if shown is None or m.now - shown.at > REPLY_SHOWN_FOR:
        return None
    if said and said[-1][0] > shown.at:
        return None

    def dismiss(_: Heard) -> None:
        screen.reply = None

    return Card(
        kind=Kind.REPLY,
        resident=resident,
        about=str(shown.at),
        text=shown.text,
        choices=(Choice(Line("screen.okay"), Sign.YES, dismiss),),
    )


def _doses_to_ask_about(m: Moment, resident: str) -> list[Dose]:
    """Return the earliest that are due. One with a routine is left to its routine."""
    expecting = attention.expecting(m, resident)
    asked = expecting.at if expecting and expecting.awaiting in _ABOUT_A_DOSE else None
    due = [
        dose
        for dose in m.diary(resident).doses.values()
        if dose.status is DoseStatus.DUE
        if dose.due == asked
        or not (
            m.home.medicines[dose.medicine].routine
            or _is_put_aside(m, resident, dose.key)
        )
    ]
    first = min((dose.due for dose in due), default=None)
    return [dose for dose in due if dose.due == first]


def dose(m: Moment, resident: str) -> Card | None:
    """Only ever ask. An instruction left on a screen could be followed twice."""
    if not (due := _doses_to_ask_about(m, resident)):
        return None

    def not_yet(_: Heard) -> None:
        for one in due:
            _put_aside(m, resident, one.key, m.now + dose_talk.SNOOZE)
        if not dose_talk.snooze(m, resident):
            say(m, resident, Line("very_well"))

    names = [m.home.medicines[one.medicine].name for one in due]
    return Card(
        kind=Kind.DOSE,
        resident=resident,
        about=" ".join(one.key for one in due),
        heading=Line("screen.dose", time=due[0].due.astimezone(m.home.zone)),
        text=Line("dose.have_you", medicine=names),
        choices=(
            Choice(
                Line("screen.taken"),
                Sign.YES,
                lambda _: dose_talk.confirm(m, resident, due, Evidence.TAPPED),
            ),
            Choice(Line("screen.not_yet"), Sign.WAIT, not_yet),
        ),
    )


def reminder(m: Moment, resident: str) -> Card | None:
    """Show a reminder only while it is fresh, since it may be to take something."""
    expecting = attention.expecting(m, resident)
    fresh = (
        (one, one.due_since)
        for one in m.diary(resident).reminders.values()
        if one.due_since
        if (expecting and expecting.subjects == (one.id,))
        or m.now - one.due_since <= attention.ANSWER_HOLDS_FOR
        if not _is_put_aside(m, resident, one.id)
    )
    if (found := next(fresh, None)) is None:
        return None
    due, since = found

    def done(_: Heard) -> None:
        reminders.complete(m, resident, due)
        say(m, resident, Line("reminder.done"))

    def later(_: Heard) -> None:
        at = m.now + reminder_talk.SNOOZE
        _put_aside(m, resident, due.id, at)
        reminder_talk.say_again_at(m, resident, due, at)

    return Card(
        kind=Kind.REMINDER,
        resident=resident,
        about=f"{due.id}/{since}",
        heading=Line("screen.reminder", time=since.astimezone(m.home.zone)),
        text=due.text,
        choices=(
            Choice(Line("screen.done"), Sign.YES, done),
            Choice(Line("screen.later"), Sign.WAIT, later),
        ),
    )


def _note_to_show(m: Moment, resident: str) -> Note | None:
    """Return the note that has just been read to her, or else the oldest unread."""
    diary = m.diary(resident)
    if diary.last_note:
        read, at = diary.last_note
        fresh = m.now - at <= attention.ANSWER_HOLDS_FOR
        if fresh and not _is_put_aside(m, resident, read.id):
            return read
    return diary.notes[0] if diary.notes and not is_night(m) else None


def note(m: Moment, resident: str) -> Card | None:
    """Show a note from the family, with replies if there is someone to send them to."""
    if (shown := _note_to_show(m, resident)) is None:
        return None
    contact = next((one for one in m.home.ladder if one.id == shown.contact), None)

    def seen(_: Heard) -> None:
        attention.let_go(m, resident, Matter.NOTE, shown.id)
        notes.finish(m, resident, shown.id, "read")
        _put_aside(m, resident, shown.id, m.now + 2 * attention.ANSWER_HOLDS_FOR)
        m.talk(resident).expecting = None

    def answer(turn: Heard) -> None:
        seen(turn)
        notes.tell(m, resident, shown.contact, turn.text)

    replies = (
        Choice(Line("screen.thank_you"), Sign.HEART, answer),
        Choice(Line("screen.ring_me"), Sign.PHONE, answer),
    )
    return Card(
        kind=Kind.NOTE,
        resident=resident,
        about=shown.id,
        heading=Line("screen.note", who=shown.sender),
        text=shown.text,
        choices=(
            *(replies if contact else ()),
            Choice(Line("screen.close"), Sign.NO, seen),
        ),
    )
