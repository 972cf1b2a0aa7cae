"""The way in to the care core.

Each call runs in the same order: deadlines that have passed, then the event, then
the response to whatever changed. It returns effects for the shell to carry out.
"""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from . import events, sensing, upkeep
from .activity import asking, recall, watch
from .callers import RefusedError
from .day import agenda, attention, reflection, rhythm
from .effects import Effect
from .family import answers, drill, incidents, notices, outbox, reassurance
from .family.messages import Message
from .health import sensors, system
from .home import Home
from .memories import Memory, recollections
from .moment import Moment, Tongue, World
from .risk import modes, response, stove
from .routines import camera_checks, following, looking, safety_watch, steps
from .routines.run import TOPIC, Run
from .state import State
from .talk import hearing, questions
from .timers import Timer

type OnTimer = Callable[[Moment, str], None]


def _in_session(handler: Callable[[Run], None]) -> OnTimer:
    def on_timer(m: Moment, resident: str) -> None:
        if run := Run.of(m, resident):
            handler(run)

    return on_timer


ON_TIMER: dict[Timer, OnTimer] = {
    Timer.STEP: _in_session(following.on_deadline),
    Timer.STEP_READY: _in_session(steps.on_ready),
    Timer.FOLLOW: _in_session(following.on_settled),
    Timer.SAFETY_WATCH: safety_watch.on_timer,
    Timer.CAMERA: _in_session(camera_checks.on_too_slow),
    Timer.CAMERA_WATCH: _in_session(looking.on_watch_timer),
    Timer.QUESTION: questions.on_timer,
    Timer.WORRY_ENDS: response.on_worry_ends,
    Timer.WORRY_ASKS: questions.before_rise,
    Timer.WORRY_RISES: response.on_worry_rises,
    Timer.HAZARD_WARNING: reassurance.warn_to_leave,
    Timer.STOVE: stove.on_timer,
    Timer.STOVE_OFF: stove.on_stayed_off,
    Timer.MODE: modes.refresh,
    Timer.CONFIRMATION: modes.on_unconfirmed,
    Timer.LADDER: incidents.on_timer,
    Timer.DELIVERY: outbox.retry,
    Timer.HELD_NEWS: notices.send_held,
    Timer.DRILL: drill.on_timer,
    Timer.SENSOR_LOST: sensors.on_lost,
    Timer.SURFACE_LOST: system.on_surface_lost,
    Timer.ROUNDS: system.do_rounds,
    Timer.WATCH: watch.on_timer,
    Timer.ASK_AGAIN: asking.on_timer,
    **rhythm.ON_TIMER,
}
_FIRST = frozenset({events.Started, events.TimePassed})


class Care:
    """One home's care: its set-up, its state, and the rules between them."""

    def __init__(
        self,
        home: Home,
        state: State,
        tongue: Tongue,
        world: World,
        memories: Iterable[Memory] = (),
    ) -> None:
        """Take up a home where its stored state left off. Send `Started` next."""
        self.home = home
        self.state = state
        self.tongue = tongue
        self._world = world
        self._repeats: dict[str, tuple[object, Message]] = {}
        self._recollections = recollections(memories)

    @property
    def next_deadline(self) -> datetime | None:
        """When to send `TimePassed`, if nothing happens sooner."""
        return self.state.timers.earliest()

    def look(self, now: datetime) -> Moment:
        """Return a moment to read from. Its effects go nowhere."""
        return Moment(
            self.home,
            self.state,
            now,
            self.tongue,
            self._world,
            self._recollections,
            self._repeats,
        )

    def handle(self, event: events.Event, now: datetime) -> list[Effect]:
        """Deal with an event."""
        m = self.look(now)
        # At start, the readings come first: an overdue deadline must know about gas.
        if type(event) not in _FIRST:
            _catch_up_before(m)
        ON_EVENT[type(event)](m, event)
        self.home = m.home
        _follow_through(m)
        _catch_up(m)
        return m.effects

    def ask[T](
        self, request: Callable[[Moment], T], now: datetime
    ) -> tuple[T | RefusedError, list[Effect]]:
        """Run a request that has an answer, such as an operation or a button."""
        m = self.look(now)
        _catch_up_before(m)
        answer: T | RefusedError
        try:
            answer = request(m)
        except RefusedError as refusal:
            answer = refusal
        _follow_through(m)
        _catch_up(m)
        return answer, m.effects


def _catch_up_before(m: Moment) -> None:
    """Meet overdue deadlines, but switch nothing yet: what comes next may be gas."""
    if m.state.timers.any_due(m.now):
        m.hands_off = True
        _catch_up(m)
        m.hands_off, m.unsettled = False, True


def _catch_up(m: Moment) -> None:
    while due := m.state.timers.pop_due(m.now):
        timer, subject = due
        ON_TIMER[timer](m, subject)
        _follow_through(m)


def _follow_through(m: Moment) -> None:
    response.settle(m)
    if m.state.sessions:
        for run in Run.all(m):
            following.keep_in_step(run)
    while m.watched < len(m.effects):
        happened, m.watched = m.effects[m.watched :], len(m.effects)
        rhythm.watch(m, happened)
        safety_watch.follow(m, happened)
        response.settle(m)
    m.turn = None


def _on_spoken(m: Moment, event: events.Spoken) -> None:
    if event.topic == questions.TOPIC:
        asking.on_spoken(m, event)
        questions.on_spoken(m, event)
    elif event.topic.startswith(attention.TOPIC):
        rhythm.on_spoken(m, event)
    elif event.topic == TOPIC and (run := Run.of(m, event.resident)):
        following.on_spoken(run, event)


ON_EVENT: dict[type, Callable[[Moment, Any], None]] = {
    events.Started: upkeep.on_started,
    events.Edited: upkeep.on_edited,
    events.TimePassed: lambda _m, _event: None,
    events.Sensed: lambda m, event: sensing.on_sensed(m, event.sensor, event.value),
    events.Inspected: sensors.on_inspected,
    events.Located: watch.on_located,
    events.Recalled: lambda m, event: recall.adopt(m, event.activity),
    events.Heard: hearing.on_heard,
    events.SecondOpinion: hearing.on_second_opinion,
    events.Reflected: reflection.on_reflected,
    events.Looked: camera_checks.on_looked,
    events.CalendarsRead: agenda.on_calendars_read,
    events.Spoken: _on_spoken,
    events.SurfaceChanged: system.on_surface_changed,
    events.Sent: answers.on_sent,
    events.Moved: system.on_moved,
}
