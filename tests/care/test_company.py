"""Check-ins, memory, messages and the summary. The sentences are model-written."""

import pytest

from custom_components.hearthside.care.day.reflection import was_a_command
from custom_components.hearthside.care.effects import PassOn, Reflect, Speak

from .kit import ANNA, MARGARET, MORNING, House, contact

CHECKED_ON = [MARGARET | {"check_ins": ["10:00"]}]
SAYS = {
    "en": {
        "fine": "I'm feeling pretty good",
        "remember": "Remember that my keys are in the drawer",
        "recall": "Where are my keys?",
        "fact": "in the drawer",
        "forget": "forget that",
        "tell": "Tell my daughter the roses are out",
        "message": "the roses are out",
        "yes": "yes",
        "quiet": "Please be quiet for a while",
        "slower": "speak more slowly",
        "private": "Stop sharing things",
        "chat": "My sister Jean showed me her new kitchen curtains yesterday",
        "terse": "Hmm",
    },
    "hi": {
        "fine": "मैं ठीक हूँ",
        "remember": "याद रखना कि मेरी चाबी दराज़ में है",
        "recall": "मेरी चाबी कहाँ है?",
        "fact": "दराज़ में",
        "forget": "चाबी वाली बात भूल जाओ",
        "tell": "बेटी को बता दो कि गुलाब खिल गए",
        "message": "गुलाब खिल गए",
        "yes": "हाँ",
        "quiet": "थोड़ी देर चुप रहो",
        "slower": "धीरे बोलो",
        "private": "शेयर करना बंद करो",
        "chat": "मेरी बहन ने कल रसोई के नए परदे दिखाए",
        "terse": "मौसम",
    },
    "ta": {
        "fine": "நல்லா இருக்கேன்",
        "remember": "என் சாவி மேசையில் இருக்கு ஞாபகம் வச்சுக்கோ",
        "recall": "என் சாவி எங்கே?",
        "fact": "மேசையில்",
        "forget": "அதை மறந்துடு",
        "tell": "என் மகளிடம் ரோஜா பூத்திருக்கு என்று சொல்லு",
        "message": "ரோஜா பூத்திருக்கு",
        "yes": "ஆமா",
        "quiet": "கொஞ்ச நேரம் அமைதியா இரு",
        "slower": "மெதுவா பேசு",
        "private": "பகிர்வதை நிறுத்து",
        "chat": "என் தங்கை நேற்று ஆற்றங்கரையில் புதிய கோயில் காட்டினாள்",
        "terse": "மழை",
    },
    "zh": {
        "fine": "我挺好的",
        "remember": "记住我的钥匙在抽屉里",
        "recall": "我的钥匙在哪里",
        "fact": "抽屉里",
        "forget": "忘掉钥匙的事",
        "tell": "告诉我女儿玫瑰开了",
        "message": "玫瑰开了",
        "yes": "好的",
        "quiet": "安静一会儿",
        "slower": "说慢一点",
        "private": "不要再分享了",
        "chat": "我妹妹昨天陪我沿着河边散步看风景",
        "terse": "下雨",
    },
}
every_language = pytest.mark.parametrize(("language", "says"), SAYS.items(), ids=SAYS)


def checked_on(**setup):
    house = House(at="2027-01-05T09:59", residents=CHECKED_ON, **setup)
    house.until("10:00")
    return house


def summary(house, resident="margaret"):
    return house.call("get_summary", ANNA, resident=resident).data["summary"]


@every_language
def test_a_check_in_records_how_she_is_in_her_own_words(language, says):
    house = checked_on(language=language)
    assert house.phrase("check_in.how_are_you") in house.log.said
    house.say(says["fine"])
    assert house.until("19:00").deliveries == []
    assert says["fine"] in house.until("19:31").told()


@pytest.mark.parametrize("words", ["thank you", ""])
def test_an_unanswered_check_in_is_news_whatever_a_recogniser_makes_up(words):
    house = checked_on()
    house.say(words)
    assert "did not answer the check-in" in house.until("11:00").told()


@pytest.mark.parametrize("words", ["Lovely thanks", "Full of beans", "Not so bad"])
def test_a_short_answer_is_an_answer(words):
    house = checked_on()
    house.say(words)
    assert house.until("19:00").deliveries == []
    assert words in summary(house)


def test_not_being_able_to_ask_is_not_no_answer():
    house = checked_on(surfaces=[])
    told = house.until("19:31").told()
    assert "could not be made: 1" in told
    assert "answer" not in told


def test_a_silent_day_is_not_called_quiet():
    house = checked_on(medicines=[MORNING | {"times": ["12:00"]}])
    house.until("19:29")
    text = summary(house)
    assert all(part in text for part in ("did not hear", "missed", "no answer: 1"))
    assert "quiet" not in text


def test_small_talk_counts_as_hearing_from_her():
    house = House()
    house.say("The blackbirds were singing in the hedge")
    assert "did not hear" not in summary(house)


def test_the_summary_says_what_could_not_be_seen():
    house = House("smoke")
    house.sense("smoke", None)
    assert "Not working, so not seen: smoke" in house.until("19:31").told()


def test_a_concern_in_answer_to_a_check_in_reaches_the_family():
    house = checked_on()
    assert "my knee aches" in house.say("Not so good, my knee aches").told()
    assert "did not answer" not in house.until("14:00").told()


def test_it_asks_how_something_went_once_and_only_when_it_is_over():
    house = checked_on()
    house.talk("fine", "My grandson has a cricket match on Thursday")
    asked = []
    for day in range(6, 10):
        asked.append("How did it go?" in house.until(f"2027-01-0{day}T10:00").said)
        house.say("It was all very jolly")
    assert asked == [False, False, True, False]


def test_a_plain_home_command_is_not_how_she_feels():
    house = checked_on()
    assert house.say("turn on the kitchen light").of(PassOn)
    assert "kitchen" not in house.until("19:31").told()


@pytest.mark.parametrize("words", ["movie scene please", "I like the jazz playlist"])
def test_nothing_is_kept_of_a_turn_that_the_house_carried_out(words):
    house = checked_on(model="ai_task.any")
    assert house.say(words).of(PassOn)
    house.ask(lambda m: was_a_command(m, "margaret", words))
    assert words not in house.until("19:31").told()
    assert house.memories() == house.log.records("self_report") == []
    assert (house.log.of(Reflect), house.state.diaries["margaret"].tallies) == ([], {})


@every_language
def test_she_can_ask_for_quiet_and_for_slower_speech(language, says):
    medicines = [MORNING | {"times": ["10:05"]}]
    house = House(
        at="2027-01-05T09:50",
        residents=CHECKED_ON,
        medicines=medicines,
        language=language,
    )
    house.talk(says["quiet"], says["slower"])
    (speech,) = house.until("10:10").of(Speak)
    assert ("morning tablets" in speech.text, speech.slowly) == (True, True)


@every_language
def test_she_can_remember_recall_and_forget(language, says):
    house = House(language=language)
    house.say(says["remember"])
    house.crash(60)
    assert says["fact"] in house.say(says["recall"], after=120).said
    house.say(says["forget"])
    house.crash(60)
    assert house.memories() == []


def test_a_correction_is_found_by_the_old_words():
    house = House()
    house.talk(SAYS["en"]["remember"], "No that's wrong, they're on the hook")
    said = house.say("Where are my keys?").said
    assert ("hook" in said, "drawer" in said) == (True, False)


def test_a_preference_is_kept_for_next_time_and_a_passing_remark_is_not():
    house = House()
    house.start()
    house.talk("I take two sugars in my tea", "I'm not hungry right now", "stop")
    assert house.memories() == ["I take two sugars in my tea"]
    assert len(house.log.records("episode")) == 1
    house.wait(hours=1)
    assert "two sugars" in house.start().said
    assert "left unfinished" in house.call("get_context").data["last_time"]


@pytest.mark.parametrize(
    ("table", "when", "kept"),
    [
        ("ledger", "1", (0, 1, 1)),
        ("events", "NEW.kind = 'episode'", (1, 0, 1)),
        ("memories", "1", (1, 1, 0)),
    ],
)
def test_the_ledger_episode_and_preference_fail_independently(table, when, kept):
    house = House()
    store = house.database
    store._connection.execute(  # noqa: SLF001
        f"CREATE TRIGGER broken BEFORE INSERT ON {table} WHEN {when} "
        "BEGIN SELECT RAISE(ABORT, 'broken'); END"
    )
    house.start("tablets")
    house.talk("I take two sugars in my tea", "done", "done")
    rows = house.call("get_ledger").data["rows"]
    episodes = store.timeline(kind="episode", limit=9)
    assert (len(rows), len(episodes), len(store.memories())) == kept
    assert len(store.timeline(kind="store", limit=9)) == 1


@every_language
@pytest.mark.parametrize(("days", "told"), [(4, False), (6, True)])
def test_quieter_is_measured_against_her_own_days(language, says, days, told):
    house = House(language=language)
    for _ in range(days):
        house.talk(*[says["chat"]] * 3)
        house.wait(days=1)
    assert house.phrase("quieter.morning") not in house.log.told()
    house.talk(*[says["terse"]] * 3)
    assert (house.phrase("quieter.morning") in house.wait(hours=1).told()) == told


def test_a_terse_evening_is_not_compared_with_chatty_mornings():
    house = House()
    for _ in range(8):
        house.talk(*[SAYS["en"]["chat"]] * 3)
        house.wait(days=1)
    house.until("18:30")
    house.talk(*["Hmm"] * 3)
    assert "quieter" not in house.wait(minutes=30).told()


def test_a_conversation_costs_one_reflection_and_none_in_the_turn():
    house = House(model="ai_task.any")
    assert house.talk(*[SAYS["en"]["chat"]] * 8).of(Reflect) == []
    assert [len(one.turns) for one in house.wait(hours=1).of(Reflect)] == [8]


@every_language
def test_a_message_goes_at_once_and_word_for_word(language, says):
    seen = House(language=language).say(says["tell"])
    assert (seen.notified, says["message"] in seen.told()) == (["anna"], True)


@every_language
def test_a_note_is_read_once_and_can_be_answered(language, says):
    house = House(language=language)
    assert (
        "Sunday"
        in house.do("leave_note", ANNA, text="Sunday").said + house.wait(1).said
    )
    assert says["message"] in house.talk(says["yes"], says["message"]).told()
    assert "Sunday" not in house.wait(days=1).said


def test_a_note_waits_for_the_morning_and_for_a_working_speaker():
    house = House(at="2027-01-05T23:00")
    house.do("leave_note", ANNA, text="Sunday")
    assert house.until("2027-01-06T06:59").said == ""
    house.voice = "fails"
    house.until("08:00")
    house.voice = "works"
    assert house.until("12:00").said.count("Sunday") == 1


def test_words_that_may_not_be_a_message_are_read_back_first():
    house = House()
    house.say("tell my daughter")
    assert house.say("that woman never visits", after=300).deliveries == []
    assert house.talk("no", "Tell Susan hello", "Tom").deliveries == []
    assert house.say("yes").told("tom") == "Margaret says: “hello”"


def test_a_concern_inside_a_message_is_both():
    told = House().talk("send a message to Tom", "my knee hurts").told("tom")
    assert "says: “my knee hurts”" in told
    assert "feeling unwell" in told
    assert House().say("tell my daughter I've fallen and can't get up").paged


@pytest.mark.parametrize("lead", ["Tell my daughter", "Remember that"])
def test_words_over_the_limit_are_refused_and_never_cut(lead):
    house = House()
    seen = house.say(f"{lead} {'the roses are out and ' * 30}goodbye")
    assert ("too long" in seen.said, seen.deliveries, house.memories()) == (
        True,
        [],
        [],
    )


def test_each_contact_has_their_own_language_and_quiet_hours():
    quiet = {"language": "zh", "quiet_from": "19:00", "quiet_until": "21:00"}
    house = House(contacts=[contact("Anna", 1), contact("Li", 2, **quiet)])
    assert house.until("20:59").notified == ["anna"]
    assert not house.until("21:20").told("li").isascii()


def test_two_residents_have_their_own_memories_and_summaries():
    house = House(residents=[MARGARET, {"id": "bill", "name": "Bill"}])
    house.talk(SAYS["en"]["remember"], "Bill")
    assert (house.memories(), len(house.memories("bill"))) == ([], 1)
    assert "drawer" not in house.say("Where are my keys?", resident="margaret").said
    house.say("I'm feeling pretty good", resident="bill")
    assert "pretty good" in summary(house, "bill")
    assert "pretty good" not in summary(house)
    assert house.until("19:31").notified.count("anna") == 2
