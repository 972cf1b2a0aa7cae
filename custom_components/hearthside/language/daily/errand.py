"""What a sentence means for the day: medicines, reminders, memory, messages."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Wish(StrEnum):
    """What she wants done, or wants to know."""

    SET_REMINDER = "set_reminder"
    CHANGE_REMINDER = "change_reminder"
    CANCEL_REMINDER = "cancel_reminder"
    COMPLETE_REMINDER = "complete_reminder"
    LIST_REMINDERS = "list_reminders"
    WHATS_ON = "whats_on"
    DID_I_TAKE = "did_i_take"
    DOSE_TAKEN = "dose_taken"
    """She says plainly that she has taken her medicine, today and all of it."""
    DOSE_UNSURE = "dose_unsure"
    SKIP_DOSE = "skip_dose"
    SNOOZE = "snooze"
    REMEMBER = "remember"
    RECALL = "recall"
    CORRECT = "correct"
    FORGET = "forget"
    TELL_FAMILY = "tell_family"
    READ_NOTES = "read_notes"
    QUIET = "quiet"
    END_QUIET = "end_quiet"
    SLOWER = "slower"
    FASTER = "faster"
    STOP_SHARING = "stop_sharing"
    RESUME_SHARING = "resume_sharing"


@dataclass(frozen=True, kw_only=True, slots=True)
class When:
    """A time in ordinary words, worked out."""

    at: datetime
    """The next occurrence, in the home's zone."""
    has_time: bool = True
    """False when she named only a day. `at` is then that day at noon."""
    repeat: str | None = None
    """An RFC 5545 rule with no start: FREQ=DAILY, or FREQ=WEEKLY;BYDAY=TU,TH."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Errand:
    """A wish and its particulars."""

    wish: Wish
    words: str = ""
    """Her own words, exactly as given, for the reminder, message, memory or search."""
    when: When | None = None
    contact: str | None = None
    """The contact whom she named."""
    stranger: str | None = None
    """Whom she named, when that is nobody among the contacts."""


class Sort(StrEnum):
    """What kind of thing a memory is."""

    GENERAL = "general"
    FAMILY = "family"
    PREFERENCE = "preference"
    UPCOMING = "upcoming"


class Mood(StrEnum):
    """How she herself says that she feels."""

    GOOD = "good"
    SO_SO = "so_so"
    LOW = "low"


@dataclass(frozen=True, kw_only=True, slots=True)
class Remark:
    """What can be told from small talk."""

    content_words: int
    """Comparable across scripts."""
    discloses: bool
    """It mentions relatives, friends, plans or her own past."""
    asks: bool
    mood: Mood | None = None
    worth_keeping: Sort | None = None
    """Set for a lasting fact, never for a passing remark, health or feelings."""
    when: When | None = None
    """When an upcoming event is."""
