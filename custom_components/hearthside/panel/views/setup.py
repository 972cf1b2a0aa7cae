"""What is and is not covered, and what is kept."""

from ...care.home import Actuator, Role
from ...care.moment import Moment
from ..viewer import Data, Viewer
from . import unseen
from .wanted import Wanted

_WATCHES = {
    "movement": (Role.MOTION, Role.PRESENCE),
    "help_button": (Role.HELP_BUTTON,),
    "fall": (Role.FALL,),
    "smoke": (Role.SMOKE,),
    "co": (Role.CO,),
    "gas": (Role.GAS,),
    "stove": (Role.STOVE,),
    "outside_door": (Role.OUTSIDE_DOOR,),
    "water": (Role.WATER,),
    "temperature": (Role.TEMPERATURE,),
}
MOST_MEMORIES = 2000


async def read(viewer: Viewer, wanted: Wanted) -> Data:
    """Return the checklist, the last drill, her memories and any keys."""
    her = {"resident": wanted.resident.id} if wanted.resident.id else {}
    memories = await viewer.read("recall", limit=MOST_MEMORIES, **her)
    keys = await viewer.read("list_keys") if "list_keys" in viewer.operations else {}
    m = viewer.look()
    drill = m.state.family.drill
    return {
        "cover": _cover(m),
        "drill": drill
        and {
            "started": drill.started,
            "contacts": [
                {"name": contact.name, "seconds": drill.answers.get(contact.id)}
                for contact in m.home.ladder
            ],
        },
        "memories": memories["memories"],
        "keys": keys.get("keys"),
        "kiosks": {
            surface.id: surface.name
            for surface in m.home.surfaces.values()
            if surface.is_kiosk
        },
        "kept_days": m.home.settings.retention_days,
        "has_cameras": bool(m.home.settings.cameras),
        "has_model": m.home.settings.model is not None,
    }


def _cover(m: Moment) -> dict[str, str]:
    """Return "yes", "no" or "broken" for each kind of cover."""
    home, settings = m.home, m.home.settings
    faulty = {fault.subject for fault in unseen.losses(m)}
    have = {
        "contact": [one.reached_by(way) for one in home.ladder for way in one.channels],
        "second_contact": [one.id for one in home.ladder[1:]],
        "keyholder": [one.id for one in home.contacts.values() if one.keyholder],
        "responder_notes": ["set"] if settings.responder_notes else [],
        "speaker": list(home.surfaces),
        **{
            key: [sensor.id for role in roles for sensor in home.sensors_for(role)]
            for key, roles in _WATCHES.items()
        },
        "path_light": list(settings.actuators.get(Actuator.PATH_LIGHT, ())),
        "heartbeat": ["set"] if settings.heartbeat_url else [],
    }
    faulty |= {sensor.id for sensor in unseen.down(m)}
    return {
        key: "broken" if faulty.intersection(things) else "yes" if things else "no"
        for key, things in have.items()
    }
