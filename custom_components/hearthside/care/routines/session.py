"""One run of a routine, and the statuses that it may pass through."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class Status(StrEnum):
    """Where a session stands."""

    SUMMONING = "summoning"
    ACTIVE = "active"
    WAITING = "waiting"
    """She has said that it is done before the step's minimum duration."""
    PAUSED = "paused"
    """She has left, or something more urgent has come up."""
    ESCALATED = "escalated"
    COMPLETED = "completed"
    ABANDONED = "abandoned"


class Outcome(StrEnum):
    """How a session ended."""

    COMPLETED = "completed"
    STOPPED = "stopped"
    SUMMON_TIMEOUT = "summon_timeout"
    LEFT = "left"
    INTERRUPTED = "interrupted"
    STUCK = "stuck"
    REMOVED = "removed"


class Difficulty(StrEnum):
    """Why a session was escalated."""

    NO_ANSWER = "no_answer"
    COULD_NOT_SPEAK = "could_not_speak"
    SAID_STUCK = "said_stuck"
    ASKED_FOR_HELP = "asked_for_help"
    OVERRUN = "overrun"
    EVIDENCE = "evidence"
    UNFINISHED = "unfinished"


class Evidence(StrEnum):
    """How we know that a step was done."""

    SAID = "said"
    TAPPED = "tapped"
    SENSOR = "sensor"
    BOX_OPENED = "box_opened"
    CARER_SAW = "carer_saw"
    MODEL = "model"
    SKIPPED = "skipped"


_ENDINGS = {Status.COMPLETED, Status.ABANDONED}
TRANSITIONS = {
    Status.SUMMONING: {Status.ACTIVE, *_ENDINGS},
    Status.ACTIVE: {Status.WAITING, Status.PAUSED, Status.ESCALATED, *_ENDINGS},
    Status.WAITING: {Status.ACTIVE, Status.PAUSED, Status.ESCALATED, *_ENDINGS},
    Status.PAUSED: {Status.ACTIVE, Status.WAITING, Status.ESCALATED, *_ENDINGS},
    Status.ESCALATED: {Status.ACTIVE, Status.WAITING, *_ENDINGS},
    Status.COMPLETED: set(),
    Status.ABANDONED: set(),
}


@dataclass(kw_only=True, slots=True)
class Progress:
    """How the current step is going. It starts afresh with each step."""

    since: datetime
    prompt: str = ""
    """The step's template, by which it is found again after an edit."""
    attempt: int = 1
    was_spoken: bool = False
    instructed: bool = False
    """She may have heard the step, and so may have done it."""
    asked_have_you: bool = False
    disagreements: int = 0
    evidence_at: datetime | None = None
    words: str | None = None
    """The last thing that she said during this step."""
    open_to_model: bool = False
    """Code could not read those words, so a model may say that they meant "done"."""

    def lose_thread(self) -> None:
        """Note that a "yes" or a model's "done" would now be about something else."""
        self.asked_have_you = self.open_to_model = False


@dataclass(kw_only=True, slots=True)
class Session:
    """A resident has at most one."""

    id: str
    routine: str
    resident: str
    started: datetime
    progress: Progress
    status: Status = Status.SUMMONING
    step: int = 0
    surface: str | None = None
    interrupted: bool = False
    last_words: str | None = None
    evidence: list[Evidence] = field(default_factory=list)
    """For each step passed so far."""
    attempts: list[int] = field(default_factory=list)
    """The same."""
    was_escalated: bool = False
