"""The buttons and links that contacts are sent.

A token signs what it does, to which round of which matter, and for whom. So it
cannot be forged or used by someone else, and it dies when that round moves on.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
import hmac

from ...language.phrasebook import Line
from ..home import Contact
from ..moment import Moment
from .messages import Button


class Act(StrEnum):
    """What pressing a button does."""

    ACCEPT = "accept"
    DECLINE = "decline"
    RESOLVE = "resolve"
    CONFIRM = "confirm"
    DRILL = "drill"


@dataclass(frozen=True, slots=True)
class Offer:
    """A button that still works."""

    act: Act
    contact: Contact
    button: Button


def button(m: Moment, act: Act, contact: Contact) -> Button:
    """Return a contact's button for something that is open now."""
    signed = f"{act}|{dict(_open_matters(m, contact))[act]}|{contact.id}"
    token = hmac.digest(m.home.secret.encode(), signed.encode(), "sha256").hex()[:32]
    label = m.tongue.phrasebook.render(Line(f"button.{act}"), contact.language)
    return Button(label, token)


def find_offer(m: Moment, token: str) -> Offer | None:
    """Return what a token would do, or None if it is forged or spent."""
    for contact in m.home.contacts.values():
        for act, _ in _open_matters(m, contact):
            offered = button(m, act, contact)
            if hmac.compare_digest(
                offered.token.encode(), token.encode(errors="replace")
            ):
                return Offer(act, contact, offered)
    return None


def _open_matters(m: Moment, contact: Contact) -> Iterator[tuple[Act, str]]:
    family = m.state.family
    if incident := family.incident:
        matter = f"{incident.id}|{incident.round}"
        if incident.accepted_at is None:
            yield Act.ACCEPT, matter
            yield Act.DECLINE, matter
        else:
            yield Act.RESOLVE, matter
    if proposal := m.state.risk.proposal:
        yield Act.CONFIRM, proposal.id
    if family.drill and contact.id not in family.drill.answers:
        yield Act.DRILL, family.drill.id
