from homeassistant.helpers.json import json_dumps

from custom_components.hearthside.diagnostics import async_get_config_entry_diagnostics


async def test_private_stays_out_of_diagnostics(hass, home):
    home.options = {
        "address": "1 Planted Lane",
        "emergency_number": "0770090",
        "heartbeat_url": "http://127.0.0.1/planted",
        "persona": "Planted",
        "contacts": ["planted"],
        "sensors": {"smoke": ["binary_sensor.planted"]},
        "actuators": {"lights": ["light.planted"]},
    }
    named = {"id": "planted", "name": "Planted"}
    home.parts = {
        "resident": [{**named, "phone_number": "0770090", "sharing_note": "Planted"}],
        "routine": [{**named, "activity": "planted", "steps": [{"prompt": "Planted"}]}],
        "contact": [
            {
                **named,
                "relation": "planted",
                "notify_actions": [{"action": "notify.planted", "target": "0770090"}],
            }
        ],
        "surface": [{**named, "speaker": "media_player.planted", "room": "planted"}],
    }
    await home.start()
    await home.call("start_routine", routine="planted")
    await home.call("report_event", event="self_harm", words="planted")

    found = await async_get_config_entry_diagnostics(hass, home.entry)

    assert found["state"]["causes"] == ["emergency"]
    assert found["state"]["sessions"]
    assert found["state"]["outbox"]
    text = json_dumps(found).lower()
    private = ("planted", "0770090", "harm", home.entry.data["secret"])
    assert [each for each in private if each in text] == []


async def test_a_home_that_is_not_running_still_has_diagnostics(hass, home):
    await home.start()
    await home.stop()

    found = await async_get_config_entry_diagnostics(hass, home.entry)

    assert found == {"loaded": False}
