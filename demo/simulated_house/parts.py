"""Everything in the simulated house, as a table."""

# ruff: noqa: E501 - a table reads best with one row to a line

from dataclasses import dataclass

DOMAIN = "simulated_house"
ROOMS = ("kitchen", "living_room", "bedroom", "bathroom", "hall")
OUT = "out"
PAGER = "notify.simulated_pager"
"""A notify action of the older kind, which has no entity."""


@dataclass(frozen=True)
class Part:
    """One entity, and the device that carries it."""

    entity_id: str
    device: str
    room: str | None
    initial: str = "off"
    device_class: str | None = None
    name: str | None = None
    """Unset for a device's main entity."""
    unit: str | None = None


def _fittings(room: str) -> tuple[Part, ...]:
    """Return what every room has."""
    label = room.replace("_", " ").capitalize()
    sensor = f"{label} sensor"
    here = "on" if room == "kitchen" else "off"
    return (
        Part(f"binary_sensor.{room}_occupancy", sensor, room, here, "occupancy", "Occupancy"),
        Part(f"binary_sensor.{room}_motion", sensor, room, "off", "motion", "Motion"),
        Part(f"light.{room}", f"{label} light", room),
        Part(f"assist_satellite.{room}", f"{label} speaker", room, "on"),
    )  # fmt: skip


ANNOUNCER = Part(
    "assist_satellite.hall_announcer", "Announce-only speaker", "hall", "on"
)

PARTS = (
    *(part for room in ROOMS for part in _fittings(room)),
    ANNOUNCER,
    Part("media_player.living_room_radio", "Radio", "living_room", "on", "speaker"),
    Part("stt.simulated", "Speech-to-text", None, "on"),
    Part("tts.simulated", "Text-to-speech", None, "on"),
    Part("notify.simulated_text_message", "Text message", None, "on"),
    Part("binary_sensor.gas", "Gas alarm", "kitchen", "off", "gas"),
    Part("binary_sensor.smoke", "Smoke alarm", "hall", "off", "smoke"),
    Part("sensor.smoke_alarm_battery", "Smoke alarm", "hall", "90", "battery", "Battery", "%"),
    Part("binary_sensor.co", "CO alarm", "living_room", "off", "carbon_monoxide"),
    Part("sensor.co_level", "CO meter", "kitchen", "0", "carbon_monoxide", unit="ppm"),
    Part("binary_sensor.water_leak", "Water leak", "bathroom", "off", "moisture"),
    Part("binary_sensor.front_door", "Front door", "hall", "off", "door"),
    Part("binary_sensor.bed", "Bed", "bedroom", "off", "occupancy"),
    Part("binary_sensor.pill_box", "Pill box", "kitchen", "off", "opening"),
    Part("binary_sensor.fall", "Fall sensor", "bathroom", "off", "safety"),
    Part("event.help_button", "Help button", "bedroom", "on", "button"),
    Part("switch.stove", "Stove", "kitchen", "off", "outlet"),
    Part("sensor.stove_power", "Stove", "kitchen", "0", "power", "Power", "W"),
    Part("sensor.kettle_power", "Kettle", "kitchen", "0", "power", "Power", "W"),
    Part("sensor.living_room_temperature", "Thermometer", "living_room", "20.5", "temperature", unit="°C"),
    Part("light.path", "Path light", "hall"),
    Part("valve.gas", "Gas valve", "kitchen", "open", "gas"),
    Part("siren.hall", "Siren", "hall"),
)  # fmt: skip
