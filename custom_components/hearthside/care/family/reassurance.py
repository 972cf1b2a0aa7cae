"""Telling the resident, truthfully, how a call for help stands."""

from ...language.phrasebook import Line, Lines
from ..effects import Priority
from ..moment import Moment
from ..risk.table import Level
from ..talk.speech import say
from .messages import Incident
from .wording import number_to_ring


def standing(m: Moment) -> Lines:
    """Say who has accepted or, until someone has, who is being contacted."""
    incident = m.state.family.incident
    if incident is None:
        return (Line("help.nobody_called"),)
    number = number_to_ring(m, incident.reasons.values())
    ring = Line("help.ring", number=number) if incident.level.pages else ""
    if incident.accepted_name is not None:
        return Line("help.accepted", who=incident.accepted_name), ring
    names = [
        contact.name
        for contact in m.home.contacts.values()
        if contact.id in incident.called
        or (contact.responder and incident.responder_started)
    ]
    if not names:
        return Line("help.no_contacts"), ring
    return Line("help.contacting", who=names), ring


def reassure(m: Moment, resident: str, *first: Line | str) -> None:
    """Say some lines, and then how the call for help stands."""
    incident = m.state.family.incident
    level = incident.level if incident else Level.LOW
    say(
        m,
        resident,
        *first,
        *standing(m),
        topic="help",
        priority=Priority.QUESTION if level.pages else Priority.ROUTINE,
        listen=True,
    )


def residents_of(m: Moment, incident: Incident) -> list[str]:
    """Return whom an incident is about. Trouble in the house is about its first."""
    about = (m.home.resident(worry.resident).id for worry in incident.reasons.values())
    return list(dict.fromkeys(about))
