"""Messages wait here until a channel takes them. Each channel is retried by itself."""

from dataclasses import replace
from datetime import timedelta

from ..effects import Notify
from ..home import Channel, Contact, Medium
from ..moment import Moment
from ..timers import Timer
from .messages import Delivery, Message

NO_REPORT_FOR = timedelta(seconds=90)
"""The shell always reports sooner than this, unless it was killed."""
FIRST_RETRY = timedelta(seconds=5)
SLOWEST_PAGE_RETRY = timedelta(minutes=1)
SLOWEST_RETRY = timedelta(minutes=15)
OLD_NEWS = timedelta(days=1)

RESPONDER = Channel(Medium.RESPONDER)


def send(m: Moment, contact: Contact, message: Message, *channels: Channel) -> None:
    """Queue a message on the given channels, or on all of a contact's."""
    serial = m.new_serial()
    for channel in channels or contact.channels:
        _attempt(
            m,
            Delivery(
                serial=serial,
                contact=contact.id,
                channel=channel,
                message=message,
                queued=m.now,
            ),
        )


def retry(m: Moment, key: str) -> None:
    """Try again, unless the channel is gone or the news is too old to matter."""
    if (delivery := m.state.family.outbox.get(key)) is None:
        return
    contact = m.home.contacts.get(delivery.contact)
    gone = contact is None or delivery.channel not in (*contact.channels, RESPONDER)
    if gone or m.now - delivery.queued > OLD_NEWS:
        drop(m, key)
        m.record("message", "given_up", contact=delivery.contact)
    else:
        _attempt(m, delivery)


def failed(m: Moment, delivery: Delivery) -> Delivery:
    """Count a failure, and wait longer before each retry."""
    slowest = SLOWEST_PAGE_RETRY if delivery.message.urgent else SLOWEST_RETRY
    wait = min(FIRST_RETRY * 2 ** min(delivery.failures, 10), slowest)
    delivery = replace(delivery, failures=delivery.failures + 1)
    m.state.family.outbox[delivery.key] = delivery
    m.after(wait, Timer.DELIVERY, delivery.key)
    return delivery


def drop(m: Moment, key: str) -> None:
    """Take a delivery out of the outbox."""
    del m.state.family.outbox[key]
    m.state.timers.cancel(Timer.DELIVERY, key)


def withdraw(m: Moment, tag: str) -> None:
    """Stop trying to send whatever was queued under a tag."""
    for key, delivery in list(m.state.family.outbox.items()):
        if delivery.message.tag == tag:
            drop(m, key)


def owes_page(m: Moment, contact: Contact, tag: str) -> bool:
    """Return whether a page under a tag has yet to get through to a contact."""
    return any(
        one.contact == contact.id and one.message.tag == tag and one.message.urgent
        for one in m.state.family.outbox.values()
        if one.channel != RESPONDER
    )


def _attempt(m: Moment, delivery: Delivery) -> None:
    m.state.family.outbox[delivery.key] = delivery
    m.after(NO_REPORT_FOR, Timer.DELIVERY, delivery.key)
    m.emit(Notify(delivery))
