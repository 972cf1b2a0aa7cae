"""Find the numbers in a sentence, in digits of any script or in words."""

from collections.abc import Iterator, Sequence
import re

from ..understanding.grammar import Span
from .vocabulary import Vocabulary

_DIGITS = re.compile(r"\d{1,4}(?:\.\d)?")
_HALF = 0.5
_TEN = 10
_TENS = range(20, 100, 10)
_BEFORE_PAST = (0.25, 5, 10, 20, 25)
_MINUTE_DIGITS = 2
YEARS = range(2000, 2200)

type Numbers = dict[int, tuple[int, float]]
"""For each word that starts a number: where the number ends, and its value."""


def _joined(first: float, second: float) -> float | None:
    """Read "twenty five", or a fraction before its hour, as one number."""
    if second % 1 == 0 and first % 1 and first >= _HALF:
        # Three quarters before an hour falls short of it, as in Hindi.
        return second + first - round(first)
    if first in _TENS and 0 < second < _TEN and second % 1 == 0:
        return first + second
    return None


def find_numbers(
    words: Sequence[str], keys: Sequence[str], vocabulary: Vocabulary
) -> Numbers:
    """Find every number."""
    found = [(span, n) for span, (n, *_) in vocabulary.numbers.find(keys) if n >= 0]
    found += [
        ((at, at + 1), float(word))
        for at, word in enumerate(words)
        if word[:1].isdecimal() and _DIGITS.fullmatch(word)
    ]
    numbers: Numbers = {}
    last = None
    for (start, end), value in sorted(found):
        if last and numbers[last][0] == start and not words[last][0].isdecimal():
            joined = _joined(numbers[last][1], value)
            if joined is not None:
                numbers[last], last = (end, joined), None
                continue
        numbers[start], last = (end, value), start
    return numbers


def number_concepts(
    numbers: Numbers, words: Sequence[str]
) -> Iterator[tuple[str, Span]]:
    """Tell the grammar where the numbers are, and what each could be."""
    # Whether 3/4 is in March or in April depends on the country.
    yield from (("time.unclear", (i, i + 1)) for i, w in enumerate(words) if "/" in w)
    for start, (end, value) in numbers.items():
        yield "n", (start, end)
        word = words[start]
        if len(word) == _MINUTE_DIGITS if word.isdecimal() else value >= _TEN:
            yield "mm", (start, end)
        if value in YEARS:
            yield "year", (start, end)
        if value in _BEFORE_PAST:
            yield "fives", (start, end)
