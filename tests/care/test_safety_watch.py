"""The safety watch, which outlasts whatever becomes of a session."""

import pytest

from custom_components.hearthside.care import effects

from .kit import ANNA, MOTION, House, routine

BREW = {"prompt": "Let it brew.", "min_duration": 900}
TEA = routine("Fill the kettle.", "Boil it.", "Pour it.", surfaces=["kitchen"])


def in_the_kitchen(*sensors, tea=TEA):
    house = House(*MOTION, *sensors, routines=[tea])
    house.pulse("kitchen_motion")
    house.start()
    return house


def fired(house):
    records = house.log.records("session")
    return [one.detail["reason"] for one in records if one.what == "watch_fired"]


def escalate(house):
    for _ in range(3):
        house.do("report_stuck")


def take_over(house):
    house.do("take_over", ANNA)


def abandon(house):
    house.do("stop_routine")


def test_walking_away_is_noted_once_and_tells_nobody():
    house = in_the_kitchen()
    house.pulse("hall_motion")
    house.wait(minutes=5)

    assert (fired(house), house.causes) == (["walked_away"], {"walked_away"})
    assert not house.log.deliveries
    house.pulse("kitchen_motion")
    house.wait(20)
    assert not house.causes


def test_fetching_the_milk_is_not_walking_away():
    house = in_the_kitchen("hob")
    house.sense("hob")
    for _ in range(3):
        house.pulse("hall_motion")
        house.wait(90)
        house.pulse("kitchen_motion")
        house.wait(30)
    assert fired(house) == []


def test_each_step_arms_the_watch_again():
    house = in_the_kitchen()
    for _ in range(2):
        house.pulse("hall_motion")
        house.wait(minutes=3)
        house.pulse("kitchen_motion")
        house.say("done", "kitchen")
    assert fired(house) == ["walked_away"] * 2


@pytest.mark.parametrize("then", [fired, escalate, take_over, abandon, House.crash])
@pytest.mark.parametrize("hob", [True, None])
def test_a_hob_that_she_leaves_is_asked_about_and_cut_off(then, hob):
    house = in_the_kitchen("hob")
    house.sense("hob")
    house.sense("hob", hob)
    then(house)
    house.pulse("hall_motion")

    asked = house.wait(minutes=3)
    assert "Are you still using it?" in asked.said
    assert "stove" not in asked.switched
    assert house.wait(minutes=5).switched["stove"] == "off"
    assert fired(house).count("hazard") == 1


def test_the_watch_switches_nothing_in_gas():
    house = in_the_kitchen("hob", "gas")
    house.sense("hob")
    house.sense("gas")
    house.pulse("hall_motion")
    assert "stove" not in house.wait(minutes=15).switched


def test_where_nothing_shows_her_beside_the_hob_an_abandoned_one_is_not_safe():
    house = House("hob", routines=[TEA])
    house.start()
    house.sense("hob")
    assert "stove" not in house.wait(minutes=4).said
    abandon(house)
    assert "Are you still using it?" in house.wait(minutes=3).said


def test_a_dinner_that_was_on_before_in_another_room_keeps_its_usual_time():
    house = House(*MOTION, "hob", routines=[routine("Dress.")])
    house.sense("hob")
    house.wait(30)
    house.pulse("bedroom_motion")
    house.start()
    house.wait(minutes=10)
    assert fired(house) == []


@pytest.mark.parametrize("room", ["kitchen", "hall"])
def test_sitting_still_while_the_tea_brews_raises_nothing(room):
    house = in_the_kitchen(tea=routine(BREW, "Drink."))
    house.pulse(f"{room}_motion")
    house.wait(minutes=19)
    assert (fired(house), house.log.deliveries) == ([], [])


def test_an_unanswered_step_keeps_its_own_times():
    house = in_the_kitchen()
    house.wait(899)
    assert not house.log.deliveries
    assert house.wait(1).notified == ["anna"]
    assert not house.wait(minutes=13).of(effects.Checking)
    assert not house.wait(119).paged
    assert house.wait(1).paged == ["anna"]
    assert fired(house) == []


def still_in_a_takeover(*sensors):
    house = in_the_kitchen(*sensors)
    take_over(house)
    house.wait(minutes=5)
    house.do("say_for_family", ANNA, text="Are you there, Mum?")
    return house


@pytest.mark.parametrize("sensor", [False, None])
def test_stillness_in_the_middle_of_a_task_asks_first_and_then_pages(sensor):
    house = still_in_a_takeover()
    house.sense("kitchen_motion", sensor)

    asked = house.wait(minutes=5)
    assert "Are you all right" in asked.said
    assert not asked.paged
    assert house.call("say_for_family", ANNA, text="Tea?").reason == "question_open"
    assert house.wait(30).paged == ["anna"]


def test_sitting_still_and_answering_pages_nobody():
    house = still_in_a_takeover()
    house.wait(minutes=5)
    house.say("I'm fine", "kitchen")
    house.wait(minutes=4)
    assert (fired(house), house.log.paged) == (["stillness"], [])


def test_resting_elsewhere_after_an_abandoned_routine_is_only_a_notice():
    house = in_the_kitchen()
    house.pulse("bedroom_motion")
    seen = house.wait(minutes=60)

    assert seen.outcomes == ["left"]
    assert not seen.said
    assert "no movement has been seen" in seen.told()
    assert not seen.paged
    house.pulse("hall_motion")
    assert "movement again" in house.wait(minutes=1).told()
    assert not house.state.vigils


def test_stillness_after_an_escalation_is_asked_about_once_she_has_moved():
    house = in_the_kitchen()
    house.wait(minutes=16)
    house.pulse("kitchen_motion")
    seen = house.wait(minutes=20)

    assert "Are you all right" in seen.said
    assert ("no movement has been seen" in seen.told(), seen.paged) == (True, [])


def test_going_to_bed_or_saying_stop_is_not_stillness():
    asleep, stopped = in_the_kitchen("bed"), in_the_kitchen()
    asleep.pulse("bedroom_motion")
    asleep.sense("bed")
    stopped.say("stop", "kitchen")
    for house in (asleep, stopped):
        assert not house.wait(minutes=60).of(effects.Checking)
        assert not house.state.vigils


def test_repeated_confusion_tells_the_family_and_the_routine_goes_on():
    house = in_the_kitchen()
    for words in ("I'm stuck", "say that again", "done", "I'm stuck", "I'm stuck"):
        assert not house.say(words, "kitchen").deliveries

    seen = house.say("say that again", "kitchen")
    assert "explained again and again" in seen.told()
    assert (seen.paged, house.place(), house.level) == ([], ("active", 2), "medium")


def test_a_completed_routine_and_a_rehearsal_are_not_watched():
    house = in_the_kitchen(tea=routine("Drink."))
    house.say("done", "kitchen")
    house.do("rehearse_routine", ANNA, routine="tea")
    assert not house.state.vigils
