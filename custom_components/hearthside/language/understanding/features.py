"""What the classifier sees of a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, product
from zlib import crc32

from .sentence import Sentence
from .signs import Doubt, Sign
from .text import BREAK

PASSAGE = 36
"""The most words that are judged together. More would drown a few urgent ones."""

_LETTER_RUNS = (3, 4, 5)
_LONGEST_WORD = 24
_PAIR_REACH = 4
# These concepts mean the same in every language, so each teaches the others.
_CUES = frozenset(
    """
    chest heart head face limb bone eye throat belly body one_side pain tight racing
    numb limp droop slurred swollen broken burnt blood wont_stop vomit lodged breath
    fell on_floor cant_rise cant_move pills poison scalding fire smoke smell gas leak
    thief stranger cry ambulance unconscious death life ending means despair grave
    afraid rescue violence weapon prowl wound topple perch trapped vital clinical
    toxic creature heat malaise low_mood sway
    """.split()  # noqa: SIM905
)
_SETTINGS = frozenset(
    """
    me partner other not unable now long_ago story earlier slight narrated harmless
    speech pouring swallowed spilt filling indoors hurry urge sudden excess appliance
    mundane pleasant mended
    """.split()  # noqa: SIM905
)
_MOST_CUES = 5
_FRAGMENT = 2


@dataclass(frozen=True, slots=True)
class Features:
    """Hashes of a passage's wording, and of what the grammar made of it."""

    wording: Sequence[int]
    concepts: Sequence[int]


def passages(sentence: Sentence, signs: Sequence[Sign]) -> Iterator[Features]:
    """Describe a sentence whole, or a long text in overlapping pieces."""
    concepts = _concepts(sentence, signs)
    # The words of an idiom or a denial do not mean what they usually do.
    harmless = sentence.covered(Doubt.HARMLESS)
    keys = [
        key.swapcase() + "!" if index in harmless and key != BREAK else key
        for index, key in enumerate(sentence.keys)
    ]
    for start, end in _pieces(sentence):
        words = [key for key in keys[start:end] if key != BREAK]
        found = {concept for at in concepts[start:end] for concept in at}
        cues, settings = sorted(found & _CUES), found & _SETTINGS
        found.update(map("+".join, (*combinations(cues, 2), *product(cues, settings))))
        # So that having no word of trouble at all can count for something.
        found.update(f"under {n} cues" for n in range(len(cues) + 1, _MOST_CUES))
        seed = crc32(sentence.language.encode())
        yield Features(
            [crc32(feature.encode(), seed) for feature in _wording(words)],
            [crc32(feature.encode()) for feature in found],
        )


def is_fragment(sentence: Sentence, signs: Sequence[Sign]) -> bool:
    """Tell whether this is a stray word or two, too few for the classifier to judge."""
    return sentence.size <= _FRAGMENT and not signs and not sentence.has(*_CUES)


def _concepts(sentence: Sentence, signs: Sequence[Sign]) -> list[list[str]]:
    """List the concepts that start at each word."""
    concepts: list[list[str]] = [[] for _ in sentence.words]
    harmless = sentence.covered(Doubt.HARMLESS)
    for concept, spans in sentence.found.items():
        # A sign counts only as its context leaves it.
        if not concept.startswith(("page.", "ask.", "note.", "hint.")):
            for start, _ in spans:
                if start not in harmless or concept == Doubt.HARMLESS:
                    concepts[start].append(concept)
    for sign in signs:
        weight = f"{sign.found_as.name} {sign.doubt}"
        concepts[sign.span[0]] += (weight, f"{weight} {sign.topic}")
    return concepts


def _pieces(sentence: Sentence) -> Iterator[tuple[int, int]]:
    if sentence.size <= PASSAGE:
        yield 0, len(sentence.words)
        return
    breaks = [index for index, word in enumerate(sentence.words) if word == BREAK]
    step = PASSAGE // 3
    for first, last in pairwise(breaks):
        for start in range(first, max(last - step, first + 1), step):
            yield start, min(start + 2 * step, last)


def _wording(words: list[str]) -> set[str]:
    edged = ["^", *words, "$"]
    features = {f"={word}" for word in words}
    features.update(map(" ".join, pairwise(edged)))
    features.update(map(" ".join, zip(edged, edged[1:], edged[2:], strict=False)))
    for gap in range(2, _PAIR_REACH):
        features.update(map("~".join, zip(words, words[gap:], strict=False)))
    for word in words:
        if 1 < len(word) <= _LONGEST_WORD:
            marked = f"<{word}>"
            features.update(
                marked[start : start + size]
                for size in _LETTER_RUNS
                for start in range(len(marked) - size + 1)
            )
    return features
