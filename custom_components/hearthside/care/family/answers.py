"""What happens when a contact presses a button, or a channel reports back."""

from collections.abc import Container

from ...language.phrasebook import Line
from ..callers import Caller, RefusedError, Standing, Via
from ..events import Sent
from ..health import faults
from ..health.fault import Failing
from ..home import Contact
from ..moment import Moment
from ..risk import modes
from . import drill, incidents, ladder, outbox
from .buttons import Act, Offer, find_offer
from .notices import tell_family

FAILURES_BEFORE_FAULT = 4
"""About half a minute of retries, which outlasts a notifier that loads late."""


def press(m: Moment, token: str, allowed: Container[str] | None = None) -> Offer:
    """Do what a button says, if it still works and its contact is among `allowed`."""
    offer = find_offer(m, token)
    if offer is None or (allowed is not None and offer.contact.id not in allowed):
        m.record("button", "refused")
        raise RefusedError("button_spent")
    contact = offer.contact
    caller = Caller(
        standing=Standing.FAMILY, via=Via.PERSON, name=contact.name, contact=contact.id
    )
    match offer.act:
        case Act.ACCEPT:
            incidents.accept(m, contact.id, contact.name)
        case Act.DECLINE:
            incidents.decline(m, contact.id)
        case Act.RESOLVE:
            _resolve(m, caller)
        case Act.CONFIRM:
            modes.confirm(m, caller)
        case Act.DRILL:
            drill.answer(m, contact)
    return offer


def _resolve(m: Moment, caller: Caller) -> None:
    try:
        incidents.resolve(m, caller)
    except RefusedError:
        # A push has nowhere to show an error, and the press has dismissed it.
        ladder.update(m, incidents.current(m), Line("lead.hazard_present"))
        raise


def on_sent(m: Moment, event: Sent) -> None:
    """Clear a delivery or retry it, and notice a contact who cannot be reached."""
    delivery = m.state.family.outbox.get(event.delivery)
    if delivery is None or delivery.serial != event.serial:
        return
    contact = m.home.contacts.get(delivery.contact)
    channel = delivery.channel.address or delivery.channel.medium
    if contact is None:
        outbox.drop(m, delivery.key)
        return
    subject = contact.reached_by(delivery.channel)
    if event.ok:
        outbox.drop(m, delivery.key)
        m.record("message", "sent", contact=delivery.contact, channel=channel)
        faults.mend(m, Failing.UNREACHABLE, subject)
        return
    delivery = outbox.failed(m, delivery)
    if delivery.failures == 1:
        m.record("message", "failed", contact=contact.id, channel=channel)
    cut_off = _every_channel_failed(m, contact, delivery.serial)
    incident = m.state.family.incident
    if cut_off and incident and incident.accepted_at is None:
        ladder.pass_over(m, incident, contact.id)
    if delivery.failures < FAILURES_BEFORE_FAULT:
        return
    new = faults.report(
        m, Failing.UNREACHABLE, subject, name=contact.name, channel=channel
    )
    if new and cut_off:
        line = Line("fault.unreachable", who=contact.name)
        tell_family(m, f"unreachable-{contact.id}", line, except_for=contact.id)


def _every_channel_failed(m: Moment, contact: Contact, serial: int) -> bool:
    failing = {
        delivery.channel
        for delivery in m.state.family.outbox.values()
        if delivery.serial == serial and delivery.failures
    }
    return failing.issuperset(contact.channels)
