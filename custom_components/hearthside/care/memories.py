"""What she has told us that is worth keeping.

Recall has to answer within a turn and without I/O, so memories are indexed here and
the store only keeps them. A limit on their number keeps that small.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from ..language.daily.errand import Sort

MOST_MEMORIES = 2000
LONGEST_MEMORY = 300


@dataclass(frozen=True, kw_only=True, slots=True)
class Memory:
    """One fact, in her own words unless a model or the family put it otherwise."""

    id: str
    resident: str
    at: datetime
    sort: Sort
    text: str
    terms: tuple[str, ...]
    source: str
    """Who put it into words: "resident", "model" or "family"."""
    routine: str | None = None

    @property
    def worth(self) -> int:
        """From 0 to 3: a person's words outrank a model's, and a preference a fact."""
        return 2 * (self.source != "model") + (self.sort is Sort.PREFERENCE)


class Memories:
    """One resident's memories, oldest first."""

    def __init__(self) -> None:
        """Start with none."""
        self.by_id: dict[str, Memory] = {}
        self.preferences: dict[str, Memory] = {}
        self._by_term: dict[str, set[str]] = {}
        self._by_worth: tuple[dict[str, Memory], ...] = ({}, {}, {}, {})

    def add(self, memory: Memory) -> None:
        """Keep a memory."""
        self.by_id[memory.id] = memory
        self._by_worth[memory.worth][memory.id] = memory
        if memory.sort is Sort.PREFERENCE:
            self.preferences[memory.id] = memory
        for term in memory.terms:
            self._by_term.setdefault(term, set()).add(memory.id)

    def remove(self, memory: Memory) -> None:
        """Let a memory go."""
        del self.by_id[memory.id], self._by_worth[memory.worth][memory.id]
        self.preferences.pop(memory.id, None)
        for term in set(memory.terms):
            self._by_term[term].remove(memory.id)
            if not self._by_term[term]:
                del self._by_term[term]

    def least_worth(self) -> Memory:
        """Return the oldest of those that can best be spared."""
        return next(one for kept in self._by_worth for one in kept.values())

    def with_all(self, terms: Iterable[str]) -> list[Memory]:
        """Return the memories that have every one of some terms."""
        holders = sorted((self._by_term.get(term, set()) for term in terms), key=len)
        found = set.intersection(*holders) if holders else ()
        return [self.by_id[one] for one in found]

    def search(self, terms: Iterable[str]) -> list[Memory]:
        """Return the memories that share the most terms, newest first."""
        shared = Counter(one for t in set(terms) for one in self._by_term.get(t, ()))
        best = max(shared.values(), default=0)
        found = (self.by_id[one] for one, count in shared.items() if count == best)
        return sorted(found, key=lambda memory: (memory.at, memory.id), reverse=True)


type Recollections = dict[str, Memories]
"""Each resident's, kept apart."""


def recollections(memories: Iterable[Memory]) -> Recollections:
    """Index stored memories."""
    residents: Recollections = {}
    for memory in memories:
        residents.setdefault(memory.resident, Memories()).add(memory)
    return residents
