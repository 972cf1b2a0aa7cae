"""Calling one contact after another, and then everyone, until someone accepts."""

from dataclasses import replace
from datetime import timedelta

from ...language.phrasebook import Line
from ..home import Contact
from ..moment import Moment
from ..risk.table import Level
from ..timers import Timer
from . import outbox
from .messages import Incident, Message
from .wording import incident_message

PAGE_GAPS = tuple(timedelta(minutes=minutes) for minutes in (1, 2, 4, 8, 10))
"""Between repeats to everyone. The last one goes on for ever."""
NOTICE_GAPS = tuple(timedelta(minutes=minutes) for minutes in (15, 30, 60, 120, 240))
NEXT_NOTICE_AFTER = timedelta(minutes=5)


def start(m: Moment, incident: Incident, lead: Line | None = None) -> None:
    """Begin at the first rung, or with everyone if the incident is critical."""
    incident.climbing_since = m.now
    incident.called = []
    incident.repeats = 0
    climb(m, incident, lead)


def climb(m: Moment, incident: Incident, lead: Line | None = None) -> None:
    """Call whoever is next, and set the time of the call after that."""
    settings = m.home.settings
    order = _order(m, incident)
    waiting = [contact for contact in order if contact.id not in incident.called]
    if not incident.level.pages:
        _call(m, incident, waiting[:1] or order, lead)
        gap = NEXT_NOTICE_AFTER if waiting[1:] else _next_gap(incident, NOTICE_GAPS)
        m.after(gap, Timer.LADDER)
        return

    everyone_at = incident.climbing_since + timedelta(seconds=settings.everyone_after)
    if incident.level is Level.CRITICAL or m.now >= everyone_at or not order:
        _start_responders(m, incident)
        _call(m, incident, list(m.home.ladder), lead)
        m.after(_next_gap(incident, PAGE_GAPS), Timer.LADDER)
        return

    # A lone contact has nobody to hand on to, and is paged again instead.
    _call(m, incident, waiting[:1] or (order if len(order) == 1 else []), lead)
    next_at = m.now + timedelta(seconds=settings.next_contact_after)
    more = bool(waiting[1:]) or len(order) == 1
    in_time = next_at + PAGE_GAPS[0] <= everyone_at
    m.state.timers.set(Timer.LADDER, "", next_at if more and in_time else everyone_at)


def pass_over(m: Moment, incident: Incident, contact: str) -> None:
    """Go on at once, because the latest contact cannot come or cannot be reached."""
    if incident.called[-1:] != [contact]:
        return
    if any(other.id not in incident.called for other in _order(m, incident)):
        climb(m, incident)
    else:
        rest = [other for other in m.home.ladder if other.id not in incident.called]
        _call(m, incident, rest, None)


def update(m: Moment, incident: Incident, lead: Line, *, loud: bool = False) -> None:
    """Tell everyone who knows of the incident how it stands now."""
    told = [contact for contact in m.home.ladder if contact.id in incident.told]
    in_charge = [contact for contact in told if contact.id == incident.accepted_by]
    for contact in told:
        # This replaces what is in the outbox, and must not silence an unsent page.
        urgent = (loud and contact in (in_charge or told)) or outbox.owes_page(
            m, contact, incident.tag
        )
        message = incident_message(m, incident, contact, lead, urgent=urgent)
        outbox.send(m, contact, message)


def _order(m: Moment, incident: Incident) -> list[Contact]:
    """Return who is called one by one: those asked for, then those available now."""
    asked_for = [
        contact
        for worry in incident.live_reasons
        for contact in worry.detail.get("contacts", "").split()
    ]
    first = [
        contact
        for one in dict.fromkeys(asked_for)
        if (contact := m.home.contacts.get(one)) and contact.channels
    ]
    rest = [contact for contact in m.home.ladder if contact not in first]
    available = [
        contact
        for contact in rest
        if contact.available_from is None
        or m.home.between(m.now, contact.available_from, contact.available_until)
    ]
    return first + available or rest


def _next_gap(incident: Incident, gaps: tuple[timedelta, ...]) -> timedelta:
    incident.repeats += 1
    return gaps[min(incident.repeats, len(gaps)) - 1]


def _call(
    m: Moment, incident: Incident, contacts: list[Contact], lead: Line | None
) -> None:
    for contact in contacts:
        if lead is None and contact.id in incident.called:
            message = _repeat(m, incident, contact)
        else:
            urgent = incident.level.pages
            message = incident_message(m, incident, contact, lead, urgent=urgent)
        outbox.send(m, contact, message)
        m.record("incident", "called", incident.id, contact=contact.id)
        for known in (incident.called, incident.told):
            if contact.id not in known:
                known.append(contact.id)


def _repeat(m: Moment, incident: Incident, contact: Contact) -> Message:
    about = (
        (m.home, incident.id, incident.round, incident.level, incident.accepted_at),
        (*incident.reasons.values(), *incident.ended),
    )
    if contact.id not in m.repeats or m.repeats[contact.id][0] != about:
        lead, urgent = Line("lead.again"), incident.level.pages
        message = incident_message(m, incident, contact, lead, urgent=urgent)
        m.repeats[contact.id] = about, message
    return m.repeats[contact.id][1]


def _start_responders(m: Moment, incident: Incident) -> None:
    if incident.responder_started:
        return
    incident.responder_started = True
    for contact in m.home.contacts.values():
        if contact.responder:
            message = incident_message(m, incident, contact, None, urgent=True)
            notes = {"notes": m.home.settings.responder_notes or ""}
            message = replace(message, facts=message.facts | notes)
            outbox.send(m, contact, message, outbox.RESPONDER)
            m.record("incident", "responder_started", incident.id, contact=contact.id)
