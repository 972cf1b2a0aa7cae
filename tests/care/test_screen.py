"""What a kiosk shows, and what a touch does."""

import pytest

from custom_components.hearthside.care import effects
from custom_components.hearthside.care.day import check_ins, notes
from custom_components.hearthside.care.risk.table import Cause, Level
from custom_components.hearthside.care.screen import taps
from custom_components.hearthside.language.meaning import LANGUAGES
from custom_components.hearthside.operations import kiosks
from tests.kiosk.scenes import TABLET, Kitchen

from .kit import ADMIN, ANNA, MARGARET, NIGHT, PRESENCE, TAKE_THEM, routine

every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture
def home():
    return Kitchen("gas")


@pytest.fixture
def dose_due():
    home = Kitchen(at="2027-01-05T10:59")
    home.prescribe()
    home.wait(minutes=1)
    return home


@pytest.mark.parametrize(
    ("at", "language", "day", "time"),
    [
        ("10:10", "en", "Tuesday morning", "Ten past ten"),
        ("12:44", "en", "Tuesday afternoon", "Quarter to one"),
        ("17:58", "en", "Tuesday evening", "Six o'clock"),
        ("02:30", "en", "Still night, early on Tuesday", "Half past two"),
        ("14:15", "zh", "星期二下午", "两点一刻"),
        ("09:50", "hi", "मंगलवार की सुबह", "दस बजने में दस मिनट"),
    ],
)
def test_the_day_and_the_time_are_in_words(at, language, day, time):
    clock = Kitchen(at=f"2027-01-05T{at}", language=language).screen["clock"]
    assert (clock["day"], clock["time"]) == (day, time)


@every_language
def test_each_language_has_twelve_months_hours_and_marks(language, home):
    phrases = home.care.tongue.phrasebook.phrases[language]
    for key in ("screen.months", "screen.hours", "screen.times"):
        assert len(set(phrases[key].split("|"))) == 12


def test_it_is_dim_at_night_but_not_in_an_emergency():
    home = Kitchen(at=NIGHT)
    assert home.screen["dim"]
    home.press_help()
    assert not home.screen["dim"]


def test_what_is_next_names_no_medicine(home):
    home.prescribe()
    home.remind()
    assert [item["text"] for item in home.screen["coming"]] == [
        "I'll remind you about your medicine",
        "Water the plants",
    ]


def test_tea_by_touch_is_on_record_as_tapped(home):
    home.start()
    for _ in range(3):
        home.tap("Done")
    assert home.labels == ["Say again", "I'm stuck"]
    home.wait(minutes=3)
    home.tap("Done")
    (row,) = home.tap("Done").of(effects.LedgerRow)
    assert row.evidence == "tapped"
    assert home.screen["kind"] == "rest"


def test_a_double_tap_counts_once_whichever_screen_it_lands_on(home):
    home.start()
    first = home.screen
    home.tap("Done")
    home.tap("Done", after=0.4)
    home.tap("Done", first, after=30)
    assert home.place() == ("active", 2)


@pytest.mark.parametrize("choice", [-1, 3])
def test_a_button_that_is_not_there_does_nothing(home, choice):
    home.start()
    assert home.tap(choice).said == ""
    assert home.counted is False


def test_stuck_gives_simpler_words_and_then_fetches_someone(home):
    home.start()
    home.tap("I'm stuck")
    assert home.screen["text"] == "Find the tea bags, and put one in your cup."
    home.tap("I'm stuck")
    assert "stuck" in home.tap("I'm stuck").told()
    assert "Nobody has answered yet" in home.screen["detail"]
    home.tap("Done")
    assert home.incident is None


def test_a_step_that_must_not_be_done_twice_turns_into_a_question(home):
    home.start("tablets")
    home.tap("Done")
    assert home.screen["text"] == TAKE_THEM
    home.wait(minutes=2)
    assert "Have you done" in home.screen["text"]
    assert TAKE_THEM in home.tap("Not yet").said


def test_a_routine_kept_to_other_surfaces_is_not_shown():
    home = Kitchen(routines=[routine("Wash.", surfaces=["bathroom"])])
    home.edit(surfaces=(TABLET, "bathroom"))
    home.start()
    assert home.screen["kind"] == "rest"


def test_a_dose_is_only_asked_about_and_is_taken_once(dose_due):
    screen = dose_due.screen
    assert screen["text"].startswith("Have you")
    assert "morning tablets" in screen["text"]
    dose_due.tap("Yes, I have")
    dose_due.tap("Yes, I have", screen)
    assert [row.evidence for row in dose_due.log.of(effects.LedgerRow)] == ["tapped"]
    assert dose_due.screen["kind"] == "rest"


def test_not_yet_records_nothing_and_asks_again_later(dose_due):
    assert dose_due.tap("Not yet").of(effects.DoseChanged) == []
    assert dose_due.screen["kind"] == "rest"
    dose_due.wait(minutes=16)
    assert dose_due.screen["kind"] == "dose"


def test_a_tap_on_yesterdays_dose_is_not_todays(dose_due):
    yesterday = dose_due.screen
    dose_due.wait(days=1)
    assert dose_due.screen["kind"] == "dose"
    assert dose_due.tap("Yes, I have", yesterday).of(effects.LedgerRow) == []


def test_a_reminder_can_be_put_off_and_then_ticked_off(home):
    home.remind("2027-01-05T10:05")
    home.wait(minutes=5)
    home.tap("Later")
    assert home.screen["kind"] == "rest"
    home.wait(minutes=15)
    assert home.tap("Done").of(effects.ReminderChanged)[0].status == "done"


@pytest.mark.parametrize("voice", ["works", "fails"])
def test_a_note_is_answered_by_touch_and_stays_for_the_day(home, voice):
    home.voice = voice
    home.do("leave_note", ANNA, text="See you at four.")
    assert "Please ring me" in home.tap("Please ring me").told()
    assert home.screen["note"]["text"] == "See you at four."
    assert home.state.diaries["margaret"].notes == []
    home.wait(hours=25)
    assert home.screen["note"] is None
    assert "four" not in repr(home.state.diaries)


@every_language
@pytest.mark.parametrize(("choice", "level"), [(0, Level.LOW), (1, Level.CRITICAL)])
def test_are_you_all_right_is_answered_by_touch(language, choice, level):
    home = Kitchen(language=language)
    home.check_on_her()
    home.tap(choice)
    home.wait(minutes=2)
    assert home.level is level


@every_language
@pytest.mark.parametrize(("choice", "causes"), [(0, set()), (1, {Cause.UNWELL})])
def test_a_check_in_is_answered_by_touch(language, choice, causes):
    home = Kitchen(language=language)
    home.ask(lambda m: check_ins.begin(m, "margaret"))
    home.wait(1)
    assert [one.what for one in home.tap(choice).records("check_in")] == ["answered"]
    assert home.causes == causes


@every_language
@pytest.mark.parametrize(("choice", "sent"), [(0, ["anna"]), (1, [])])
def test_a_read_back_is_answered_by_touch(language, choice, sent):
    home = Kitchen(language=language)
    home.ask(lambda m: notes.read_back(m, "margaret", "anna", "Hello"))
    assert home.tap(choice).notified == sent
    assert home.screen["kind"] == "rest"


def test_help_pages_everyone_and_the_screen_says_only_what_is_so(home):
    home.start()
    home.tap("Done")
    assert set(home.press_help().paged) == {"anna", "tom"}
    assert home.causes == {Cause.HELP_BUTTON}
    assert "Nobody has answered yet" in home.screen["text"]
    home.press(home.token("anna", "I'll deal with it"))
    assert home.screen["text"] == "Anna has answered, and will help you."


def test_help_works_straight_after_she_took_it_back_and_with_safety_off(home):
    home.turn_off()
    home.press_help()
    home.tap("I'm all right now")
    assert "anna" in home.press_help().paged


def test_leaving_outranks_everything_and_offers_nothing_to_press(home):
    home.start()
    home.check_on_her()
    home.sense("gas")
    assert (home.screen["kind"], home.labels) == ("leave", [])
    assert "Don't touch any switch" in home.screen["text"]


def test_a_reply_goes_as_soon_as_anything_else_is_said(home):
    home.ask(lambda m: taps.show_reply(m, home.surface, "margaret", "As you wish."))
    assert home.screen["text"] == "As you wish."
    home.say("what time is it", after=1)
    assert home.screen["kind"] == "rest"


def test_even_a_stale_tap_is_a_sign_of_life(home):
    home.tap(0)
    where = home.state.whereabouts
    assert (where.moved, where.room) == (home.now, "kitchen")


def test_a_shared_kiosk_names_whose_card_it_is_and_asks_who_speaks():
    home = Kitchen(residents=(MARGARET, {"id": "arun", "name": "Arun"}))
    home.say("remind me to ring the bank at three", "tablet", typed=True)
    assert home.labels == ["Margaret", "Arun"]
    home.tap("Arun")
    assert home.screen["for"] == "Arun"
    home.tap("Yes")
    assert len(home.state.diaries["arun"].reminders) == 1


@pytest.mark.parametrize("fixed", [False, True])
def test_a_kiosk_that_seems_moved_is_flagged_and_keeps_its_room(fixed):
    home = Kitchen(*PRESENCE, tablet=TABLET | {"fixed": fixed})
    home.sense("bedroom_presence")
    for _ in range(3):
        assert "room_mismatch.tablet" not in home.faults
        home.tap(0, after=180)
    assert ("room_mismatch.tablet" in home.faults) is not fixed
    assert home.surface.room == "kitchen"
    home.edit(surfaces=(TABLET | {"room": "bedroom"},))
    assert "room_mismatch.tablet" not in home.faults


def pair(home, secret, caller=ADMIN):
    code = home.ask(lambda m: kiosks.code_for(m, secret))
    typed = f" {code[:3]} {code[3:]}"
    return home.call("pair_kiosk", caller, code=typed, surface="tablet")


def test_only_an_admin_pairs_and_a_new_device_replaces_the_old(home):
    assert pair(home, "first", ANNA).reason == "not_allowed"
    pair(home, "first")
    second = pair(home, "second").data["key_id"]
    home.crash()
    assert list(home.state.keys) == [second]
    home.edit(surfaces=())
    assert home.state.keys == {}


def test_a_code_lapses_and_wrong_ones_are_throttled(home):
    code = home.ask(lambda m: kiosks.code_for(m, "secret"))
    home.wait(minutes=3)
    for _ in range(kiosks.MOST_WRONG_CODES):
        refusal = home.call("pair_kiosk", ADMIN, code=code, surface="tablet")
        assert refusal.reason == "wrong_code"
    assert pair(home, "secret").reason == "too_many_codes"
    home.wait(minutes=5)
    assert pair(home, "secret").reason == "paired"
