"""A kiosk as a surface, through the commands that the add-on sends."""

import asyncio
from base64 import b64decode, b64encode
from io import BytesIO

from homeassistant.components import assist_pipeline
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.json import json_loads
from PIL import Image
import pytest

from custom_components.hearthside.care.talk import questions
from custom_components.hearthside.const import LOGGER

from .doubles import add_satellites
from .test_hearing import Recogniser
from .test_subentry_flows import open_dialog

KEY = "hs_secret"


class Tablet:
    """The add-on's end of a websocket. A real one would not bear the moving clock."""

    def __init__(self, home, token):
        self.home, self.received, self.serial = home, [], 0
        self.connection = ActiveConnection(
            LOGGER, home.hass, self._receive, token.user, token, None
        )

    def _receive(self, message):
        is_text = isinstance(message, (str, bytes))
        self.received.append(json_loads(message) if is_text else message)

    async def send(self, kind, key=KEY, **fields):
        """Return the result, or the error's code."""
        self.serial += 1
        message = {"id": self.serial, "type": f"hearthside/kiosk/{kind}", "key": key}
        self.connection.async_handle(message | fields)

        def answer():
            mine = (one for one in self.received if one["id"] == self.serial)
            return next((one for one in mine if one["type"] == "result"), None)

        while answer() is None:
            await self.home.settle()
        await self.home.settle()
        return answer()["result"] if answer()["success"] else answer()["error"]["code"]

    def events(self, kind):
        events = (one["event"] for one in self.received if one["type"] == "event")
        return [event for event in events if event["type"] == kind]

    @property
    def screen(self):
        return self.events("screen")[-1]["screen"]

    @property
    def said(self):
        return [b64decode(one["sound"]).decode() for one in self.events("speech")]

    @property
    def has_ended(self):
        return any(one.get("error", {}).get("code") == "ended" for one in self.received)

    async def finish_speech(self, *, ok=True):
        await self.send("played", number=self.events("speech")[-1]["number"], ok=ok)


@pytest.fixture
async def tablet(hass, home, hass_access_token, tmp_path):
    await add_satellites(home)
    hass.config.media_dirs = {"local": str(tmp_path / "media")}
    (tmp_path / "media" / "family").mkdir(parents=True)
    home.options["speech_to_text"] = "stt.real"
    await home.start()
    tablet = Tablet(home, hass.auth.async_validate_access_token(hass_access_token))
    code = (await tablet.send("pair"))["screen"]["code"]
    dialog = await open_dialog(hass, home.entry, "surface")
    await dialog.refuses("Or a kiosk", pairing_code="12345")
    await dialog.submit(pairing_code=code)
    await dialog.submit(tts="tts.test", photos="local/family")
    await home.settle()
    assert await tablet.send("pair") == {"paired": True}
    await tablet.send("watch")
    yield tablet
    tablet.connection.async_handle_close()


async def check_on_her(home):
    home.coordinator.ask(
        lambda m: questions.check(m, "margaret", "inactivity", None, None)
    )
    await home.settle()


async def test_neither_the_code_nor_the_key_is_in_the_set_up(home, tablet):  # noqa: ARG001
    *_, surface = home.entry.subentries.values()
    assert surface.data == {
        "id": "kiosk",
        "name": "Kiosk",
        "speaker": "kiosk",
        "tts": "tts.test",
        "photos": "local/family",
    }
    assert KEY not in repr(home.state)


async def test_only_a_kiosks_key_opens_it(home, tablet, hass_admin_user):
    other = await home.call("create_key", hass_admin_user, label="Assistant")
    for key in ("", "wrong", other["key"]):
        assert await tablet.send("help", key) == "bad_key"


async def test_a_new_code_hands_the_kiosk_to_another_device(hass, home, tablet):
    code = (await tablet.send("pair", "hs_new"))["screen"]["code"]
    dialog = await open_dialog(hass, home.entry, "surface", "kiosk")
    await dialog.submit(pairing_code=code)
    await home.settle()
    assert tablet.has_ended
    assert await tablet.send("beat") == "bad_key"
    assert await tablet.send("beat", "hs_new") is None


async def test_a_question_is_shown_and_spoken_and_answered_by_touch(home, tablet):
    await check_on_her(home)
    assert tablet.screen["text"] == "Are you all right?"
    assert "Are you all right just now?" in tablet.said[0]
    await tablet.finish_speech()
    assert await tablet.send("tap", screen=tablet.screen["id"], choice=0)
    assert tablet.screen["text"] == "I'm glad to hear it."
    assert "I'm glad to hear it." in tablet.said[1]
    assert home.state.family.incident is None


@pytest.mark.parametrize("trouble", ["offline", "drops", "cannot play"])
async def test_a_kiosk_that_cannot_speak_could_not_ask(home, tablet, trouble):
    if trouble == "offline":
        tablet.connection.async_handle_close()
    await check_on_her(home)
    if trouble == "drops":
        tablet.connection.async_handle_close()
    elif trouble == "cannot play":
        await tablet.finish_speech(ok=False)
    await home.settle()
    assert "could not ask" in home.messages("daughter")[-1]


async def test_lost_heartbeats_make_it_a_mute_surface(hass, home, tablet):
    def repair():
        return ir.async_get(hass).async_get_issue("hearthside", "surface_mute.kiosk")

    for _ in range(16):
        await home.wait(20)
        await tablet.send("beat")
    assert not tablet.has_ended
    assert tablet.screen["clock"]["time"] == "Five past ten"
    assert repair() is None
    await home.wait(360, step=40)
    assert tablet.has_ended
    assert repair()
    await tablet.send("watch")
    assert repair() is None


async def test_a_reload_ends_the_screen(hass, home, tablet):
    await hass.config_entries.async_reload(home.entry.entry_id)
    assert tablet.has_ended


async def test_nothing_is_said_while_she_is_speaking(home, tablet):
    await tablet.send("speaking", now=True)
    await home.call("start_routine", routine="tea")
    await home.wait(20)
    assert tablet.said == []
    await tablet.send("speaking", now=False)
    assert "tea bag" in tablet.said[0]


async def test_a_turn_through_our_own_recogniser_is_heard_once(hass, home, tablet):
    real = Recogniser("real")
    await hass.data["stt"].async_add_entities([real])
    unique_id = f"{home.entry.entry_id}-speech_to_text"
    ours = er.async_get(hass).async_get_entity_id("stt", "hearthside", unique_id)
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, stt_engine=ours, stt_language="en-GB"
    )
    real.words = "I have fallen and I cannot get up"
    assert await tablet.send("hear", sound=b64encode(bytes(6400)).decode()) is True
    await home.wait(2)
    assert tablet.screen["kind"] == "help"
    events = (await home.call("get_timeline", kind="talk"))["events"]
    assert [event["what"] for event in events].count("resident") == 1


async def test_with_no_recogniser_nothing_is_made_out(tablet):
    assert await tablet.send("hear", sound="") is False


async def test_photos_are_small_and_a_broken_one_is_no_error(tablet, tmp_path):
    assert await tablet.send("photo", turn=0) is None
    folder = tmp_path / "media" / "family"
    await asyncio.to_thread(Image.new("RGB", (4000, 1000)).save, folder / "a.JPG")
    await asyncio.to_thread((folder / "b.png").write_text, "not a picture")
    jpeg = b64decode(await tablet.send("photo", turn=2))
    assert Image.open(BytesIO(jpeg)).size == (1280, 320)
    assert await tablet.send("photo", turn=1) is None
    other = "media-source://media_source/local/family/a.JPG"
    assert await tablet.send("picture", media=other) is None
