"""Pushes and their buttons, other channels and their links, and the responder."""

import asyncio
import logging
import re

from homeassistant.components.notify import NotifyEntity
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    MockUser,
    async_capture_events,
    async_mock_service,
)

from .doubles import RELAY, Phone, add_satellites

FALLEN = "I've fallen and I can't get up"
ACCEPT = "I'll deal with it"


@pytest.fixture
async def phones(home, hass, aioclient_mock):
    aioclient_mock.post(RELAY, status=201, json={})
    home.parts["resident"][0]["phone_number"] = "01632 960001"
    phones = []
    for contact, system in zip(home.parts["contact"], ("iOS", "Android"), strict=True):
        user = MockUser(name=contact["name"]).add_to_hass(hass)
        phones.append(Phone(hass, aioclient_mock, contact["id"], user))
        contact |= {"phones": [await phones[-1].register(system)], "notify_actions": []}
    await home.start()
    return phones


@pytest.fixture
async def link(home, hass):
    """The path of the daughter's one-time link, to a message that holds markup."""
    await hass.config.async_update(external_url="https://home.example")
    home.parts["resident"][0]["name"] = "<script>x</script> {0}"
    await home.start()
    await home.call("report_event", event="fall", words="<script>y</script>")
    return re.search(r"https://home.example(/\S+)", home.messages("daughter")[0])[1]


def accepted_by(home):
    return home.state.family.incident.accepted_by


async def test_a_page_is_critical_on_ios_and_android(home, phones):
    await home.type(FALLEN)
    for phone in phones:
        (push,) = phone.pushes
        data = push["data"]
        assert FALLEN in push["message"]
        assert data["push"]["interruption-level"] == "critical"
        assert data["push"]["sound"]["critical"] == 1
        assert (data["ttl"], data["priority"]) == (0, "high")
        assert data["channel"] == "alarm_stream"
        assert len(data["actions"]) == 3
        assert data["actions"][-1]["uri"] == "tel:01632960001"
        assert data["url"].endswith(data["clickAction"])


async def test_an_update_replaces_the_page_quietly(home, phones):
    anna, tom = phones
    await home.type(FALLEN)
    anna.fire(action=anna.button(ACCEPT))
    await home.settle()
    page, update = tom.pushes
    assert accepted_by(home) == "daughter"
    assert "Anna" in update["message"]
    assert update["data"]["tag"] == page["data"]["tag"]
    assert update["data"]["channel"] != "alarm_stream"


@pytest.mark.parametrize("status", [429, 500])
async def test_a_push_that_the_relay_refuses_is_retried(home, phones, status):
    relay = phones[0].relay
    relay.clear_requests()
    relay.post(RELAY, status=status, json={})
    await home.type(FALLEN)
    relay.clear_requests()
    relay.post(RELAY, status=201, json={})
    await home.wait(6)
    assert FALLEN in phones[0].pushes[0]["message"]
    assert not home.state.family.outbox


async def test_only_her_own_unspent_button_accepts(home, phones, caplog):
    anna, tom = phones
    await home.type(FALLEN)
    hers = anna.button(ACCEPT)
    for action in (None, 7, [hers], "HEARTHSIDE_", "HEARTHSIDE_é", hers[:-1] + "x"):
        anna.fire(action=action)
    anna.fire()
    tom.fire(action=hers)
    home.hass.bus.async_fire("mobile_app_notification_action", {"action": hers})
    await home.settle()
    assert accepted_by(home) is None

    anna.fire(action=hers)
    await home.settle()
    assert accepted_by(home) == "daughter"
    await home.wait(31 * 60)
    anna.fire(action=hers)
    await home.settle()
    assert accepted_by(home) is None
    assert "Traceback" not in caplog.text


async def test_opening_a_link_changes_nothing(home, link, hass_client_no_auth):
    reply = await (await hass_client_no_auth()).get(link)
    page = await reply.text()
    assert reply.status == 200
    assert "<script" not in page
    assert "&lt;script&gt;x&lt;/script&gt; {0}" in page
    assert accepted_by(home) is None


async def test_a_links_button_accepts_once(home, link, hass_client_no_auth):
    client = await hass_client_no_auth()
    page = await (await client.post(link)).text()
    assert accepted_by(home) == "daughter"
    assert (await client.post(link)).status == 410
    resolve = re.search(r'action="(\w+)"', page)[1]
    assert (await client.post(f"/api/hearthside/answer/{resolve}")).status == 200
    assert home.state.family.incident is None


@pytest.mark.parametrize("token", ["0" * 32, "%ff%00", "é", "x" * 4000])
async def test_a_made_up_link_is_refused(home, link, hass_client_no_auth, token):
    client, path = await hass_client_no_auth(), f"{link.rpartition('/')[0]}/{token}"
    assert (await client.get(path)).status == (await client.post(path)).status == 410
    assert accepted_by(home) is None


async def test_a_notify_entity_is_retried_until_it_is_there(home, hass):
    texts = []

    class Texter(NotifyEntity):
        entity_id = "notify.texter"

        async def async_send_message(self, message, title=None):
            texts.append((title, message))

    assert await async_setup_component(hass, "notify", {})
    home.parts["contact"][0]["notify_entities"] = ["notify.texter"]
    home.parts["contact"][1]["notify_actions"][0]["target"] = "07700 900002"
    await home.start()
    await home.type(FALLEN)
    await hass.data["notify"].async_add_entities([Texter()])
    await home.wait(6)
    assert FALLEN in texts[0][1]
    assert home.sent["neighbour"][0].data["target"] == "07700 900002"


async def test_a_hung_channel_delays_no_other_and_is_retried(home, hass):
    calls = []

    async def hang(call):
        calls.append(call)
        await asyncio.Event().wait()

    hass.services.async_register("notify", "daughter", hang)
    await home.start()
    await home.type(FALLEN)
    assert home.messages("neighbour")
    await home.wait(30, 5)
    assert len(calls) == 2


def add_responder(home, handler, *then):
    home.hass.services.async_register("phone", "call", handler)
    data = {key: f"{{{{ {key} }}}}" for key in ("name", "address", "words", "time")}
    responder = [{"action": "phone.call", "data": data}, *then]
    home.parts["contact"].append({"id": "line", "name": "Line", "responder": responder})
    home.options["address"] = "1 Example Road"


async def test_the_responder_is_first_and_delays_nobody(home):
    paged_before = []

    async def dial(_call):
        paged_before.append(home.messages("daughter"))

    add_responder(home, dial, {"delay": 3600})
    await home.start()
    await home.type(FALLEN)
    assert home.messages("daughter")
    await home.wait(200, 20)
    assert paged_before == [[]]


async def test_her_words_reach_the_responder_as_text(home, hass):
    add_responder(home, print)
    calls = async_mock_service(hass, "phone", "call")
    home.options["address"] = "{{ 6 * 7 }} Example Road"
    await home.start()
    await home.call("report_event", event="fall", words="help {{ 6 * 7 }}")
    told = dict(calls[0].data)
    assert re.fullmatch(r"help \W+6\W+7\W+", told.pop("words"))
    assert told == {
        "name": "Margaret",
        "address": "{{ 6 * 7 }} Example Road",
        "time": "2027-01-05T10:00:00+00:00",
    }


async def test_a_failed_responder_is_retried_without_logging_her_words(home, caplog):
    calls = []

    async def engaged_once(call):
        calls.append(call)
        if len(calls) == 1:
            raise HomeAssistantError(call.data["words"])

    add_responder(home, engaged_once)
    await home.start()
    caplog.set_level(logging.INFO)
    await home.type(FALLEN)
    await home.wait(40, 5)
    assert len(calls) == 2
    assert "fallen" not in caplog.text


async def test_nothing_private_reaches_action_events_or_the_log(home, hass, caplog):
    async def fail(call):
        raise HomeAssistantError(call.data["message"])

    (kitchen,) = await add_satellites(home, "kitchen", listens=False)
    steps = [{"prompt": "Find the warfarin {{ nobody }}"}]
    home.parts["routine"] = [{"id": "box", "name": "Box", "steps": steps}]
    hass.services.async_register("notify", "neighbour", fail)
    await home.start()
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.DEBUG, "custom_components.hearthside")
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    await home.call("start_routine", routine="box")
    await home.type(FALLEN)
    assert "warfarin" in kitchen.said[0]
    assert FALLEN in home.messages("daughter")[0]
    public = f"{[c.data for c in calls]} {hass.states.async_all()} {caplog.text}"
    assert not re.search("warfarin|fallen", public)
