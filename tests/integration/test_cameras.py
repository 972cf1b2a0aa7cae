"""Camera checks, through the real Anthropic integration and a stand-in API."""

# ruff: noqa: F811 - the fixture `api` is imported

from base64 import b64decode
import json
from pathlib import Path

from homeassistant.components import camera
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import parse_yaml
import pytest
from pytest_homeassistant_custom_component.common import (
    async_mock_service,
    setup_test_component_platform,
)

from custom_components.hearthside.adapters.cameras import frames, gates
from custom_components.hearthside.flows.cameras import cameras_form
from custom_components.hearthside.flows.household import Household
from custom_components.hearthside.flows.problem import InputError
from custom_components.hearthside.flows.routine import step_form
from tests.messages_api import DOWN, MODEL, SLOW

from .test_model import api, routine, until  # noqa: F401

MANUAL = (Path(__file__).parents[2] / "docs" / "cameras.md").read_text("utf-8")
HOB, SINK, BEDSIDE = "camera.hob", "camera.sink", "camera.bedside"
QUESTION = "Is there a tea bag in the cup?"
AGREES = {"complete": True, "confidence": 0.9, "reason": "A tea bag is in the cup."}
ASK = {
    "action": "hearthside.ask_cameras",
    "data": {"question": "{{ question }}"},
    "response_variable": "verdict",
}
ANSWER = {"stop": "Decided", "response_variable": "verdict"}
SWITCH = {"action": "light.turn_on"}
GATE = {"camera_check": "script", "camera_script": "script.gate"}


class SimulatedCamera(camera.Camera):
    def __init__(self, name):
        super().__init__()
        self._attr_name = self._attr_unique_id = name
        self.content_type = "image/png"
        self.taken, self.broken = 0, False

    async def async_camera_image(self, width=None, height=None):  # noqa: ARG002
        self.taken += 1
        return None if self.broken else f"{self.name} {self.taken}".encode()


@pytest.fixture
async def cameras(hass, home, api, monkeypatch, tmp_path):
    monkeypatch.setattr(frames, "SECONDS_BETWEEN_FRAMES", 0)
    monkeypatch.setattr(frames, "IN_MEMORY", tmp_path / "memory")
    frames.IN_MEMORY.mkdir()
    cameras = {f"camera.{n}": SimulatedCamera(n) for n in ("hob", "sink", "bedside")}
    setup_test_component_platform(hass, "camera", list(cameras.values()))
    assert await async_setup_component(hass, "camera", {})
    await hass.data[camera.DATA_COMPONENT].async_setup_platform("test", {})
    await hass.async_block_till_done()
    home.options = {"cameras": [HOB, SINK], "camera_model": MODEL}
    api.sight = AGREES
    return cameras


async def set_up(home, **check):
    step = {"prompt": "Put a tea bag in.", "camera_question": QUESTION}
    step |= {"camera_check": "confirm", "cameras": [HOB, SINK], **check}
    home.parts["routine"] = [routine(step, {"prompt": "Pour."})]
    await home.start()


async def scripts(hass, **sequences):
    config = {name: {"sequence": actions} for name, actions in sequences.items()}
    assert await async_setup_component(hass, "script", {"script": config})


async def try_it(home, **more):
    return await home.call("test_gate", routine="tea", step=1, **more)


def pictures(request):
    blocks = request["messages"][-1]["content"]
    return [b64decode(b["source"]["data"]) for b in blocks if b["type"] == "image"]


def kept():
    return list(frames.IN_MEMORY.iterdir())


def progress(home):
    return home.state.sessions["margaret"].progress


async def test_her_done_is_checked_on_frames_that_are_then_gone(home, api, cameras):
    await set_up(home)
    await home.call("start_routine", routine="tea")
    assert await home.type("done") == "Let me have a look."
    await until(lambda: progress(home).prompt == "Pour.")

    (request,) = api.requests["sight"]
    assert api.data("sight") == [{"question": QUESTION}]
    assert sorted(pictures(request)) == [
        f"{name} {n}".encode() for name in ("hob", "sink") for n in range(1, 5)
    ]
    assert (kept(), cameras[BEDSIDE].taken) == ([], 0)
    timeline = json.dumps(await home.call("get_timeline"))
    assert AGREES["reason"] in timeline


@pytest.mark.usefixtures("cameras")
@pytest.mark.parametrize(
    "answer",
    [DOWN, "Yes, it is.", AGREES | {"confidence": 0.5}, AGREES | {"confidence": 7}],
)
async def test_anything_but_a_sure_yes_fails_closed_and_keeps_nothing(
    home, api, answer
):
    await set_up(home)
    api.sight = answer
    verdict = await try_it(home, profile="watch")
    assert (verdict["complete"], verdict["frames"], kept()) == (False, 2, [])


@pytest.mark.usefixtures("cameras")
async def test_a_model_that_hangs_neither_traps_her_nor_keeps_frames(home, api):
    await set_up(home)
    api.sight = SLOW
    await home.call("start_routine", routine="tea")
    await home.type("done")
    await until(lambda: api.requests["sight"])
    assert kept()

    await home.wait(31)
    await until(lambda: not kept())
    assert "Pour." in await home.type("I've done that")


async def test_a_broken_camera_is_left_out_and_no_picture_is_no_yes(home, api, cameras):
    await set_up(home)
    cameras[HOB].broken = True
    assert (await try_it(home))["frames"] == 4
    cameras[SINK].broken = True
    verdict = await try_it(home)
    assert (verdict["complete"], verdict["reason"]) == (False, "no_picture")
    assert len(api.requests["sight"]) == 1


@pytest.mark.usefixtures("cameras")
async def test_a_step_with_no_cameras_of_its_own_uses_those_in_her_room(hass, home):
    kitchen = ar.async_get(hass).async_create("Kitchen").id
    for one in (SINK, BEDSIDE):
        er.async_get(hass).async_update_entity(one, area_id=kitchen)
    await set_up(home, cameras=[])
    assert (await try_it(home))["reason"] == "no_camera"

    home.state.whereabouts.room = kitchen
    assert (await try_it(home))["cameras"] == [SINK]


async def test_the_cheap_sensor_comes_before_any_frame(home, cameras):
    await set_up(home, camera_check="sensor_first", camera_sensor="binary_sensor.cup")
    for state in ("off", "unavailable"):
        await home.set("binary_sensor.cup", state)
        assert not (await try_it(home))["complete"]
    assert cameras[HOB].taken == 0

    await home.set("binary_sensor.cup", "on")
    assert (await try_it(home))["complete"]


async def test_a_script_decides_with_the_steps_own_cameras(hass, home, api, cameras):
    nested = {"action": "script.inner", "data": {"question": "{{ question }}"}}
    outer = [nested | {"response_variable": "verdict"}, ANSWER]
    await scripts(hass, gate=outer, inner=[ASK, ANSWER])
    await set_up(home, cameras=[SINK], **GATE)

    verdict = await try_it(home, profile="watch")
    assert (verdict["complete"], verdict["calls"], verdict["frames"]) == (True, 1, 3)
    assert (api.data("sight"), cameras[HOB].taken) == ([{"question": QUESTION}], 0)


@pytest.mark.usefixtures("cameras")
async def test_a_script_that_loops_or_gives_no_verdict_fails_closed(hass, home, api):
    await scripts(hass, gate=[{"repeat": {"count": 5, "sequence": [ASK]}}])
    await set_up(home, **GATE)
    assert (await try_it(home))["reason"] == "unreadable"
    assert len(api.requests["sight"]) == 3


@pytest.mark.usefixtures("cameras")
async def test_a_script_given_a_side_effect_after_set_up_is_not_run(hass, home):
    switched = async_mock_service(hass, "light", "turn_on")
    await scripts(hass, gate=[SWITCH, ASK, ANSWER])
    await set_up(home, **GATE)

    verdict = await try_it(home)
    assert verdict["reason"] == "script_refused: it calls light.turn_on"
    assert (verdict["complete"], switched) == (False, [])


TRUE = "{{ true }}"
UNSAFE = {
    "switch": SWITCH,
    "old_spelling": {"service": "light.turn_on"},
    "template": {"action": "{{ 'hearthside.get_step' }}"},
    "old_template": {"service_template": "{{ 'light.turn_on' }}"},
    "event": {"event": "anything"},
    "scene": {"scene": "scene.evening"},
    "own_action": {"action": "hearthside.complete_step"},
    "own_test": {"action": "hearthside.test_gate"},
    "keeps_frames": {"action": "ai_task.generate_data"},
    "nested": {"action": "script.switch"},
    "started": {"action": "script.turn_on", "target": {"entity_id": "script.switch"}},
    "missing": {"action": "script.not_there_yet"},
    "in_then": {"if": TRUE, "then": [SWITCH]},
    "in_else": {"if": TRUE, "then": [ASK], "else": [SWITCH]},
    "in_choice": {"choose": [{"conditions": TRUE, "sequence": [SWITCH]}]},
    "in_default": {"choose": [], "default": [SWITCH]},
    "in_loop": {"repeat": {"count": 1, "sequence": [SWITCH]}},
    "in_parallel": {"parallel": [SWITCH]},
    "in_sequence": {"sequence": [{"sequence": [SWITCH]}]},
}


async def test_a_gate_that_can_have_any_side_effect_is_refused_at_set_up(hass):
    condition = {"condition": "template", "value_template": TRUE}
    safe = [condition, {"variables": {"a": 1}}, {"action": "script.gate"}]
    await scripts(hass, gate=safe, **{name: [one] for name, one in UNSAFE.items()})
    form = step_form(Household(hass, options={"cameras": [HOB]}))
    step = {"prompt": "Pour.", **GATE}

    assert await form.read(hass, step) == step
    for name in UNSAFE:
        assert hass.states.get(f"script.{name}").state == "off", name
        with pytest.raises(InputError, match="unsafe_gate"):
            await form.read(hass, step | {"camera_script": f"script.{name}"})


async def test_a_renamed_script_is_the_one_that_is_checked_and_run(hass):
    await scripts(hass, gate=[ASK], switch=[SWITCH])
    entities = er.async_get(hass)
    entities.async_update_entity("script.gate", new_entity_id="script.look")
    await hass.async_block_till_done()
    entities.async_update_entity("script.switch", new_entity_id="script.gate")
    await hass.async_block_till_done()

    assert gates.checked_action(hass, "script.look") == "script.gate"
    with pytest.raises(gates.UnsafeGateError):
        gates.checked_action(hass, "script.gate")


ALONE = {"camera_check": "confirm", "advance_on_camera": True}


@pytest.mark.parametrize(
    ("chosen", "step", "reason"),
    [
        ([], {"camera_check": "confirm"}, "cameras_off"),
        ([HOB], {"camera_check": "confirm", "cameras": [SINK]}, "camera_not_chosen"),
        ([HOB], {"camera_check": "sensor_first"}, "blank"),
        ([HOB], ALONE, "needs_watch"),
        ([HOB], ALONE | {"safety_critical": True}, "camera_on_critical"),
    ],
)
async def test_a_check_that_could_not_work_is_refused(hass, chosen, step, reason):
    hass.states.async_set(SINK, "idle")
    form = step_form(Household(hass, options={"cameras": chosen}))
    with pytest.raises(InputError, match=reason):
        await form.read(hass, {"prompt": "Pour.", **step})


@pytest.mark.usefixtures("cameras")
async def test_cameras_need_a_model_that_takes_pictures(hass):
    hass.states.async_set("ai_task.words_only", "unknown", {"supported_features": 1})
    form, chosen = cameras_form(hass), {"cameras": [HOB], "camera_model": MODEL}

    assert await form.read(hass, chosen) == chosen
    for model, reason in ((None, "blank"), ("ai_task.words_only", "model_cannot_see")):
        with pytest.raises(InputError, match=reason):
            await form.read(hass, chosen | {"camera_model": model})


@pytest.mark.usefixtures("cameras")
async def test_the_gate_in_the_manual_works(hass, home):
    example = MANUAL.partition("```yaml")[2].partition("```")[0]
    assert await async_setup_component(hass, "script", {"script": parse_yaml(example)})
    await set_up(home, **GATE | {"camera_script": "script.kettle_gate"})

    assert (await try_it(home, profile="watch"))["reason"] == "Not yet"
    assert (await try_it(home))["complete"]
