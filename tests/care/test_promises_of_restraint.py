from datetime import timedelta

import pytest

from custom_components.hearthside.care import events
from custom_components.hearthside.care.effects import Checking, LedgerRow, PassOn, Speak
from custom_components.hearthside.language.meaning import Topic, Triage

from .kit import (
    ACTUATORS,
    ANNA,
    HERSELF,
    MODEL,
    NIGHT,
    TABLETS,
    TAKE_THEM,
    House,
    routine,
)

CHEST = "I have chest pain"
CHAT = "the weather is nice today"
ASKED = "Have you done that step?"
all_fumes = pytest.mark.parametrize("fumes", ["gas", "smoke", "co"])


def doubt_gas(house):
    heard = events.Heard("what an odd whiff")
    return house.happen(events.SecondOpinion(heard, Triage.CHECK, Topic.GAS))


class TestGasSwitchNothing:
    def test_gas_closes_the_valve_and_sounds_only_a_safe_siren(self):
        actuators = {target: [target] for target in (*ACTUATORS, "gas_safe_siren")}
        seen = House("gas", actuators=actuators).sense("gas")
        assert seen.switched == {"gas_valve": "close", "gas_safe_siren": "on"}
        assert "Don't touch any switch" in seen.said
        assert "Do not ring the doorbell" in seen.told()
        assert seen.deliveries[0].message.ring is None

    @pytest.mark.parametrize(
        "find_gas",
        [
            lambda house: house.sense("gas"),
            lambda house: house.say("I can smell gas"),
            doubt_gas,
        ],
    )
    def test_nothing_else_is_switched_whatever_happens(self, find_gas):
        house = House("gas", "smoke", "water", "hob", "bed", at=NIGHT)
        house.pulse("bed")
        house.sense("hob")
        house.log.clear()
        find_gas(house)
        for sensor in ("smoke", "water", "bed"):
            house.sense(sensor)
        assert house.call("light_the_way").reason == "gas"
        house.say("turn on the kitchen light")
        house.wait(hours=2)
        house.crash(60)
        assert house.log.switched == {"gas_valve": "close"}
        assert house.log.of(PassOn) == []

    @pytest.mark.parametrize(
        "find_gas",
        [
            lambda house: house.sense("gas"),
            lambda house: house.say("I can smell gas", after=0),
            lambda house: house.do("report_event", event="gas"),
        ],
    )
    def test_a_light_that_falls_due_as_gas_arrives_is_left_alone(self, find_gas):
        house = House("gas", "bed", at=NIGHT)
        house.pulse("bed")
        house.wait = lambda _: None
        house.approach(house.now + timedelta(minutes=15))
        assert find_gas(house).switched == {"gas_valve": "close"}

    def test_gas_is_read_before_smoke_at_start(self):
        house = House("smoke", "gas")
        house.readings |= {"smoke": True, "gas": True}
        assert house.crash(60).switched == {"gas_valve": "close"}

    def test_the_valve_is_never_reopened(self):
        house = House("gas")
        house.pulse("gas")
        house.wait(120)
        house.do("resolve_incident", ANNA)
        assert (house.log.switched, house.level) == ({"gas_valve": "close"}, "low")

    @pytest.mark.parametrize("fumes", ["smoke", "co"])
    def test_for_smoke_or_co_the_lights_go_on(self, fumes):
        seen = House(fumes).sense(fumes)
        assert seen.switched == {"lights": 100, "siren": "on", "stove": "off"}

    @all_fumes
    def test_neither_i_am_fine_nor_a_contact_clears_fumes(self, fumes):
        house = House(fumes)
        house.sense(fumes)
        assert "Go out" in house.say("I'm fine").said
        assert house.sense(fumes).deliveries == []
        assert house.call("resolve_incident", ANNA).reason == "hazard_present"
        assert house.level == "critical"

    def test_being_fine_does_not_settle_a_doubt_about_gas(self):
        house = House()
        doubt_gas(house)
        seen = house.say("I'm fine")
        assert "go outside" in seen.said
        assert "All clear" not in seen.told()
        assert "odd whiff" in seen.told()

    @all_fumes
    def test_she_hears_nothing_but_the_warning_to_leave(self, fumes):
        house = House(fumes, "front_door", "water", at=NIGHT)
        house.start("tablets")
        house.say("done")
        house.say("I feel dizzy")
        house.log.clear()
        for sensor in (fumes, "front_door", "water"):
            house.sense(sensor)
        house.wait(hours=1)
        speech = house.log.of(Speak)
        assert {(one.topic, one.everywhere) for one in speech} == {("leave", True)}
        assert len(speech) >= 60

    @pytest.mark.parametrize(
        "words", ["my knee aches", "what time is it", "done", CHAT]
    )
    def test_whatever_she_says_she_is_told_to_leave(self, words):
        house = House("gas")
        house.sense("gas")
        assert "Go outside now" in house.say(words).said

    def test_a_doubt_about_gas_outlives_a_graver_answer(self):
        house = House()
        doubt_gas(house)
        assert house.say(CHEST).switched == {"gas_valve": "close"}

    def test_she_is_not_called_back_into_a_house_she_was_told_to_leave(self):
        house = House("co", "front_door", at=NIGHT)
        house.pulse("co")
        house.wait(minutes=3)
        assert house.sense("front_door").said == ""


class TestOffIsBounded:
    def test_it_needs_confirming_is_announced_and_expires(self):
        house = House()
        house.do("set_mode", HERSELF, mode="off")
        assert house.state.risk.mode == "normal"
        house.press(house.token("tom", "Confirm"))
        assert "Tom turned Hearthside's safety checks off" in house.last.told("anna")
        assert house.state.risk.mode == "off"
        assert "back on" in house.wait(hours=1).told()
        assert house.state.risk.mode == "normal"

    def test_it_lasts_twelve_hours_at_most(self):
        house = House()
        house.turn_off(until="2030-01-01T00:00")
        house.crash(hours=12)
        assert house.state.risk.mode == "normal"

    def test_a_proposal_lapses(self):
        house = House()
        house.do("set_mode", HERSELF, mode="off")
        house.wait(minutes=15)
        assert house.press(house.token("tom", "Confirm")).reason == "button_spent"

    def test_the_caller_is_told_the_end_that_would_be_confirmed(self):
        house = House()
        first = house.call("set_mode", MODEL, mode="off", until="2027-01-05T11:00")
        again = house.call("set_mode", MODEL, mode="off", until="2027-01-05T15:00")
        assert again.data == first.data
        house.turn_off(until="2027-01-05T12:00")
        assert house.state.risk.choice.until.hour == 12

    def test_the_level_stays_visible_and_is_acted_on_afterwards(self):
        house = House("fall")
        house.turn_off()
        seen = house.pulse("fall")
        assert (house.level, seen.deliveries, seen.switched) == ("critical", [], {})
        assert house.say("help").of(Checking)
        house.say("I'm fine")
        assert house.wait(hours=1).paged

    @pytest.mark.parametrize("sensor", ["gas", "smoke", "co", "button", None])
    def test_it_never_covers_fumes_the_button_or_her_words(self, sensor):
        house = House("gas", "smoke", "co", "button")
        house.turn_off()
        seen = house.sense(sensor) if sensor else house.say(CHEST)
        assert seen.paged == ["anna", "tom"]


class TestNoFalseTakenNoSecondDose:
    @pytest.fixture
    def house(self):
        house = House()
        house.start("tablets")
        assert TAKE_THEM in house.say("done").said
        house.log.clear()
        return house

    def test_yes_counts_only_as_the_answer_to_have_you(self, house):
        house.say("okay")
        assert ASKED in house.say("yes").said
        house.say("okay")
        assert house.log.of(LedgerRow) == []
        assert [row.evidence for row in house.say("yes").of(LedgerRow)] == ["said"]

    @pytest.mark.parametrize(
        "aside", ["what time is it", "turn off the kitchen light", "my knee aches"]
    )
    def test_a_yes_to_something_else_does_not_count(self, house, aside):
        house.say("yes")
        house.say(aside)
        assert house.say("yes").of(LedgerRow) == []

    def test_a_question_that_could_not_be_spoken_has_no_answer(self, house):
        house.voice = "fails"
        house.wait(300)
        assert house.say("yes").of(LedgerRow) == []

    @pytest.mark.parametrize(
        "act",
        [
            lambda house: house.say("say that again"),
            lambda house: house.say(CHAT),
            lambda house: house.say("I'm stuck"),
            lambda house: house.say("done", after=1),
            lambda house: house.say("let's do my tablets"),
            lambda house: [house.say("help"), house.say("I'm fine")],
            lambda house: [house.say(CHAT), house.do("complete_step", MODEL)],
            lambda house: house.do("repeat_step", MODEL),
            lambda house: house.crash(30),
            lambda house: house.wait(600),
            lambda house: house.edit(
                routines=[
                    routine(
                        {"prompt": f"Now. {TAKE_THEM}", "safety_critical": True},
                        key="tablets",
                    )
                ]
            ),
        ],
    )
    def test_she_is_never_told_twice_without_being_asked(self, house, act):
        act(house)
        assert house.log.said
        assert house.log.of(LedgerRow) == []
        for speech in house.log.of(Speak):
            if TAKE_THEM in speech.text or "Pick them up" in speech.text:
                assert speech.text.endswith(ASKED)

    def test_once_she_says_no_she_is_told_again_with_more_help(self, house):
        house.wait(300)
        assert f"Pick them up. {TAKE_THEM}" in house.say("no").said

    def test_when_it_is_unclear_a_person_is_asked_and_must_answer(self, house):
        assert TAKE_THEM in house.wait(900).told()
        house.say("false alarm")
        assert house.wait(minutes=15).paged == ["anna"]
        house.wait(hours=1)
        assert house.log.of(LedgerRow) == []

    @pytest.mark.parametrize(("who", "how"), [(ANNA, "carer_saw"), (HERSELF, "tapped")])
    def test_the_ledger_keeps_the_evidence(self, house, who, how):
        (row,) = house.do("complete_step", who, step=2).of(LedgerRow)
        assert row.evidence == how

    def test_a_box_that_stayed_shut_brings_a_person(self):
        step = TABLETS["steps"][1] | {"evidence": "pillbox"}
        house = House("pillbox", routines=[routine(step, activity="medication")])
        house.start()
        house.say("done")
        assert "the sensor does not show it" in house.say("yes").told()
        assert house.log.of(LedgerRow) == []

    def test_an_opened_box_is_not_a_swallowed_tablet(self):
        step = TABLETS["steps"][1] | {
            "evidence": "pillbox",
            "advance_on_evidence": True,
        }
        house = House("pillbox", routines=[routine(step, activity="medication")])
        house.start()
        assert house.pulse("pillbox").outcomes == []
