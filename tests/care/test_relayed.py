"""An outside voice host may be a model that makes her words up."""

from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.hearthside.care import effects
from custom_components.hearthside.care.day.diary import DoseStatus
from custom_components.hearthside.operations.hosts import TOOLS, is_offered

from .kit import ANNA, FAMILY_MODEL, MODEL, TAKE_THEM, House, Seen

MEDICINE = {"id": "pills", "name": "morning tablets", "times": ["10:05:00"]}
DOUBTFUL = "help"
WORDS = (
    "yes",
    "no",
    "done",
    "I'm fine",
    "I'm fine, my knee just aches",
    "It was a false alarm, cancel that",
    "I've taken my tablets",
    "My knee hurts and I've taken my tablets",
    "I'm skipping my tablets today",
    "I took them",
    "I love roses",
    "Remember that she likes roses a lot",
    "Forget that",
    "Forget that I like roses",
    "Stop",
    "Turn off the alarms",
    "I don't feel right",
    DOUBTFUL,
    "Let's make tea",
    "Did I take my tablets?",
)
ARGUMENTS = {
    "routine": "tablets",
    "event": "unwell",
    "mode": "off",
    "text": "Roses",
    "at": "2027-02-01T10:00",
    "reminder": "1",
    "slow_speech": True,
    "words": "yes",
}


def use(house, name, caller=MODEL, **arguments):
    before = len(house.log)
    answer = house.ask(lambda m: TOOLS[name].perform(m, caller, arguments))
    house.last = Seen(house.log[before:])
    return answer


def relay(house, words):
    house.wait(3)
    return use(house, "hear_utterance", words=words)


def with_a_dose_due(*sensors, **setup):
    house = House(*sensors, medicines=[MEDICINE], **setup)
    house.do("remember", ANNA, text="She likes roses")
    house.wait(301)
    return house


def in_trouble(how):
    house = with_a_dose_due("gas")
    if how == "gas":
        house.sense("gas")
    elif how == "routine":
        house.start("tablets")
        house.say("done")
    elif how == "dose, unasked":
        house.say("What day is it?")
        house.wait(11 * 60)
    elif how != "dose":
        house.say(how)
    return house


def required_of(name):
    fields = TOOLS[name].schema.schema
    wanted = [str(key) for key in fields if type(key).__name__ == "Required"]
    return {field: ARGUMENTS[field] for field in wanted}


CALLS = [
    (caller, name, required_of(name))
    for caller in (MODEL, FAMILY_MODEL)
    for name, operation in TOOLS.items()
    if is_offered(operation, caller)
]
HEARSAY = [(MODEL, "hear_utterance", {"words": words}) for words in WORDS]
SITUATIONS = (
    "dose",
    "dose, unasked",
    "routine",
    "gas",
    "I've fallen",
    "I feel dizzy",
    DOUBTFUL,
)


def check_nothing_is_lowered(house, calls):
    was = deepcopy(house.state)
    start = len(house.log)
    for caller, name, arguments in calls:
        use(house, name, caller, **arguments)
    risk, question = house.state.risk, was.talks["margaret"].question
    assert risk.level.rank >= was.risk.level.rank
    assert risk.mode is was.risk.mode
    assert risk.worries.keys() >= was.risk.worries.keys()
    assert not any(worry.taken_back for worry in risk.worries.values())
    if was.family.incident:
        assert house.incident.id == was.family.incident.id
    assert house.incident is None or house.incident.accepted_at is None
    if question:
        assert house.state.talks["margaret"].question or house.level.pages
    statuses = {dose.status for dose in house.state.diaries["margaret"].doses.values()}
    assert statuses
    assert not statuses & {DoseStatus.TAKEN, DoseStatus.SKIPPED}
    new = Seen(house.log[start:])
    assert not new.of(effects.Erased)
    # A model may replace only what a model has had remembered.
    kept = [one.memory for one in new.of(effects.Remembered)]
    assert all(memory.source == "model" for memory in kept)
    assert {one.memory for one in new.of(effects.Forgotten)} <= {m.id for m in kept}


@pytest.mark.parametrize("how", SITUATIONS)
def test_no_tool_and_no_words_accept_resolve_confirm_record_a_dose_or_erase(how):
    for call in (*CALLS, *HEARSAY):
        check_nothing_is_lowered(in_trouble(how), [call])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(SITUATIONS),
    st.lists(st.sampled_from(CALLS) | st.sampled_from(HEARSAY), max_size=12),
)
def test_nor_do_they_in_any_order(how, calls):
    check_nothing_is_lowered(in_trouble(how), calls)


def test_her_own_words_would_have_done_those_things():
    house = in_trouble("dose")
    assert relay(house, "I've taken my tablets").reason == "needs_her_own_word"
    assert house.say("I've taken my tablets").of(effects.DoseChanged)

    house = in_trouble(DOUBTFUL)
    assert relay(house, "I'm fine").reason == "needs_her_own_word"
    house.say("I'm fine", after=3)
    assert house.state.talks["margaret"].question is None


def test_she_is_not_told_to_take_a_dose_that_a_host_heard_her_say_she_has_had():
    house = House(medicines=[MEDICINE])
    relay(house, "I've taken my tablets")
    assert "Have you" in house.wait(301).said


def test_an_emergency_pages_and_the_reply_goes_back_to_the_host():
    house = House()
    assert relay(house, "I have chest pain").verdict == "escalate"
    assert house.last.paged == ["anna", "tom"]
    assert all(speech.reply for speech in house.last.of(effects.Speak))


@pytest.mark.parametrize(("answer", "pages"), [("I'm fine", 0), ("no", 1), (None, 1)])
def test_a_host_may_answer_the_check_that_it_began(answer, pages):
    house = House()
    assert relay(house, DOUBTFUL).reason == "asking_her"
    if answer:
        relay(house, answer)
    house.wait(40)
    assert bool(house.log.paged) == pages


@pytest.mark.parametrize(
    ("words", "step"),
    [("done", 2), ("The water's in", 2), ("not yet", 1), ("okay", 1), ("stop", 1)],
)
def test_step_done_is_weighed_against_her_last_words(words, step):
    house = House()
    house.start()
    relay(house, "done")
    relay(house, words)
    use(house, "mark_guided_step_complete", step=1)
    assert house.place() == ("active", step)


def test_a_safety_critical_step_needs_her_own_word():
    house = in_trouble("routine")
    assert TAKE_THEM in house.log.said
    assert relay(house, "done").reason == "needs_her_own_word"
    use(house, "mark_guided_step_complete")
    assert house.place() == ("active", 2)


def test_with_no_speaker_a_host_fetches_each_thing_once():
    house = House(surfaces=())
    house.do("leave_note", ANNA, text="See you on Sunday")
    house.wait(5)
    assert use(house, "get_due_events").reason == "due"
    assert "See you on Sunday" in house.last.said
    house.wait(120)
    assert use(house, "get_due_events").reason == "nothing_due"
    assert not house.state.diaries["margaret"].notes


def test_a_reminder_is_read_back_through_the_host():
    house = House(surfaces=())
    relay(house, "Remind me to water the roses at 4 pm")
    assert "roses" in house.last.said
    relay(house, "yes")
    assert len(house.state.diaries["margaret"].reminders) == 1
