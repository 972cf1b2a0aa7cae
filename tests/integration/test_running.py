"""Templates, edits, callers, waiting, the heartbeat, and stopping cleanly."""

import asyncio

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
import pytest
from pytest_homeassistant_custom_component.common import MockUser

from .doubles import add_satellites

FALLEN = "I've fallen and I can't get up"
MONITOR = "http://127.0.0.1/secret-ping"


def with_steps(home, *steps):
    home.parts["routine"] = [{"id": "tea", "name": "Tea", "steps": list(steps)}]


async def edit(home, part_id, **changes):
    part = next(p for p in home.entry.subentries.values() if p.data["id"] == part_id)
    home.hass.config_entries.async_update_subentry(
        home.entry, part, data={**part.data, **changes}
    )
    await home.settle()


@pytest.fixture
async def waiting(home, hass):
    """A call of `start_routine` that is waiting for a routine of one step."""
    with_steps(home, {"prompt": "Sit down."})
    await add_satellites(home, "kitchen", listens=False)
    await home.start()
    task = asyncio.create_task(
        hass.services.async_call(
            "hearthside",
            "start_routine",
            {"routine": "tea", "wait": True},
            blocking=True,
            return_response=True,
        )
    )
    await home.settle()
    await home.wait(10)
    assert not task.done()
    return task


@pytest.mark.parametrize(
    ("prompt", "said"),
    [
        (
            "{{ name }}, use the {{ states('sensor.cup') }} cup.",
            "Margaret, use the red",
        ),
        ("Use the {{ 1 / 0 }} cup.", "Use the cup."),
    ],
)
async def test_a_prompt_is_a_template_that_may_fail(home, prompt, said):
    with_steps(home, {"prompt": prompt})
    await home.set("sensor.cup", "red")
    await home.start()
    assert said in await home.type("let's make tea")


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ({"condition": "state", "entity_id": "sensor.cup", "state": "red"}, "Sit"),
        ({"condition": "state", "entity_id": "sensor.cup", "state": "blue"}, "Stand"),
        ({"condition": "state", "entity_id": "sensor.gone", "state": "on"}, "Stand"),
        ({"condition": "template", "value_template": "{{ 1 / 0 }}"}, "Stand"),
        ({"condition": "nonsense"}, "Stand"),
    ],
)
async def test_a_step_is_skipped_only_if_its_condition_holds(home, condition, said):
    with_steps(home, {"prompt": "Stand.", "skip_if": [condition]}, {"prompt": "Sit."})
    await home.set("sensor.cup", "red")
    await home.start()
    assert said in await home.type("let's make tea")


async def test_an_edit_keeps_her_place_without_a_reload(home):
    steps = [{"prompt": text} for text in ("Stand up.", "Turn round.", "Sit down.")]
    with_steps(home, *steps)
    await home.start()
    coordinator = home.coordinator
    await home.type("let's make tea")
    await home.type("done")
    await edit(home, "tea", steps=[*steps[:2], {"prompt": "Wave."}])
    assert (await home.call("get_step"))["step"] == 2
    await home.wait(10)
    assert "Wave." in await home.type("done")
    assert home.coordinator is coordinator


async def test_an_edit_in_mid_incident_pages_the_new_address(home):
    await home.start()
    await home.type(FALLEN)
    incident = home.state.family.incident.id
    await edit(home, "daughter", notify_actions=[{"action": "notify.neighbour"}])
    await home.wait(61)
    assert home.state.family.incident.id == incident
    assert (len(home.messages("daughter")), len(home.messages("neighbour"))) == (1, 3)


async def test_only_family_accept_and_only_a_person_resolves(home, hass):
    anna, tablet = MockUser().add_to_hass(hass), MockUser().add_to_hass(hass)
    app = await hass.auth.async_create_system_user("App", group_ids=["system-admin"])
    home.parts["contact"][0]["person"] = "person.anna"
    await home.set("person.anna", "home", user_id=anna.id)
    await home.start()
    await home.type(FALLEN)
    for action, user, data, reason in (
        ("accept_incident", tablet, {"contact": "daughter"}, "not_allowed"),
        ("accept_incident", anna, {"contact": "neighbour"}, "not_yourself"),
        ("accept_incident", None, {}, "missing_field"),
        ("resolve_incident", None, {}, "needs_a_person"),
        ("resolve_incident", app, {}, "needs_a_person"),
    ):
        with pytest.raises(ServiceValidationError) as refusal:
            await home.call(action, user, **data)
        assert refusal.value.translation_key == reason
    await home.call("accept_incident", anna)
    assert home.state.family.incident.accepted_by == "daughter"
    await home.call("resolve_incident", anna)
    assert home.state.family.incident is None


async def test_a_wait_outlasts_a_reload(home, hass, waiting):
    await hass.config_entries.async_reload(home.entry.entry_id)
    await home.settle()
    await home.wait(10)
    assert not waiting.done()
    await home.type("done")
    assert waiting.result()["outcome"] == "completed"


async def test_a_wait_ends_when_the_routine_is_stopped(home, waiting):
    await home.call("stop_routine")
    assert waiting.result()["outcome"] == "stopped"


async def test_a_wait_ends_with_an_error_on_unload(home, waiting):
    await home.stop()
    assert waiting.exception().translation_key == "not_loaded"


async def test_a_wait_ends_after_two_hours(home, waiting):
    await home.wait(7200)
    assert waiting.result()["outcome"] == "still_running"


async def test_an_action_on_an_unloaded_home_says_so(home, hass):
    await home.start()
    await home.stop()
    with pytest.raises(ServiceValidationError) as refusal:
        await hass.services.async_call(
            "hearthside", "start_drill", blocking=True, context=Context()
        )
    assert refusal.value.translation_key == "not_loaded"


async def test_the_heartbeat_goes_on_and_keeps_its_secret(home, aioclient_mock, caplog):
    aioclient_mock.get(MONITOR, status=500)
    home.options["heartbeat_url"] = MONITOR
    await home.start()
    await home.wait(602, 301)
    assert aioclient_mock.call_count == 2
    assert "heartbeat failed" in caplog.text
    assert "secret-ping" not in caplog.text


async def test_nothing_is_left_running_after_an_unload(home, hass):
    async def hang(_call):
        await asyncio.Event().wait()

    def leftovers():
        listeners = hass.bus.async_listeners()
        # Home Assistant's own registries listen while they have something to save.
        listeners.pop("homeassistant_final_write", None)
        return listeners, asyncio.all_tasks()

    (kitchen,) = await add_satellites(home, "kitchen")
    home.options = {
        "sensors": {"gas": ["binary_sensor.gas"]},
        "actuators": {"gas_valve": ["valve.gas"]},
    }
    await home.start()
    await home.stop()
    before = leftovers()
    await hass.config_entries.async_setup(home.entry.entry_id)
    hass.services.async_register("notify", "daughter", hang)
    kitchen.playing.clear()
    await home.set("binary_sensor.gas", "on")
    assert asyncio.all_tasks() > before[1]
    await home.stop()
    assert leftovers() == before
    await home.wait(600)
    assert len(home.messages("neighbour")) == 2
