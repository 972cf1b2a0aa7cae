"""Who may use the panel, what it tells them, and the links that lead to it."""

import json
import re

from homeassistant.components import frontend
import pytest

from custom_components.hearthside.adapters.links import panel_path
from custom_components.hearthside.operations import OPERATIONS
from custom_components.hearthside.panel.commands import COMMANDS
from custom_components.hearthside.panel.views import VIEWS

from .doubles import add_satellites
from .panel import PREFIX, link_contacts, log_in

FALLEN = "I've fallen and I can't get up"
MOTION, SMOKE = "binary_sensor.hall", "binary_sensor.smoke"
FOR_ADMINS = {
    "open_routine": {},
    "save_routine": {"values": {"name": "Walk", "steps": [{"prompt": "Walk."}]}},
    "delete_routine": {"routine": "tea"},
    "export_routine": {"routine": "tea"},
    "import_routine": {"text": "{}"},
}


@pytest.fixture
async def browser(home, hass, hass_ws_client):
    """Start a home in which all is well, and return a way to log in to it."""
    link_contacts(home)
    await add_satellites(home, "kitchen")
    home.options |= {
        "sensors": {"motion": [MOTION], "smoke": [SMOKE]},
        "responder_notes": "Key safe 1234",
    }
    home.parts["surface"][0]["presence"] = [MOTION]
    home.parts["medicine"] = [{"id": "pill", "name": "warfarin", "times": ["10:05:00"]}]
    hass.states.async_set(MOTION, "off")
    hass.states.async_set(SMOKE, "off")
    await home.start()
    await home.set(MOTION, "on")
    return lambda name, **more: log_in(home, hass_ws_client, name, **more)


async def test_a_user_who_is_neither_admin_nor_contact_is_refused_everything(
    home, hass, browser
):
    lodger = await browser("Lodger")
    await home.type(FALLEN)
    tried = [
        *FOR_ADMINS.items(),
        *(("call", {"operation": name}) for name in OPERATIONS),
        *(("press", {"button": name}) for name in ("decline", "drill")),
        *(("subscribe", {"view": view}) for view in VIEWS),
    ]
    registered = {
        name for name in hass.data["websocket_api"] if name.startswith(PREFIX)
    }
    assert {PREFIX + command for command, _ in tried} == registered
    for command, fields in tried:
        assert (await lodger.refusal(command, **fields))["code"] == "unauthorized"
    assert home.state.family.incident.accepted_at is None


async def test_only_an_admin_edits_routines_or_erases(browser):
    anna = await browser("Anna")
    assert FOR_ADMINS.keys() == COMMANDS.keys() - {"call", "press"}
    for command, fields in [
        *FOR_ADMINS.items(),
        ("call", {"operation": "erase_resident"}),
    ]:
        assert (await anna.refusal(command, **fields))["code"] == "unauthorized"


async def test_a_neighbour_sees_the_incident_and_none_of_her_everyday_life(
    home, browser
):
    await home.call("remember", text="Her sister lives in Whitby")
    await home.call("report_event", event="unwell", words="my hip aches")
    await home.wait(3 * 3600, 900)
    await home.call("start_routine", routine="tea")
    await home.type(FALLEN)

    anna, tom = await browser("Anna"), await browser("Tom")
    hers = json.dumps([await anna.open(view) for view in VIEWS])
    his = json.dumps([await tom.open(view) for view in ("today", "incidents")])
    for private in ("warfarin", "Whitby", "hip aches", "tea bag"):
        assert private in hers
        assert private not in his
    assert FALLEN in his
    assert "Key safe 1234" in his
    for view in VIEWS.keys() - {"today", "incidents"}:
        assert (await tom.refusal("subscribe", view=view))["code"] == "unauthorized"
    for name in (name for name, one in OPERATIONS.items() if one.read_only):
        assert (await tom.refusal("call", operation=name))["code"] == "unauthorized"

    await tom.ask("call", operation="accept_incident")
    assert home.state.family.incident.accepted_by == "neighbour"


async def test_all_is_never_well_while_a_sensor_cannot_be_read(home, browser):
    anna = await browser("Anna")
    assert (await anna.follow("today"))["home"]["outlook"] == "well"
    await home.set(SMOKE, "unavailable")
    shown = (await anna.update())["home"]
    assert (shown["outlook"], shown["unseen"]) == ("unsure", ["smoke is unavailable"])

    await home.wait(3600, 600)
    later = await browser("Owner", admin=True)
    shown = await later.open("setup")
    assert shown["home"]["outlook"] == "unsure"
    assert shown["home"]["unseen"].count("smoke is unavailable") == 1
    assert shown["view"]["cover"]["smoke"] == "broken"
    assert shown["view"]["cover"]["gas"] == "no"


async def test_a_home_with_no_sensors_is_never_well(home, hass_ws_client):
    await home.start()
    owner = await log_in(home, hass_ws_client, "Owner", admin=True)
    assert (await owner.open("today"))["home"]["outlook"] == "unsure"


async def test_a_hazard_that_has_cleared_stays_urgent_until_it_is_resolved(
    home, browser
):
    await home.set(SMOKE, "on")
    await home.set(SMOKE, "off")
    await home.wait(180, 60)
    anna = await browser("Anna")
    shown = await anna.open("incidents")
    assert shown["home"]["outlook"] == "urgent"
    told = [(line["what"], line["who"]) for line in shown["view"]["shown"]["timeline"]]
    assert told[:3] == [("began", None), ("opened", None), ("called", "Anna")]

    await anna.ask(
        "call", operation="resolve_incident", arguments={"false_alarm": True}
    )
    shown = await anna.open("incidents")
    assert shown["home"]["outlook"] == "well"
    assert [one["false_alarm"] for one in shown["view"]["list"]] == [True]


async def test_an_open_panel_says_when_care_stops_and_follows_it_back(
    home, hass, browser
):
    anna = await browser("Anna")
    await anna.follow("today")
    await hass.config_entries.async_unload(home.entry.entry_id)
    assert await anna.update() == {"problem": "not_loaded"}
    await hass.config_entries.async_setup(home.entry.entry_id)
    assert "home" in await anna.update()

    await hass.config_entries.async_remove(home.entry.entry_id)
    assert "hearthside" not in hass.data[frontend.DATA_PANELS]


async def test_a_contact_who_is_unlinked_stops_seeing(hass, browser):
    anna = await browser("Anna")
    await anna.follow("today")
    hass.states.async_remove("person.anna")
    assert await anna.update() == {"problem": "unauthorized"}


async def test_looking_leaves_nothing_on_record(home, browser):
    anna = await browser("Anna")
    before = (await home.call("get_timeline"))["events"]
    for view in VIEWS:
        assert "view" in await anna.open(view)
    assert (await home.call("get_timeline"))["events"][:-1] == before


async def test_a_drill_can_be_answered_once_from_the_panel(home, browser):
    tom = await browser("Tom")
    await home.call("start_drill")
    assert (await tom.open("today"))["home"]["drill_waiting"]
    await tom.ask("press", button="drill")
    assert list(home.state.family.drill.answers) == ["neighbour"]
    assert "no longer works" in (await tom.refusal("press", button="drill"))["message"]


async def test_a_drill_is_not_offered_above_a_real_incident(home, browser):
    tom = await browser("Tom")
    await home.call("start_drill")
    await home.type(FALLEN)
    assert not (await tom.open("today"))["home"]["drill_waiting"]


async def test_a_refusal_is_explained_and_not_logged(browser, caplog):
    anna = await browser("Anna")
    error = await anna.refusal("call", operation="accept_incident")
    assert error["message"] == "No incident is open."
    assert "ERROR" not in caplog.text


async def test_only_a_contact_who_can_log_in_is_linked_to_the_panel(
    home, hass, browser
):
    await hass.config.async_update(external_url="https://home.example")
    await browser("Anna")
    await home.type(FALLEN)
    hers, his = (
        re.findall(r"https://home.example(\S+)", home.messages(who)[0])
        for who in ("daughter", "neighbour")
    )
    assert hers[1:] == [f"/hearthside/incidents/{home.state.family.incident.id}"]
    assert [link.rpartition("/")[0] for link in his] == ["/api/hearthside/answer"]


@pytest.mark.parametrize(
    ("tag", "place"),
    [
        ("incident-6b-1", "incidents/6b-1"),
        ("pill@2027-01-05T0900Z", "today/doses"),
        ("message-6b-2", "today/notes"),
        ("sensor-binary_sensor.smoke", "today/unseen"),
        ("drill", "today"),
    ],
)
def test_a_message_leads_to_what_it_is_about(tag, place):
    assert panel_path(tag) == f"/hearthside/{place}"
