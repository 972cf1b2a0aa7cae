"""Operations on the risk kernel."""

from typing import Any

import probatio

from ..care.callers import Caller, Ruling, Verdict, Via
from ..care.health import sensors
from ..care.home import Role
from ..care.moment import Moment
from ..care.risk import modes, night, reports, worries
from ..care.risk.table import Cause, Level, Mode
from ..care.whereabouts import reading
from ..language.meaning import Topic
from .fields import NAME, RESIDENT, WORDS, find, future_time, resident_for, whole_number
from .operation import EVERYONE, FAMILY, IN_PERSON, Arguments, Operation

MOST_REPORTS = 2
"""Once everyone is paged, a model's further reports only go on record."""


def _sensors(m: Moment, *roles: Role) -> list[dict[str, Any]]:
    return [
        {
            "sensor": sensor.id,
            "name": sensor.name,
            "role": role,
            "room": sensor.room,
            "state": {True: "on", False: "off", None: "unknown"}[reading(m, sensor.id)],
            "value": last.number if last and last.available else None,
        }
        for role in roles
        for sensor in m.home.sensors_for(role)
        for last in (m.state.readings.get(sensor.id),)
    ]


def _get_hazards(m: Moment, _caller: Caller, _arguments: Arguments) -> Ruling:
    found = _sensors(m, Role.GAS, Role.SMOKE, Role.CO, Role.WATER, Role.STOVE)
    data = {"gas": worries.gas_suspected(m), "sensors": found}
    return Ruling(Verdict.EXECUTE, "read", data)


def _get_doors(m: Moment, _caller: Caller, _arguments: Arguments) -> Ruling:
    doors = _sensors(m, Role.OUTSIDE_DOOR, Role.DOOR)
    return Ruling(Verdict.EXECUTE, "read", {"doors": doors})


def _cause_for(caller: Caller, cause: Cause) -> Cause:
    """Keep self-harm from all but the family. An automation's trace is stored."""
    is_family = caller.standing in FAMILY and caller.via is not Via.AUTOMATION
    return Cause.EMERGENCY if cause is Cause.SELF_HARM and not is_family else cause


def _assess(m: Moment, caller: Caller, _arguments: Arguments) -> Ruling:
    risk, incident = m.state.risk, m.state.family.incident
    data = {
        "level": risk.level,
        "mode": risk.mode,
        "causes": [
            {
                "cause": _cause_for(caller, worry.cause),
                "level": worry.level,
                "about": worry.subject,
                "room": worry.room,
                "since": worry.since.isoformat(),
            }
            for worry in risk.worries.values()
        ],
        "incident": incident
        and {
            "id": incident.id,
            "called": list(incident.called),
            "accepted_by": incident.accepted_name,
        },
        "faults": [
            {"failing": fault.failing, "about": fault.subject}
            for fault in m.state.faults.values()
        ],
    }
    return Ruling(Verdict.EXECUTE, "read", data)


def _light_the_way(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    may_dim = caller.via is not Via.MODEL
    return night.light_the_way(m, arguments.get("brightness"), may_dim=may_dim)


def _report_event(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    topic = Topic(arguments["event"])
    resident = resident_for(m, caller, arguments)
    words = arguments.get("words")
    if caller.via is Via.MODEL and _has_said_enough(m, caller):
        m.record("worry", "reported", None, resident, topic=topic, words=words)
        return Ruling(Verdict.RECORD, "already_paged", {"level": m.state.risk.level})
    reports.report(m, resident, topic, words, caller.name)
    if topic is Topic.UNWELL:
        return Ruling(Verdict.RECORD, "family_told", {"level": m.state.risk.level})
    return Ruling(Verdict.ESCALATE, "family_paged", {"level": m.state.risk.level})


def _has_said_enough(m: Moment, caller: Caller) -> bool:
    theirs = [
        worry
        for worry in worries.armed(m)
        if worry.level is Level.CRITICAL and worry.detail.get("by") == caller.name
    ]
    return len(theirs) >= MOST_REPORTS


def _set_mode(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    until = future_time(m, arguments, "until") if "until" in arguments else None
    return modes.choose(m, caller, Mode(arguments["mode"]), until)


def _confirm(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    choice = modes.confirm(m, caller, arguments["confirmation"])
    data = {"mode": choice.mode, "until": choice.until.isoformat()}
    return Ruling(Verdict.EXECUTE, "confirmed", data)


def _declare_faulty(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    sensor = find(m.home.sensors.values(), arguments, "sensor")
    sensors.declare_faulty(m, sensor, caller)
    return Ruling(Verdict.EXECUTE, "cover_lost")


OPERATIONS = (
    Operation(
        name="assess_risk",
        mcp_name="safety_risk_assess",
        description="Read the risk level, its causes, the mode and any incident.",
        standings=EVERYONE,
        read_only=True,
        impersonal=True,
        handler=_assess,
    ),
    Operation(
        name="get_hazards",
        description="Read the gas, smoke, carbon monoxide, water and stove sensors.",
        standings=EVERYONE,
        read_only=True,
        impersonal=True,
        handler=_get_hazards,
    ),
    Operation(
        name="get_doors",
        description="Read the door sensors. On means open.",
        standings=EVERYONE,
        read_only=True,
        impersonal=True,
        handler=_get_doors,
    ),
    Operation(
        name="light_the_way",
        mcp_name="night_path_light_on",
        description="Turn on the path light, at most to 30% unless the risk is high.",
        schema=probatio.Schema(
            {
                probatio.Optional("brightness", description="Percent"): whole_number(
                    1, 100
                )
            }
        ),
        standings=EVERYONE,
        handler=_light_the_way,
    ),
    Operation(
        name="report_event",
        mcp_name="care_event_report",
        calls_for_help=True,
        description="Report trouble that she describes. It can only raise the risk.",
        schema=probatio.Schema(
            {
                probatio.Required("event"): probatio.In([t.value for t in Topic]),
                probatio.Optional("words", description="What she said"): WORDS,
                **RESIDENT,
            }
        ),
        standings=EVERYONE,
        handler=_report_event,
    ),
    Operation(
        name="set_mode",
        mcp_name="guardian_mode_set",
        description="Set the home's mode. Lowering safety needs the family to confirm.",
        schema=probatio.Schema(
            {
                probatio.Required("mode"): probatio.In([mode.value for mode in Mode]),
                probatio.Optional(
                    "until", description="An ISO 8601 time"
                ): probatio.All(probatio.Coerce(str), NAME),
            }
        ),
        standings=EVERYONE,
        handler=_set_mode,
    ),
    Operation(
        name="confirm",
        description="Confirm a change of mode that is waiting for a family member.",
        schema=probatio.Schema({probatio.Required("confirmation"): NAME}),
        standings=FAMILY,
        ways=IN_PERSON,
        handler=_confirm,
    ),
    Operation(
        name="declare_sensor_faulty",
        description="Stop believing a sensor until it reads clear again.",
        schema=probatio.Schema({probatio.Required("sensor"): NAME}),
        standings=FAMILY,
        ways=IN_PERSON,
        handler=_declare_faulty,
    ),
)
