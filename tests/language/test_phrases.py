import ast
from datetime import UTC, date, datetime, timedelta
import re
from string import Formatter

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.hearthside.care.day import company
from custom_components.hearthside.care.day.diary import DoseStatus
from custom_components.hearthside.care.day.engagement import PARTS
from custom_components.hearthside.care.day.errands import WISHES
from custom_components.hearthside.care.family.buttons import Act
from custom_components.hearthside.care.health.fault import BLINDING
from custom_components.hearthside.care.risk.hazards import CALLS
from custom_components.hearthside.care.risk.reports import CAUSES
from custom_components.hearthside.care.risk.table import FUMES, RULES, Ending, Level
from custom_components.hearthside.care.routines.session import Difficulty, Evidence
from custom_components.hearthside.care.talk.requests import _PLEASANTRIES, _SET_ANSWERS
from custom_components.hearthside.language import helplines
from custom_components.hearthside.language.daily import Mood
from custom_components.hearthside.language.meaning import (
    LANGUAGES,
    Reply,
    Request,
    Topic,
    Triage,
)
from custom_components.hearthside.language.phrasebook import (
    DATA,
    LONGEST_QUOTE,
    Line,
    Phrasebook,
    quotable,
)
from custom_components.hearthside.language.understanding import Understanding, plain

BOOK = Phrasebook.load()
ENGLISH = BOOK.phrases["en"]
UNDERSTANDING = Understanding.load()
KEYS = list(ENGLISH)
SPOKEN = KEYS[KEYS.index("it_is_me") : KEYS.index("title.notice")]
SAID_IN_AN_EMERGENCY = (
    "leave.",
    "comfort.crisis_line",
    "comfort.fall",
    "comfort.self_harm",
    "warn.fall",
    "warn.help_button",
)
ALARMS = {Triage.EMERGENCY, Triage.SELF_HARM}
NUMBERS = {"en": "999", "hi": "112", "ta": "112", "zh": "120"}
SAMPLES = {
    "time": datetime(2027, 1, 2, 2, 5, tzinfo=UTC),
    "day": date(2027, 1, 2),
    "left": timedelta(minutes=3),
    "who": ["Asha", "Ravi"],
    "days": 30,
    "model": "",
}
CODE = [
    node
    for path in DATA.parents[1].rglob("*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
]
LINE_CALLS = [
    node
    for node in CODE
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "Line"
]
CONFIRMATIONS = set(Evidence) - {Evidence.SKIPPED, Evidence.MODEL}
FAMILIES = {
    "answer.": _SET_ANSWERS | _PLEASANTRIES,
    "button.": Act,
    "cause.": [
        *(c for c in RULES if RULES[c].level is not Level.LOW and c != "emergency"),
        *(f"emergency.{topic}" for topic in Topic if topic not in CAUSES),
        "night_door.not_back",
    ],
    "chat.": Mood,
    "check_in.": ["unanswered", "could_not_ask"],
    "dose.": [status for status in DoseStatus if status != "taken"],
    "dose.record.": CONFIRMATIONS,
    "dose.taken.": CONFIRMATIONS,
    "greeting.": PARTS,
    "last_time.": ["completed", "unfinished"],
    "quieter.": PARTS,
    "summary.": ["completed", "unfinished", "quieter", "talkative"],
    "weekday.": range(7),
    "wish.": [wish for wish, does in WISHES.items() if does is company.on_wish],
    "comfort.": [Topic.FALL, Topic.DIZZY, Topic.INTRUDER],
    "fault.": BLINDING,
    "leave.": [*FUMES, Topic.GAS, Topic.FIRE],
    "mode.": ["off", "away"],
    "mode.confirm_": ["off", "away", "visitor"],
    # A sensor that works again is announced as a mended fault.
    "over.": [
        cause
        for cause, rule in RULES.items()
        if rule.level is Level.MEDIUM
        and rule.ending is not Ending.RESOLVED
        and cause not in {"blind", "missed_dose"}
    ],
    "title.": [level for level in Level if level is not Level.LOW],
    "warn.": [*CALLS.values(), "cold", "hot"],
    "why.": [*Difficulty, "no_clear_answer", "could_not_ask"],
}
"""The keys that the code puts together, by how they start."""

every_language = pytest.mark.parametrize("language", LANGUAGES)


def gaps(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name is not None}


def words_for(key, language):
    samples = SAMPLES | {"number": NUMBERS[language]}
    values = {gap: samples.get(gap, "Meena") for gap in gaps(ENGLISH[key])}
    return BOOK.render(Line(key, **values), language)


def endings(text, language):
    """Return the last word and the last two. A Chinese word is about two signs."""
    words = plain(text).split()
    if language == "zh":
        return {"".join(words[-count:]) for count in (1, 2, 3, 4)}
    return {" ".join(words[-count:]) for count in (1, 2)}


def looks_like_a_key(text):
    family, dot, rest = text.partition(".")
    known = any(key.startswith(family + dot) for key in KEYS)
    return bool(dot and known and re.fullmatch(r"[a-z_.]*", rest))


def keys_asked_for():
    """Return the keys given to a Line, handed on to one, or put together."""
    direct = {c.args[0].value for c in LINE_CALLS if type(c.args[0]) is ast.Constant}
    chosen = {
        branch.value
        for call in LINE_CALLS
        if isinstance(choice := call.args[0], ast.IfExp)
        for branch in (choice.body, choice.orelse)
        if isinstance(branch, ast.Constant)
    }
    handed_on = {
        text
        for path in (DATA.parents[1] / "care").rglob("*.py")
        for text in re.findall(r'"([a-z_.]+)"', path.read_text(encoding="utf-8"))
        if looks_like_a_key(text)
    }
    built = {f"{start}{end}" for start, ends in FAMILIES.items() for end in ends}
    return direct | chosen | handed_on | built | {"format.time", "format.day"}


@every_language
def test_each_language_has_the_keys_and_gaps_of_the_english(language):
    found = {key: gaps(phrase) for key, phrase in BOOK.phrases[language].items()}
    assert found == {key: gaps(phrase) for key, phrase in ENGLISH.items()}


@every_language
def test_every_phrase_renders(language):
    for key in KEYS:
        assert re.fullmatch(r"[^{}]+", words_for(key, language)), key


@pytest.mark.parametrize(
    ("language", "script"),
    [("hi", "[\u0900-\u097f]"), ("ta", "[\u0b80-\u0bff]"), ("zh", "[\u4e00-\u9fff]")],
)
def test_what_is_spoken_is_in_the_languages_own_script(language, script):
    for key in SPOKEN:
        phrase = re.sub(r"\{\w+\}|Hearthside", "", BOOK.phrases[language][key])
        assert re.search(script, phrase) or not re.search(r"\w", phrase), key
        assert not re.search("[A-Za-z]", phrase), key


def test_every_key_that_the_code_asks_for_exists():
    assert keys_asked_for() - set(KEYS) == set()


def test_no_phrase_is_unused():
    unused = set(KEYS) - keys_asked_for()
    assert {key for key in unused if not key.startswith("link.")} == set()


def test_every_family_of_keys_in_the_code_is_checked():
    starts = {
        node.values[0].value
        for node in CODE
        if isinstance(node, ast.JoinedStr)
        and node.values
        and isinstance(node.values[0], ast.Constant)
    }
    assert set(filter(looks_like_a_key, starts)) == set(FAMILIES)


def test_the_code_fills_every_gap_of_a_phrase_that_it_names():
    for call in LINE_CALLS:
        given_values = {keyword.arg for keyword in call.keywords}
        if isinstance(key := call.args[0], ast.Constant) and None not in given_values:
            assert gaps(ENGLISH[key.value]) <= given_values, key.value


@every_language
def test_no_spoken_phrase_ends_in_an_answer_or_a_call_for_help(language):
    misread = {
        (key, ending)
        for key in SPOKEN
        for ending in endings(words_for(key, language), language)
        if (meaning := UNDERSTANDING.read(ending, language)).all_right
        or meaning.says_fine
        or meaning.reply in {Reply.DONE, Reply.YES}
        or meaning.triage in ALARMS
        or meaning.request in {Request.FAMILY, Request.STUCK, Request.TAKE_BACK}
    }
    assert misread == set()


@every_language
def test_no_question_ends_in_a_no(language):
    for key in (key for key in SPOKEN if ENGLISH[key].endswith("?")):
        for ending in endings(words_for(key, language), language):
            meaning = UNDERSTANDING.read(ending, language)
            assert meaning.reply is not Reply.NO, (key, ending)
            if key in {"ask.all_right", "ask.again"}:
                assert meaning.all_right is None, (key, ending)


@every_language
def test_an_everyday_phrase_heard_back_raises_no_alarm(language):
    """An alarm is never dismissed as an echo, unless there is one already."""
    alarming = {
        key
        for key in SPOKEN
        if not key.startswith(SAID_IN_AN_EMERGENCY)
        and UNDERSTANDING.read(words_for(key, language), language).triage in ALARMS
    }
    assert alarming == set()


@pytest.mark.parametrize(
    ("language", "word"),
    [("en", "stop"), ("hi", "बंद करो"), ("ta", "நிறுத்து"), ("zh", "停止")],
)
def test_the_word_offered_for_stopping_is_understood(language, word):
    assert word in BOOK.phrases[language]["routine.busy"]
    assert UNDERSTANDING.read(word, language).request is Request.STOP


@pytest.mark.parametrize(
    ("language", "hour", "minute", "expected"),
    [
        ("en", 2, 5, "2:05 in the morning"),
        ("en", 15, 30, "3:30 in the afternoon"),
        ("en", 22, 45, "10:45 at night"),
        ("hi", 2, 5, "रात 2:05 बजे"),
        ("hi", 9, 15, "सुबह 9:15 बजे"),
        ("hi", 18, 30, "शाम 6:30 बजे"),
        ("ta", 2, 5, "இரவு 2:05 மணி"),
        ("ta", 9, 15, "காலை 9:15 மணி"),
        ("ta", 16, 30, "மாலை 4:30 மணி"),
        ("zh", 2, 5, "凌晨2点05分"),
        ("zh", 9, 15, "上午9点15分"),
        ("zh", 22, 45, "晚上10点45分"),
    ],
)
def test_a_time_is_said_with_its_part_of_the_day(language, hour, minute, expected):
    time = datetime(2027, 1, 2, hour, minute, tzinfo=UTC)
    assert BOOK.render(time, language) == expected


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "Saturday 2 January"),
        ("hi", "शनिवार, 2 जनवरी"),
        ("ta", "சனி கிழமை, ஜனவரி 2"),
        ("zh", "1月2日星期六"),
    ],
)
def test_a_day_is_said_with_its_weekday(language, expected):
    assert BOOK.render(date(2027, 1, 2), language) == expected


@given(st.text(st.sampled_from("<>[]{}`*_\n a") | st.characters(), max_size=400))
def test_quoted_words_hold_no_markup(words):
    assert not set(quotable(words)) & set("<>[]{}`*_\n")


@pytest.mark.parametrize("words", ["I've fallen!", "मदद करो", "உதவி", "救命"])
def test_plain_words_are_quoted_as_they_were_said(words):
    assert quotable(words) == words


def test_a_long_quotation_keeps_both_ends():
    quoted = quotable(f"I fell {'and then ' * 200}my hip hurts")
    assert quoted.startswith("I fell")
    assert quoted.endswith("my hip hurts")
    assert len(quoted) == LONGEST_QUOTE + len(" … ")


@pytest.mark.parametrize(
    ("country", "ambulance", "fire", "police", "crisis"),
    [
        ("GB", "999", "999", "999", "116 123"),
        ("US", "911", "911", "911", "988"),
        ("IN", "112", "112", "112", "14416"),
        ("CN", "120", "119", "110", "12356"),
    ],
)
def test_each_country_has_its_own_numbers(country, ambulance, fire, police, crisis):
    assert helplines.emergency_number(country) == ambulance
    assert helplines.emergency_number(country, fire=True) == fire
    assert helplines.emergency_number(country, police=True) == police
    assert helplines.crisis_line(country) == crisis


@every_language
@pytest.mark.parametrize("country", ["AQ", None])
def test_no_number_is_guessed_for_an_unknown_country(country, language):
    number = helplines.emergency_number(country)
    advice = BOOK.render(Line("help.ring", number=number), language)
    assert BOOK.phrases[language]["emergency_services"] in advice
    assert not re.search(r"\d", advice)
    assert helplines.crisis_line(country) is None


@every_language
@pytest.mark.parametrize("words", ["Hello.", "Really?", "你好。", "ठीक है।"])
def test_a_quotation_that_ends_a_sentence_gets_no_second_stop(language, words):
    for key in KEYS:
        values = dict.fromkeys(gaps(ENGLISH[key]), words)
        if values.keys() & {"text", "words"}:
            values |= dict.fromkeys(values.keys() - {"text", "words"}, "Meena")
            text = BOOK.render(Line(key, **values), language)
            assert not re.search(r"[.?।。]”?[.।。]", text), key


def test_a_sentence_that_starts_with_a_medicine_starts_with_a_capital():
    line = Line("dose.refill", medicine="water tablets", left=3)
    assert BOOK.render(line, "en").startswith("Water tablets")
