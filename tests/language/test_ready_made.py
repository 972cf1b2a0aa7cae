from dataclasses import fields, replace
import re

from mashumaro.codecs.basic import decode
import pytest

from custom_components.hearthside.care.home import Pacing, Routine, Step
from custom_components.hearthside.language import ready_made
from custom_components.hearthside.language.meaning import LANGUAGES

STORED = ready_made.load()
REPLIES = {
    "en": r"\b(done|fine|help)",
    "hi": "हो गया|ठीक|मदद",
    "ta": "முடிந்தது|சரி|உதவி",
    "zh": "好|好了|完了|没事|帮忙|救命",
}
LOCK_OR_GAS = r"\b(lock|gas|hob|stove)|ताला|गैस|चूल्हा|பூட்டு|கேஸ்|அடுப்பு|锁|煤气|燃气"
TAKE_THEM = {
    "en": r"\b(take|swallow)\b",
    "hi": "लीजिए|खाइए",
    "ta": "சாப்பிடுங்கள்|விழுங்குங்கள்",
    "zh": "服下|吃下|请吃",
}

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def routines(language):
    return {key: decode(data, Routine) for key, data in STORED[language].items()}


def steps(language):
    return [step for routine in routines(language).values() for step in routine.steps]


def test_every_language_has_the_same_routines_and_safeguards(language):
    def outline(of):
        return [replace(step, prompt="", simpler=()) for step in steps(of)]

    assert tuple(each.id for each in routines(language).values()) == ready_made.KEYS
    assert outline(language) == outline("en")
    assert [each.activity for each in routines(language).values()] == [
        each.activity for each in routines("en").values()
    ]


def test_no_key_is_misspelt(language):
    for data in STORED[language].values():
        assert data.keys() <= {field.name for field in fields(Routine)}
        for step in data["steps"]:
            assert step.keys() <= {field.name for field in fields(Step)}


def test_no_two_routines_answer_to_one_name(language):
    names = [
        name.casefold()
        for routine in routines(language).values()
        for name in (routine.name, *routine.aliases)
    ]
    assert len(names) == len(set(names))


def test_each_step_has_three_short_different_wordings(language):
    for step in steps(language):
        wordings = {step.prompt, *step.simpler}
        assert len(wordings) == 3
        assert max(map(len, wordings)) <= 100


def test_no_wording_echoes_as_a_reply_or_mentions_locks_or_gas(language):
    for step in steps(language):
        for wording in (step.prompt, *step.simpler):
            assert not re.search(rf"({REPLIES[language]})\W*$", wording.casefold())
            assert not re.search(LOCK_OR_GAS, wording.casefold())


def test_tea_has_five_plain_steps_and_brews_for_three_minutes(language):
    tea = routines(language)["tea"]
    assert [step.min_duration for step in tea.steps] == [0, 0, 0, 180, 0]
    assert not any(step.safety_critical for step in tea.steps)
    assert Pacing.resolve(tea, *tea.steps) == Pacing()


def test_she_is_told_to_take_her_tablets_once_in_the_last_step(language):
    tablets = routines(language)["tablets"]
    taking = tablets.steps[-1]
    wordings = [each for step in tablets.steps for each in (step.prompt, *step.simpler)]
    assert tablets.activity == "medication"
    assert taking.safety_critical
    assert [
        each for each in wordings if re.search(TAKE_THEM[language], each.lower())
    ] == [taking.prompt]
    assert not re.search(r"\d", "".join(wordings))
