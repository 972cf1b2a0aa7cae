"""Set Hearthside up in the simulated house, through the same forms as a user."""

from . import home
from .client import Json, RefusedError
from .simulation import Simulation
from .waiting import until

AGENT = "conversation.hearthside"

SENSORS = {
    "danger": {
        "gas": ["binary_sensor.gas"],
        "smoke": ["binary_sensor.smoke"],
        "co": ["binary_sensor.co", "sensor.co_level"],
        "water": ["binary_sensor.water_leak"],
        "fall": ["binary_sensor.fall"],
        "help_button": ["event.help_button"],
    },
    "movement": {
        "motion": [f"binary_sensor.{room}_motion" for room in home.ROOMS],
        "presence": [f"binary_sensor.{room}_occupancy" for room in home.ROOMS],
        "outside_door": ["binary_sensor.front_door"],
        "bed": ["binary_sensor.bed"],
    },
    "more": {"pillbox": ["binary_sensor.pill_box"], "other": ["sensor.kettle_power"]},
}
HEAT = {
    "stove": ["sensor.stove_power"],
    "temperature": ["sensor.living_room_temperature"],
}
RESPONDER = {
    "name": "Simulated responder",
    "order": 3,
    "response": {
        "responder": [
            {
                "action": "script.simulated_responder",
                "data": {
                    key: f"{{{{ {key} }}}}"
                    for key in ("name", "address", "words", "time", "message")
                },
            }
        ]
    },
}


def _surface(room: str) -> tuple[Json, Json]:
    name = room.replace("_", " ").capitalize()
    return {"speaker": f"assist_satellite.{room}"}, {"name": name, "room": room}


def _finished(step: Json) -> Json:
    if step["type"] not in {"create_entry", "abort"}:
        problem = f"{step.get('errors')} {step.get('description_placeholders')}"
        request = f"Hearthside's set-up at {step['step_id']}"
        raise RefusedError(request, problem)
    return step


async def set_up_hearthside(simulation: Simulation) -> str:
    """Make the demo home, and return its config entry's id."""
    client, phones = simulation.client, simulation.phones
    daughter, neighbour = home.CONTACTS
    resident: Json = dict(home.RESIDENT)
    resident["more"] = {"phone_number": resident.pop("phone_number")}
    created = await client.config_flow(
        "hearthside",
        resident,
        {
            "name": daughter["name"],
            "relation": daughter["relation"],
            "phones": [phones["daughter"].device_id],
        },
        *_surface(home.ROOMS[0]),
        {"routines": ["tea"], "create_pipeline": True},
    )
    entry: str = _finished(created)["result"]["entry_id"]
    second = {
        **{key: value for key, value in neighbour.items() if key != "phone_number"},
        "phones": [phones["neighbour"].device_id],
        "more": {"language": "en", "phone_number": neighbour["phone_number"]},
    }
    for contact in (second, RESPONDER):
        _finished(await client.subentry_flow(entry, "contact", contact))
    for room in home.ROOMS[1:]:
        _finished(await client.subentry_flow(entry, "surface", *_surface(room)))
    for page, answers in (
        ("home", {"address": home.ADDRESS, "responder_notes": home.RESPONDER_NOTES}),
        ("sensors", {**SENSORS, "heat": HEAT}),
        ("actuators", home.ACTUATORS),
    ):
        _finished(await client.options_flow(entry, {"next_step_id": page}, answers))
    await _prefer_our_pipeline(simulation)
    return entry


async def _prefer_our_pipeline(simulation: Simulation) -> None:
    ask = simulation.client.command

    async def ours() -> str | None:
        pipelines = (await ask("assist_pipeline/pipeline/list"))["pipelines"]
        return next(
            (p["id"] for p in pipelines if p["conversation_engine"] == AGENT), None
        )

    pipeline = await until(ours, "Hearthside's pipeline")
    await ask("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline)
