"""Picking up after a restart, and after the home's set-up is edited."""

from collections.abc import Mapping
from dataclasses import replace

from . import sensing
from .activity import watch
from .day import doses, rhythm
from .events import Edited, Started, Value
from .family import outbox
from .health import faults, sensors, system
from .health.fault import BLINDING, Failing
from .home import Home, Role
from .moment import Moment
from .risk import modes, protection, worries
from .risk.table import Ending
from .routines import commands
from .routines.run import Run
from .screen import placement
from .timers import Timer

_SENSOR_TIMERS = (Timer.SENSOR_LOST, Timer.STOVE, Timer.STOVE_OFF)


def on_started(m: Moment, event: Started) -> None:
    """Act on what is already wrong, and repeat what a crash may have cut short."""
    unsent = list(m.state.family.outbox)
    m.state.started = m.now
    if event.down_since is not None:
        sensors.excuse_downtime(m, event.down_since)
    _adopt(m, event.readings)
    # With no time lost, the looks that were planned still stand.
    if event.down_since is not None or m.state.timers.get(Timer.WATCH) is None:
        system.do_rounds(m)
        watch.resume(m, event.down_since)
    if event.down_since is not None:
        protection.protect(m, afresh=True)
        for key in unsent:
            outbox.retry(m, key)
        system.report_downtime(m, event.down_since)
        for run in Run.all(m):
            commands.after_restart(run)


def on_edited(m: Moment, event: Edited) -> None:
    """Carry everything over to the new set-up."""
    before, m.home = m.home, event.home
    for old, new in event.renamed.items():
        _rename(m, old, new)
    _forget_changed_roles(m, before)
    placement.on_edited(m, before)
    _adopt(m, event.readings)
    doses.catch_jumped(m, before)
    system.do_rounds(m)
    watch.resume(m)


def _adopt(m: Moment, readings: Mapping[str, Value]) -> None:
    """Bring the state into line with the home and its sensors as they are now."""
    for sensor in m.state.readings.keys() - m.home.sensors.keys():
        _forget_sensor(m, sensor)
    _forget_faults(m)
    for resident in m.state.talks.keys() - m.home.residents.keys():
        # A check that is open still has to end in an answer or a page.
        if m.state.talks[resident].question is None:
            del m.state.talks[resident]
    for run in Run.all(m):
        commands.after_edit(run)
    modes.refresh(m)
    rhythm.adopt(m)
    # Gas must be known before any other reading can switch something on.
    watched = (sensor for sensor in m.home.sensors.values() if sensor.id in readings)
    for one in sorted(watched, key=lambda sensor: sensor.role is not Role.GAS):
        sensing.on_sensed(m, one.id, readings[one.id], found=True)
    m.unsettled = True


def _rename(m: Moment, old: str, new: str) -> None:
    state = m.state
    if old in state.readings:
        state.readings[new] = state.readings.pop(old)
    if old in state.risk.switched:
        state.risk.switched[new] = state.risk.switched.pop(old)
    state.timers.due = {
        # What is in the outbox keeps its key.
        key if key.startswith(Timer.DELIVERY) else _renamed(key, old, new): when
        for key, when in state.timers.due.items()
    }
    for talk in state.talks.values():
        if talk.question and talk.question.about == old:
            talk.question.about = new
    for fault in [fault for fault in state.faults.values() if fault.subject == old]:
        faults.mend(m, fault.failing, old)
        faults.report(m, fault.failing, new, **fault.details)
    holders = [state.risk.worries]
    if incident := state.family.incident:
        holders.append(incident.reasons)
        incident.ended = [_renamed(key, old, new) for key in incident.ended]
    for holder in holders:
        for worry in [worry for worry in holder.values() if worry.subject == old]:
            del holder[worry.key]
            moved = replace(worry, subject=new)
            holder[moved.key] = moved
    faults.report(m, Failing.RENAMED, new, old=old, new=new)


def _renamed(key: str, old: str, new: str) -> str:
    if key.endswith(f":{old}"):
        return key.removesuffix(old) + new
    return key.replace(f"/{old}/", f"/{new}/")


def _forget_changed_roles(m: Moment, before: Home) -> None:
    for sensor in m.home.sensors.values():
        was = before.sensors.get(sensor.id)
        if was and was.role is not sensor.role:
            _forget_sensor(m, sensor.id)


def _forget_sensor(m: Moment, sensor: str) -> None:
    """Drop a sensor that an admin took out. A call made through it still stands."""
    m.state.readings.pop(sensor, None)
    for timer in _SENSOR_TIMERS:
        m.state.timers.cancel(timer, sensor)
    for worry in list(m.state.risk.worries.values()):
        if worry.subject == sensor and worry.rule.ending is not Ending.RESOLVED:
            worries.end(m, worry.key, "sensor_removed")
    for failing in (*BLINDING, Failing.BATTERY):
        faults.mend(m, failing, sensor)


def _forget_faults(m: Moment) -> None:
    """Drop the faults of surfaces, contacts and actuators that are gone."""
    home = m.home
    present = {
        Failing.MUTE: set(home.surfaces),
        Failing.DRILL_MISSED: set(home.contacts),
        Failing.JAMMED: {
            e for group in home.settings.actuators.values() for e in group
        },
        Failing.UNREACHABLE: {
            contact.reached_by(channel)
            for contact in home.contacts.values()
            for channel in (*contact.channels, outbox.RESPONDER)
        },
        Failing.MODEL: {home.settings.model or ""},
    }
    for fault in list(m.state.faults.values()):
        if fault.subject not in present.get(fault.failing, {fault.subject}):
            faults.mend(m, fault.failing, fault.subject)
