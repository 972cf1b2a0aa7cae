"""Reading a timeline: one JSON object a line, in time order."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize
from zoneinfo import ZoneInfo

import orjson

from custom_components.hearthside.care.home import Role
from custom_components.hearthside.language.meaning import LANGUAGES
from demo import home as demo

LONGEST_LINE = 100_000
LONGEST_SPAN_DAYS = 3660
MOST_SENSORS = 1000
STATES = {"on": True, "off": False, "unavailable": None}
ROLES = {role.value: role for role in Role if role is not Role.TEMPERATURE}
CHOICES = {
    "start": ("tea",),
    "accept": tuple(str(contact["relation"]) for contact in demo.CONTACTS),
    "resolve": tuple(str(contact["relation"]) for contact in demo.CONTACTS),
}
KINDS = ("sensor", "say", "leave_note", "restart", *CHOICES)
_KEYS = frozenset({"at", "role", "room", "state", "note", "comment", *KINDS})
_EXAMPLE = "2027-01-05T10:00"
_SENSOR_KEYS = frozenset({"at", "sensor", "role", "room", "state"})


class TimelineError(Exception):
    """A timeline that cannot be played, and why."""


@dataclass(slots=True)
class Entry:
    """One thing that happens."""

    at: datetime
    kind: str | None
    """None when only time passes."""
    value: str = ""
    state: bool | None = None


@dataclass
class Timeline:
    """A whole file, checked before any of it is played."""

    zone: ZoneInfo = field(default_factory=lambda: ZoneInfo(demo.TIME_ZONE))
    language: str = "en"
    schedule: bool = True
    sensors: dict[str, tuple[Role, str | None]] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)


def read_timeline(lines: Iterable[str]) -> Timeline:
    """Parse and check every line."""
    timeline = Timeline()
    for number, line in enumerate(lines, 1):
        if line.isspace() or not line:
            continue
        try:
            _read_line(timeline, line)
        except TimelineError as error:
            message = f"line {number}: {error}"
            raise TimelineError(message) from None
    return timeline


def _require(condition: object, problem: str, *values: object) -> None:
    if not condition:
        raise TimelineError(problem.format(*(repr(value)[:80] for value in values)))


def _read_line(timeline: Timeline, line: str) -> None:
    _require(len(line) <= LONGEST_LINE, "longer than {} characters", LONGEST_LINE)
    try:
        data = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        message = f"not JSON, one object a line: {error.msg} at column {error.colno}"
        raise TimelineError(message) from None
    if entry := _read_plainly(timeline, data):
        timeline.entries.append(entry)
        return
    _require(isinstance(data, dict), "expected a JSON object, not {}", data)
    if "home" in data:
        _require(not timeline.entries, "'home' must be the first line")
        _read_home(timeline, data["home"])
        return
    timeline.entries.append(_read_entry(timeline, data))


def _read_plainly(timeline: Timeline, data: Any) -> Entry | None:  # noqa: ANN401
    """Read a known sensor's change, which is nearly every line of a long log."""
    try:
        name, state = data["sensor"], STATES[data["state"]]
        role, room = timeline.sensors[name]
        same = data.get("role", role) == role and data.get("room", room) == room
    except KeyError, TypeError:
        return None
    if not (same and data.keys() <= _SENSOR_KEYS):
        return None
    return Entry(_read_time(timeline, data.get("at")), "sensor", name, state)


def _read_entry(timeline: Timeline, data: dict[str, Any]) -> Entry:
    kinds = [kind for kind in KINDS if kind in data]
    _check_spelling(data, does_something=bool(kinds))
    _require(len(kinds) <= 1, "a line does one thing, but this has {}", kinds)
    if kinds == ["sensor"]:
        return _read_sensor(timeline, data)
    at = _read_time(timeline, data.get("at"))
    if not kinds:
        _require(not data.keys() & {"role", "room", "state"}, "'sensor' is missing")
        return Entry(at, None)
    (kind,) = kinds
    if kind == "restart":
        _require(isinstance(data[kind], bool), "'restart' must be true or false")
        return Entry(at, kind if data[kind] else None)
    if kind in CHOICES:
        return Entry(at, kind, _choose(data, kind, CHOICES[kind]))
    _require(isinstance(data[kind], str), "{} must be text", kind)
    return Entry(at, kind, data[kind])


def _check_spelling(data: dict[str, Any], *, does_something: bool) -> None:
    """Let extra fields by, unless one is all that the line has, or is a slip."""
    wanted = _SENSOR_KEYS if "sensor" in data else {"at"} if does_something else _KEYS
    for key in sorted(data.keys() - _KEYS):
        meant = get_close_matches(key.strip().lower(), wanted - data.keys(), 1, 0.75)
        _require(not meant, "unknown field {}: did you mean {}?", key, *meant)
        _require(does_something, "unknown field {}, so the line does nothing", key)


def _choose(data: dict[str, Any], key: str, choices: Iterable[str]) -> str:
    value = data.get(key)
    if not isinstance(value, str) or value not in choices:
        message = f"'{key}' is {value!r:.80}, and must be one of {', '.join(choices)}"
        raise TimelineError(message)
    return value


def _read_home(timeline: Timeline, home: object) -> None:
    if not isinstance(home, dict):
        raise TimelineError("'home' must be an object")  # noqa: TRY003
    unknown = home.keys() - {"time_zone", "language", "schedule"}
    _require(not unknown, "unknown field {} in 'home'", min(unknown, default=""))
    if "language" in home:
        timeline.language = _choose(home, "language", LANGUAGES)
    timeline.schedule = home.get("schedule", True)
    _require(isinstance(timeline.schedule, bool), "'schedule' must be true or false")
    try:
        timeline.zone = ZoneInfo(home.get("time_zone", demo.TIME_ZONE))
    except KeyError, OSError, TypeError, ValueError:
        _require(None, "'time_zone' {} is not a known time zone", home["time_zone"])


def _read_time(timeline: Timeline, text: Any) -> datetime:  # noqa: ANN401
    _require(text is not None, "'at' is missing")
    try:
        written = datetime.fromisoformat(text)
        local = written.replace(tzinfo=written.tzinfo or timeline.zone)
        at = local.astimezone(UTC)
    except TypeError, ValueError, OverflowError:
        message = (
            f"'at' is {text!r:.80}, which is not an ISO 8601 time such as {_EXAMPLE}"
        )
        raise TimelineError(message) from None
    _require(1970 < at.year < 9000, "'at' {} is out of range", text)  # noqa: PLR2004
    if timeline.entries:
        previous = timeline.entries[-1].at
        if at < previous:
            # When the clocks go back, the same hour comes round a second time.
            at = local.replace(fold=1).astimezone(UTC)
        _require(at >= previous, "'at' {} is earlier than the line before", text)
        span = (at - timeline.entries[0].at).days
        _require(span <= LONGEST_SPAN_DAYS, "'at' {} is over ten years on", text)
    return at


def _read_sensor(timeline: Timeline, data: dict[str, Any]) -> Entry:
    at, name = _read_time(timeline, data.get("at")), data["sensor"]
    _require(name and isinstance(name, str), "'sensor' must be a name")
    known = timeline.sensors.get(name)
    if known is None or known != (
        data.get("role", known[0]),
        data.get("room", known[1]),
    ):
        _declare_sensor(timeline, name, data)
    return Entry(at, "sensor", name, STATES[_choose(data, "state", STATES)])


def _declare_sensor(timeline: Timeline, name: str, data: dict[str, Any]) -> None:
    """Learn a sensor's role and room, which later lines may leave out."""
    known = timeline.sensors.get(name)
    role = (
        known[0]
        if known and "role" not in data
        else ROLES[_choose(data, "role", ROLES)]
    )
    room = data.get("room", known and known[1])
    _require(room is None or isinstance(room, str), "'room' must be text")
    _require(len(timeline.sensors) < MOST_SENSORS, "over {} sensors", MOST_SENSORS)
    _check_spelt_alike(name, timeline.sensors)
    if room:
        _check_spelt_alike(room, (one for _, one in timeline.sensors.values() if one))
    same = timeline.sensors.setdefault(name, (role, room)) == (role, room)
    _require(same, "{} had another role or room on an earlier line", name)


def _check_spelt_alike(name: str, earlier: Iterable[str]) -> None:
    """Refuse a slip that would make two sensors, or two rooms, out of one."""

    def loosely(text: str) -> str:
        return normalize("NFKC", text).casefold().strip().rstrip(".")

    for other in earlier:
        slip = other != name and loosely(other) == loosely(name)
        _require(not slip, "{} was spelt {} on an earlier line", name, other)
