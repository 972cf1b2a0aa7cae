"""Operations that fetch the family, and by which they answer."""

import probatio

from ..care.callers import Caller, RefusedError, Ruling, Standing, Verdict, Via
from ..care.family import drill, incidents
from ..care.moment import Moment
from ..care.risk import reports
from ..care.talk import questions
from .fields import NAME, RESIDENT, WORDS, find, resident_for
from .operation import EVERYONE, FAMILY, IN_PERSON, NO_MODELS, Arguments, Operation

_CONTACT = {probatio.Optional("contact", description="A contact's id or name"): NAME}


def _contact_family(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident = resident_for(m, caller, arguments)
    contact = None
    if "contact" in arguments:
        contact = find(m.home.ladder, arguments, "contact").id
    if caller.via is Via.MODEL and not m.state.risk.level.pages:
        questions.offer_family(m, resident, contact)
        return Ruling(Verdict.REQUIRE_CONFIRMATION, "asking_her")
    reports.fetch_family(m, resident, contact, arguments.get("words"), caller.name)
    return Ruling(Verdict.ESCALATE, "family_paged")


def _accept(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    contact = m.home.contacts.get(caller.contact or "")
    if "contact" in arguments:
        named = find(m.home.contacts.values(), arguments, "contact")
        speaks_for_others = caller.via is Via.AUTOMATION or (
            caller.standing is Standing.ADMIN
        )
        if named is not contact and not speaks_for_others:
            raise RefusedError("not_yourself", field="contact")
        contact = named
    elif caller.via is Via.AUTOMATION:
        raise RefusedError("missing_field", field="contact")
    if contact:
        incidents.accept(m, contact.id, contact.name)
    else:
        incidents.accept(m, None, caller.name)
    return Ruling(Verdict.EXECUTE, "accepted", {"incident": incidents.current(m).id})


def _resolve(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    incident = m.state.family.incident
    incidents.resolve(m, caller, false_alarm=arguments.get("false_alarm", False))
    return Ruling(Verdict.EXECUTE, "resolved", {"incident": incident and incident.id})


def _start_drill(m: Moment, _caller: Caller, _arguments: Arguments) -> Ruling:
    return Ruling(Verdict.EXECUTE, "drill_started", {"drill": drill.start(m).id})


OPERATIONS = (
    Operation(
        name="contact_family",
        mcp_name="request_caregiver_help",
        calls_for_help=True,
        description="Page her contacts. Below high risk she is asked first.",
        schema=probatio.Schema(
            {
                **_CONTACT,
                probatio.Optional("words", description="What she said"): WORDS,
                **RESIDENT,
            }
        ),
        standings=EVERYONE,
        handler=_contact_family,
    ),
    Operation(
        name="accept_incident",
        description="Take on the open incident, which stops the paging.",
        schema=probatio.Schema(_CONTACT),
        standings=FAMILY,
        ways=NO_MODELS,
        handler=_accept,
    ),
    Operation(
        name="resolve_incident",
        description="Close the open incident, and end what she reported.",
        schema=probatio.Schema({probatio.Optional("false_alarm"): probatio.Boolean()}),
        standings=FAMILY,
        ways=IN_PERSON,
        handler=_resolve,
    ),
    Operation(
        name="start_drill",
        description="Send every contact a labelled test page.",
        standings=FAMILY,
        ways=NO_MODELS,
        handler=_start_drill,
    ),
)
