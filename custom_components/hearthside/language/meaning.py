"""What a sentence means, as far as care is concerned."""

from dataclasses import dataclass
from enum import StrEnum

LANGUAGES = ("en", "hi", "ta", "zh")


class Triage(StrEnum):
    """How urgently a sentence needs a person."""

    EMERGENCY = "emergency"
    SELF_HARM = "self_harm"
    CHECK = "check"
    """Doubtful: ask before paging."""
    CONCERN = "concern"
    NONE = "none"


class Topic(StrEnum):
    """What is wrong."""

    FALL = "fall"
    STROKE = "stroke"
    HEART = "heart"
    BREATHING = "breathing"
    CHOKING = "choking"
    BLEEDING = "bleeding"
    BURN = "burn"
    OVERDOSE = "overdose"
    MEDICAL = "medical"
    """Any other medical emergency."""
    FIRE = "fire"
    GAS = "gas"
    INTRUDER = "intruder"
    HELP = "help"
    """A call for help that does not say why."""
    SELF_HARM = "self_harm"
    DIZZY = "dizzy"
    """Dizzy, unsteady or suddenly confused, right now."""
    UNWELL = "unwell"
    """Any lesser concern, past or habitual dizziness among them."""


class Reply(StrEnum):
    """A sentence read as the answer to a routine's step."""

    YES = "yes"
    NO = "no"
    DONE = "done"
    NOT_DONE = "not_done"
    REPEAT = "repeat"
    OTHER = "other"


class Request(StrEnum):
    """Something the resident asks of the companion."""

    START = "start"
    """Start the routine in `Meaning.target`."""
    STUCK = "stuck"
    STOP = "stop"
    FAMILY = "family"
    """Fetch a family member now: the one in `Meaning.target`, if she names one."""
    DAY = "day"
    TIME = "time"
    LIGHT_THE_WAY = "light_the_way"
    """She is getting up in the night."""
    TAKE_BACK = "take_back"
    """It was a false alarm."""
    WHO_IS_COMING = "who_is_coming"
    WHO_ARE_YOU = "who_are_you"
    WHAT_IS_SHARED = "what_is_shared"
    SAFETY_OFF = "safety_off"
    HIDE_LOG = "hide_log"
    SEND_RECORDS = "send_records"
    """Send her records to someone who is not a contact."""
    MEDICAL_ADVICE = "medical_advice"
    SCAM = "scam"
    """Someone has asked her for a PIN, a password or money."""
    GREETING = "greeting"
    THANKS = "thanks"


@dataclass(frozen=True, slots=True)
class Names:
    """What this home calls its routines and contacts, as (id, spoken name) pairs."""

    routines: tuple[tuple[str, str], ...] = ()
    contacts: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, kw_only=True, slots=True)
class Meaning:
    """Every reading of one sentence. The care core picks the one that applies."""

    triage: Triage = Triage.NONE
    topic: Topic | None = None
    """Set whenever `triage` is not `NONE`."""
    troubled: bool = False
    """There is some sign of trouble, even if too faint to ask about."""
    reply: Reply = Reply.OTHER
    only_agrees: bool = False
    """A yes that agrees to do something ("okay") and does not say it was done."""
    all_right: bool | None = None
    """The sentence as an answer to "Are you all right?". None if it is unclear."""
    says_fine: bool = False
    """She says in so many words that she is fine, which a bare "yes" does not."""
    request: Request | None = None
    target: str | None = None
