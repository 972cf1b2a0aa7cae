"""One thing that is wrong, and how several add up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from ...language.meaning import Topic
from .table import FUMES, RULES, Cause, Level, Rule


@dataclass(frozen=True, kw_only=True, slots=True)
class Worry:
    """A cause that has come about."""

    cause: Cause
    subject: str
    """The sensor or the resident that it is about."""
    level: Level
    since: datetime
    resident: str | None = None
    room: str | None = None
    last_seen: datetime | None = None
    """When she last moved, for a worry about her stillness."""
    topic: Topic | None = None
    words: str | None = None
    detail: dict[str, str] = field(default_factory=dict)
    taken_back: bool = False

    @property
    def key(self) -> str:
        """What makes a second report the same worry."""
        return worry_key(self.cause, self.subject, self.topic)

    @property
    def rule(self) -> Rule:
        """Its row of the risk table."""
        return RULES[self.cause]

    @property
    def is_gas(self) -> bool:
        """Whether a sensor or her own nose has found gas."""
        return self.cause is Cause.GAS or self.topic is Topic.GAS

    @property
    def must_leave(self) -> bool:
        """Whether the house itself is the danger."""
        return self.cause in FUMES or self.topic in {Topic.GAS, Topic.FIRE}

    @property
    def can_take_back(self) -> bool:
        """Whether her word ends it. Once she has named a harm, it takes a person."""
        if self.topic is None:
            # Being fine does not tell anyone whether the tablets were taken.
            return self.rule.can_take_back and "safety_critical" not in self.detail
        return self.topic is Topic.HELP


def worry_key(cause: Cause, subject: str, topic: Topic | None = None) -> str:
    """Return the key of a worry."""
    return f"{cause}/{subject}/{topic or ''}"


def level_of(worries: Iterable[Worry]) -> Level:
    """Return the highest level, or critical for two different high causes."""
    level = Level.LOW
    high: list[Worry] = []
    for worry in worries:
        if worry.level.rank > level.rank:
            level = worry.level
        if worry.level is Level.HIGH:
            high.append(worry)
    causes = {worry.cause for worry in high if not _is_about_another(worry, high)}
    return Level.CRITICAL if len(causes) > 1 else level


def _is_about_another(worry: Worry, high: list[Worry]) -> bool:
    """Return whether this is only an unanswered check on someone already in trouble."""
    if worry.cause is Cause.SILENCE:
        return True
    return worry.cause is Cause.NO_ANSWER and any(
        other.cause is not Cause.NO_ANSWER and other.resident == worry.resident
        for other in high
    )
