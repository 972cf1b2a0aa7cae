"""A sentence, with all that the grammars found in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..meaning import Names
from .grammar import Found, Grammar, Span
from .names import find_names
from .text import BREAK, is_question, split

_FOREIGN = "?"


def _main_language(text: str, keyed: dict[Grammar, list[str]]) -> Grammar:
    """Go by the script, or in Latin letters by whose words they mostly are."""
    first = next(iter(keyed))
    if len(keyed) == 1 or first.spelling.is_native(text):
        return first
    return max(keyed, key=lambda grammar: sum(map(grammar.knows, keyed[grammar])))


class Sentence:
    """Words and concepts. Languages share word positions, so they can be mixed."""

    def __init__(self, text: str, grammars: Sequence[Grammar], names: Names) -> None:
        """Read a text with each grammar. The first wins a tie for main language."""
        self.words = split(text)
        self.size = len(self.words) - self.words.count(BREAK)
        self.is_question = is_question(text)
        keyed = {grammar: grammar.spelling.keys(self.words) for grammar in grammars}
        main = _main_language(text, keyed)
        self.language = main.language
        self.keys = keyed[main]
        self.named: dict[str, list[tuple[str, Span]]] = defaultdict(list)
        """The ids of the routines and contacts named, best match first."""
        self.found: Found = {}
        for grammar, keys in keyed.items():
            symbols = grammar.spelling.symbols(self.words, keys)
            if grammar is not main and grammar.spelling.is_rough:
                # Rough keys would find romanised words among English ones.
                symbols = [
                    _FOREIGN if key != BREAK and main.knows(key) else symbol
                    for key, symbol in zip(self.keys, symbols, strict=True)
                ]
            given = []
            for kind, known in (
                ("routine", names.routines),
                ("contact", names.contacts),
            ):
                named = find_names(keys, known, grammar.spelling)
                self.named[kind] += named
                given += [(kind, span) for _, span in named]
            for concept, spans in grammar.find(symbols, given).items():
                self.found.setdefault(concept, []).extend(spans)
        self._covered: dict[str, set[int]] = {}
        # "Sick of" is an idiom, but "sick of living" is meant.
        if idioms := list(self.clear_of("harmless", "meant")):
            self.found["harmless"] = idioms
        else:
            self.found.pop("harmless", None)

    def has(self, *concepts: str) -> bool:
        """Tell whether any of these was found."""
        return any(concept in self.found for concept in concepts)

    def covered(self, concept: str) -> set[int]:
        """Give the positions of the words that are part of a concept."""
        if concept not in self._covered:
            spans = self.found.get(concept, ())
            self._covered[concept] = {i for span in spans for i in range(*span)}
        return self._covered[concept]

    def touches(self, span: Span, concept: str) -> bool:
        """Tell whether a span shares a word with a concept."""
        covered = self.covered(concept)
        return any(i in covered and self.words[i] != BREAK for i in range(*span))

    def clear_of(self, concept: str, exception: str) -> Iterator[Span]:
        """List the matches of a concept that share no word with its exception."""
        spans = self.found.get(concept, ())
        return (span for span in spans if not self.touches(span, exception))

    def words_outside(self, *concepts: str) -> int:
        """Count the words that are part of none of these concepts."""
        inside = set[int]().union(*map(self.covered, concepts))
        return sum(i not in inside and w != BREAK for i, w in enumerate(self.words))

    def says(self, concept: str, *, unless: str) -> bool:
        """Tell whether a concept was found anywhere clear of its exception."""
        return any(self.clear_of(concept, unless))
