"""Danger in the demo home. A boot is slow, so the checks share one."""

import resource

import pytest

from demo.home import ACTUATORS
from demo.server import VERSIONS
from demo.setup import AGENT, set_up_hearthside
from demo.simulated_house.parts import PAGER
from demo.waiting import until

from .log import complaints

FALLEN = "I've fallen and I can't get up"
SWITCHES = [*ACTUATORS["lights"], "light.path", "switch.stove", "siren.hall"]


async def type_to_assist(client, text):
    result = await client.converse(text, agent_id=AGENT)
    return result["response"]["speech"]["plain"]["speech"]


async def risk(client):
    return await client.ask("hearthside.assess_risk")


@pytest.mark.parametrize("ha_version", VERSIONS[-1:])
async def test_an_evening_from_tea_to_a_gas_leak(simulation):
    entry = await set_up_hearthside(simulation)
    await tea_is_made_by_typing(simulation.client, entry)
    await the_way_is_lit_dimly_at_night(simulation.client, simulation.house)
    await dizziness_pages_her_daughter(simulation)
    await gas_closes_the_valve_and_nothing_is_switched(simulation)
    await simulation.server.stop()
    assert complaints(simulation) == []


async def tea_is_made_by_typing(client, entry):
    def brew_quickly(form):
        shown = {field["name"]: field for field in form["data_schema"]}
        steps = shown["steps"]["description"]["suggested_value"]
        steps[3]["min_duration"] = {"seconds": 2}
        return {"name": "Tea", "steps": steps, "more": {"activity": "drink"}}

    assert "tea bag" in await type_to_assist(client, "let's make tea")
    for said, reply in (
        ("done", "kettle"),
        ("say that again", "kettle"),
        ("not yet", ""),
        ("I've done that", "hot water"),
        ("done", "brew"),
        ("done", "minutes"),
    ):
        assert reply in await type_to_assist(client, said)
    assert (await client.ask("hearthside.get_step"))["step"] == 4

    parts = await client.command("config_entries/subentries/list", entry_id=entry)
    tea = next(part["subentry_id"] for part in parts if part["title"] == "Tea")
    await client.subentry_flow(entry, "routine", brew_quickly, subentry_id=tea)

    async def has_brewed():
        return "bag out" in await type_to_assist(client, "done")

    await until(has_brewed, "the tea to brew")
    await type_to_assist(client, "done")
    assert (await client.ask("hearthside.get_step"))["status"] == "idle"
    assert "drink" in str(await client.ask("hearthside.get_ledger"))


async def the_way_is_lit_dimly_at_night(client, house):
    await client.ask("hearthside.set_mode", mode="night")
    await house.move("hall")
    await client.wait_for_state("light.path", "on")
    assert round((await house.read())["brightness"]["light.path"] / 2.55) == 30
    assert (await risk(client))["level"] == "low"


async def dizziness_pages_her_daughter(simulation):
    client, house = simulation.client, simulation.house
    await house.say("I feel dizzy")
    assert (await simulation.phones["daughter"].wait_for("dizzy")).critical
    assert simulation.phones["neighbour"].received == []
    assert (await risk(client))["level"] == "high"
    for light in ACTUATORS["lights"]:
        await client.wait_for_state(light, "on")
        assert (await house.read())["brightness"][light] == 255


async def gas_closes_the_valve_and_nothing_is_switched(simulation):
    client, house = simulation.client, simulation.house

    async def switches():
        states = await client.states()
        return [states[entity] for entity in SWITCHES]

    await house.set("switch.stove", "on")
    before = await switches()
    await house.set("binary_sensor.gas", "on")
    await client.wait_for_state("valve.gas", "closed")
    for phone in simulation.phones.values():
        assert (await phone.wait_for("switch")).critical
    await until(lambda: house.sent("script.simulated_responder"), "the responder")
    await house.wait_until_said("switch", "assist_satellite.hall")
    assert (await risk(client))["level"] == "critical"

    await house.set("binary_sensor.smoke", "on")
    for command in ("turn everything off", "turn off the lights in the hall"):
        assert "gas" in await type_to_assist(client, command)
    assert (await risk(client))["level"] == "critical"
    assert await switches() == before


@pytest.mark.parametrize("ha_version", VERSIONS[:1])
async def test_a_page_survives_failing_channels_and_a_full_disk(simulation):
    entry = await set_up_hearthside(simulation)
    await a_page_outlasts_its_channels_failures(simulation, entry)
    assert all("will be tried again" in line for line in complaints(simulation))
    if hasattr(resource, "prlimit"):
        await a_page_needs_no_disk(simulation)


async def a_page_outlasts_its_channels_failures(simulation, entry):
    client, house = simulation.client, simulation.house
    daughter, neighbour = simulation.phones.values()
    text = "notify.simulated_text_message"
    carer = {
        "name": "Carer",
        "order": 1,
        "channels": {"notify_entities": [text], "notify_actions": [{"action": PAGER}]},
    }
    added = await client.subentry_flow(entry, "contact", carer)
    assert added["type"] == "create_entry"
    daughter.relay, neighbour.relay = "429", "500"
    await house.fault(text, "hang")
    await house.fault(PAGER, "missing")

    await house.say(FALLEN)
    await until(lambda: daughter.attempts and neighbour.attempts, "refused pushes")
    assert daughter.received == neighbour.received == []
    daughter.relay = neighbour.relay = "ok"
    await house.fault(PAGER, "none")
    page = await daughter.wait_for(FALLEN)
    await neighbour.wait_for(FALLEN)
    assert FALLEN in (await until(lambda: house.sent(PAGER), "the late notifier"))[0]
    assert await house.sent(text) == []

    await house.fault(text, "none")
    await daughter.press(page, "I'll deal with it")
    await daughter.press(await daughter.wait_for("Anna"), "It's resolved")
    assert (await risk(client))["incident"] is None


async def a_page_needs_no_disk(simulation):
    """No file may grow, which is how a full disk looks to a process."""
    client, daughter = simulation.client, simulation.phones["daughter"]

    async def repairs():
        issues = (await client.command("repairs/list_issues"))["issues"]
        return [i for i in issues if i["translation_key"] == "store_unwritable"]

    pid, kind = simulation.server.pid, resource.RLIMIT_FSIZE
    usual = resource.prlimit(pid, kind)
    resource.prlimit(pid, kind, (0, usual[1]))
    await type_to_assist(client, "I have a terrible pain in my chest")
    await daughter.press(await daughter.wait_for("chest"), "I'll deal with it")
    await until(repairs, "a repair")

    resource.prlimit(pid, kind, usual)
    assert (await risk(client))["incident"]["accepted_by"] == "Anna"
    assert await repairs() == []
