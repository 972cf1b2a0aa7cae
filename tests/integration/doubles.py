"""A satellite, a voice and a phone for the test plugin's Home Assistant."""

import asyncio

from homeassistant.components import assist_pipeline, assist_satellite, tts
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from homeassistant.core import Context
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

RELAY = "http://127.0.0.1/push"


class Voice(tts.TextToSpeechEntity):
    entity_id = "tts.test"
    _attr_name = "Test"
    _attr_default_language = "en-GB"
    _attr_supported_languages = ("en-GB", "ta-IN")
    _attr_supported_options = ("voice",)

    async def async_get_tts_audio(self, message, language, options):
        return "mp3", f"{message} {language} {options}".encode()


class Satellite(assist_satellite.AssistSatelliteEntity):
    """Plays at once, unless `playing` is cleared."""

    def __init__(self, room, *, listens):
        self.entity_id = f"assist_satellite.{room}"
        self._attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE
        if listens:
            self._attr_supported_features |= (
                AssistSatelliteEntityFeature.START_CONVERSATION
            )
        self.begun, self.said, self.opened = [], [], 0
        self.playing = asyncio.Event()
        self.playing.set()

    async def async_announce(self, announcement):
        self.begun.append(announcement)
        await self.playing.wait()
        self.said.append(announcement.message)

    async def async_start_conversation(self, start_announcement):
        await self.async_announce(start_announcement)
        self.opened += 1

    def be(self, state):
        self._set_state(AssistSatelliteState(state))

    @property
    def is_asking(self):
        return self._ask_question_future is not None

    def answer(self, text):
        self._ask_question_future.set_result(text)

    def on_pipeline_event(self, event):
        pass

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError


def _do_not_settle_on_satellites(hass):
    """Run their actions in the background, or `settle` would wait on a hung one."""
    run = hass.async_run_hass_job

    def run_job(job, *args, background=False):
        method = getattr(job.target, "func", None)
        ours = isinstance(getattr(method, "__self__", None), Satellite)
        return run(job, *args, background=background or ours)

    hass.async_run_hass_job = run_job


async def add_satellites(home, *rooms, listens=True):
    """Give a home that has yet to start a surface in each room."""
    hass = home.hass
    _do_not_settle_on_satellites(hass)
    await hass.config.async_update(internal_url="http://127.0.0.1:8123")
    assert await async_setup_component(hass, "media_source", {})
    assert await async_setup_component(hass, "assist_satellite", {})
    await hass.data["tts"].async_add_entities([Voice()])
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        tts_engine="tts.test",
        tts_language="en-GB",
    )
    satellites = [Satellite(room, listens=listens) for room in rooms]
    await hass.data["assist_satellite"].async_add_entities(satellites)
    home.parts["surface"] += [
        {"id": room, "name": room, "speaker": f"assist_satellite.{room}", "room": room}
        for room in rooms
    ]
    return satellites


async def use_agent(hass, agent):
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, conversation_engine=agent
    )


class Phone:
    """A phone that is registered with the real `mobile_app` integration."""

    def __init__(self, hass, relay, name, user):
        self.hass, self.relay, self.name, self.user = hass, relay, name, user

    async def register(self, system):
        entry = MockConfigEntry(
            domain="mobile_app",
            data={
                "app_data": {"push_url": RELAY, "push_token": self.name},
                **dict.fromkeys(("app_id", "app_name", "manufacturer", "model"), "x"),
                **dict.fromkeys(("app_version", "os_version"), "1"),
                **dict.fromkeys(("device_id", "device_name", "webhook_id"), self.name),
                "os_name": system,
                "supports_encryption": False,
                "user_id": self.user.id,
            },
        )
        entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(entry.entry_id)
        await self.hass.async_block_till_done()
        registry = dr.async_get(self.hass)
        return dr.async_entries_for_config_entry(registry, entry.entry_id)[0].id

    @property
    def pushes(self):
        sent = (body for _, _, body, _ in self.relay.mock_calls)
        return [body for body in sent if body["push_token"] == self.name]

    def button(self, title):
        """Return the action of the latest push's button."""
        actions = self.pushes[-1]["data"]["actions"]
        return next(each["action"] for each in actions if each["title"] == title)

    def fire(self, **data):
        self.hass.bus.async_fire(
            "mobile_app_notification_action", data, context=Context(self.user.id)
        )
