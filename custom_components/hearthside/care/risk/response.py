"""From worries to the level, the page and the protective action."""

from datetime import timedelta

from ...language.phrasebook import Line
from ..effects import Notify, Priority, RiskChanged
from ..family import incidents
from ..family.notices import tell_family
from ..family.reassurance import reassure, standing
from ..family.wording import describe
from ..moment import Moment
from ..talk.speech import is_answering, say
from ..timers import Timer
from . import worries
from .protection import protect
from .table import FUMES, Cause, Ending
from .worry import Worry, level_of

WARN_EVERY = timedelta(minutes=1)


def settle(m: Moment) -> None:
    """Act on whatever has changed among the worries. The page goes out first."""
    if not m.unsettled:
        return
    risk = m.state.risk
    before, already = risk.level, len(m.effects)
    risk.level = level_of(risk.worries.values())
    causes = tuple(dict.fromkeys(worry.cause for worry in risk.worries.values()))
    if risk.level is not before:
        m.emit(RiskChanged(risk.level, causes))
    incidents.follow_worries(m)
    switched = protect(m)
    m.unsettled = False
    if risk.level is not before:
        told = {e.delivery.contact for e in m.effects[already:] if type(e) is Notify}
        m.record(
            "risk",
            "level_changed",
            causes=causes,
            level=risk.level,
            was=before,
            actions=[
                *(f"{command.target} {command.action}" for command in switched),
                *(f"notify {contact}" for contact in sorted(told)),
            ],
        )


def mention(m: Moment, worry: Worry, *lines: Line) -> None:
    """Deal with a medium worry: speak to her first, and then tell the family."""
    if worries.is_armed(m, worry):
        if lines:
            resident = m.home.resident(worry.resident).id
            say(m, resident, *lines, topic=worry.cause, priority=Priority.ROUTINE)
        tell_family(m, worry.key, describe(m, worry), can_wait=worry.rule.can_wait)


def put_right(m: Moment, key: str) -> None:
    """End a worry that the sensors show is over, and tell those who heard of it."""
    worry = worries.end(m, key, "put_right")
    # One that paged is part of the incident, which sends its own update.
    if worry and worry.level.rank == 1 and worries.is_armed(m, worry):
        name = m.home.resident(worry.resident).name
        line = Line(f"over.{worry.cause}", name=name, **worry.detail)
        tell_family(m, key, line, can_wait=worry.rule.can_wait)


def on_worry_ends(m: Moment, key: str) -> None:
    """End a worry whose readings have stayed clear, or whose time has run out."""
    if (worry := m.state.risk.worries.get(key)) is None:
        return
    if worry.rule.ending is Ending.CLEAR_READINGS:
        put_right(m, key)
    else:
        worries.end(m, key, "lapsed")


def on_worry_rises(m: Moment, key: str) -> None:
    """Page for a medium worry that has lasted, if it matters."""
    worry = m.state.risk.worries.get(key)
    if worry is None or (worry.cause is Cause.STUCK and not _stuck_matters(m, worry)):
        return
    worries.rise(m, worry)
    settle(m)
    if worries.is_armed(m, worry):
        reassure(m, m.home.resident(worry.resident).id)


def _stuck_matters(m: Moment, worry: Worry) -> bool:
    """Return whether the step is a critical one, or she has been still ever since."""
    incident = m.state.family.incident
    if incident and incident.accepted_at:
        return False
    where = m.state.whereabouts
    signs = (where.moved, *where.spoke.values())
    stirred = any(at and at > worry.since for at in signs)
    return "safety_critical" in worry.detail or not stirred


def warn_to_leave(m: Moment, _: str = "") -> None:
    """Tell everyone to get out, and keep telling them while a sensor says so."""
    dangers = [w for w in m.state.risk.worries.values() if w.must_leave]
    if not dangers:
        return
    # Gas comes first, since only its warning says to leave the switches alone.
    worst = max(dangers, key=lambda worry: (worry.is_gas, worry.cause in FUMES))
    lines = (Line(f"leave.{worst.topic or worst.cause}"), *standing(m))
    speaker = m.turn.resident if m.turn else None
    resident = m.home.resident(speaker).id
    replying = is_answering(m, resident)
    say(m, resident, *lines, topic="leave", priority=Priority.ALARM, everywhere=True)
    sensed = any(worry.cause in FUMES for worry in dangers)
    pending = m.state.timers.get(Timer.HAZARD_WARNING)
    if sensed and not (replying and pending):
        m.after(WARN_EVERY, Timer.HAZARD_WARNING)
