"""Telling our own voice, picked up by a microphone, from hers."""

from datetime import timedelta
from difflib import SequenceMatcher
import re

from ...language.understanding import plain
from ..moment import Moment

ECHOES_FOR = timedelta(seconds=60)
LAST_WORDS_ECHO_FOR = timedelta(seconds=8)
SHORTEST = 3
"""Fewer words than this could be hers by chance, unless they are our very last."""
SHARE = 0.85

_HAN = "\u4e00-\u9fff"
_WORD = re.compile(f"[{_HAN}]|[^\\s{_HAN}]+")
_CHARACTER = re.compile(f"[{_HAN}]")


def is_echo(m: Moment, resident: str, text: str) -> bool:
    """Return whether these words repeat something that we have just said."""
    text = plain(text)
    heard = _WORD.findall(text)
    # A Chinese word is about two characters long.
    short = len(heard) - len(_CHARACTER.findall(text)) / 2 < SHORTEST
    for at, line in m.talk(resident).said if heard else ():
        if m.now - at > (LAST_WORDS_ECHO_FOR if short else ECHOES_FOR):
            continue
        said = _WORD.findall(plain(line))
        if said[-len(heard) :] == heard or (not short and _repeats(heard, said)):
            return True
    return False


def _repeats(heard: list[str], said: list[str]) -> bool:
    """Return whether nearly all of the words run as they did in our line."""
    needed = SHARE * len(heard)
    ours = set(said)
    if sum(word in ours for word in heard) < needed:
        return False
    runs = SequenceMatcher(None, heard, said, autojunk=False).get_matching_blocks()
    return sum(run.size for run in runs if run.size > 1) >= needed
