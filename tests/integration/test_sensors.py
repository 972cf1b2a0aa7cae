"""From Home Assistant's states and registries to readings and faults."""

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

SMOKE = "binary_sensor.smoke"


async def watch(home, role, entity_id, state=None, **attributes):
    home.options["sensors"] = {role: [entity_id]}
    if state:
        await home.set(entity_id, state, **attributes)
    await home.start()


def causes(home):
    return [worry.cause for worry in home.state.risk.worries.values()]


def faults(home):
    faults = home.state.faults.values()
    return [(fault.failing, fault.subject) for fault in faults if fault.subject]


def now():
    return dt_util.utcnow().isoformat(timespec="milliseconds")


@pytest.fixture
def alarm(home, hass):  # noqa: ARG001
    """A device with a smoke sensor and a battery."""
    entry = MockConfigEntry(domain="test")
    entry.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("test", "alarm")}
    )
    for domain, name in (("binary_sensor", "smoke"), ("sensor", "battery")):
        entity = er.async_get(hass).async_get_or_create(
            domain, "test", name, device_id=device.id, config_entry=entry
        )
        er.async_get(hass).async_update_entity(
            entity.entity_id, new_entity_id=f"{domain}.{name}"
        )
    return device


async def test_a_hazard_that_is_there_at_start_pages(home):
    await watch(home, "smoke", SMOKE, "on")
    assert len(home.messages("daughter")) == 1


async def test_a_number_has_hysteresis(home):
    await watch(home, "co", "sensor.co", "0", unit_of_measurement="ppm")
    for level, wanted in (
        ("49", []),
        ("50", ["co"]),
        ("35", ["co"]),
        ("nan", ["co"]),
        ("unavailable", ["co"]),
        ("29", []),
    ):
        await home.set("sensor.co", level, unit_of_measurement="ppm")
        await home.wait(130)
        assert causes(home) == wanted, level


async def test_a_number_is_read_in_the_unit_that_it_has_now(home):
    await watch(home, "co", "sensor.co", "1", unit_of_measurement="ppm")
    await home.set("sensor.co", "1000", unit_of_measurement="ppb")
    assert causes(home) == []
    await home.set("sensor.co", "60000", unit_of_measurement="ppb")
    assert causes(home) == ["co"]


async def test_a_number_that_appears_late_is_read(home):
    await watch(home, "co", "sensor.co")
    await home.set("sensor.co", "80", unit_of_measurement="ppm")
    assert causes(home) == ["co"]


@pytest.mark.parametrize(
    ("degrees", "wanted"), [("68", []), ("55", ["cold"]), ("90", ["hot"])]
)
async def test_fahrenheit_is_understood(home, degrees, wanted):
    await watch(home, "temperature", "sensor.room", degrees, unit_of_measurement="°F")
    assert causes(home) == wanted


@pytest.mark.parametrize("button", ["event.help", "button.help", "input_button.help"])
async def test_only_a_new_press_calls_for_help(home, button):
    earlier = now()
    await home.wait(1)
    await watch(home, "help_button", button, earlier)
    for state in ("unavailable", earlier, "unavailable"):
        await home.set(button, state)
    assert causes(home) == []
    await home.set(button, now())
    assert causes(home) == ["help_button"]


async def test_a_press_counts_after_the_clock_is_set_back(home):
    await watch(home, "help_button", "event.help", "unknown")
    home.freezer.move_to("2027-01-05 09:00:00+00:00")
    await home.set("event.help", now())
    assert causes(home) == ["help_button"]


async def test_a_clock_that_starts_slow_does_not_bring_back_a_press(home):
    await watch(home, "help_button", "event.help")
    await home.set("event.help", "2027-01-05T10:30:00.000+00:00")
    assert causes(home) == []


async def test_renaming_a_button_does_not_press_it_again(home, hass, hass_admin_user):
    registry = er.async_get(hass)
    button = registry.async_get_or_create("event", "test", "help").entity_id
    await watch(home, "help_button", button, "unknown")
    await home.set(button, pressed := now())
    await home.call("resolve_incident", hass_admin_user)
    await home.wait(30)
    registry.async_update_entity(button, new_entity_id="event.pendant")
    await home.settle()
    await home.set("event.pendant", pressed)
    assert causes(home) == []


async def test_a_rename_in_mid_incident_keeps_the_incident(home, hass, alarm):  # noqa: ARG001
    await watch(home, "smoke", SMOKE, "on")
    incident = home.state.family.incident.id
    er.async_get(hass).async_update_entity(SMOKE, new_entity_id="binary_sensor.new")
    hass.states.async_remove(SMOKE)
    await home.set("binary_sensor.new", "on")
    assert home.entry.options["sensors"] == {"smoke": ["binary_sensor.new"]}
    assert (home.state.family.incident.id, causes(home)) == (incident, ["smoke"])
    assert len(home.messages("daughter")) == 1
    await home.set("binary_sensor.new", "off")
    await home.wait(121)
    assert causes(home) == []


async def test_a_removed_sensor_is_reported(home, hass, alarm):  # noqa: ARG001
    await watch(home, "smoke", SMOKE, "off")
    er.async_get(hass).async_remove(SMOKE)
    hass.states.async_remove(SMOKE)
    await home.settle()
    await home.wait(320, 20)
    assert faults(home) == [("sensor_unavailable", SMOKE)]
    assert home.messages("daughter")


async def test_a_page_names_the_room_that_a_sensor_has_moved_to(home, hass, alarm):
    await watch(home, "smoke", SMOKE, "off")
    attic = ar.async_get(hass).async_create("Attic")
    dr.async_get(hass).async_update_device(alarm.id, area_id=attic.id)
    await home.settle()
    await home.wait(3)
    await home.set(SMOKE, "on")
    assert "Attic" in home.messages("daughter")[0]


@pytest.mark.usefixtures("alarm")
async def test_a_low_battery_is_reported_until_it_is_changed(home):
    await watch(home, "smoke", SMOKE, "off")
    for level, wanted in (("9", [("sensor_battery", SMOKE)]), ("95", [])):
        await home.set("sensor.battery", level, device_class="battery")
        await home.wait(301)
        assert faults(home) == wanted


@pytest.mark.usefixtures("alarm")
async def test_a_device_that_stops_checking_in_is_stale(home):
    await watch(home, "smoke", SMOKE, "off")
    for _ in range(20):
        await home.set("sensor.battery", "90", device_class="battery")
        await home.wait(3600)
    assert faults(home) == []
    await home.wait(14 * 3600, 3600)
    assert faults(home) == [("sensor_stale", SMOKE)]
