"""Everything that we say or send, in each language."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from pathlib import Path
import re
from typing import Self

from babel import Locale
from babel.dates import format_date, format_time, format_timedelta
from babel.lists import format_list
import yaml

from .meaning import LANGUAGES

DATA = Path(__file__).parent / "data"

type Value = (
    str | int | datetime | date | timedelta | Line | list[str] | list[Line] | Lines
)


class Line:
    """A phrase and its values, not yet in any language.

    Datetimes must already be in the home's zone.
    """

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: Value) -> None:
        """Name a phrase of `phrases.yaml` and fill its gaps."""
        self.key = key
        self.values = values


type Lines = tuple[Line | str, ...]
"""Sentences said one after another. A plain string is said as it is."""


class Phrasebook:
    """Puts lines into words."""

    def __init__(self, phrases: Mapping[str, Mapping[str, str]]) -> None:
        """Take each language's phrases, by key."""
        self.phrases = phrases
        self._locales = {language: Locale.parse(language) for language in phrases}

    @classmethod
    def load(cls) -> Self:
        """Read every language from disk. This blocks."""
        book = cls(
            {
                language: yaml.load(
                    (DATA / language / "phrases.yaml").read_bytes(), yaml.CSafeLoader
                )
                for language in LANGUAGES
            }
        )
        # Babel opens a locale's file on first use, which must not be mid-turn.
        for language in LANGUAGES:
            book.render(datetime.fromtimestamp(0, UTC), language)
        return book

    def render(self, value: Value, language: str) -> str:  # noqa: PLR0911
        """Return the words for a line, or for any value that can fill one."""
        phrases, locale = self.phrases[language], self._locales[language]
        match value:
            case Line():
                values = {k: self.render(v, language) for k, v in value.values.items()}
                return _fill(phrases[value.key], values)
            case tuple():
                return " ".join(self.render(part, language) for part in value if part)
            case list():
                return format_list(
                    [self.render(v, language) for v in value], locale=locale
                )
            case datetime():
                return _clock(
                    value.hour, value.minute, phrases["format.time"], language
                )
            case date():
                return format_date(value, phrases["format.day"], locale=locale)
            case timedelta():
                return format_timedelta(value, threshold=2, locale=locale)
            case _:
                return str(value)


@lru_cache(maxsize=32)
def _clock(hour: int, minute: int, pattern: str, language: str) -> str:
    """Return a time in words. Babel is slow, and every page needs the same one."""
    return format_time(time(hour, minute), pattern, locale=language)


_STOP_AFTER_GAP = re.compile(r"\{(text|words|instruction)\}(”?)[.।。]")
_OWN_STOPS = tuple(".!?।。！？")  # noqa: RUF001


def _fill(phrase: str, values: Mapping[str, str]) -> str:
    """Fill a phrase's gaps, so that it starts and ends as a sentence does."""
    if (gap := _STOP_AFTER_GAP.search(phrase)) and values[gap[1]].endswith(_OWN_STOPS):
        phrase = phrase[: gap.end() - 1] + phrase[gap.end() :]
    text = phrase.format_map(values).rstrip()
    return text[:1].upper() + text[1:] if phrase.startswith("{medicine}") else text


_MARKUP = str.maketrans("<>[]{}`*_", "‹›()()'∗ ")  # noqa: RUF001
LONGEST_QUOTE = 300


def quotable(words: str, longest: int = LONGEST_QUOTE) -> str:
    """Return someone's words in a form that no phone or chat app reads as markup."""
    text = " ".join(words.translate(_MARKUP).split())
    if len(text) <= longest:
        return text
    # What matters may come at either end of a long speech.
    return f"{text[: longest // 2]} … {text[-longest // 2 :]}"
