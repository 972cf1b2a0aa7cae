"""Spot the home's own routines and contacts in a sentence."""

from collections.abc import Sequence
from functools import lru_cache

from .grammar import Span
from .spelling import Spelling
from .text import plain

type _Known = tuple[tuple[str, str], ...]


@lru_cache(maxsize=64)
def _index(known: _Known, spelling: Spelling) -> dict[str, list[tuple[str, list[str]]]]:
    """List each whole name, and each telling word of it, under its first word."""
    index: dict[str, list[tuple[str, list[str]]]] = {}
    for identity, name in known:
        keys = spelling.keys(plain(name).split())
        telling = [[key] for key in keys if key not in spelling.small_words]
        for form in (keys, *telling):
            index.setdefault(form[0], []).append((identity, form))
    return index


def find_names(
    keys: Sequence[str], known: _Known, spelling: Spelling
) -> list[tuple[str, Span]]:
    """List the ids named and where, the longest match first."""
    if not known:
        return []
    index = _index(known, spelling)
    found = []
    for start, key in enumerate(keys):
        for identity, form in index.get(spelling.bare(key, index), ()):
            rest = keys[start + 1 : start + len(form)]
            if len(rest) == len(form) - 1 and all(
                spelling.bare(said, (word,)) == word
                for said, word in zip(rest, form[1:], strict=True)
            ):
                found.append((identity, (start, start + len(form))))
    return sorted(found, key=lambda match: match[1][0] - match[1][1])
