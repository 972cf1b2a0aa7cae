from dataclasses import fields
from datetime import time
import json

from homeassistant.helpers import area_registry as ar
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
from mashumaro.codecs.basic import decode
import pytest

from custom_components.hearthside.care.home import Actuator, Role, SensorLimit, Settings

from .forms import CLEAR, WORDS, Dialog, add_entity, add_home, flows_only  # noqa: F401

PAGES = WORDS["options"]["step"]["init"]["menu_options"]
SMOKE = "binary_sensor.smoke"
FUMES = "sensor.fumes"
LIMIT = {"entity": FUMES, "on_above": 5, "off_below": 0}


@pytest.fixture
def entry(hass):
    add_entity(hass, SMOKE, device_class="smoke", friendly_name="Hall alarm")
    add_entity(hass, FUMES, "unavailable", unit_of_measurement="whiffs")
    add_entity(hass, "sensor.raw", "412")
    add_entity(hass, "stt.hearthside", registry={"platform": "hearthside"})
    for entity in ("light.hall", "siren.hall", "event.pendant", "stt.a", "ai_task.a"):
        add_entity(hass, entity)
    return add_home(
        hass,
        ("contact", {"id": "daughter", "name": "Anna"}),
        ("surface", {"id": "hall", "name": "Hall", "speaker": "media_player.hall"}),
    )


async def open_page(hass, entry, page):
    manager = hass.config_entries.options
    dialog = Dialog(manager, WORDS["options"], await manager.async_init(entry.entry_id))
    assert dialog.result["menu_options"] == list(PAGES)
    return await dialog.send({"next_step_id": page})


async def save(hass, entry, page, **changes):
    dialog = await (await open_page(hass, entry, page)).submit(**changes)
    assert dialog.result["type"] == "create_entry", dialog.error
    return decode(json.loads(json.dumps(dict(entry.options))), Settings)


async def test_every_setting_role_and_actuator_has_a_field(hass, entry):
    offered = {"sensors", "actuators"}
    for page in PAGES:
        offered |= (await open_page(hass, entry, page)).selectors.keys()
    settings = {field.name for field in fields(Settings)}
    assert offered == {*settings, *Role, *Actuator, "found"}


@pytest.mark.parametrize("fahrenheit", [False, True])
async def test_saving_untouched_pages_changes_no_setting(hass, entry, fahrenheit):
    if fahrenheit:
        hass.config.units = US_CUSTOMARY_SYSTEM
    for page in PAGES:
        assert await save(hass, entry, page) == Settings()


async def test_a_room_is_of_one_kind(hass, entry):
    den = ar.async_get(hass).async_create("Den").id
    page = await open_page(hass, entry, "rooms")
    assert "already chosen" in (await page.submit(kitchens=[den], halls=[den])).error
    assert (await save(hass, entry, "rooms", bedrooms=[den])).bedrooms == (den,)


async def test_each_page_keeps_what_the_others_saved(hass, entry):
    await save(hass, entry, "home", address="1 Mill Lane", night_from="21:00:00")
    await save(hass, entry, "routines", timeout={"minutes": 2}, contacts=["daughter"])
    await save(
        hass,
        entry,
        "sensors",
        gas=[FUMES],
        help_button=["event.pendant"],
        limits=[LIMIT],
    )
    await save(
        hass, entry, "actuators", path_light=["light.hall"], lights=["light.hall"]
    )
    await save(hass, entry, "ladder", heartbeat_url="https://monitor.example/ping")
    assert await save(
        hass, entry, "model", model="ai_task.a", speech_to_text="stt.a"
    ) == Settings(
        address="1 Mill Lane",
        night_from=time(21),
        timeout=120,
        contacts=("daughter",),
        sensors={Role.GAS: (FUMES,), Role.HELP_BUTTON: ("event.pendant",)},
        limits=(SensorLimit(**LIMIT),),
        actuators=dict.fromkeys(
            (Actuator.PATH_LIGHT, Actuator.LIGHTS), ("light.hall",)
        ),
        heartbeat_url="https://monitor.example/ping",
        model="ai_task.a",
        speech_to_text="stt.a",
    )
    assert entry.options.keys() <= {field.name for field in fields(Settings)}

    for page in PAGES:
        shown = (await open_page(hass, entry, page)).shown
        await save(hass, entry, page, **dict.fromkeys(shown, CLEAR))
    assert entry.options == {}


async def test_a_found_sensor_is_offered_until_it_is_watched(hass, entry):
    dialog = await open_page(hass, entry, "sensors")
    (option,) = dialog.selectors["found"]["select"]["options"]
    assert option["label"] == "Hall alarm → smoke"
    settings = await save(hass, entry, "sensors", found=[option["value"]])
    assert settings.sensors == {Role.SMOKE: (SMOKE,)}
    assert "found" not in (await open_page(hass, entry, "sensors")).selectors


async def test_a_bed_mat_is_not_taken_for_presence(hass, entry):
    for name in ("bed_left", "bedroom", "bed_room"):
        add_entity(hass, f"binary_sensor.{name}", device_class="occupancy")
    found = (await open_page(hass, entry, "sensors")).selectors["found"]["select"]
    assert {option["label"] for option in found["options"]} >= {
        "bed left → bed",
        "bedroom → presence",
        "bed room → presence",
    }


async def test_a_long_page_shows_its_error_at_both_ends(hass, entry):
    dialog = await (await open_page(hass, entry, "sensors")).submit(too_cold=2)
    assert list(dialog.result["errors"]) == ["base", dialog.schema[-1]["name"]]


async def test_a_common_unit_needs_no_limit(hass, entry):
    sensor = add_entity(hass, "sensor.co", "0", unit_of_measurement="ppm")
    assert (await save(hass, entry, "sensors", co=[sensor])).sensors == {
        Role.CO: (sensor,)
    }


async def test_temperatures_are_shown_in_the_homes_unit_and_stored_in_celsius(
    hass, entry
):
    hass.config.units = US_CUSTOMARY_SYSTEM
    dialog = await open_page(hass, entry, "sensors")
    assert (dialog.shown["too_cold"], dialog.shown["too_hot"]) == (60.8, 86)
    await dialog.refuses(
        "Too cold below: enter a value from 41 °F to 77 °F", too_cold=16
    )
    room = add_entity(hass, "sensor.room", "70", unit_of_measurement="°F")
    settings = await save(hass, entry, "sensors", too_cold=65, temperature=[room])
    assert settings.too_cold == 18.33
    assert (await open_page(hass, entry, "sensors")).shown["too_cold"] == 65


@pytest.mark.parametrize(
    ("page", "changes", "error"),
    [
        ("home", {"night_until": CLEAR}, "Night ends: give both"),
        ("home", {"retention_days": 0}, "Days to keep words and events: enter a whole"),
        ("home", {"emergency_number": "police"}, "Emergency number: enter a phone"),
        ("routines", {"attempts": 11}, "Attempts: enter a whole number from 1 to 10"),
        (
            "sensors",
            {"gas": [SMOKE], "smoke": [SMOKE]},
            f"Smoke alarms: {SMOKE} is also",
        ),
        ("sensors", {"gas": [SMOKE], "found": [f"smoke:{SMOKE}"]}, "Smoke alarms: "),
        ("sensors", {"gas": [FUMES]}, "Gas detectors: fumes gives a number"),
        ("sensors", {"bed": ["sensor.raw"]}, "Bed sensors: raw gives a number"),
        (
            "sensors",
            {"gas": [FUMES], "limits": [LIMIT | {"off_below": 6}]},
            "Limit 1, Off below: this must not",
        ),
        (
            "sensors",
            {"gas": [FUMES], "limits": [LIMIT, LIMIT]},
            f"Limit 2, Sensor: {FUMES} already",
        ),
        ("sensors", {"limits": [LIMIT]}, f"Limit 1, Sensor: {FUMES} is not chosen"),
        (
            "sensors",
            {"limits": [{"entity": FUMES}]},
            "Limit 1, On above: this cannot be empty",
        ),
        ("sensors", {"temperature": [SMOKE]}, "Room thermometers: Hall alarm does not"),
        (
            "sensors",
            {"too_cold": 24, "too_hot": 22},
            "Too cold below: this must be lower",
        ),
        (
            "actuators",
            {"siren": ["siren.hall"], "gas_safe_siren": ["siren.hall"]},
            "Gas-safe sirens: siren.hall is also",
        ),
        (
            "actuators",
            {"gas_valve": ["light.hall"]},
            "Gas valve: light.hall cannot be used",
        ),
        (
            "ladder",
            {"next_contact_after": {"seconds": 59}},
            "Page the next contact after: enter a time from 0:01:00 to 0:15:00",
        ),
        (
            "ladder",
            {"next_contact_after": {"seconds": 0}},
            "Page the next contact after: enter a time",
        ),
        (
            "ladder",
            {"everyone_after": {"minutes": 16}},
            "Page everyone after: enter a time",
        ),
        (
            "ladder",
            {"next_contact_after": {"minutes": 5}},
            "Page everyone after: this must not be shorter",
        ),
        *(
            (
                "ladder",
                {"heartbeat_url": url},
                "Heartbeat address: enter a whole web address",
            )
            for url in (
                "monitor.example",
                "ftp://monitor.example",
                "https://",
                "http://[a",
                "https://a b",
            )
        ),
        (
            "model",
            {"speech_to_text": "stt.hearthside"},
            "Speech recogniser: Hearthside",
        ),
        ("model", {"persona": "a" * 2001}, "Manner: use at most 2000"),
    ],
)
async def test_bad_input_names_its_field_and_changes_nothing(
    hass, entry, page, changes, error
):
    await (await open_page(hass, entry, page)).refuses(error, **changes)
    assert entry.options == {}
