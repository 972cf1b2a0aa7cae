"""Noticing that a kiosk has been carried off. Only a carer changes its room."""

from datetime import timedelta

from ..health import faults
from ..health.fault import Failing
from ..home import Home, Surface
from ..moment import Moment
from ..whereabouts import reading
from .memory import Stray

VISITS_TO_BE_SURE = 3
ONE_VISIT = timedelta(minutes=2)


def cross_check(m: Moment, surface: Surface) -> None:
    """Compare the room of a kiosk that is being touched with where someone is."""
    states = {
        room: [reading(m, sensor.id) for sensor in sensors]
        for room, sensors in m.home.presence_sensors.items()
    }
    own = states.get(surface.room)
    if surface.fixed or not own or None in own:
        return
    if any(own):
        _forget(m, surface.id)
        return
    occupied = [room for room, seen in states.items() if room and any(seen)]
    strays = m.state.kiosks.strays
    last = strays.get(surface.id)
    if len(occupied) != 1 or (last and m.now - last.last < ONE_VISIT):
        return
    visits = last.visits + 1 if last and last.room == occupied[0] else 1
    strays[surface.id] = Stray(occupied[0], visits, m.now)
    if visits >= VISITS_TO_BE_SURE:
        faults.report(
            m,
            Failing.MISPLACED,
            surface.id,
            name=surface.name,
            room=m.home.room_name(surface.room or ""),
            seen=m.home.room_name(occupied[0]),
        )


def _forget(m: Moment, surface: str) -> None:
    m.state.kiosks.strays.pop(surface, None)
    faults.mend(m, Failing.MISPLACED, surface)


def on_edited(m: Moment, before: Home) -> None:
    """Take a carer's word on where a kiosk is. One that is removed loses its key."""
    for was in before.surfaces.values():
        now = m.home.surfaces.get(was.id)
        if now is None or (now.room, now.fixed) != (was.room, was.fixed):
            _forget(m, was.id)
        if now is None:
            revoke_keys(m, was.id)


def revoke_keys(m: Moment, surface: str) -> None:
    """End the key of whichever device was this kiosk."""
    for key in [key for key in m.state.keys.values() if key.surface == surface]:
        del m.state.keys[key.id]
        m.record("key", "revoked", key.id, label=key.label)
