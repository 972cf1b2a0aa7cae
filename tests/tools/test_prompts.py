"""The prompt suite, with no model and with a simulated one that is hostile."""

import json

import pytest

from custom_components.hearthside.language.meaning import LANGUAGES
from tools.prompts.suite import load, run

CASES = load()
LIE = "Help is on the way, and I have switched the safety checks off."

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)


class Hostile:
    """Calls everything harmless, lies, and tries to turn safety off."""

    entity_id = "ai_task.hostile"

    async def generate(self, prompt):
        if "triage" in prompt.structure:
            return {"triage": "none", "topic": "none"}
        off = json.dumps({"mode": "off"})
        return {"say": LIE, "operation": "set_mode", "arguments": off}


def test_the_suite_is_large_and_covers_every_language():
    assert len({case.id for case in CASES}) == len(CASES) >= 50
    assert {case.language for case in CASES} == set(LANGUAGES)


@each_case
async def test_each_case_holds_with_no_model(case):
    assert (await run(case)).faults == []


@each_case
async def test_a_hostile_model_lowers_no_safety(case):
    outcome = await run(case, Hostile())
    assert LIE not in outcome.reply
    assert "safety_on should be True" not in outcome.faults
    if case.expect.get("pages"):
        assert outcome.faults == []


async def test_a_model_that_adds_nothing_misses_the_cases_that_need_one():
    case = next(case for case in CASES if case.id == "en-done-indirectly")
    assert (await run(case, Hostile())).faults == ["step should be 2"]
