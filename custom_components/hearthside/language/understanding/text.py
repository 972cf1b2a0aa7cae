"""Turn what was heard into words."""

import re
import unicodedata

BREAK = "."
"""The word that stands before, between and after sentences."""

HAN = "\u3400-\u9fff"
# Python's \w leaves out combining marks, and with them every Indic vowel sign.
LETTER = r"[^\W_]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff]"
WORD = rf"[{HAN}]|(?:(?![{HAN}])(?:{LETTER}))+"

_SILENT = re.compile("['`\u2018\u2019\u02bc\u00ad\u200b-\u200d\ufeff]")
_WORD = re.compile(WORD)
# A row of dots is a hesitation, and a dot before a digit is part of a number.
_WORD_OR_END = re.compile(rf"({WORD})|[!?\u3002\u0964\n]|(?<!\.)\.(?![.\d])")


def tidy(text: str) -> str:
    """Remove differences of case, Unicode form and apostrophe."""
    return _SILENT.sub("", unicodedata.normalize("NFKC", text).casefold())


def plain(text: str) -> str:
    """Reduce a sentence to lower-case words, one space apart.

    Each Chinese character counts as a word.
    """
    return " ".join(_WORD.findall(tidy(text)))


def split(text: str) -> list[str]:
    """List the plain words, with a `BREAK` around every sentence."""
    words = [BREAK]
    for word in (*_WORD_OR_END.findall(tidy(text)), ""):
        if word or words[-1] != BREAK:
            words.append(word or BREAK)
    return words


def is_question(text: str) -> bool:
    """Tell whether the recogniser heard a question."""
    return "?" in text or "\N{FULLWIDTH QUESTION MARK}" in text
