"""From set-up to the family's phone, on each version. The checks share one boot."""

from demo.setup import set_up_hearthside
from demo.waiting import until

from .log import complaints

KITCHEN = "assist_satellite.kitchen"


async def test_a_routine_is_guided_survives_a_kill_and_reaches_the_family(simulation):
    entry = await set_up_hearthside(simulation)
    await she_is_guided_by_voice(simulation.client, simulation.house)
    await a_kill_resumes_at_the_same_step(simulation)
    await silence_reaches_her_daughter(simulation, entry)
    await simulation.server.stop()
    assert complaints(simulation) == []


async def she_is_guided_by_voice(client, house):
    await client.ask("hearthside.start_routine", routine="tea")
    await house.wait_until_said("tea bag", KITCHEN)
    await client.wait_for_state(KITCHEN, "listening")
    turn = await house.say("I've done that")
    assert "kettle" in turn["reply"]
    assert turn["listening"]


async def a_kill_resumes_at_the_same_step(simulation):
    client, house = simulation.client, simulation.house
    await simulation.wait_until_saved()
    before = await client.ask("hearthside.get_step")
    said = len(await house.said(KITCHEN))
    await simulation.server.kill()
    await simulation.start()

    await house.wait_until_said("kettle", KITCHEN, skip=said)
    after = await client.ask("hearthside.get_step")
    assert (after["session"], after["step"]) == (before["session"], 2)
    assert after["status"] == "active"


async def silence_reaches_her_daughter(simulation, entry):
    client, house = simulation.client, simulation.house
    daughter, neighbour = simulation.phones.values()
    hurried = {"timeout": {"seconds": 5}, "attempts": 2}
    saved = await client.options_flow(entry, {"next_step_id": "routines"}, hurried)
    assert saved["type"] == "create_entry"
    await client.wait_for_state(KITCHEN, "listening")
    assert "hot water" in (await house.say("done"))["reply"]
    await house.stay_silent()
    await house.wait_until_said("slowly fill your cup", KITCHEN)
    await client.wait_for_state(KITCHEN, "listening")
    await house.stay_silent()

    message = await daughter.wait_for("hot water")
    assert neighbour.received == []
    await daughter.press(message, "I'll deal with it")

    async def accepted_by():
        return (await client.ask("hearthside.assess_risk"))["incident"]["accepted_by"]

    assert await until(accepted_by, "her to accept") == "Anna"
