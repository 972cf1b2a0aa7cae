"""Read a sentence for everything that bears on the ordinary day."""

from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
import re
from typing import Self

from ..meaning import LANGUAGES, Names
from ..understanding import plain
from ..understanding.grammar import DATA
from . import medicines
from .errand import Errand, Remark, When
from .heard import Heard
from .remarks import read_remark
from .search import Terms
from .times import find_times, read_time
from .vocabulary import Vocabulary
from .wishes import read_errand

_EVERYWHERE = "en"
_ENGLISH_SHARE = 0.15
_LATIN = re.compile("[A-Za-z]")
_NO_NAMES = Names()


class Daily:
    """Reads the ordinary day in every language, with no model and no network."""

    def __init__(self, vocabularies: Mapping[str, Vocabulary]) -> None:
        """Take a vocabulary for each language."""
        self._vocabularies = vocabularies
        self._every = tuple(vocabularies.values())
        self._terms = Terms(self._every)
        # One turn is asked many questions.
        self._hear = lru_cache(maxsize=2)(self._read)

    @classmethod
    def load(cls) -> Self:
        """Read the data of every language. This blocks."""
        return cls({code: Vocabulary(DATA / code) for code in LANGUAGES})

    def _read(self, text: str, language: str, names: Names = _NO_NAMES) -> Heard:
        """Read in the language of the script; Latin letters may be the home's too."""
        spoken = [each for each in self._every if each.spelling.is_native(text)]
        if not spoken and language != _EVERYWHERE and language in self._vocabularies:
            spoken.append(self._vocabularies[language])
        if not spoken or _LATIN.search(text):
            spoken.append(self._vocabularies[_EVERYWHERE])
        return Heard(text, spoken, names.contacts, self._every)

    def _overhear(self, text: str) -> Heard:
        """Read a text that does not say which language it is in."""
        words = set(plain(text).split())
        english = self._vocabularies[_EVERYWHERE]
        others = [each for each in self._every if each is not english]
        if len(words & english.stop_words) >= len(words) * _ENGLISH_SHARE:
            # Romanised spellings are rough: "vicar" would be the Hindi for a disorder.
            others = [
                each
                for each in others
                if each.spelling.is_native(text) or words & each.stop_words
            ]
        return Heard(text, [*others, english])

    def errand(
        self, text: str, language: str, now: datetime, names: Names = _NO_NAMES
    ) -> Errand | None:
        """Give what she wants done or wants to know, if anything."""
        return read_errand(self._hear(text, language, names), now)

    def when(self, text: str, language: str, now: datetime) -> When | None:
        """Read an answer that is only a time. Of two times, the last one wins."""
        heard = self._hear(text, language)
        refused = heard.covered("time.refused")
        phrases = find_times(heard, loose=True)
        kept = [p for p in phrases if refused.isdisjoint(range(*p.pieces[0].span))]
        return read_time(heard, kept[::-1], now)

    def remark(self, text: str, language: str, now: datetime) -> Remark:
        """Tell what can be told from small talk."""
        return read_remark(self._hear(text, language), now)

    def terms(self, text: str) -> list[str]:
        """List the terms to store a text under, or to search for it by."""
        return self._terms.of(text)

    def is_unsure(self, text: str, language: str = _EVERYWHERE) -> bool:
        """Tell whether she does not know, or cannot remember."""
        return medicines.is_unsure(self._hear(text, language))

    def says_only_done(self, text: str, language: str = _EVERYWHERE) -> bool:
        """Tell whether she says that it is done, and names nothing else as done."""
        return medicines.says_only_done(self._hear(text, language))

    def says_took_them(self, text: str, language: str = _EVERYWHERE) -> bool:
        """Tell whether she speaks of having swallowed something unnamed."""
        return medicines.says_took_them(self._hear(text, language))

    def speaks_of_taking(self, text: str, language: str) -> bool:
        """Tell whether a text has a word for having taken something."""
        return self._hear(text, language).has("took")

    def says_all(self, text: str, language: str) -> bool:
        """Tell whether she speaks of all of something, which may be the whole box."""
        return self._hear(text, language).has("the_lot")

    def accepts_offer(self, text: str, language: str) -> bool:
        """Tell whether her yes is one that takes up an offer, and states no fact."""
        return self._hear(text, language).has("accepting")

    def approves(self, text: str, language: str) -> bool:
        """Tell whether she only says that something is right."""
        return self._hear(text, language).has("approval")

    def says_to_take(self, text: str, language: str = _EVERYWHERE) -> bool:
        """Tell whether a reminder's words would have her take something."""
        return medicines.says_to_take(self._hear(text, language))

    def names_medicine(self, text: str, language: str = _EVERYWHERE) -> bool:
        """Tell whether a text has a word that can only mean a medicine."""
        return self._hear(text, language).has("medicine")

    def is_command(self, text: str, language: str) -> bool:
        """Tell whether she is plainly giving the house an order."""
        return self._hear(text, language).has("home_command")

    def task(self, text: str, language: str) -> str:
        """Give her answer to "remind you about what?", less its "to" or "about"."""
        heard = self._hear(text, language)
        spare = heard.spans("spare.set_reminder")
        return heard.verbatim(heard.trimmed((0, len(heard.words)), spare))

    def which_medicine(self, text: str, language: str = _EVERYWHERE) -> frozenset[str]:
        """Give the terms by which she names a medicine, beyond "my tablets"."""
        words = medicines.particulars(self._hear(text, language))
        return frozenset(term for some in words for term in self.terms(some))

    def mentions_medicine(self, text: str) -> bool:
        """Tell whether a text may be about a medicine, in any language."""
        return medicines.mentions_medicine(self._overhear(text))

    def is_clinical(self, text: str) -> bool:
        """Tell whether a text gives a diagnosis or a clinical label."""
        return self._overhear(text).says("clinical")

    def is_hedged(self, text: str) -> bool:
        """Tell whether a text is worded as an impression and not as a fact."""
        return self._overhear(text).says("hedge")

    def mood_words(self, text: str) -> frozenset[str]:
        """Name the feelings that a text mentions, in English whatever its language."""
        heard = self._overhear(text)
        named = (concept.partition(".") for concept in heard.found)
        return frozenset(n for family, _, n in named if n and family == "feeling")
