"""The family's panel, in Chromium and a booted Home Assistant. All share one boot."""

import asyncio
from io import BytesIO

from PIL import Image
from playwright.async_api import expect
import pytest

from custom_components.hearthside.care.routines.steps import TIME_TO_HEAR
from custom_components.hearthside.const import DATABASE
from demo.history import write_history
from demo.server import VERSIONS
from demo.setup import set_up_hearthside
from demo.waiting import until
from tests.chromium import chromium

from .log import complaints
from .panel import button, open_tab, phone_of, sees, violations

KITCHEN = "assist_satellite.kitchen"
MARKUP = "<b>both</b> hands & {{ 1 }}"


@pytest.mark.parametrize("ha_version", VERSIONS[-1:])
async def test_the_family_answers_helps_and_builds_from_the_panel(simulation):
    write_history(simulation.server.folder / DATABASE)
    await set_up_hearthside(simulation)
    daughter = simulation.phones["daughter"]
    async with chromium() as browser:
        async with phone_of(browser, daughter.client) as page:
            await a_push_leads_to_accepting(simulation, page)
            await a_stuck_routine_is_taken_over(simulation, page)
            await the_trends_can_be_read_and_printed(page)
        async with phone_of(browser, simulation.client, color_scheme="dark") as page:
            await a_routine_is_built_and_run(simulation, page)
            await a_sentence_can_be_tried(simulation, page)
            await a_key_is_made_and_revoked(simulation, page)
            await a_home_that_is_down_is_not_shown_as_well(simulation, page)
    assert complaints(simulation) == []


async def she_hears(simulation, words):
    """Wait for words, closing any earlier microphone that they are queued behind."""

    async def said():
        is_listening = await simulation.client.state(KITCHEN) == "listening"
        if any(words in text for text in await simulation.house.said(KITCHEN)):
            return True
        if is_listening:
            await simulation.house.stay_silent()
        return False

    await until(said, f"her to hear {words!r}", 60)


async def a_push_leads_to_accepting(simulation, page):
    await simulation.house.say("I've fallen and I can't get up")
    push = await simulation.phones["daughter"].wait_for("fallen")
    await page.goto(push.data["url"])
    await sees(page, "Help is needed now")
    await sees(page, "Anna was paged")
    assert await violations(page) == []

    await button(page, "I\u2019ll deal with it").click()
    await simulation.phones["neighbour"].wait_for("Anna")
    await sees(page, "Anna accepted")
    await button(page, "False alarm").click()
    await sees(page, "Anna marked it as a false alarm")
    await open_tab(page, "Today")
    await sees(page, "All is well")
    await sees(page, "is sample data")
    assert await violations(page) == []


async def a_stuck_routine_is_taken_over(simulation, page):
    client, house = simulation.client, simulation.house
    await client.ask("hearthside.start_routine", routine="tea")
    await she_hears(simulation, "tea bag")
    for _ in range(3):
        await client.ask("hearthside.report_stuck")
    await page.get_by_role("link", name="Help with Tea").click()
    await button(page, "Take over").click()

    await page.get_by_label("Say to Margaret").fill(MARKUP)
    await button(page, "Say").click()
    await she_hears(simulation, MARKUP)
    await client.wait_for_state(KITCHEN, "listening")
    await house.say("Oh, here they are")
    await expect(page.locator(".turn.family")).to_contain_text(MARKUP)
    await expect(page.locator(".turn.family")).to_contain_text("Anna")
    await expect(page.locator(".turn.resident")).to_contain_text("here they are")
    assert await violations(page) == []

    await button(page, "Step is done").click()
    await sees(page, "step 2 of 5")
    await button(page, "Hand back").click()
    await sees(page, "Anna handed back")
    assert (await client.ask("hearthside.get_step"))["status"] == "active"
    await button(page, "Stop").click()
    await sees(page, "Tea has ended")


async def the_trends_can_be_read_and_printed(page):
    await open_tab(page, "Trends")
    await sees(page, "13 of 14 doses")
    assert await violations(page) == []
    await button(page, "Print for a doctor").click()
    printed = page.frame_locator("#hearthside-print").locator("body")
    await expect(printed).to_contain_text("13 of 14 doses")
    await expect(printed).to_contain_text("is sample data")
    await page.get_by_label("Time shown").select_option("2 weeks")
    await sees(page, "12 of 13 doses")


async def a_routine_is_built_and_run(simulation, page):
    await page.goto("/hearthside/routines")
    await button(page, "New routine").click()
    await page.get_by_label("Name", exact=True).fill("Feed the cat")
    await page.get_by_label("Instruction").fill("Fill the bowl.")
    await button(page, "Add a step").click()
    await button(page, "Save").click()
    await sees(page, "Step 2, Instruction: this cannot be empty.")

    second = page.get_by_role("group", name="Step 2")
    await second.get_by_label("Instruction").fill("Find the cat food, {{ name }}.")
    await second.get_by_label("Add a photo").set_input_files(photo())
    await expect(second.locator("img")).to_have_js_property("naturalWidth", 64)
    await second.get_by_text("More for this step").click()
    await second.get_by_text("Timing, voice and who is told").click()
    await expect(second).to_contain_text("Empty: 5 min, as for the home.")
    await second.get_by_label("Wait for an answer, minutes").fill("2")
    await button(page, "Move step 2 up").click()
    assert await violations(page) == []
    await button(page, "Save").click()

    await button(page, "Start Feed the cat").wait_for()
    assert await violations(page) == []
    await button(page, "Start Feed the cat").click()
    await she_hears(simulation, "Find the cat food, Margaret.")
    await expect(page.locator("img.picture")).to_be_visible()
    for step in ("step 1 of 2", "step 2 of 2"):
        await sees(page, step)
        await simulation.client.wait_for_state(KITCHEN, "listening")
        await simulation.house.say("done")
        # Any sooner, her next "done" would be taken for a repeat.
        await asyncio.sleep(TIME_TO_HEAR.total_seconds())
    await sees(page, "Completed")


def photo():
    png = BytesIO()
    Image.new("RGB", (64, 48), "orange").save(png, "PNG")
    return {"name": "image.png", "mimeType": "image/png", "buffer": png.getvalue()}


async def a_sentence_can_be_tried(simulation, page):
    await open_tab(page, "Set-up")
    await page.get_by_label("Something Margaret might say").fill("I can't breathe")
    await button(page, "Try").click()
    await sees(page, "An emergency")
    assert (await simulation.client.ask("hearthside.assess_risk"))["level"] == "low"
    assert await violations(page) == []


async def a_key_is_made_and_revoked(simulation, page):
    async def labels():
        keys = (await simulation.client.ask("hearthside.list_keys"))["keys"]
        return [key["label"] for key in keys]

    await page.get_by_label("What it is for").fill("Claude")
    await button(page, "Make").click()
    await sees(page, "Copy the key for Claude now")
    assert await labels() == ["Claude"]
    await button(page, "Revoke Claude").click()
    await expect(button(page, "Revoke Claude")).to_have_count(0)
    assert await labels() == []


async def a_home_that_is_down_is_not_shown_as_well(simulation, page):
    await open_tab(page, "Today")
    await sees(page, "All is well")
    await simulation.server.kill()
    await sees(page, "The home cannot be reached")
    await expect(page.get_by_text("All is well")).to_be_hidden()
