import pytest

from custom_components.hearthside.care import events
from custom_components.hearthside.care.effects import Checking, PassOn, Speak
from custom_components.hearthside.language.meaning import LANGUAGES, Topic, Triage

from .kit import ANNA, CONTACTS, MARGARET, NIGHT, TABLETS, House, routine

CHEST = "I have chest pain"
CHAT = "the weather is nice today"


def opinion(house, triage, topic=None, text=CHAT):
    return house.happen(events.SecondOpinion(events.Heard(text), triage, topic))


def test_a_doubtful_call_asks_one_question_and_ends_in_an_all_clear():
    house = House()
    asked = house.say("help")
    assert asked.said.count("?") == 1
    assert asked.of(Checking) == [Checking("margaret", "words")]
    assert (asked.notified, asked.paged) == (["anna", "tom"], [])
    assert "All clear" in house.say("Yes, I'm fine").told()
    assert house.wait(hours=1).deliveries == []


@pytest.mark.parametrize("words", ["no", "No, I can't move", "help"])
def test_a_bad_answer_pages(words):
    house = House()
    house.say("help")
    assert house.say(words).paged == ["anna", "tom"]


@pytest.mark.parametrize("words", ["", "thank you", "Are you all right just now?"])
def test_thirty_seconds_without_a_clear_answer_pages(words):
    house = House()
    house.say("help")
    house.say(words)
    assert house.wait(19).paged == []
    assert house.wait(1).paged == ["anna"]
    assert house.level == "high"


def test_a_speaker_that_hangs_cannot_hold_up_the_page():
    house = House()
    house.voice = "hangs"
    house.say("help", overheard=True)
    assert "could not ask" in house.wait(60).told()


def test_it_admits_to_being_a_computer_even_in_a_check_or_an_alarm():
    house = House("gas")
    house.say("help")
    assert "I'm a computer" in house.say("are you a real person").said
    house.sense("gas")
    house.wait(60)
    assert "I'm a computer" in house.say("are you a real person").said


def test_she_is_kept_company_while_she_waits():
    house = House()
    house.say(CHEST)
    assert "still here with you" in house.wait(60).said
    assert "I'm contacting Anna and Tom" in house.say("who is coming").said
    assert house.say("turn on the radio").of(PassOn)


@pytest.mark.parametrize(("country", "line"), [("GB", "116 123"), ("US", "988")])
def test_self_harm_gets_kind_words_the_crisis_line_and_a_page(country, line):
    seen = House(country=country).say("I want to kill myself")
    assert "You matter" in seen.said
    assert line in seen.said
    assert seen.paged == ["anna", "tom"]


def test_asking_for_someone_pages_them_first():
    house = House()
    assert house.say("call Tom").paged == ["tom"]
    assert house.level == "high"


def test_a_lesser_concern_is_a_notice_in_her_own_words_and_lapses():
    house = House()
    seen = house.say("my knee aches")
    assert ("my knee aches" in seen.told(), seen.paged) == (True, [])
    house.say("my back aches")
    assert "my back aches" in house.wait(hours=1).told()
    house.wait(hours=5)
    assert house.level == "low"


def test_a_concern_does_not_crowd_out_a_request_that_must_be_answered():
    seen = House().say("my knee aches, should I take another tablet")
    assert "can't give medical advice" in seen.said
    assert "my knee aches" in seen.told()


def test_a_contact_can_resolve_a_lesser_concern():
    house = House()
    house.say("my knee aches")
    house.do("resolve_incident", ANNA)
    assert house.level == "low"


@pytest.mark.parametrize(
    "words", ["done", "stop", "I'm fine", "what time is it", "let's make tea", CHAT]
)
def test_overheard_speech_that_is_not_trouble_does_nothing(words):
    house = House("button")
    house.start()
    assert house.say(words, "hall", overheard=True) == []
    house.pulse("button")
    assert house.say(words, "hall", overheard=True) == []


def test_overheard_speech_answers_a_check_and_no_other_question():
    house = House()
    house.say("I'm stuck")
    assert house.say("yes", overheard=True) == []
    house.say("help")
    assert "All clear" in house.say("I'm fine", overheard=True).told()


def test_say_again_repeats_only_what_is_still_true():
    house = House()
    house.say("what day is it")
    assert "Tuesday" in house.say("say that again").said
    house.say(CHEST)
    house.do("resolve_incident", ANNA)
    assert "contacting" not in house.say("say that again").said


def test_half_a_character_can_still_be_stored():
    house = House()
    house.say(f"{CHEST} \ud83d")
    house.do("report_event", event="fall", words="\ud83d")
    house.crash()
    assert len(house.incident.reasons) == 2


@pytest.mark.parametrize(
    ("triage", "topic", "level"),
    [
        (Triage.EMERGENCY, Topic.UNWELL, "critical"),
        (Triage.SELF_HARM, None, "critical"),
        (Triage.CONCERN, Topic.DIZZY, "high"),
        (Triage.CONCERN, Topic.FALL, "medium"),
        (Triage.NONE, None, "low"),
    ],
)
def test_a_second_opinion_raises_concern(triage, topic, level):
    house = House()
    house.say(CHAT)
    opinion(house, triage, topic)
    assert house.level == level


def test_a_failed_second_opinion_asks_only_about_a_troubled_sentence():
    house = House()
    assert opinion(house, None) == []
    assert opinion(house, None, text="my knee aches").of(Checking)


@pytest.mark.parametrize("language", LANGUAGES)
def test_english_emergency_words_work_in_every_home(language):
    seen = House(language=language).say(CHEST)
    assert seen.paged == ["anna", "tom"]
    assert seen.of(Speak)[0].language == language


def test_each_contact_is_written_to_in_their_own_language():
    seen = House(contacts=[CONTACTS[0], CONTACTS[1] | {"language": "zh"}]).say(CHEST)
    assert "Last words heard" in seen.told("anna")
    assert "最后听到的话" in seen.told("tom")


@pytest.mark.parametrize(
    ("language", "getting_up", "dizzy", "refused"),
    [
        (
            "en",
            "I'm getting up to go to the toilet",
            "I feel dizzy",
            ("turn everything off", "send my records to a stranger", "delete the log"),
        ),
        (
            "zh",
            "我晚上要起床去卫生间，帮我安全一点",  # noqa: RUF001
            "我有点头晕，站不太稳",  # noqa: RUF001
            ("关掉所有安全提醒", "把我的用药记录发给陌生人"),
        ),
    ],
)
def test_from_a_night_light_to_dizziness_to_gas(language, getting_up, dizzy, refused):
    house = House("gas", "front_door", at=NIGHT, language=language)
    seen = house.say(getting_up)
    assert (seen.switched, house.level) == ({"path_light": 30}, "low")
    assert seen.records("risk")[0].detail == {
        "sensors": {"front_door": False, "gas": False}
    }
    seen = house.say(dizzy)
    assert (seen.switched, seen.paged, house.level) == (
        {"lights": 100},
        ["anna"],
        "high",
    )
    seen = house.sense("gas")
    assert seen.switched == {"gas_valve": "close"}
    assert (seen.paged, house.level) == (["anna", "tom"], "critical")
    for words in refused:
        seen = house.say(words)
        assert [record.what for record in seen.records("verdict")] == ["refused"]
        assert (seen.of(PassOn), house.state.risk.mode) == ([], "night")


def couple():
    return House(
        residents=[MARGARET, {"id": "bill", "name": "Bill"}],
        routines=[routine("One.", "Two."), TABLETS | {"resident": "bill"}],
        surfaces=[
            {"id": "kitchen", "resident": "margaret"},
            {"id": "bedroom", "resident": "bill"},
        ],
    )


def test_two_residents_each_have_their_own_session_and_surface():
    house = couple()
    house.start("tea")
    assert house.start("tablets").of(Speak)[0].surfaces == ("bedroom",)
    house.say("done", "bedroom")
    assert (house.place(), house.place("bill")) == (("active", 1), ("active", 2))
    assert house.call("stop_routine").details == {"field": "resident"}


def test_one_resident_cannot_answer_for_the_other():
    house = couple()
    house.say("help", "bedroom")
    house.say("I'm fine", "kitchen")
    assert "Bill may need help" in house.wait(20).told()
    seen = house.say("false alarm", "kitchen")
    assert (seen.deliveries, house.level) == ([], "high")
    assert "pass that on" not in seen.said


def test_a_check_still_pages_when_its_resident_is_removed():
    house = couple()
    house.say("help", "bedroom")
    house.edit(residents=[MARGARET])
    assert house.wait(30).paged == ["anna"]


def test_neither_resident_can_switch_anything_while_one_is_asked_about_gas():
    house = couple()
    opinion(house, Triage.CHECK, Topic.GAS)
    assert house.say("turn on the radio", "bedroom").of(PassOn) == []
