"""Who gets to speak, where and when."""

from urllib.parse import unquote

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.hearthside.care.effects import Priority, Speak
from custom_components.hearthside.care.events import Spoken

from .doubles import add_satellites, use_agent
from .home import AGENT


@pytest.fixture
async def rooms(home):
    satellites = await add_satellites(home, "kitchen", "hall")
    await home.start()
    await use_agent(home.hass, AGENT)
    return satellites


@pytest.fixture
def kitchen(rooms):
    return rooms[0]


@pytest.fixture
def hall(rooms):
    return rooms[1]


@pytest.fixture
def reports(home, rooms, monkeypatch):  # noqa: ARG001
    """The topic and surface of each speech, as the core is told them."""
    seen, handle = [], home.coordinator.handle

    def spy(event):
        if isinstance(event, Spoken):
            seen.append((event.topic, event.surface))
        return handle(event)

    monkeypatch.setattr(home.coordinator, "handle", spy)
    return seen


async def speak(home, text, priority=Priority.NEWS, **changes):
    usual = {
        "resident": "margaret",
        "language": "en",
        "voice": None,
        "surfaces": ("kitchen", "hall"),
        "topic": text,
        **dict.fromkeys(("everywhere", "listen", "reply"), False),
    }
    home.coordinator.voice.speak(Speak(text=text, priority=priority, **usual | changes))
    await home.settle()


async def test_the_most_urgent_speech_goes_next(home, kitchen):
    kitchen.playing.clear()
    await speak(home, "first")
    await speak(home, "news")
    await speak(home, "step", Priority.ROUTINE)
    await speak(home, "question", Priority.QUESTION)
    kitchen.playing.set()
    for _ in range(3):
        await home.settle()
    assert kitchen.said == ["first", "question", "step", "news"]


async def test_speech_waits_until_she_has_finished_and_no_longer(home, kitchen, hall):
    for state in ("listening", "processing", "responding"):
        kitchen.be(state)
        await speak(home, "question", Priority.QUESTION)
        await home.wait(14)
        assert kitchen.begun == hall.begun == []
    kitchen.be("idle")
    await home.settle()
    assert kitchen.said == ["question"]


async def test_an_alarm_cuts_in_on_her_and_on_us(home, kitchen, hall):
    kitchen.be("listening")
    hall.playing.clear()
    await speak(home, "news", surfaces=("hall",))
    await speak(home, "alarm", Priority.ALARM, everywhere=True)
    hall.playing.set()
    await home.settle()
    assert kitchen.said == hall.said == ["alarm"]


async def test_news_leaves_her_time_to_start_answering(home, kitchen):
    await speak(home, "question", Priority.QUESTION, listen=True)
    await speak(home, "news")
    await home.wait(1)
    kitchen.be("listening")
    await home.wait(10)
    assert (kitchen.said, kitchen.opened) == (["question"], 1)
    kitchen.be("idle")
    await home.settle()
    await home.wait(3)
    assert kitchen.said == ["question", "news"]


async def test_a_hung_satellite_gives_way_to_another(home, kitchen, hall, reports):
    kitchen.playing.clear()
    await speak(home, "news")
    await home.wait(12)
    assert (kitchen.said, hall.said) == ([], ["news"])
    assert reports == [("news", "hall")]
    await home.wait(300)
    assert "kitchen" in home.messages("daughter")[-1]


async def test_a_satellite_stuck_responding_is_not_waited_for_long(home, kitchen):
    kitchen.be("responding")
    await speak(home, "news")
    await home.wait(21)
    assert kitchen.said == ["news"]


async def test_endless_talk_sends_speech_elsewhere(home, kitchen, hall):
    kitchen.be("listening")
    await speak(home, "news")
    for state in ("processing", "listening") * 4:
        await home.wait(10)
        kitchen.be(state)
        await home.settle()
    assert (kitchen.said, hall.said) == ([], ["news"])


async def test_could_not_speak_is_reported_as_such(home, rooms, reports):
    for satellite in rooms:
        await home.set(satellite.entity_id, "unavailable")
    await speak(home, "news")
    assert reports == [("news", None)]


async def test_newer_speech_replaces_what_has_not_begun(home, kitchen, hall, reports):
    kitchen.playing.clear()
    for text in ("one", "two", "three"):
        await speak(home, text, topic="step")
    await speak(home, "hushed")
    home.coordinator.voice.hush("margaret", "hushed")
    kitchen.playing.set()
    for _ in range(3):
        await home.settle()
    assert (kitchen.said, hall.said) == (["one", "three"], [])
    assert reports == [("step", "kitchen")]


async def test_an_announce_only_satellite_still_guides(home):
    (kitchen,) = await add_satellites(home, "kitchen", listens=False)
    await home.start()
    await home.call("start_routine", routine="tea")
    assert "tea bag" in kitchen.said[-1]
    assert kitchen.opened == 0


async def test_an_answer_reaches_us_past_another_agent(home, kitchen):
    await use_agent(home.hass, "conversation.home_assistant")
    await home.call("start_routine", routine="tea")
    kitchen.be("listening")
    await home.wait(5)
    kitchen.answer("I've done that")
    for _ in range(3):
        await home.settle()
    assert "kettle" in kitchen.said[-1]


@pytest.mark.parametrize("listens", [True, False])
async def test_a_hung_question_does_not_swallow_her_next_words(
    home, kitchen, reports, listens
):
    await use_agent(home.hass, "conversation.home_assistant")
    await speak(home, "question", listen=True, surfaces=("kitchen",))
    if listens:
        kitchen.be("listening")
        await home.settle()
    assert kitchen.is_asking
    await home.wait(35, 5)
    assert not kitchen.is_asking
    assert reports == [("question", "kitchen" if listens else None)]


async def test_an_alarm_ends_a_question_that_awaits_its_answer(home, kitchen):
    await use_agent(home.hass, "conversation.home_assistant")
    await speak(home, "question", listen=True)
    kitchen.be("listening")
    await home.settle()
    await speak(home, "alarm", Priority.ALARM)
    assert kitchen.said == ["question", "alarm"]


@pytest.mark.parametrize(
    ("wanted", "in_media"),
    [({"language": "ta"}, "language=ta-IN"), ({"voice": "ivy"}, '"voice":"ivy"')],
)
async def test_her_own_language_and_voice_are_used(home, kitchen, wanted, in_media):
    await speak(home, "news", **wanted)
    media = unquote(kitchen.begun[0].original_media_id)
    assert in_media in media
    assert "cache=false" in media


async def test_a_media_player_says_one_thing_at_a_time(home, hass):
    await add_satellites(home)
    radio = {"id": "kitchen", "name": "Radio", "speaker": "media_player.radio"}
    home.parts["surface"] = [radio]
    hass.states.async_set("media_player.radio", "idle")
    await home.start()
    played = async_mock_service(hass, "media_player", "play_media")
    await speak(home, "Something that takes a while to say")
    await speak(home, "Next")
    assert len(played) == 1
    await home.wait(4)
    assert "message=Next" in played[1].data["media_content_id"]
    assert played[1].data["announce"]
