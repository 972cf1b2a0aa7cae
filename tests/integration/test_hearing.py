"""Every turn is heard once, whoever takes it, through real Assist pipelines."""

import asyncio

from homeassistant.components import assist_pipeline, conversation, stt
from homeassistant.components.assist_pipeline import PipelineStage
from homeassistant.components.assist_pipeline.pipeline import PipelineInput, PipelineRun
from homeassistant.core import Context
from homeassistant.helpers import chat_session
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.setup import async_setup_component
import pytest

from custom_components.hearthside.care.talk import hearing
from custom_components.hearthside.coordinator import SIGNAL_ANSWER

from .doubles import add_satellites
from .home import AGENT

FALL = "I have fallen and I cannot get up"
OTHER_AGENT = "conversation.home_assistant"


class Recogniser(stt.SpeechToTextEntity):
    supported_languages = ("en-GB",)
    supported_formats = tuple(stt.AudioFormats)
    supported_codecs = tuple(stt.AudioCodecs)
    supported_bit_rates = tuple(stt.AudioBitRates)
    supported_sample_rates = tuple(stt.AudioSampleRates)
    supported_channels = tuple(stt.AudioChannels)

    def __init__(self, name):
        self.entity_id, self.words = f"stt.{name}", ""

    async def async_process_audio_stream(self, metadata, stream):  # noqa: ARG002
        await asyncio.sleep(0)
        return stt.SpeechResult(f" {self.words}", stt.SpeechResultState.SUCCESS)


class Room:
    def __init__(self, home, satellite):
        self.home, self.hass, self.satellite = home, home.hass, satellite
        self.recogniser = Recogniser("real")
        self.heard = []

    async def use(self, **settings):
        pipeline = assist_pipeline.async_get_pipeline(self.hass)
        await assist_pipeline.async_update_pipeline(self.hass, pipeline, **settings)
        await self.home.settle()

    async def trigger(self, sentence, *actions):
        automation = {
            "triggers": {"trigger": "conversation", "command": sentence},
            "actions": list(actions),
        }
        config = {"automation": automation}
        assert await async_setup_component(self.hass, "automation", config)

    def begin(self, words, *, typed=False, satellite=True, end=PipelineStage.INTENT):
        """Start a pipeline in a task of its own, as a satellite or a browser does."""
        self.recogniser.words = words
        return asyncio.create_task(
            self._run(words, typed, satellite and not typed, end)
        )

    async def _run(self, words, typed, satellite, end):
        async def sound():
            yield b""

        def on_event(event):
            states = {"stt-start": "listening", "run-end": "idle"}
            if satellite and event.type in states:
                self.satellite.be(states[event.type])

        run = PipelineRun(
            self.hass,
            context=Context(),
            pipeline=assist_pipeline.async_get_pipeline(self.hass),
            start_stage=PipelineStage.INTENT if typed else PipelineStage.STT,
            end_stage=end,
            event_callback=on_event,
            audio_settings=assist_pipeline.AudioSettings(is_vad_enabled=False),
        )
        with chat_session.async_get_chat_session(self.hass) as session:
            await PipelineInput(
                run=run,
                session=session,
                intent_input=words if typed else None,
                stt_metadata=stt.SpeechMetadata("", "wav", "pcm", 16, 16000, 1),
                stt_stream=sound(),
                satellite_id=self.satellite.entity_id if satellite else None,
            ).execute(validate=True)

    async def say(self, words, **how):
        await self.begin(words, **how)
        await self.home.wait(1)

    @property
    def turns(self):
        return [(h.text.strip(), h.surface, h.typed, h.overheard) for h in self.heard]

    @property
    def repair(self):
        issues = ir.async_get(self.hass)
        return issues.async_get_issue("hearthside", "pipeline_deaf.kitchen")


@pytest.fixture
async def room(home, monkeypatch):
    room = Room(home, *await add_satellites(home, "kitchen"))
    home.options["speech_to_text"] = "stt.real"
    await home.start()
    # It loads after us, as a recogniser on another machine may.
    await home.hass.data["stt"].async_add_entities([room.recogniser])
    unique_id = f"{home.entry.entry_id}-speech_to_text"
    ours = er.async_get(home.hass).async_get_entity_id("stt", "hearthside", unique_id)
    await room.use(conversation_engine=AGENT, stt_engine=ours, stt_language="en-GB")
    on_heard = hearing.on_heard

    def noting(m, heard):
        room.heard.append(heard)
        on_heard(m, heard)

    monkeypatch.setattr(hearing, "on_heard", noting)
    return room


async def test_our_agents_turn_is_heard_once(room):
    await room.say(FALL)
    assert room.turns == [(FALL, "kitchen", False, False)]


async def test_a_browsers_turn_is_spoken_if_it_came_through_our_recogniser(room):
    await room.say("hello", satellite=False)
    await room.say("hello", typed=True)
    assert [heard.typed for heard in room.heard] == [False, True]


async def test_a_change_of_recogniser_applies_at_once(home, room):
    other = Recogniser("other")
    other.words = "good morning"
    await home.hass.data["stt"].async_add_entities([other])
    options = {"speech_to_text": "stt.other"}
    home.hass.config_entries.async_update_entry(home.entry, options=options)
    await home.settle()
    await room.say("hello")
    assert room.turns[0][0] == "good morning"


@pytest.mark.parametrize("typed", [False, True])
async def test_a_sentence_trigger_cannot_hide_or_delay_an_emergency(home, room, typed):
    levels = []

    async def note_level(_call):
        levels.append(home.state.risk.level)

    home.hass.services.async_register("test", "note_level", note_level)
    await room.trigger(FALL, {"action": "test.note_level"})
    await room.say(FALL, typed=typed)
    assert levels == ["critical"]
    assert room.turns == [(FALL, None if typed else "kitchen", typed, True)]


async def test_a_local_intents_turn_is_overheard(room):
    await room.use(prefer_local_intents=True)
    await room.say("never mind")
    assert room.turns == [("never mind", "kitchen", False, True)]


@pytest.mark.parametrize("recogniser", [{}, {"stt_engine": "stt.real"}])
async def test_another_agents_turn_on_a_surface_is_overheard(home, room, recogniser):
    await room.use(conversation_engine=OTHER_AGENT, **recogniser)
    await room.say(FALL)
    assert room.turns == [(FALL, "kitchen", False, True)]
    assert home.messages("daughter")


async def test_an_emergency_does_not_wait_for_a_slow_agent(home, room, monkeypatch):
    stuck = asyncio.Event()

    async def think(*_, **__):
        stuck.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(conversation, "async_converse", think)
    turn = room.begin(FALL)
    await stuck.wait()
    await home.wait(1)
    assert home.messages("daughter")
    turn.cancel()
    await home.wait(1)
    assert room.turns == [(FALL, "kitchen", False, True)]


async def test_what_anyone_types_to_another_agent_is_not_ours_to_hear(room):
    await room.use(conversation_engine=OTHER_AGENT)
    await room.say(FALL, typed=True)
    assert room.turns == []


async def test_a_turn_that_ends_before_any_agent_is_overheard(room):
    await room.say(FALL, end=PipelineStage.STT)
    assert room.turns == [(FALL, "kitchen", False, True)]


@pytest.mark.parametrize("late", [False, True])
async def test_the_answer_to_our_question_is_heard_once(home, room, late):
    await room.begin(FALL, end=PipelineStage.STT)
    await (home.wait(1) if late else home.settle())
    async_dispatcher_send(home.hass, SIGNAL_ANSWER, "kitchen", FALL)
    await home.wait(1)
    assert room.turns == [(FALL, "kitchen", False, late)]


async def test_an_ai_tasks_prompt_is_never_heard(home, room):
    await room.trigger(FALL)
    with (
        chat_session.async_get_chat_session(home.hass) as session,
        conversation.async_get_chat_log(home.hass, session) as log,
    ):
        log.async_add_user_content(conversation.UserContent(FALL))
        await home.wait(1)
    assert room.turns == []


@pytest.mark.parametrize(
    "fault",
    [
        {"conversation_engine": OTHER_AGENT},
        {"prefer_local_intents": True},
        {"stt_engine": "stt.real"},
        {"stt_language": "fr"},
    ],
)
async def test_a_deaf_pipeline_is_a_repair_until_it_is_fixed(home, room, fault):
    assert room.repair is None
    pipeline = assist_pipeline.async_get_pipeline(home.hass)
    await room.use(**fault)
    names = {"surface": "kitchen", "pipeline": pipeline.name}
    assert room.repair.translation_placeholders == names
    await room.use(**{key: getattr(pipeline, key) for key in fault})
    assert room.repair is None


async def test_a_recogniser_that_has_gone_is_a_repair(home, room):
    await home.hass.data["stt"].async_remove_entity("stt.real")
    await home.wait(31)
    assert room.repair
