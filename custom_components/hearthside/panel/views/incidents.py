"""Incidents: the list, and one of them with all that a responder needs."""

from datetime import datetime, timedelta

from ...adapters.household import describe_entity
from ...care.health.sensors import SAFETY_ROLES
from ...care.home import Role
from ...care.moment import Moment
from ...care.risk.table import Cause
from ...care.whereabouts import reading
from .. import labels
from ..viewer import Data, Viewer
from .wanted import Wanted

MOST_LISTED = 100
LEAD_UP = timedelta(minutes=20)
"""How long before an incident its causes are shown from."""
_SWITCHING = frozenset({"switched", "did_not_move", "sensor_declared_faulty"})
_SHOWN_ROLES = (SAFETY_ROLES - {Role.HELP_BUTTON}) | {Role.OUTSIDE_DOOR}


async def summaries(viewer: Viewer) -> list[Data]:
    """Return the incidents on record, newest first."""
    by_id: dict[str, list[Data]] = {}
    for event in await viewer.events("incident"):
        by_id.setdefault(event["subject"], []).append(event)
    names = await _cause_names(viewer)
    return [
        _summary(own, names)
        for own in reversed(by_id.values())
        if any("causes" in event for event in own)
    ]


async def read(viewer: Viewer, wanted: Wanted) -> Data:
    """Return the incidents on record, and the one that is asked for or open."""
    listed = await summaries(viewer)
    m = viewer.look()
    current = m.state.family.incident
    chosen = wanted.item or (current.id if current else None)
    if shown := next((one for one in listed if one["id"] == chosen), None):
        shown = shown | {"timeline": await _timeline(viewer, shown["id"])}
    return {
        "list": listed[:MOST_LISTED],
        "shown": shown,
        "kept_days": m.home.settings.retention_days,
        "sensors": _sensors(m),
        "actuators": _actuators(viewer, m),
        "responder": {
            "address": m.home.settings.address,
            "notes": m.home.settings.responder_notes,
            "contacts": [
                {"name": one.name, "phone": one.phone_number, "key": one.keyholder}
                for one in m.home.contacts.values()
                if one.phone_number or one.keyholder
            ],
        },
    }


async def _cause_names(viewer: Viewer) -> dict[str, str]:
    # No entity's state names these, so they have no translation.
    private = {"self_harm": "Emergency", "missed_dose": "Missed dose"}
    return private | await labels.under(viewer.hass, "entity.sensor.risk_reason.state.")


def _summary(own: list[Data], causes: Data) -> Data:
    changes = [event for event in own if "causes" in event]
    last = changes[-1]
    return {
        "id": last["subject"],
        "at": changes[0]["at"],
        "level": last["level"],
        "causes": list(dict.fromkeys(causes.get(one, one) for one in last["causes"])),
        "accepted_by": last["accepted_by"],
        "closed": last["at"] if last["what"] == "closed" else None,
        "false_alarm": any(event["what"] == "false_alarm" for event in own),
    }


async def _timeline(viewer: Viewer, incident: str) -> list[Data]:
    """Return its own lines, with its causes and what was switched meanwhile."""
    own, names = await viewer.events("incident", incident), await _cause_names(viewer)
    m = viewer.look()
    causes = {cause for event in own for cause in event.get("causes", ())}
    start = datetime.fromisoformat(own[0]["at"])
    closed = [event["at"] for event in own if event["what"] == "closed"]
    end = datetime.fromisoformat(closed[0]) if closed else m.now

    def during(event: Data, early: timedelta) -> bool:
        return start - early <= datetime.fromisoformat(event["at"]) <= end

    worries = [
        event
        for event in await viewer.events("worry")
        if event.get("cause") in causes and during(event, LEAD_UP)
    ]
    switched = [
        event
        for event in await viewer.events("risk")
        if event["what"] in _SWITCHING and during(event, timedelta())
    ]
    # Within one instant, a cause comes first, then the opening, then a call.
    own = sorted(own, key=lambda event: event["what"] != "opened")
    return [
        {
            **{key: event.get(key) for key in ("at", "kind", "what", "level", "words")},
            "action": event.get("action"),
            "cause": names.get(event.get("cause", "")),
            "who": _who(m, event),
            "thing": _thing(viewer, m, event),
        }
        for event in sorted((*worries, *own, *switched), key=lambda one: one["at"])
    ]


def _who(m: Moment, event: Data) -> str | None:
    if contact := m.home.contacts.get(event.get("contact") or ""):
        return contact.name
    if event["what"] == "accepted":
        return str(event["accepted_by"])
    return event.get("by") or event.get("contact")


def _thing(viewer: Viewer, m: Moment, event: Data) -> str | None:
    if "entity" in event:
        return describe_entity(viewer.hass, event["entity"]).name
    sensor = m.home.sensors.get(event.get("sensor") or event.get("about") or "")
    return sensor.name if sensor else None


def _sensors(m: Moment) -> list[Data]:
    """Return the sensors that matter to someone on their way, alarming ones first."""
    alarming = {
        worry.subject
        for worry in m.state.risk.worries.values()
        if worry.level.rank and worry.cause is not Cause.BLIND
    }
    return [
        {
            "id": sensor.id,
            "name": sensor.name,
            "role": sensor.role,
            "on": reading(m, sensor.id),
            "alarming": sensor.id in alarming,
        }
        for sensor in sorted(
            m.home.sensors.values(), key=lambda s: s.id not in alarming
        )
        if sensor.role in _SHOWN_ROLES or sensor.id in alarming
    ]


def _actuators(viewer: Viewer, m: Moment) -> list[Data]:
    return [
        {
            "id": entity,
            "name": describe_entity(viewer.hass, entity).name,
            "ours": entity in m.state.risk.switched,
        }
        for entity in dict.fromkeys(
            entity for group in m.home.settings.actuators.values() for entity in group
        )
    ]
