"""One language's `daily*.yaml` files, compiled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
import re
from typing import Any

from ..understanding import plain
from ..understanding.grammar import Grammar, _read
from ..understanding.patterns import Compiler, merge
from ..understanding.spelling import Spelling
from .errand import Wish
from .lexicon import Lexicon

_SHARED_RULES = Path(__file__).with_name("rules.yaml")
_HER_WORDS = "..."
_ONLY_AFTER_A_NUMBER = ("part.am", "part.pm")


@dataclass(frozen=True, slots=True)
class Frame:
    """A way of asking, as the concepts that stand before and after her own words."""

    wish: Wish
    lead: str
    tail: str | None
    has_words: bool


def _entries(table: dict[str, str]) -> Iterator[tuple[str, str]]:
    for value, phrases in table.items():
        for phrase in phrases.split(","):
            yield phrase, value


class _MixedSpelling(Spelling):
    """Keeps apart the English words that would share a key: "call" is not "kal"."""

    def __init__(self, settings: dict[str, Any], english: str) -> None:
        self._english = frozenset(english.split())
        super().__init__(settings)

    def keys(self, words: Sequence[str]) -> list[str]:
        keys = super().keys(words)
        if self._english.isdisjoint(words):
            return keys
        pairs = zip(words, keys, strict=True)
        return [f"={word}" if word in self._english else key for word, key in pairs]


class Vocabulary(Grammar):
    """A grammar of the ordinary day, with the numbers and relations of its language."""

    def __init__(self, folder: Path) -> None:
        """Read and compile a language's folder."""
        data: dict[str, Any] = {}
        for path in sorted(folder.glob("daily*.yaml")):
            for section, content in _read(path).items():
                known = data.get(section)
                data[section] = known | content if known else content
        settings = _read(folder / "spelling.yaml")
        settings["sounds"] = [*settings.get("sounds", ()), *data.get("sounds", ())]
        settings["endings"] = data.get("name_endings", "")
        self.language = folder.name
        self.spelling = spelling = _MixedSpelling(settings, data.get("english", ""))
        self.stop_words = frozenset(plain(data["stop_words"]).split())
        self.stop_symbols = self._symbols_of(data["stop_words"])
        self.not_names = self._symbols_of(data["not_names"])
        self.abbreviations = frozenset(data.get("abbreviations", "").split())
        self.stems = [(re.compile(old), new) for old, new in data.get("stems", ())]
        self.attached = {k: re.compile(v) for k, v in data.get("attached", {}).items()}
        numbers = ((word, float(n)) for word, n in _entries(data["numbers"]))
        self.numbers = Lexicon(numbers, spelling, inflected=False)
        self.relations = Lexicon(_entries(data["relations"]), spelling, inflected=True)
        self.frames: dict[str, Frame] = {}
        """Each frame, under the concept that shows it is worth trying."""
        self._compile(data)

    def _symbols_of(self, text: str) -> frozenset[str]:
        words = plain(text).split()
        keys = self.spelling.keys(words)
        return frozenset((*keys, *self.spelling.symbols(words, keys)))

    def _compile(self, data: dict[str, Any]) -> None:
        rules = [*_read(_SHARED_RULES).items(), *data["patterns"].items()]
        words = ("day.", "part.", "weekday.", "week.", "every.")
        rules += [
            ("time.word", f"<{concept}>")
            for concept, _ in rules
            if concept.startswith(words) and concept not in _ONLY_AFTER_A_NUMBER
        ]
        for family in ("unit", "month"):
            rules += [
                (family, f"<{c}>") for c, _ in rules if c.startswith(family + ".")
            ]
        for wish, patterns in data["wishes"].items():
            for pattern in filter(str.strip, patterns.split(",")):
                rules += self._frame(Wish(wish), pattern)
        self._affixes = set()
        self._words = set()
        compiler = Compiler(cache(self._forms), self.spelling.reach)
        self._root = merge(node for rule in rules for node in compiler.compile(*rule))
        self.concepts = {concept for concept, _ in rules}
        self.mentioned = {symbol[1:-1] for symbol in compiler.mentioned}

    def _frame(self, wish: Wish, pattern: str) -> Iterator[tuple[str, str]]:
        """Turn "lead ... tail" into rules that hold it to the edges of a sentence."""
        before, gap, after = (part.strip() for part in pattern.partition(_HER_WORDS))
        name = f"{self.language}.{len(self.frames)}"
        lead = f"{name}.lead" if before else "open"
        tail = f"{name}.tail" if after else None
        self.frames[tail or lead] = Frame(wish, lead, tail, has_words=bool(gap))
        if before:
            yield lead, f"<open> {before}" if gap else f"<open> {before} <close>"
        if tail:
            yield tail, f"{after} <close>"
