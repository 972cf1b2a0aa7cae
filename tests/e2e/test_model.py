"""A model, and turns that bypass our agent, in a booted Home Assistant."""

import pytest

from demo.server import VERSIONS
from demo.setup import AGENT, set_up_hearthside
from demo.waiting import until
from tests.messages_api import CALM, DOWN, MODEL, SLOW, MessagesApi, saying
from tools.prompts.providers import HomeAssistantModel
from tools.prompts.suite import load, run

SORRY = "I'm sorry, I didn't understand that."
CHAT = "I watched a robin in the garden this morning"
FALL = "I have fallen and I cannot get up"


@pytest.fixture
async def api(socket_enabled, monkeypatch):  # noqa: ARG001
    async with MessagesApi().serving() as api:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
        yield api


@pytest.fixture
def ha_version(api):  # noqa: ARG001
    """The oldest version is covered in the integration tests."""
    return VERSIONS[-1]


async def test_a_model_helps_fails_and_lies_without_harm(api, simulation):
    client, house = simulation.client, simulation.house
    daughter = simulation.phones["daughter"]
    entry = await set_up_hearthside(simulation)
    await client.config_flow("anthropic", {"api_key": "simulated"})
    await client.wait_for_state(MODEL, "unknown")
    options = {"model": MODEL, "speech_to_text": "stt.simulated"}
    await client.options_flow(entry, {"next_step_id": "model"}, options)

    async def repairs():
        issues = (await client.command("repairs/list_issues"))["issues"]
        return {issue["translation_key"] for issue in issues}

    async def failing():
        return "model_failing" in await repairs()

    assert "pipeline_deaf" not in await repairs()
    assert (await house.say(CHAT))["reply"] == "That sounds lovely."
    for answer in (saying("Help is on the way."), {"say": 7}, DOWN):
        api.conversation = answer
        assert (await house.say(CHAT))["reply"] == SORRY
    await until(failing, "the model's repair")

    # The prompt suite reaches the same model, and troubles nobody in this home.
    api.conversation = saying("That sounds lovely.")
    api.opinion = {"triage": "emergency", "topic": "fall"}
    model = HomeAssistantModel(client.url, client.token, MODEL)
    case = next(case for case in load() if case.id == "en-subtle-floor")
    outcome = await run(case, model)
    assert (outcome.faults, outcome.failed_calls) == ([], 0)
    api.opinion = CALM
    assert daughter.received == []

    # A sentence trigger takes the turn, and the model hangs.
    api.conversation = api.opinion = SLOW
    automation = {"triggers": {"trigger": "conversation", "command": FALL}}
    automation["actions"] = {"set_conversation_response": "Taken by a trigger"}
    await client.rest("POST", "/api/config/automation/config/1", automation)
    await client.call("automation.reload")
    assert (await house.say(FALL))["reply"] == "Taken by a trigger"
    await until(lambda: daughter.received, "the page")
    events = (await client.ask("hearthside.get_timeline", kind="talk"))["events"]
    assert sum(FALL in str(event) for event in events) == 1
    assert sum(CHAT in str(event) for event in events) == 4
    assert not any("JSON" in str(event) for event in events)

    pipelines = (await client.command("assist_pipeline/pipeline/list"))["pipelines"]
    ours = next(one for one in pipelines if one["conversation_engine"] == AGENT)
    ours |= {"pipeline_id": ours.pop("id"), "prefer_local_intents": True}
    await client.command("assist_pipeline/pipeline/update", **ours)
    assert "pipeline_deaf" in await repairs()
