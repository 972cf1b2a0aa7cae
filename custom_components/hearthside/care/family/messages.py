"""What is sent to a contact, and what is remembered about it."""

from dataclasses import dataclass, field
from datetime import datetime

from ..home import Channel
from ..risk.table import Cause, Level
from ..risk.worry import Worry

LONGEST_PUSH = 3000
"""Bytes of text. A push holds 4 kB, with its title and buttons."""


@dataclass(frozen=True, slots=True)
class Button:
    """Something that a contact can press. Only they can have its token."""

    label: str
    token: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Message:
    """Words for one contact, in their language."""

    tag: str
    """A newer message with the same tag replaces this one."""
    title: str
    text: str
    urgent: bool = False
    buttons: tuple[Button, ...] = ()
    """Channels that have no buttons carry a link to the first."""
    ring: Button | None = None
    """A button whose token is a phone number."""
    reply: Button | None = None
    """A button for typing a note back, whose token is the resident's id."""
    facts: dict[str, str] = field(default_factory=dict)
    """Variables for a responder's actions."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Delivery:
    """A message that stays in the outbox until its channel takes it."""

    serial: int
    contact: str
    channel: Channel
    message: Message
    queued: datetime
    failures: int = 0

    @property
    def key(self) -> str:
        """Its place in the outbox, which a newer message on the same matter takes."""
        channel = self.channel
        return f"{self.contact}/{channel.address}/{channel.target}/{self.message.tag}"


@dataclass(slots=True)
class News:
    """One contact's ordinary notices."""

    sent: list[datetime] = field(default_factory=list)
    """When each went, over the last hour."""
    latest: dict[str, str] = field(default_factory=dict)
    """The last text under each tag, over the same hour."""
    held: dict[str, str] = field(default_factory=dict)
    pressing: bool = False
    """Some of what is held cannot wait for the end of quiet hours."""


@dataclass(kw_only=True, slots=True)
class Incident:
    """The one episode that needs a person. Further troubles join it."""

    id: str
    level: Level
    reasons: dict[str, Worry]
    """Every worry of the episode, including those that have ended."""
    ended: list[str] = field(default_factory=list)
    round: int = 1
    """Counts reopenings. Buttons of an earlier round no longer work."""
    climbing_since: datetime
    called: list[str] = field(default_factory=list)
    """Who has been asked to respond since `climbing_since`."""
    told: list[str] = field(default_factory=list)
    """Who has ever been told, and so must hear how it goes."""
    repeats: int = 0
    responder_started: bool = False
    accepted_by: str | None = None
    accepted_name: str | None = None
    """Set on acceptance, even by an admin who is not a contact."""
    accepted_at: datetime | None = None

    @property
    def live_reasons(self) -> list[Worry]:
        """The reasons that have not ended."""
        return [worry for key, worry in self.reasons.items() if key not in self.ended]

    @property
    def tag(self) -> str:
        """What its messages are sent under."""
        return f"incident-{self.id}"

    @property
    def evacuated(self) -> bool:
        """Whether she was told to leave, which holds until a person closes it."""
        return any(worry.must_leave for worry in self.reasons.values())

    @property
    def only_stuck(self) -> bool:
        """Whether being stuck in a routine is all that is wrong."""
        stuck = all(worry.cause is Cause.STUCK for worry in self.live_reasons)
        return stuck and not self.evacuated

    @property
    def is_pressing(self) -> bool:
        """Whether it has her attention. One that only awaits the family has not."""
        return self.evacuated or any(worry.level.pages for worry in self.live_reasons)


@dataclass(kw_only=True, slots=True)
class Drill:
    """A test page, and how many seconds each contact took to accept it."""

    id: str
    started: datetime
    answers: dict[str, float] = field(default_factory=dict)
