from dataclasses import fields
from datetime import time

from homeassistant.data_entry_flow import FlowResultType
from mashumaro.codecs.basic import decode
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.hearthside.care.home import (
    Contact,
    NotifyAction,
    Resident,
    Routine,
    Step,
    Surface,
)
from custom_components.hearthside.language import ready_made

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

SATELLITE = "assist_satellite.kitchen"
CUPBOARD = "binary_sensor.cupboard"
STEP = {"prompt": "Sit down."}
ANNA = {"id": "daughter", "name": "Anna", "notify_entities": ["notify.chat"]}
KITCHEN = {"id": "kitchen", "name": "Kitchen", "speaker": SATELLITE}
WALK = {
    "id": "walk",
    "name": "Walk",
    "resident": "rose",
    "aliases": ["a stroll"],
    "steps": [STEP],
}
ARUN = {"id": "arun", "name": "Arun", "language": "ta"}


@pytest.fixture
def entry(hass):
    for entity in (SATELLITE, CUPBOARD, "notify.chat", "media_player.radio"):
        add_entity(hass, entity)
    for action in ("notify.sms", "notify.send_message", "script.ring"):
        async_mock_service(hass, *action.split("."))
    return add_home(hass, ("contact", ANNA), ("surface", KITCHEN), ("routine", WALK))


async def open_dialog(hass, entry, kind, editing=None):
    context = {"source": "user"}
    for subentry in entry.subentries.values():
        if (subentry.subentry_type, subentry.data["id"]) == (kind, editing):
            context = {"source": "reconfigure", "subentry_id": subentry.subentry_id}
    manager = hass.config_entries.subentries
    result = await manager.async_init((entry.entry_id, kind), context=context)
    return Dialog(manager, WORDS["config_subentries"][kind], result)


async def test_every_stored_field_can_be_edited(hass, entry):
    await (await open_dialog(hass, entry, "resident")).submit(name="Arun")
    for kind, editing, shape in (
        ("resident", "rose", Resident),
        ("contact", "daughter", Contact),
        ("surface", "kitchen", Surface),
        ("routine", "walk", Routine),
    ):
        selectors = (await open_dialog(hass, entry, kind, editing)).selectors
        of_a_kiosk = {"fixed", "photos", "typing"} if shape is Surface else set()
        assert {"id", *selectors, *of_a_kiosk} == {f.name for f in fields(shape)}
    of_a_step = selectors["steps"]["object"]["fields"]
    assert {"summon_timeout", *of_a_step} == {field.name for field in fields(Step)}


@pytest.mark.parametrize("language", ready_made.load())
async def test_ready_made_routines_pass_through_the_form_unchanged(hass, language):
    entry = add_home(hass, language=language)
    for key in ready_made.KEYS:
        dialog = await open_dialog(hass, entry, "routine")
        assert "resident" not in dialog.selectors
        await dialog.submit(ready_made=key)
        await dialog.submit()
    assert stored(entry, "routine") == ready_made_for_rose(language)


async def test_a_ready_made_routine_is_in_its_residents_language(hass):
    entry = add_home(hass, ("resident", ARUN))
    dialog = await open_dialog(hass, entry, "routine")
    await dialog.submit(ready_made="tea", resident="arun")
    await dialog.submit()
    tea = ready_made.load()["ta"]["tea"]
    assert stored(entry, "routine") == {"tea": tea | {"resident": "arun"}}


async def test_a_full_routine_is_stored_as_typed_and_survives_an_edit(hass, entry):
    skip = {"condition": "template", "value_template": "{{ now().hour > 20 }}"}
    as_typed = {
        "prompt": "Coat on, {{ name }}.",
        "simpler": ["Find your coat."],
        "picture": {
            "media_content_id": "media-source://a",
            "media_content_type": "image/png",
        },
        "evidence": CUPBOARD,
        "evidence_state": "off",
        "advance_on_evidence": True,
        "surfaces": ["kitchen"],
    }
    step = as_typed | {
        "skip_if": [skip, "{{ false }}"],
        "min_duration": {"hours": 0, "minutes": 1, "seconds": 30},
        "timeout": {"hours": 0, "minutes": 0, "seconds": 0},
        "attempts": 2.0,
        "safety_critical": False,
        "voice": "",
        "language": None,
    }
    dialog = await (await open_dialog(hass, entry, "routine")).submit()
    await dialog.submit(
        name="Going out",
        steps=[step],
        enabled=False,
        contacts=["daughter"],
        aliases=[" "],
    )
    skips = [skip, {"condition": "template", "value_template": "{{ false }}"}]
    expected = {
        "id": "going_out",
        "resident": "rose",
        "name": "Going out",
        "enabled": False,
        "contacts": ["daughter"],
        "steps": [as_typed | {"skip_if": skips, "min_duration": 90, "attempts": 2}],
    }
    assert stored(entry, "routine")["going_out"] == expected
    assert decode(expected, Routine).steps[0].skip_if == tuple(skips)
    dialog = await (await open_dialog(hass, entry, "routine", "going_out")).submit()
    assert dialog.result["reason"] == "reconfigure_successful"
    assert stored(entry, "routine")["going_out"] == expected


async def test_an_edit_keeps_the_id_clears_fields_and_tells_the_listener(hass, entry):
    heard = []

    async def listen(_hass, changed):
        heard.append(stored(changed, "routine"))

    entry.add_update_listener(listen)
    dialog = await open_dialog(hass, entry, "routine", "walk")
    await dialog.submit(name="Garden", aliases=CLEAR)
    await hass.async_block_till_done()
    assert heard == [
        {"walk": {"id": "walk", "resident": "rose", "name": "Garden", "steps": [STEP]}}
    ]
    assert "Garden" in {subentry.title for subentry in entry.subentries.values()}


async def test_a_section_that_is_not_sent_is_kept(hass, entry):
    dialog = await open_dialog(hass, entry, "routine", "walk")
    await dialog.send({"name": "Walk", "steps": [STEP]})
    assert dialog.result["type"] is FlowResultType.ABORT
    assert stored(entry, "routine")["walk"] == WALK


async def test_an_emptied_section_stays_empty_after_an_error_elsewhere(hass):
    entry = add_home(hass, ("routine", WALK | {"attempts": 5}))
    dialog = await open_dialog(hass, entry, "routine", "walk")
    await dialog.refuses("Steps: add at least one", attempts=CLEAR, steps=[])
    await dialog.send({"name": "Walk", "steps": [STEP]})
    assert stored(entry, "routine")["walk"] == WALK


async def test_a_removed_surface_does_not_block_an_edit(hass):
    routine = WALK | {
        "surfaces": ["gone", "kitchen"],
        "steps": [STEP | {"contacts": ["gone"]}],
    }
    entry = add_home(hass, ("surface", KITCHEN), ("routine", routine))
    await (await open_dialog(hass, entry, "routine", "walk")).submit()
    assert stored(entry, "routine")["walk"] == WALK | {"surfaces": ["kitchen"]}


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["王奶奶"], ["wang_nai_nai"]),
        (["कमला"], ["kmlaa"]),
        (["Rosé", "Rose!"], ["rose_2", "rose_3"]),
        (["🌹", "🌷"], ["resident", "resident_2"]),
    ],
)
async def test_ids_are_readable_and_unique_in_any_script(hass, entry, names, ids):
    for name in names:
        await (await open_dialog(hass, entry, "resident")).submit(name=name)
    assert list(stored(entry, "resident")) == ["rose", *ids]


async def test_pasted_text_is_stored_clean(hass, entry):
    dialog = await open_dialog(hass, entry, "resident", "rose")
    await dialog.submit(sharing_note="\ufeffOne.\r\nTwo.\r\n\r\n")
    assert stored(entry, "resident")["rose"]["sharing_note"] == "One.\nTwo."


async def test_a_contact_has_channels_hours_and_a_raw_responder(hass, entry):
    phone = add_phone(hass)
    responder = {"action": "script.ring", "data": {"say": "{{ name }}, {{ address }}"}}
    dialog = await open_dialog(hass, entry, "contact")
    new_row = dialog.selectors["notify_actions"]["object"]["fields"]
    assert new_row["action"]["default"] == ""
    await dialog.submit(
        name="Beth",
        relation="daughter",
        phones=[phone],
        notify_actions=[{"action": "sms", "target": "+44 7700 900123"}],
        responder=[responder],
        keyholder=True,
        quiet_from="22:00",
        quiet_until="07:00:00",
    )
    data = stored(entry, "contact")["daughter_2"]
    assert data["quiet_from"] == "22:00:00"
    assert decode(data, Contact) == Contact(
        id="daughter_2",
        name="Beth",
        relation="daughter",
        order=2,
        phones=(phone,),
        notify_actions=(NotifyAction(action="notify.sms", target="+44 7700 900123"),),
        responder=(responder,),
        keyholder=True,
        everyday_news=False,
        quiet_from=time(22),
        quiet_until=time(7),
    )


async def test_numeric_evidence_needs_a_limit(hass, entry):
    kettle = add_entity(hass, "sensor.kettle", "0", unit_of_measurement="W")
    tap = add_entity(hass, "sensor.tap", "0", unit_of_measurement="L/min")
    steps = [STEP | {"evidence": kettle}, STEP | {"evidence": tap}]
    dialog = await open_dialog(hass, entry, "routine", "walk")
    await dialog.refuses("Step 2, Evidence sensor: Hearthside cannot", steps=steps)
    limits = [{"entity": tap, "on_above": 1, "off_below": 0}]
    hass.config_entries.async_update_entry(entry, options={"limits": limits})
    await dialog.submit()
    assert stored(entry, "routine")["walk"]["steps"] == steps


async def test_a_responder_needs_no_channel(hass, entry):
    dialog = await open_dialog(hass, entry, "contact")
    await dialog.submit(name="Care line", responder=[{"action": "script.ring"}])
    assert not decode(stored(entry, "contact")["care_line"], Contact).channels


async def test_a_speaker_belongs_to_one_surface(hass, entry):
    dialog = await open_dialog(hass, entry, "surface")
    await dialog.refuses("Speaker: this cannot be empty")
    await dialog.refuses(f"Speaker: {SATELLITE} is already", speaker=SATELLITE)
    await dialog.submit(speaker="media_player.radio")
    await dialog.submit(name="Lounge", tts=add_entity(hass, "tts.piper"))
    assert decode(stored(entry, "surface")["lounge"], Surface) == Surface(
        id="lounge", name="Lounge", speaker="media_player.radio", tts="tts.piper"
    )
    dialog = await open_dialog(hass, entry, "surface", "lounge")
    await dialog.refuses(f"Speaker: {SATELLITE} is already", speaker=SATELLITE)


@pytest.mark.parametrize(
    ("step", "error"),
    [
        ({"prompt": " "}, "Instruction: this cannot be empty"),
        ({"prompt": "a" * 501}, "Instruction: use at most 500"),
        ({"prompt": "{{ name"}, "Instruction: the template does not work"),
        ({"prompt": "{{ nmae }}"}, "Instruction: the template does not work"),
        ({"simpler": ["Sit.", "{% if %}"]}, "Simpler wording: the template does not"),
        (
            {"skip_if": [{"condition": "state"}]},
            "Skip this step if: a condition is not",
        ),
        (
            {"skip_if": [{"condition": "no.such"}]},
            "Skip this step if: a condition is not",
        ),
        ({"skip_if": [7]}, "Skip this step if: a condition is not"),
        ({"picture": {"media_content_id": "a"}}, "Picture: this is not a valid value"),
        ({"attempts": 0}, "Attempts: enter a whole number from 1 to 10"),
        ({"attempts": 1.5}, "Attempts: enter a whole number"),
        ({"attempts": "nan"}, "Attempts: this is not a valid value"),
        (
            {"timeout": {"hours": 2}},
            "Wait for an answer: enter a time from 0:00:05 to 1:00:00",
        ),
        ({"min_duration": {"seconds": -1}}, "Takes at least: enter a time"),
        (
            {"min_duration": {"hours": 1e30}},
            "Takes at least: this is not a valid value",
        ),
        (
            {"evidence": "binary_sensor.gone"},
            "Evidence sensor: “binary_sensor.gone” was not",
        ),
        ({"contacts": ["son"]}, "Tell these contacts first: “son” was not found"),
        ({"advance_on_evidence": True}, "Move on when the sensor shows it: choose an"),
        (
            {
                "advance_on_evidence": True,
                "evidence": CUPBOARD,
                "safety_critical": True,
            },
            "Move on when the sensor shows it: a safety-critical step",
        ),
    ],
)
async def test_a_bad_step_is_named_by_its_number(hass, entry, step, error):
    dialog = await open_dialog(hass, entry, "routine", "walk")
    await dialog.refuses(f"Step 2, {error}", steps=[STEP, STEP | step])
    assert stored(entry, "routine") == {"walk": WALK}


NESTED = {"if": "{{ true }}", "then": [{"action": "script.gone"}]}


@pytest.mark.parametrize(
    ("kind", "changes", "error"),
    [
        ("routine", {"steps": []}, "Steps: add at least one"),
        ("routine", {"steps": [STEP] * 51}, "Steps: there can be at most 50"),
        ("routine", {"steps": ["Sit."]}, "Step 1: this is not a valid value"),
        (
            "routine",
            {"steps": [STEP | {"promt": "a"}]},
            "Step 1: “promt” was not found",
        ),
        ("routine", {"name": "WALK "}, "Name: “WALK” is already used for Walk"),
        ("routine", {"aliases": ["A  stroll"]}, "Other names: “A  stroll” is already"),
        ("resident", {"name": "rose"}, "Name: “rose” is already"),
        ("resident", {"language": "de"}, "Language: “de” was not found"),
        ("resident", {"phone_number": "ask Anna"}, "Phone number: enter a"),
        ("contact", {"name": "anna"}, "Name: “anna” is already"),
        (
            "contact",
            {"notify_entities": []},
            "Phones: there is no way to reach",
        ),
        (
            "contact",
            {"notify_entities": [CUPBOARD]},
            f"Notify entities: {CUPBOARD} cannot",
        ),
        ("contact", {"phones": ["gone"]}, "Phones: choose a phone that has"),
        (
            "contact",
            {"notify_actions": [{"action": "notify.fax"}]},
            "Notify action 1, Action: Home",
        ),
        (
            "contact",
            {"notify_actions": [{"action": "send_message"}]},
            "Notify action 1, Action: Home",
        ),
        (
            "contact",
            {"responder": [{"ring": "999"}]},
            "Responder actions: an action is not",
        ),
        (
            "contact",
            {"responder": [NESTED]},
            "Responder actions: Home Assistant has no",
        ),
        ("contact", {"available_from": "09:00:00"}, "Available until: give both"),
        ("contact", {"quiet_until": "07:00:00"}, "Quiet from: give both"),
        (
            "contact",
            {"quiet_from": "07:00", "quiet_until": "07:00:00"},
            "Quiet until: the end",
        ),
        ("contact", {"quiet_from": "25:00"}, "Quiet from: this is not a valid value"),
        ("contact", {"order": 0}, "Order: enter a whole number"),
        ("surface", {"name": "kitchen"}, "Name: “kitchen” is already"),
        ("surface", {"room": "attic"}, "Room: “attic” was not found"),
        ("surface", {"tts": CLEAR}, "Text-to-speech engine: a media player needs"),
    ],
)
async def test_bad_input_names_its_field_and_changes_nothing(
    hass, entry, kind, changes, error
):
    before = dict(entry.subentries)
    first, valid = {
        "resident": (None, {}),
        "contact": (None, {"notify_entities": ["notify.chat"]}),
        "routine": ({}, {"steps": [STEP]}),
        "surface": (
            {"speaker": "media_player.radio"},
            {"tts": add_entity(hass, "tts.a")},
        ),
    }[kind]
    dialog = await open_dialog(hass, entry, kind)
    if first is not None:
        await dialog.submit(**first)
    await dialog.refuses(error, **{"name": "New"} | valid | changes)
    assert entry.subentries == before


async def test_the_section_with_the_fault_is_unfolded(hass, entry):
    dialog = await open_dialog(hass, entry, "contact", "daughter")
    assert not dialog.unfolded
    await dialog.submit(quiet_from="22:00:00")
    assert dialog.unfolded == {"hours"}
