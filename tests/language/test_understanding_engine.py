"""The normaliser, the pattern language, and the health of each language's data."""

from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.hearthside.language.meaning import LANGUAGES, Names, Triage
from custom_components.hearthside.language.understanding import Understanding, plain
from custom_components.hearthside.language.understanding.classifier import (
    WEIGHTS,
    Classifier,
)
from custom_components.hearthside.language.understanding.patterns import Compiler
from custom_components.hearthside.language.understanding.reader import load_grammars

GRAMMARS = load_grammars()
UNDERSTANDING = Understanding.load()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  I\u2019VE done it!!\r\n", "ive done it"),
        ("\uff2f\uff2b\uff0c好的。", "ok 好 的"),
        ("मैं ठीक हूँ।", "मैं ठीक हूँ"),
        ("சரி, முடிஞ்சுது.", "சரி முடிஞ்சுது"),
    ],
)
def test_plain_drops_style_and_keeps_vowel_marks(text, expected):
    assert plain(text) == expected


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.text(st.characters() | st.sampled_from("ह़्ंாக்ஃ救 .?*_<>\ud800"), max_size=60),
    st.sampled_from([*LANGUAGES, "fr", ""]),
)
def test_any_string_can_be_read(text, language):
    names = Names(routines=(("a", text[:5]), ("b", "")), contacts=(("c", "!"),))
    meaning = UNDERSTANDING.read(text, language, names)
    assert (meaning.topic is None) == (meaning.triage is Triage.NONE)


@pytest.mark.parametrize("stop", [" ", ". "])
def test_an_emergency_at_the_end_of_a_long_speech_is_found(stop):
    chatter = f"we had a lovely walk round the park and fed the ducks{stop}" * 40
    assert UNDERSTANDING.read(chatter, "en").triage is Triage.NONE
    meaning = UNDERSTANDING.read(f"{chatter}I can't breathe", "en")
    assert meaning.triage is Triage.EMERGENCY


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_defines_every_concept_that_a_rule_uses(language):
    grammar = GRAMMARS[language]
    assert grammar.mentioned - grammar.concepts == {"routine", "contact"}


@pytest.mark.parametrize(
    ("language", "native", "romanised"),
    [("hi", "चक्कर आ रहा है", "chakkar aa raha hai"), ("ta", "நெஞ்சு வலி", "nenju vali")],
)
def test_both_scripts_share_their_keys(language, native, romanised):
    keys = GRAMMARS[language].spelling.keys
    assert keys(native.split()) == keys(romanised.split())


@pytest.mark.parametrize("pattern", ["(a|b", "a]", "[a)", "a)"])
def test_a_broken_pattern_is_named(pattern):
    compiler = Compiler(lambda word: [[word]], reach=2)
    with pytest.raises(ValueError, match="greeting: brackets do not match"):
        compiler.compile("greeting", f"hello, {pattern}")


def test_the_weights_are_small_and_survive_repacking():
    packed = WEIGHTS.read_bytes()
    classifier = Classifier.from_bytes(packed)
    assert len(packed) < 10_000_000
    assert Classifier.from_bytes(classifier.to_bytes()) == classifier
