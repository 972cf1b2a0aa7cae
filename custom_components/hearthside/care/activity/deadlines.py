"""When silence, and each named worry, becomes a reason to speak."""

from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from statistics import median

from ...language.rooms import RoomKind
from ..clock import next_daily
from ..health.fault import Failing, fault_key
from ..home import Role
from ..moment import Moment
from ..risk.table import RULES, Cause
from ..whereabouts import STILL_THERE_FOR, reading
from . import diary, signs
from .diary import MINUTE
from .limits import LONGEST
from .memory import Measure, Place, Stage, situation

FIRST_LIMIT = timedelta(minutes=150)
FIRST_OUT_LIMIT = timedelta(hours=4)
FIRST_WIDE_LIMIT = timedelta(hours=6)
LIE_IN = timedelta(minutes=90)
EARLY_NIGHT = timedelta(hours=2)
LATE_NIGHT = timedelta(hours=3)
AFTER_AN_ANSWER = timedelta(hours=2)
CAP = timedelta(minutes=LONGEST)
SPELLS = {
    Cause.BATHROOM: (Measure.BATHROOM, 45),
    Cause.OUT_OF_BED: (Measure.OUT_OF_BED, 30),
    Cause.DOOR_OPEN: (Measure.DOOR_OPEN, 30),
}
"""How each is measured, and its limit in minutes unless she is known to take longer."""
MARGIN = 1.25
USUAL_OUTING = 6 * 60
TIME_TO_SHUT = timedelta(minutes=10)
LONGEST_DOOR_WAIT = timedelta(minutes=90)
MID_MORNING = 10 * 60 + 30
LATE_BY = 45
MEALTIME = 17 * 60
DAYS_FOR_A_HABIT = 5


def can_ask(m: Moment) -> bool:
    """Return whether anything in the home can both put a question and hear her."""
    return any(
        not surface.speaker.startswith("media_player.")
        and fault_key(Failing.MUTE, surface.id) not in m.state.faults
        for surface in m.home.surfaces.values()
    )


def seems_out(m: Moment) -> bool:
    """Return whether she is out: by her phone if it says, and else by the door."""
    activity = m.state.activity
    by_the_door = activity.place is Place.OUT and not activity.phone_at_home
    return by_the_door or signs.phone_is_out(m)


def silence_limit(m: Moment, *, wide: bool) -> datetime:
    """Return when the present silence will have been too long."""
    activity = m.state.activity
    since = activity.still_since or m.now
    if signs.phone_is_out(m):
        return since + CAP
    if _only_an_empty_bed(m):
        bedtime = next_daily((m.home.settings.night_from,), m.home.zone, since)
        return bedtime + LATE_NIGHT
    place = activity.place
    if place is Place.OUT and not seems_out(m):
        place = Place.SITTING
    learned = activity.habits.wide if wide else activity.habits.usual
    if learned:
        limit = MINUTE * learned[situation(place, since.astimezone(m.home.zone).hour)]
    else:
        limit = _first_limit(m, since, place, wide=wide)
    if since != activity.seen:
        limit = max(limit, AFTER_AN_ANSWER)
    return since + min(limit, CAP)


def _only_an_empty_bed(m: Moment) -> bool:
    """Return whether no sensor can stir until she goes back to bed."""
    watchers = m.home.watchers.values()
    return bool(watchers) and all(
        sensor.role is Role.BED and reading(m, sensor.id) is False
        for sensor in watchers
    )


def _first_limit(m: Moment, since: datetime, place: Place, *, wide: bool) -> timedelta:
    """Return a fixed limit by day, and one that lets her sleep at night."""
    home, settings = m.home, m.home.settings
    # A kettle and a fridge door leave hours between them on any day.
    if wide or not (home.sensors_for(Role.MOTION) or home.sensors_for(Role.PRESENCE)):
        limit = FIRST_WIDE_LIMIT
    else:
        limit = FIRST_OUT_LIMIT if place is Place.OUT else FIRST_LIMIT
    night = settings.night_from, settings.night_until
    in_bed = any(reading(m, bed.id) for bed in home.sensors_for(Role.BED))
    times = (since, since + limit, since + limit + EARLY_NIGHT * in_bed)
    if not any(home.between(one, *night) for one in times):
        return limit
    local = since.astimezone(home.zone)
    morning = datetime.combine(local.date(), settings.night_until, home.zone)
    morning += timedelta(days=morning <= local)
    return max(limit, morning.astimezone(UTC) - since + LIE_IN)


def _silence(m: Moment) -> datetime | None:
    stage = m.state.activity.stage
    if stage is Stage.PAGED or not m.home.watchers:
        return None
    return silence_limit(m, wide=stage is Stage.ASKED or not can_ask(m))


def _history(m: Moment, measure: Measure) -> list[int]:
    return m.state.activity.habits.days.get(measure, [])


def _spell(m: Moment, cause: Cause) -> datetime | None:
    spell = m.state.activity.spells.get(cause)
    if spell is None or spell.raised:
        return None
    measure, least = SPELLS[cause]
    longest = max(_history(m, measure), default=0)
    return spell.since + MINUTE * max(least, round(longest * MARGIN))


def _today_at(m: Moment, minute: float) -> datetime:
    midnight = datetime.combine(m.local.date(), time(), m.home.zone)
    return (midnight + MINUTE * minute).astimezone(UTC)


def _daily(m: Moment, measure: Measure) -> list[int]:
    """Return when she did something on each day that she did, if it is a habit yet."""
    times = [minute for minute in _history(m, measure) if minute]
    return sorted(times) if len(times) >= DAYS_FOR_A_HABIT else []


def up_for_the_day(m: Moment) -> datetime:
    """Return the time today from which leaving her bed may be getting up."""
    until = m.home.settings.night_until
    rose = _daily(m, Measure.ROSE)
    usual = median(rose) if rose else until.hour * 60 + until.minute
    return _today_at(m, usual) - EARLY_NIGHT


def _out_of_bed(m: Moment) -> datetime | None:
    when = _spell(m, Cause.OUT_OF_BED)
    beds = m.home.sensors_for(Role.BED)
    if when is None or any(reading(m, bed.id) is not False for bed in beds):
        return None
    return when


def _can_see(m: Moment, wanted: Callable[[RoomKind | None], bool]) -> bool:
    """Return whether some sensor is in such a room, and is working."""
    there = {
        sensor.id
        for sensor in m.home.watchers.values()
        if sensor.role is not Role.BED and wanted(m.home.room_kinds.get(sensor.room))
    }
    return bool(there) and not there <= diary.out_of_order(m)


def _bathroom(m: Moment) -> datetime | None:
    """Stillness there counts only if we would have seen her leave."""
    when, seen = _spell(m, Cause.BATHROOM), m.state.activity.in_bathroom
    if when is None or when > m.now or (seen and m.now - seen < STILL_THERE_FOR):
        return when
    goes_to: set[RoomKind | None] = {RoomKind.BEDROOM, RoomKind.HALL}
    settings = m.home.settings
    if not m.home.between(seen or when, settings.night_from, settings.night_until):
        goes_to |= {RoomKind.KITCHEN, None}
    beds = m.home.sensors_for(Role.BED)
    return when if beds or _can_see(m, goes_to.__contains__) else None


def would_see_her_up(m: Moment) -> bool:
    """Return whether a working sensor is somewhere that she goes only by day."""
    return _can_see(m, lambda kind: kind not in signs.NIGHT_ROOMS)


def _was_here_for(m: Moment, minute: float) -> bool:
    """Return whether we have watched most of today, up to a time."""
    return m.state.activity.today.watched >= minute * 0.75


def _not_up(m: Moment) -> datetime | None:
    today = m.state.activity.today
    if Measure.ROSE in today.measures or Cause.NOT_UP in today.raised:
        return None
    rose = _daily(m, Measure.ROSE)
    # The latest morning of all may have been an illness.
    minute = (
        max(rose[-2] + LATE_BY, median(rose) + 2 * LATE_BY) if rose else MID_MORNING
    )
    when = _today_at(m, minute)
    if when > m.now:
        return when
    sees = would_see_her_up(m)
    return when if sees and _was_here_for(m, minute) and not seems_out(m) else None


def _kitchen(m: Moment) -> datetime | None:
    today = m.state.activity.today
    if Measure.KITCHEN in today.measures or Cause.KITCHEN in today.raised:
        return None
    when = _today_at(m, MEALTIME)
    if when > m.now:
        return when
    # On a day out she has eaten elsewhere, and some people never cook.
    days = _history(m, Measure.KITCHEN)
    cooks = sum(not 0 < minute < MEALTIME for minute in days) * 5 <= len(days)
    stayed_in = Measure.OUTINGS not in today.measures and not seems_out(m)
    sees = _can_see(m, lambda kind: kind is RoomKind.KITCHEN)
    return when if cooks and stayed_in and sees and _was_here_for(m, MEALTIME) else None


def _out_by_phone(m: Moment) -> datetime | None:
    """Without her phone, being out too long is a silence after the door."""
    activity = m.state.activity
    if activity.stage is not Stage.UNASKED or not signs.phone_is_out(m):
        return None
    longest = round(max(_history(m, Measure.OUT), default=0) * MARGIN)
    return (activity.still_since or m.now) + MINUTE * max(USUAL_OUTING, longest)


def night_door_wait(m: Moment) -> timedelta | None:
    """Return a longer wait for her to be seen, where she often is not and is in."""
    today = m.state.activity.today.measures.get(Measure.FALSE_EXIT, 0)
    longest = MINUTE * max([today, *_history(m, Measure.FALSE_EXIT)])
    usual = RULES[Cause.NIGHT_DOOR].rises_after
    return min(longest * 2, LONGEST_DOOR_WAIT) if usual and longest >= usual else None


def _door_open(m: Moment) -> datetime | None:
    when, spell = (
        _spell(m, Cause.DOOR_OPEN),
        m.state.activity.spells.get(Cause.DOOR_OPEN),
    )
    if when is None:
        return None
    # She was told to get out, or the family know of this door already.
    incident, standing = m.state.family.incident, m.state.risk.worries.values()
    if (incident and incident.evacuated) or any(
        worry.cause is Cause.NIGHT_DOOR and worry.level.pages for worry in standing
    ):
        return None
    if spell and spell.reminded:
        return spell.reminded + TIME_TO_SHUT
    return when


DEADLINES: dict[Cause, Callable[[Moment], datetime | None]] = {
    Cause.BATHROOM: _bathroom,
    Cause.OUT_OF_BED: _out_of_bed,
    Cause.NOT_UP: _not_up,
    Cause.OUT_TOO_LONG: _out_by_phone,
    Cause.SILENCE: _silence,
    Cause.DOOR_OPEN: _door_open,
    Cause.KITCHEN: _kitchen,
}
"""When several are due together, the first is the one that she is asked about."""
