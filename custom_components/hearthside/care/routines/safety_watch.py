"""Arming the safety watch, and keeping it running whatever becomes of the session."""

from collections.abc import Iterable
from datetime import timedelta

from ..effects import Effect, Record, WorryRaised
from ..moment import Moment
from ..risk import worries
from ..risk.table import Cause, Level
from ..risk.worry import worry_key
from ..timers import Timer
from . import dangers
from .run import Run
from .session import Outcome
from .vigil import Vigil

LOOKS_EVERY = timedelta(seconds=20)
LINGERS_FOR = timedelta(minutes=30)
"""After a session is abandoned."""
_ARMS = frozenset({"step_entered", "released", "takeover_lapsed"})
_MUDDLES = frozenset({"said_stuck", "repeated"})


def follow(m: Moment, happened: Iterable[Effect]) -> None:
    """Follow the timeline of each session."""
    if not m.state.sessions and not m.state.vigils:
        return
    for record in happened:
        if isinstance(record, WorryRaised) and record.level is Level.CRITICAL:
            for run in Run.all(m):
                run.record("emergency")
        if not isinstance(record, Record) or record.resident is None:
            continue
        if record.kind == "session" and record.what in _ARMS:
            _arm(m, record.resident)
        elif vigil := m.state.vigils.get(record.resident):
            _note(m, vigil, record)


def _arm(m: Moment, resident: str) -> None:
    if (run := Run.of(m, resident)) is None or run.session.rehearsal:
        return
    vigil = m.state.vigils.get(resident)
    if vigil is None or vigil.session != run.session.id:
        vigil = m.state.vigils[resident] = Vigil(
            session=run.session.id,
            resident=resident,
            routine=run.routine.name,
            started=run.session.started,
            calm_at=m.now,
        )
        m.after(LOOKS_EVERY, Timer.SAFETY_WATCH, resident)
    vigil.fired, vigil.since, vigil.calm_at = [], {}, m.now
    _note_room(run, vigil)


def _note_room(run: Run, vigil: Vigil) -> None:
    surface = run.m.home.surfaces.get(run.session.surface or "")
    if surface and (room := surface.room):
        vigil.rooms = [*(other for other in vigil.rooms if other != room), room]


def _note(m: Moment, vigil: Vigil, record: Record) -> None:
    if (record.kind, record.what) == ("talk", "resident"):
        vigil.calm_at = m.now
    elif record.kind != "session" or record.subject != vigil.session:
        return
    elif record.what in _MUDDLES:
        dangers.on_muddle(m, vigil)
    elif record.what == "finished":
        outcome = record.detail["outcome"]
        if outcome is Outcome.COMPLETED:
            stand_down(m, vigil.resident)
        vigil.until, vigil.stopped = m.now + LINGERS_FOR, outcome is Outcome.STOPPED


def on_timer(m: Moment, resident: str) -> None:
    """Look for each danger, and look again soon."""
    if (vigil := m.state.vigils.get(resident)) is None:
        return
    # Her next movement has to be noticed, or the worry would outlast it.
    waiting = worry_key(Cause.STILL, resident) in m.state.risk.worries
    over = vigil.until is not None and m.now >= vigil.until and not waiting
    if over or resident not in m.home.residents:
        stand_down(m, resident)
        return
    m.after(LOOKS_EVERY, Timer.SAFETY_WATCH, resident)
    if (run := dangers.run_of(m, vigil)) and (run.is_guiding or run.is_taken_over):
        _note_room(run, vigil)
    dangers.look_around(m, vigil)


def stand_down(m: Moment, resident: str) -> None:
    """Stop watching."""
    m.state.vigils.pop(resident, None)
    m.state.timers.cancel(Timer.SAFETY_WATCH, resident)
    worries.end(m, worry_key(Cause.WALKED_AWAY, resident), "lapsed")
