"""Bring the many ways of writing a word to one key."""

from collections.abc import Container, Sequence
import re
from typing import Any

from .text import split, tidy


class Spelling:
    """One language's `spelling.yaml`.

    A word in the language's own script and its romanised forms share a key, so the
    grammar lists it once and the classifier learns it once.
    """

    def __init__(self, settings: dict[str, Any]) -> None:
        """Take the contents of the file."""
        script = settings.get("script")
        self._script = re.compile(f"[{script}]") if script else None
        self.reach = int(settings["reach"])
        self._letters = {
            ord(entry[0]): entry[1:] for entry in settings.get("letters", "").split()
        }
        self._sounds = [(re.compile(a), b) for a, b in settings.get("sounds", ())]
        self._same: dict[str, list[list[str]]] = {}
        for line in settings.get("same", ()):
            forms = [self.keys(split(form)[1:-1]) for form in line.split(",")]
            self._same[forms[0][0]] = forms
        self._endings = settings.get("endings", "").split()
        self.small_words = frozenset(self.keys(split(settings["small_words"])))

    def is_native(self, text: str) -> bool:
        """Tell whether a text uses the script that only this language has."""
        return bool(self._script and self._script.search(text))

    def keys(self, words: Sequence[str]) -> list[str]:
        """Give each word's key, in the same order."""
        text = f" {' '.join(words)} ".translate(self._letters)
        for sound, replacement in self._sounds:
            text = sound.sub(replacement, text)
        return text[1:-1].split(" ")

    def forms(self, word: str) -> list[list[str]]:
        """Give every run of keys that a pattern's word stands for."""
        keys = self.keys([tidy(word)])
        return self._same.get(keys[0], [keys])

    def bare(self, key: str, known: Container[str]) -> str:
        """Take a case ending off a key, if that leaves a known name."""
        if key not in known:
            for ending in self._endings:
                if key.endswith(ending) and (name := key[: -len(ending)]) in known:
                    return name
        return key
