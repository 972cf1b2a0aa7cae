"""An incident's life: opened by a worry, accepted by a person, and closed."""

from dataclasses import replace
from datetime import timedelta

from ...language.meaning import Topic
from ...language.phrasebook import Line
from ..callers import Caller, RefusedError
from ..effects import Hush, IncidentChanged
from ..moment import Moment
from ..risk import worries
from ..risk.table import FUMES, Cause, Ending, Level
from ..risk.worry import Worry, level_of
from ..timers import Timer
from . import ladder, outbox
from .messages import Incident, Message
from .reassurance import reassure, residents_of

REOPENS_AFTER = timedelta(minutes=30)


def follow_worries(m: Moment) -> None:
    """Open the incident, or bring it up to date with the worries."""
    live = {
        worry.key: worry
        for worry in worries.armed(m)
        if worry.level.pages or worry.cause is Cause.STUCK
    }
    if incident := m.state.family.incident:
        _revise(m, incident, live)
    elif live:
        incident = m.state.family.incident = Incident(
            id=m.new_id(),
            level=level_of(live.values()),
            reasons=live,
            climbing_since=m.now,
        )
        ladder.start(m, incident)
        _announce(m, incident, "opened")


def _revise(m: Moment, incident: Incident, live: dict[str, Worry]) -> None:
    was = _gravity(incident)
    known = {worry.key: worry for worry in incident.live_reasons}
    new = [
        worry
        for key, worry in live.items()
        if key not in known or (known[key].taken_back and not worry.taken_back)
    ]
    ended = [key for key in known if key not in m.state.risk.worries]
    incident.reasons |= live
    incident.ended = sorted({*incident.ended, *ended} - live.keys())
    level = level_of(incident.live_reasons)
    paging = [worry for worry in new if worry.level.pages]
    if level.rank > incident.level.rank:
        incident.level = level
        _call_again(m, incident, Line("lead.worse"))
    # More of her words belong to the same alarm, unless that had died down.
    elif _gravity(incident).rank > was.rank or any(
        worry.must_leave or not worry.words for worry in paging
    ):
        _call_again(m, incident, Line("lead.more"))
    elif new:
        loud = any(worry.topic is not Topic.HELP for worry in paging)
        ladder.update(m, incident, Line("lead.more"), loud=loud)
    elif ended:
        ladder.update(m, incident, Line("lead.update"))


def _gravity(incident: Incident) -> Level:
    """Return the level of what has neither ended nor been taken back, if it pages."""
    level = level_of(worry for worry in incident.live_reasons if not worry.taken_back)
    return level if level.pages else Level.LOW


def on_timer(m: Moment, _: str) -> None:
    """Climb the ladder, or reopen what was accepted and never resolved."""
    if (incident := m.state.family.incident) is None:
        return
    if incident.accepted_name is not None:
        _call_again(m, incident, Line("lead.reopened", who=incident.accepted_name))
    else:
        ladder.climb(m, incident)
    # While a sensor shows fumes, the warning to leave repeats on its own clock.
    if m.state.timers.get(Timer.HAZARD_WARNING) is None:
        waiting = filter(_is_waited_on, incident.live_reasons)
        for resident in residents_of(m, waiting):
            reassure(m, resident, Line("help.still_here"))


def _is_waited_on(worry: Worry) -> bool:
    """Return whether she is waiting for someone, rather than asleep or out."""
    called = worry.rule.ending is Ending.RESOLVED and worry.rule.level.pages
    return called and not worry.taken_back and "moved" not in worry.detail


def _call_again(m: Moment, incident: Incident, lead: Line) -> None:
    was_accepted = incident.accepted_at is not None
    if was_accepted:
        incident.round += 1
        incident.accepted_by = incident.accepted_name = incident.accepted_at = None
        incident.responder_started = False
    ladder.start(m, incident, lead)
    _announce(m, incident, "reopened" if was_accepted else "worsened")


def current(m: Moment) -> Incident:
    """Return the open incident."""
    if m.state.family.incident is None:
        raise RefusedError("no_incident")
    return m.state.family.incident


def accept(m: Moment, contact: str | None, name: str) -> None:
    """Let a person take the incident on, and tell everyone else who has it."""
    incident = current(m)
    if incident.accepted_name is not None:
        raise RefusedError("already_accepted", name=incident.accepted_name)
    incident.accepted_by, incident.accepted_name = contact, name
    incident.accepted_at = m.now
    if contact and contact not in incident.told:
        incident.told.append(contact)
    m.after(REOPENS_AFTER, Timer.LADDER)
    outbox.withdraw(m, incident.tag)
    ladder.update(m, incident, Line("lead.accepted", who=name))
    _announce(m, incident, "accepted", contact)
    for resident in residents_of(m, incident.live_reasons):
        reassure(m, resident)


def decline(m: Moment, contact: str) -> None:
    """Hear that a contact cannot respond."""
    incident = current(m)
    m.record("incident", "declined", incident.id, contact=contact)
    ladder.pass_over(m, incident, contact)


def resolve(m: Moment, caller: Caller, *, false_alarm: bool = False) -> None:
    """Let a person close the incident, and with it what she reported."""
    unwell = worries.of_cause(m, Cause.UNWELL) + worries.of_cause(m, Cause.MUDDLED)
    incident = m.state.family.incident if unwell else current(m)
    standing = list(m.state.risk.worries.values())
    for worry in standing:
        if worry.cause in FUMES:
            raise RefusedError("hazard_present", sensor=worry.detail["sensor"])
    for worry in unwell:
        worries.end(m, worry.key, "resolved")
    if incident is None:
        return
    for worry in standing:
        if worry.key not in incident.reasons:
            continue
        if worry.rule.ending is Ending.RESOLVED or worry.cause is Cause.NIGHT_DOOR:
            worries.end(m, worry.key, "resolved")
        else:
            worries.revise(m, replace(worry, level=worry.rule.level))
    line = Line("closed.resolved", who=caller.name)
    if false_alarm:
        m.record("incident", "false_alarm", incident.id, by=caller.name)
        line = Line("closed.false_alarm", who=caller.name)
    close(m, incident, line, caller.contact)


def close_if_settled(m: Moment, line: Line, settled: list[Worry]) -> bool:
    """Close the incident if she herself has settled every reason for it."""
    if (incident := m.state.family.incident) is None:
        return False
    keys = {worry.key for worry in settled}
    if keys & incident.reasons.keys() and all(
        key in keys or (key in incident.ended and worry.can_take_back)
        for key, worry in incident.reasons.items()
    ):
        close(m, incident, line)
        return True
    return False


def close(m: Moment, incident: Incident, line: Line, by: str | None = None) -> None:
    """End the incident, and tell everyone who was told of it."""
    m.state.family.incident = None
    m.state.timers.cancel(Timer.LADDER)
    tag = incident.tag
    outbox.withdraw(m, tag)
    render = m.tongue.phrasebook.render
    for contact in m.home.ladder:
        if contact.id in incident.told:
            title = render(Line("title.closed"), contact.language)
            text = render(line, contact.language)
            outbox.send(m, contact, Message(tag=tag, title=title, text=text))
    for resident in residents_of(m, incident.reasons.values()):
        m.emit(Hush(resident, "help"))
    _announce(m, incident, "closed", by)
    m.unsettled = True


def _announce(
    m: Moment, incident: Incident, change: str, contact: str | None = None
) -> None:
    m.emit(IncidentChanged(incident.id, change, incident.level, contact))
    m.record(
        "incident",
        change,
        incident.id,
        level=incident.level,
        causes=[worry.cause for worry in incident.reasons.values()],
        contact=contact,
        accepted_by=incident.accepted_name,
    )
