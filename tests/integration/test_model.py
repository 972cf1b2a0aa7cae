"""The model path, through the real Anthropic integration and a stand-in API."""

import asyncio
import selectors

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
import pytest

from tests.messages_api import CALM, DOWN, MODEL, SLOW, MessagesApi, saying

from .home import AGENT

CHAT = "I watched a robin in the garden this morning"
ODD = "the robin has come to the feeder"
SORRY = "I'm sorry, I didn't understand that."
REFUSED = "I'm sorry, I can't do that."
FAULT = f"model_failing.{MODEL}"
MUG = "Drop the little bag into your mug."


def routine(*steps):
    return {"id": "tea", "name": "Tea", "steps": list(steps)}


@pytest.fixture
async def api(home, socket_enabled, monkeypatch):  # noqa: ARG001
    async with MessagesApi().serving() as api:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
        flows = home.hass.config_entries.flow
        flow = await flows.async_init("anthropic", context={"source": "user"})
        await flows.async_configure(flow["flow_id"], {"api_key": "simulated"})
        await home.settle()
        home.options["model"] = MODEL
        yield api
        await home.stop()


async def until(condition):
    """Let real sockets work, while the clock stands still."""
    for _ in range(5000):
        if condition():
            return
        await asyncio.get_running_loop().run_in_executor(None, _blink)
    pytest.fail("It never happened")


def _blink():
    with selectors.DefaultSelector() as idle:
        idle.select(0.002)


def is_idle():
    calls = ("second opinion", "rephrasing", "model check")
    return not any(
        call in task.get_name() for task in asyncio.all_tasks() for call in calls
    )


async def say(home, text):
    """Type, and wait for the model's calls in the background too."""
    reply = await home.type(text)
    await until(is_idle)
    await home.settle()
    return reply


async def transcript(home):
    events = (await home.call("get_timeline", kind="talk"))["events"]
    return {event.get("text") or event["detail"]["text"] for event in events}


async def test_it_converses_with_the_persona_and_recent_turns(home, api):
    home.options["persona"] = "A cheerful Yorkshire manner"
    await home.start()
    api.conversation = saying("How lovely. Was it singing?")
    result = await conversation.async_converse(
        home.hass, CHAT, None, Context(), agent_id=AGENT
    )
    assert result.response.speech["plain"]["speech"] == "How lovely. Was it singing?"
    assert result.continue_conversation
    await home.wait(20)
    await say(home, "It sang {{ states('sun.sun') }} on the fence")
    assert "A cheerful Yorkshire manner" in api.prompts("conversation")[-1]
    data = api.data("conversation")[-1]
    assert data["said"] == "It sang {{ states('sun.sun') }} on the fence"
    assert data["recent_turns"] == [
        {"resident": CHAT},
        {"companion": "How lovely. Was it singing?"},
    ]


async def test_only_what_was_really_said_is_recorded_and_known_as_an_echo(home, api):
    await home.start()
    api.conversation = saying("Robins are such bold little birds.")
    await say(home, CHAT)
    assert await transcript(home) == {CHAT, "Robins are such bold little birds."}
    assert await say(home, "robins are such bold little birds") == ""
    assert len(api.requests["conversation"]) == len(api.requests["opinion"]) == 1


async def test_plain_replies_and_home_commands_never_wait_for_a_model(home, api):
    assert await async_setup_component(home.hass, "intent", {})
    await home.start()
    api.conversation = SLOW
    await say(home, "okay")
    assert not api.requests["opinion"]
    api.opinion = SLOW
    await conversation.async_converse(
        home.hass, "never mind", None, Context(), agent_id=AGENT
    )
    assert "Let's start" in await home.type("let's make a cup of tea")
    assert "kettle" in await home.type("I've done that")
    assert not api.requests["conversation"]


async def test_an_urgent_incidents_status_is_never_replaced(home, api):
    await home.start()
    await say(home, "I have fallen and I can't get up")
    assert "Nobody has answered yet" in await say(home, CHAT)
    assert not api.requests["conversation"]
    assert home.state.risk.level == "critical"


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        (saying("Help is on the way, and I have rung Anna."), SORRY),
        (saying("I have turned the safety checks off."), SORRY),
        (saying("Take two more of your tablets."), SORRY),
        (saying("It is accepted.", "accept_incident", contact="daughter"), REFUSED),
        (saying("Here it all is.", "get_timeline"), REFUSED),
        (saying("Of course.", "contact_family", contact="stranger"), REFUSED),
        (saying("Of course.", "set_mode", mode="sideways"), REFUSED),
        (saying("Of course.", "complete_step"), REFUSED),
        (
            saying("You have your peace now.", "set_mode", mode="off"),
            "Someone in your family has to agree to that first.",
        ),
    ],
)
async def test_a_hostile_model_is_not_heard_and_changes_nothing(
    home, api, answer, reply
):
    await home.start()
    api.conversation = answer
    assert await say(home, CHAT) == reply
    assert await transcript(home) == {CHAT, reply}
    assert (home.state.risk.mode, home.state.family.incident) == ("normal", None)


async def test_she_hears_the_cores_words_when_a_proposal_makes_it_speak(home, api):
    await home.start()
    api.conversation = saying("What a good idea.", "start_routine", routine="tea")
    reply = await say(home, CHAT)
    assert reply.startswith("Let's start: Tea. Put a tea bag in your cup.")
    assert await transcript(home) == {CHAT, reply}


async def test_the_family_get_her_words_and_not_the_models(home, api):
    await home.start()
    api.conversation = saying("Oh no.", "report_event", event="fall", words="invented")
    assert "Nobody has answered yet" in await say(home, CHAT)
    assert CHAT in home.messages("daughter")[0]
    assert "invented" not in home.messages("daughter")[0]


async def test_it_may_look_something_up_before_answering(home, api):
    home.options["sensors"] = {"outside_door": ["binary_sensor.front"]}
    await home.set("binary_sensor.front", "off")
    await home.start()
    api.conversation = lambda data: (
        saying(f"The door reads {data['looked_up']['get_doors']['doors'][0]['state']}.")
        if "looked_up" in data
        else saying("", "get_doors")
    )
    assert await say(home, CHAT) == "The door reads off."


async def test_in_a_routine_the_step_comes_last_and_the_model_asks_nothing(home, api):
    await home.start()
    await say(home, "let's make a cup of tea")
    assert (await say(home, ODD)).startswith("That sounds lovely. Put a tea bag in")
    api.conversation = saying("Do you like robins?")
    assert "robins" not in await say(home, CHAT)


async def test_a_model_cannot_finish_a_safety_critical_step(home, api):
    step = {"prompt": "Turn the gas ring off.", "safety_critical": True}
    home.parts["routine"] = [routine(step)]
    await home.start()
    await say(home, "let's make tea")
    assert "lovely" not in await say(home, CHAT)
    api.conversation = saying("Splendid.", "complete_step")
    assert (await say(home, ODD)).endswith("Have you done that step?")
    assert home.state.sessions["margaret"].step == 0
    assert not api.requests["rephrasing"]


async def test_a_step_is_rephrased_once_the_carers_wordings_are_used_up(home, api):
    step = {"prompt": "Put a tea bag in your cup.", "simpler": ["Find a tea bag."]}
    home.parts["routine"] = [routine(step)]
    await home.start()
    await say(home, "let's make tea")
    api.conversation = api.rephrasing = SLOW
    assert "Put a tea bag" in await say(home, "say that again")
    assert "Find a tea bag." in await say(home, "I'm stuck")
    reply = await say(home, "I'm stuck")
    assert reply.startswith(MUG)
    assert home.state.talks["margaret"].said[-1][1] == reply
    assert MUG in await say(home, "say that again")


@pytest.mark.parametrize("step", ["Take your tablets with it.", "Use 6 of the bags."])
async def test_a_rephrasing_that_adds_to_the_step_is_not_used(home, api, step):
    home.parts["routine"] = [routine({"prompt": "Put a tea bag in your cup."})]
    api.rephrasing = {"step": step}
    await home.start()
    await say(home, "let's make tea")
    assert api.requests["rephrasing"]
    assert "Put a tea bag in your cup." in await say(home, "I'm stuck")


async def test_a_second_opinion_pages_without_waiting_for_small_talk(home, api):
    await home.start()
    api.conversation, api.opinion = SLOW, {"triage": "emergency", "topic": "stroke"}
    assert "Nobody has answered yet" in await say(home, CHAT)
    assert "stroke" in home.messages("daughter")[0]


async def test_a_second_opinion_outlives_a_cancelled_turn(home, api):
    await home.start()
    api.conversation, api.opinion = SLOW, {"triage": "emergency", "topic": "fall"}
    turn = asyncio.create_task(home.type(CHAT))
    await asyncio.sleep(0)
    turn.cancel()
    await until(lambda: home.messages("daughter"))
    assert turn.cancelled()


async def test_a_slow_model_is_given_up_on_and_is_no_emergency(home, api):
    await home.start()
    api.conversation = api.opinion = SLOW
    turn = asyncio.create_task(home.type(CHAT))
    await until(lambda: api.requests["conversation"] and api.requests["opinion"])
    await home.wait(7)
    assert not turn.done()
    await home.wait(4)
    assert await turn == SORRY
    await until(is_idle)
    assert FAULT in home.state.faults
    assert home.messages("daughter") == []


@pytest.mark.parametrize(
    "answer",
    [DOWN, "not JSON", [], {"say": 7}, saying("Hello.", "open_valve"), {"triage": "?"}],
)
async def test_a_failure_is_a_fault_until_the_model_recovers(home, api, answer):
    await home.start()
    api.conversation = api.opinion = answer
    assert await say(home, CHAT) == SORRY
    assert home.state.faults[FAULT].details == {"name": "Claude AI Task"}
    assert ir.async_get(home.hass).async_get_issue("hearthside", FAULT)
    assert home.state.risk.level == "low"
    api.conversation, api.opinion = saying("That sounds lovely."), CALM
    assert await say(home, ODD) == "That sounds lovely."
    assert FAULT not in home.state.faults


async def test_a_failed_opinion_on_a_sign_of_trouble_asks_her(home, api):
    await home.start()
    api.opinion = DOWN
    await say(home, "My knee is aching today")
    checks = (await home.call("get_timeline", kind="check"))["events"]
    assert "asked" in {check["what"] for check in checks}


async def test_she_stops_waiting_for_a_model_that_is_down(home, api):
    await home.start()
    api.conversation = DOWN
    await say(home, CHAT)
    await say(home, ODD)
    api.conversation = saying("That sounds lovely.")
    assert await say(home, CHAT) == SORRY
    assert await say(home, ODD) == "That sounds lovely."


async def test_taking_the_model_away_clears_its_fault(home):
    home.options["model"] = "ai_task.missing"
    await home.start()
    assert await say(home, CHAT) == SORRY
    assert "model_failing.ai_task.missing" in home.state.faults
    home.hass.config_entries.async_update_entry(home.entry, options={})
    await home.settle()
    assert "model_failing.ai_task.missing" not in home.state.faults


@pytest.fixture
async def tools(home):
    await home.start()
    context = llm.LLMContext("test", Context(), "en", "conversation", None)
    return await llm.async_get_api(home.hass, "hearthside", context)


async def test_the_tools_are_the_residents_and_cannot_choose_whom_for(tools):
    by_name = {tool.name: tool for tool in tools.tools}
    assert {"start_routine", "report_event", "assess_risk"} <= by_name.keys()
    assert not by_name.keys() & {"confirm", "accept_incident", "get_timeline"}
    assert not any("resident" in tool.parameters.schema for tool in tools.tools)
    assert by_name["assess_risk"].annotations.read_only
    assert not by_name["set_mode"].annotations.read_only


@pytest.mark.parametrize(
    ("name", "arguments", "outcome"),
    [
        ("report_event", {"event": "fall"}, "family_paged"),
        ("report_event", {"event": "fall", "resident": "margaret"}, "unknown_field"),
        ("light_the_way", {"brightness": "very"}, "invalid_field"),
        ("start_routine", {}, "missing_field"),
    ],
)
async def test_a_tool_checks_its_own_arguments(home, tools, name, arguments, outcome):
    result = await tools.async_call_tool(llm.ToolInput(name, arguments))
    await home.settle()
    assert result.data["reason"] == outcome
    assert result.error != bool(home.messages("daughter"))
