"""Reduce a text in any script to the terms that it can be found by."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
import re

from ..understanding.text import HAN, WORD, tidy
from .vocabulary import Vocabulary

_HAN = re.compile(f"[{HAN}]")
_WORD_OR_PAUSE = re.compile(rf"({WORD})|[^\w\s]")


def is_han(word: str) -> bool:
    """Tell whether a word is a Chinese character."""
    return bool(_HAN.match(word))


class Terms:
    """The stop words and endings of every language together."""

    def __init__(self, vocabularies: Sequence[Vocabulary]) -> None:
        """Pool the languages, since a search does not say which it is in."""
        self._vocabularies = vocabularies
        self._stop_words = frozenset[str]().union(*(v.stop_words for v in vocabularies))
        self._stems = [stem for each in vocabularies for stem in each.stems]

    def of(self, text: str) -> list[str]:
        """List a text's terms in order, each once."""
        terms: list[str] = []
        for han, run in groupby(_WORD_OR_PAUSE.findall(tidy(text)), is_han):
            if han:
                terms += self._chinese(list(run))
            else:
                terms += (self._stem(w) for w in run if w and w not in self._stop_words)
        return list(dict.fromkeys(terms))

    def _stem(self, word: str) -> str:
        for ending, replacement in self._stems:
            word = ending.sub(replacement, word)
        return word

    def _chinese(self, characters: list[str]) -> Iterator[str]:
        """Give pairs, and characters too: the word for medicine is only one long."""
        for vocabulary in self._vocabularies:
            if vocabulary.spelling.is_native(characters[0]):
                characters = vocabulary.spelling.keys(characters)
        for small, group in groupby(characters, self._stop_words.__contains__):
            if not small:
                run = list(group)
                yield from map("".join, pairwise(run))
                yield from run
