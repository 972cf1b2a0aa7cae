"""What every part of the core is handed while it deals with one event."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Protocol

from ..language.daily import Daily
from ..language.phrasebook import Phrasebook
from ..language.understanding import Understanding
from .day.diary import Diary
from .effects import Effect, Hush, Record
from .events import Heard
from .family.messages import Message
from .home import Home, Resident, Routine, Step
from .memories import Memories, Recollections
from .state import State, Talk
from .timers import Timer


class World(Protocol):
    """The few things that only the shell can look up. None of them changes anything."""

    def render(self, template: str, resident: Resident) -> str:
        """Return the words of a prompt."""

    def skips(self, routine: Routine, step: Step) -> bool:
        """Return whether a step's skip condition holds."""

    def brightness(self, light: str) -> int | None:
        """Return a light's brightness in percent: 0 if off, None if unknown."""


@dataclass(frozen=True, slots=True)
class Tongue:
    """The languages, loaded once and shared."""

    phrasebook: Phrasebook
    understanding: Understanding
    daily: Daily

    @classmethod
    def load(cls) -> Tongue:
        """Read them from disk. This blocks."""
        return cls(Phrasebook.load(), Understanding.load(), Daily.load())


@dataclass(slots=True)
class Moment:
    """The home, its state and the time, and the effects gathered so far."""

    home: Home
    state: State
    now: datetime
    tongue: Tongue
    world: World
    recollections: Recollections
    repeats: dict[str, tuple[object, Message]] = field(default_factory=dict)
    """Each contact's repeated page, worded once, and what it was worded from."""
    effects: list[Effect] = field(default_factory=list)
    turn: Heard | None = None
    """The turn being answered, with its resident filled in."""
    watched: int = 0
    """How many of the effects the day has already followed."""
    unsettled: bool = False
    """The worries or the mode have changed, and the response has yet to follow."""
    hands_off: bool = False
    """Nothing may be switched until the event itself has been read."""

    @property
    def local(self) -> datetime:
        """The time on the kitchen clock."""
        return self.now.astimezone(self.home.zone)

    def emit(self, effect: Effect) -> None:
        """Ask for something to be done."""
        self.effects.append(effect)

    def record(
        self,
        kind: str,
        what: str,
        subject: str | None = None,
        resident: str | None = None,
        /,
        **detail: Any,  # noqa: ANN401
    ) -> None:
        """Add a line to the timeline."""
        self.emit(Record(self.now, kind, what, subject, resident, detail))

    def after(self, delay: timedelta, timer: Timer, subject: str = "") -> None:
        """Set a deadline, counted from now."""
        self.state.timers.set(timer, subject, self.now + delay)

    def new_serial(self) -> int:
        """Return a number that this home has not used before."""
        self.state.serial += 1
        return self.state.serial

    def new_id(self) -> str:
        """Return an id that stays unique even if the store is lost."""
        return f"{int(self.now.timestamp()):x}-{self.new_serial()}"

    def talk(self, resident: str) -> Talk:
        """Return our conversation with a resident."""
        return self.state.talks.setdefault(resident, Talk())

    def diary(self, resident: str) -> Diary:
        """Return what is remembered about a resident's days."""
        if resident not in self.state.diaries:
            self.state.diaries[resident] = Diary()
        return self.state.diaries[resident]

    def memories(self, resident: str) -> Memories:
        """Return what a resident has told us."""
        if resident not in self.recollections:
            self.recollections[resident] = Memories()
        return self.recollections[resident]

    def hush(self, resident: str, topic: str) -> None:
        """Drop whatever has not yet been said on a topic."""
        self.emit(Hush(resident, topic))

    def at(self, when: datetime) -> Moment:
        """Return this moment as at another time, to look things up by."""
        return replace(self, now=when, effects=[])
