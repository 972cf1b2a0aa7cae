"""The demo home on simulated time, with speakers and phones that always work."""

from collections import deque
from collections.abc import Callable, Mapping
from copy import copy
from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from custom_components.hearthside.care import effects, events
from custom_components.hearthside.care.callers import RefusedError
from custom_components.hearthside.care.core import Care
from custom_components.hearthside.care.home import Home, Resident, Role, Routine, Step
from custom_components.hearthside.care.moment import Moment, Tongue
from custom_components.hearthside.care.state import State
from custom_components.hearthside.language import ready_made
from custom_components.hearthside.store.batch import (
    Batch,
    decode_state,
    encode_state,
    rows_of,
)
from custom_components.hearthside.store.database import Database
from custom_components.hearthside.store.home import Entity, Place, assemble_home
from demo import home as demo

ROWS_PER_WRITE = 2000

load_tongue = cache(Tongue.load)


def demo_home(
    zone: ZoneInfo,
    language: str,
    sensors: Mapping[str, tuple[Role, str | None]],
    *,
    schedule: bool = False,
) -> Home:
    """Return the demo home with these sensors, and a surface in every room."""
    rooms = dict.fromkeys(
        (*demo.ROOMS, *(room for _, room in sensors.values() if room))
    )
    parts: list[tuple[str, Mapping[str, Any]]] = [
        (
            "resident",
            {
                **demo.RESIDENT,
                "id": "margaret",
                "language": language,
                "check_ins": demo.CHECK_INS if schedule else [],
            },
        ),
        ("routine", ready_made.load()[language]["tea"]),
        *(
            ("contact", {**one, "id": name, "language": language, "phones": [name]})
            for one in demo.CONTACTS
            for name in (one["relation"],)
        ),
        *(
            ("surface", {"id": room, "name": room, "speaker": room, "room": room})
            for room in rooms
        ),
    ]
    if schedule:
        boxes = (name for name, (role, _) in sensors.items() if role is Role.PILLBOX)
        medicine = {**demo.MEDICINE, "id": "tablets", "pillbox": next(boxes, None)}
        parts.append(("medicine", medicine | {"name": demo.MEDICINE_NAMES[language]}))
    options = {
        "address": demo.ADDRESS,
        "actuators": {target: [target] for target in demo.ACTUATORS},
        "sensors": {
            role: [name for name, (its_role, _) in sensors.items() if its_role is role]
            for role in Role
        },
    }
    place = Place(
        zone=zone,
        country=demo.COUNTRY,
        rooms={},
        entity=lambda name: Entity(name, sensors[name][1]),
    )
    return assemble_home(place, "replay", options, parts)


class Player:
    """Stands in for Home Assistant: keeps the clock, the store and the devices."""

    def __init__(
        self,
        home: Home,
        now: datetime,
        on_effect: Callable[[datetime, effects.Effect], None],
    ) -> None:
        """Start a home that has no history."""
        self.now = now
        self.database = Database(":memory:")
        self.readings: dict[str, events.Value] = {}
        self.lights: dict[str, int] = {}
        self._on_effect = on_effect
        self._rows: list[effects.Row] = []
        self.care = Care(home, State(), load_tongue(), self)
        self.send(events.Started({}))

    def render(self, template: str, resident: Resident) -> str:
        """Fill in the one variable that the ready-made routines use."""
        return template.replace("{{ name }}", resident.name)

    def skips(self, routine: Routine, step: Step) -> bool:  # noqa: ARG002
        """Skip nothing: only Home Assistant can test a condition."""
        return False

    def brightness(self, light: str) -> int:
        """Return a light's brightness. Lights start off."""
        return self.lights.get(light, 0)

    def approach(self, to: datetime) -> None:
        """Let time pass, leaving a deadline at `to` itself for the next event."""
        while (deadline := self.care.next_deadline) and deadline < to:
            self.now = max(self.now, deadline)
            self.send(events.TimePassed())
        self.now = to

    def advance(self, to: datetime) -> None:
        """Let time pass, stopping at each deadline on the way."""
        self.approach(to)
        self.send(events.TimePassed())

    def send(self, event: events.Event) -> None:
        """Hand the core an event, and carry out what it wants."""
        if isinstance(event, events.Sensed):
            self.readings[event.sensor] = event.value
        if wanted := self.care.handle(event, self.now):
            self._carry_out(wanted)

    def ask[T](self, request: Callable[[Moment], T]) -> T | RefusedError:
        """Hand the core a request, and return its answer."""
        answer, wanted = self.care.ask(request, self.now)
        self._carry_out(wanted)
        return answer

    def save(self) -> None:
        """Write everything to the store."""
        self.database.write(Batch(self.now, encode_state(self.care.state), self._rows))
        self._rows = []

    def restart(self, back_at: datetime | None = None) -> None:
        """Drop memory and read the state back, at once or after being down a while."""
        self.save()
        state, alive = self.database.load()
        self.now = back_at or self.now
        self.care = Care(
            self.care.home, state, load_tongue(), self, self.database.memories()
        )
        self.send(events.Started(dict(self.readings), alive if back_at else None))

    def twin(self, on_effect: Callable[[datetime, effects.Effect], None]) -> Player:
        """Return a player that goes its own way from here."""
        twin = copy(self)
        twin.database = Database(":memory:")
        twin.readings, twin.lights = dict(self.readings), dict(self.lights)
        twin._on_effect, twin._rows = on_effect, []  # noqa: SLF001
        state = decode_state(encode_state(self.care.state))
        twin.care = Care(self.care.home, state, load_tongue(), twin)
        return twin

    def outcome(self, effect: effects.Effect) -> events.Event | None:
        """Return what a device reports after carrying out an effect."""
        match effect:
            case effects.Notify(delivery):
                return events.Sent(delivery.key, delivery.serial, ok=True)
            case effects.Speak(reply=False):
                surface = next(iter(effect.surfaces), None)
                return events.Spoken(effect.resident, effect.topic, surface)
            case effects.Actuate():
                self.lights[effect.entity] = effect.brightness or 0
                return events.Moved(effect.entity, effect.entity, ok=True)
            case _:
                return None

    def _carry_out(self, wanted: list[effects.Effect]) -> None:
        reports: deque[events.Event] = deque()
        while True:
            self._rows += rows_of(wanted)
            for effect in wanted:
                self._on_effect(self.now, effect)
                if report := self.outcome(effect):
                    reports.append(report)
            if not reports:
                break
            wanted = self.care.handle(reports.popleft(), self.now)
        if len(self._rows) >= ROWS_PER_WRITE:
            self.save()
