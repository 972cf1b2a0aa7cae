"""Find the phrases that name a time, and read them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..understanding.grammar import Span
from .calendar import DAY, HOUR, WEEK, Said, work_out
from .errand import When
from .heard import Heard
from .numbers import YEARS

_CLOCKS = ("time.clock", "time.past", "time.to", "time.short", "time.bare")
_KINDS = ("time.unclear", "time.span", "time.date", *_CLOCKS[:-1], "time.word")
_FAMILIES = ("day.", "part.", "weekday.", "week.", "every.", "unit.", "month.")
_MONTH = 30 * DAY
_LAST_HOUR = 24
_HHMM = 100
_THREE_QUARTERS = 0.75


@dataclass(frozen=True, slots=True)
class Piece:
    """The smallest phrase that says something of a time."""

    kind: str
    span: Span
    tags: tuple[tuple[int, str, str], ...]
    """The position, family and value of each concept within it: (3, "day", "1")."""

    @property
    def settles(self) -> set[str]:
        """Name what it decides. Two pieces that decide the same are two times."""
        if self.kind in _CLOCKS:
            return {"clock"}
        families = {family for _, family, _ in self.tags}
        if self.kind == "time.span":
            short = any(f == "unit" and int(v) < DAY for _, f, v in self.tags)
            return {"clock", "day"} if short else {"day"}
        return {"day"} if self.kind == "time.date" else families & {"day", "week"}


@dataclass(slots=True)
class Phrase:
    """Neighbouring pieces that name one time, with their prepositions."""

    span: Span
    pieces: list[Piece]
    settles: set[str]


def _longest(spans: Iterable[tuple[Span, str]]) -> Iterator[tuple[Span, str]]:
    """Go from left to right, keeping the longest of any that overlap."""
    reached = kept = 0
    for (start, end), kind in sorted(spans, key=lambda s: (s[0][0], -s[0][1])):
        if start >= reached or (start, end) == (kept, reached):
            kept, reached = start, end
            yield (start, end), kind


def _tags(found: list[tuple[Span, str]]) -> tuple[tuple[int, str, str], ...]:
    """Keep the longest of each family: "the day after tomorrow" is not tomorrow."""
    tags = (
        (at, family[:-1], concept.removeprefix(family))
        for family in _FAMILIES
        for (at, _), concept in _longest(f for f in found if f[1].startswith(family))
    )
    return tuple(dict.fromkeys(tags))


def _pieces(heard: Heard, *, loose: bool) -> Iterator[Piece]:
    barred = heard.covered("except.time")
    found = [(span, kind) for kind in _KINDS for span in heard.spans(kind)]
    cues = heard.spans("time.cue", "time.word", "time.date")
    if loose:
        found += [(span, "time.span") for span in heard.spans("time.lasting")]
        cues += heard.spans("time.loose", "open")
    after = {end for _, end in cues}
    before = {start for start, _ in heard.spans("time.follows", "timed")}
    found += [
        (span, "time.bare")
        for span in heard.spans("time.bare")
        if span[0] in after and span[1] in before
    ]
    tags: dict[int, list[tuple[Span, str]]] = {}
    for concept, spans in heard.found.items() if found else ():
        if concept.startswith(_FAMILIES):
            for span in spans:
                tags.setdefault(span[0], []).append((span, concept))
    last = None
    for span, kind in _longest(f for f in found if barred.isdisjoint(range(*f[0]))):
        if span != last:
            inside = [t for i in range(*span) for t in tags.get(i, ())]
            yield Piece(kind, span, _tags([t for t in inside if t[0][1] <= span[1]]))
        last = span


def find_times(heard: Heard, *, loose: bool = False) -> list[Phrase]:
    """List the times named.

    `loose` is for when a time is expected: a number can then be an hour with no "at",
    and "for an hour" says when, not how long a task takes.
    """
    phrases: list[Phrase] = []
    if not heard.has("time.bare", "time.lasting", *_KINDS):
        return phrases
    before = {end: start for start, end in heard.spans("time.before")}
    after = dict(heard.spans("time.after"))
    joins = heard.covered("time.join")
    for piece in _pieces(heard, loose=loose):
        start, end = piece.span
        reached = phrases[-1].span[1] if phrases else 0
        while start in before and before[start] >= reached:
            start = before[start]
        end = after.get(end, end)
        near = phrases and joins.issuperset(range(reached, start))
        if near and phrases[-1].settles.isdisjoint(piece.settles):
            phrases[-1].span = (phrases[-1].span[0], end)
            phrases[-1].pieces.append(piece)
            phrases[-1].settles |= piece.settles
        else:
            phrases.append(Phrase((start, end), [piece], piece.settles))
    return phrases


def _read_clock(said: Said, kind: str, values: list[float]) -> None:
    if kind in ("time.past", "time.to"):
        values = [values[-1], *values[:-1]]
    hour, *rest = values
    if hour >= _HHMM and not rest:
        hour, rest = hour // _HHMM, [hour % _HHMM]
    # "Six forty-five" said as a fraction belongs with seven: it is no afternoon hour.
    said.hour = round(hour) if hour % 1 == _THREE_QUARTERS else int(hour)
    minutes = sum(value * HOUR if value < 1 else value for value in rest)
    sign = -1 if kind in ("time.to", "time.short") else 1
    said.minutes = round((hour - said.hour) * HOUR + sign * minutes)
    said.impossible |= minutes >= HOUR or hour * HOUR + minutes > _LAST_HOUR * HOUR


def _read_span(said: Said, piece: Piece, numbers: dict[int, float]) -> None:
    units = {at: int(value) for at, family, value in piece.tags if family == "unit"}
    total = amount = 0.0
    unit = 1
    for at in range(*piece.span):
        amount += numbers.get(at, 0)
        if at in units:
            unit = units[at]
            total += (amount or (not numbers or min(numbers) > at)) * unit
            amount = 0
    # What is left is the half of "an hour and a half", or minutes with no unit.
    total += amount * (unit if amount < 1 else 1)
    if unit == _MONTH and total % _MONTH == 0:
        said.months = round(total / _MONTH)
    elif unit >= DAY:
        said.days = round(total / DAY)
    else:
        said.wait = timedelta(minutes=total)
    said.impossible |= total <= 0


def _read_tag(said: Said, family: str, value: str) -> None:
    match family:
        case "day":
            said.days = int(value.replace("_", "-"))
        case "week":
            said.weeks = int(value)
        case "month":
            said.month = int(value)
        case "part":
            said.parts.append(value)
        case "weekday":
            said.weekdays.update(int(day) % WEEK for day in value)
        case "every" if said.every != "week":
            said.every = value


def agreeing(phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """Keep the first phrase, and those that fill it out without contradicting it."""
    settled: set[str] = set()
    for phrase in phrases:
        if settled.isdisjoint(phrase.settles):
            settled |= phrase.settles
            yield phrase


def gather(heard: Heard, phrases: Iterable[Phrase]) -> Said:
    """Put together the pieces of the one time that some phrases name."""
    said = Said()
    for phrase in agreeing(phrases):
        for piece in phrase.pieces:
            _read_piece(said, piece, heard)
    return said


def read_time(heard: Heard, phrases: Sequence[Phrase], now: datetime) -> When | None:
    """Work out when some phrases mean."""
    return work_out(gather(heard, phrases), now) if phrases else None


def _read_piece(said: Said, piece: Piece, heard: Heard) -> None:
    numbers: dict[int, float] = {}
    at, end = piece.span
    while at < end:
        if at in heard.numbers:
            numbers[at] = heard.numbers[at][1]
        at = heard.numbers[at][0] if at in heard.numbers else at + 1
    values = list(numbers.values())
    for _, family, value in piece.tags:
        _read_tag(said, family, value)
    if piece.kind == "time.unclear":
        said.impossible = True
    elif piece.kind == "time.span":
        _read_span(said, piece, numbers)
    elif piece.kind in _CLOCKS and values:
        _read_clock(said, piece.kind, values)
        first = heard.words[min(numbers)]
        said.exact = first.isdecimal() and int(first[0]) == 0
    elif piece.kind == "time.date" and values:
        said.year = next((int(v) for v in values if v in YEARS), None)
        *month, said.day = [int(v) for v in values if v not in YEARS] or [0]
        said.month = said.month or (month[0] if month else None)
