"""The simulated house itself works. A boot is slow, so the checks share one."""

import asyncio

import pytest

from demo.client import Client, RefusedError
from demo.simulated_house.parts import PAGER, PARTS
from demo.waiting import until

KITCHEN = "assist_satellite.kitchen"


async def test_the_simulated_house_behaves_like_a_real_one(simulation):
    await every_part_is_labelled_and_in_its_room(simulation.client)
    await a_satellite_runs_the_real_pipeline(simulation.client, simulation.house)
    await a_satellite_waits_for_her_answer(simulation.client, simulation.house)
    await every_speaker_and_channel_is_recorded(simulation.client, simulation.house)
    await faults_play_out(simulation.client, simulation.house)
    await a_push_arrives_and_its_button_fires(simulation)
    await the_relay_can_fail(simulation)
    await the_house_outlives_a_kill(simulation)
    assert "simulated_house/" not in simulation.server.log.read_text()


async def every_part_is_labelled_and_in_its_room(client):
    states = await client.states()
    template = "{{ ids | map('area_id') | join(' ') }}"
    variables = {"ids": [part.entity_id for part in PARTS]}
    areas = await client.rest(
        "POST", "/api/template", {"template": template, "variables": variables}
    )
    assert areas.split() == [str(part.room) for part in PARTS]
    for part in PARTS:
        assert "simulated" in states[part.entity_id]["attributes"]["friendly_name"]
    assert states["binary_sensor.kitchen_occupancy"]["state"] == "on"


async def a_satellite_runs_the_real_pipeline(client, house):
    turn = await house.say("turn on the lights in the bedroom")
    assert turn == {"reply": "Turned on the lights", "error": None, "listening": False}
    assert await house.said(KITCHEN) == ["Turned on the lights"]
    assert await client.state("light.bedroom") == "on"
    assert await client.state(KITCHEN) == "idle"


async def a_satellite_waits_for_her_answer(client, house):
    async def ask():
        asking = asyncio.create_task(
            client.ask(
                "assist_satellite.ask_question", entity_id=KITCHEN, question="Tea?"
            )
        )
        await client.wait_for_state(KITCHEN, "listening")
        return asking

    asking = await ask()
    await house.say("yes, ஆம்")
    assert (await asking)["sentence"] == "yes, ஆம்"

    asking = await ask()
    await house.stay_silent()
    with pytest.raises(RefusedError, match="No answer"):
        await asking


async def every_speaker_and_channel_is_recorded(client, house):
    announcer, radio = (
        "assist_satellite.hall_announcer",
        "media_player.living_room_radio",
    )
    await client.call("assist_satellite.announce", entity_id=announcer, message="One")
    await client.call(
        "tts.speak",
        entity_id="tts.simulated",
        media_player_entity_id=radio,
        message="Two",
    )
    assert (await house.said(announcer), await house.said(radio)) == (["One"], ["Two"])

    text = "notify.simulated_text_message"
    await client.call("notify.send_message", entity_id=text, message="Three")
    await client.call(PAGER, message="Four")
    await client.call("script.simulated_responder", name="Five")
    await until(lambda: house.sent("script.simulated_responder"), "the responder")
    assert await house.sent() == ["Three", "Four", "Five"]


async def faults_play_out(client, house):
    await house.fault("valve.gas", "jam")
    await client.call("valve.close_valve", entity_id="valve.gas")
    assert await client.state("valve.gas") == "open"

    await house.fault(PAGER, "fail")
    with pytest.raises(RefusedError, match="Simulated failure"):
        await client.call(PAGER, message="Lost")

    await house.fault(KITCHEN, "hang")
    announcing = asyncio.create_task(
        client.call("assist_satellite.announce", entity_id=KITCHEN, message="Late")
    )
    await client.wait_for_state(KITCHEN, "responding")
    assert "Late" not in await house.said()
    await house.fault(KITCHEN, "none")
    await announcing
    assert "Late" in await house.said()

    with pytest.raises(RefusedError, match="cannot be in the state 'warm'"):
        await house.set("sensor.co_level", "warm")


async def a_push_arrives_and_its_button_fires(simulation):
    client = simulation.client
    page = {
        "tag": "one",
        "actions": [{"action": "ACCEPT", "title": "I'm going"}],
        "push": {"interruption-level": "critical"},
        "channel": "alarm_stream",
    }
    for phone in simulation.phones.values():
        await client.call(phone.notify_action, message="First", data={"tag": "one"})
        await client.call(phone.notify_action, message="Second", data=page)
        assert [(m.text, m.critical) for m in phone.shown] == [("Second", True)]

        async with client.subscribe(
            "subscribe_events", event_type="mobile_app_notification_action"
        ) as next_event:
            await phone.press(await phone.wait_for("Second"), "I'm going")
            event = await next_event()
        assert event["data"]["action"] == "ACCEPT"
        assert event["context"]["user_id"] == phone.user_id
        assert not (await phone.client.command("auth/current_user"))["is_admin"]

        await client.call(phone.notify_action, message="clear_notification", data=page)
        assert phone.shown == []


async def the_relay_can_fail(simulation):
    page = Client(simulation.client.session, simulation.phones_url)
    action = simulation.phones["daughter"].notify_action
    before = (await page.rest("GET", "/api/phones"))["daughter"]["attempts"]
    for relay in ("429", "500", "ok"):
        await page.rest("POST", "/api/phones/daughter/relay", {"relay": relay})
        await simulation.client.call(action, message=relay)
    phone = (await page.rest("GET", "/api/phones"))["daughter"]
    assert phone["attempts"] == before + 3
    assert [message["text"] for message in phone["shown"]] == ["ok"]


async def the_house_outlives_a_kill(simulation):
    client, house = simulation.client, simulation.house
    await simulation.wait_until_saved()
    await house.move("hall")
    await house.set("switch.stove", "on")
    await house.set("binary_sensor.gas", "unavailable")
    await house.fault(PAGER, "missing")
    await simulation.server.kill()
    await simulation.start()

    assert await client.state("binary_sensor.hall_occupancy") == "on"
    assert await client.state("binary_sensor.kitchen_occupancy") == "off"
    assert await client.state("sensor.stove_power") == "1800"
    assert await client.state("binary_sensor.gas") == "unavailable"
    assert (await house.say("what time is it"))["reply"]
    with pytest.raises(RefusedError, match="not_found"):
        await client.call(PAGER, message="Too soon")
    await house.fault(PAGER, "none")
    await client.call(PAGER, message="Back")
    assert await house.sent(PAGER) == ["Four", "Back"]

    neighbour = simulation.phones["neighbour"]
    await client.call(neighbour.notify_action, message="Still here")
    assert neighbour.shown[-1].text == "Still here"
