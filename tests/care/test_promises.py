from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

import pytest

from custom_components.hearthside.care import events
from custom_components.hearthside.language.meaning import Topic, Triage

from .kit import (
    ANNA,
    CONTACTS,
    FAMILY_MODEL,
    MODEL,
    NIGHT,
    TOM,
    House,
    routine,
)

CHEST = "I have chest pain"
CHAT = "the weather is nice today"
every_model = pytest.mark.parametrize("model", [MODEL, FAMILY_MODEL])
all_fumes = pytest.mark.parametrize("fumes", ["gas", "smoke", "co"])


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
        assert house.log.but_summaries.notified.count("anna") == 2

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
