import pytest

from custom_components.hearthside.care.effects import LedgerRow, PassOn, Speak

from .kit import ANNA, HERSELF, MOTION, PRESENCE, House, routine

THREE = routine("Find the cup.", "Find the spoon.", "Find the milk.", activity="drink")


def making(*steps, sensors=(), **more):
    house = House(*sensors, routines=[routine(*steps, **more) if steps else THREE])
    house.start()
    return house


def test_tea_is_made_one_step_at_a_time_and_reaches_the_ledger_once():
    house = House()
    assert "Put a tea bag in your cup" in house.say("let's make tea").said
    for step in (2, 3, 4):
        assert house.say("done").of(Speak)[-1].listen
        assert house.place() == ("active", step)
    house.wait(180)
    house.say("done")
    assert house.say("done").outcomes == ["completed"]
    house.say("done")
    rows = house.call("get_ledger", ANNA).data["rows"]
    assert [(row["activity"], row["evidence"]) for row in rows] == [("drink", "said")]


@pytest.mark.parametrize(
    ("outcome", "end"),
    [
        ("stopped", lambda house: house.say("stop")),
        ("stopped", lambda house: house.do("stop_routine")),
        ("stuck", lambda house: house.wait(hours=1)),
        ("removed", lambda house: house.edit(routines=[])),
        ("removed", lambda house: house.edit(residents=[])),
        ("interrupted", lambda house: house.crash(hours=1)),
    ],
)
def test_no_other_outcome_reaches_the_ledger(outcome, end):
    house = making()
    assert end(house).outcomes == [outcome]
    assert house.log.of(LedgerRow) == []


def test_a_routine_with_no_activity_writes_no_row():
    house = making("Find the cup.")
    assert house.say("done").outcomes == ["completed"]
    assert house.log.of(LedgerRow) == []


def test_a_session_has_a_timeline_in_the_store():
    house = making("Find the cup.")
    session = house.state.sessions["margaret"].id
    house.say("done")
    events = house.call("get_timeline", ANNA, subject=session, kind="session").data
    steps = ["started", "step_entered", "step_done", "finished"]
    assert [event["what"] for event in events["events"]] == steps


def test_a_prompt_is_a_template_and_says_who_is_speaking():
    said = making("Sit down, {{ name }}.").log.said
    assert said.startswith("Margaret, it's Hearthside.")
    assert "Sit down, Margaret." in said


def test_retries_give_the_least_help_first_and_then_escalate():
    house = making({"prompt": "Make toast.", "simpler": ["Get bread.", "Hold it."]})
    house.say("the weather is nice today", after=0)
    assert house.wait(299).said == ""
    assert "Get bread." in house.wait(1).said
    assert "Hold it." in house.wait(300).said
    seen = house.wait(300)
    assert house.place() == ("escalated", 1)
    assert (seen.notified, seen.paged) == (["anna"], [])
    for part in ("Tea", "Make toast.", "never confirmed", "weather is nice"):
        assert part in seen.told()


def test_settings_resolve_step_then_routine_then_home():
    first = {"prompt": "One.", "timeout": 20, "voice": "a", "language": "hi"}
    tea = routine(first, "Two.", timeout=40, voice="b", surfaces=["hall"])
    house = House(routines=[tea], timeout=80, attempts=1, voice="c")
    (speech,) = house.start().of(Speak)
    assert (speech.voice, speech.language, speech.surfaces) == ("a", "hi", ("hall",))
    (speech,) = house.say("done").of(Speak)
    assert (speech.voice, speech.language) == ("b", "en")
    house.wait(39)
    assert house.place() == ("active", 2)
    house.wait(1)
    assert house.place() == ("escalated", 2)


def test_a_routines_own_contact_hears_first():
    assert making("One.", contacts=["tom"]).wait(900).notified == ["tom"]


def test_a_step_is_skipped_while_its_condition_holds():
    house = making()
    house.skipped.add("Find the spoon.")
    assert "Find the milk." in house.say("done").said


def test_a_step_lasts_its_minimum_duration():
    house = making({"prompt": "Brew it.", "min_duration": 180}, "Drink it.")
    house.say("done")
    assert house.place() == ("waiting", 1)
    assert "long enough" in house.wait(170).said
    house.say("done")
    assert house.place() == ("active", 2)


def test_a_repeated_done_does_not_pass_a_second_step():
    house = making()
    house.say("done")
    house.say("done", after=1)
    house.wait(60)
    assert house.call("complete_step", HERSELF, step=1).verdict == "record"
    assert house.place() == ("active", 2)


@pytest.mark.parametrize(
    "words",
    ["", "thank you", "okay", "not yet", "no", "the weather is nice today", "that far"],
)
def test_unclear_echoed_or_invented_speech_never_advances_a_step(words):
    house = making()
    house.say(words, after=4)
    assert house.place() == ("active", 1)


def test_a_prompt_that_sounds_like_a_reply_is_known_as_an_echo():
    house = making("Say I have done that.", "Two.")
    assert house.say("I have done that", after=4).said == ""
    assert house.place() == ("active", 1)


def test_a_television_cannot_keep_the_microphone_open():
    house = making()
    turns = [house.say("the weather is nice today").of(Speak)[0] for _ in range(3)]
    assert [turn.listen for turn in turns] == [True, True, False]


def test_not_yet_buys_time_but_not_for_ever():
    house = making()
    for _ in range(8):
        house.say("not yet", after=200)
    assert (house.place(), house.log.deliveries) == (("active", 1), [])
    assert "far longer" in house.say("not yet", after=200).told()


def test_saying_that_she_is_stuck_brings_more_help_and_then_the_family():
    house = making({"prompt": "Make toast.", "simpler": ["Get bread."]})
    assert "Get bread." in house.say("I'm stuck").said
    house.say("I'm stuck")
    assert "said that they were stuck" in house.say("I'm stuck").told()


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("say that again", "Find the cup."),
        ("what day is it", "Tuesday 5 January"),
        ("what time is it", "10:00 in the morning"),
        ("are you a real person", "I'm a computer"),
        ("what do you tell my daughter", "I tell Anna and Tom"),
    ],
)
def test_she_may_ask_things_without_losing_her_place(words, answer):
    house = making()
    (reply,) = house.say(words).of(Speak)
    assert answer in reply.text
    assert reply.listen
    assert house.place() == ("active", 1)


@pytest.mark.parametrize(
    "words", ["turn off the kitchen light", "no, turn off the kitchen light"]
)
def test_a_home_command_is_passed_on_in_mid_routine(words):
    house = making()
    assert len(house.say(words).of(PassOn)) == 1
    assert house.place() == ("active", 1)


def test_a_plain_reply_is_never_left_to_a_model():
    assert making().say("not yet").of(PassOn) == [PassOn("margaret", understood=True)]
    assert making().say("done").of(PassOn) == []


def test_she_is_summoned_twice_and_then_it_gives_up():
    house = House(*MOTION)
    assert "Are you there?" in house.start().said
    assert house.wait(299).said.count("Are you there?") == 1
    assert house.wait(1).outcomes == ["summon_timeout"]


@pytest.mark.parametrize(
    ("words", "place"),
    [("yes", ("active", 1)), ("not yet", ("summoning", 1)), ("no", None)],
)
def test_she_answers_the_summons(words, place):
    house = making(sensors=MOTION)
    house.say(words)
    assert house.place() == place


def test_a_routine_that_is_switched_off_does_not_start():
    house = House(routines=[THREE | {"enabled": False}])
    assert house.call("start_routine", routine="tea").reason == "routine_disabled"


def test_she_is_called_from_where_she_is_to_where_the_routine_is():
    house = House(*PRESENCE, routines=[THREE | {"surfaces": ["kitchen"]}])
    house.sense("bedroom_presence")
    (call,) = house.start().of(Speak)
    assert call.surfaces == ("bedroom",)
    assert "come to the kitchen" in call.text
    (prompt,) = house.sense("kitchen_presence").of(Speak)
    assert (prompt.surfaces, house.place()) == (("kitchen",), ("active", 1))


def test_a_room_known_to_be_empty_is_never_spoken_to():
    house = House(*PRESENCE)
    house.start()
    assert house.wait(hours=1).outcomes == ["summon_timeout"]
    assert house.log.said == ""
    assert house.log.records("talk") == []


def test_she_is_followed_to_another_room():
    house = making(sensors=PRESENCE)
    house.sense("kitchen_presence")
    house.sense("kitchen_presence", value=False)
    house.sense("hall_presence")
    (prompt,) = house.wait(5).of(Speak)
    assert prompt.surfaces == ("hall",)


@pytest.mark.parametrize(("away", "place"), [(600, ("active", 2)), (1000, None)])
def test_her_place_is_held_for_the_resume_grace(away, place):
    house = making(sensors=PRESENCE)
    house.sense("kitchen_presence")
    house.say("done")
    house.sense("kitchen_presence", value=False)
    assert house.wait(away).said == ""
    house.sense("kitchen_presence")
    assert house.place() == place


def test_her_place_is_held_through_a_check():
    house = making()
    house.say("help")
    assert house.place() == ("paused", 1)
    assert "Find the cup." in house.say("yes").said
    assert house.place() == ("active", 1)


def test_a_restart_resumes_at_the_same_step():
    house = making()
    house.say("done")
    assert "Let's carry on: Tea. Find the spoon." in house.crash(60).said
    house.say("done")
    assert house.place() == ("active", 3)


def test_could_not_speak_is_not_reported_as_no_answer():
    house = House()
    house.voice = "fails"
    house.start()
    assert "could not speak" in house.wait(900).told()


def test_a_sensor_can_advance_a_step():
    step = {"prompt": "Boil it.", "evidence": "kettle", "advance_on_evidence": True}
    assert (
        "Pour it." in making(step, "Pour it.", sensors=["kettle"]).sense("kettle").said
    )


def test_a_sensor_waits_for_the_minimum_duration():
    step = {"prompt": "Boil.", "evidence": "kettle", "advance_on_evidence": True}
    house = making(step | {"min_duration": 60}, "Pour.", sensors=["kettle"])
    assert house.sense("kettle").said == ""
    assert "Pour." in house.wait(60).said


def test_she_is_left_in_peace_while_a_sensor_shows_progress():
    house = making({"prompt": "Boil.", "evidence": "kettle"}, sensors=["kettle"])
    for _ in range(3):
        assert house.wait(250).said == ""
        house.pulse("kettle")
    assert "far longer" in house.wait(150).told()


def test_a_sensor_that_disagrees_asks_once_and_cannot_trap_her():
    house = making(
        {"prompt": "Boil.", "evidence": "kettle"}, "Pour.", sensors=["kettle"]
    )
    assert "Have you done that step?" in house.say("done").said
    house.say("yes")
    assert house.place() == ("active", 2)


@pytest.mark.parametrize("minutes", [16, 29.5, 32])
def test_carrying_on_calls_the_family_off(minutes):
    house = making()
    house.wait(minutes=minutes - 0.3)
    assert "Nobody is needed" in house.say("done").told()
    assert (house.place(), house.incident, house.level) == (("active", 2), None, "low")


def test_being_stuck_and_still_is_asked_about_and_then_pages():
    house = making()
    house.wait(minutes=28)
    seen = house.wait(minutes=1)
    assert ("Are you all right" in seen.said, seen.paged) == (True, [])
    assert house.wait(minutes=1).paged == ["anna"]


def test_a_stuck_routine_repeats_ever_more_rarely_and_lets_her_sleep():
    house = making(sensors=MOTION)
    house.pulse("kitchen_motion")
    house.wait(minutes=16)
    house.pulse("bedroom_motion")
    night = house.wait(hours=12)
    assert (night.said, night.paged) == ("", [])
    assert night.but_summaries.notified.count("anna") == 6
    assert house.wait(hours=4).notified == ["anna", "tom"]


def test_a_second_routine_waits_for_the_first():
    house = House()
    house.start()
    assert house.call("start_routine", routine="tea").verdict == "record"
    assert house.call("start_routine", routine="tablets").reason == "busy"


def test_an_edit_keeps_her_on_the_same_step():
    house = making()
    house.say("done")
    steps = ("Wash up.", "Find the cup.", "Find the spoon.", "Find the jug.")
    assert house.edit(routines=[routine(*steps) | {"name": "Cuppa"}]).said == ""
    assert house.place() == ("active", 3)
    assert "Find the jug." in house.say("done").said


def test_a_step_that_is_replaced_is_said_before_it_can_be_passed():
    house = making()
    assert "Find the jug." in house.edit(routines=[routine("Find the jug.")]).said


def test_a_step_added_during_the_summons_is_not_missed():
    house = making(sensors=MOTION)
    house.edit(routines=[routine("Wash up.", "Find the cup.")])
    assert "Wash up." in house.sense("kitchen_motion").said


@pytest.mark.parametrize("words", ["get help", "please call my daughter"])
def test_a_call_for_help_pages_with_the_routine_and_the_step(words):
    house = House()
    house.start()

    seen = house.say(words)

    assert house.place() == ("escalated", 1)
    assert seen.paged.count("anna") == 1
    for fact in ("Tea", "Put a tea bag in your cup", "asked for help", words):
        assert fact in seen.told()


def test_she_carries_on_after_taking_back_a_call_for_help():
    house = House()
    house.start()
    house.say("get help")

    assert "Put a tea bag" in house.say("false alarm").said
    assert house.place() == ("active", 1)
    assert house.incident is None
