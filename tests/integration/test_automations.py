from homeassistant.core import CoreState
from homeassistant.exceptions import ConditionError
from homeassistant.helpers import condition, trigger
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.hearthside.trigger import TRIGGERS

WASH = {
    "id": "wash",
    "name": "Morning wash",
    "attempts": 1,
    "steps": [{"prompt": "Run the tap."}, {"prompt": "Dry your face."}],
}


@pytest.fixture
def home(home):
    home.parts["routine"].append(WASH)
    home.options = {"sensors": {"gas": ["binary_sensor.gas"]}}
    return home


async def listen(hass, *names, conditions=(), **options):
    """Make an automation, and return a function that takes what it has heard."""
    calls = async_mock_service(hass, "test", "heard")
    automation = {
        "mode": "parallel",
        "triggers": [{"trigger": f"hearthside.{n}", "options": options} for n in names],
        "conditions": list(conditions),
        "actions": {"action": "test.heard", "data": "{{ trigger }}"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})

    def heard(*keys):
        found = [
            (c.data["platform"].partition(".")[2], *(c.data.get(key) for key in keys))
            for c in calls
        ]
        calls.clear()
        return found

    return heard


async def checker(hass, name, **options):
    config = {"condition": f"hearthside.{name}", "options": options}
    config = await condition.async_validate_condition_config(hass, config)
    return (await condition.async_from_config(hass, config)).async_check


async def test_triggers_loaded_first_follow_a_routine_across_a_reload(hass, home):
    heard = await listen(hass, *(n for n in TRIGGERS if "routine" in n or "step" in n))
    await home.start()

    await home.call("start_routine", routine="wash")
    assert heard("step") == [("routine_started", 1), ("step_changed", 1)]

    await hass.config_entries.async_reload(home.entry.entry_id)
    await home.call("report_stuck")
    assert heard("step") == [("routine_escalated", 1)]

    for step in (1, 2):
        await home.call("complete_step", step=step)
    assert heard("step", "outcome") == [
        ("step_changed", 2, None),
        ("routine_ended", 2, "completed"),
    ]


@pytest.mark.parametrize("by", ["id", "name", "device"])
async def test_an_ending_is_filtered_by_routine_and_outcome(hass, home, by):
    await home.start()
    devices = dr.async_entries_for_config_entry(dr.async_get(hass), home.entry.entry_id)
    device = next(device.id for device in devices if device.name == WASH["name"])
    routine = {**WASH, "device": [device]}[by]
    heard = await listen(hass, "routine_ended", routine=routine, outcome="stopped")

    for routine in ("tea", "wash"):
        await home.call("start_routine", routine=routine)
        await home.call("stop_routine")
    await home.call("start_routine", routine="wash")
    for step in (1, 2):
        await home.call("complete_step", step=step)

    assert heard("routine", "outcome") == [("routine_ended", "wash", "stopped")]


async def test_a_level_below_at_least_does_not_trigger(hass, home):
    await home.start()
    heard = await listen(hass, "risk_changed", at_least="high")

    for event in ("unwell", "dizzy", "fall"):
        await home.call("report_event", event=event)

    assert heard("previous", "level") == [
        ("risk_changed", "medium", "high"),
        ("risk_changed", "high", "critical"),
    ]


async def test_self_harm_reaches_automations_only_as_an_emergency(hass, home):
    await home.start()
    heard = await listen(hass, "cause_began", "risk_changed")

    await home.call("report_event", event="self_harm")

    assert heard("cause", "causes") == [
        ("cause_began", "emergency", None),
        ("risk_changed", None, ["emergency"]),
    ]


async def test_a_change_of_mode_triggers_whoever_made_it(hass, home):
    await home.start()
    heard = await listen(hass, "mode_changed", mode="normal")

    await home.call("set_mode", mode="visitor")
    await home.wait(4 * 3600)

    assert heard("previous", "mode") == [("mode_changed", "visitor", "normal")]


async def test_each_turn_of_an_incident_triggers(hass, home, hass_admin_user):
    await home.start()
    heard = await listen(hass, *(name for name in TRIGGERS if "incident" in name))

    await home.call("report_event", event="dizzy")
    await home.call("report_event", event="fall")
    await home.call("accept_incident", contact="daughter")
    await home.wait(30 * 60)
    await home.call("resolve_incident", hass_admin_user)

    assert heard("contact") == [
        ("incident_opened", None),
        ("incident_worsened", None),
        ("incident_accepted", "daughter"),
        ("incident_reopened", None),
        ("incident_closed", None),
    ]


@pytest.mark.parametrize("booting", [False, True])
async def test_gas_found_at_start_reaches_an_automation_that_asks_us(
    hass, home, booting
):
    hass.set_state(CoreState.not_running if booting else CoreState.running)
    critical = {
        "condition": "hearthside.risk_at_least",
        "options": {"at_least": "high"},
    }
    heard = await listen(hass, "cause_began", conditions=[critical], cause="gas")
    await home.set("binary_sensor.gas", "on")

    await home.start()
    if booting:
        await hass.async_start()
        await home.settle()

    assert heard("cause") == [("cause_began", "gas")]


@pytest.mark.parametrize(
    ("name", "options", "action", "data"),
    [
        ("routine_running", {}, "start_routine", {"routine": "tea"}),
        ("routine_running", {"routine": "wash"}, "start_routine", {"routine": "wash"}),
        ("risk_at_least", {"at_least": "high"}, "report_event", {"event": "fall"}),
        ("cause_present", {"cause": "dizzy"}, "report_event", {"event": "dizzy"}),
        ("cause_present", {"cause": "gas"}, "report_event", {"event": "gas"}),
        ("mode_is", {"mode": ["away", "visitor"]}, "set_mode", {"mode": "visitor"}),
    ],
)
async def test_a_condition_made_first_follows_the_home_across_a_reload(
    home, name, options, action, data
):
    holds = await checker(home.hass, name, **options)
    await home.start()
    assert holds() is False

    await home.hass.config_entries.async_reload(home.entry.entry_id)
    await home.call(action, **data)

    assert holds() is True


async def test_unknown_is_not_safe_in_a_condition(hass, home):
    await home.start()
    holds = await checker(hass, "risk_at_least", at_least="high")
    await home.stop()

    with pytest.raises(ConditionError, match="not running"):
        holds()


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"routine": "coffee"}, r"called 'coffee' \(known: tea, wash\).*routine"),
        ({"resident": "Maud"}, "known: margaret.*resident"),
        ({"outcome": "done"}, "completed.*outcome"),
        ({"routines": "tea"}, "routines"),
    ],
)
async def test_a_bad_option_is_named(hass, home, options, error):
    await home.start()
    config = {"platform": "hearthside.routine_ended", "options": options}

    with pytest.raises(probatio.Invalid, match=error):
        await trigger.async_validate_trigger_config(hass, [config])


@pytest.mark.parametrize("options", [{}, {"cause": []}, {"cause": "self_harm"}])
async def test_a_condition_needs_something_to_test(home, options):
    with pytest.raises(probatio.Invalid, match="cause"):
        await checker(home.hass, "cause_present", **options)
