"""Failures of our own voice, hands and uptime."""

from datetime import datetime, timedelta

from ...language.phrasebook import Line
from ..events import Moved, SurfaceChanged
from ..family import drill
from ..family.notices import tell_family
from ..moment import Moment
from ..screen.tidying import forget_what_was_shown
from ..timers import Timer
from . import faults, sensors
from .fault import Failing

ROUNDS_EVERY = timedelta(minutes=30)
LONG_DOWNTIME = timedelta(minutes=10)
SHOWN_FOR = timedelta(days=7)
"""How long a fault that only reports the past stays on show."""


def do_rounds(m: Moment, _: str = "") -> None:
    """Look for the faults that no event announces."""
    sensors.look_over(m)
    drill.offer_if_due(m)
    forget_what_was_shown(m)
    if m.home.ladder:
        faults.mend(m, Failing.NO_CONTACTS)
    else:
        faults.report(m, Failing.NO_CONTACTS)
    for fault in list(m.state.faults.values()):
        past = fault.failing in {Failing.DOWNTIME, Failing.RENAMED}
        if past and m.now - fault.since >= SHOWN_FOR:
            faults.mend(m, fault.failing, fault.subject)
    m.after(ROUNDS_EVERY, Timer.ROUNDS)


def report_downtime(m: Moment, since: datetime) -> None:
    """Say how long nobody was watching."""
    gap = m.now - since
    if gap < LONG_DOWNTIME:
        return
    local = since.astimezone(m.home.zone)
    faults.mend(m, Failing.DOWNTIME)
    minutes = str(round(gap / timedelta(minutes=1)))
    faults.report(m, Failing.DOWNTIME, minutes=minutes, since=f"{local:%Y-%m-%d %H:%M}")
    line = Line("fault.downtime", gap=gap, time=local, day=local.date())
    tell_family(m, f"downtime-{m.new_id()}", line)


def on_surface_changed(m: Moment, event: SurfaceChanged) -> None:
    """Start or stop the clock on a surface that cannot speak."""
    if (surface := m.home.surfaces.get(event.surface)) is None:
        return
    timers = m.state.timers
    if not event.working:
        if timers.get(Timer.SURFACE_LOST, surface.id) is None:
            m.after(sensors.LOST_AFTER, Timer.SURFACE_LOST, surface.id)
        return
    timers.cancel(Timer.SURFACE_LOST, surface.id)
    if faults.mend(m, Failing.MUTE, surface.id):
        tell_family(m, f"mute-{surface.id}", Line("fault.back", thing=surface.name))


def on_surface_lost(m: Moment, surface_id: str) -> None:
    """Report a surface that still cannot speak."""
    surface = m.home.surfaces.get(surface_id)
    if surface and faults.report(m, Failing.MUTE, surface.id, name=surface.name):
        tell_family(m, f"mute-{surface.id}", Line("fault.mute", surface=surface.name))


def on_moved(m: Moment, event: Moved) -> None:
    """Tell the family when something that we switched did not move."""
    m.record("risk", "moved" if event.ok else "did_not_move", entity=event.entity)
    if event.ok:
        if faults.mend(m, Failing.JAMMED, event.entity):
            line = Line("fault.back", thing=event.name)
            tell_family(m, f"jammed-{event.entity}", line)
        return
    new = faults.report(m, Failing.JAMMED, event.entity, name=event.name)
    pressing = m.state.risk.level.rank > 0
    if new or pressing:
        line = Line("fault.jammed", thing=event.name)
        tell_family(m, f"jammed-{event.entity}", line, can_wait=not pressing)
