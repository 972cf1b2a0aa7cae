"""The things that she may ask of the companion at any time."""

from ...language.meaning import Meaning, Request
from ...language.phrasebook import Line, Lines
from ..callers import RefusedError
from ..day import dose_book, dose_talk
from ..family.notices import close_family
from ..family.reassurance import standing
from ..moment import Moment
from ..risk import night
from ..routines import commands, steps
from ..routines.run import Run
from .speech import say

REFUSED = frozenset({Request.SAFETY_OFF, Request.HIDE_LOG, Request.SEND_RECORDS})
_SET_ANSWERS = REFUSED | {Request.WHO_ARE_YOU, Request.MEDICAL_ADVICE, Request.SCAM}
ALWAYS_ANSWERED = _SET_ANSWERS | {Request.WHAT_IS_SHARED}
"""Even alongside a concern, a check or an alarm."""
_PLEASANTRIES = frozenset({Request.GREETING, Request.THANKS})


def answer(m: Moment, resident: str, meaning: Meaning) -> bool:
    """Answer a request that is not about the current step, if it is one."""
    request = meaning.request
    run = Run.of(m, resident)
    if request is Request.START and meaning.target:
        return _start(m, resident, meaning.target)
    # A recogniser makes a "thank you" out of silence, so in a routine it is unclear.
    if request is None or (run and request in _PLEASANTRIES):
        return False
    if not (lines := _lines(m, resident, request)):
        return False
    if request in REFUSED:
        m.record("verdict", "refused", None, resident, operation=request, via="voice")
    say(m, resident, *lines, listen=bool(run and run.is_guiding))
    return True


def _lines(m: Moment, resident_id: str, request: Request) -> Lines:  # noqa: PLR0911
    resident = m.home.resident(resident_id)
    match request:
        case Request.DAY:
            return (Line("answer.day", day=m.local.date()),)
        case Request.TIME:
            return (Line("answer.time", time=m.local),)
        case Request.WHO_IS_COMING:
            return standing(m)
        case Request.LIGHT_THE_WAY:
            return _light_the_way(m)
        case Request.WHAT_IS_SHARED:
            return (
                _what_is_shared(m),
                *_everyday(m, resident.id),
                resident.sharing_note or "",
            )
        case _ if request in _SET_ANSWERS | _PLEASANTRIES:
            return (Line(f"answer.{request}", name=resident.name),)
        case _:
            return ()


def _what_is_shared(m: Moment) -> Line:
    who = [contact.name for contact in m.home.contacts.values()]
    return Line(
        "answer.what_is_shared",
        who=who or Line("your_family"),
        days=m.home.settings.retention_days,
        model=Line("answer.model_hears") if m.home.settings.model else "",
    )


def _everyday(m: Moment, resident: str) -> Lines:
    shares = m.diary(resident).shares_impressions
    who = [contact.name for contact in close_family(m)]
    return (
        Line("answer.everyday", who=who or Line("your_family")),
        Line("answer.impressions_shared" if shares else "answer.impressions_kept"),
    )


def _light_the_way(m: Moment) -> Lines:
    try:
        lit = bool(night.light_the_way(m).data)
    except RefusedError:
        lit = False
    return Line("night.lit" if lit else "night.unlit"), *night.door_report(m)


def _start(m: Moment, resident: str, routine_id: str) -> bool:
    routine = m.home.routines[routine_id]
    run = Run.of(m, resident)
    if run and run.routine is routine:
        if not run.is_guiding:
            return False
        steps.prompt(run)
        return True
    try:
        commands.start(m, routine, m.home.resident(resident).name)
    except RefusedError as refusal:
        if refusal.reason == "busy":
            line = Line("routine.busy", routine=refusal.details["routine"])
            say(m, resident, line, listen=True)
        elif refusal.reason == "dose_not_due":
            known = dose_book.nearest(m, dose_book.guided_by(m, routine))
            say(m, resident, *dose_talk.on_record(m, known), Line("dose.not_now"))
        else:
            say(m, resident, Line("routine.not_now"))
    return True
