"""Silence: what is a sign of life, and what comes of there being none."""

import pytest

from custom_components.hearthside.care import effects, events
from custom_components.hearthside.care.home import Role

from .kit import ANNA, AUTOMATION, HERSELF, MOTION, House

LOUNGE = ("lounge", Role.MOTION, "lounge")
FRIDGE = ("fridge", Role.DOOR, "kitchen")
LAMP = ("lights", Role.OTHER, "lounge")
FIRST_LIMIT = 150


def checks(seen):
    return [one.about for one in seen.of(effects.Checking)]


def sitting(*more, **setup):
    house = House(*MOTION, "front_door", LOUNGE, *more, **setup)
    house.wait(5)
    house.pulse("kitchen_motion")
    house.wait(5)
    house.pulse("lounge")
    return house


@pytest.fixture
def asked():
    house = sitting()
    house.wait(minutes=FIRST_LIMIT)
    return house


@pytest.fixture
def paged(asked):
    assert asked.wait(minutes=15).paged == ["anna"]
    return asked


def test_she_is_asked_three_times_before_the_family_hears_anything():
    house = sitting()
    assert house.wait(minutes=FIRST_LIMIT - 1).said == ""
    seen = house.wait(minutes=15)
    assert [one.reason for one in seen.of(effects.Checking)] == ["inactivity"]
    assert [one.everywhere for one in seen.of(effects.Speak)] == [False, True, True]
    assert seen.deliveries == []
    told = house.wait(minutes=1).told()
    assert "got no clear answer" in told
    assert "Last sign of life: lounge, 10:00" in told
    assert house.level == "high"


def test_her_answer_ends_the_check_and_troubles_nobody(asked):
    asked.wait(minutes=4)
    assert "glad" in asked.say("Yes, I'm fine").said
    asked.wait(hours=2)
    assert (len(checks(asked.log)), asked.log.deliveries) == (1, [])
    assert checks(asked.wait(hours=1)) == ["silence"]


def test_an_answer_that_she_is_not_all_right_pages_at_once_and_ends_the_asking(asked):
    assert "anna" in asked.say("No").paged
    assert "ask again" not in asked.wait(minutes=20).said
    assert asked.causes == {"emergency"}


def test_a_television_does_not_end_a_check(asked):
    asked.say("and now the weather for the north")
    assert asked.wait(minutes=15).paged == ["anna"]


def test_movement_before_a_page_ends_the_check(asked):
    asked.wait(minutes=14)
    asked.pulse("lounge")
    assert asked.wait(hours=2).said == ""
    assert asked.log.deliveries == []


def test_movement_after_a_page_asks_again_and_updates_the_family(paged):
    seen = paged.pulse("lounge")
    assert "Are you all right" in seen.said
    assert "Something has moved since" in seen.told()
    assert paged.pulse("lounge").deliveries == []
    later = paged.wait(hours=1)
    assert (bool(later.paged), checks(later)) == (True, [])


@pytest.mark.parametrize("moved", [False, True])
def test_her_clear_answer_closes_a_page(paged, moved):
    if moved:
        paged.pulse("lounge")
    assert "nobody is needed" in paged.say("I'm fine").told()
    assert (paged.incident, paged.level) == (None, "low")


def test_one_silence_is_one_check_however_long_it_lasts(paged):
    assert checks(paged.wait(days=2)) == []


def test_a_later_silence_is_checked_and_paged_though_the_first_was_never_closed(paged):
    paged.pulse("lounge")
    paged.do("accept_incident", ANNA)
    assert checks(paged.wait(minutes=FIRST_LIMIT + 14)) == ["silence"]
    told = paged.wait(minutes=1).told()
    assert told.startswith("There is more")
    assert "Something has moved since" not in told


def test_the_watch_goes_on_after_a_contact_resolves_a_page(paged):
    paged.do("resolve_incident", ANNA)
    assert checks(paged.wait(hours=2)) == []
    assert checks(paged.wait(hours=1)) == ["silence"]


def test_the_page_says_so_when_she_could_not_be_asked():
    house = sitting()
    house.voice = "fails"
    assert "could not ask" in house.wait(minutes=FIRST_LIMIT + 15).told()


@pytest.mark.parametrize(
    "surfaces", [(), ({"id": "lounge", "speaker": "media_player.lounge"},)]
)
def test_a_home_that_cannot_hear_an_answer_waits_longer(surfaces):
    house = sitting(surfaces=surfaces)
    assert house.wait(hours=6).paged == []
    assert house.wait(minutes=15).paged == ["anna"]


@pytest.mark.parametrize("bedtime", ["21:00", "23:30"])
def test_the_first_night_is_not_disturbed_and_the_morning_is_checked(bedtime):
    house = House(*MOTION, at=f"2027-01-05T{bedtime}")
    house.pulse("bedroom_motion")
    while house.care.look(house.now).local.hour != 8:
        assert house.wait(minutes=10).said == ""
    assert checks(house.wait(minutes=40)) == ["silence"]


@pytest.mark.parametrize(
    "sign",
    [
        lambda house: house.sense("kettle"),
        lambda house: house.sense("fridge"),
        lambda house: house.sense("pillbox"),
        lambda house: house.sense("bed"),
        lambda house: house.say("Hello", "kitchen", typed=True),
        lambda house: house.do("set_mode", HERSELF, mode="normal"),
    ],
)
def test_a_sign_of_life_puts_off_the_check(sign):
    house = sitting("kettle", "pillbox", "bed", FRIDGE)
    house.wait(hours=2)
    sign(house)
    assert checks(house.wait(hours=2)) == []


@pytest.mark.parametrize(
    "happening",
    [
        lambda house: (house.sense("lounge", None), house.sense("lounge", value=False)),
        lambda house: (house.sense("lounge", None), house.sense("lounge")),
        lambda house: house.sense("hall_motion", value=False),
        lambda house: house.sense("lights"),
        lambda house: house.say("Hello", "kitchen"),
        lambda house: house.say("Hello", typed=True),
        lambda house: house.do("assess_risk", HERSELF),
        lambda house: house.do("set_mode", AUTOMATION, mode="normal"),
        lambda house: (house.readings.update(fridge=True), house.crash(60)),
    ],
)
def test_what_is_no_sign_of_life_does_not_put_off_the_check(happening):
    house = sitting(LAMP, FRIDGE)
    house.sense("hall_motion")
    house.wait(hours=2)
    happening(house)
    assert checks(house.wait(minutes=31)) == ["silence"]


def test_a_restart_keeps_the_silence_and_acts_on_what_is_overdue():
    house = sitting()
    house.wait(hours=1)
    assert checks(house.crash(hours=2)) == ["silence"]
    house.wait(minutes=6)
    house.crash()
    assert house.wait(minutes=9).paged == ["anna"]


def test_away_silences_the_watch_until_it_ends():
    house = sitting()
    house.do("set_mode", ANNA, mode="away", until="2027-01-08T12:00")
    assert checks(house.wait(days=3, hours=3)) == []
    assert checks(house.wait(hours=2)) == ["silence"]


def test_off_ends_a_check_without_a_page(asked):
    asked.turn_off()
    assert asked.wait(minutes=55).paged == []


def test_a_home_with_nothing_that_she_stirs_daily_is_not_watched_for_silence():
    house = House("gas", "front_door", "pillbox")
    house.pulse("pillbox")
    assert checks(house.wait(days=2)) == []


def test_seeming_to_be_out_is_a_notice_first_and_a_page_in_the_end():
    house = sitting()
    house.pulse("front_door")
    seen = house.wait(hours=6)
    assert (len(checks(seen)), seen.paged) == (1, [])
    assert "seems to have gone out" in seen.told()
    seen = house.wait(minutes=15)
    assert (checks(seen), seen.paged) == ([], ["anna"])


def test_coming_in_through_the_door_is_not_going_out():
    house = sitting()
    house.pulse("front_door")
    house.wait(hours=1)
    house.pulse("front_door")
    assert house.wait(minutes=FIRST_LIMIT + 15).paged == ["anna"]


def test_a_door_does_not_mean_out_while_her_phone_is_at_home():
    house = sitting()
    house.happen(events.Located(at_home=True))
    house.pulse("front_door")
    assert house.wait(minutes=FIRST_LIMIT + 15).paged == ["anna"]


def test_out_by_her_phone_is_capped_too():
    house = sitting()
    house.wait(minutes=5)
    house.happen(events.Located(at_home=False))
    assert house.wait(hours=5).deliveries == []
    assert house.wait(hours=6).paged == []
    assert house.causes == {"out_too_long"}
    assert "anna" in house.wait(minutes=75).paged


@pytest.mark.parametrize("moved_since", [False, True])
def test_a_phone_that_left_without_her_hides_nothing(moved_since):
    house = sitting()
    house.wait(minutes=5 if moved_since else 60)
    house.happen(events.Located(at_home=False))
    if moved_since:
        house.wait(minutes=10)
        house.pulse("lounge")
    assert "anna" in house.wait(minutes=FIRST_LIMIT + 15).paged


def test_silence_after_a_night_door_is_the_same_episode():
    house = sitting(at="2027-01-06T02:00")
    house.pulse("front_door")
    assert len(house.wait(hours=14).of(effects.Checking)) == 1
    assert house.level == "high"


@pytest.mark.parametrize(("back_by", "minutes"), [("front_door", 10), ("lounge", 60)])
def test_a_night_door_waits_longer_only_where_she_proved_not_to_have_left(
    back_by, minutes
):
    house = sitting(at="2027-01-06T01:00")
    house.pulse("front_door")
    house.wait(minutes=30)
    house.pulse(back_by)
    house.wait(minutes=1)
    house.pulse("lounge")
    house.do("resolve_incident", ANNA)
    house.wait(minutes=10)
    house.pulse("front_door")
    assert house.wait(minutes=minutes, seconds=-1).paged == []
    assert house.wait(1).paged == ["anna"]
