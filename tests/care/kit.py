"""A simulated home for tests of the care core, with devices that can be broken."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
import re
from zoneinfo import ZoneInfo

from custom_components.hearthside.care import effects, events
from custom_components.hearthside.care.callers import Caller, Standing, Via
from custom_components.hearthside.care.family import answers
from custom_components.hearthside.care.home import Role
from custom_components.hearthside.language import ready_made
from custom_components.hearthside.operations import OPERATIONS
from custom_components.hearthside.operations.operation import Lookup
from custom_components.hearthside.store.home import Entity, Place, assemble_home
from demo import home as demo
from tools.replay.player import Player

LONDON = ZoneInfo("Europe/London")
DAY = "2027-01-05T10:00"
NIGHT = "2027-01-06T02:00"

ADMIN = Caller(standing=Standing.ADMIN, via=Via.PERSON, name="Admin")
ANNA = Caller(standing=Standing.FAMILY, via=Via.PERSON, name="Anna", contact="anna")
TOM = Caller(standing=Standing.FAMILY, via=Via.PERSON, name="Tom", contact="tom")
AUTOMATION = Caller(standing=Standing.FAMILY, via=Via.AUTOMATION, name="Automation")
HERSELF = Caller(
    standing=Standing.RESIDENT, via=Via.PERSON, name="Margaret", resident="margaret"
)
MODEL = replace(HERSELF, via=Via.MODEL, name="Companion")
FAMILY_MODEL = Caller(standing=Standing.FAMILY, via=Via.MODEL, name="Assistant")

ROOMS = ("kitchen", "hall", "bedroom")
SENSORS = {
    "gas": (Role.GAS, "kitchen"),
    "smoke": (Role.SMOKE, "hall"),
    "co": (Role.CO, "kitchen"),
    "water": (Role.WATER, "kitchen"),
    "hob": (Role.STOVE, "kitchen"),
    "thermometer": (Role.TEMPERATURE, "bedroom"),
    "front_door": (Role.OUTSIDE_DOOR, "hall"),
    "bed": (Role.BED, "bedroom"),
    "button": (Role.HELP_BUTTON, None),
    "fall": (Role.FALL, "hall"),
    "pillbox": (Role.PILLBOX, "kitchen"),
    "kettle": (Role.OTHER, "kitchen"),
    **{f"{room}_motion": (Role.MOTION, room) for room in ROOMS},
    **{f"{room}_presence": (Role.PRESENCE, room) for room in ROOMS},
}
MOTION = tuple(f"{room}_motion" for room in ROOMS)
PRESENCE = tuple(f"{room}_presence" for room in ROOMS)
ACTUATORS = ("path_light", "lights", "gas_valve", "water_valve", "siren", "stove")
MARGARET = {"id": "margaret", "name": "Margaret", "phone_number": "01632 960001"}
MORNING = {"id": "morning", "name": "morning tablets", "times": ["09:00"]}
TAKE_THEM = "Swallow your tablets."

_ready_made = cache(ready_made.load)


def contact(name, order, **more):
    key = name.lower()
    return {"id": key, "name": name, "order": order, "phones": [key], **more}


CONTACTS = (
    contact("Anna", 1, relation="daughter"),
    contact("Tom", 2, keyholder=True, phone_number="07700 900002"),
)


def routine(*steps, key="tea", **more):
    """Return a routine. A step is a prompt, or all of its fields."""
    steps = [{"prompt": step} if isinstance(step, str) else step for step in steps]
    return {"id": key, "name": key.title(), "steps": steps, **more}


TABLETS = routine(
    "Fetch some water.",
    {"prompt": TAKE_THEM, "simpler": ["Pick them up."], "safety_critical": True},
    key="tablets",
    activity="medication",
)


def make_home(  # noqa: PLR0913
    *sensors,
    language="en",
    country="GB",
    residents=(MARGARET,),
    routines=None,
    contacts=CONTACTS,
    surfaces=ROOMS,
    medicines=(),
    zone=LONDON,
    **options,
):
    """Return a home. A sensor is a key of `SENSORS`, or (name, role, room)."""
    known = {
        name: (role, room)
        for one in sensors
        for name, role, room in [(one, *SENSORS[one]) if isinstance(one, str) else one]
    }
    if routines is None:
        routines = (_ready_made()[language]["tea"], TABLETS)
    surfaces = [{"id": one} if isinstance(one, str) else one for one in surfaces]
    parts = [
        *(("resident", {"language": language, **one}) for one in residents),
        *(("routine", one) for one in routines),
        *(("medicine", one) for one in medicines),
        *(("contact", {"language": language, **one}) for one in contacts),
        *(
            ("surface", dict.fromkeys(("name", "speaker", "room"), one["id"]) | one)
            for one in surfaces
        ),
    ]
    options = {
        "address": demo.ADDRESS,
        "actuators": {target: [target] for target in ACTUATORS},
        "sensors": {r: [n for n in known if known[n][0] is r] for r in Role},
        **options,
    }
    place = Place(
        zone=zone,
        country=country,
        rooms={},
        entity=lambda name: Entity(name, known[name][1]),
    )
    return assemble_home(place, "secret", options, parts)


def local(text):
    return datetime.fromisoformat(text).replace(tzinfo=LONDON).astimezone(UTC)


class Seen(list):
    """Some effects, and the usual ways of looking at them."""

    def of(self, kind):
        return [effect for effect in self if isinstance(effect, kind)]

    @property
    def said(self):
        """Everything that was said aloud, as one text."""
        speech = self.of(effects.Speak)
        return " ".join(one.text for one in speech if one.reply or one.surfaces)

    @property
    def deliveries(self):
        return [effect.delivery for effect in self.of(effects.Notify)]

    @property
    def paged(self):
        return [one.contact for one in self.deliveries if one.message.urgent]

    @property
    def notified(self):
        return [one.contact for one in self.deliveries if not one.message.urgent]

    def told(self, who="anna"):
        """Return everything that a contact was sent, as one text."""
        return " ".join(d.message.text for d in self.deliveries if d.contact == who)

    @property
    def switched(self):
        commands = self.of(effects.Actuate)
        return {one.entity: one.brightness or one.action for one in commands}

    @property
    def outcomes(self):
        return [one.outcome for one in self.of(effects.SessionChanged) if one.outcome]

    @property
    def doses(self):
        return [one.status for one in self.of(effects.DoseChanged)]

    @property
    def reminders(self):
        return [one.status for one in self.of(effects.ReminderChanged)]

    @property
    def but_summaries(self):
        """The same, without the summary that goes out every evening."""
        return Seen(
            one
            for one in self
            if not isinstance(one, effects.Notify)
            or not one.delivery.message.tag.startswith("summary-")
        )

    def records(self, kind):
        return [one for one in self.of(effects.Record) if one.kind == kind]


class House(Player):
    """Each act returns the effects that it had. `log` holds all of them."""

    def __init__(self, *sensors, at=DAY, **setup):
        self.log = Seen()
        self.times = []
        self.failing = set()
        """Addresses that refuse messages, and entities that do not move."""
        self.hanging = set()
        """Addresses that never report back."""
        self.voice = "works"
        """Or "fails", or "hangs"."""
        self.skipped = set()
        """The prompts of the steps whose skip condition holds."""
        self._sensors, self._setup = sensors, setup
        super().__init__(make_home(*sensors, **setup), local(at), self._note)
        for sensor in self.care.home.sensors.values():
            self.sense(sensor.id, 20.0 if sensor.role is Role.TEMPERATURE else False)

    def __del__(self):
        self.database.close()

    def _note(self, at, effect):
        self.log.append(effect)
        self.times.append(at)

    def skips(self, routine, step):  # noqa: ARG002
        return step.prompt in self.skipped

    def outcome(self, effect):
        report = super().outcome(effect)
        match report:
            case events.Sent():
                channel = effect.delivery.channel
                address = channel.address or channel.medium
                if address in self.hanging:
                    return None
                return replace(report, ok=address not in self.failing)
            case events.Spoken() if self.voice != "works":
                return replace(report, surface=None) if self.voice == "fails" else None
            case events.Moved():
                return replace(report, ok=report.entity not in self.failing)
        return report

    @property
    def state(self):
        return self.care.state

    @property
    def level(self):
        return self.state.risk.level

    @property
    def incident(self):
        return self.state.family.incident

    @property
    def causes(self):
        return {worry.cause for worry in self.state.risk.worries.values()}

    @property
    def faults(self):
        return set(self.state.faults)

    def place(self, resident="margaret"):
        """Return a session's status and step, counted from 1."""
        session = self.state.sessions.get(resident)
        return session and (session.status, session.step + 1)

    def during(self, act, *arguments):
        before = len(self.log)
        act(*arguments)
        return Seen(self.log[before:])

    def happen(self, event):
        return self.during(self.send, event)

    def wait(self, seconds=0, **span):
        return self.during(self.advance, self.now + timedelta(seconds=seconds, **span))

    def until(self, when):
        """Wait for a local time, or for a time of day that is today."""
        day = "" if "T" in when else f"{self.now.astimezone(LONDON).date()}T"
        return self.during(self.advance, local(day + when))

    def talk(self, *texts, **how):
        """Let her say several things in a row."""
        return Seen(effect for text in texts for effect in self.say(text, **how))

    def phrase(self, key):
        """Return the longest fixed part of a phrase, in her language."""
        language = self.care.home.resident().language
        phrase = self.care.tongue.phrasebook.phrases[language][key]
        return max(re.split(r"\{\w+\}", phrase), key=len).strip()

    def memories(self, resident="margaret"):
        book = self.care.look(self.now).memories(resident)
        return [memory.text for memory in book.by_id.values()]

    def say(self, text, surface=None, *, after=10, **how):
        """Let her speak, by default once an echo of a last word would have died."""
        self.wait(after)
        return self.happen(events.Heard(text, surface, **how))

    def sense(self, sensor, value=True):  # noqa: FBT002
        return self.happen(events.Sensed(sensor, value))

    def pulse(self, sensor):
        return Seen(self.sense(sensor) + self.sense(sensor, value=False))

    def call(self, operation, caller=AUTOMATION, /, **arguments):
        """Return the ruling or the refusal. Its effects are in `last`."""
        before = len(self.log)
        perform = OPERATIONS[operation].perform
        answer = self.ask(lambda m: perform(m, caller, arguments))
        self.last = Seen(self.log[before:])
        if isinstance(answer, Lookup):
            self.save()
            return replace(answer, data=answer.query(self.database))
        return answer

    def do(self, operation, caller=AUTOMATION, /, **arguments):
        """Call an operation that must not be refused."""
        if isinstance(answer := self.call(operation, caller, **arguments), Exception):
            raise answer
        return self.last

    def start(self, key="tea"):
        return self.do("start_routine", routine=key)

    def token(self, who, label):
        """Return the token of the latest such button that a contact was sent."""
        return [
            button.token
            for delivery in self.log.deliveries
            for button in delivery.message.buttons
            if delivery.contact == who and button.label == label
        ][-1]

    def press(self, token, allowed=None):
        """Return the offer or the refusal. Its effects are in `last`."""
        before = len(self.log)
        answer = self.ask(lambda m: answers.press(m, token, allowed))
        self.last = Seen(self.log[before:])
        return answer

    def turn_off(self, **arguments):
        asked = self.call("set_mode", ANNA, mode="off", **arguments)
        return self.do("confirm", ANNA, confirmation=asked.data["confirmation"])

    def crash(self, seconds=0, **span):
        """Be down for a while, and start again from the store."""
        return self.during(self.restart, self.now + timedelta(seconds=seconds, **span))

    def edit(self, *, sensors=None, renamed=None, **setup):
        self._sensors = self._sensors if sensors is None else sensors
        self._setup |= setup
        home = make_home(*self._sensors, **self._setup)
        moved = {(renamed or {}).get(k, k): v for k, v in self.readings.items()}
        self.readings = {sensor: moved.get(sensor) for sensor in home.sensors}
        return self.happen(events.Edited(home, dict(self.readings), renamed or {}))

    def page_times(self, who):
        """Return when a contact was paged, in seconds since the first page."""
        pages = [
            (at, effect.delivery.contact)
            for at, effect in zip(self.times, self.log, strict=True)
            if isinstance(effect, effects.Notify) and effect.delivery.message.urgent
        ]
        return [(at - pages[0][0]).total_seconds() for at, to in pages if to == who]
