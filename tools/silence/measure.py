"""Playing a log through the shipped core, whole and cut short."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from random import Random

from custom_components.hearthside.care import effects, events
from custom_components.hearthside.care.activity.deadlines import seems_out
from custom_components.hearthside.care.callers import Caller, Standing, Via
from custom_components.hearthside.care.family import incidents
from custom_components.hearthside.care.home import Role
from custom_components.hearthside.care.risk.table import Cause
from tools.replay.player import Player, demo_home
from tools.replay.timeline import Entry, Timeline

HOUR = timedelta(hours=1)
FIRST_WEEK = timedelta(days=7)
NEVER = timedelta(hours=24)
FIXED_RULE = timedelta(hours=4)
WITH_THE_DOOR = timedelta(minutes=1)
NIGHT_HOURS = frozenset({23, 0, 1, 2, 3, 4, 5})
ANSWERS_AFTER = timedelta(seconds=15)
FAMILY = Caller(standing=Standing.FAMILY, via=Via.PERSON, name="Anna")


@dataclass
class Figures:
    """What one rule did. Delays are in hours, and None is never."""

    checks: list[datetime] = field(default_factory=list)
    reasons: Counter[str] = field(default_factory=Counter)
    reminders: list[datetime] = field(default_factory=list)
    """Remarks that ask nothing: about a door, or the kitchen."""
    pages: list[datetime] = field(default_factory=list)
    to_check: list[float | None] = field(default_factory=list)
    to_page: list[float | None] = field(default_factory=list)


def choose_collapses(timeline: Timeline, since: datetime, count: int) -> set[int]:
    """Return the lines after which the log goes still: random moments of movement."""
    entries = timeline.entries
    moving = [
        number
        for number, entry in enumerate(entries)
        if entry.state and entry.at >= since
        if timeline.sensors[entry.value][0] is Role.MOTION
    ]
    chosen = set()
    for number in Random(1).sample(moving, min(count, len(moving))):  # noqa: S311
        last = number
        while last + 1 < len(entries) and entries[last + 1].at == entries[number].at:
            last += 1
        chosen.add(last)
    return chosen


class Run:
    """One playing of a log.

    `answers` is the share of checks that she answers, if she is in. A check that she
    misses, she misses however often it is repeated. With None, nobody answers or
    closes anything, as in `scripts/replay`.
    """

    def __init__(
        self,
        timeline: Timeline,
        answers: float | None = None,
        *,
        can_ask: bool = True,
        phase: float = 0,
    ) -> None:
        """Set up the demo home with the log's sensors. `phase` shifts her misses."""
        self.figures = Figures()
        self._timeline, self._answers = timeline, answers
        self._asked = self._paged = False
        self._missed = phase
        home = demo_home(timeline.zone, timeline.language, timeline.sensors)
        home = home if can_ask else replace(home, surfaces={})
        self.player = Player(home, timeline.entries[0].at, self._on_effect)

    def _on_effect(self, at: datetime, effect: effects.Effect) -> None:
        if isinstance(effect, effects.Checking):
            self._asked = True
            self.figures.checks.append(at)
            self.figures.reasons[effect.about or effect.reason] += 1
        elif _is_page(effect):
            self._paged = True
            self.figures.pages.append(at)
        elif isinstance(effect, effects.Speak) and effect.topic in _REMINDERS:
            self.figures.reminders.append(at)

    def play(self, collapses: set[int] | None = None) -> Figures:
        """Play to the end, trying a collapse after each of some lines."""
        player, entries = self.player, self._timeline.entries
        for number, entry in enumerate(entries):
            while (due := player.care.next_deadline) and due < entry.at:
                player.advance(due)
                self._respond(entry)
            player.approach(entry.at)
            if entry.kind == "sensor":
                player.send(events.Sensed(entry.value, entry.state))
            if self._paged and self._answers is not None:
                # The family's visit is not in the log, so they close it once she moves.
                self._paged = False
                player.ask(lambda m: incidents.resolve(m, FAMILY))
            if collapses and number in collapses:
                self._collapse()
        player.database.close()
        return self.figures

    def _respond(self, following: Entry) -> None:
        asked, self._asked = self._asked, False
        player = self.player
        if not (asked and self._answers) or seems_out(player.care.look(player.now)):
            return
        # Evenly spread misses keep chance out of the figure.
        self._missed += 1 - self._answers
        if self._missed >= 1:
            self._missed -= 1
        elif player.now + ANSWERS_AFTER < following.at:
            player.advance(player.now + ANSWERS_AFTER)
            player.send(events.Heard("Yes, I'm all right"))

    def _collapse(self) -> None:
        """Let time pass for a copy of the home, in which nothing moves again."""
        began = self.player.now
        delays: dict[str, float] = {}

        def on_effect(at: datetime, effect: effects.Effect) -> None:
            if isinstance(effect, effects.Checking):
                delays.setdefault("check", (at - began) / HOUR)
            elif _is_page(effect):
                delays.setdefault("page", (at - began) / HOUR)

        twin = self.player.twin(on_effect)
        while "page" not in delays and (due := twin.care.next_deadline):
            if due - began > NEVER:
                break
            twin.advance(due)
        twin.database.close()
        self.figures.to_check.append(delays.get("check"))
        self.figures.to_page.append(delays.get("page"))


_REMINDERS = frozenset({Cause.NIGHT_DOOR, Cause.DOOR_OPEN, Cause.KITCHEN})


def _is_page(effect: effects.Effect) -> bool:
    return (
        isinstance(effect, effects.Record)
        and effect.kind == "worry"
        and effect.what in {"began", "rose"}
        and effect.detail["level"].pages
    )


def fixed_rule(timeline: Timeline, collapses: set[int]) -> Figures:
    """Page after four hours without movement, unless a door says that she is out."""
    figures = Figures()
    moved = door = None
    for number, entry in enumerate(timeline.entries):
        if entry.kind == "sensor" and entry.state:
            if moved and entry.at - moved > FIXED_RULE and not _is_out(moved, door):
                figures.pages.append(moved + FIXED_RULE)
            moved = entry.at
            if timeline.sensors[entry.value][0] is Role.OUTSIDE_DOOR:
                door = entry.at
        if moved and number in collapses:
            figures.to_page.append(None if _is_out(moved, door) else FIXED_RULE / HOUR)
    figures.checks, figures.to_check = figures.pages, figures.to_page
    return figures


def _is_out(moved: datetime, door: datetime | None) -> bool:
    return door is not None and moved - door <= WITH_THE_DOOR
