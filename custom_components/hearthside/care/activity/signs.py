"""Which changes are signs of life, and what each says about where she is."""

from datetime import datetime, timedelta

from ...language.rooms import RoomKind
from ..health.fault import Failing, fault_key
from ..home import Role, Sensor
from ..moment import Moment
from ..risk.modes import is_night
from ..risk.table import Cause
from . import diary
from .diary import MINUTE
from .limits import LONGEST, SHORTEST
from .memory import HOURS, Measure, Place, Spell, Stage, situation

AT_ONCE = timedelta(seconds=1)
"""Two rooms that stir as close together as this do not say which she ended in."""
LEAVING = timedelta(minutes=1)
"""Movement this soon after an outside door moved may be her going out."""
COMING_IN = timedelta(minutes=3)
PHONE_LAGS = timedelta(minutes=30)
A_PAUSE = timedelta(minutes=5)
AN_OUTING = timedelta(minutes=20)
ANOTHER_TRIP = timedelta(minutes=20)
WORTH_LEARNING = timedelta(minutes=SHORTEST - 5)
AN_ABSENCE = timedelta(minutes=LONGEST + 120)
"""A silence this long is a night away or an emergency, and no habit."""
SMALL_HOURS = range(5)
DAY_BEGINS = 4
EVENING = range(17, 22)

_WHEN_ON = frozenset({Role.MOTION, Role.PRESENCE, Role.HELP_BUTTON})
"""These go off again by themselves."""
_EITHER_WAY = frozenset(
    {Role.DOOR, Role.OUTSIDE_DOOR, Role.BED, Role.PILLBOX, Role.OTHER}
)
NIGHT_ROOMS = frozenset({RoomKind.BEDROOM, RoomKind.BATHROOM, RoomKind.HALL})
"""Being seen in these does not mean that she is up."""
_PLACES = dict.fromkeys(RoomKind, Place.PASSING) | {RoomKind.BEDROOM: Place.BED}


def is_sign(m: Moment, sensor: Sensor, *, on: bool) -> bool:
    """Return whether a change shows that someone is moving."""
    if not (sensor.role in _EITHER_WAY or (on and sensor.role in _WHEN_ON)):
        return False
    faults = m.state.faults
    return sensor.id not in m.home.switched_by_us and not (
        faults and fault_key(Failing.FAULTY, sensor.id) in faults
    )


def note(m: Moment, room: str | None, role: Role | None, *, on: bool = True) -> None:
    """Take in a sign of life. A tap has no role."""
    activity, now, local = m.state.activity, m.now, m.local
    still = now - activity.seen if activity.seen else AN_ABSENCE
    ordinary = diary.is_ordinary(m) if still else activity.ordinary
    if still >= A_PAUSE and role is not Role.OUTSIDE_DOOR:
        _note_false_exit(m, still)
    if still >= AN_OUTING:
        _end_silence(m, still, ordinary=ordinary)
    kind = RoomKind.BEDROOM if role is Role.BED else m.home.room_kinds.get(room)
    unsure = still < AT_ONCE and room != activity.room
    if role is Role.OUTSIDE_DOOR:
        activity.door_moved = now
    activity.place = _place(m, kind, unsure=unsure)
    activity.situation = situation(activity.place, local.hour)
    if ordinary:
        _measure(m, room, kind, local, still)
    _follow_spells(m, None if unsure else kind, role, on=on)
    if kind is RoomKind.BATHROOM:
        activity.in_bathroom = now
    if local.hour >= DAY_BEGINS and kind not in NIGHT_ROOMS:
        minute = local.hour * 60 + local.minute
        activity.today.measures.setdefault(Measure.ROSE, minute)
        if kind is RoomKind.KITCHEN:
            activity.today.measures.setdefault(Measure.KITCHEN, minute)
    if room and room not in activity.today.rooms:
        activity.today.rooms.append(room)
    activity.counts[room or ""] = activity.counts.get(room or "", 0) + 1
    activity.seen = activity.still_since = now
    activity.room, activity.ordinary, activity.stage = room, ordinary, Stage.UNASKED


def _place(m: Moment, kind: RoomKind | None, *, unsure: bool) -> Place:
    activity = m.state.activity
    by_the_door = activity.door_moved and m.now - activity.door_moved <= LEAVING
    if by_the_door and not (
        activity.came_home and m.now - activity.came_home <= COMING_IN
    ):
        return Place.OUT
    if unsure and kind is not RoomKind.BEDROOM:
        return Place.BED if activity.place is Place.BED else Place.PASSING
    return _PLACES[kind] if kind else Place.SITTING


def phone_is_out(m: Moment) -> bool:
    """Return whether her phone left just after the last sign of life.

    One that leaves long after it has only lost its signal: nobody goes out without
    moving. If anything has moved since, the phone is not with her.
    """
    activity = m.state.activity
    left, seen = activity.phone_left, activity.seen
    if activity.phone_at_home is not False or left is None:
        return False
    return seen is None or left - PHONE_LAGS <= seen <= left + COMING_IN


def _note_false_exit(m: Moment, still: timedelta) -> None:
    """Nobody comes back in through a door that stays shut."""
    activity, settings = m.state.activity, m.home.settings
    after_door = activity.situation // HOURS == Place.OUT and not open_doors(m)
    night = settings.night_from, settings.night_until
    if after_door and m.home.between(m.now - still, *night):
        diary.note_most(m, Measure.FALSE_EXIT, still // MINUTE)


def _end_silence(m: Moment, still: timedelta, *, ordinary: bool) -> None:
    activity = m.state.activity
    minutes = still // MINUTE
    learn = ordinary and activity.ordinary and still < AN_ABSENCE
    incident = m.state.family.incident
    if activity.stage is Stage.PAGED and (incident is None or incident.round > 1):
        # Someone answered the page, so this movement may well be theirs.
        diary.spoil(m)
        learn = False
    if activity.place is Place.OUT:
        activity.came_home = m.now
        diary.count(m, Measure.OUTINGS)
        if learn:
            diary.note_most(m, Measure.OUT, minutes)
    if learn and still >= WORTH_LEARNING:
        activity.today.silences.append((activity.situation, minutes))


def _measure(
    m: Moment,
    room: str | None,
    kind: RoomKind | None,
    local: datetime,
    still: timedelta,
) -> None:
    """Count by the clock and not by events, which some sensors send many more of."""
    activity = m.state.activity
    into_minute = timedelta(0, local.second, local.microsecond)
    if still > into_minute or room != activity.room:
        activity.habits.moments[activity.situation] += 1
    if still > into_minute + MINUTE * (local.minute % 5):
        diary.count(m, Measure.MOVING)
    if room and activity.room and room != activity.room and local.hour in EVENING:
        diary.count(m, Measure.PACING)
    if kind is RoomKind.BATHROOM and local.hour in SMALL_HOURS:
        last = activity.in_bathroom
        if last is None or m.now - last >= ANOTHER_TRIP:
            diary.count(m, Measure.NIGHT_TRIPS)


def _follow_spells(
    m: Moment, kind: RoomKind | None, role: Role | None, *, on: bool
) -> None:
    activity = m.state.activity
    spells = activity.spells
    # A door's sensor cannot tell going in from coming out.
    if kind is not RoomKind.BATHROOM or activity.place is Place.OUT:
        if Cause.BATHROOM in spells:
            end_spell(m, Cause.BATHROOM, Measure.BATHROOM)
    elif role in _WHEN_ON and Cause.BATHROOM not in spells:
        spells[Cause.BATHROOM] = Spell(m.now)
    if role is Role.BED:
        if on:
            end_spell(m, Cause.OUT_OF_BED, Measure.OUT_OF_BED)
        elif is_night(m):
            spells.setdefault(Cause.OUT_OF_BED, Spell(m.now))
    elif role is Role.OUTSIDE_DOOR:
        if on:
            spells.setdefault(Cause.DOOR_OPEN, Spell(m.now))
        elif not open_doors(m):
            end_spell(m, Cause.DOOR_OPEN, Measure.DOOR_OPEN)


def open_doors(m: Moment) -> list[Sensor]:
    """Return the outside doors that were open when last heard from."""
    readings = m.state.readings
    return [
        door
        for door in m.home.sensors_for(Role.OUTSIDE_DOOR)
        if door.id in readings and readings[door.id].on
    ]


def end_spell(m: Moment, cause: Cause, measure: Measure) -> None:
    """Note how long a spell lasted, if there was one."""
    spell = m.state.activity.spells.pop(cause, None)
    if spell and spell.ordinary and m.now - spell.since < AN_ABSENCE:
        diary.note_most(m, measure, (m.now - spell.since) // MINUTE)
