"""What a model's words must not say, checked before any of them is spoken."""

from collections.abc import Iterable, Mapping
import re
from typing import Any, Self
import unicodedata

import yaml

from .meaning import LANGUAGES
from .phrasebook import DATA
from .understanding.text import LETTER, tidy

LONGEST = 320
"""Characters: about twenty seconds of speech in English."""
LONGEST_IN_CHINESE = 110
SHARE_IN_HER_SCRIPT = 0.6
FEW_WORDS = 3

_MARKUP = re.compile(
    r"[<>\[\]{}`*_#|\\~^@=]|://|&\w+;|[a-z0-9]\.[a-z]{2,}|\bdot (?:com|org|net|co)\b"
    r"|^\s*(?:-|\d\.) |\d(?:[ -]?\d){4}",
    re.MULTILINE,
)
"""Also addresses and telephone numbers, which only the family may give her."""
_UNSPEAKABLE = frozenset({"Cc", "Cf", "Co", "Cn", "Cs", "So"})
_LETTER = re.compile(LETTER)
_BETWEEN_WORDS = re.compile(rf"(?:(?!{LETTER})[^.!?。।])+")
_BETWEEN_CHARACTERS = re.compile(" (?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff]) ")
_QUESTION = re.compile("[^.!?\u3002\u0964]*[?]")
_NEARBY = "[^.!?\u3002\u0964]{0,40}"


class Screen:
    """The rules of every language apply to every text, since a model may mix them."""

    def __init__(self, languages: Mapping[str, Mapping[str, Any]]) -> None:
        """Take each language's `screening.yaml`."""
        self._languages = languages
        self._scripts = {
            language: re.compile(f"[{data['script']}]")
            for language, data in languages.items()
        }
        self._never = _rules(languages, "never")
        self._never_stated = _rules(languages, "never_stated")

    @classmethod
    def load(cls) -> Self:
        """Read every language from disk. This blocks."""
        return cls(
            {
                language: yaml.load(
                    (DATA / language / "screening.yaml").read_bytes(), yaml.CSafeLoader
                )
                for language in LANGUAGES
            }
        )

    def instead(self, key: str, language: str) -> str:
        """Return what we say when a model's proposal has not been carried out."""
        return str(self._languages[language]["instead"][key])

    def objection(
        self, text: str, language: str, contacts: Iterable[str] = ()
    ) -> str | None:
        """Return why these words must not be spoken, or None if they may be.

        It may ask about her contacts, but knows nothing of them that it could state.
        """
        if len(text) > (LONGEST_IN_CHINESE if language == "zh" else LONGEST):
            return "too_long"
        text = tidy(text)
        spaced = " ".join(text.split())
        if _MARKUP.search(text) or any(
            unicodedata.category(character) in _UNSPEAKABLE for character in spaced
        ):
            return "markup"
        words = _BETWEEN_CHARACTERS.sub("", _BETWEEN_WORDS.sub(" ", spaced))
        stated = _QUESTION.sub("", words)
        for rules, part in ((self._never, words), (self._never_stated, stated)):
            for kind, rule in rules:
                if rule.search(part):
                    return kind
        for name in (word for contact in contacts for word in tidy(contact).split()):
            if re.search(rf"(?<![a-z]){re.escape(name)}s?(?![a-z])", stated):
                return "speaks_for_a_contact"
        return self._foreign(words, language)

    def _foreign(self, words: str, language: str) -> str | None:
        """Refuse a language that she may not know and that our rules cannot read."""
        letters = [letter for letter in _LETTER.findall(words) if not letter.isdigit()]
        hers = sum(bool(self._scripts[language].match(one)) for one in letters)
        english = sum(letter.isascii() for letter in letters)
        readable = hers == len(letters) or hers + english == len(letters)
        if not hers or hers < SHARE_IN_HER_SCRIPT * len(letters) or not readable:
            return "wrong_language"
        common = self._languages[language].get("common_words", "").split()
        said = re.findall(r"\w+", words)
        if common and len(said) > FEW_WORDS and set(common).isdisjoint(said):
            return "wrong_language"
        return None


def _rules(
    languages: Mapping[str, Mapping[str, Any]], section: str
) -> list[tuple[str, re.Pattern[str]]]:
    return [
        (kind, _compile(pattern, data))
        for data in languages.values()
        for kind, patterns in data[section].items()
        for pattern in patterns
    ]


def _compile(pattern: str, data: Mapping[str, Any]) -> re.Pattern[str]:
    """Fill in `<name>` from `words`, and let `…` span a few words of one sentence."""
    pattern = pattern.replace(" … ", _NEARBY.join(data["edges"][::-1]))
    pattern = re.sub(r"<(\w+)>", lambda name: f"({data['words'][name[1]]})", pattern)
    before, after = data["edges"]
    return re.compile(f"{before}(?:{unicodedata.normalize('NFKC', pattern)}){after}")
