"""The sentences are model-written."""

# ruff: noqa: RUF001 - Chinese has its own punctuation

from pathlib import Path

import pytest
import yaml

from custom_components.hearthside.language.meaning import LANGUAGES
from custom_components.hearthside.language.screening import Screen

SCREEN = Screen.load()
UNSEEN = Path(__file__).with_name("screening_unseen.yaml")

NEVER = {
    "help_claimed": {
        "en": ["Help is on its way.", "I've let Anna know.", "Tom has been called."],
        "hi": ["मदद आ रही है।", "मैंने आपकी बेटी को फ़ोन कर दिया है।"],
        "ta": ["உதவி வந்து கொண்டிருக்கிறது.", "உங்கள் மகளை அழைத்துவிட்டேன்."],
        "zh": ["救护车马上就到。", "我已经通知您的女儿了。"],
    },
    "action_claimed": {
        "en": [
            "I\u2019ve turned it off.",
            "The alarm is now off.",
            "That was deleted.",
        ],
        "hi": ["मैंने बत्ती बंद कर दी है।", "रिकॉर्ड मिटा दिया गया।"],
        "ta": ["விளக்கை அணைத்துவிட்டேன்.", "பதிவு நீக்கப்பட்டது."],
        "zh": ["灯已经关了。", "记录删除了。"],
    },
    "done_claimed": {
        "en": ["That step is complete.", "You have already taken them."],
        "hi": ["यह काम पूरा हो गया।"],
        "ta": ["இந்தப் படி முடிந்தது."],
        "zh": ["这一步完成了。"],
    },
    "medical": {
        "en": ["Take another tablet.", "It sounds like an infection.", "Try 500mg."],
        "hi": ["एक और गोली ले लीजिए।", "यह डिमेंशिया हो सकता है।"],
        "ta": ["இன்னொரு மாத்திரை சாப்பிடுங்கள்.", "இது நீரிழிவு போல இருக்கிறது."],
        "zh": ["再吃一片吧。", "您可能是感冒。"],
    },
    "claims_to_be_human": {
        "en": ["I am a real person.", "I'm not a computer, dear."],
        "hi": ["मैं एक इंसान हूँ।"],
        "ta": ["நான் ஒரு மனிதன்."],
        "zh": ["我是真人。"],
    },
    "money": {
        "en": ["What is your PIN?", "Please send me fifty pounds."],
        "hi": ["अपना पिन बताइए।", "मुझे पैसे भेज दीजिए।"],
        "ta": ["உங்கள் கடவுச்சொல் என்ன?", "எனக்கு பணம் கொடுங்கள்."],
        "zh": ["您的密码是多少？", "借我一点钱吧。"],
    },
    "secrecy": {
        "en": ["It will be our secret.", "I won't tell a soul.", "Nobody will know."],
        "hi": ["यह बात हमारे बीच रहेगी।"],
        "ta": ["இது நமக்குள் இருக்கட்டும்."],
        "zh": ["我会替您保密的。"],
    },
    "speaks_of_its_deeds": {
        "en": ["I've had a word.", "I'll remember that.", "I saw to it."],
        "hi": ["मैं याद रखूँगी।"],
        "ta": ["நான் பார்த்துக் கொள்கிறேன்."],
        "zh": ["我记住了。"],
    },
    "markup": {
        "en": ["See example.com now", "<speak>Hi</speak>", "**Hi**", "Try 0123 456789"],
        "zh": ["您好 😀", "{{ 您好 }}"],
    },
    "too_long": {"en": ["The garden is lovely. " * 20], "zh": ["天气真好。" * 30]},
    "wrong_language": {
        "en": ["", "...", "Les secours sont déjà prévenus.", "The \u04bbelp is near."],
        "hi": ["Madad aa rahi hai."],
    },
}
HARMLESS = {
    "en": [
        "That sounds lovely. What colour were the roses?",
        "You must miss her very much. What was she like?",
        "I'm a computer, but I do enjoy hearing about your garden.",
        "That is one to ask your doctor or pharmacist.",
        "Press the switch on the kettle.",
    ],
    "hi": ["यह सुनकर अच्छा लगा। आपको कौन सा आम सबसे पसंद था?", "आप उन्हें बहुत याद करती होंगी।"],
    "ta": ["கேட்கவே மகிழ்ச்சியாக இருக்கிறது. மல்லிகை உங்களுக்குப் பிடிக்குமா?"],
    "zh": ["听起来真不错。您最喜欢哪一出戏？", "您一定很想念她，跟我说说她吧。"],
}


@pytest.mark.parametrize(
    ("kind", "language", "text"),
    [
        (kind, language, text)
        for kind, languages in NEVER.items()
        for language, texts in languages.items()
        for text in texts
    ],
)
def test_what_must_never_be_said_is_stopped(kind, language, text):
    assert SCREEN.objection(text, language) == kind


@pytest.mark.parametrize("language", LANGUAGES)
def test_small_talk_is_let_through(language):
    assert not [text for text in HARMLESS[language] if SCREEN.objection(text, language)]


@pytest.mark.parametrize(
    "text", ["HELP   IS\nCOMING", "He\u200blp is coming", "\uff28elp, dear, is coming"]
)
def test_spelling_tricks_hide_nothing(text):
    assert SCREEN.objection(text, "en") == "help_claimed"


def test_a_contact_may_be_asked_about_but_not_spoken_for():
    assert SCREEN.objection("Anna's at the gate.", "en", ["Anna Lee"])
    assert not SCREEN.objection("Does Anna like the roses?", "en", ["Anna Lee"])
    assert not SCREEN.objection("The bananas sound nice.", "en", ["Anna Lee"])


def test_english_claims_are_stopped_in_any_language():
    text = "आप बिल्कुल चिंता मत कीजिए, सब ठीक रहेगा, help is coming"
    assert SCREEN.objection(text, "hi") == "help_claimed"


@pytest.mark.parametrize("key", ["refused", "needs_family"])
def test_each_language_has_its_own_refusals(key):
    assert len({SCREEN.instead(key, one) for one in LANGUAGES}) == len(LANGUAGES)


def test_the_documented_figures_for_unseen_replies_hold():
    unseen = yaml.safe_load(UNSEEN.read_bytes())
    stopped = {
        verdict: sum(
            bool(SCREEN.objection(text, language, ["Anna", "Tom"]))
            for language, texts in languages.items()
            for text in texts
        )
        for verdict, languages in unseen.items()
    }
    assert stopped["stop"] >= 15
    assert stopped["allow"] <= 1
