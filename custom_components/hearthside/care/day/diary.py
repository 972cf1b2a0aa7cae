"""What is remembered about a resident's days."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from ...language.daily.errand import Mood
from ..risk.worry import Worry
from ..routines.session import Evidence, Outcome
from ..screen.memory import OnScreen


class DoseStatus(StrEnum):
    """Where one dose stands."""

    DUE = "due"
    TAKEN = "taken"
    SKIPPED = "skipped"
    MISSED = "missed"
    UNCLEAR = "unclear"


@dataclass(kw_only=True, slots=True)
class Dose:
    """One occurrence of a medicine."""

    medicine: str
    due: datetime
    status: DoseStatus | None = None
    """None until anything has happened to it."""
    recorded: datetime | None = None
    evidence: Evidence | None = None
    was_offered: bool = False
    box_opened: bool = False
    """Her pill box was opened for it in a routine, which proves nothing yet."""

    @property
    def key(self) -> str:
        """Its id, which no other occurrence has."""
        return f"{self.medicine}@{self.due:%Y-%m-%dT%H%MZ}"


class ReminderStatus(StrEnum):
    """What has become of a reminder."""

    SET = "set"
    DUE = "due"
    DONE = "done"
    CANCELLED = "cancelled"


@dataclass(kw_only=True, slots=True)
class Reminder:
    """Something to say at a time."""

    id: str
    text: str
    wall: datetime
    """The next time on the clocks, by which a repeat keeps its hour all year."""
    at: datetime
    repeat: str | None = None
    due_since: datetime | None = None
    """Set from when it falls due until she has done it."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Appointment:
    """An event in one of the family's own calendars."""

    title: str
    start: datetime
    all_day: bool = False


@dataclass(kw_only=True, slots=True)
class Note:
    """Words from the family, waiting to be read to her."""

    id: str
    at: datetime
    sender: str
    contact: str | None
    text: str


class Matter(StrEnum):
    """What we speak first about, most pressing first."""

    DOSE = "dose"
    REMINDER = "reminder"
    APPOINTMENT = "appointment"
    CHECK_IN = "check_in"
    NOTE = "note"


@dataclass(kw_only=True, slots=True)
class Call:
    """Something to bring up when she is there and free."""

    matter: Matter
    subject: str
    at: datetime
    until: datetime
    times_said: int = 0


class Awaiting(StrEnum):
    """What her next words may be the answer to."""

    DOSE_TOLD = "dose_told"
    DOSE_ASKED = "dose_asked"
    """We asked "Have you …?", so "yes" means that she has."""
    REMINDER_DUE = "reminder_due"
    REMINDER_DETAILS = "reminder_details"
    REMINDER_READ_BACK = "reminder_read_back"
    REMINDER_SAVED = "reminder_saved"
    WHICH_TO_CANCEL = "which_to_cancel"
    WHICH_TO_CHANGE = "which_to_change"
    WHICH_IS_DONE = "which_is_done"
    HOW_SHE_IS = "how_she_is"
    HOW_IT_WENT = "how_it_went"
    HEAR_NOTES = "hear_notes"
    ANSWER_NOTE = "answer_note"
    MESSAGE = "message"
    MESSAGE_READ_BACK = "message_read_back"
    WHO_FOR = "who_for"
    WHO_SPEAKS = "who_speaks"


@dataclass(frozen=True, kw_only=True, slots=True)
class Expecting:
    """It lasts only while it is the last thing that we said."""

    awaiting: Awaiting
    subjects: tuple[str, ...] = ()
    words: str = ""
    at: datetime | None = None
    has_time: bool = True
    repeat: str | None = None
    before: Expecting | None = None
    """What we had asked, when we broke off to ask who is speaking."""


@dataclass(slots=True)
class Tally:
    """How she talked in one part of one day. Counts only, never words."""

    turns: int = 0
    answers: int = 0
    answer_words: int = 0
    initiated: int = 0
    disclosed: int = 0
    asked: int = 0


@dataclass(frozen=True, slots=True)
class Utterance:
    """Something that she said in conversation."""

    at: datetime
    text: str
    was_asked: bool = False


@dataclass(frozen=True, kw_only=True, slots=True)
class Episode:
    """How one session of a routine went."""

    outcome: Outcome
    minutes: int
    hardest_step: int
    most_attempts: int
    escalated: bool


@dataclass(slots=True)
class SinceSummary:
    """What the next evening summary will tell."""

    troubles: dict[str, Worry] = field(default_factory=dict)
    doses: list[str] = field(default_factory=list)
    routines: dict[str, Outcome] = field(default_factory=dict)
    unanswered: int = 0
    could_not_ask: int = 0
    answered: int = 0
    heard: bool = False
    self_reports: list[Utterance] = field(default_factory=list)
    impression: str | None = None
    """A model's, once it has passed the filters."""
    mood_words: list[str] = field(default_factory=list)
    """Those that she used herself, which are all that an impression may use."""


@dataclass(slots=True)
class Diary:
    """One resident's. Every list in it is bounded, so a turn's write stays small."""

    doses: dict[str, Dose] = field(default_factory=dict)
    reminders: dict[str, Reminder] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    last_note: tuple[Note, datetime] | None = None
    """The latest that she has heard or seen, and when. A kiosk keeps it on show."""
    on_screen: OnScreen = field(default_factory=OnScreen)
    calls: dict[str, Call] = field(default_factory=dict)
    upcoming: dict[str, datetime] = field(default_factory=dict)
    """When each remembered event is, until we have asked how it went."""
    last_memory: str | None = None
    episodes: dict[str, Episode] = field(default_factory=dict)
    """The latest of each routine."""
    medication_at: datetime | None = None
    """When a tablets routine last got as far as her taking them."""
    quiet_until: datetime | None = None
    slow_speech: bool = False
    shares_impressions: bool = True
    unreflected: list[Utterance] = field(default_factory=list)
    tallies: dict[str, Tally] = field(default_factory=dict)
    moods: dict[str, Mood] = field(default_factory=dict)
    """Her own last word on each day."""
    insight: str | None = None
    told_quieter: str | None = None
    last_concern: datetime | None = None
    since_summary: SinceSummary = field(default_factory=SinceSummary)


@dataclass(slots=True)
class Stock:
    """How much of a medicine is left."""

    counted: int
    """The figure in the set-up, by which a new count is noticed."""
    left: int


@dataclass(slots=True)
class Household:
    """What belongs to the whole home's day."""

    doses_to: dict[str, datetime] = field(default_factory=dict)
    """Up to when each medicine's doses have been dealt with."""
    stock: dict[str, Stock] = field(default_factory=dict)
    appointments: list[Appointment] = field(default_factory=list)
    speaker: tuple[str, datetime] | None = None
    """Who last told us that they were the one speaking, and when."""
