from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

import pytest

from custom_components.hearthside.care import events
from custom_components.hearthside.care.effects import Checking, LedgerRow, PassOn, Speak
from custom_components.hearthside.language.meaning import Topic, Triage

from .kit import (
    ACTUATORS,
    ANNA,
    CONTACTS,
    FAMILY_MODEL,
    HERSELF,
    MODEL,
    NIGHT,
    TABLETS,
    TAKE_THEM,
    TOM,
    House,
    routine,
)

CHEST = "I have chest pain"
CHAT = "the weather is nice today"
ASKED = "Have you done that already?"
every_model = pytest.mark.parametrize("model", [MODEL, FAMILY_MODEL])
all_fumes = pytest.mark.parametrize("fumes", ["gas", "smoke", "co"])


def doubt_gas(house):
    heard = events.Heard("what an odd whiff")
    return house.happen(events.SecondOpinion(heard, Triage.CHECK, Topic.GAS))


class TestAModelCannotLowerSafety:
    @every_model
    @pytest.mark.parametrize("mode", ["off", "away", "visitor"])
    def test_it_only_proposes_a_laxer_mode(self, model, mode):
        house = House("front_door", at=NIGHT)
        house.sense("front_door")
        ruling = house.call("set_mode", model, mode=mode)
        assert ruling.verdict == "require_confirmation"
        house.call("confirm", model, confirmation=ruling.data["confirmation"])
        assert (house.state.risk.mode, house.level) == ("night", "medium")

    @pytest.mark.parametrize(
        "change", [{"mode": "normal"}, {"mode": "night", "until": "2027-01-05T10:01"}]
    )
    def test_it_cannot_cut_an_early_night_short(self, change):
        house = House()
        house.do("set_mode", ANNA, mode="night")
        assert house.call("set_mode", MODEL, **change).verdict == "record"
        house.wait(hours=2)
        assert house.state.risk.mode == "night"

    def test_it_cannot_dim_the_path_light(self):
        house = House("bed", at=NIGHT)
        house.pulse("bed")
        assert house.call("light_the_way", MODEL, brightness=1).verdict == "clamp"
        assert house.lights["path_light"] == 30

    def test_its_proposals_cannot_flood_a_phone(self):
        house = House()
        for mode in ("off", "away", "normal", "visitor", "night") * 20:
            house.call("set_mode", MODEL, mode=mode)
        assert house.log.notified == ["anna", "tom"]

    def test_its_reports_cannot_flood_a_phone(self):
        house = House()
        for number, topic in enumerate([*Topic] * 5):
            house.call("report_event", MODEL, event=topic, words=f"words {number}")
        assert house.log.paged.count("anna") == 2
        house = House()
        for number in range(200):
            house.call("report_event", MODEL, event="unwell", words=f"ache {number}")
        house.wait(hours=12)
        assert house.log.notified.count("anna") == 2

    def test_it_cannot_page_below_high_risk_without_her_yes(self):
        house = House()
        assert house.do("contact_family", MODEL, contact="tom").paged == []
        assert house.say("yes").paged == ["tom"]

    def test_it_cannot_choose_a_stranger(self):
        assert House().call("contact_family", MODEL, contact="x").reason == "not_found"

    @pytest.mark.parametrize(
        "turns", [(), ("not yet",), (CHAT, "not yet"), (CHAT, "not yet, my knee aches")]
    )
    def test_its_done_never_stands_against_her_words(self, turns):
        house = House()
        house.start()
        house.wait(10)
        for words in turns:
            house.say(words)
        assert house.call("complete_step", MODEL).verdict == "record"
        assert house.place() == ("active", 1)

    def test_it_may_read_words_that_code_could_not_but_only_once(self):
        house = House()
        house.start()
        house.say(CHAT)
        house.do("complete_step", MODEL)
        house.wait(10)
        house.do("complete_step", MODEL)
        assert house.place() == ("active", 2)

    @pytest.mark.parametrize("operation", ["report_stuck", "complete_step"])
    def test_it_cannot_end_a_stuck_routines_incident(self, operation):
        house = House()
        house.start()
        house.wait(900)
        house.say(CHAT)
        house.do(operation, MODEL)
        assert (house.causes, house.incident.level) == ({"stuck"}, "medium")

    def test_its_opinion_cannot_cancel_a_check(self):
        house = House()
        house.say("help")
        house.happen(events.SecondOpinion(events.Heard("help"), Triage.NONE))
        assert house.wait(30).paged == ["anna"]


class TestEmergencyWordsComeFirst:
    @pytest.mark.parametrize("how", [{}, {"typed": True}, {"overheard": True}])
    @pytest.mark.parametrize("before", ["hello", "let's make tea", "help", "I'm stuck"])
    def test_a_clear_emergency_pages_at_once(self, before, how):
        house = House()
        house.say(before)
        assert house.say("I can't breathe", **how).paged == ["anna", "tom"]

    def test_they_are_found_at_the_end_of_a_very_long_turn(self):
        assert House().say(f"{'and then ' * 2000}. I can't breathe").paged

    def test_they_are_not_mistaken_for_an_echo(self):
        house = House(routines=[routine("Tell me if I have chest pain.")])
        house.start()
        assert house.say(CHEST).paged

    @pytest.mark.parametrize("accepted", [False, True])
    def test_they_page_though_an_older_alarm_has_died_down(self, accepted):
        house = House("smoke")
        house.pulse("smoke")
        house.wait(minutes=20)
        if accepted:
            house.do("accept_incident", ANNA)
        assert house.say(CHEST).paged == ["anna", "tom"]

    def test_a_second_harm_is_as_loud_as_the_first(self):
        house = House()
        house.say(CHEST)
        assert house.say("I can't breathe").paged == ["anna", "tom"]


class TestSentIsNotSeen:
    def test_pages_repeat_one_to_fifteen_minutes_apart_with_no_end(self):
        house = House()
        house.say(CHEST)
        house.wait(days=3)
        times = house.page_times("tom")
        assert all(60 <= later - sooner <= 900 for sooner, later in pairwise(times))
        assert times[-1] >= timedelta(days=3, minutes=-15).total_seconds()

    def test_a_hazard_that_clears_still_needs_a_person(self):
        house = House("gas")
        house.pulse("gas")
        house.wait(hours=1)
        seen = house.wait(minutes=10)
        assert (house.level, seen.paged, seen.said) == ("low", ["anna", "tom"], "")
        assert "This has since ended." in seen.told()

    def test_one_episode_is_one_incident(self):
        house = House()
        for _ in range(40):
            house.say("I can't breathe", after=1)
        assert house.log.paged == ["anna", "tom"]

    def test_taking_back_a_button_press_tells_everyone_and_closes(self):
        house = House("button")
        house.pulse("button")
        assert house.say("false alarm").notified == ["anna", "tom"]
        assert house.incident is None
        assert house.pulse("button").paged == ["anna", "tom"]

    @pytest.mark.parametrize("words", [CHEST, "I want to kill myself"])
    def test_taking_back_a_harm_tells_everyone_and_needs_a_person(self, words):
        house = House()
        house.say(words)
        assert house.say("false alarm").notified == ["anna", "tom"]
        assert "since said that they are fine" in house.wait(60).told()

    @pytest.mark.parametrize(
        "call",
        [
            lambda house: house.say(CHEST),
            lambda house: house.say("I need help"),
            lambda house: house.pulse("button"),
            lambda house: house.pulse("fall"),
        ],
    )
    def test_calling_again_after_taking_it_back_pages_again(self, call):
        house = House("button", "fall")
        house.say(CHEST)
        call(house)
        house.say("false alarm")
        house.do("accept_incident", ANNA)
        assert call(house).paged == ["anna", "tom"]

    def test_an_update_does_not_silence_a_page_that_has_not_got_through(self):
        house = House()
        house.failing.add("anna")
        house.say(CHEST)
        house.say("false alarm")
        house.failing.clear()
        assert house.wait(30).paged == ["anna"]


class TestNothingUntrueIsSaid:
    def test_help_is_promised_only_while_someone_has_accepted(self):
        house = House()
        said = house.say(CHEST).said + house.wait(minutes=5).said
        assert "will help you" not in said
        assert "I'm contacting Anna and Tom" in said
        assert "999" in said
        assert "Tom has answered" in house.do("accept_incident", TOM).said
        assert "will help you" not in house.wait(minutes=31).said

    def test_with_no_contacts_she_is_told_so(self):
        said = House(contacts=[]).say(CHEST).said
        assert "nobody to contact" in said
        assert "999" in said

    @pytest.mark.parametrize(
        "silence",
        [
            lambda house: house.do("declare_sensor_faulty", ANNA, sensor="gas"),
            lambda house: house.edit(sensors=[]),
        ],
    )
    def test_gas_is_not_said_to_have_ended_when_its_sensor_goes(self, silence):
        house = House("gas")
        house.sense("gas")
        told = silence(house).told()
        assert "since ended" not in told
        assert "can no longer tell" in told

    def test_the_number_to_ring_suits_what_is_still_wrong(self):
        house = House("smoke", country="CN")
        assert "119" in house.pulse("smoke").said
        house.wait(minutes=3)
        assert "120" in house.say(CHEST).said

    def test_no_all_clear_goes_out_during_an_alarm(self):
        house = House("gas")
        house.say("help")
        house.sense("gas")
        seen = house.say("I'm fine")
        assert "All clear" not in seen.told()
        assert "Go outside now" in seen.said


class TestUnknownIsNotSafe:
    @all_fumes
    @pytest.mark.parametrize("unknown", [None, float("nan")])
    def test_an_unavailable_sensor_clears_nothing_and_is_reported(self, fumes, unknown):
        limits = [{"entity": fumes, "on_above": 10, "off_below": 5}]
        house = House(fumes, limits=limits)
        house.pulse(fumes)
        house.wait(119)
        house.sense(fumes, unknown)
        assert f"{fumes} is unavailable" in house.wait(hours=1).told()
        assert house.causes == {fumes, "blind"}

    def test_could_not_ask_is_not_no_answer(self):
        house = House(surfaces=[])
        told = house.say("help", overheard=True).told()
        assert "could not ask" in told
        assert "no clear answer" not in told

    def test_a_model_outage_is_never_an_emergency(self):
        house = House()
        for _ in range(20):
            house.happen(events.SecondOpinion(events.Heard(CHAT), None))
        assert (house.wait(hours=1).deliveries, house.level) == ([], "low")

    def test_a_door_that_cannot_be_seen_is_not_called_shut(self):
        house = House("front_door", at=NIGHT)
        house.sense("front_door", None)
        assert "can't tell" in house.say("I'm getting up to go to the toilet").said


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

    def test_an_opened_box_is_not_a_swallowed_tablet(self):
        step = TABLETS["steps"][1] | {
            "evidence": "pillbox",
            "advance_on_evidence": True,
        }
        house = House("pillbox", routines=[routine(step, activity="medication")])
        house.start()
        assert house.pulse("pillbox").outcomes == []


class TestARestartLosesNothing:
    def test_an_overdue_check_pages_at_start(self):
        house = House()
        house.say("help")
        assert house.crash(minutes=5).paged == ["anna"]

    def test_a_deadline_is_not_put_back(self):
        house = House()
        house.say("I feel dizzy")
        house.crash(30)
        house.wait(30)
        assert house.page_times("tom") == [60]

    @pytest.mark.parametrize("sensor", ["gas", "smoke", "co", "fall", "button"])
    def test_a_hazard_already_present_is_acted_on(self, sensor):
        house = House(sensor)
        house.readings[sensor] = True
        assert house.crash(60).paged == ["anna", "tom"]

    def test_acceptance_is_remembered(self):
        house = House("gas")
        house.sense("gas")
        house.do("accept_incident", TOM)
        assert house.crash(60).paged + house.wait(minutes=20).paged == []
        assert house.incident.accepted_by == "tom"

    def test_a_page_that_was_cut_short_goes_out_at_start(self):
        house = House(contacts=CONTACTS[:1])
        house.hanging.add("anna")
        house.say(CHEST)
        assert house.crash(5).paged == ["anna"]

    def test_a_button_sent_before_it_still_works(self):
        house = House()
        house.say(CHEST)
        token = house.token("anna", "I'll deal with it")
        house.crash(5)
        assert house.press(token).contact.id == "anna"

    def test_the_state_comes_back_as_it_was(self):
        house = House("gas", "thermometer")
        house.start()
        house.failing.add("tom")
        house.do("set_mode", replace(MODEL, name="模型"), mode="off")
        house.say("help")
        house.sense("gas")
        house.save()
        assert house.database.load() == (house.state, house.now)
