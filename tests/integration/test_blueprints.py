from pathlib import Path
import shutil

from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
import pytest

from custom_components.hearthside import blueprint_copies
from custom_components.hearthside.blueprint_copies import ORIGINALS

HOUR = 3600
NAMES = {path.name for path in ORIGINALS.iterdir()}


@pytest.fixture(autouse=True)
async def _stop_timers(home):
    yield
    if home.hass.states.get("automation.it"):
        await home.hass.services.async_call(
            "automation", "turn_off", {"entity_id": "automation.it"}, blocking=True
        )


async def automate(home, name, **inputs):
    hass = home.hass
    await home.start()
    devices = dr.async_entries_for_config_entry(dr.async_get(hass), home.entry.entry_id)
    tea = next(device.id for device in devices if device.model == "Routine")
    blueprint = {"path": f"hearthside/{name}.yaml", "input": {"routine": tea, **inputs}}
    config = {"automation": {"alias": "it", "use_blueprint": blueprint}}
    assert await async_setup_component(hass, "automation", config)
    assert hass.states.get("automation.it").state == "on"


async def started(home):
    """Return whether tea was started, and stop it."""
    return (await home.call("stop_routine", routine="tea"))["reason"] == "stopped"


async def test_a_routine_starts_at_its_time_on_its_days(home):
    await automate(home, "start_at_a_time", time="11:00:00", days=["wed"])

    await home.wait(HOUR)
    assert not await started(home)
    await home.wait(24 * HOUR)
    assert await started(home)


async def test_entering_starts_a_routine_in_its_hours_once_per_cool_down(home):
    async def enters(after, was="off"):
        await home.wait(after)
        for state in (was, "on"):
            await home.set("binary_sensor.kitchen", state)
        return await started(home)

    await automate(
        home,
        "start_on_entering_a_room",
        sensors=["binary_sensor.kitchen"],
        after="11:00:00",
        before="14:00:00",
        cool_down=60,
    )

    assert not await enters(60)
    assert not await enters(HOUR, was="unavailable")
    assert await enters(60)
    assert not await enters(HOUR - 60)
    assert await enters(60)
    assert not await enters(2 * HOUR)


@pytest.mark.parametrize(
    ("button", "states", "starts"),
    [
        ("event.tea", ["unknown", "2027-01-05T10:00:00+00:00"], True),
        ("event.tea", ["unavailable", "2027-01-04T10:00:00+00:00"], False),
        ("event.tea", ["2027-01-04T10:00:00+00:00"], False),
        ("binary_sensor.tea", ["off", "on"], True),
        ("binary_sensor.tea", ["unknown", "on", "off"], False),
    ],
)
async def test_only_a_real_press_starts_a_routine(home, button, states, starts):
    await automate(home, "start_with_a_button", button=button)

    for state in states:
        await home.set(button, state)

    assert await started(home) is starts


async def test_ours_are_installed_beside_the_stock_blueprints(home, tmp_path):
    await home.start()

    folder = tmp_path / "blueprints" / "automation"
    assert {path.name for path in (folder / "hearthside").iterdir()} == NAMES
    assert (folder / "homeassistant" / "motion_light.yaml").exists()


async def test_an_update_replaces_only_unedited_copies(home, tmp_path, monkeypatch):
    await home.start()
    edited, untouched, _ = (tmp_path / "blueprints/automation/hearthside").iterdir()
    edited.write_text("# Mine")
    release = shutil.copytree(ORIGINALS, tmp_path / "release")
    for path in release.iterdir():
        path.write_text("# New")
    monkeypatch.setattr(blueprint_copies, "ORIGINALS", release)

    await home.hass.config_entries.async_reload(home.entry.entry_id)
    await home.settle()

    assert (edited.read_text(), untouched.read_text()) == ("# Mine", "# New")


def test_the_repository_links_to_the_only_copies():
    links = Path(__file__).parents[2] / "blueprints" / "automation" / "hearthside"

    assert {link.resolve() for link in links.iterdir()} == set(
        ORIGINALS.resolve().iterdir()
    )
    assert not any(path.is_symlink() for path in ORIGINALS.iterdir())
