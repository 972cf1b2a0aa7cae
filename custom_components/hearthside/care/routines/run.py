"""A session together with its routine, and the only ways that its status changes."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from ...language.phrasebook import Line
from ..effects import LedgerRow, Priority, SessionChanged, SessionEnded, SessionRow
from ..home import Pacing, Routine, Step, Surface
from ..moment import Moment
from ..talk.speech import say
from ..timers import Timer
from ..whereabouts import Presence, surfaces_near
from .session import TRANSITIONS, Evidence, Outcome, Session, Status

TOPIC = "routine"
_TIMERS = (Timer.STEP, Timer.STEP_READY, Timer.FOLLOW, Timer.CAMERA, Timer.CAMERA_WATCH)


@dataclass
class Run:
    """What the routine code needs at hand, for the length of one event."""

    m: Moment
    session: Session

    @classmethod
    def of(cls, m: Moment, resident: str) -> Run | None:
        """Return a resident's run, if she is in the middle of a routine."""
        session = m.state.sessions.get(resident)
        return cls(m, session) if session else None

    @classmethod
    def all(cls, m: Moment) -> list[Run]:
        """Return every run."""
        return [cls(m, session) for session in m.state.sessions.values()]

    @cached_property
    def routine(self) -> Routine:
        """The routine being run."""
        return self.m.home.routines[self.session.routine]

    @property
    def step(self) -> Step:
        """The step that she is on."""
        return self.routine.steps[self.session.step]

    @property
    def pacing(self) -> Pacing:
        """The step's values, over the routine's, over the home's."""
        return Pacing.resolve(self.m.home.settings, self.routine, self.step)

    @property
    def is_guiding(self) -> bool:
        """Whether she has a step in front of her, and our attention."""
        return self.session.status in {Status.ACTIVE, Status.WAITING}

    @property
    def is_taken_over(self) -> bool:
        """Whether a family member decides what happens next."""
        return self.session.status is Status.TAKEN_OVER

    @property
    def is_interrupted(self) -> bool:
        """Whether a question or an alarm has her attention."""
        incident = self.m.state.family.incident
        alarmed = incident is not None and incident.is_pressing
        return alarmed or self.m.talk(self.session.resident).question is not None

    @property
    def time_left(self) -> timedelta:
        """How much of the step's minimum duration is still to go."""
        spent = self.m.now - self.session.progress.since
        return max(timedelta(seconds=self.step.min_duration) - spent, timedelta())

    def wording(self, attempt: int = 1) -> str:
        """Return the step in words."""
        resident = self.m.home.resident(self.session.resident)
        return self.m.world.render(self.step.wording(attempt), resident)

    def surfaces(self, up_to: Presence = Presence.UNKNOWN) -> list[Surface]:
        """Return where she may be guided, likeliest first."""
        among = self.pacing.surfaces
        return surfaces_near(self.m, self.session.resident, among, up_to=up_to)

    def say(
        self,
        *lines: Line | str,
        listen: bool = True,
        at: list[Surface] | None = None,
        by: str | None = None,
    ) -> None:
        """Speak in the step's language and voice, where she is or at all of `at`."""
        pacing = self.pacing
        say(
            self.m,
            self.session.resident,
            # She may be in earshot, and must not take a practice for the real thing.
            *((Line("routine.practice"),) if self.session.rehearsal else ()),
            *lines,
            topic=TOPIC,
            priority=Priority.ROUTINE,
            listen=listen,
            surfaces=self.surfaces() if at is None else at,
            everywhere=at is not None,
            language=pacing.language,
            voice=pacing.voice,
            by=by,
        )

    def wait(self, seconds: float) -> None:
        """Set the session's deadline. What it means depends on the status."""
        self.m.after(timedelta(seconds=seconds), Timer.STEP, self.session.resident)

    def record(self, what: str, **detail: object) -> None:
        """Add a line to the session's timeline."""
        session = self.session
        if session.tallies:
            session.tallies[-1].note(what, self.m.now, detail)
        self.m.record(
            "session",
            what,
            session.id,
            session.resident,
            routine=session.routine,
            step=session.step + 1,
            **detail,
        )

    def become(self, status: Status, outcome: Outcome | None = None) -> None:
        """Change status, if the table allows it."""
        session = self.session
        if status is session.status:
            return
        if status not in TRANSITIONS[session.status]:
            message = f"A session cannot go from {session.status} to {status}"
            raise ValueError(message)
        session.status = status
        if not self.is_taken_over:
            session.helper = None
        session.interrupted &= status is Status.PAUSED or outcome is not None
        self.announce(outcome)

    def announce(self, outcome: Outcome | None = None) -> None:
        """Let the shell know the status and the step."""
        session = self.session
        self.m.emit(
            SessionChanged(
                session=session.id,
                resident=session.resident,
                routine=session.routine,
                status=session.status,
                step=session.step + 1,
                outcome=outcome,
                rehearsal=session.rehearsal,
            )
        )

    def finish(self, outcome: Outcome) -> None:
        """End the session. Only a completed one reaches the ledger."""
        m, session = self.m, self.session
        completed = outcome is Outcome.COMPLETED
        self.become(Status.COMPLETED if completed else Status.ABANDONED, outcome)
        seconds = (m.now - session.started).total_seconds()
        self.record("finished", outcome=outcome, reason=outcome, seconds=seconds)
        del m.state.sessions[session.resident]
        for timer in _TIMERS:
            m.state.timers.cancel(timer, session.resident)
        evidence = self._evidence() if completed else None
        if evidence is None:
            m.hush(session.resident, TOPIC)
        if session.rehearsal:
            return
        m.emit(SessionEnded(session, outcome, evidence))
        if outcome is not Outcome.REMOVED:
            m.emit(SessionRow(m.now, session, outcome, len(self.routine.steps)))
        if evidence and (activity := self.routine.activity):
            m.emit(LedgerRow(m.now, session.resident, activity, session.id, evidence))

    def _evidence(self) -> Evidence:
        """Return how the step that matters most was confirmed."""
        passed = list(zip(self.routine.steps, self.session.evidence, strict=False))
        critical = [evidence for step, evidence in passed if step.safety_critical]
        return (critical or self.session.evidence)[-1]
