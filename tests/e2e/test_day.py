"""An ordinary day in a booted Home Assistant, on each version."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from demo import home
from demo.day import make_dose_due
from demo.setup import set_up_hearthside

from .log import complaints

KITCHEN = "assist_satellite.kitchen"


def from_now(**span):
    return datetime.now(ZoneInfo(home.TIME_ZONE)) + timedelta(**span)


async def test_a_dose_a_reminder_a_message_its_reply_and_the_summary(simulation):
    client, house = simulation.client, simulation.house
    daughter, neighbour = simulation.phones.values()
    entry = await set_up_hearthside(simulation)
    # Notes wait for the morning, and this runs at any hour.
    night = {
        "night_from": f"{from_now(hours=3):%H:%M}",
        "night_until": f"{from_now(hours=4):%H:%M}",
    }
    await client.options_flow(entry, {"next_step_id": "home"}, night)

    async def answer(prompt, words):
        await house.wait_until_said(prompt, KITCHEN)
        await client.wait_for_state(KITCHEN, "listening")
        return await house.say(words)

    await make_dose_due(client)
    await answer("vitamin tablets", "I've taken them")
    await client.wait_for_state("sensor.margaret_latest_dose", "taken")
    assert "vitamin" not in str(await client.states())

    await house.say("Tell my daughter the roses are out")
    message = await daughter.wait_for("the roses are out")
    await daughter.press(message, "Reply", "Save me one for Sunday")
    await answer("Save me one for Sunday", "no thank you")

    await daughter.client.call(
        "todo.add_item",
        entity_id="todo.margaret_reminders",
        item="water the fern",
        due_datetime=from_now(seconds=3).isoformat(),
    )
    await answer("water the fern", "I've done that")
    await client.wait_for_state("todo.margaret_reminders", "0")

    await client.ask("hearthside.send_summary")
    assert "vitamin tablets" in (await daughter.wait_for("taken")).text.lower()
    assert neighbour.received == []
    await simulation.server.stop()
    assert complaints(simulation) == []
