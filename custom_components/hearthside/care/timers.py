"""Deadlines. They are absolute and stored, so they survive a restart."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class Timer(StrEnum):
    """What a deadline is for. `core.ON_TIMER` says what happens at each."""

    STEP = "step"
    STEP_READY = "step_ready"
    FOLLOW = "follow"
    SAFETY_WATCH = "safety_watch"
    CAMERA = "camera"
    CAMERA_WATCH = "camera_watch"
    QUESTION = "question"
    WORRY_ENDS = "worry_ends"
    WORRY_ASKS = "worry_asks"
    WORRY_RISES = "worry_rises"
    HAZARD_WARNING = "hazard_warning"
    STOVE = "stove"
    STOVE_OFF = "stove_off"
    MODE = "mode"
    CONFIRMATION = "confirmation"
    LADDER = "ladder"
    DELIVERY = "delivery"
    HELD_NEWS = "held_news"
    DRILL = "drill"
    SENSOR_LOST = "sensor_lost"
    SURFACE_LOST = "surface_lost"
    ROUNDS = "rounds"
    WATCH = "watch"
    ASK_AGAIN = "ask_again"
    ATTEND = "attend"
    MEDICINE = "medicine"
    REMINDER = "reminder"
    CHECK_IN = "check_in"
    REFLECT = "reflect"
    SUMMARY = "summary"


@dataclass(slots=True)
class Timers:
    """At most one deadline for each timer and subject."""

    due: dict[str, datetime] = field(default_factory=dict)

    def set(self, timer: Timer, subject: str, when: datetime) -> None:
        """Set or move a deadline."""
        self.due[f"{timer}:{subject}"] = when

    def get(self, timer: Timer, subject: str = "") -> datetime | None:
        """Return a deadline, if it is set."""
        return self.due.get(f"{timer}:{subject}")

    def cancel(self, timer: Timer, subject: str = "") -> None:
        """Drop a deadline, if it is set."""
        self.due.pop(f"{timer}:{subject}", None)

    def earliest(self) -> datetime | None:
        """Return when something next has to happen."""
        return min(self.due.values(), default=None)

    def any_due(self, now: datetime) -> bool:
        """Return whether a deadline has passed."""
        return bool(self.due) and min(self.due.values()) <= now

    def pop_due(self, now: datetime) -> tuple[Timer, str] | None:
        """Remove and return the earliest deadline that has passed."""
        if not self.any_due(now):
            return None
        key = min(self.due, key=self.due.__getitem__)
        del self.due[key]
        timer, _, subject = key.partition(":")
        return Timer(timer), subject
