import sqlite3

from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.hearthside.const import DOMAIN
from custom_components.hearthside.store.database import Database

SMOKE = "binary_sensor.smoke"
LOST = f"sensor_unavailable.{SMOKE}"


def repairs(hass):
    issues = ir.async_get(hass).issues
    return {key: issue for (domain, key), issue in issues.items() if domain == DOMAIN}


def leave(hass, key):
    ir.async_create_issue(
        hass,
        DOMAIN,
        key,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=key.partition(".")[0],
    )


async def fix_drill(hass):
    flows = repairs_flow_manager(hass)
    form = await flows.async_init(DOMAIN, context={"issue_id": "drill_due."})
    return await flows.async_configure(form["flow_id"], {})


async def test_a_repair_lasts_as_long_as_its_fault(hass, home):
    home.options = {"sensors": {"smoke": [SMOKE]}}
    await home.set(SMOKE, "off", friendly_name="Hall smoke")
    await home.start()

    await home.set(SMOKE, "unavailable")
    await home.wait(300)
    assert repairs(hass)[LOST].translation_placeholders == {"name": "Hall smoke"}
    assert repairs(hass)[LOST].severity is ir.IssueSeverity.ERROR

    await home.set(SMOKE, "off")
    assert LOST not in repairs(hass)


async def test_a_full_disk_is_a_repair_until_a_write_succeeds(hass, home):
    def fail(*_):
        raise sqlite3.OperationalError("full")

    await home.start()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "write", fail)
        await home.call("start_routine", routine="tea")
        assert "store_unwritable" in repairs(hass)

    await home.call("stop_routine")
    assert "store_unwritable" not in repairs(hass)


async def test_only_mirrored_repairs_go_at_start_and_at_unload(hass, home):
    leave(hass, LOST)
    await home.start()
    assert repairs(hass).keys() == {"drill_due."}

    leave(hass, "anything_else.kitchen")
    await home.call("report_event", event="dizzy")
    await home.stop()
    assert repairs(hass).keys() == {"anything_else.kitchen"}


async def test_fixing_the_drill_repair_pages_everyone(hass, home):
    await home.start()

    assert (await fix_drill(hass))["type"] == "create_entry"

    await home.settle()
    assert [len(calls) for calls in home.sent.values()] == [1, 1]
    assert not repairs(hass)


async def test_a_refused_drill_says_why_and_stays_due(hass, home):
    await home.start()
    await home.call("report_event", event="dizzy")

    result = await fix_drill(hass)

    assert "incident" in result["description_placeholders"]["why"]
    assert "drill_due." in repairs(hass)
