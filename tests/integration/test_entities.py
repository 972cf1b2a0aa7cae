from homeassistant.components import image
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.entity import Entity
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.hearthside.care.family import drill

STATUS, STEP = "sensor.margaret_routine_status", "sensor.margaret_step"
MODE, PICTURE = "select.hearthside_mode", "image.margaret_step_picture"
WASH = {"id": "wash", "name": "Wash", "steps": [{"prompt": f"Do {n}."} for n in "abc"]}


@pytest.fixture
def home(home):
    home.parts["routine"] = [WASH]
    return home


async def use(home, action, entity_id, user=None, **data):
    await home.hass.services.async_call(
        entity_id.partition(".")[0],
        action,
        {"entity_id": entity_id, **data},
        blocking=True,
        context=Context(user_id=user and user.id),
    )
    await home.settle()


async def test_a_routine_can_be_run_by_its_buttons(hass, home):
    await home.start()
    assert hass.states.get(STATUS).state == "idle"

    await use(home, "press", "button.wash_start")
    await use(home, "press", "button.margaret_done")

    assert hass.states.get(STATUS).state == "active"
    assert hass.states.get(STATUS).attributes["routine"] == "wash"
    assert hass.states.get(STEP).state == "2"
    assert hass.states.get(STEP).attributes["total"] == 3


async def test_idle_comes_with_its_outcome_which_survives_a_reload(hass, home):
    await home.start()
    await home.call("start_routine", routine="wash")
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)

    await use(home, "press", "button.margaret_stop_routine")

    (idle,) = (c.data["new_state"] for c in changes if c.data["entity_id"] == STATUS)
    assert (idle.state, idle.attributes["last_outcome"]) == ("idle", "stopped")
    await hass.config_entries.async_reload(home.entry.entry_id)
    assert hass.states.get(STATUS).attributes == idle.attributes


async def test_a_double_tap_is_one_step_even_on_an_admins_login(
    hass, home, hass_admin_user
):
    await home.start()
    await home.call("start_routine", routine="wash")

    for _ in range(2):
        await use(home, "press", "button.margaret_done", hass_admin_user)

    assert hass.states.get(STEP).state == "2"
    assert home.state.sessions["margaret"].evidence == ["tapped"]


async def test_a_button_has_the_role_of_whoever_presses_it(hass, home):
    await hass.auth.async_create_user("The first user becomes the owner")
    guest = await hass.auth.async_create_user("Guest", group_ids=["system-users"])
    await home.start()

    with pytest.raises(ServiceValidationError, match="Only a contact"):
        await use(home, "press", "button.hearthside_start_drill", guest)

    assert home.state.family.drill is None


async def test_the_drill_sensor_shows_the_first_answer(hass, home):
    await home.start()
    await use(home, "press", "button.hearthside_start_drill")
    for contact in home.coordinator.care.home.ladder:
        await home.wait(20)
        home.coordinator.ask(lambda m, contact=contact: drill.answer(m, contact))

    assert hass.states.get("sensor.hearthside_drill_time_to_accept").state == "20"


async def test_a_chosen_mode_shows_its_end_and_then_ends(hass, home):
    await home.start()

    await use(home, "select_option", MODE, option="visitor")

    assert hass.states.get(MODE).state == "visitor"
    assert hass.states.get(MODE).attributes["until"] == "2027-01-05T14:00:00+00:00"
    await home.wait(4 * 3600)
    assert hass.states.get(MODE).state == "normal"


async def test_choosing_off_only_asks_and_says_so(hass, home, hass_admin_user):
    await home.start()

    with pytest.raises(ServiceValidationError, match="has not changed yet") as told:
        await use(home, "select_option", MODE, hass_admin_user, option="off")

    assert hass.states.get(MODE).state == "normal"
    await home.call("confirm", hass_admin_user, **told.value.translation_placeholders)
    assert hass.states.get(MODE).state == "off"


async def test_the_home_shows_an_incident_from_call_to_close(
    hass, home, hass_admin_user
):
    def shown():
        keys = ("risk_level", "risk_reason", "incident")
        return [hass.states.get(f"sensor.hearthside_{key}").state for key in keys]

    await home.start()
    await home.call("report_event", event="dizzy")
    assert shown() == ["high", "dizzy", "calling"]
    await home.call("accept_incident", contact="daughter")
    assert shown() == ["high", "dizzy", "accepted"]
    await home.call("resolve_incident", hass_admin_user)
    assert shown() == ["low", "none", "none"]


async def test_private_stays_out_of_states(hass, home):
    steps = [{"prompt": "Take the warfarin."}] * 2
    home.parts["routine"] = [{**WASH, "steps": steps}]
    await home.start()
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)

    await home.call("start_routine", routine="wash")
    await home.call("report_event", event="self_harm", words="a secret grief")

    assert hass.states.get("sensor.hearthside_risk_reason").state == "emergency"
    shown = str([change.data["new_state"].as_dict() for change in changes])
    assert not [text for text in ("warfarin", "grief", "harm") if text in shown]


async def test_a_step_writes_only_the_state_that_it_changes(home, monkeypatch):
    await home.start()
    await home.call("start_routine", routine="wash")
    written = []
    monkeypatch.setattr(
        Entity, "_async_write_ha_state", lambda self: written.append(self.entity_id)
    )

    await home.call("complete_step")

    assert written == [STEP]


async def test_entities_come_and_go_with_their_subentry(hass, home):
    await home.start()
    coordinator, entries = home.coordinator, hass.config_entries
    walk = {**WASH, "id": "walk", "name": "Walk"}
    part = ConfigSubentry(
        data=walk, subentry_type="routine", title="Walk", unique_id=None
    )

    entries.async_add_subentry(home.entry, part)
    await home.settle()
    await use(home, "press", "button.walk_start")
    assert hass.states.get(STATUS).attributes["routine"] == "walk"

    stroll = {**walk, "name": "Stroll"}
    entries.async_update_subentry(home.entry, part, title="Stroll", data=stroll)
    await home.settle()
    assert hass.states.get("button.walk_start").name == "Stroll Start"

    entries.async_remove_subentry(home.entry, part.subentry_id)
    await home.settle()
    assert hass.states.get("button.walk_start") is None
    assert hass.states.get(STATUS).attributes["last_outcome"] == "removed"
    devices = dr.async_entries_for_config_entry(dr.async_get(hass), home.entry.entry_id)
    assert {device.name for device in devices} == {"Hearthside", "Margaret", "Wash"}
    assert home.coordinator is coordinator


async def test_the_picture_is_the_current_steps(hass, home, tmp_path, caplog):
    def step(name):
        media = f"media-source://media_source/local/{name}"
        return {"prompt": name, "picture": {"media_content_id": media}}

    (tmp_path / "tap.png").write_bytes(b"a tap")
    hass.config.media_dirs = {"local": str(tmp_path)}
    assert await async_setup_component(hass, "media_source", {})
    steps = [step("tap.png"), step("warfarin.png"), {"prompt": "Dry."}]
    home.parts["routine"] = [{**WASH, "steps": steps}]
    await home.start()
    assert hass.states.get(PICTURE).state == "unavailable"

    await home.call("start_routine", routine="wash")
    assert await image.async_get_image(hass, PICTURE) == image.Image(
        "image/png", b"a tap"
    )

    await home.call("complete_step", step=1)
    with pytest.raises(HomeAssistantError):
        await image.async_get_image(hass, PICTURE)
    assert "Could not load a step's picture" in caplog.text
    assert "warfarin" not in caplog.text

    await home.call("complete_step", step=2)
    assert hass.states.get(PICTURE).state == "unavailable"
