"""Messages between her and the family. They go word for word, both ways."""

from datetime import timedelta

from ...language.daily.errand import Errand, Wish
from ...language.meaning import Reply, Request
from ...language.phrasebook import Line, quotable
from ..callers import RefusedError
from ..family import outbox
from ..family.messages import Button, Message
from ..home import Contact
from ..moment import Moment
from ..risk.modes import is_night
from ..talk.speech import say
from ..whereabouts import Presence, surfaces_near
from . import attention
from .diary import Awaiting, Call, Expecting, Matter, Note
from .turn import Turn, mentions

LONGEST_NOTE = 500
MOST_NOTES = 20
WAITS_FOR = timedelta(days=7)


def leave(
    m: Moment, resident: str, text: str, sender: str, contact: str | None
) -> Note:
    """Keep a note from the family until it can be read to her."""
    notes = m.diary(resident).notes
    if len(text) > LONGEST_NOTE:
        raise RefusedError("too_long", field="text", most=str(LONGEST_NOTE))
    if len(notes) >= MOST_NOTES:
        raise RefusedError("too_many_notes", most=str(MOST_NOTES))
    note = Note(id=m.new_id(), at=m.now, sender=sender, contact=contact, text=text)
    notes.append(note)
    m.record("note", "left", note.id, resident, sender=sender, text=text)
    attention.bring_up(m, resident, Matter.NOTE, note.id, m.now + WAITS_FOR)
    return note


def bring_up(m: Moment, resident: str, call: Call) -> bool:
    """Read a note when she is known to be by a speaker, and not in the night."""
    unwatched = not m.home.presence_sensors
    here = unwatched or surfaces_near(m, resident, up_to=Presence.HERE)
    if not here or is_night(m) or attention.wants_quiet(m, resident):
        return False
    note = next(one for one in m.diary(resident).notes if one.id == call.subject)
    lines, expect = _reading(note)
    attention.speak(m, resident, call, *lines, expect=expect)
    call.at = m.now + timedelta(minutes=30)
    return True


def _reading(note: Note) -> tuple[list[Line], Expecting | None]:
    lines = [Line("note.from", who=note.sender, text=note.text)]
    if note.contact is None:
        return lines, None
    lines.append(Line("note.answer", who=note.sender))
    return lines, Expecting(awaiting=Awaiting.ANSWER_NOTE, subjects=(note.contact,))


def on_said(m: Moment, resident: str, call: Call) -> None:
    """Count a note as read only once it has been."""
    finish(m, resident, call.subject, "read")


def on_expired(m: Moment, resident: str, call: Call) -> None:
    """Tell the sender of a note that she never heard."""
    note = finish(m, resident, call.subject, "never_read")
    if note and (contact := m.home.contacts.get(note.contact or "")):
        name = m.home.resident(resident).name
        _send(m, resident, contact, Line("note.never_read", name=name))


def finish(m: Moment, resident: str, note_id: str, how: str) -> Note | None:
    """Stop keeping a note, which was `read` or `never_read`."""
    notes = m.diary(resident).notes
    if note := next((one for one in notes if one.id == note_id), None):
        notes.remove(note)
        if how == "read":
            m.diary(resident).last_note = note, m.now
        m.record("note", how, note.id, resident)
        m.diary(resident).calls.pop(attention.call_key(Matter.NOTE, note.id), None)
    return note


def on_read(m: Moment, turn: Turn, _errand: Errand | None = None) -> bool:
    """Read the oldest note, because she has asked."""
    if not (notes := m.diary(turn.resident).notes):
        say(m, turn.resident, Line("note.none"))
        return True
    lines, expect = _reading(notes[0])
    attention.let_go(m, turn.resident, Matter.NOTE, notes[0].id)
    finish(m, turn.resident, notes[0].id, "read")
    say(m, turn.resident, *lines, expect=expect)
    return True


def on_offer(m: Moment, turn: Turn, expecting: Expecting) -> bool:
    """Take her yes or no to hearing a note, answering one, or sending a message."""
    reply, resident = turn.meaning.reply, turn.resident
    answering = expecting.awaiting is Awaiting.ANSWER_NOTE
    if answering and _has_news(m, turn):
        # Words that are not a plain yes or no may be her answer, so she is asked.
        read_back(m, resident, expecting.subjects[0], turn.text)
    elif reply in {Reply.NO, Reply.NOT_DONE}:
        say(m, resident, Line("very_well"))
        for call in m.diary(resident).calls.values():
            if call.matter is Matter.NOTE and expecting.awaiting is Awaiting.HEAR_NOTES:
                call.at = m.now + timedelta(hours=2)
    elif reply is not Reply.YES:
        return False
    elif expecting.awaiting is Awaiting.HEAR_NOTES:
        on_read(m, turn)
    else:
        tell(m, resident, next(iter(expecting.subjects), None), expecting.words)
    return True


def _has_news(m: Moment, turn: Turn) -> bool:
    """Return whether her words could be a message, and are not meant for us."""
    daily, reply = m.tongue.daily, turn.meaning.reply
    if turn.meaning.request or daily.is_command(turn.text, turn.language):
        return False
    if reply in {Reply.OTHER, Reply.REPEAT}:
        return reply is Reply.OTHER and bool(turn.text)
    return daily.remark(turn.text, turn.language, m.local).content_words > 1


def read_back(m: Moment, resident: str, contact: str | None, words: str) -> None:
    """Ask before sending words that she may not have meant as a message."""
    expect = Expecting(
        awaiting=Awaiting.MESSAGE_READ_BACK,
        subjects=(contact,) if contact else (),
        words=words,
    )
    who = [one.name for one in _recipients(m, contact)] or Line("your_family")
    say(m, resident, Line("message.read_back", who=who, text=words), expect=expect)


def on_tell(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Pass on a message, to a contact and never to anyone else."""
    if errand.stranger:
        who = [contact.name for contact in m.home.ladder] or Line("your_family")
        expect = Expecting(awaiting=Awaiting.WHO_FOR, words=errand.words)
        say(m, turn.resident, Line("message.only_contacts", who=who), expect=expect)
        return True
    was = turn.expecting
    about_a_note = was and was.awaiting in {Awaiting.ANSWER_NOTE, Awaiting.MESSAGE}
    last = next(iter(was.subjects), None) if was and about_a_note else None
    tell(m, turn.resident, errand.contact or last, errand.words)
    return True


def on_who_for(m: Moment, turn: Turn, expecting: Expecting) -> bool:
    """Take the name of the contact whom a message is for."""
    named = [
        one
        for one in m.home.ladder
        if any(mentions(turn.text, name) for name in (one.name, one.relation) if name)
    ]
    if len(named) != 1:
        return False
    if expecting.words:
        read_back(m, turn.resident, named[0].id, expecting.words)
    else:
        tell(m, turn.resident, named[0].id, "")
    return True


def on_message(m: Moment, turn: Turn, expecting: Expecting) -> bool:
    """Take the words of a message that we asked her for."""
    meaning, contact = turn.meaning, next(iter(expecting.subjects), None)
    if turn.errand and turn.errand.wish is Wish.TELL_FAMILY:
        return on_tell(m, turn, turn.errand)
    if meaning.reply is Reply.REPEAT:
        return False
    asked_at = m.talk(turn.resident).said[-1][0]
    if meaning.request in {Request.STOP, Request.TAKE_BACK} or not turn.text:
        say(m, turn.resident, Line("very_well"))
    elif (
        m.now - asked_at > attention.TIME_TO_ANSWER
        or meaning.reply is Reply.NO
        or m.tongue.daily.is_command(turn.text, turn.language)
    ):
        read_back(m, turn.resident, contact, turn.text)
    else:
        tell(m, turn.resident, contact, turn.text)
    return True


def tell(m: Moment, resident: str, contact: str | None, words: str) -> None:
    """Send her words and say so, or ask for them."""
    names = [one.name for one in _recipients(m, contact)]
    wording = Expecting(
        awaiting=Awaiting.MESSAGE, subjects=(contact,) if contact else ()
    )
    if not names:
        say(m, resident, Line("help.no_contacts"))
    elif len(words) > LONGEST_NOTE:
        say(m, resident, Line("too_long"), expect=wording)
    elif words:
        send(m, resident, contact, words)
        say(m, resident, Line("message.sending", who=names))
    else:
        say(m, resident, Line("message.ask_what", who=names), expect=wording)


def _recipients(m: Moment, contact: str | None) -> list[Contact]:
    """Return the contact whom she named, or else the first on the ladder."""
    named = [one for one in m.home.ladder if one.id == contact]
    return named if contact else list(m.home.ladder[:1])


def send(m: Moment, resident: str, contact: str | None, words: str) -> None:
    """Send her words at once."""
    name = m.home.resident(resident).name
    for recipient in _recipients(m, contact):
        line = Line("message.says", name=name, text=quotable(words, LONGEST_NOTE))
        _send(m, resident, recipient, line)
        m.record("note", "sent", None, resident, contact=recipient.id, text=words)


def _send(m: Moment, resident: str, contact: Contact, line: Line) -> None:
    render, language = m.tongue.phrasebook.render, contact.language
    message = Message(
        tag=f"message-{m.new_id()}",
        title=m.home.resident(resident).name,
        text=render(line, language),
        reply=Button(render(Line("button.reply"), language), resident),
    )
    outbox.send(m, contact, message)
