"""Work out which contact she means, by name or by relation, in any language."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..understanding import plain
from ..understanding.grammar import Span
from .lexicon import Lexicon
from .vocabulary import Vocabulary

_SHORTEST_NAME = 3
_FULL_CHINESE_NAME = 3

type Contacts = tuple[tuple[str, str], ...]
type People = dict[Span, frozenset[str]]
"""Where someone is named, and the contacts who answer to that name."""


def _relation(words: list[str], vocabularies: Sequence[Vocabulary]) -> str | None:
    """Tell which relation a contact's name is, if it is nothing more than that."""
    for vocabulary in vocabularies:
        keys = vocabulary.spelling.keys(words)
        for (start, end), relations in vocabulary.relations.find(keys):
            if vocabulary.stop_symbols.issuperset(keys[:start] + keys[end:]):
                return relations[0]
    return None


def _short_names(words: list[str], vocabulary: Vocabulary) -> Iterator[str]:
    """List the parts of a name that she might use alone."""
    if len(words) == _FULL_CHINESE_NAME and all(len(word) == 1 for word in words):
        yield " ".join(words[1:])
    for word, key in zip(words, vocabulary.spelling.keys(words), strict=True):
        if len(word) >= _SHORTEST_NAME and key not in vocabulary.spelling.small_words:
            yield word


class Directory:
    """A home's contacts, as one language would say them."""

    def __init__(
        self, contacts: Contacts, vocabulary: Vocabulary, every: Sequence[Vocabulary]
    ) -> None:
        """Index each contact under its names and its relation."""
        self._related: dict[str, set[str]] = {}
        names = []
        for identity, name in contacts:
            if not (words := plain(name).split()):
                continue
            names.append((name, identity))
            if relation := _relation(words, every):
                self._related.setdefault(relation, set()).add(identity)
            else:
                names += [(n, identity) for n in _short_names(words, vocabulary)]
        self._names = Lexicon(names, vocabulary.spelling, inflected=True)

    def find(
        self, keys: Sequence[str], relations: Sequence[tuple[Span, list[str]]]
    ) -> People:
        """Find the contacts named. "My daughter Priya" is one person, if they agree."""
        people = {span: frozenset(ids) for span, ids in self._names.find(keys)}
        for span, kinds in relations:
            if ids := self._related.get(kinds[0]):
                people[span] = people.get(span, frozenset()) | ids
        ending = {end: (start, ids) for (start, end), ids in people.items()}
        for (start, end), named in list(people.items()):
            if start in ending and (both := named & ending[start][1]):
                people[ending[start][0], end] = both
        return people


directory = lru_cache(maxsize=32)(Directory)
