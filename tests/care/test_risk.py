from datetime import timedelta

import pytest

from custom_components.hearthside.care.effects import Checking, ModeChanged, Speak
from custom_components.hearthside.care.home import Role

from .kit import ANNA, MOTION, NIGHT, House, local


def test_two_different_high_causes_make_critical():
    house = House()
    house.say("I feel dizzy")
    house.say("I feel dizzy")
    assert house.level == "high"
    house.say("call Tom")
    assert house.level == "critical"


def test_an_unanswered_check_about_a_cause_is_not_a_second_cause():
    house = House()
    house.say("I feel dizzy")
    house.say("help")
    house.wait(30)
    assert (house.causes, house.level) == ({"dizzy", "no_answer"}, "high")


def test_a_level_change_is_on_record_as_cause_risk_and_action():
    records = House("gas").sense("gas").records("risk")
    assert next(one.detail for one in records if one.what == "level_changed") == {
        "causes": ("gas",),
        "level": "critical",
        "was": "low",
        "actions": ["gas_valve close", "notify anna", "notify tom"],
    }


def test_a_number_has_hysteresis_and_must_read_clear_for_two_minutes():
    house = House("co", limits=[{"entity": "co", "on_above": 50, "off_below": 30}])
    for ppm, seconds, level in [
        (49.0, 600, "low"),
        (50.0, 0, "critical"),
        (35.0, 600, "critical"),
        (20.0, 119, "critical"),
        (60.0, 1, "critical"),
        (20.0, 119, "critical"),
        (10.0, 1, "low"),
    ]:
        house.sense("co", ppm)
        house.wait(seconds)
        assert house.level == level


def test_a_sensor_declared_faulty_is_lost_cover_until_it_reads_clear():
    house = House("gas")
    house.sense("gas")
    assert (
        "declared faulty"
        in house.do("declare_sensor_faulty", ANNA, sensor="gas").told()
    )
    house.do("resolve_incident", ANNA)
    house.crash(60)
    assert house.causes == {"blind"}
    house.sense("gas", value=False)
    assert house.sense("gas").paged


def test_a_leak_closes_the_water_valve_and_pages_if_it_lasts():
    house = House("water")
    seen = house.sense("water")
    assert (seen.switched, seen.paged) == ({"water_valve": "close"}, [])
    assert "water on the floor" in seen.said
    assert house.wait(hours=1).paged == ["anna"]


@pytest.mark.parametrize(("degrees", "word"), [(12.0, "cold"), (33.0, "hot")])
def test_a_room_that_is_too_cold_or_hot_is_mentioned_once(degrees, word):
    house = House("thermometer")
    assert f"too {word}" in house.sense("thermometer", degrees).told()
    assert house.sense("thermometer", degrees + 0.5) == []
    house.sense("thermometer", 20.0)
    assert house.level == "low"


def test_a_cold_room_does_not_keep_her_awake():
    house = House("thermometer", at="2027-01-05T23:00")
    assert house.sense("thermometer", 12.0).said == ""
    assert house.wait(hours=4).paged == ["anna"]
    assert house.wait(hours=2).said == ""


def test_an_unattended_stove_is_asked_about_cut_off_and_then_paged():
    house = House("hob", *MOTION)
    house.sense("hob")
    assert "still using it" in house.wait(minutes=20).said
    assert house.wait(minutes=5).switched == {"stove": "off"}
    assert house.wait(minutes=5).paged == ["anna"]


@pytest.mark.parametrize(
    "mind",
    [lambda house: house.say("yes"), lambda house: house.pulse("kitchen_motion")],
)
def test_a_stove_that_she_is_minding_stays_on(mind):
    house = House("hob", *MOTION)
    house.sense("hob")
    house.wait(minutes=20)
    mind(house)
    assert (house.wait(minutes=19).switched, house.level) == ({}, "low")


def test_a_stove_that_she_is_not_using_is_cut_off_at_once():
    house = House("hob")
    house.sense("hob")
    house.wait(minutes=20)
    assert house.say("no").switched == {"stove": "off"}


def test_movement_in_a_thermostats_pause_is_minding_the_stove():
    house = House("hob", *MOTION)
    house.sense("hob")
    house.wait(minutes=19)
    house.sense("hob", value=False)
    house.pulse("kitchen_motion")
    house.sense("hob")
    assert house.wait(minutes=19).said == ""


def test_a_light_that_is_already_brighter_is_left_alone():
    house = House("bed", at=NIGHT)
    house.lights["path_light"] = 60
    house.pulse("bed")
    house.wait(hours=1)
    assert house.log.switched == {}


def test_a_thermostats_pauses_do_not_hide_an_unattended_stove():
    house = House("hob")
    for on in (True, False) * 11:
        house.sense("hob", on)
        house.wait(60)
    assert house.causes == {"stove"}


def test_the_way_is_lit_for_a_trip_to_the_toilet_and_nobody_is_told():
    house = House("bed", *MOTION, at=NIGHT)
    house.sense("bed")
    assert house.pulse("bedroom_motion").switched == {}
    assert house.sense("bed", value=False).switched == {"path_light": 30}
    for sensor in MOTION * 10:
        house.pulse(sensor)
        house.wait(10)
    house.sense("bed")
    assert house.wait(60).switched == {"path_light": "off"}
    assert (house.log.deliveries, house.log.said) == ([], "")


def test_the_path_light_is_clamped_below_high_risk():
    house = House(at=NIGHT)
    assert house.call("light_the_way", brightness=90).verdict == "clamp"
    assert house.last.switched == {"path_light": 30}
    house.say("I feel dizzy")
    assert house.do("light_the_way", brightness=90).switched == {"path_light": 90}


def went_out(door="front_door"):
    house = House(door, *MOTION, at=NIGHT)
    house.pulse("bedroom_motion")
    house.wait(20)
    house.pulse("front_door")
    house.pulse("hall_motion")
    return house


def test_a_night_door_is_met_calmly_at_the_door_with_the_time():
    seen = went_out().log
    (speech,) = seen.of(Speak)
    assert "2:00 in the morning" in speech.text
    assert speech.surfaces[0] == "hall"
    assert (seen.notified, seen.paged) == (["anna", "tom"], [])


@pytest.mark.parametrize("room", ["hall", None])
@pytest.mark.parametrize("voice", ["works", "fails", "hangs"])
def test_with_no_movement_after_a_night_door_she_is_asked_and_then_it_pages(
    room, voice
):
    house = went_out(("front_door", Role.OUTSIDE_DOOR, room))
    house.voice = voice
    seen = house.wait(599)
    assert (seen.of(Checking), seen.paged) == ([Checking("margaret", "night_door")], [])
    assert "may be outside" in house.wait(1).told()
    assert (house.causes - {"up_at_night"}, house.level) == ({"night_door"}, "high")


@pytest.mark.parametrize(
    "sign", [lambda house: house.say("yes"), lambda house: house.pulse("hall_motion")]
)
def test_her_answer_or_her_movement_settles_a_night_door(sign):
    house = went_out()
    house.wait(minutes=9)
    sign(house)
    assert (house.wait(hours=1).paged, house.level) == ([], "low")


def test_once_she_is_back_her_day_goes_on_while_the_family_is_still_called():
    house = went_out()
    house.wait(minutes=20)
    house.pulse("bedroom_motion")
    seen = house.wait(hours=6)
    assert (bool(seen.paged), seen.said) == (True, "")
    assert "tea bag" in house.say("let's make tea").said
    house.say("false alarm")
    assert house.incident is None


@pytest.mark.parametrize("mode", ["visitor", "away"])
def test_a_visitor_or_an_absence_excuses_the_door_but_not_gas(mode):
    house = House("front_door", "gas", at=NIGHT)
    house.do("set_mode", ANNA, mode=mode)
    assert house.pulse("front_door").deliveries == []
    assert house.sense("gas").paged


@pytest.mark.parametrize("mode", ["night", "visitor", "away"])
def test_every_mode_has_an_end(mode):
    house = House()
    assert house.call("set_mode", mode=mode, until="2040-01-01").verdict == "clamp"
    house.crash(days=91)
    assert house.state.risk.choice is None


@pytest.mark.parametrize(
    ("evening", "hours"), [("2027-03-27T22:30", 7.5), ("2027-10-30T22:30", 9.5)]
)
def test_night_ends_by_the_kitchen_clock_when_the_clocks_change(evening, hours):
    house = House(at=evening)
    assert house.wait(-1, hours=hours).of(ModeChanged) == []
    assert house.wait(1).of(ModeChanged) == [ModeChanged("normal")]


@pytest.mark.parametrize("day", ["2027-03-28", "2027-10-31"])
def test_a_night_that_starts_in_the_changed_hour_starts_once(day):
    house = House(at=f"{day}T00:00", night_from="01:30")
    modes = [one.mode for one in house.wait(hours=12).of(ModeChanged)]
    assert modes == ["night", "normal"]


def test_durations_ignore_a_clock_change():
    house = House(at="2027-03-28T00:50")
    house.say("I feel dizzy", after=0)
    house.do("accept_incident", ANNA)
    assert house.wait(1799).paged == []
    assert house.wait(1).paged
    assert house.now - local("2027-03-28T02:20") == timedelta()


def test_a_stove_is_unattended_from_when_she_left_and_not_from_when_she_came():
    house = House("hob", "kitchen_presence")
    house.sense("kitchen_presence")
    house.sense("hob")
    house.wait(minutes=19)
    house.sense("kitchen_presence", value=False)

    house.wait(minutes=19)
    assert not house.causes
    house.wait(minutes=1)
    assert house.causes == {"stove"}
