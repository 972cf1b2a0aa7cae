"""What a camera's verdict can and cannot do to a step. The verdicts are simulated."""

from dataclasses import replace

import pytest

from custom_components.hearthside.care import events
from custom_components.hearthside.care.routines.sight import Cost, Look, Sight

from .kit import ANNA, HERSELF, MOTION, House, routine

YES = Sight(complete=True, confidence=0.9, reason="A cup")
NO = replace(YES, complete=False)
UNSURE, FAILED = replace(YES, confidence=0.69), Sight.failure("failed")
ROOMS = {"over_hob": "kitchen", "over_sink": "kitchen", "landing": "hall"}
WATCHED = {"camera_watch": True}
ADVANCES = {"camera_watch": True, "advance_on_camera": True}


class Filmed(House):
    """Every look gets `sight` at once, or never comes back if that is None."""

    def __init__(self, sight, *sensors, chosen=ROOMS, options=None, **step):
        self.sight = sight
        first = {"prompt": "Put a tea bag in.", "camera_check": "confirm", **step}
        tea = routine(first, "Pour.", surfaces=["kitchen"])
        super().__init__(*sensors, routines=[tea], **options or {})
        self.care.home = replace(self.care.home, cameras=chosen)
        if sensors == MOTION:
            self.pulse("kitchen_motion")
        self.start()

    def outcome(self, effect):
        if isinstance(effect, Look) and self.sight:
            return events.Looked(effect, self.sight, Cost(1, 3, 2.0))
        return super().outcome(effect)

    @property
    def looks(self):
        return self.log.of(Look)

    def answer(self, sight):
        return self.happen(events.Looked(self.looks[-1], sight, Cost()))


def test_nothing_is_looked_at_until_cameras_are_chosen():
    house = Filmed(NO, chosen={}, **WATCHED)
    house.say("done", after=60)
    assert (house.looks, house.place()) == ([], ("active", 2))
    assert house.call("test_gate", routine="tea", step=1).reason == "cameras_off"


def test_her_word_waits_for_the_camera_and_is_what_passes_the_step():
    house = Filmed(None)
    assert "have a look" in house.say("done").said
    house.say("done")
    assert (len(house.looks), house.place()) == (1, ("active", 1))

    assert "Pour" in house.answer(YES).said
    assert house.state.sessions["margaret"].evidence == ["said"]


@pytest.mark.parametrize("sight", [NO, UNSURE, FAILED, None])
def test_without_a_clear_yes_she_is_asked_once_more_and_then_believed(sight):
    house = Filmed(sight)
    house.say("done")
    house.wait(30)
    assert "Have you done that step?" in house.log.said
    assert house.place() == ("active", 1)

    house.say("yes")
    assert (house.place(), house.log.deliveries) == (("active", 2), [])


@pytest.mark.parametrize(
    ("sight", "place"),
    [(NO, ("escalated", 1)), *((s, ("active", 2)) for s in (UNSURE, FAILED, None))],
)
def test_only_a_sure_no_hands_a_critical_step_to_the_family(sight, place):
    house = Filmed(sight, safety_critical=True)
    for words in ("I've done that", "yes"):
        house.say(words)
        house.wait(45)
    assert house.place() == place


def test_a_sensor_and_a_camera_share_one_allowance_of_doubt():
    house = Filmed(NO, "kettle", evidence="kettle")
    house.say("done")
    house.say("yes")
    assert house.place() == ("active", 2)


def test_confirms_are_fifteen_seconds_apart():
    house = Filmed(NO, safety_critical=True)
    house.say("I've done that")
    house.say("yes", after=5)
    assert [look.delay for look in house.looks] == [0, 10]


def test_a_restart_in_the_middle_of_a_look_does_not_trap_her():
    house = Filmed(None)
    house.do("complete_step", HERSELF)
    house.crash(5)
    assert "Have you done that step?" in house.wait(30).said


@pytest.mark.parametrize("words", ["not yet", "I've fallen and I can't get up", "stop"])
def test_a_late_yes_does_not_stand_against_what_she_said_since(words):
    house = Filmed(None)
    house.say("done")
    house.say(words)
    assert "Pour" not in house.answer(YES).said


def test_a_carer_is_not_checked():
    house = Filmed(NO)
    house.do("complete_step", ANNA)
    assert (house.looks, house.place()) == ([], ("active", 2))


def test_a_step_can_ask_for_more_confidence():
    house = Filmed(YES, confidence=95)
    house.say("done")
    assert house.place() == ("active", 1)


def test_watch_is_off_unless_chosen_and_alone_never_advances():
    unwatched, house = Filmed(YES), Filmed(YES, **WATCHED)
    unwatched.wait(400)
    assert not unwatched.looks

    assert not house.wait(400).said
    assert {look.profile for look in house.looks} == {"watch"}
    assert (len(house.looks), house.place()) == (20, ("active", 1))
    house.wait(500)
    assert house.place() == ("escalated", 1)


@pytest.mark.parametrize(("sight", "last"), [(YES, "watch"), (NO, "confirm")])
def test_only_an_agreeing_watch_is_reused(sight, last):
    house = Filmed(sight, **WATCHED)
    house.say("done", after=25)
    assert house.looks[-1].profile == last


def test_advancing_alone_takes_three_agreements_in_a_row():
    house = Filmed(None, **ADVANCES)
    for house.sight in (YES, YES, UNSURE, YES, YES, None, YES, YES):
        house.wait(20)
    assert house.place() == ("active", 1)
    house.wait(20)
    assert house.state.sessions["margaret"].evidence == ["model"]


def test_it_never_advances_a_critical_step_or_one_that_she_says_is_not_done():
    critical = Filmed(YES, safety_critical=True, **ADVANCES)
    denied = Filmed(YES, **ADVANCES)
    denied.say("not yet")
    unsensed = Filmed(YES, "kettle", evidence="kettle", **ADVANCES)
    for house in (critical, denied, unsensed):
        house.wait(200)
        assert house.place() == ("active", 1)


@pytest.mark.parametrize(
    ("setup", "used"),
    [
        ({"cameras": ["landing", "never_chosen"]}, ("landing",)),
        ({"evidence": "smoke", "evidence_state": "off"}, ("landing",)),
        ({}, ("over_hob", "over_sink")),
        ({"options": {"most_cameras": 1}}, ("over_hob",)),
        ({"chosen": {"bedside": "bedroom"}}, ()),
    ],
)
def test_the_cascade_takes_the_first_tier_that_has_a_chosen_camera(setup, used):
    house = Filmed(YES, "smoke", **setup)
    house.say("done")
    assert house.looks[0].cameras == used


@pytest.mark.parametrize(
    "answer",
    [
        None,
        "yes",
        {"complete": True},
        {"complete": "true", "confidence": 1, "reason": ""},
        {"complete": True, "confidence": 90, "reason": ""},
        {"complete": True, "confidence": True, "reason": ""},
        {"complete": True, "confidence": float("nan"), "reason": ""},
    ],
)
def test_a_verdict_of_any_other_shape_is_not_complete(answer):
    assert Sight.read(answer).verdict(0.01)["complete"] is False


@pytest.mark.parametrize(
    ("sight", "told"),
    [(YES, "something was left on"), (FAILED, "could not tell"), (NO, "")],
)
def test_the_room_that_she_walks_away_from_is_looked_at_once(sight, told):
    house = Filmed(sight, *MOTION, options={"camera_hazards": True})
    house.pulse("hall_motion")
    seen = house.wait(minutes=8)

    assert [look.profile for look in house.looks] == ["hazard"]
    assert told in seen.told()
    assert (bool(seen.notified), seen.paged) == (bool(told), [])


def test_she_is_told_about_the_cameras_when_she_asks():
    assert "pictures from a camera" in Filmed(YES).say("what do you share").said


def test_the_metrics_count_agreement_and_cost():
    house = Filmed(None)
    for house.sight in (YES, NO, UNSURE, YES):
        house.say("done")
        house.do("stop_routine")
        house.start()
    camera = house.call("get_metrics").data["routines"][0]["steps"][0]["camera"]

    assert (camera["agreed"], camera["disagreed"], camera["uncertain"]) == (2, 1, 1)
    assert (camera["calls"], camera["frames"], camera["mean_latency"]) == (4, 12, 2)
