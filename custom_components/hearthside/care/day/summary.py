"""The evening summary. It leads with any emergency, and says what could not be seen."""

from ...language.phrasebook import Line, Lines, quotable
from ..activity import changes
from ..activity.diary import out_of_order
from ..clock import next_daily
from ..family.messages import LONGEST_PUSH
from ..family.notices import close_family, tell_family
from ..family.wording import describe
from ..health.fault import BLINDING, Failing
from ..moment import Moment
from ..risk.table import Cause, Mode
from ..routines.session import Outcome
from ..timers import Timer
from . import doses, reflection
from .diary import SinceSummary

MOST_TROUBLES = 3
SHORT_QUOTE = 120
_TOLD_ELSEWHERE = frozenset({Cause.BLIND, Cause.MISSED_DOSE})


def schedule(m: Moment) -> None:
    """Set the timer for the next summary, unless one is overdue."""
    set_for = m.state.timers.get(Timer.SUMMARY)
    if set_for is None or set_for > m.now:
        when = next_daily((m.home.settings.summary_at,), m.home.zone, m.now)
        m.state.timers.set(Timer.SUMMARY, "", when)


def note_troubles(m: Moment) -> None:
    """Keep the gravest worries for the summary, which they may not outlast."""
    for worry in m.state.risk.worries.values():
        if worry.level.rank and worry.cause not in _TOLD_ELSEWHERE:
            troubles = m.diary(
                m.home.resident(worry.resident).id
            ).since_summary.troubles
            troubles[worry.key] = worry
            if len(troubles) > MOST_TROUBLES:
                del troubles[min(troubles, key=lambda key: troubles[key].level.rank)]


def on_timer(m: Moment, _: str) -> None:
    """Send each resident's summary. An empty house has one only after trouble."""
    for resident in m.home.residents:
        if (
            m.state.risk.mode is not Mode.AWAY
            or m.diary(resident).since_summary.troubles
        ):
            send(m, resident)
        diary = m.diary(resident)
        diary.since_summary, diary.insight = SinceSummary(), None
    note_troubles(m)
    schedule(m)


def send(m: Moment, resident: str) -> None:
    """Send the summary as it stands."""
    reflection.on_timer(m, resident)
    for number, part in enumerate(_in_pushes(m, compose(m, resident)), 1):
        tell_family(m, f"summary-{resident}" + f"-{number}" * (number > 1), part)


def _in_pushes(m: Moment, lines: Lines) -> list[Lines]:
    """Divide lines among as few messages as a phone will take."""
    render = m.tongue.phrasebook.render
    languages = {contact.language for contact in close_family(m)}
    parts: list[Lines] = [()]
    room = LONGEST_PUSH
    for line in filter(None, lines):
        size = max((len(render(line, one).encode()) for one in languages), default=0)
        if size >= room and parts[-1]:
            parts.append(())
            room = LONGEST_PUSH
        parts[-1] = (*parts[-1], line)
        room -= size + 1
    return parts


def compose(m: Moment, resident: str) -> Lines:
    """Return the summary. Every sentence in it is a fact on record."""
    diary, name = m.diary(resident), m.home.resident(resident).name
    facts = diary.since_summary
    troubles = sorted(facts.troubles.values(), key=lambda worry: -worry.level.rank)
    grave = bool(troubles) and troubles[0].level.pages
    return (
        Line("summary.emergency" if grave else "summary.heading", name=name),
        *(line for worry in troubles for line in describe(m, worry)),
        Line("summary.still_open") if m.state.family.incident else "",
        *(
            doses.describe(m, diary.doses[key])
            for key in facts.doses
            if key in diary.doses
        ),
        *_routines(m, facts),
        *_contact(m, facts, name),
        *reflection.how_she_seemed(m, resident),
        *changes.day_lines(m),
        *changes.slow_changes(m),
        *_unseen(m),
    )


def _routines(m: Moment, facts: SinceSummary) -> Lines:
    names: dict[str, list[str]] = {}
    for routine, outcome in facts.routines.items():
        if routine in m.home.routines:
            key = "completed" if outcome is Outcome.COMPLETED else "unfinished"
            names.setdefault(key, []).append(m.home.routines[routine].name)
    return tuple(Line(f"summary.{key}", routines=some) for key, some in names.items())


def _contact(m: Moment, facts: SinceSummary, name: str) -> Lines:
    """Say whether we heard from her. A silent day is not a quiet one."""
    unasked = facts.could_not_ask
    return (
        "" if facts.heard else Line("summary.not_heard", name=name),
        Line("summary.answered", count=facts.answered) if facts.answered else "",
        Line("summary.unanswered", count=facts.unanswered) if facts.unanswered else "",
        Line("summary.could_not_ask", count=unasked) if unasked else "",
        *(
            Line(
                "summary.self_report",
                name=name,
                time=report.at.astimezone(m.home.zone),
                words=quotable(report.text, SHORT_QUOTE),
            )
            for report in facts.self_reports
        ),
    )


def _unseen(m: Moment) -> Lines:
    faults = m.state.faults.values()
    lost = {*BLINDING, Failing.MUTE}
    # The lines about her movement name these, on any day that she was at home.
    named = set() if m.state.risk.mode is Mode.AWAY else out_of_order(m)
    things = sorted(
        {
            fault.details["name"]
            for fault in faults
            if fault.failing in lost and fault.subject not in named
        }
    )
    down = any(
        fault.failing is Failing.DOWNTIME and (m.now - fault.since).days < 1
        for fault in faults
    )
    return (
        Line("summary.not_working", things=things[:10]) if things else "",
        Line("summary.was_down") if down else "",
    )
