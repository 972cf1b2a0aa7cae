"""Bring the many ways of writing a word together."""

from collections.abc import Container, Iterable, Sequence
import re
from typing import Any

from .text import split

type _Rules = list[tuple[re.Pattern[str], str]]


def _rules(pairs: Iterable[tuple[str, str]]) -> _Rules:
    return [(re.compile(before), after) for before, after in pairs]


def _rewrite(text: str, rules: _Rules) -> list[str]:
    text = f" {text} "
    for before, after in rules:
        text = before.sub(after, text)
    return text[1:-1].split(" ")


class Spelling:
    """One language's `spelling.yaml`.

    A word in the language's own script and its romanised forms share a rough key, so
    the grammar lists it once and the classifier learns it once. Different words can
    share a key too, so the grammar holds a word in its own script to its spelling.
    """

    def __init__(self, settings: dict[str, Any]) -> None:
        """Take the contents of the file."""
        script = settings.get("script")
        self._script = re.compile(f"[{script}]") if script else None
        self.reach = int(settings["reach"])
        self._letters = {
            ord(entry[0]): entry[1:] for entry in settings.get("letters", "").split()
        }
        self._sounds = _rules(settings.get("sounds", ()))
        self.is_rough = bool(self._sounds)
        self._variants = _rules(settings.get("variants", ()))
        self._same: dict[str, list[list[str]]] = {}
        for line in settings.get("same", ()):
            forms = [split(form)[1:-1] for form in line.split(",")]
            self._same[forms[0][0]] = forms
        self._endings = settings.get("endings", "").split()
        self.joined = settings.get("joined", "")
        self.small_words = frozenset(self.keys(split(settings["small_words"])))

    def is_native(self, text: str) -> bool:
        """Tell whether a text uses the script that only this language has."""
        return bool(self._script and self._script.search(text))

    def keys(self, words: Sequence[str]) -> list[str]:
        """Give each word's rough key, in the same order."""
        return _rewrite(" ".join(words).translate(self._letters), self._sounds)

    def symbols(self, words: Sequence[str], keys: list[str]) -> list[str]:
        """Give what the grammar matches each word by."""
        if not self._variants:
            return keys
        spelt = _rewrite(" ".join(words), self._variants)
        return [k if s.isascii() else s for k, s in zip(keys, spelt, strict=True)]

    def forms(self, word: str) -> set[tuple[str, ...]]:
        """Give every run of symbols that a pattern's word stands for."""
        forms = set()
        for words in self._same.get(word, [[word]]):
            keys = self.keys(words)
            forms |= {tuple(keys), tuple(self.symbols(words, keys))}
        return forms

    def bare(self, key: str, known: Container[str]) -> str:
        """Take a case ending off a key, if that leaves a known name."""
        if key not in known:
            for ending in self._endings:
                if key.endswith(ending) and (name := key[: -len(ending)]) in known:
                    return name
        return key
