"""The demo home, as both `scripts/demo` and `scripts/replay` know it."""

TIME_ZONE = "Europe/London"
COUNTRY = "GB"
ROOMS = ("kitchen", "living_room", "bedroom", "bathroom", "hall")
ADDRESS = "1 Example Road, Sampleton"
RESPONDER_NOTES = "The key safe is left of the back door: 0000. Hard of hearing."

RESIDENT = {"name": "Margaret", "language": "en", "phone_number": "01632 960001"}
CONTACTS = (
    {"name": "Anna", "relation": "daughter", "order": 1},
    {
        "name": "Tom",
        "relation": "neighbour",
        "order": 2,
        "keyholder": True,
        "everyday_news": False,
        "phone_number": "07700 900002",
    },
)
"""The numbers are from the ranges that the United Kingdom keeps for fiction."""

ACTUATORS = {
    "path_light": ["light.path"],
    "lights": [f"light.{room}" for room in ROOMS],
    "gas_valve": ["valve.gas"],
    "siren": ["siren.hall"],
    "stove": ["switch.stove"],
}

CHECK_INS = ["10:00:00", "18:00:00"]
MEDICINE_NAMES = {
    "en": "morning tablets",
    "hi": "सुबह की दवा",
    "ta": "காலை மாத்திரை",
    "zh": "早上的药",
}
MEDICINE = {"name": MEDICINE_NAMES["en"], "times": ["09:00:00"]}
