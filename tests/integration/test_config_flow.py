from dataclasses import replace
from datetime import time

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.assist_pipeline.pipeline import async_setup_pipeline_store
from homeassistant.components.conversation import ConversationEntity
from homeassistant.components.conversation.const import DATA_COMPONENT
from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from mashumaro.codecs.basic import decode
import pytest

from custom_components.hearthside.care.home import (
    Contact,
    Resident,
    Role,
    Routine,
    Settings,
    Surface,
)
from custom_components.hearthside.const import DOMAIN
from custom_components.hearthside.flows.pipeline import async_create_pipeline
from custom_components.hearthside.language import ready_made
from custom_components.hearthside.language.meaning import LANGUAGES

from .forms import (
    CLEAR,
    WORDS,
    Dialog,
    add_entity,
    add_home,
    add_phone,
    flows_only,  # noqa: F401
    ready_made_for_rose,
    stored,
)

AGENT = "conversation.hearthside"
TAGS = ["en-US", "en-GB", "zh-HK", "zh-TW", "zh-CN", "hi-IN"]


class Recogniser(stt.SpeechToTextEntity):
    entity_id = "stt.whisper"
    supported_languages = TAGS
    supported_formats = supported_codecs = supported_bit_rates = ()
    supported_sample_rates = supported_channels = ()

    async def async_process_audio_stream(self, metadata, stream):
        raise NotImplementedError


class Voice(tts.TextToSpeechEntity):
    entity_id = "tts.piper"
    _attr_name = "Piper"
    _attr_default_language = "en-US"
    _attr_supported_languages = TAGS

    def async_get_supported_voices(self, language):
        return [tts.Voice(f"{language}-voice", "Voice")]


class Agent(ConversationEntity):
    entity_id = AGENT
    supported_languages = "*"


@pytest.fixture
async def engines(hass):
    await hass.data[stt.DATA_COMPONENT].async_add_entities([Recogniser()])
    await hass.data[tts.DATA_COMPONENT].async_add_entities([Voice()])


@pytest.fixture
async def agent(hass):
    await hass.data[DATA_COMPONENT].async_add_entities([Agent()])


async def start(hass, *, until="user"):
    manager = hass.config_entries.flow
    result = await manager.async_init(DOMAIN, context={"source": "user"})
    dialog = Dialog(manager, WORDS["config"], result)
    while dialog.step != until:
        await dialog.submit(**({"name": "Rose"} if dialog.step == "user" else {}))
    return dialog


def our_pipeline(hass):
    pipelines = assist_pipeline.async_get_pipelines(hass)
    (ours,) = (pipeline for pipeline in pipelines if pipeline.name == "Hearthside")
    return ours


@pytest.mark.usefixtures("engines")
async def test_accepting_the_suggestions_gives_a_watched_home(hass):
    ar.async_get(hass).async_create("Kitchen")
    add_entity(hass, "media_player.a_radio", supported_features=512)
    add_entity(hass, "assist_satellite.announcer", supported_features=1)
    satellite = add_entity(
        hass, "assist_satellite.voice", area="kitchen", supported_features=3
    )
    here = add_entity(hass, "binary_sensor.here", area="kitchen", device_class="motion")
    hall = add_entity(hass, "binary_sensor.hall", device_class="occupancy")
    gas = add_entity(hass, "binary_sensor.gas", device_class="gas")
    add_entity(hass, "valve.gas", device_class="gas")
    phone = add_phone(hass)

    dialog = await start(hass)
    await dialog.submit(name=" Rose ", sharing_note="Anna sees it too.")
    await dialog.submit(name="Anna", relation="Daughter", phones=[phone])
    for _ in ("speaker", "surface", "finish"):
        await dialog.submit()

    entry = dialog.result["result"]
    assert dialog.result["description"] == "ready"
    assert len(bytes.fromhex(entry.data["secret"])) == 32
    assert entry.data.keys() == {"secret", "create_pipeline"}
    assert decode(stored(entry, "resident")["rose"], Resident) == Resident(
        id="rose",
        name="Rose",
        check_ins=(time(10), time(18)),
        sharing_note="Anna sees it too.",
    )
    assert decode(stored(entry, "contact")["daughter"], Contact) == Contact(
        id="daughter", name="Anna", relation="Daughter", phones=(phone,)
    )
    assert decode(stored(entry, "surface")["kitchen"], Surface) == Surface(
        id="kitchen", name="Kitchen", speaker=satellite, presence=(here,)
    )
    assert list(stored(entry, "routine")) == ["tea"]
    assert len(decode(stored(entry, "routine")["tea"], Routine).steps) == 5
    assert decode(entry.options, Settings) == Settings(
        sensors={Role.GAS: (gas,), Role.MOTION: (here,), Role.PRESENCE: (hall,)},
        speech_to_text="stt.whisper",
    )


async def test_a_bare_home_can_finish_and_is_told_what_is_missing(hass):
    dialog = await start(hass, until="finish")
    await dialog.submit(routines=[], create_pipeline=False)
    entry = dialog.result["result"]
    told = WORDS["config"]["create_entry"][dialog.result["description"]]
    assert "no contact yet" in told
    assert "no speaker yet" in told
    assert [each.subentry_type for each in entry.subentries.values()] == ["resident"]
    assert (entry.options, list(entry.data)) == ({}, ["secret"])


async def test_meters_plants_phones_and_diagnostics_are_not_taken_for_alarms(hass):
    add_entity(hass, "sensor.meter", "9", device_class="gas", unit_of_measurement="m³")
    add_entity(hass, "sensor.fern", "9", device_class="moisture")
    for name, registry in (
        ("pocket", {"platform": "mobile_app"}),
        ("self_test", {"entity_category": EntityCategory.DIAGNOSTIC}),
    ):
        add_entity(
            hass, f"binary_sensor.{name}", device_class="motion", registry=registry
        )
    dialog = await start(hass, until="finish")
    assert dialog.shown == {"routines": ["tea"], "create_pipeline": True}


@pytest.mark.parametrize(
    ("configured", "language"),
    [("en-GB", "en"), ("zh-Hans", "zh"), ("ta", "ta"), ("hi", "hi"), ("de", "en")],
)
async def test_language_and_routines_follow_home_assistant(hass, configured, language):
    hass.config.language = configured
    dialog = await start(hass, until="finish")
    await dialog.submit(routines=list(ready_made.KEYS))
    assert stored(dialog.result["result"], "routine") == ready_made_for_rose(language)


async def test_every_language_is_offered(hass):
    options = (await start(hass)).selectors["language"]["select"]["options"]
    assert tuple(option["value"] for option in options) == LANGUAGES


async def test_bad_answers_are_explained_and_can_be_corrected(hass):
    player = add_entity(hass, "media_player.radio", supported_features=512)
    smoke = add_entity(hass, "binary_sensor.smoke", device_class="smoke")
    dialog = await start(hass)
    await dialog.refuses("Name: this cannot be empty", name=CLEAR)
    await dialog.refuses("Name: use at most 60", name="R" * 61)
    hass.config.language = "de"
    await dialog.refuses("Name: this cannot be empty", name="  ")
    await dialog.submit(name="Rose")
    await dialog.refuses("Phones: choose a phone or another way", name="Anna")
    await dialog.refuses("Name: this cannot", name=CLEAR, phones=[add_phone(hass)])
    await dialog.submit(phones=[])
    assert dialog.shown == {"speaker": player}
    await dialog.submit()
    await dialog.refuses("Text-to-speech engine: a media player needs")
    await dialog.submit(tts=add_entity(hass, "tts.piper"))
    await dialog.refuses("Smoke alarms: binary_sensor.smoke is also", gas=[smoke])
    assert not hass.config_entries.async_entries(DOMAIN)
    await dialog.submit(gas=[])
    assert dialog.result["description"] == "no_contact"


async def test_there_is_one_entry_for_a_home(hass):
    add_home(hass)
    result = await hass.config_entries.flow.async_init(
        DOMAIN, context={"source": "user"}
    )
    assert result["reason"] == "single_instance_allowed"


@pytest.mark.usefixtures("agent")
async def test_the_pipeline_needs_no_engines_and_is_made_once(hass):
    entry = add_home(hass, language="ta")
    for _ in range(2):
        await async_create_pipeline(hass, entry, AGENT, "stt.hearthside")
    ours = our_pipeline(hass)
    assert assist_pipeline.async_get_pipeline(hass) == ours
    assert (ours.language, ours.conversation_engine) == ("ta", AGENT)
    assert (ours.stt_engine, ours.tts_engine) == (None, None)
    assert not ours.prefer_local_intents


@pytest.mark.usefixtures("agent", "engines")
@pytest.mark.parametrize(
    ("language", "country", "tag"),
    [
        ("en", "GB", "en-GB"),
        ("en", None, "en-US"),
        ("zh", "HK", "zh-CN"),
        ("ta", "IN", None),
    ],
)
@pytest.mark.parametrize("stt_id", ["stt.hearthside", None])
async def test_the_pipeline_uses_each_engines_own_tag(
    hass, language, country, tag, stt_id
):
    hass.config.country = country
    entry = add_home(hass, language=language, options={"speech_to_text": "stt.whisper"})
    await async_create_pipeline(hass, entry, AGENT, stt_id)
    ours = our_pipeline(hass)
    assert (ours.stt_language, ours.tts_language) == (tag, tag)
    assert ours.stt_engine == (tag and (stt_id or "stt.whisper"))
    assert ours.tts_voice == (tag and f"{tag}-voice")


@pytest.mark.usefixtures("agent", "engines")
async def test_a_users_own_pipeline_stays_preferred_and_lends_its_voice(hass):
    lent = {
        "tts_engine": "tts.piper",
        "tts_language": "en-GB",
        "tts_voice": "alba",
        "wake_word_entity": "wake_word.open",
        "wake_word_id": "ok_nabu",
    }
    usual = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(hass, usual, **lent)
    await async_create_pipeline(hass, add_home(hass), AGENT, None)
    assert assist_pipeline.async_get_pipeline(hass) == replace(usual, **lent)
    assert lent.items() <= our_pipeline(hass).to_json().items()


@pytest.mark.usefixtures("agent")
async def test_a_pipeline_left_by_an_earlier_install_is_reused(hass):
    store = (await async_setup_pipeline_store(hass)).pipeline_store
    left = assist_pipeline.async_get_pipeline(hass).to_json()
    del left["id"]
    left |= {"name": "Hearthside", "conversation_engine": "conversation.gone"}
    old = await store.async_create_item(left)
    await async_create_pipeline(hass, add_home(hass), AGENT, None)
    ours = our_pipeline(hass)
    assert (ours.id, ours.conversation_engine) == (old.id, AGENT)
