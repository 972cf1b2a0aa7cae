"""The cards that outrank everything: danger, a question and a call for help."""

from ...language.meaning import Meaning, Reply
from ...language.phrasebook import Line
from ..family.reassurance import standing, warning_to_leave
from ..moment import Moment
from ..risk import reports, worries
from ..risk.table import Cause
from ..state import Asking, Question
from ..talk import questions
from .card import Card, Choice, Kind, Sign


def leave(m: Moment, resident: str) -> Card | None:
    """Tell her to get out. No button invites her to stay and press it."""
    if not (dangers := worries.must_leave(m)):
        return None
    return Card(
        kind=Kind.LEAVE,
        resident=resident,
        heading=Line("screen.leave"),
        text=warning_to_leave(dangers),
        detail=standing(m),
    )


def question(m: Moment, resident: str) -> Card | None:
    """Put the open question, with Yes and No."""
    talk = m.talk(resident)
    if (asked := talk.question) is None:
        return None

    def answer(label: Line, sign: Sign, reply: Reply) -> Choice:
        meaning = Meaning(reply=reply, all_right=reply is Reply.YES)
        return Choice(
            label, sign, lambda turn: questions.answer(m, resident, turn.text, meaning)
        )

    return Card(
        kind=Kind.QUESTION,
        resident=resident,
        about=f"{asked.asking}/{asked.about}/{[at for at, _ in talk.said[-1:]]}",
        text=_wording(m, asked),
        choices=(
            answer(Line("screen.yes"), Sign.YES, Reply.YES),
            answer(Line("screen.no"), Sign.NO, Reply.NO),
        ),
    )


def _wording(m: Moment, asked: Question) -> Line:
    match asked.asking:
        case Asking.ALL_RIGHT:
            return Line("screen.all_right")
        case Asking.STILL_COOKING:
            return Line("ask.still_cooking")
        case Asking.FETCH_FAMILY:
            contact = m.home.contacts.get(asked.about or "")
            who = contact.name if contact else Line("your_family")
            return Line("ask.fetch_family", who=who)


def call_for_help(m: Moment, resident: str) -> Card | None:
    """Say how the call stands, in the same words as are spoken."""
    incident = m.state.family.incident
    if incident is None or not incident.is_pressing:
        return None
    reasons = incident.live_reasons
    # If being stuck is all that is wrong, the step is what puts it right.
    if resident in m.state.sessions and all(w.cause is Cause.STUCK for w in reasons):
        return None
    hers = [w for w in reasons if w.resident in {None, resident} and not w.taken_back]
    take_back = Choice(
        Line("screen.take_back"),
        Sign.YES,
        lambda turn: reports.take_back(m, resident, turn.text),
    )
    first, *rest = standing(m)
    return Card(
        kind=Kind.HELP,
        resident=resident,
        about=f"{incident.id}/{[(worry.key, worry.since) for worry in hers]}",
        heading=Line("help.still_here"),
        text=first,
        detail=tuple(rest),
        choices=(take_back,) if hers else (),
    )
