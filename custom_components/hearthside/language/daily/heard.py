"""A sentence with its concepts, able to give back any part exactly as she said it."""

from collections.abc import Container, Iterable, Sequence
import re

from ..understanding.grammar import Found, Span
from ..understanding.text import BREAK, HAN, tidy
from .numbers import Numbers, find_numbers, number_concepts
from .people import Contacts, People, directory
from .vocabulary import Vocabulary

_LETTER = rf"(?:[^\W\d_{HAN}]|[\u0300-\u036f\u0900-\u0963\u0970-\u0be5])"
_INSIDE = "['`\u2018\u2019\u02bc\u00ad\u200b-\u200d]"
_TOKEN = re.compile(
    rf"(\d+(?:(?:/\d+)+|\.\d(?!\d))?|[{HAN}]|{_LETTER}+(?:{_INSIDE}+{_LETTER}+)*)"
    r"|[!?\u3002\u0964\uff01\uff1f]|(?<!\.)\.(?![.\w])"
)
_CLOSING = re.compile(r"[?\uff1f%]?")


def _split(text: str, abbreviations: Container[str]) -> tuple[list[str], list[Span]]:
    """List the words, with a `BREAK` around each sentence, and where each stands."""
    words, places = [BREAK], [(0, 0)]
    for token in _TOKEN.finditer(text):
        if token[1] or not (
            words[-1] == BREAK
            or (token[0] == "." and words[-1].lower() in abbreviations)
        ):
            words.append(token[1] or BREAK)
            places.append(token.span())
    if words[-1] != BREAK:
        words.append(BREAK)
        places.append((len(text), len(text)))
    return tidy("\0".join(words)).replace(" ", "").split("\0"), places


class Heard:
    """Words and concepts. Languages share word positions, so they can be mixed."""

    def __init__(
        self,
        text: str,
        spoken: Sequence[Vocabulary],
        contacts: Contacts = (),
        every: tuple[Vocabulary, ...] = (),
    ) -> None:
        """Read a text with each vocabulary that it may be spoken in."""
        self.text = text
        self.spoken = spoken
        self.words, self._places = _split(text, spoken[-1].abbreviations)
        self.found: Found = {}
        self.numbers: Numbers = {}
        self.people: People = {}
        keyed = {each: each.spelling.keys(self.words) for each in spoken}
        spelt = {v: v.spelling.symbols(self.words, keys) for v, keys in keyed.items()}
        small = {
            i for v in spoken for i, s in enumerate(spelt[v]) if s in v.stop_symbols
        }
        self.content = [
            i for i, word in enumerate(self.words) if i not in small and word != BREAK
        ]
        """The positions of the words that are not stop words."""
        taken = {i for v in spoken for i, s in enumerate(spelt[v]) if s in v.not_names}
        names = (i for i in self.content if self.words[i][:1].isalpha())
        given = [("name", (i, i + 1)) for i in names if i not in taken]
        for vocabulary, keys in keyed.items():
            relations = [
                (span, kinds)
                for span, kinds in vocabulary.relations.find(keys)
                if not vocabulary.stop_words.issuperset(self.words[slice(*span)])
                or span[1] - span[0] > 1
            ]
            given += [("relation", span) for span, _ in relations]
            if contacts:
                known = directory(contacts, vocabulary, every)
                self.people = known.find(keys, relations) | self.people
            self.numbers = find_numbers(self.words, keys, vocabulary) | self.numbers
        given += [("contact", span) for span in self.people]
        given += number_concepts(self.numbers, self.words)
        for concept, span in given:
            self.found.setdefault(concept, []).append(span)
        for vocabulary, symbols in spelt.items():
            for concept, spans in vocabulary.find(symbols, given).items():
                self.found.setdefault(concept, []).extend(spans)

    def has(self, *concepts: str) -> bool:
        """Tell whether any of these was found."""
        return any(concept in self.found for concept in concepts)

    def spans(self, *concepts: str) -> list[Span]:
        """List where these were found."""
        return [span for concept in concepts for span in self.found.get(concept, ())]

    def covered(self, *concepts: str) -> set[int]:
        """Give the positions of the words that are part of these concepts."""
        spans = self.spans(*concepts)
        return {i for span in spans for i in range(*span) if self.words[i] != BREAK}

    def says(self, concept: str) -> bool:
        """Tell whether a concept was found clear of `except.<concept>`."""
        if concept not in self.found:
            return False
        barred = self.covered(f"except.{concept}")
        return any(barred.isdisjoint(range(*span)) for span in self.found[concept])

    def trimmed(self, span: Span, spare: Iterable[Span] = ()) -> Span:
        """Take sentence breaks and spare phrases off both ends of a span."""
        start, end = span
        ahead: dict[int, int] = {}
        behind: dict[int, int] = {}
        for first, last in spare:
            if first < end and last > start:
                ahead[max(first, start)] = max(last, ahead.get(max(first, start), 0))
                behind[min(last, end)] = min(first, behind.get(min(last, end), end))
        while start < end and (start in ahead or self.words[start] == BREAK):
            start = ahead.get(start, start + 1)
        while start < end and (end in behind or self.words[end - 1] == BREAK):
            end = behind.get(end, end - 1)
        return start, max(start, end)

    def verbatim(self, span: Span, attached: str = "") -> str:
        """Give her own words, less any ending of the `attached` kind on the last."""
        start, end = self.trimmed(span)
        if start >= end:
            return ""
        stop = self._places[end - 1][1]
        closing = _CLOSING.match(self.text, stop)
        if closing and (attached == "message" or closing[0] == "%"):
            stop = closing.end()
        said = self.text[self._places[start][0] : stop]
        for vocabulary in self.spoken:
            if ending := vocabulary.attached.get(attached):
                said = ending.sub("", said)
        return said
