"""Medicines. The sentences are model-written."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from custom_components.hearthside.care.effects import Checking, DoseChanged, LedgerRow

from .kit import (
    ANNA,
    HERSELF,
    MARGARET,
    MORNING,
    TABLETS,
    TAKE_THEM,
    House,
    contact,
    routine,
)

TOLD, ASKED = "It's time for your", "Have you already taken"
TAKEN = "I've taken my tablets"
WATER = {"id": "water", "name": "water tablet", "times": ["09:00"]}
BILL = {"id": "bill", "name": "Bill"}


def home(*sensors, at="2027-01-05T08:00", **setup):
    return House(*sensors, at=at, **{"medicines": [MORNING], **setup})


def told(*sensors, **setup):
    house = home(*sensors, **setup)
    house.until("09:00")
    return house


def guided(**more):
    return told("pillbox", medicines=[MORNING | {"routine": "tablets", **more}])


class TestNoFalseTakenNoSecondDose:
    @pytest.mark.parametrize(
        ("language", "okay", "breakfast", "yes", "did_i"),
        [
            ("en", "okay", "I've had my breakfast", "yes", "Did I take my tablets?"),
            ("hi", "ठीक है", "मैंने नाश्ता कर लिया", "हाँ", "क्या मैंने दवा ली?"),
            ("ta", "சரி", "டிபன் சாப்பிட்டேன்", "ஆமா", "நான் மாத்திரை சாப்பிட்டேனா?"),
            ("zh", "好的", "我吃过早饭了", "是的", "我吃药了吗"),
        ],
    )
    def test_yes_counts_only_as_the_answer_to_have_you(
        self, language, okay, breakfast, yes, did_i
    ):
        house = told(language=language)
        assert house.talk(okay, breakfast).doses == []
        assert house.phrase("dose.have_you") in house.until("09:15").said
        assert house.say(yes).doses == ["taken"]
        assert house.phrase("dose.record.said") in house.say(did_i).said

    @pytest.mark.parametrize(
        "words",
        [
            *("okay", "yes please", "thank you", "", "Done nothing all day", "not yet"),
            *("I've made the tea", "I took them yesterday", "I've taken one"),
            *("I took them out of the box", "I haven't taken my tablets"),
            *("My husband has taken his tablets", "I've taken my insulin"),
        ],
    )
    @pytest.mark.parametrize("time", ["09:01", "09:16"])
    def test_only_a_clear_confirmation_counts(self, words, time):
        house = told()
        house.until(time)
        assert "taken" not in house.say(words).doses

    @pytest.mark.parametrize(
        "words",
        [TAKEN, "done", "I've taken them", "yes, I took them with my porridge"],
    )
    def test_a_clear_confirmation_is_recorded_once(self, words):
        house = told()
        house.talk(words, words)
        house.until("19:00")
        assert house.log.doses == ["due", "taken"]
        assert len(house.log.of(LedgerRow)) == 1

    def test_a_yes_after_other_talk_answers_nothing(self):
        house = told()
        house.until("09:15")
        assert house.talk("what time is it", "yes").doses == []

    @pytest.mark.parametrize(
        ("language", "words"),
        [
            *(("en", "I can't remember"), ("en", "yes I think so")),
            *(("hi", "याद नहीं"), ("ta", "ஞாபகம் இல்லை"), ("zh", "不记得了")),
        ],
    )
    def test_when_it_is_unclear_a_person_is_asked_and_she_is_left_alone(
        self, language, words
    ):
        house = told(language=language)
        house.until("09:15")
        seen = house.say(words)
        assert (seen.doses, "anna" in seen.notified) == (["unclear"], True)
        assert house.until("12:00").said == ""
        assert house.call("start_routine", routine="tablets").reason == "dose_not_due"
        assert house.do("record_dose", ANNA).doses == ["taken"]

    def test_she_is_told_once_and_then_only_asked(self):
        house = told()
        house.crash(60)
        house.until("12:00")
        assert (house.log.said.count(TOLD), house.log.said.count(ASKED)) == (1, 3)
        assert (house.log.doses, house.level) == (["due", "missed"], "medium")

    def test_a_hint_that_she_has_had_it_means_that_she_is_only_asked(self):
        house = home()
        assert ASKED in house.say("I took my tablets and fed the cat").said
        assert TOLD not in house.until("12:00").said

    def test_setting_out_to_take_it_again_gets_the_record(self):
        house = told()
        house.say(TAKEN)
        said = house.say("I'm going to take my tablets now", after=1800).said
        assert "You told me at 9:00" in said

    def test_a_dose_is_not_announced_after_its_window(self):
        house = home()
        seen = house.crash(hours=5)
        assert (seen.doses, house.until("19:00").said) == (["missed"], "")
        assert "not able to give the reminder" in seen.told()

    def test_a_dose_is_confirmed_though_we_started_inside_its_window(self):
        assert home(at="2027-01-05T09:20").say(TAKEN).doses == ["taken"]

    def test_a_late_confirmation_does_not_use_up_the_next_days_dose(self):
        house = home(medicines=[MORNING | {"times": ["22:00"]}])
        house.until("2027-01-06T00:20")
        (change,) = house.talk("I've taken them", "yes").of(DoseChanged)
        assert (change.status, change.due.day) == ("taken", 5)
        assert house.until("22:01").doses == ["due"]

    @pytest.mark.parametrize("eve", ["2027-03-27", "2027-10-30"])
    @pytest.mark.parametrize("time", ["01:30", "12:00"])
    def test_each_day_has_one_dose_across_a_clock_change(self, eve, time):
        house = home(at=f"{eve}T13:00", medicines=[MORNING | {"times": [time]}])
        seen = house.wait(hours=46 if time == "01:30" else 49)
        assert seen.doses.count("due") == seen.said.count(TOLD) == 2

    @pytest.mark.parametrize(
        "edit",
        [
            {"medicines": [MORNING | {"times": ["08:30"]}]},
            {"medicines": [MORNING | {"times": ["10:00"]}]},
            {"zone": ZoneInfo("Atlantic/Azores")},
        ],
    )
    def test_moving_a_dose_does_not_bring_it_round_again(self, edit):
        house = told()
        house.say(TAKEN)
        house.edit(**edit)
        assert house.call("start_routine", routine="tablets").reason == "dose_not_due"
        assert "You told me" in house.say("Did I take my tablets?").said
        assert TOLD not in house.until("23:00").said
        assert TOLD in house.wait(hours=12).said

    def test_her_own_reminder_does_not_have_her_take_it_again(self):
        house = told()
        house.talk(TAKEN, "remind me to take my tablets in an hour", "yes")
        said = house.wait(hours=1).said
        assert "You told me at 9:00" in said
        assert "take my tablets" not in said

    @pytest.mark.parametrize("medicines", [[], [MORNING]])
    def test_a_tablets_routine_does_not_run_twice(self, medicines):
        house = home(medicines=medicines)
        house.start("tablets")
        seen = house.talk("done", "done")
        assert seen.doses == ["taken"] * len(medicines)
        assert len(seen.of(LedgerRow)) == 1
        assert house.call("start_routine", routine="tablets").reason == "dose_not_due"

    def test_a_routine_left_before_the_tablets_records_nothing(self):
        assert guided().say("stop").doses == []

    def test_a_routine_that_never_reached_her_leaves_no_doubt(self):
        only = routine(TABLETS["steps"][1], key="tablets", activity="medication")
        house = home("hall_presence", routines=[only], surfaces=["hall"])
        house.start("tablets")
        assert house.do("stop_routine", ANNA).doses == []

    def test_a_routine_left_at_the_tablets_leaves_a_doubt(self):
        house = guided()
        assert TAKE_THEM in house.say("done").said
        assert house.say("stop").doses == ["unclear"]

    def test_a_box_opened_in_a_routine_that_is_then_left_leaves_a_doubt(self):
        house = guided(pillbox="pillbox")
        assert house.pulse("pillbox").doses == []
        assert house.say("stop").doses == ["unclear"]

    def test_a_routine_stops_when_its_dose_is_recorded_another_way(self):
        house = guided()
        house.do("record_dose", HERSELF)
        assert house.place() is None
        assert TAKE_THEM not in house.wait(hours=3).said

    def test_a_shared_box_counts_only_for_the_dose_that_is_due(self):
        box = {"pillbox": "pillbox"}
        later = WATER | box | {"times": ["10:30"]}
        house = told("pillbox", medicines=[MORNING | box, later])
        (change,) = house.pulse("pillbox").of(DoseChanged)
        assert (change.medicine, change.evidence) == ("morning", "box_opened")

    def test_naming_one_of_two_medicines_records_only_that_one(self):
        house = told(medicines=[MORNING, WATER])
        assert house.log.said.count(TOLD) == 1
        (change,) = house.say("I've taken my water tablet").of(DoseChanged)
        assert change.medicine == "water"
        assert "water" not in house.until("09:20").said

    def test_medicines_that_share_a_word_are_told_apart(self):
        pressure = WATER | {"name": "blood pressure tablet"}
        house = told(medicines=[MORNING | {"name": "blood thinner"}, pressure])
        seen = house.say("I've taken my blood pressure tablet")
        assert [one.medicine for one in seen.of(DoseChanged)] == ["water"]

    def test_with_two_residents_it_asks_who_before_each_dose(self):
        house = home(
            residents=[MARGARET, BILL],
            medicines=[MORNING, WATER | {"resident": "bill"}],
        )
        for name in ("Bill", "Margaret"):
            seen = house.say(TAKEN)
            assert (seen.doses, "Who am I speaking to?" in seen.said) == ([], True)
            (change,) = house.say(f"It's {name}").of(DoseChanged)
            assert change.resident == name.lower()


def test_it_never_asks_who_before_an_alarm():
    assert home(residents=[MARGARET, BILL]).say("I have chest pain").paged


def test_she_can_snooze_and_skip():
    house = told()
    assert "9:40" in house.say("remind me again in forty minutes").said
    assert house.until("09:39").said == ""
    assert ASKED in house.until("09:41").said
    seen = house.say("I'll skip them today")
    assert (seen.doses, "leaving this dose out" in seen.told()) == (["skipped"], True)
    assert house.until("19:00").said == ""


def test_a_dose_is_brought_up_while_a_routine_is_stuck():
    house = home(at="2027-01-05T08:40")
    house.start()
    assert TOLD in house.until("09:01").said
    assert house.say("done").doses == ["taken"]
    assert house.place() == ("escalated", 1)


def test_her_tablets_are_not_a_step_of_making_tea():
    house = told()
    house.start()
    assert (house.say(TAKEN).doses, house.place()) == (["taken"], ("active", 1))


def test_a_contact_without_everyday_news_hears_of_no_medicine():
    house = told(contacts=[contact("Anna", 1), contact("Tom", 2, everyday_news=False)])
    house.talk("I can't remember", TAKEN)
    house.wait(hours=2)
    house.say(TAKEN)
    house.wait(days=2)
    assert "not taken twice" in house.log.told()
    assert house.log.told("tom") == ""


def test_the_family_hear_once_that_stock_is_low():
    house = home(medicines=[MORNING | {"stock": 9}])
    for _ in range(4):
        house.say(TAKEN)
        house.advance(house.now + timedelta(days=1))
    assert house.log.told().count("needs a refill") == 1
    assert house.call("get_medicines", ANNA).data["medicines"][0]["stock"] == 5


def test_the_pill_box_confirms_a_dose_only_in_its_window():
    house = told("pillbox", medicines=[MORNING | {"pillbox": "pillbox"}])
    assert [house.pulse("pillbox").doses for _ in range(2)] == [["taken"], []]
    assert "was opened at 9:00" in house.say("Did I take my tablets?").said
    house.until("2027-01-06T15:00")
    assert house.pulse("pillbox").doses == []


@pytest.mark.parametrize(
    ("words", "is_doubtful"),
    [
        ("I took my heart pills", False),
        ("I've taken my blood thinner", False),
        ("I've taken all my heart pills", True),
        ("I've taken too many heart pills", True),
    ],
)
def test_naming_her_medicine_is_no_overdose_but_taking_them_all_may_be(
    words, is_doubtful
):
    seen = told().say(words)
    assert bool(seen.of(Checking) or seen.paged) == is_doubtful
