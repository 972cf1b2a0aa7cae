"""Which room she is in, as far as the sensors and her voice can tell."""

from collections.abc import Collection
from datetime import datetime, timedelta
from enum import IntEnum

from .health.fault import BLINDING, fault_key
from .home import Role, Surface
from .moment import Moment
from .risk.table import Mode

STILL_THERE_FOR = timedelta(minutes=5)
"""A motion sensor goes quiet when she sits down, so a sighting outlasts it."""
HEARD_THERE_FOR = timedelta(minutes=2)


class Presence(IntEnum):
    """Whether she is in a room."""

    HERE = 0
    UNKNOWN = 1
    EMPTY = 2


def reading(m: Moment, sensor: str) -> bool | None:
    """Return a sensor's state, or None if it cannot be trusted."""
    last = m.state.readings.get(sensor)
    if last is None or not last.available:
        return None
    faults = m.state.faults
    if faults and any(fault_key(failing, sensor) in faults for failing in BLINDING):
        return None
    return last.on


def note_sighting(m: Moment, room: str, *, spoke: bool = False) -> None:
    """Remember that she was seen or heard in a room."""
    where = m.state.whereabouts
    where.room = room
    where.seen[room] = m.now
    if spoke:
        where.spoke[room] = m.now


def presence(m: Moment, room: str | None) -> Presence:
    """Return what is known about a room."""
    if room is None:
        return Presence.UNKNOWN
    where = m.state.whereabouts
    sensors = m.home.presence_sensors.get(room, ())
    states = [reading(m, sensor.id) for sensor in sensors]
    alone = len(m.home.residents) <= 1 and m.state.risk.mode is not Mode.VISITOR
    went_elsewhere = alone and where.room != room

    def lately(times: dict[str, datetime], span: timedelta) -> bool:
        return not went_elsewhere and room in times and m.now - times[room] <= span

    if any(states) or lately(where.spoke, HEARD_THERE_FOR):
        return Presence.HERE
    all_quiet = bool(states) and None not in states
    if all_quiet and any(sensor.role is Role.PRESENCE for sensor in sensors):
        return Presence.EMPTY
    if lately(where.seen, STILL_THERE_FOR):
        return Presence.HERE
    if all_quiet and went_elsewhere and where.room is not None:
        return Presence.EMPTY
    return Presence.UNKNOWN


def surfaces_near(
    m: Moment,
    resident: str,
    among: Collection[str] = (),
    *,
    up_to: Presence = Presence.UNKNOWN,
) -> list[Surface]:
    """Return the surfaces where she may be, likeliest first."""
    seen = m.state.whereabouts.seen
    # A list that names only removed surfaces must not leave her with none.
    chosen = [m.home.surfaces[one] for one in among if one in m.home.surfaces]
    ranked = [
        (known, surface)
        for surface in chosen or m.home.surfaces.values()
        if surface.resident in {None, resident} or up_to is Presence.EMPTY
        if (known := presence(m, surface.room)) <= up_to
    ]

    def rank(pair: tuple[Presence, Surface]) -> tuple[Presence, float]:
        last_seen = seen.get(pair[1].room or "")
        return pair[0], -last_seen.timestamp() if last_seen else 0

    return [surface for _, surface in sorted(ranked, key=rank)]
