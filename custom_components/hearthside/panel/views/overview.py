"""What every view is told: whether all is well, and what is waiting for an answer."""

from collections.abc import Iterator

from ...care.family.drill import ANSWER_WITHIN
from ...care.family.wording import describe, number_to_ring
from ...care.moment import Moment
from ...care.risk import worries
from ...care.risk.table import Cause, Level, Mode
from ...care.routines.run import Run
from ...care.whereabouts import Presence, presence
from ..viewer import Access, Data, Viewer
from . import unseen
from .wanted import Wanted


async def read(viewer: Viewer, wanted: Wanted) -> Data:
    """Return the state of the home."""
    last_seen = await _last_seen(viewer)
    lost, to_fix = await unseen.read(viewer, was_seen=last_seen is not None)
    sample = await viewer.events("sample", limit=1)
    m, her = viewer.look(), wanted.resident
    risk, drill, me = m.state.risk, m.state.family.drill, viewer.caller.contact
    return {
        "now": m.now.replace(second=0, microsecond=0),
        "zone": str(m.home.zone),
        "is_family": viewer.is_family,
        "is_admin": viewer.access is Access.ADMIN,
        "is_contact": me is not None,
        "operations": viewer.operations,
        "resident": {"id": her.id, "name": her.name},
        "residents": {one.id: one.name for one in m.home.residents.values()},
        # Her answering it could set off the gas.
        "phone": None if worries.gas_suspected(m) else her.phone_number,
        "gas": worries.gas_suspected(m),
        "outlook": _outlook(m, all_seen=not lost),
        "level": risk.level,
        "reasons": _reasons(viewer, m),
        "unseen": lost,
        "to_fix": to_fix,
        "last_seen": last_seen if viewer.is_family or m.state.family.incident else None,
        "incident": _incident(viewer, m),
        "mode": risk.mode,
        "mode_until": risk.choice and risk.choice.until,
        "proposal": risk.proposal,
        # "Nothing is wrong" must never stand above a real incident.
        "drill_waiting": bool(
            drill
            and not m.state.family.incident
            and me
            and me not in drill.answers
            and m.now < drill.started + ANSWER_WITHIN
        ),
        "sessions": [describe_run(run) for run in Run.all(m) if viewer.is_family],
        "sample_until": sample[0]["at"] if sample else None,
    }


def describe_run(run: Run) -> Data:
    """Return where a routine in progress has got to."""
    session = run.session
    return {
        "id": session.id,
        "routine": run.routine.id,
        "name": run.routine.name,
        "resident": session.resident,
        "status": session.status,
        "helper": session.helper,
        "rehearsal": session.rehearsal,
        "step": session.step + 1,
        "steps": len(run.routine.steps),
        "instruction": run.wording(),
        "picture": run.step.picture,
        "safety_critical": run.step.safety_critical,
    }


def _outlook(m: Moment, *, all_seen: bool) -> str:
    """Return the headline. What cannot be seen is never "well"."""
    risk, incident = m.state.risk, m.state.family.incident
    if risk.level.pages or (incident and incident.level.pages):
        return "urgent"
    known = any(
        worry.level is Level.MEDIUM and worry.cause is not Cause.BLIND
        for worry in risk.worries.values()
    )
    if incident or known:
        return "attention"
    if any(talk.question for talk in m.state.talks.values()):
        return "checking"
    if risk.mode in {Mode.OFF, Mode.AWAY}:
        return risk.mode
    return "well" if all_seen and risk.level is Level.LOW else "unsure"


def _reasons(viewer: Viewer, m: Moment) -> list[str]:
    """Return the worries, gravest first. A responder gets those they are sent."""
    incident = m.state.family.incident
    paged = incident.reasons if incident else {}
    return [
        viewer.words(describe(m, worry))
        if worry.cause is not Cause.UP_AT_NIGHT
        else "Someone is up in the night."
        for worry in sorted(
            {**paged, **m.state.risk.worries}.values(), key=lambda one: -one.level.rank
        )
        if worry.cause is not Cause.BLIND
        if viewer.is_family
        or worry.key in paged
        or (worry.level.rank and not worry.rule.can_wait)
    ]


def _incident(viewer: Viewer, m: Moment) -> Data | None:
    if (incident := m.state.family.incident) is None:
        return None
    contacts = m.home.contacts
    return {
        "id": incident.id,
        "called": [contacts[one].name for one in incident.called if one in contacts],
        "accepted_by": incident.accepted_name,
        "is_mine": incident.accepted_name == viewer.caller.name,
        "number": viewer.words(number_to_ring(m, incident))
        if incident.level.pages
        else None,
    }


async def _last_seen(viewer: Viewer) -> Data | None:
    m = viewer.look()
    seen: Data | None = (await viewer.read("get_activity"))["last_seen"]
    # Someone who has sat still since we started has given no sign, but is there.
    occupied: Iterator[Data] = (
        {"at": m.now.replace(second=0, microsecond=0), "room": room}
        for room in m.home.presence_sensors
        if presence(m, room) is Presence.HERE
    )
    seen = seen or next(occupied, None)
    return seen and seen | {"room": seen["room"] and m.home.room_name(seen["room"])}
