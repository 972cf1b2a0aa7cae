"""From her words to the part of the day that they are about."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from ...language.daily.errand import Errand, Wish
from ...language.meaning import Meaning, Reply, Request, Triage
from ..events import Heard
from ..moment import Moment
from ..routines.run import Run
from ..talk.speech import MOST_UNCLEAR_TURNS
from . import (
    agenda,
    attention,
    check_ins,
    company,
    dose_book,
    dose_talk,
    notes,
    remembering,
    reminder_talk,
)
from .diary import Awaiting, Expecting
from .turn import Turn, mentions


def _snooze(m: Moment, turn: Turn, errand: Errand) -> bool:
    was = turn.expecting
    order = [dose_talk.snooze, reminder_talk.snooze]
    if was and was.awaiting is Awaiting.REMINDER_DUE:
        order.reverse()
    return any(snooze(m, turn.resident, errand) for snooze in order)


_DOSE_WISHES = (Wish.DID_I_TAKE, Wish.DOSE_TAKEN, Wish.DOSE_UNSURE, Wish.SKIP_DOSE)
WISHES: dict[Wish, Callable[[Moment, Turn, Errand], bool]] = {
    Wish.SET_REMINDER: reminder_talk.on_set,
    Wish.CHANGE_REMINDER: reminder_talk.on_edit,
    Wish.CANCEL_REMINDER: reminder_talk.on_edit,
    Wish.COMPLETE_REMINDER: reminder_talk.on_edit,
    Wish.LIST_REMINDERS: reminder_talk.on_list,
    Wish.WHATS_ON: agenda.on_whats_on,
    **dict.fromkeys(_DOSE_WISHES, dose_talk.on_errand),
    Wish.SNOOZE: _snooze,
    Wish.REMEMBER: remembering.on_remember,
    Wish.RECALL: remembering.on_recall,
    Wish.CORRECT: remembering.on_correct,
    Wish.FORGET: remembering.on_forget,
    Wish.TELL_FAMILY: notes.on_tell,
    Wish.READ_NOTES: notes.on_read,
    Wish.QUIET: company.on_wish,
    Wish.END_QUIET: company.on_wish,
    Wish.SLOWER: company.on_wish,
    Wish.FASTER: company.on_wish,
    Wish.STOP_SHARING: company.on_wish,
    Wish.RESUME_SHARING: company.on_wish,
}
_ANYONE_MAY = frozenset(
    {Wish.SLOWER, Wish.FASTER, Wish.QUIET, Wish.END_QUIET, Wish.SNOOZE}
)
"""The rest are somebody's own business, so with several residents we ask whose."""

ANSWERS: dict[Awaiting, Callable[[Moment, Turn, Expecting], bool]] = {
    Awaiting.DOSE_TOLD: dose_talk.on_answer,
    Awaiting.DOSE_ASKED: dose_talk.on_answer,
    Awaiting.REMINDER_DUE: reminder_talk.on_due_answer,
    Awaiting.REMINDER_DETAILS: reminder_talk.on_draft,
    Awaiting.REMINDER_READ_BACK: reminder_talk.on_draft,
    Awaiting.REMINDER_SAVED: reminder_talk.on_second_thoughts,
    Awaiting.WHICH_TO_CANCEL: reminder_talk.on_which,
    Awaiting.WHICH_TO_CHANGE: reminder_talk.on_which,
    Awaiting.WHICH_IS_DONE: reminder_talk.on_which,
    Awaiting.HOW_SHE_IS: check_ins.on_answer,
    Awaiting.HOW_IT_WENT: check_ins.on_answer,
    Awaiting.HEAR_NOTES: notes.on_offer,
    Awaiting.ANSWER_NOTE: notes.on_offer,
    Awaiting.MESSAGE_READ_BACK: notes.on_offer,
    Awaiting.MESSAGE: notes.on_message,
    Awaiting.WHO_FOR: notes.on_who_for,
}
ANSWER_FIRST = frozenset(
    {
        Awaiting.MESSAGE,
        Awaiting.REMINDER_DETAILS,
        Awaiting.REMINDER_READ_BACK,
        Awaiting.REMINDER_SAVED,
    }
)
"""Here her words are the missing part, even if they sound like an errand."""


def read(m: Moment, resident: str, heard: Heard, meaning: Meaning) -> Turn:
    """Read her words for the day, and note that we have heard from her."""
    language = m.home.resident(resident).language
    names = m.home.names_for(resident)
    errand = m.tongue.daily.errand(heard.text, language, m.local, names)
    if errand and _explains(errand.wish, meaning.request):
        meaning = replace(meaning, request=None, target=None)
    # Every word of a `DOSE_TAKEN` is accounted for, so "blood" is only in a name.
    if (
        errand
        and errand.wish is Wish.DOSE_TAKEN
        and meaning.triage is Triage.CHECK
        and not m.tongue.daily.says_all(heard.text, language)
    ):
        meaning = replace(meaning, triage=Triage.NONE, topic=None)
    turn = Turn(
        resident=resident,
        is_sure=not heard.is_guess,
        text=heard.text,
        language=language,
        meaning=meaning,
        errand=errand,
        expecting=attention.expecting(m, resident),
    )
    if _needs_a_name(m, heard, turn):
        turn = replace(turn, is_sure=False)
    if not errand or errand.wish is Wish.DOSE_TAKEN:
        # An alarm or a routine may take the turn, and she must still not be told to.
        turn = replace(turn, maybe_had=tuple(dose_talk.maybe_had(m, turn)))
    answered = check_ins.note_answer(m, turn)
    asks = meaning.request not in {None, Request.THANKS, Request.GREETING}
    if answered or errand or asks or meaning.topic or meaning.reply is not Reply.OTHER:
        m.diary(resident).since_summary.heard = True
    return turn


def _explains(wish: Wish, request: Request | None) -> bool:
    """Return whether an errand's words only sound like a request."""
    match request:
        # "Remind me to ring my daughter" does not ask for her now.
        case Request.FAMILY:
            return wish is not Wish.TELL_FAMILY
        case Request.HIDE_LOG:
            return wish is Wish.STOP_SHARING
        case Request.MEDICAL_ADVICE:
            return wish in {Wish.SET_REMINDER, Wish.TELL_FAMILY}
        case _:
            return False


def _needs_a_name(m: Moment, heard: Heard, turn: Turn) -> bool:
    """Return whether only an earlier turn says who this is. A dose needs more."""
    speaker = m.state.household.speaker
    surface = m.home.surfaces.get(heard.surface or "")
    if len(m.home.residents) == 1 or (surface and surface.resident):
        return False
    if speaker is None or attention.known_speaker(m) != turn.resident:
        return False
    asked = turn.expecting and turn.expecting.awaiting is Awaiting.DOSE_ASKED
    if m.now - speaker[1] <= (attention.TIME_TO_ANSWER if asked else timedelta()):
        return False
    if turn.errand:
        return turn.errand.wish in _DOSE_WISHES
    return turn.meaning.reply is Reply.DONE or bool(asked)


def beside_a_concern(m: Moment, turn: Turn) -> None:
    """Carry out an errand, or send a message, that also tells of an ache."""
    was = turn.expecting
    if was and was.awaiting is Awaiting.MESSAGE:
        notes.on_message(m, turn, was)
    elif turn.errand:
        answer(m, replace(turn, expecting=None))


def pick_up_thread(m: Moment, turn: Turn) -> None:
    """Go back to a reminder that a "thank you" or a question broke into."""
    was = turn.expecting
    drafts = {Awaiting.REMINDER_DETAILS, Awaiting.REMINDER_READ_BACK}
    if was is None or turn.meaning.request is Request.START:
        return
    if was.awaiting in drafts and m.talk(turn.resident).unclear < MOST_UNCLEAR_TURNS:
        reminder_talk.go_on(m, turn.resident, was)
    elif was.awaiting in {Awaiting.DOSE_TOLD, Awaiting.DOSE_ASKED}:
        # Her next "yes" no longer answers "Have you …?".
        m.talk(turn.resident).expecting = replace(was, awaiting=Awaiting.DOSE_TOLD)


def answer(m: Moment, turn: Turn) -> bool:
    """Deal with a turn if it is an errand, or answers what we last asked."""
    expecting, errand = turn.expecting, turn.errand
    if expecting and expecting.awaiting is Awaiting.WHO_SPEAKS:
        expecting = None
    first = expecting is not None and expecting.awaiting in ANSWER_FIRST
    if expecting and first and ANSWERS[expecting.awaiting](m, turn, expecting):
        return True
    if errand and _run_errand(m, turn, errand):
        return True
    if expecting and not first and ANSWERS[expecting.awaiting](m, turn, expecting):
        return True
    if run := Run.of(m, turn.resident):
        return _in_routine(m, run, turn)
    return _unprompted(m, turn)


def _unprompted(m: Moment, turn: Turn) -> bool:
    """Take what she says of a dose or a reminder when we have asked nothing."""
    if turn.maybe_had:
        dose_talk.ask_have_you(m, turn.resident, list(turn.maybe_had))
        return True
    if turn.meaning.reply is not Reply.DONE:
        return dose_talk.on_intention(m, turn)
    return dose_talk.on_unasked_done(m, turn) or reminder_talk.tick_off(m, turn)


def _in_routine(m: Moment, run: Run, turn: Turn) -> bool:
    """Take the few things in a routine that are not for the routine to judge."""
    reply = turn.meaning.reply
    takes_dose = run.step.safety_critical and dose_book.guided_by(m, run.routine)
    if takes_dose and not turn.is_sure and reply in {Reply.DONE, Reply.YES}:
        turn.ask_who(m)
        return True
    return reply is Reply.OTHER and company.on_preference(m, turn)


def _run_errand(m: Moment, turn: Turn, errand: Errand) -> bool:
    run = Run.of(m, turn.resident)
    was = turn.expecting
    asked = was is not None and was.awaiting is not Awaiting.REMINDER_SAVED
    if run and not asked and _is_for_the_routine(m, run, errand):
        return False
    if not turn.is_sure and errand.wish not in _ANYONE_MAY:
        turn.ask_who(m)
        return True
    # "Remind me to take my tablet" is ticked off by "I've taken my tablet".
    if errand.wish is Wish.DOSE_TAKEN and reminder_talk.tick_off(m, turn):
        hers = dose_book.nearest(m, dose_book.medicines_of(m, turn.resident))
        if not any(dose_book.may_offer(m, dose) for dose in hers):
            return True
    return WISHES[errand.wish](m, turn, errand)


def _is_for_the_routine(m: Moment, run: Run, errand: Errand) -> bool:
    """Return whether "I've taken them" is her answer to a step, and not news to us."""
    if errand.wish is not Wish.DOSE_TAKEN:
        return errand.wish is Wish.SNOOZE
    if dose_book.guided_by(m, run.routine):
        return run.step.safety_critical
    return not dose_book.medicines_of(m, run.session.resident)


def identified(m: Moment, resident: str, heard: Heard) -> Heard | None:
    """If this says who is speaking, return what they had said, now as theirs."""
    asked = attention.expecting(m, resident)
    if asked is None or asked.awaiting is not Awaiting.WHO_SPEAKS:
        return None
    named = [one for one in m.home.residents.values() if mentions(heard.text, one.name)]
    meaning = m.tongue.understanding.read(
        heard.text, m.home.resident(resident).language
    )
    if len(named) != 1 or meaning.reply in {Reply.NO, Reply.NOT_DONE}:
        return None
    speaker = named[0].id
    m.state.household.speaker = speaker, m.now
    # What we had asked was put to one of them, and the other cannot answer it.
    m.talk(resident).expecting = asked.before if speaker == resident else None
    return replace(heard, text=asked.words, resident=speaker, is_guess=False)
