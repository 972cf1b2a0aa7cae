import pytest

from custom_components.hearthside.care.effects import IncidentChanged

from .kit import ADMIN, ANNA, AUTOMATION, CONTACTS, NIGHT, TOM, House, contact

CHEST = "I have chest pain"
DIZZY = "I feel dizzy"
ACCEPT = "I'll deal with it"
FOUR = [*CONTACTS, contact("Ravi", 3), contact("Mei", 4)]
RESPONDER = contact("Line", 9, phones=[], responder=[{"action": "script.call"}])


def test_the_next_contact_is_paged_after_a_minute_and_everyone_by_three():
    house = House(contacts=FOUR)
    house.say(DIZZY)
    house.wait(180)
    times = [house.page_times(one["id"]) for one in FOUR]
    assert times == [[0, 180], [60, 180], [120, 180], [180]]


def test_a_contact_outside_their_hours_waits_for_everyone():
    asleep = CONTACTS[0] | {"available_from": "08:00", "available_until": "22:00"}
    house = House(contacts=[asleep, CONTACTS[1]], at=NIGHT)
    house.say(DIZZY)
    house.wait(180)
    assert house.page_times("anna") == [180]


def test_a_page_says_what_where_and_whom_to_ring():
    message = House().say(CHEST, "hall").deliveries[0].message
    for part in (
        "heart",
        CHEST,
        "hall",
        "01632 960001",
        "999",
        "Example Road",
        "Tom 07",
    ):
        assert part in message.text
    assert [button.label for button in message.buttons] == [ACCEPT, "I can't"]


def test_the_responder_starts_first_and_once_and_delays_nobody():
    house = House(contacts=[*CONTACTS, RESPONDER])
    house.hanging.add("responder")
    seen = house.say(CHEST)
    assert seen.paged == ["line", "anna", "tom"]
    assert seen.deliveries[0].message.facts == {
        "name": "Margaret",
        "address": "1 Example Road, Sampleton",
        "words": CHEST,
        "time": "2027-01-05T10:00:10+00:00",
    }
    house.hanging.clear()
    house.wait(90)
    assert "line" not in house.wait(hours=1).paged


def test_everyone_is_told_who_accepted_and_it_reopens_if_unresolved():
    house = House()
    house.say(CHEST)
    house.press(house.token("tom", ACCEPT))
    assert "Tom is dealing with this" in house.last.told("anna")
    assert house.wait(1799).deliveries == []
    assert house.wait(1).paged == ["anna", "tom"]


def test_resolving_ends_it_and_restores_the_lights():
    house = House()
    house.lights["lights"] = 40
    house.say(CHEST)
    house.do("accept_incident", TOM)
    house.press(house.token("tom", "It's resolved"))
    assert (house.last.switched, house.level) == ({"lights": 40}, "low")
    assert house.wait(days=1).but_summaries.deliveries == []


def test_a_repeated_page_follows_an_edit_and_a_reopening():
    house = House()
    house.say(CHEST)
    house.wait(minutes=30)
    house.edit(address="2 New Street")
    assert "2 New Street" in house.wait(minutes=10).told()
    house.do("accept_incident", TOM)
    house.wait(minutes=35)
    assert house.press(house.token("anna", ACCEPT)).act == "accept"


def test_resolving_too_soon_gives_the_button_back():
    house = House("gas")
    house.sense("gas")
    house.do("accept_incident", TOM)
    assert house.press(house.token("tom", "It's resolved")).reason == "hazard_present"
    assert "can't be resolved" in house.last.told("tom")


def test_declining_goes_on_to_the_next_at_once():
    house = House()
    house.say(DIZZY)
    house.press(house.token("anna", "I can't"))
    assert house.last.paged == ["tom"]


@pytest.mark.parametrize("token", ["", "0" * 32, "é", "\ud83d"])
def test_a_forged_accept_is_refused(token):
    house = House()
    house.say(CHEST)
    assert house.press(token).reason == "button_spent"


def test_an_accept_is_refused_when_replayed_or_from_another_phone():
    house = House()
    house.say(CHEST)
    token = house.token("tom", ACCEPT)
    assert house.press(token, {"anna"}).reason == "button_spent"
    house.press(token)
    house.wait(minutes=30)
    assert house.press(token).reason == "button_spent"
    house.do("resolve_incident", ANNA)
    house.say(CHEST)
    assert house.press(token).reason == "button_spent"
    assert house.incident.accepted_at is None


def test_only_an_admin_or_an_automation_accepts_for_someone_else():
    house = House()
    house.say(CHEST)
    assert house.call("accept_incident", ANNA, contact="tom").reason == "not_yourself"
    assert house.call("accept_incident", AUTOMATION).reason == "missing_field"
    house.do("accept_incident", AUTOMATION, contact="Tom")
    assert house.call("accept_incident", ADMIN).details == {"name": "Tom"}


@pytest.mark.parametrize("fault", ["failing", "hanging"])
def test_a_broken_channel_is_retried_and_delays_no_other(fault):
    anna = CONTACTS[0] | {"notify_entities": ["sms"]}
    house = House(contacts=[anna])
    getattr(house, fault).add("anna")
    assert [d.channel.address for d in house.say(CHEST).deliveries] == ["anna", "sms"]
    getattr(house, fault).clear()
    house.wait(90)
    assert house.state.family.outbox == {}


def test_a_contact_who_cannot_be_reached_is_passed_over_and_reported():
    house = House()
    house.failing.add("anna")
    assert house.say(DIZZY).paged == ["anna", "tom"]
    assert "cannot get a message to Anna" in house.wait(60).told("tom")
    assert "contact_unreachable.anna.anna" in house.faults


def test_edits_in_mid_incident_keep_it_going():
    house = House(contacts=[])
    house.say(CHEST)
    incident = house.incident.id
    house.edit(contacts=CONTACTS)
    assert house.wait(60).paged == ["anna", "tom"]
    house.do("accept_incident", TOM)
    house.edit(contacts=CONTACTS[:1], residents=[])
    assert house.wait(minutes=30).paged == ["anna"]
    assert {one.incident for one in house.log.of(IncidentChanged)} == {incident}


def test_quiet_hours_hold_only_news_that_can_wait():
    quiet = [CONTACTS[0] | {"quiet_from": "22:00", "quiet_until": "07:00"}]
    house = House("front_door", "bed", contacts=quiet, at=NIGHT)
    assert house.say("my knee aches").deliveries == []
    assert house.pulse("front_door").notified == ["anna"]
    house.sense("bed")
    house.start()
    assert "is stuck" in house.wait(900).told()
    house.say("stop")
    assert "knee" not in house.wait(hours=4).told()
    assert "knee" in house.wait(hours=1).told()


def test_notices_are_rate_limited_but_pressing_ones_do_not_wait_for_morning():
    quiet = [CONTACTS[0] | {"quiet_from": "22:00", "quiet_until": "07:00"}]
    house = House("front_door", "bedroom_motion", "hob", contacts=quiet, at=NIGHT)
    for _ in range(30):
        house.pulse("front_door")
        house.pulse("bedroom_motion")
        house.wait(60)
    assert len(house.log.notified) == 12
    house.sense("hob")
    house.wait(minutes=21)
    house.sense("hob", value=False)
    assert "stove" in house.wait(hours=1).told()


def test_a_drill_is_offered_labelled_timed_and_offered_again():
    house = House(contacts=[*CONTACTS, RESPONDER])
    assert "drill_due." in house.faults
    seen = house.do("start_drill", ANNA)
    assert seen.paged == ["anna", "tom"]
    assert seen.deliveries[0].message.title.startswith("TEST")
    house.wait(42)
    house.press(house.token("anna", "I got this"))
    assert "42 seconds" in house.last.told()
    house.wait(minutes=15)
    assert house.faults == {"drill_missed.tom"}
    house.wait(days=30, hours=1)
    assert "drill_due." in house.faults
