"""Talking with her about a dose. We tell her once; after that we only ask."""

from contextlib import suppress
from datetime import timedelta

from ...language.daily.errand import Errand, Wish
from ...language.meaning import Reply
from ...language.phrasebook import Line, Lines
from ..callers import RefusedError
from ..moment import Moment
from ..routines import commands
from ..routines.run import Run
from ..routines.session import Evidence
from ..talk.speech import say
from . import attention, doses
from . import dose_book as book
from .diary import Awaiting, Call, Dose, DoseStatus, Expecting, Matter
from .turn import Turn

NUDGES = tuple(timedelta(minutes=minutes) for minutes in (15, 30, 45))
SNOOZE = timedelta(minutes=15)


def bring_up(m: Moment, resident: str, call: Call) -> bool:
    """Tell her that a dose is due, or ask whether she has had it."""
    if not (due := doses.open_at(m, resident, call.subject)):
        attention.let_go(m, resident, call.matter, call.subject)
        return False
    run = Run.of(m, resident)
    if run and book.guided_by(m, run.routine):
        return False
    said = call.times_said
    call.at = m.now + NUDGES[said] if said < len(NUDGES) else call.until
    # Half an hour on, she may well have had it without being told.
    if said or m.now - due[0].due > NUDGES[1] or any(dose.was_offered for dose in due):
        line, expect = _have_you(m, due)
        attention.speak(m, resident, call, line, expect=expect)
    elif not _guide(m, due):
        line = Line("dose.time_for", medicine=_names(m, due))
        expect = _expect(Awaiting.DOSE_TOLD, due)
        attention.speak(m, resident, call, line, Line("dose.tell_me"), expect=expect)
    return True


def on_said(m: Moment, resident: str, call: Call) -> None:
    """Note that she was told, so that she is never told again."""
    for dose in doses.open_at(m, resident, call.subject):
        dose.was_offered = True


def _guide(m: Moment, due: list[Dose]) -> bool:
    """Start the routine that goes with these doses, if there is one."""
    for dose in due:
        if routine := m.home.routines.get(
            m.home.medicines[dose.medicine].routine or ""
        ):
            with suppress(RefusedError):
                commands.start(m, routine, "schedule")
                dose.was_offered = True
                return True
    return False


def _names(m: Moment, some: list[Dose]) -> list[str]:
    return [m.home.medicines[dose.medicine].name for dose in some]


def _expect(awaiting: Awaiting, some: list[Dose]) -> Expecting:
    medicines = tuple(dose.medicine for dose in some)
    return Expecting(awaiting=awaiting, subjects=medicines, at=some[0].due)


def _have_you(m: Moment, some: list[Dose]) -> tuple[Line, Expecting]:
    line = Line("dose.have_you", medicine=_names(m, some))
    return line, _expect(Awaiting.DOSE_ASKED, some)


def ask_have_you(m: Moment, resident: str, some: list[Dose]) -> None:
    """Ask the one question to which "yes" confirms a dose."""
    line, expect = _have_you(m, some)
    say(m, resident, line, expect=expect)


def on_unasked_done(m: Moment, turn: Turn) -> bool:
    """Take a "done" that answers nothing. It could be about anything, so we ask."""
    took_them = m.tongue.daily.says_took_them(turn.text, turn.language)
    late = {DoseStatus.MISSED, DoseStatus.UNCLEAR} if took_them else set()
    nearest = book.nearest(m, book.medicines_of(m, turn.resident))
    if not (some := [d for d in nearest if d.status in {DoseStatus.DUE, *late}]):
        return False
    fresh = all(d.was_offered and m.now < book.closes(m, d) for d in some)
    if took_them and fresh and turn.is_sure:
        confirm(m, turn.resident, some)
    else:
        ask_have_you(m, turn.resident, some)
    return True


def maybe_had(m: Moment, turn: Turn) -> list[Dose]:
    """Return the doses that she may be saying she has had, and from now on only ask."""
    daily, words = m.tongue.daily, (turn.text, turn.language)
    hers = book.medicines_of(m, turn.resident)
    denies = turn.meaning.reply in {Reply.NO, Reply.NOT_DONE}
    if not hers or denies or not daily.speaks_of_taking(*words):
        return []
    named = book.named_in(m, turn.resident, turn.text)
    if not named and not daily.names_medicine(*words):
        return []
    some = [dose for dose in book.nearest(m, named or hers) if book.may_offer(m, dose)]
    for dose in some:
        dose.was_offered = True
        m.diary(turn.resident).doses[dose.key] = dose
    return some


def _expected(m: Moment, expecting: Expecting | None) -> list[Dose]:
    about_a_dose = {Awaiting.DOSE_TOLD, Awaiting.DOSE_ASKED}
    if (
        expecting is None
        or expecting.at is None
        or expecting.awaiting not in about_a_dose
    ):
        return []
    known = (m.home.medicines.get(one) for one in expecting.subjects)
    return [book.dose_at(m, medicine, expecting.at) for medicine in known if medicine]


def on_answer(m: Moment, turn: Turn, expecting: Expecting) -> bool:
    """Read a reply to our telling or asking. "Okay" is only a promise."""
    if not (some := _expected(m, expecting)):
        return False
    meaning, asked = turn.meaning, expecting.awaiting is Awaiting.DOSE_ASKED
    is_yes, is_done = meaning.reply is Reply.YES, meaning.reply is Reply.DONE
    daily, words = m.tongue.daily, (turn.text, turn.language)
    only_agrees = meaning.only_agrees or daily.accepts_offer(*words)
    if daily.is_unsure(*words):
        _leave_to_family(m, turn.resident, some)
    elif (is_done and _is_about_them(m, turn)) or (
        is_yes and asked and not only_agrees
    ):
        if turn.is_sure:
            confirm(m, turn.resident, some)
        else:
            turn.ask_who(m)
    elif is_done or (is_yes and (asked or not only_agrees)):
        ask_have_you(m, turn.resident, some)
    elif not is_yes and meaning.reply not in {Reply.NO, Reply.NOT_DONE}:
        return False
    else:
        _not_yet(m, turn.resident, some)
    return True


def _not_yet(m: Moment, resident: str, some: list[Dose]) -> None:
    if all(book.may_offer(m, dose) for dose in some):
        expect = _expect(Awaiting.DOSE_TOLD, some)
        say(m, resident, Line("dose.later"), expect=expect, listen=False)
    else:
        # "Tell me when you have" would be as good as telling her to.
        say(m, resident, *on_record(m, some))


def on_intention(m: Moment, turn: Turn) -> bool:
    """Answer "I'll take my tablets now", above all when she already has."""
    daily, words = m.tongue.daily, (turn.text, turn.language)
    if turn.meaning.request or not turn.is_sure or not daily.names_medicine(*words):
        return False
    if not daily.says_to_take(*words) and not daily.speaks_of_taking(*words):
        return False
    some = book.nearest(m, book.meant_by(m, turn.resident, turn.text))
    if some := [dose for dose in some if dose.status or book.may_offer(m, dose)]:
        _not_yet(m, turn.resident, some)
    return bool(some)


def _is_about_them(m: Moment, turn: Turn) -> bool:
    """Return whether her "done" is about the dose, as "I've had breakfast" is not."""
    daily, words = m.tongue.daily, (turn.text, turn.language)
    return daily.says_only_done(*words) or daily.says_took_them(*words)


def on_errand(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Act on what she says about her medicines without being asked."""
    resident, expected = turn.resident, _expected(m, turn.expecting)
    # "I think so" is about a dose only if we were talking about one.
    if not errand.words and not expected:
        return False
    named = book.named_in(m, resident, turn.text)
    some = (not named and expected) or book.nearest(
        m, named or book.medicines_of(m, resident)
    )
    if not some:
        say(m, resident, Line("dose.none_known"))
    elif errand.wish is Wish.DOSE_TAKEN:
        _taken(m, turn, some, named=bool(named))
    elif errand.wish is Wish.SKIP_DOSE and any(book.may_offer(m, d) for d in some):
        for dose in some:
            doses.skip(m, dose, m.home.resident(resident).name)
        say(m, resident, Line("dose.skipping"))
    elif errand.wish is not Wish.SKIP_DOSE and any(
        _is_open(dose) or (errand.wish is Wish.DOSE_UNSURE and book.may_offer(m, dose))
        for dose in some
    ):
        _leave_to_family(m, resident, some)
    else:
        say(m, resident, *on_record(m, some))
    return True


def _is_open(dose: Dose) -> bool:
    return dose.status in {DoseStatus.DUE, DoseStatus.UNCLEAR}


def _taken(m: Moment, turn: Turn, some: list[Dose], *, named: bool) -> None:
    """Record it, unless she may mean only one of several, or some other medicine."""
    several = len(some) > 1 and not _expected(m, turn.expecting)
    another = bool(m.tongue.daily.which_medicine(turn.text, turn.language))
    if not named and (several or another):
        ask_have_you(m, turn.resident, some)
    else:
        confirm(m, turn.resident, some)


def confirm(
    m: Moment, resident: str, some: list[Dose], evidence: Evidence = Evidence.SAID
) -> None:
    """Take her word that she has had some doses."""
    known = all(dose.status is DoseStatus.TAKEN for dose in some)
    for dose in some:
        doses.take(m, dose, evidence)
    if known or any(dose.status is not DoseStatus.TAKEN for dose in some):
        say(m, resident, *on_record(m, some))
    else:
        say(m, resident, Line("dose.noted", medicine=_names(m, some)))


def _leave_to_family(m: Moment, resident: str, some: list[Dose]) -> None:
    """She does not know and nor do we, so she is not told to take it."""
    not_skipped = [dose for dose in some if dose.status is not DoseStatus.SKIPPED]
    doses.doubt(m, not_skipped, "dose.why_unsure")
    expect = _expect(Awaiting.DOSE_TOLD, some)
    say(m, resident, *on_record(m, some), expect=expect, listen=False)


def on_record(m: Moment, some: list[Dose]) -> Lines:
    """Tell her exactly what is on record, and how we know."""
    lines: list[Line | str] = []
    for dose in some:
        at = (dose.recorded or dose.due).astimezone(m.home.zone)
        time = (
            at
            if at.date() == m.local.date()
            else Line("on_day", time=at, day=at.date())
        )
        key = {
            DoseStatus.TAKEN: f"dose.record.{dose.evidence}",
            DoseStatus.SKIPPED: "dose.record.skipped",
        }.get(dose.status or DoseStatus.DUE, "dose.record.none")
        lines.append(Line(key, medicine=_names(m, [dose]), time=time))
    if m.home.ladder and any(dose.status is DoseStatus.UNCLEAR for dose in some):
        lines.append(Line("dose.asking_family"))
    return tuple(lines)


def snooze(m: Moment, resident: str, errand: Errand | None = None) -> bool:
    """Ask again later, within the window. Return whether a dose was due."""
    until = errand.when.at if errand and errand.when else m.now + SNOOZE
    calls = [c for c in m.diary(resident).calls.values() if c.matter is Matter.DOSE]
    for call in calls:
        call.at = min(until, max(call.until - timedelta(minutes=5), m.now))
    if calls:
        attention.rearm(m, resident)
        say(m, resident, Line("snoozed", time=calls[0].at.astimezone(m.home.zone)))
    return bool(calls)
