"""Reminders and appointments. The sentences are model-written."""

from zoneinfo import ZoneInfo

import pytest

from custom_components.hearthside.care.day.diary import Appointment, Reminder
from custom_components.hearthside.care.day.reminders import is_private
from custom_components.hearthside.care.effects import ReminderChanged
from custom_components.hearthside.care.events import CalendarsRead, Heard
from custom_components.hearthside.care.talk import model_speech
from custom_components.hearthside.operations import OPERATIONS

from .kit import LONDON, MODEL, MORNING, House, local

JEAN = "Remind me to ring Jean at half past two"


def with_reminder(words=JEAN, **setup):
    house = House(**setup)
    assert house.talk(words, "yes").reminders == ["set"]
    return house


def hers(house):
    return house.call("list_reminders").data["reminders"]


def due_times(seen, zone=LONDON):
    due = (one for one in seen.of(ReminderChanged) if one.status == "due")
    return [f"{one.when.astimezone(zone):%a %H:%M}" for one in due]


@pytest.mark.parametrize(
    ("language", "words", "task", "yes", "done"),
    [
        ("en", JEAN, "ring Jean", "okay", "done"),
        ("hi", "मुझे ढाई बजे पौधों को पानी देना याद दिलाना", "पौधों", "हाँ", "हो गया"),
        ("ta", "இரண்டரை மணிக்கு செடிக்கு தண்ணி ஊத்த ஞாபகப்படுத்து", "செடி", "ஆமா", "முடிஞ்சது"),
        ("zh", "两点半提醒我浇花", "浇花", "对", "浇好了"),
    ],
)
def test_a_reminder_is_read_back_saved_said_once_and_ticked_off(
    language, words, task, yes, done
):
    house = House(language=language)
    read_back = house.say(words)
    assert (task in read_back.said, read_back.reminders) == (True, [])
    assert house.say(yes).reminders == ["set"]
    house.crash(60)
    seen = house.until("14:31")
    assert (due_times(seen), seen.said.count(task)) == (["Tue 14:30"], 1)
    assert house.say(done).reminders == ["done"]
    assert task not in house.wait(days=2).said


@pytest.mark.parametrize(
    ("turns", "saved"),
    [
        ([JEAN, "no"], None),
        ([JEAN, "never mind"], None),
        (
            [JEAN, "yes", "remind me to rest at four", "cancel the reminder"],
            ("ring Jean", "05T14:30"),
        ),
        ([JEAN, "yes", JEAN, "yes"], ("ring Jean", "05T14:30")),
        ([JEAN, "perfect"], ("ring Jean", "05T14:30")),
        ([JEAN, "no, at three", "that's right"], ("ring Jean", "05T15:00")),
        ([JEAN, "what time is it", "mmm", "yes"], ("ring Jean", "05T14:30")),
        ([JEAN, "remind me to rest at four", "yes"], ("rest", "05T16:00")),
        (["remind me at eight", "to lock up", "yes"], ("lock up", "05T20:00")),
        (["remind me to shop tomorrow", "at ten", "yes"], ("shop", "06T10:00")),
        (
            ["remind me to shop on Friday at 9", "no, at ten", "yes"],
            ("shop", "08T10:00"),
        ),
        ([JEAN, "no, tomorrow", "yes"], ("ring Jean", "06T14:30")),
        (
            ["remind me to shop on Friday at 9", "tomorrow at 3", "yes"],
            ("shop", "06T15:00"),
        ),
        ([f"remind me at two to {'dust the shelf and ' * 20}rest", "yes"], None),
    ],
)
def test_only_what_she_agrees_to_is_saved(turns, saved):
    house = House()
    house.talk(*turns)
    found = [(one["text"], one["at"][8:16]) for one in hers(house)]
    assert found == ([saved] if saved else [])


def test_she_can_list_change_and_cancel():
    house = with_reminder()
    house.talk("remind me every Tuesday at 7 pm to put the bins out", "yes")
    house.talk("change the Jean reminder to three", "yes")
    assert "3:00 in the afternoon: ring Jean" in house.say("what are my reminders").said
    assert "Which one" in house.say("cancel my reminder").said
    assert house.say("the bins one").reminders == ["cancelled"]
    assert due_times(house.wait(days=8)) == ["Tue 15:00"]


@pytest.mark.parametrize(
    ("turns", "is_done"),
    [
        (["okay"], False),
        (["I've taken my tablets"], False),
        (["I've made the tea"], False),
        (["Jean was out", "no"], False),
        (["thank you", "done"], True),
        (["I rang Jean", "yes"], True),
    ],
)
def test_only_words_about_it_tick_it_off(turns, is_done):
    house = with_reminder()
    house.until("14:31")
    assert house.talk(*turns).reminders == ["done"] * is_done


@pytest.mark.parametrize("at", ["2027-03-26T12:00", "2027-10-29T12:00"])
def test_a_repeat_keeps_its_hour_across_a_clock_change(at):
    house = with_reminder("remind me every day at 8 am to feed the cat", at=at)
    assert due_times(house.wait(days=3)) == ["Sat 08:00", "Sun 08:00", "Mon 08:00"]


def test_a_repeat_keeps_its_hour_in_a_new_zone():
    house = with_reminder("remind me every day at 8 am to feed the cat")
    house.edit(zone=(paris := ZoneInfo("Europe/Paris")))
    assert due_times(house.wait(days=2), paris) == ["Wed 08:00", "Thu 08:00"]


def test_after_days_of_downtime_only_the_latest_repeat_is_said():
    house = with_reminder("remind me every day at 9 am to feed the cat")
    seen = house.crash(days=3)
    assert (due_times(seen), seen.said.count("feed the cat")) == (["Fri 09:00"], 1)


def test_new_words_do_not_make_a_reminder_come_round_again():
    house = with_reminder()
    house.until("14:31")
    house.do("change_reminder", reminder=hers(house)[0]["reminder"], text="ring Joan")
    assert house.wait(days=2).said == ""


def test_an_appointment_is_said_once_however_the_calendar_changes():
    house, start = House(), local("2027-01-05T11:00")
    house.happen(CalendarsRead((Appointment(title="Dentist", start=start),)))
    assert "Dentist" in house.say("what's on today?").said
    assert house.until("10:31").said.count("Dentist") == 1
    for titles in (["Dentist"], [], ["Dentist"], ["Dentist (Mr Lee)"]):
        read = CalendarsRead(tuple(Appointment(title=t, start=start) for t in titles))
        assert house.happen(read).said + house.wait(120).said == ""


@pytest.mark.parametrize("name", ["cancel_reminder", "complete_reminder"])
def test_a_model_ends_a_reminder_only_with_her_yes(name):
    house = with_reminder()
    assert house.do(name, MODEL, reminder=hers(house)[0]["reminder"]).reminders == []
    assert len(house.say("yes").reminders) == 1


def test_her_yes_answers_a_read_back_that_a_model_proposed_in_her_turn():
    house, reminder = House(), {"text": "post the card", "at": "2027-01-05T15:00"}

    def turn(m):
        heard = model_speech.hear(
            m, Heard("that card must go at three"), lambda _: None
        )
        _, reply = model_speech.propose(
            m, heard, lambda m: OPERATIONS["set_reminder"].perform(m, MODEL, reminder)
        )
        model_speech.said(m, reply)

    house.ask(turn)
    assert house.say("yes").reminders == ["set"]


@pytest.mark.parametrize(
    ("text", "private"),
    [
        *((text, True) for text in ("BP tablet", "take my Quillon", "order Zorvex")),
        *((text, True) for text in ("दवा लेना", "மாத்திரை சாப்பிட", "吃药")),
        *((text, False) for text in ("water the roses", "पौधों को पानी देना", "浇花")),
    ],
)
def test_words_that_could_give_a_medicine_away_are_private(text, private):
    house = House(medicines=[MORNING | {"name": "Zorvex"}])
    reminder = Reminder(id="r", text=text, wall=house.now, at=house.now)
    assert is_private(house.care.look(house.now), reminder) == private
