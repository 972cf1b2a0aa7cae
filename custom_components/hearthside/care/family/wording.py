"""Putting worries and incidents into words for the family."""

from datetime import datetime

from ...language import helplines
from ...language.meaning import Topic
from ...language.phrasebook import Line, Lines, Value, quotable
from ..health.fault import Failing, fault_key
from ..home import Contact
from ..moment import Moment
from ..risk.table import Cause, Level
from ..risk.worry import Worry
from .buttons import Act, button
from .messages import LONGEST_PUSH, Button, Incident, Message

MOST_REASONS = 4
"""A push is short, so a long episode shows its gravest and newest reasons."""


def describe(m: Moment, worry: Worry) -> Lines:
    """Say what happened, where and when, with her own words."""
    values: dict[str, Value] = {
        "name": m.home.resident(worry.resident).name,
        **worry.detail,
    }
    key = f"cause.{worry.cause}"
    if worry.cause is Cause.EMERGENCY:
        key += f".{worry.topic}"
    elif worry.cause is Cause.NIGHT_DOOR and worry.level.pages:
        key += ".not_back"
    if why := worry.detail.get("why"):
        values["why"] = Line(f"why.{why}")
    about = worry.detail.get("about", worry.cause)
    blind = worry.detail.get("blind")
    return (
        Line(f"cause.{about}", **values) if about != worry.cause else "",
        Line(key, **values),
        _where_and_when(m, worry),
        Line("seen.blind", sensors=blind) if blind else "",
        Line("since_moved") if "moved" in worry.detail else "",
        Line("her_words", words=quotable(worry.words)) if worry.words else "",
        Line("reported_by", by=by) if (by := worry.detail.get("by")) else "",
    )


def _where_and_when(m: Moment, worry: Worry) -> Line:
    if worry.last_seen:
        return last_seen(m, worry.last_seen, worry.room)
    time = worry.since.astimezone(m.home.zone)
    if worry.room:
        return Line("where_and_when", room=m.home.room_name(worry.room), time=time)
    return Line("when", time=time)


def last_seen(m: Moment, at: datetime, room: str | None) -> Line:
    """Say when and where the last sign of life was."""
    time = at.astimezone(m.home.zone)
    if room:
        return Line("last_seen_in", room=m.home.room_name(room), time=time)
    return Line("last_seen", time=time)


def number_to_ring(m: Moment, incident: Incident) -> str | Line:
    """Return the emergency number that suits what is wrong."""
    worries = incident.live_reasons or incident.reasons.values()
    return m.home.settings.emergency_number or helplines.emergency_number(
        m.home.country,
        fire=any(worry.must_leave for worry in worries),
        police=any(worry.topic is Topic.INTRUDER for worry in worries),
    )


def incident_message(
    m: Moment, incident: Incident, contact: Contact, lead: Line | None, *, urgent: bool
) -> Message:
    """Return the whole state of an incident, since each message replaces the last."""
    accepted = incident.accepted_at is not None
    acts = (Act.RESOLVE,) if accepted else (Act.ACCEPT, Act.DECLINE)
    resident = m.home.resident(_first(incident).resident)
    gas = any(worry.is_gas for worry in incident.live_reasons)
    phone = None if gas else resident.phone_number

    def words(value: Value) -> str:
        return m.tongue.phrasebook.render(value, contact.language)

    advice = _advice(m, incident, phone, gas=gas)
    # A phone is sent nothing at all of a push that is too long.
    for most in range(MOST_REASONS, 0, -1):
        text = words((lead or "", *_reasons(m, incident, most), *advice))
        if len(text.encode()) <= LONGEST_PUSH:
            break
    return Message(
        tag=incident.tag,
        title=words(Line(f"title.{incident.level}", name=resident.name)),
        text=text,
        urgent=urgent,
        buttons=tuple(button(m, act, contact) for act in acts),
        ring=Button(words(Line("button.ring", name=resident.name)), phone)
        if phone
        else None,
        facts={
            "name": resident.name,
            "address": m.home.settings.address or "",
            "words": " ".join(
                quotable(worry.words)
                for worry in incident.reasons.values()
                if worry.words
            ),
            "time": _first(incident).since.astimezone(m.home.zone).isoformat(),
        },
    )


def _first(incident: Incident) -> Worry:
    return next(iter(incident.reasons.values()))


def _reasons(m: Moment, incident: Incident, most: int) -> Lines:
    def gravest_first(worry: Worry) -> tuple[bool, bool, int, float]:
        ended = worry.key in incident.ended
        return ended, not worry.must_leave, -worry.level.rank, -worry.since.timestamp()

    lines: list[Line | str] = []
    for worry in sorted(incident.reasons.values(), key=gravest_first)[:most]:
        lines += describe(m, worry)
        if worry.key in incident.ended:
            lines.append(Line("since_unknown" if _unseen(m, worry) else "since_ended"))
        elif worry.taken_back:
            lines.append(Line("since_taken_back"))
    return tuple(lines)


def _unseen(m: Moment, worry: Worry) -> bool:
    """Return whether a worry's sensor was removed or disbelieved, and never cleared."""
    return "sensor" in worry.detail and (
        worry.subject not in m.home.sensors
        or fault_key(Failing.FAULTY, worry.subject) in m.state.faults
    )


def _advice(m: Moment, incident: Incident, phone: str | None, *, gas: bool) -> Lines:
    """Say whom to ring, so that the message is of use even if its buttons fail."""
    name = m.home.resident(_first(incident).resident).name
    lines: list[Line | str] = []
    if gas:
        lines.append(Line("advice.gas"))
    elif phone:
        lines.append(Line("advice.ring_her_on", name=name, phone=phone))
    else:
        lines.append(Line("advice.ring_her", name=name))
    if incident.level is Level.MEDIUM:
        return tuple(lines)
    number = number_to_ring(m, incident)
    lines.append(Line("advice.emergency", number=number))
    if address := m.home.settings.address:
        lines.append(Line("advice.address", address=address))
    keyholders = [
        f"{contact.name} {contact.phone_number or ''}".strip()
        for contact in m.home.contacts.values()
        if contact.keyholder
    ]
    if keyholders:
        lines.append(Line("advice.keyholders", keyholders=keyholders))
    return tuple(lines)
