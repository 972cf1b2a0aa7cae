"""The home that the tests of the ordinary day share, and the health of its data."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.hearthside.language.daily import Daily, Wish
from custom_components.hearthside.language.daily.vocabulary import Vocabulary
from custom_components.hearthside.language.meaning import LANGUAGES, Names
from custom_components.hearthside.language.understanding.grammar import DATA

DAILY = Daily.load()
LONDON = ZoneInfo("Europe/London")
NOW = datetime(2027, 3, 3, 10, 0, tzinfo=LONDON)  # A Wednesday.
NAMES = Names(
    contacts=(
        ("priya", "Priya"),
        ("priya", "daughter"),
        ("patel", "Mrs Patel"),
        ("patel", "neighbour"),
    )
)


def rows(table):
    """Split a table of `language | sentence | ...` lines into its cells."""
    lines = table.strip().splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def errand(text, language="en", names=NAMES):
    return DAILY.errand(text, language, NOW, names)


def shown(when):
    if when is None:
        return ""
    at = f"{when.at:%d %b %H:%M}" if when.has_time else f"{when.at:%d %b}"
    return f"{at} {when.repeat}" if when.repeat else at


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wish_can_be_asked_for(language):
    frames = Vocabulary(DATA / language).frames.values()
    assert {frame.wish for frame in frames} == set(Wish)


@pytest.mark.parametrize("language", LANGUAGES)
def test_patterns_name_only_concepts_that_exist(language):
    vocabulary = Vocabulary(DATA / language)
    supplied = {"n", "mm", "fives", "year", "name", "contact", "relation"}
    optional = {"time.cue", "time.past", "time.short"}
    assert vocabulary.mentioned - vocabulary.concepts <= supplied | optional
