"""Where features meet: one question at a time, and one worry for one trouble."""

from zoneinfo import ZoneInfo

import pytest

from custom_components.hearthside.care import effects

from .kit import ANNA, MARGARET, MORNING, MOTION, House
from .test_company import SAYS
from .test_doses import ASKED, TAKEN, TOLD
from .test_silence import FIRST_LIMIT, checks, sitting

ALL_RIGHT = "Are you all right"
PUSH = 3500
"""Bytes of text that leave room in 4 kB for a title and buttons."""


class TestOneQuestionAtATime:
    def test_no_to_have_you_taken_them_is_not_no_to_are_you_all_right(self):
        house = House(*MOTION, at="2027-01-05T07:15:05", medicines=[MORNING])
        house.pulse("kitchen_motion")
        assert house.until("09:45:15").said.endswith("morning tablets?")
        assert not house.say("no", after=0).paged
        assert ALL_RIGHT in house.wait(minutes=2).said

    def test_yes_to_have_you_taken_them_is_not_yes_to_the_stove(self):
        house = House("hob", at="2027-01-05T08:55:05", medicines=[MORNING])
        house.sense("hob")
        assert ASKED in house.until("09:15:10").said
        assert house.say("yes", after=0).doses == ["taken"]
        assert "The stove has been on" in house.wait(minutes=1).said

    def test_a_dose_does_not_follow_on_the_heels_of_a_routine_set_aside(self):
        house = House(at="2027-01-05T08:59", medicines=[MORNING])
        house.start()
        assert "tablets" not in house.until("09:14:30").said
        assert house.place() == ("escalated", 1)
        assert TOLD in house.wait(minutes=1).said

    def test_a_stray_done_leaves_the_check_open_for_her_answer(self):
        house = sitting()
        house.wait(minutes=FIRST_LIMIT + 10)
        house.talk("done", "yes")
        assert not house.wait(minutes=30).paged


class TestSilence:
    @pytest.mark.parametrize("minutes", [-2, 0])
    def test_getting_on_with_a_routine_answers_it(self, minutes):
        house = sitting()
        house.wait(minutes=FIRST_LIMIT + minutes)
        house.start()
        house.talk("done", "done", "done", "done")
        house.wait(minutes=3)
        assert house.talk("done", "done").outcomes == ["completed"]
        assert house.wait(hours=1).said == ""
        assert not house.log.paged

    def test_confirming_a_dose_answers_it(self):
        house = sitting(at="2027-01-05T07:05", medicines=[MORNING])
        assert checks(house.until("09:36")) == ["silence"]
        assert house.say(TAKEN).doses == ["taken"]
        assert house.wait(hours=1).said == ""

    def test_a_dose_confirmed_early_in_it_does_not_put_off_the_check(self):
        house = sitting(at="2027-01-05T08:00", medicines=[MORNING])
        house.until("09:01")
        house.say(TAKEN)
        assert checks(house.until("10:31")) == ["silence"]

    def test_a_page_for_a_routine_with_no_answer_covers_the_same_stillness(self):
        house = House(*MOTION)
        house.pulse("kitchen_motion")
        house.start()
        assert house.wait(minutes=31).paged
        assert not checks(house.wait(hours=6))
        assert house.causes == {"stuck"}
        house.do("resolve_incident", ANNA)
        assert checks(house.wait(hours=4)) == ["silence"]

    def test_the_page_says_which_sensors_could_not_see(self):
        house = sitting()
        house.sense("lounge", None)
        house.wait(minutes=FIRST_LIMIT)
        assert house.phrase("seen.blind") in house.wait(minutes=16).told()

    def test_an_early_night_in_bed_is_not_disturbed(self):
        house = House(*MOTION, "bed", at="2027-01-05T19:00")
        house.pulse("kitchen_motion")
        house.wait(60)
        house.sense("bed")
        assert house.until("2027-01-06T07:00").said == ""

    def test_a_bed_sensor_alone_expects_nothing_until_bedtime(self):
        house = House("bed", at="2027-01-05T22:00")
        house.sense("bed")
        house.until("2027-01-06T07:10")
        house.sense("bed", value=False)
        assert house.until("2027-01-07T01:00").said == ""
        assert checks(house.wait(hours=1)) == ["silence"]


def test_a_restart_that_loses_no_time_moves_no_deadline():
    house = sitting()
    house.wait(minutes=7)
    planned = dict(house.state.timers.due)
    house.restart()
    assert house.state.timers.due == planned


class TestAfterAnAlarm:
    def test_she_is_not_asked_to_shut_the_door_that_she_was_told_to_leave_by(self):
        house = House("gas", "front_door")
        house.sense("gas")
        house.sense("front_door")
        house.sense("gas", value=False)
        seen = house.wait(hours=1)
        assert "shut it" not in seen.said
        assert "left open" not in seen.told()

    def test_a_night_door_that_has_paged_is_not_also_a_door_left_open(self):
        house = House("front_door", at="2027-01-06T02:00")
        house.sense("front_door")
        assert house.wait(hours=1).paged
        assert house.causes == {"night_door"}

    @pytest.mark.parametrize("words", ["I've fallen", "I want to end my life"])
    def test_no_dose_is_offered_until_her_emergency_is_resolved(self, words):
        house = House(at="2027-01-05T08:55", medicines=[MORNING])
        assert house.say(words).paged
        house.do("accept_incident", ANNA)
        assert "tablets" not in house.until("09:10").said
        house.do("resolve_incident", ANNA)
        assert "tablets" in house.wait(minutes=2).said

    def test_a_page_for_what_has_ended_does_not_stop_her_doses(self):
        house = House("hob", at="2027-01-05T07:00", medicines=[MORNING])
        house.sense("hob")
        assert house.wait(minutes=35).paged
        house.sense("hob", value=False)
        assert TOLD in house.until("09:01").said

    def test_a_check_in_that_it_cut_short_is_not_said_to_have_gone_on(self):
        house = House("button", residents=[MARGARET | {"check_ins": ["10:01"]}])
        house.until("10:05")
        house.pulse("button")
        assert "asked until 10:16" in house.until("13:05").told()


class TestAMovedDose:
    @pytest.mark.parametrize(
        ("edit", "status"),
        [
            ({"zone": ZoneInfo("Europe/Helsinki")}, "due"),
            ({"zone": ZoneInfo("Asia/Dubai")}, "missed"),
            ({"zone": ZoneInfo("Asia/Tokyo")}, "missed"),
            ({"medicines": [MORNING | {"times": ["07:30"]}]}, "due"),
        ],
    )
    def test_one_that_is_jumped_over_is_offered_or_reported(self, edit, status):
        house = House(at="2027-01-04T09:00", medicines=[MORNING])
        house.say(TAKEN)
        house.until("2027-01-05T08:00")
        seen = house.edit(**edit)
        assert seen.doses == [status]
        assert ("tablets" in seen.said) == (status == "due")
        assert ("missed" in seen.told()) == (status == "missed")

    def test_one_that_she_had_early_is_neither(self):
        house = House(at="2027-01-05T08:00", medicines=[MORNING])
        house.say(TAKEN)
        assert not house.edit(zone=ZoneInfo("Europe/Helsinki")).doses


class TestSecondThoughts:
    @pytest.fixture
    def house(self):
        house = House()
        house.talk("remind me to ring Jean at three", "yes")
        house.talk("remind me to feed the cat at four", "yes")
        return house

    @pytest.mark.parametrize(
        "turns",
        [["cancel that"], ["no no, cancel that"], ["forget that", "yes"]],
    )
    def test_cancel_that_is_the_reminder_just_set(self, house, turns):
        seen = house.talk(*turns)
        assert seen.reminders == ["cancelled"]
        assert "cancelled “feed the cat”" in seen.said

    @pytest.mark.parametrize(
        ("words", "after"),
        [("cancel that", 300), ("stop", 10), ("I'm fine", 10), ("thank you", 10)],
    )
    def test_other_words_and_later_ones_cancel_nothing(self, house, words, after):
        assert not house.say(words, after=after).reminders


class TestSmallTalk:
    @pytest.mark.parametrize(
        ("language", "words"),
        [
            ("en", "It's raining again"),
            ("hi", "आज बारिश हो रही है"),
            ("ta", "இன்று மழை பெய்கிறது"),
            ("zh", "今天下雨了"),
        ],
    )
    def test_a_remark_is_listened_to(self, language, words):
        house = House(language=language)
        assert house.phrase("chat.heard") in house.say(words).said

    @pytest.mark.parametrize(
        "words", ["What is the capital of France?", "turn on the lamp", "blah"]
    )
    def test_a_question_a_command_or_a_noise_is_not_passed_off(self, words):
        assert "didn't understand" in House().say(words).said


class TestMessages:
    def test_a_summary_names_a_blind_sensor_once(self):
        house = House(*MOTION, at="2027-01-05T19:00")
        house.sense("hall_motion", None)
        house.until("19:29")
        assert house.until("19:31").told().count("hall_motion") == 1

    def test_the_longest_day_fits_in_pushes_and_loses_no_dose(self):
        medicines = [
            MORNING | {"id": f"m{n}", "name": f"மாத்திரை {n}#", "times": ["09:00"]}
            for n in range(12)
        ]
        house = House(language="ta", at="2027-01-05T08:00", medicines=medicines)
        house.until("19:29")
        parts = [one.message.text for one in house.until("19:31").deliveries]
        assert max(len(part.encode()) for part in parts) < PUSH
        assert all(one["name"] in " ".join(parts) for one in medicines)

    def test_the_longest_page_fits_in_a_push(self):
        house = House("gas", "smoke", "button", language="ta")
        chat = f" {SAYS['ta']['chat']}" * 20
        for words in ("I feel dizzy", "I have fallen", "I want to end my life"):
            house.say(f"{words}.{chat}")
        house.say(f"I can smell gas.{chat}")
        house.sense("smoke")
        pages = [one.delivery.message for one in house.log.of(effects.Notify)]
        assert max(len(page.text.encode()) for page in pages) < PUSH
