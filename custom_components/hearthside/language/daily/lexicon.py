"""Look up words and short phrases that stand for a value."""

from collections.abc import Iterable, Iterator, Sequence

from ..understanding import plain
from ..understanding.grammar import Span
from ..understanding.spelling import Spelling


class Lexicon[T]:
    """Phrases in one language's spelling, each with its value."""

    def __init__(
        self, entries: Iterable[tuple[str, T]], spelling: Spelling, *, inflected: bool
    ) -> None:
        """Index the phrases. An inflected one may carry a case ending."""
        self._spelling = spelling
        self._inflected = inflected
        self._values: dict[str, list[T]] = {}
        self._beginnings: set[str] = set()
        for phrase, value in entries:
            if words := plain(phrase).split():
                keys = spelling.keys(words)
                self._values.setdefault(" ".join(keys), []).append(value)
                self._beginnings.update(" ".join(keys[:n]) for n in range(1, len(keys)))

    def find(self, keys: Sequence[str]) -> Iterator[tuple[Span, list[T]]]:
        """List the longest matches from left to right, with every value of each."""
        reached = 0
        for start, key in enumerate(keys):
            if start < reached:
                continue
            phrase, end, values = key, start + 1, None
            while True:
                if self._inflected:
                    bare = self._spelling.bare(phrase, self._values)
                else:
                    bare = phrase
                if bare in self._values:
                    values, reached = self._values[bare], end
                if phrase not in self._beginnings or end == len(keys):
                    break
                phrase, end = f"{phrase} {keys[end]}", end + 1
            if values:
                yield (start, reached), values
