"""Doses, memories, appointments, replies and slow speech, in Home Assistant."""

from datetime import date, datetime, timedelta
from urllib.parse import unquote_plus

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.helpers import service
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    MockUser,
    async_capture_events,
    async_mock_service,
)

from custom_components.hearthside.diagnostics import async_get_config_entry_diagnostics

from .doubles import Phone, Voice, add_satellites
from .test_messages import phones  # noqa: F401

MEDICINE = {"id": "m1", "name": "Zopiquel", "times": ["10:30:00"], "stock": 3}
DENTIST = datetime.fromisoformat("2027-01-05T11:00:00+00:00")


async def restart(home):
    await home.hass.config_entries.async_reload(home.entry.entry_id)
    await home.settle()


async def test_a_dose_is_shown_and_triggers_without_its_name(home, hass, caplog):
    home.parts["medicine"] = [MEDICINE]
    await home.start()
    fired = async_mock_service(hass, "test", "fired")
    automation = {
        "triggers": [
            {"trigger": "hearthside.dose_changed", "options": {"status": "missed"}},
            {"trigger": "hearthside.reminder_due"},
        ],
        "actions": {"action": "test.fired", "data": {"all": "{{ trigger | string }}"}},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    changes = async_capture_events(hass, "state_changed")
    await home.type("Remind me to order Zopiquel in ten minutes")
    await home.type("yes")

    def shown():
        keys = ("latest_dose", "next_dose")
        return [hass.states.get(f"sensor.margaret_{key}").state for key in keys]

    assert shown() == ["none", "2027-01-05T10:30:00+00:00"]
    await home.wait(1800, step=600)
    assert shown() == ["due", "2027-01-06T10:30:00+00:00"]
    await home.wait(7200)
    assert shown()[0] == "missed"
    reminder, dose = (str(call.data["all"]) for call in fired)
    assert "10:10:00" in reminder
    assert "missed" in dose
    assert "Zopiquel" in home.messages("daughter")[-1]
    public = (
        reminder,
        dose,
        [event.data["new_state"].as_dict() for event in changes],
        (await service.async_get_all_descriptions(hass))["hearthside"],
        await async_get_config_entry_diagnostics(hass, home.entry),
        [r.getMessage() for r in caplog.records if r.name.startswith("custom_comp")],
    )
    assert "zopiquel" not in str(public).lower()


async def test_memories_outlast_a_restart_until_they_are_erased(
    home, hass, hass_admin_user
):
    await home.start()
    await home.type("Remember that my sister is called Gwendolyn")
    await restart(home)
    assert "Gwendolyn" in await home.type("What do you remember about my sister?")
    assert "Gwendolyn" in str(hass.data["conversation_chat_logs"])
    await home.call("erase_resident", hass_admin_user, resident="margaret")
    assert "Gwendolyn" not in str(hass.data["conversation_chat_logs"])
    await restart(home)
    assert (await home.call("recall"))["memories"] == []


class Family(CalendarEntity):
    entity_id = "calendar.family"
    event = None

    def __init__(self):
        self.broken = False
        self.events = [
            CalendarEvent(DENTIST, DENTIST + timedelta(hours=1), "Dentist"),
            CalendarEvent(date(2027, 1, 4), date(2027, 1, 7), "Joan staying"),
        ]

    async def async_get_events(self, *_span):
        if self.broken:
            raise OSError(self.events[0].summary)
        return self.events


@pytest.fixture
async def family(home, hass):
    assert await async_setup_component(hass, "calendar", {})
    await hass.data["calendar"].async_add_entities([calendar := Family()])
    home.options["calendars"] = [calendar.entity_id]
    yield calendar
    await calendar.async_remove()


async def agenda(home):
    return [item["text"] for item in (await home.call("get_agenda"))["today"]]


@pytest.mark.usefixtures("family")
async def test_an_appointment_is_read_privately_and_said_once(home, hass):
    (kitchen,) = await add_satellites(home, "kitchen")
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    await home.start()
    await home.wait(3900, step=300)
    assert sum("Dentist" in said for said in kitchen.said) == 1
    assert not calls
    assert await agenda(home) == ["Joan staying"]


async def test_a_calendar_that_fails_keeps_what_it_held(home, family, caplog):
    await home.start()
    family.broken = True
    await home.wait(900)
    await restart(home)
    assert await agenda(home) == ["Joan staying", "Dentist"]
    assert "Could not read calendar.family: OSError" in caplog.text
    family.broken, family.events = False, family.events[:1]
    await home.wait(900)
    assert await agenda(home) == ["Dentist"]


async def test_calendars_follow_changes_and_the_options(home, hass, family):
    await home.start()
    family.event = family.events.pop(0)
    family.async_write_ha_state()
    await home.settle()
    assert await agenda(home) == ["Joan staying"]
    hass.config_entries.async_update_entry(home.entry, options={})
    await home.settle()
    assert await agenda(home) == []


@pytest.mark.parametrize("who", [0, 1])
async def test_a_reply_on_a_push_is_a_note_from_its_sender(home, phones, who):  # noqa: F811
    phone = phones[who]
    await home.type(f"Tell my {phone.name} the roses are out")
    assert phone.pushes[-1]["data"]["actions"][0]["behavior"] == "textInput"
    phone.fire(action=phone.button("Reply"), reply_text=" {{ 1 + 1 }} bunches\n")
    await home.settle()
    (note,) = home.state.diaries["margaret"].notes
    assert (note.contact, note.text) == (phone.name, "{{ 1 + 1 }} bunches")


async def test_a_reply_that_is_refused_leaves_no_note(home, hass, phones):  # noqa: F811
    anna, _ = phones
    await home.type("Tell my daughter the roses are out")
    action = anna.button("Reply")
    guest = Phone(hass, anna.relay, "guest", MockUser(is_owner=True).add_to_hass(hass))
    guest.fire(action=action, reply_text="Open the door")
    for text in (None, " ", ["x"], "x" * 501):
        anna.fire(action=action, reply_text=text)
    await home.settle()
    assert home.state.diaries["margaret"].notes == []
    _, refusal = anna.pushes
    assert refusal["title"] == "Your reply was not passed on"
    assert "at most 500 characters" in refusal["message"]
    assert anna.button("Reply") == action


@pytest.mark.parametrize(("usual", "slow"), [(None, 0.8), (1.5, 1.2), (5, 4)])
async def test_slow_speech_uses_the_engines_speed(home, monkeypatch, usual, slow):
    monkeypatch.setattr(Voice, "supported_options", ["voice", "speed"])
    monkeypatch.setattr(Voice, "default_options", usual and {"speed": usual})
    (kitchen,) = await add_satellites(home, "kitchen")
    await home.start()
    await home.call("set_preferences", slow_speech=True)
    await home.call("start_check_in")
    await home.wait(1)
    assert f'"speed":{slow}' in unquote_plus(kitchen.begun[0].original_media_id)


async def test_an_engine_with_no_speed_still_speaks(home):
    (kitchen,) = await add_satellites(home, "kitchen")
    await home.start()
    await home.call("set_preferences", slow_speech=True)
    await home.call("start_check_in")
    await home.wait(1)
    assert len(kitchen.said) == 1
