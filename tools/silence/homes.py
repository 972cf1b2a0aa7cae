"""Simulated homes, whose sensors chatter as real ones do. Nobody in them is ever ill.

They show whether the learning copes with other habits. They are no evidence of how
real people live.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from custom_components.hearthside.care.home import Role
from tools.replay.timeline import Entry, Timeline

HOUR = 60
DAY = 24 * HOUR
BEGINS = datetime(2027, 1, 4, tzinfo=UTC)


@dataclass(frozen=True, kw_only=True)
class Habits:
    """How someone lives. Times are hours of the day, and lengths are minutes."""

    rises: float = 7.5
    retires: float = 22.5
    varies: float = 30
    stirs_every: float = 12
    """The typical time between movements that a sensor catches while she sits."""
    turns_every: float | None = 70
    """The same in bed. None if no sensor sees the bed."""
    naps: float = 0.2
    outings: float = 0.6
    night_trips: float = 1
    """This and the two before it are counts a day."""
    out_for: float = 90
    bed_sensor: bool = False


HOMES = {
    "steady": Habits(bed_sensor=True),
    "sound-sleeper": Habits(
        rises=6, retires=21, turns_every=None, night_trips=0.3, naps=0.9
    ),
    "often-out": Habits(outings=1.6, out_for=140, stirs_every=8),
    "night-owl": Habits(rises=10, retires=25.5, varies=70, night_trips=2),
    "sits-still": Habits(stirs_every=35, naps=1.2, outings=0.15, turns_every=150),
}
ROOMS = ("bedroom", "bathroom", "kitchen", "living_room", "hall")


class _Life:
    """Writes down what the sensors see, with the clock in minutes."""

    def __init__(self, habits: Habits, seed: int) -> None:
        self.habits = habits
        self.random = Random(seed)  # noqa: S311
        self.clock = habits.rises * HOUR
        self.changes: list[tuple[float, str, bool]] = []

    def about(self, minutes: float, spread: float = 0.5) -> float:
        return minutes * self.random.lognormvariate(0, spread)

    def stay(self, room: str, minutes: float, stirs_every: float | None = 0.4) -> None:
        end = self.clock + minutes
        while self.clock < end:
            self.changes += [(self.clock, room, True), (self.clock + 0.05, room, False)]
            wait = self.about(stirs_every, 0.8) if stirs_every else minutes
            self.clock = min(self.clock + 0.1 + wait, end)
        self.changes += [(end + 0.1, room, True), (end + 0.15, room, False)]
        self.clock = end + 0.2

    def visit(self, room: str, minutes: float) -> None:
        self.stay("hall", 0.1)
        self.stay(room, self.about(minutes))
        self.stay("hall", 0.1)

    def through_the_door(self) -> None:
        self.changes += [(self.clock, "door", True), (self.clock + 0.2, "door", False)]
        self.clock += 0.1

    def lie_down(self, until: float) -> None:
        self.stay("bedroom", 0.5)
        if self.habits.bed_sensor:
            self.changes.append((self.clock, "bed", True))
        self.stay("bedroom", max(until - self.clock, 1), self.habits.turns_every)
        if self.habits.bed_sensor:
            self.changes.append((self.clock - 0.01, "bed", False))

    def day(self, midnight: float) -> None:
        habits, random = self.habits, self.random
        bedtime = midnight + random.gauss(habits.retires * HOUR, habits.varies)
        self.visit("bathroom", 15)
        self.visit("kitchen", 20)
        while self.clock < bedtime:
            sat = min(self.about(55), max(bedtime - self.clock, 1))
            self.stay("living_room", sat, habits.stirs_every)
            hour, chance = (self.clock - midnight) / HOUR, random.random()
            if 9 < hour < 18 and chance < habits.outings / 6:  # noqa: PLR2004
                self.stay("hall", 1)
                self.through_the_door()
                self.clock += self.about(habits.out_for)
                self.through_the_door()
                self.stay("hall", 1)
            elif 12 < hour < 17 and chance > 1 - habits.naps / 4:  # noqa: PLR2004
                self.stay("living_room", self.about(70, 0.4), None)
            else:
                self.visit(*random.choice((("kitchen", 12), ("bathroom", 5))))
        self.visit("bathroom", 10)
        self.night(midnight + DAY + random.gauss(habits.rises * HOUR, habits.varies))

    def night(self, morning: float) -> None:
        between = 8 * HOUR / self.habits.night_trips
        while (wakes := self.clock + self.random.expovariate(1 / between)) < morning:
            self.lie_down(wakes)
            self.visit("bathroom", 4)
        self.lie_down(morning)


def simulate(habits: Habits, days: int, seed: int = 1) -> Timeline:
    """Return the log of a simulated home."""
    life = _Life(habits, seed)
    for day in range(days):
        life.day(day * DAY)
    sensors: dict[str, tuple[Role, str | None]] = {
        **{room: (Role.MOTION, room) for room in ROOMS},
        "door": (Role.OUTSIDE_DOOR, "hall"),
        **({"bed": (Role.BED, "bedroom")} if habits.bed_sensor else {}),
    }
    entries = [
        Entry(BEGINS + timedelta(minutes=minutes), "sensor", sensor, state)
        for minutes, sensor, state in sorted(life.changes)
    ]
    return Timeline(ZoneInfo("UTC"), schedule=False, sensors=sensors, entries=entries)
