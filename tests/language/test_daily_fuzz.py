"""No string makes a parser raise, invent words or give a time in the past."""

from datetime import UTC, timedelta
import random
import string

import pytest

from custom_components.hearthside.language.daily import Wish
from custom_components.hearthside.language.meaning import LANGUAGES, Names

from .test_daily_errands import DOSES, MESSAGES, WISHES
from .test_daily_home import DAILY, LONDON, NAMES, NOW, errand, rows
from .test_daily_times import TIMES

ODD = [*"\0\ud800\ufdfa\u094d\u200d\u00b2\u00bd.?:'-\n", "0", "24", "9999", "9" * 5000]
NOT = {"en": "not", "hi": "नहीं", "ta": "இல்ல", "zh": "没"}


def _pieces(language, text):
    return list(text) if language == "zh" else text.split()


def _garble(chance, language):
    tables = rows(WISHES) + rows(MESSAGES) + rows(DOSES) + rows(TIMES)
    sentences = [_pieces(language, row[1]) for row in tables if row[0] == language]
    words = [word for each in chance.sample(sentences, 2) for word in each]
    for _ in range(chance.randrange(4)):
        other = chance.choice(chance.choice([ODD, *sentences[:3], *sentences[-5:]]))
        words[chance.randrange(len(words))] = other
    return chance.choice([" ", " ", ""]).join(words[: chance.randint(1, len(words))])


@pytest.mark.parametrize("language", LANGUAGES)
def test_garbled_speech_is_read_safely(language):
    chance = random.Random(language)  # noqa: S311
    for _ in range(600):
        text = _garble(chance, language)
        later = timedelta(minutes=chance.randrange(366 * 24 * 60))
        now = (NOW.astimezone(UTC) + later).astimezone(LONDON)
        names = Names(contacts=(*NAMES.contacts, ("odd", chance.choice(["", *ODD]))))
        found = DAILY.errand(text, language, now, names)
        assert found is None or found.words in text
        remark = DAILY.remark(text, language, now)
        for when in (
            DAILY.when(text, language, now),
            found and found.when,
            remark.when,
        ):
            if when and when.has_time:
                assert when.at.timestamp() > now.timestamp(), text
            elif when:
                assert when.at.date() >= now.date(), text
        for term in DAILY.terms(text):
            assert term
            assert set(term).isdisjoint(string.punctuation + string.whitespace)
        assert all(feeling.isalpha() for feeling in DAILY.mood_words(text))


@pytest.mark.parametrize(
    ("language", "text"), [row[:2] for row in rows(DOSES) if row[2] == "dose_taken"]
)
def test_a_negation_anywhere_undoes_taken(language, text):
    words = _pieces(language, text)
    for at in range(len(words) + 1):
        found = errand(" ".join([*words[:at], NOT[language], *words[at:]]), language)
        assert found is None or found.wish is not Wish.DOSE_TAKEN
