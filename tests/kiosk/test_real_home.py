"""Chromium, the add-on and a booted Home Assistant. The checks share one boot."""

from array import array
import asyncio
from contextlib import asynccontextmanager
from math import sin, tau
from pathlib import Path
import ssl
import wave

from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image
from playwright.async_api import expect

from demo.addon import run_addon
from demo.kiosk import add_kiosk, pair_kiosk
from demo.setup import AGENT, set_up_hearthside
from demo.simulation import simulate
from demo.waiting import until
from hearthside_addon import kiosk
from hearthside_addon.context import LINK
from hearthside_addon.link import Link
from hearthside_addon.options import Options
from tests.e2e.log import complaints

from .browser import LAN_NAME, button, tablet
from .certificate import self_signed
from .tones.stt import WORDS

RATE = 48000
PAUSE = 2
"""Seconds. Home Assistant's most relaxed setting ends a turn after 1.25."""


async def test_she_makes_tea_calls_for_help_and_talks_across_a_restart(
    tmp_path,
    socket_enabled,  # noqa: ARG001
):
    async with simulate(tmp_path / "config") as home:
        entry = await set_up_hearthside(home)
        await add_pictures_and_hurry_the_brew(home, entry)
        install_the_tone_recogniser(home.server.folder)
        async with run_addon(home) as url, tablet() as page:
            await page.goto(url.replace("127.0.0.1", LAN_NAME))
            assert not await page.evaluate("isSecureContext")
            await an_admin_approves_its_code(home, entry, page)
            await she_begins_tea(home, page)
            await a_restart_shows_whom_to_ring_and_then_the_same_step(home, page)
            await she_finishes_tea(home, page)
            await she_calls_for_help(home, page)
            await a_revoked_key_asks_to_be_paired(home, page)
        await a_slow_speaker_is_heard_out_over_https(home, entry, tmp_path)
        await home.server.stop()
        # The page is closed, or its key revoked, in the middle of a sentence.
        assert [one for one in complaints(home) if "could not speak" not in one] == []


async def add_pictures_and_hurry_the_brew(home, entry):
    media = home.server.folder / "media"
    (media / "family").mkdir()
    Image.new("RGB", (3000, 2000), "teal").save(media / "family" / "beach.jpg")
    Image.new("RGB", (300, 200), "brown").save(media / "cup.png")

    def edit(form):
        shown = {
            field["name"]: field["description"]["suggested_value"]
            for field in form["data_schema"]
            if "description" in field
        }
        shown["steps"][0]["picture"] = {
            "media_content_id": "media-source://media_source/local/cup.png",
            "media_content_type": "image/png",
        }
        shown["steps"][3]["min_duration"] = {"seconds": 2}
        return shown

    parts = await home.client.command("config_entries/subentries/list", entry_id=entry)
    tea = next(part["subentry_id"] for part in parts if part["title"] == "Tea")
    saved = await home.client.subentry_flow(entry, "routine", edit, subentry_id=tea)
    assert saved["type"] == "abort"


def install_the_tone_recogniser(folder):
    """It loads with the next start."""
    (folder / "custom_components/tones").symlink_to(Path(__file__).parent / "tones")
    with (folder / "configuration.yaml").open("a") as configuration:
        configuration.write("\nstt:\n  - platform: tones\n")


async def an_admin_approves_its_code(home, entry, page):
    code = await page.locator(".code").inner_text()
    await add_kiosk(home.client, entry, code, photos="local/family")
    await expect(page.locator(".window img")).to_have_js_property("naturalWidth", 1280)
    await expect(button(page, "Talk")).to_be_hidden()


async def she_begins_tea(home, page):
    await page.evaluate(
        """() => {
            const play = HTMLMediaElement.prototype.play;
            window.heard = "";
            HTMLMediaElement.prototype.play = function () {
                const sound = atob(this.src.split(",")[1]);
                return play.call(this).then(() => (heard += sound));
            };
        }"""
    )
    await button(page, "Type").tap()
    await page.get_by_role("textbox").fill("let's make tea")
    await button(page, "Send").tap()
    await expect(page.get_by_text("Put a tea bag in your cup.")).to_be_visible()
    await expect(page.locator(".card img")).to_have_js_property("naturalWidth", 300)
    await until(lambda: was_played(page, "tea bag"), "the step to be spoken")
    await button(page, "Done").dblclick()
    await until(lambda: was_played(page, "kettle"), "the next step to be spoken")
    assert (await home.client.ask("hearthside.get_step"))["step"] == 2


async def was_played(page, words):
    """The simulated voice hides its words in the sound."""
    return await page.evaluate("words => heard.includes(words)", words)


async def a_restart_shows_whom_to_ring_and_then_the_same_step(home, page):
    await home.server.stop()
    await expect(page.get_by_text("07700 900002")).to_be_visible()
    await expect(page.get_by_text("kettle")).to_have_count(0)
    await home.start()
    await expect(page.get_by_text("Boil some water in the kettle.")).to_be_visible()


async def she_finishes_tea(home, page):
    for step in range(2, 6):
        await expect(page.get_by_text(f"step {step} of 5")).to_be_visible()
        await button(page, "Done").tap()
    await expect(page.get_by_text("That was the last step.")).to_be_visible()
    rows = (await home.client.ask("hearthside.get_ledger"))["rows"]
    assert [(row["activity"], row["evidence"]) for row in rows] == [("drink", "tapped")]


async def she_calls_for_help(home, page):
    daughter = home.phones["daughter"]
    await button(page, "I need help").tap()
    message = await daughter.wait_for("The help button was pressed (Kitchen tablet)")
    await expect(page.get_by_text("Nobody has answered yet.")).to_be_visible()
    await daughter.press(message, "I'll deal with it")
    await expect(page.get_by_text("Anna has answered")).to_be_visible()
    await daughter.press(await daughter.wait_for("is dealing with"), "It's resolved")
    await expect(page.get_by_text("Anna has answered")).to_have_count(0)


async def a_revoked_key_asks_to_be_paired(home, page):
    (key,) = (await home.client.ask("hearthside.list_keys"))["keys"]
    await home.client.ask("hearthside.revoke_key", key_id=key["key_id"])
    await expect(page.locator(".code")).to_be_visible()


def record_a_halting_sentence(path):
    def tone(pitch, seconds):
        return [
            round(16000 * sin(tau * pitch * at / RATE)) for at in range(RATE * seconds)
        ]

    first, second = WORDS
    samples = tone(0, 1) + tone(first, 1) + tone(0, PAUSE) + tone(second, 1)
    with wave.open(str(path), "wb") as recording:
        recording.setparams((1, 2, RATE, 0, "NONE", ""))
        recording.writeframes(array("h", samples + tone(0, 1)))


@asynccontextmanager
async def serving_https(home, folder):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(self_signed(folder, LAN_NAME))
    options = Options(ha_url=home.server.url, token=home.client.token)
    app = web.Application()
    link = app[LINK] = Link(options, home.client.session)
    kiosk.setup(app)
    keeping_up, server = asyncio.create_task(link.keep_up()), TestServer(app)
    try:
        await server.start_server(ssl=tls)
        yield f"https://{LAN_NAME}:{server.port}"
    finally:
        await server.close()
        keeping_up.cancel()


async def a_slow_speaker_is_heard_out_over_https(home, entry, folder):
    ask = home.client.command
    pipelines = (await ask("assist_pipeline/pipeline/list"))["pipelines"]
    ours = next(one for one in pipelines if one["conversation_engine"] == AGENT)
    ours |= {"pipeline_id": ours.pop("id"), "stt_engine": "tones", "stt_language": "en"}
    await ask("assist_pipeline/pipeline/update", **ours)
    key = await pair_kiosk(home.client, entry, name="Second tablet")
    record_a_halting_sentence(folder / "voice.wav")
    microphone = (
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-audio-capture={folder / 'voice.wav'}%noloop",
    )
    async with serving_https(home, folder) as url, tablet(*microphone) as page:
        await page.goto(f"{url}/kiosk/#key={key}")
        await button(page, "Talk").tap()
        await home.phones["daughter"].wait_for("“I do not feel very well”", 60)
        await expect(page.get_by_text("I'm sorry to hear that.")).to_be_visible()
