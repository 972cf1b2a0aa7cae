"""Read small talk: how much she says, how she feels, and what is worth keeping."""

from datetime import datetime
import math

from ..understanding.text import is_question
from .errand import Mood, Remark, Sort, When
from .heard import Heard
from .search import is_han
from .times import find_times, read_time

_CHARACTERS_IN_A_WORD = 1.6
_FEWEST_WORDS_IN_A_FACT = 2
# Trouble outweighs good news in the same breath.
_MOODS = (Mood.LOW, Mood.SO_SO, Mood.GOOD)


def _content_words(heard: Heard) -> int:
    characters = sum(is_han(heard.words[at]) for at in heard.content)
    others = len(heard.content) - characters
    return others + math.ceil(characters / _CHARACTERS_IN_A_WORD)


def _lasting(heard: Heard, now: datetime) -> tuple[Sort | None, When | None]:
    if heard.has("health", "medicine", "clinical", "secret", "unsure"):
        return None, None
    if heard.says("event") and not heard.has("past"):
        phrases = find_times(heard)
        when = read_time(heard, phrases, now)
        if when and when.repeat:
            return Sort.GENERAL, None
        if when and (when.at.date() > now.date() or heard.has("occasion")):
            return Sort.UPCOMING, when
    if not heard.has("passing"):
        for sort in (Sort.PREFERENCE, Sort.FAMILY, Sort.GENERAL):
            if heard.says(f"fact.{sort}"):
                return sort, None
    return None, None


def read_remark(heard: Heard, now: datetime) -> Remark:
    """Tell what can be told from something that is not an errand."""
    count = _content_words(heard)
    asks = is_question(heard.text) or heard.says("question")
    mood = None
    if not heard.has("asks_about_mood"):
        mood = next((mood for mood in _MOODS if heard.says(f"mood.{mood}")), None)
    sort, when = None, None
    if not asks and not mood and count >= _FEWEST_WORDS_IN_A_FACT:
        sort, when = _lasting(heard, now)
    personal = heard.says("relation") or heard.has("personal")
    return Remark(
        content_words=count,
        discloses=personal or sort not in (None, Sort.PREFERENCE),
        asks=asks,
        mood=mood,
        worth_keeping=sort,
        when=when,
    )
