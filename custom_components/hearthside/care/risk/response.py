"""From worries to the level, the page and the protective action."""

from ...language.phrasebook import Line
from ..effects import Notify, Priority, RiskChanged
from ..family import incidents
from ..family.notices import tell_family
from ..family.reassurance import reassure
from ..family.wording import describe
from ..moment import Moment
from ..talk.speech import say
from . import worries
from .protection import protect
from .table import Cause, Ending
from .worry import Worry, level_of


def settle(m: Moment) -> None:
    """Act on whatever has changed among the worries. The page goes out first."""
    if not m.unsettled:
        return
    m.repeats.clear()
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
    if worry is None or not matters(m, worry):
        return
    worries.rise(m, worry)
    settle(m)
    if worries.is_armed(m, worry):
        reassure(m, m.home.resident(worry.resident).id)


def matters(m: Moment, worry: Worry) -> bool:
    """Return whether it should rise. Being stuck does only if it may mean harm."""
    if worry.cause is not Cause.STUCK:
        return True
    incident = m.state.family.incident
    if incident and (incident.accepted_at or incident.level.pages):
        return False
    # Speech is no sign of life, since it may be the television.
    moved = m.state.whereabouts.moved
    return "safety_critical" in worry.detail or moved is None or moved <= worry.since
