"""Remembering, recalling, correcting and forgetting."""

from datetime import UTC, datetime, timedelta
from itertools import islice

from ...language.daily.errand import Errand, Remark, Sort
from ...language.phrasebook import Line
from ..effects import Forgotten, Remembered
from ..home import Routine
from ..memories import LONGEST_MEMORY, MOST_MEMORIES, Memories, Memory
from ..moment import Moment
from ..talk.speech import pass_on, say
from .turn import Turn

MOST_RECALLED = 2
MOST_UPCOMING = 20
JUST_NOW = timedelta(minutes=2)


def remember(  # noqa: PLR0913
    m: Moment,
    resident: str,
    text: str,
    sort: Sort,
    *,
    source: str = "resident",
    when: datetime | None = None,
    found_by: tuple[str, ...] = (),
) -> Memory | None:
    """Keep a fact. Saying the same thing again renews it.

    A model's note never displaces what a person said, so it may not be kept.
    """
    book, diary = m.memories(resident), m.diary(resident)
    text = text.strip()
    terms = tuple(dict.fromkeys((*m.tongue.daily.terms(text), *found_by)))
    making_way = _making_way(book, terms)
    if source == "model" and any(one.source != "model" for one in making_way):
        return None
    for one in making_way:
        forget(m, one, asked=False)
    session = m.state.sessions.get(resident)
    memory = Memory(
        id=m.new_id(),
        resident=resident,
        at=m.now,
        sort=sort,
        text=text,
        terms=terms,
        source=source,
        routine=session.routine if session and sort is Sort.PREFERENCE else None,
    )
    book.add(memory)
    if source == "resident":
        diary.last_memory = memory.id
    if when and when > m.now and len(diary.upcoming) < MOST_UPCOMING:
        diary.upcoming[memory.id] = when.astimezone(UTC)
    m.emit(Remembered(memory))
    return memory


def _making_way(book: Memories, terms: tuple[str, ...]) -> list[Memory]:
    """Return a new memory's twins, or else what a full book can best spare."""
    twins = [one for one in book.with_all(terms) if set(one.terms) == set(terms)]
    if twins or len(book.by_id) < MOST_MEMORIES:
        return twins
    return [book.least_worth()]


def forget(m: Moment, memory: Memory, *, asked: bool = True) -> None:
    """Let a memory go, from the store too."""
    m.memories(memory.resident).remove(memory)
    m.diary(memory.resident).upcoming.pop(memory.id, None)
    m.emit(Forgotten(memory.id, asked))


def recall(m: Moment, resident: str, words: str, most: int) -> list[Memory]:
    """Return the memories that fit some words best, or the newest if there are none."""
    book = m.memories(resident)
    if terms := m.tongue.daily.terms(words):
        return book.search(terms)[:most]
    return list(islice(reversed(book.by_id.values()), most))


def preferences_for(m: Moment, resident: str, routine: Routine) -> list[Memory]:
    """Return how she likes a routine done, newest first."""
    named = set(m.tongue.daily.terms(routine.name))
    found = (
        memory
        for memory in reversed(m.memories(resident).preferences.values())
        if memory.routine == routine.id or named.intersection(memory.terms)
    )
    return list(islice(found, MOST_RECALLED))


def keep(
    m: Moment, resident: str, text: str, remark: Remark, found_by: tuple[str, ...] = ()
) -> None:
    """Keep her own words, under the sort that they read as."""
    when = remark.when.at if remark.when else None
    sort = remark.worth_keeping or Sort.GENERAL
    when = when if sort is Sort.UPCOMING else None
    remember(m, resident, text, sort, when=when, found_by=found_by)


def on_remember(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Keep what she asks us to."""
    if not errand.words:
        return False
    if len(errand.words) > LONGEST_MEMORY:
        say(m, turn.resident, Line("too_long"))
        return True
    remark = m.tongue.daily.remark(errand.words, turn.language, m.local)
    keep(m, turn.resident, errand.words, remark)
    say(m, turn.resident, Line("memory.kept"))
    return True


def on_recall(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Say what she told us. If it is nothing, the question may be for someone else."""
    found = recall(m, turn.resident, errand.words, MOST_RECALLED)
    if not found:
        pass_on(m, turn.resident)
        say(m, turn.resident, Line("memory.none"))
        return True
    m.diary(turn.resident).last_memory = found[0].id
    say(m, turn.resident, *(as_told(m, memory) for memory in found))
    return True


def as_told(m: Moment, memory: Memory) -> Line:
    """Say a memory with its day, since "tomorrow" in it meant the day after that."""
    key = "memory.you_said" if memory.source == "resident" else "memory.noted"
    return Line(key, text=memory.text, day=memory.at.astimezone(m.home.zone).date())


def _meant(m: Moment, resident: str, words: str) -> Memory | None:
    """Return the memory that some words point at, or the one last spoken of."""
    book = m.memories(resident)
    last = book.by_id.get(m.diary(resident).last_memory or "")
    if not (terms := m.tongue.daily.terms(words)):
        return last
    found = book.search(terms)
    return last if last in found else next(iter(found), None)


def on_correct(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Put a new fact in place of the one that it corrects."""
    named = _meant(m, turn.resident, errand.words)
    wrong = named or _just_spoken_of(m, turn.resident)
    if wrong is None or not 0 < len(errand.words) <= LONGEST_MEMORY:
        return False
    forget(m, wrong)
    remark = m.tongue.daily.remark(errand.words, turn.language, m.local)
    # "They're in the drawer" must still be found by "my keys".
    keep(m, turn.resident, errand.words, remark, () if named else wrong.terms)
    say(m, turn.resident, Line("memory.corrected", text=errand.words))
    return True


def _just_spoken_of(m: Moment, resident: str) -> Memory | None:
    last = m.memories(resident).by_id.get(m.diary(resident).last_memory or "")
    for at, line in m.talk(resident).said[-1:]:
        if last and m.now - at <= JUST_NOW and (last.at == at or last.text in line):
            return last
    return None


def on_forget(m: Moment, turn: Turn, errand: Errand) -> bool:
    """Forget one thing, and say which."""
    if memory := _meant(m, turn.resident, errand.words):
        forget(m, memory)
        say(m, turn.resident, Line("memory.forgotten", text=memory.text))
    else:
        say(m, turn.resident, Line("memory.none"))
    return True
