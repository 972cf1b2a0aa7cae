"""Find every concept in a sentence, for one language."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from .patterns import ANY, Compiler, Node, merge
from .spelling import Spelling
from .text import BREAK

DATA = Path(__file__).parent.parent / "data"
SHARED_RULES = Path(__file__).with_name("rules.yaml")
FILES = ("words.yaml", "themes.yaml", "danger.yaml", "replies.yaml", "requests.yaml")
_SHORTEST_AFFIX = 2
_LONGEST_AFFIX = 20
_SHORTEST_STEM = 4

type Span = tuple[int, int]
"""The index of a match's first word, and of the word after its last."""

type Found = dict[str, list[Span]]
"""Where each concept was found."""

type _Chart = list[list[tuple[str, int]]]
"""For each word, the symbols that start there and where each ends."""


def _read(path: Path) -> dict[str, Any]:
    # The base loader leaves "yes" and "no" as words.
    content: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CBaseLoader)  # noqa: S506
    return content


class Grammar:
    """The rules that all languages share, with one language's words and rules."""

    def __init__(self, folder: Path) -> None:
        """Read and compile a language's folder."""
        self.language = folder.name
        self.spelling = Spelling(_read(folder / "spelling.yaml"))
        self._affixes: set[str] = set()
        self._words: set[str] = set()
        compiler = Compiler(cache(self._forms), self.spelling.reach)
        nodes: list[Node] = []
        self.concepts: set[str] = set()
        for path in (SHARED_RULES, *(folder / name for name in FILES)):
            for concept, patterns in _read(path).items():
                self.concepts.add(concept)
                nodes += compiler.compile(concept, patterns)
        self.mentioned = {symbol[1:-1] for symbol in compiler.mentioned}
        self._root = merge(nodes)

    def _forms(self, word: str) -> set[tuple[str, ...]]:
        forms = self.spelling.forms(word)
        (self._affixes if "*" in word else self._words).update(*forms)
        return forms

    def knows(self, key: str) -> bool:
        """Tell whether this grammar has a use for a word."""
        return key in self._words or bool(self._affixes_of(key))

    def find(self, keys: Sequence[str], given: Iterable[tuple[str, Span]]) -> Found:
        """Match every pattern everywhere, starting from some concepts already known.

        Working from the last word back, all that follows a word is known by the
        time it is reached. No pattern repeats, so the time is linear.
        """
        chart: _Chart = [
            [(symbol, index + 1) for symbol in self._symbols(key)]
            for index, key in enumerate(keys)
        ]
        chart.append([])
        for concept, (start, end) in given:
            chart[start].append((f"<{concept}>", end))
        found: Found = defaultdict(list)
        for start in reversed(range(len(keys))):
            for symbol, end in self._grow(chart, start):
                found[symbol[1:-1]].append((start, end))
        return found

    def _symbols(self, key: str) -> list[str]:
        if key == BREAK:
            return [BREAK]
        stem = key.removesuffix(self.spelling.joined)
        if key not in self._words and len(stem) >= _SHORTEST_STEM:
            return [stem, ANY, *self._affixes_of(key)]
        return [key, ANY, *self._affixes_of(key)]

    def _affixes_of(self, key: str) -> list[str]:
        symbols = []
        if self._affixes and len(key) > 1:
            for size in range(_SHORTEST_AFFIX, min(len(key), _LONGEST_AFFIX) + 1):
                if (stem := key[:size] + "*") in self._affixes:
                    symbols.append(stem)
                if (ending := "*" + key[-size:]) in self._affixes:
                    symbols.append(ending)
        return symbols

    def _grow(self, chart: _Chart, start: int) -> Iterable[tuple[str, int]]:
        """Add the concepts that start at one word to the chart, and list them."""
        first = self._root.onward
        pending = [(first[s], end) for s, end in chart[start] if s in first]
        seen = set(pending)
        grown: dict[tuple[str, int], None] = {}
        while pending:
            node, at = pending.pop()
            onward = node.onward
            steps = [(onward[s], end) for s, end in chart[at] if s in onward]
            for concept in node.complete:
                grown[concept, at] = None
                if concept in first:
                    steps.append((first[concept], at))
            for step in steps:
                if step not in seen:
                    seen.add(step)
                    pending.append(step)
        chart[start] += grown
        return grown
