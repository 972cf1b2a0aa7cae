"""Sample history, made by playing simulated days through the real care core.

Her habits and sentences are model-written. One step of her tea gets harder towards
the end, so that the trends have something to show.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from functools import partial
from pathlib import Path
from random import Random
from typing import override
from zoneinfo import ZoneInfo

from custom_components.hearthside.care import effects, events
from custom_components.hearthside.care.callers import Caller, Standing, Via
from custom_components.hearthside.care.home import Role
from custom_components.hearthside.care.routines.session import Status
from custom_components.hearthside.operations import OPERATIONS
from custom_components.hearthside.store.batch import Batch
from custom_components.hearthside.store.database import Database
from tools.replay.player import Player, demo_home

from . import home

DAYS = 14
ZONE = ZoneInfo(home.TIME_ZONE)
HARD_STEP = 2
"""Counted from 0: pouring the water."""
CHANGES_HER_MIND = 0.08
FALLS_EVERY, STUCK_EVERY, FORGETS_EVERY = 60, 30, 9
"""In days, counted back from the end."""

_ANNA = Caller(
    standing=Standing.FAMILY, via=Via.PERSON, name="Anna", contact="daughter"
)
_ANSWERS = (
    "Not bad, thank you",
    "I slept well and had porridge for breakfast",
    "I've been out looking at the roses",
    "I'm feeling pretty good",
    "Just doing the crossword in the paper",
)
_REMARKS = (
    "The robin was back on the fence this morning",
    "It looks like rain over the hill",
    "There was a lovely concert on the radio",
    "The postman brought a seed catalogue",
)
_MEMORIES = (
    "My grandson Arjun plays cricket on Saturdays.",
    "My sister Joan lives in Whitby.",
)


class _Days(Player):
    """Margaret at home. Only her records are kept, so the demo starts at rest."""

    def __init__(self, start: datetime) -> None:
        sensors = {_motion(room): (Role.MOTION, room) for room in home.ROOMS}
        self.chance = Random(1)  # noqa: S311 - the same sample every time
        self.room = "bedroom"
        her_home = demo_home(ZONE, "en", sensors, schedule=True)
        super().__init__(her_home, start, lambda _at, _effect: None)

    @override
    def save(self) -> None:
        self.database.write(Batch(self.now, {}, self._rows))
        self._rows = []

    def label(self) -> None:
        """Mark all that came before as a sample, which the panel then says."""
        self._rows.append(effects.Record(self.now, "sample", "ended", None, None, {}))
        self.now = datetime.now(UTC)
        self.save()

    def wait(self, seconds: float) -> None:
        self.advance(self.now + timedelta(seconds=seconds))

    def move(self, room: str) -> None:
        self.room = room
        self.send(events.Sensed(_motion(room), value=True))
        self.wait(20)
        self.send(events.Sensed(_motion(room), value=False))

    def say(self, *sentences: str) -> None:
        for text in sentences:
            self.wait(self.chance.uniform(12, 25))
            self.send(events.Heard(text, self.room))

    def call(self, name: str, **arguments: str) -> None:
        self.ask(lambda m: OPERATIONS[name].perform(m, _ANNA, arguments))

    def chat(self) -> None:
        self.say(self.chance.choice(_ANSWERS), *self.chance.sample(_REMARKS, 2))

    def make_tea(self, *, struggles: bool, stuck: bool) -> None:
        self.move("kitchen")
        self.say("Let's make tea")
        for step in range(5):
            if step == 1 and not stuck and self.chance.random() < CHANGES_HER_MIND:
                self.say("Stop")
                return
            if step == HARD_STEP and stuck:
                self._be_helped()
                continue
            if self.chance.random() < (
                0.7 if step == HARD_STEP and struggles else 0.05
            ):
                self.say("I'm stuck")
            self.wait(190 if step == HARD_STEP + 1 else self.chance.uniform(10, 60))
            self.move("kitchen")
            self.say("Done")

    def _be_helped(self) -> None:
        self.say(*["I'm stuck"] * 3)
        if any(s.status is Status.ESCALATED for s in self.care.state.sessions.values()):
            self.wait(40)
            self.call("take_over")
            self.call("say_for_family", text="Use both hands, Mum. There's no hurry.")
            self.say("There, it's poured")
            self.call("advance_step")
            self.call("release_routine")

    def fall(self) -> None:
        self.move("hall")
        self.say("I've fallen and I can't get up")
        self.wait(45)
        self.call("accept_incident")
        self.wait(20 * 60)
        self.move("hall")
        self.call("resolve_incident")

    def plan(self, left: int) -> Iterator[tuple[time, Callable[[], object]]]:
        """Yield what she does, and when, with this many days still to play."""
        hard = left <= DAYS // 2 + 3
        yield time(7, 20), lambda: self.move("bedroom")
        yield time(7, 30), lambda: self.move("bathroom")
        yield time(8), lambda: self.make_tea(struggles=hard, stuck=False)
        yield time(8, 58), lambda: self.move("kitchen")
        if left % FORGETS_EVERY:
            yield time(9, 1), lambda: self.say("I've taken my tablets")
        for hour in (10, 18):
            yield time(hour - 1, 58), lambda: self.move("living_room")
            yield time(hour), self.chat
        for hour in range(11, 22):
            rooms = ("kitchen",) if hour in {12, 17} else ("living_room",) * 3
            for room in (self.chance.choice(("hall", "bathroom")), *rooms):
                yield time(hour, 40), partial(self.move, room)
        stuck = left % STUCK_EVERY == 3  # noqa: PLR2004
        yield time(15), lambda: self.make_tea(struggles=hard, stuck=stuck)
        if left % FALLS_EVERY == 6:  # noqa: PLR2004
            yield time(16, 10), self.fall
        if left <= len(_MEMORIES):
            yield time(11, 45), lambda: self.say(_MEMORIES[left - 1])
        if left == 1:
            note = "I'll ring on Sunday at six. Love you."
            yield time(13, 39), lambda: self.call("leave_note", text=note)
            yield (
                time(14, 45),
                lambda: self.say("Tell my daughter the roses need pruning", "Yes"),
            )
        yield time(22, 10), lambda: self.move("bedroom")


def _motion(room: str) -> str:
    return f"binary_sensor.{room}_motion"


def write_history(path: Path, days: int = DAYS) -> None:
    """Put sample days, up to last midnight, in a store that is not yet in use."""
    today = datetime.now(ZONE).date()

    def at(left: int, clock: time) -> datetime:
        return datetime.combine(today - timedelta(left), clock, ZONE).astimezone(UTC)

    player = _Days(at(days, time(7)))
    player.database.close()
    with closing(Database(path)) as player.database:
        for left in range(days, 0, -1):
            for clock, act in sorted(player.plan(left), key=lambda item: item[0]):
                player.advance(max(player.now, at(left, clock)))
                act()
        player.advance(at(0, time()))
        player.label()
