"""A family member leading a session, and trying a routine out."""

import pytest

from custom_components.hearthside.care import effects

from .kit import (
    ANNA,
    AUTOMATION,
    CONTACTS,
    FAMILY_MODEL,
    HERSELF,
    MODEL,
    TABLETS,
    TAKE_THEM,
    TOM,
    House,
    contact,
    routine,
)

BREW = {"prompt": "Let it brew.", "min_duration": 180}
TEA = routine("Fill the kettle.", BREW, "Pour it.", activity="drink")
LEADING = ("say_for_family", "advance_step", "complete_routine", "release_routine")


def begun(*sensors, key="tea", **setup):
    house = House(*sensors, routines=(TEA, TABLETS), **setup)
    house.start(key)
    return house


def stuck(*sensors):
    house = begun(*sensors)
    house.wait(900)
    assert house.place() == ("escalated", 1)
    return house


def taken_over(*sensors, **setup):
    house = begun(*sensors, **setup)
    house.do("take_over", ANNA)
    return house


def test_taking_over_a_stuck_routine_accepts_its_incident():
    house = stuck()
    house.do("take_over", TOM, routine="tea")

    assert house.place() == ("taken_over", 1)
    assert house.incident.accepted_by == "tom"
    assert "Tom is dealing with this" in house.last.told("anna")
    house.do("advance_step", TOM)
    assert (house.place(), house.incident) == (("taken_over", 2), None)


def test_taking_over_answers_her_request_for_family():
    house = begun()
    assert house.say("call Anna").paged == ["anna"]
    house.do("take_over", ANNA)

    assert not house.wait(minutes=9).paged
    assert house.wait(minutes=1).paged == ["anna"]


def test_taking_over_does_not_accept_a_fall_in_the_same_incident():
    house = stuck("fall")
    house.sense("fall")
    house.do("take_over", ANNA)

    assert house.incident.accepted_at is None
    assert house.wait(minutes=2).paged


@pytest.mark.parametrize("caller", [AUTOMATION, FAMILY_MODEL, HERSELF, MODEL])
@pytest.mark.parametrize("name", ["take_over", "rehearse_routine", *LEADING])
def test_only_family_in_person_can_lead(caller, name):
    refusal = taken_over().call(name, caller)
    assert refusal.reason in {"not_allowed", "needs_a_person"}


@pytest.mark.parametrize("name", LEADING)
def test_a_routine_that_is_going_well_must_be_taken_over_first(name):
    house = begun()
    words = {"text": "Hello"} if name == "say_for_family" else {}
    assert house.call(name, ANNA, **words).reason == "not_taken_over"


def test_the_carers_words_are_spoken_as_typed_and_attributed():
    house = taken_over(voice="amy")
    text = "The {{ blue }} one, {name}."
    seen = house.do("say_for_family", ANNA, text=text)

    (speech,) = seen.of(effects.Speak)
    assert (speech.text, speech.voice, speech.listen) == (text, "amy", True)
    (turn,) = seen.records("talk")
    assert (turn.what, turn.detail) == ("family", {"text": text, "by": "Anna"})
    assert turn.subject == house.state.sessions["margaret"].id


def test_the_carer_and_not_the_companion_decides():
    house = taken_over()
    house.say("I've done that")
    assert not house.say("the blue jug is on the shelf").of(effects.PassOn)
    house.do("complete_step", MODEL)
    house.do("report_stuck", MODEL)

    assert not house.wait(minutes=9).said
    assert house.place() == ("taken_over", 1)


def test_her_words_still_get_the_emergency_check():
    assert taken_over().say("I've fallen and I can't get up").paged


@pytest.mark.parametrize("question", ["Are you a real person", "Is somebody with you?"])
def test_the_companion_does_not_deny_that_family_is_helping(question):
    assert "Anna is lending a hand" in taken_over().say(question).said


def test_a_minimum_duration_still_applies():
    house = taken_over()
    house.do("advance_step", ANNA, step=1)

    assert house.call("advance_step", ANNA).data == {"seconds_left": 180}
    assert house.call("complete_routine", ANNA).reason == "too_early"
    assert "long enough" in house.wait(180).said
    assert house.call("advance_step", ANNA, step=1).reason == "not_the_current_step"
    (row,) = house.do("complete_routine", ANNA).of(effects.LedgerRow)
    assert row.evidence == "carer_saw"


def test_finishing_cannot_stand_for_a_dose():
    house = taken_over(key="tablets")
    assert house.call("complete_routine", ANNA).reason == "critical_step_left"


def test_handing_back_never_instructs_a_dose_twice():
    house = taken_over(key="tablets")
    house.do("advance_step", ANNA)
    assert "Have you done that step?" in house.do("release_routine", ANNA).said


def test_handing_back_gives_her_every_attempt_again():
    house = stuck()
    house.do("take_over", ANNA)
    assert "Fill the kettle" in house.do("release_routine", ANNA).said

    house.wait(899)
    assert (house.place(), house.incident) == (("active", 1), None)


def test_a_forgotten_takeover_goes_back_to_the_companion():
    house = taken_over()
    house.wait(minutes=9)
    house.do("say_for_family", ANNA, text="Still here.")
    house.wait(minutes=9)
    assert house.place() == ("taken_over", 1)

    assert "Fill the kettle" in house.wait(minutes=1).said
    assert house.place() == ("active", 1)


def test_a_forgotten_takeover_of_a_stuck_routine_calls_the_family_again():
    house = stuck()
    house.do("take_over", ANNA)

    assert "has not marked it resolved" in house.wait(minutes=10).told("anna")
    assert house.place() == ("escalated", 1)
    assert house.wait(minutes=15).paged


def test_a_takeover_that_ends_during_an_alarm_does_not_talk_over_it():
    house = taken_over("fall")
    house.sense("fall")
    assert "kettle" not in house.wait(minutes=11).said
    assert house.place() == ("paused", 1)


def test_a_takeover_survives_a_restart_but_not_a_long_outage():
    house = taken_over()
    assert not house.crash(minutes=2).said
    assert house.call("get_step").data["helper"] == "Anna"

    assert house.crash(hours=3).outcomes == ["interrupted"]


def test_the_carer_cannot_talk_over_a_check_or_an_order_to_leave():
    house = taken_over("gas")
    house.sense("gas")
    assert house.call("say_for_family", ANNA, text="Stay").reason == "must_leave"


@pytest.mark.parametrize("words", ["I've done that", "I'm stuck", None])
def test_a_rehearsal_tells_nobody_and_counts_for_nothing(words):
    house = House(routines=(TABLETS,))
    house.do("rehearse_routine", ANNA, routine="tablets")
    while house.place():
        house.say(words) if words else house.wait(300)

    kept = effects.LedgerRow | effects.SessionRow | effects.SessionEnded
    assert not house.log.of(kept | effects.Notify | effects.DoseChanged)
    assert all("only a practice" in one.text for one in house.log.of(effects.Speak))
    assert house.start("tablets").said


@pytest.mark.parametrize("words", ["I've fallen and I can't get up", "call Anna"])
def test_a_call_for_help_in_a_rehearsal_is_real(words):
    house = House()
    house.do("rehearse_routine", ANNA, routine="tea")
    assert house.say(words).paged
    assert "stuck" not in house.causes


def test_a_real_routine_displaces_a_rehearsal_and_never_the_reverse():
    house = House()
    house.do("rehearse_routine", ANNA, routine="tea")
    house.start("tea")

    assert not house.state.sessions["margaret"].rehearsal
    assert house.call("rehearse_routine", ANNA, routine="tablets").reason == "busy"


def test_hearing_a_step_says_that_it_is_a_practice():
    house = House()
    said = house.do("hear_step", ANNA, routine="tablets", step=2).said

    assert said.index("only a practice") < said.index(TAKE_THEM)
    assert house.place() is None
    assert house.call("hear_step", ANNA, routine="tea", step=9).reason == "no_such_step"


def test_a_step_is_not_played_into_a_session():
    assert stuck().call("hear_step", ANNA, routine="tea", step=3).reason == "not_free"


def test_trying_a_sentence_does_nothing():
    house = House()
    read = house.call("try_sentence", ANNA, text="I've fallen and I can't get up").data

    assert (read["triage"], read["topic"]) == ("emergency", "fall")
    assert [effect.kind for effect in house.last] == ["verdict"]
    read = house.call("try_sentence", ANNA, text="I've taken my tablets").data
    assert read["errand"] == "dose_taken"


def test_a_false_alarm_is_recorded_and_told():
    house = House("button")
    house.sense("button")
    seen = house.do("resolve_incident", ANNA, false_alarm=True)

    assert "false_alarm" in [record.what for record in seen.records("incident")]
    assert "false alarm" in seen.told("tom")


def test_responder_notes_reach_only_the_responders_actions():
    centre = contact("Centre", 3, responder=[{"action": "script.call"}])
    house = House("button", contacts=(*CONTACTS, centre), responder_notes="Key 4821")
    sent = house.sense("button").deliveries

    assert [d.channel.medium for d in sent if "4821" in repr(d)] == ["responder"]
    assert not any("4821" in delivery.message.text for delivery in sent)
