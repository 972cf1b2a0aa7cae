"""The one thing that is on a screen."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from ...language.phrasebook import Line, Value
from ..events import Heard


class Kind(StrEnum):
    """What sort of thing it is."""

    LEAVE = "leave"
    QUESTION = "question"
    HELP = "help"
    REPLY = "reply"
    STEP = "step"
    DOSE = "dose"
    REMINDER = "reminder"
    NOTE = "note"
    REST = "rest"


class Sign(StrEnum):
    """The symbol on a button, for when its words are hard to read."""

    YES = "yes"
    NO = "no"
    AGAIN = "again"
    HAND = "hand"
    WAIT = "wait"
    HEART = "heart"
    PHONE = "phone"
    PERSON = "person"


@dataclass(frozen=True, slots=True)
class Choice:
    """A button. Pressing it is a turn, whose words are its label."""

    label: Line | str
    sign: Sign
    press: Callable[[Heard], object]


@dataclass(frozen=True, kw_only=True, slots=True)
class Card:
    """A heading, some words and the answers to them."""

    kind: Kind
    resident: str
    about: str = ""
    """What tells this occasion from every other of its kind."""
    heading: Value = ""
    text: Value = ""
    detail: Value = ""
    choices: tuple[Choice, ...] = ()
    picture: str | None = None
    progress: tuple[int, int] | None = None
    language: str | None = None
    """None means the resident's own."""

    @property
    def id(self) -> str:
        """What a tap has to quote. It changes whenever a button's meaning does."""
        signs = [choice.sign.value for choice in self.choices]
        occasion = repr((self.kind.value, self.resident, self.about, signs))
        return sha256(occasion.encode()).hexdigest()[:16]
