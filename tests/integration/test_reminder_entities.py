"""Reminders as a to-do list and a calendar."""

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
import pytest

TODO, CALENDAR = "todo.margaret_reminders", "calendar.margaret_reminders"
NOON, ONE = "2027-01-05T12:00:00+00:00", "2027-01-05T13:00:00+00:00"
PRIVATE = "Private reminder"


@pytest.fixture(autouse=True)
async def started(home):
    home.parts["medicine"] = [{"id": "m", "name": "Zopiquel", "times": ["21:00:00"]}]
    await home.start()


async def todo(home, action, user=None, **data):
    answer = await home.hass.services.async_call(
        "todo",
        action,
        {"entity_id": TODO, **data},
        blocking=True,
        context=Context(user_id=user and user.id),
        return_response=action == "get_items",
    )
    await home.settle()
    return answer and answer[TODO]["items"]


async def events(home):
    data = {"entity_id": CALENDAR, "duration": {"days": 3}}
    answer = await home.hass.services.async_call(
        "calendar", "get_events", data, blocking=True, return_response=True
    )
    return [(one["summary"], one["start"]) for one in answer[CALENDAR]["events"]]


async def kept(home):
    found = (await home.call("list_reminders"))["reminders"]
    return [(one["text"], one["at"], one["repeat"]) for one in found]


async def callers(home, operation):
    records = (await home.call("get_timeline", kind="verdict"))["events"]
    return [one["by"] for one in records if one["operation"] == operation]


async def test_items_are_added_edited_ticked_and_deleted(home, hass, hass_admin_user):
    await todo(home, "add_item", hass_admin_user, item="ring Joan", due_datetime=NOON)
    await todo(home, "add_item", item="feed the cat", due_datetime=ONE)
    assert hass.states.get(TODO).state == "2"
    assert await callers(home, "set_reminder") == ["Mock User", "Home Assistant"]
    await todo(
        home, "update_item", item="ring Joan", rename="ring Jo", due_datetime=ONE
    )
    await todo(home, "remove_item", item=["feed the cat"])
    assert await kept(home) == [("ring Jo", ONE, None)]
    await todo(home, "update_item", item="ring Jo", status="completed")
    assert hass.states.get(TODO).state == "0"


async def test_the_list_follows_a_rewording_by_action(home):
    saved = await home.call("set_reminder", text="ring Joan", at=NOON)
    await home.call("change_reminder", reminder=saved["reminder"], text="ring Jo")
    assert [one["summary"] for one in await todo(home, "get_items")] == ["ring Jo"]


async def test_an_item_with_no_time_is_refused(home):
    with pytest.raises(ServiceValidationError, match="needs a time of day"):
        await todo(home, "add_item", item="ring Joan")


async def test_one_that_is_overdue_can_be_renamed_and_ticked(home):
    await home.call("set_reminder", text="ring Joan", at=NOON, repeat="daily")
    await home.wait(7300)
    (item,) = await todo(home, "get_items")
    assert item["due"] == NOON
    await todo(home, "update_item", item="ring Joan", rename="Jo", status="completed")
    assert await kept(home) == [("Jo", "2027-01-06T12:00:00+00:00", "FREQ=DAILY")]


@pytest.mark.parametrize("words", ["take my tablets", "collect the Zopiquel"])
async def test_medicine_is_hidden_and_its_words_cannot_be_overwritten(home, words):
    await home.call("set_reminder", text=words, at=NOON)
    assert [one["summary"] for one in await todo(home, "get_items")] == [PRIVATE]
    assert await events(home) == [(PRIVATE, NOON)]
    with pytest.raises(ServiceValidationError, match="hidden"):
        await todo(home, "update_item", item=PRIVATE, rename=f"{PRIVATE}!")
    await todo(home, "update_item", item=PRIVATE, due_datetime=ONE)
    assert await kept(home) == [(words, ONE, None)]


async def test_the_calendar_lists_repeats_and_its_state_has_no_title(home, hass):
    await home.call("set_reminder", text="ring Joan", at=NOON, repeat="daily")
    days = [f"2027-01-0{day}T12:00:00+00:00" for day in (5, 6, 7)]
    assert await events(home) == [("ring Joan", day) for day in days]
    await home.wait(7260)
    assert hass.states.get(CALENDAR).state == "on"
    assert "Joan" not in str([state.as_dict() for state in hass.states.async_all()])


async def test_the_calendar_page_edits_as_its_user(home, hass, hass_ws_client):
    socket = await hass_ws_client(hass)

    async def send(command, **data):
        await socket.send_json_auto_id(
            {"type": f"calendar/event/{command}", "entity_id": CALENDAR, **data}
        )
        return (await socket.receive_json()).get("error", {}).get("message")

    event = {"summary": "my pills", "dtstart": NOON, "dtend": "2027-01-05T14:00:00Z"}
    assert "can repeat" in await send("create", event=event | {"rrule": "FREQ=YEARLY"})
    event["rrule"] = "FREQ=DAILY"
    assert await send("create", event=event) is None
    assert await callers(home, "set_reminder") == ["Mock User"]
    (uid,) = home.state.diaries["margaret"].reminders
    which = {"uid": uid, "recurrence_id": "20270105T120000"}
    assert "as a whole" in await send("delete", **which)
    moved = event | {"summary": PRIVATE, "dtstart": ONE}
    onwards = {**which, "recurrence_range": "THISANDFUTURE"}
    assert await send("update", **onwards, event=moved) is None
    assert await kept(home) == [("my pills", ONE, "FREQ=DAILY")]
    assert await send("delete", uid=uid) is None
    assert await kept(home) == []
