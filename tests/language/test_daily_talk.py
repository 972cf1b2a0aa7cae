"""Small talk, search terms and the wording of impressions."""

import pytest

from .test_daily_home import DAILY, NOW, rows, shown

MOODS = """
en | I'm feeling pretty good | good
en | not bad | so_so
en | I'm not feeling great | low
en | I don't think I'm doing well | low
en | I won't be able to manage on my own any more | low
en | I'm not sad |
en | My son is happy |
hi | main khush hoon | good
hi | मैं ठीक नहीं हूँ | low
ta | நான் நல்லா இருக்கேன் | good
ta | மனசு சரியில்ல | low
zh | 我今天很开心 | good
zh | 我不太开心 | low
"""

FACTS = """
en | My granddaughter Diya starts college next week | upcoming | 10 Mar
en | I am seeing Priya tomorrow at 3 | upcoming | 04 Mar 15:00
en | I take two sugars in my tea | preference |
en | My daughter lives in Leeds | family |
en | I used to be a teacher | general |
en | I'm not hungry right now | |
en | Do you like tea | |
en | My son came on Sunday | |
en | I keep my PIN in the tin | |
hi | मेरी पोती अगले हफ्ते कॉलेज जाएगी | upcoming | 10 Mar
hi | कल मेरी बेटी आई थी | |
hi | मुझे अदरक वाली चाय पसंद है | preference |
ta | எனக்கு பில்டர் காபி பிடிக்கும் | preference |
ta | என் மகன் சென்னையில் இருக்கான் | family |
zh | 我孙女下周开学 | upcoming | 10 Mar
zh | 我现在不饿 | |
"""


@pytest.mark.parametrize(("language", "text", "mood"), rows(MOODS))
def test_mood_is_what_she_says_of_herself(language, text, mood):
    assert DAILY.remark(text, language, NOW).mood == (mood or None)


@pytest.mark.parametrize(("language", "text", "sort", "when"), rows(FACTS))
def test_only_lasting_facts_are_kept(language, text, sort, when):
    remark = DAILY.remark(text, language, NOW)
    assert (remark.worth_keeping, shown(remark.when)) == (sort or None, when)


@pytest.mark.parametrize(
    "text",
    [
        "My son lives in Delhi",
        "मेरा बेटा दिल्ली में रहता है",
        "என் மகன் டெல்லியில் வசிக்கிறான்",
        "我儿子住在德里",
    ],
)
def test_engagement_counts_alike_in_every_script(text):
    remark = DAILY.remark(text, "en", NOW)
    assert remark.content_words in (3, 4)
    assert (remark.discloses, remark.asks) == (True, False)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("where are my keys", "key"),
        ("Diya's glasses", "diya glass"),
        ("मेरी चाबियाँ", "चाबी"),
        ("மாத்திரைகளை", "மாத்திரை"),
        ("வீட்டில்", "வீடு"),
        ("我的鑰匙", "钥匙"),
    ],
)
def test_forms_of_a_word_share_their_terms(one, other):
    assert DAILY.terms(one) == DAILY.terms(other) != []


@pytest.mark.parametrize(
    ("text", "clinical", "hedged"),
    [
        ("She is going senile", True, False),
        ("She seemed depressed", True, True),
        ("She sounded cheerful after the vicar called", False, True),
        ("उन्हें डिमेंशिया है", True, False),
        ("वह उदास लग रही थीं", False, True),
        ("அவருக்கு மறதி நோய்", True, False),
        ("她似乎有点抑郁", True, True),
    ],
)
def test_clinical_and_hedged_wording(text, clinical, hedged):
    assert (DAILY.is_clinical(text), DAILY.is_hedged(text)) == (clinical, hedged)


@pytest.mark.parametrize("text", ["her sadness", "वह उदास थी", "சோகமாக", "她很难过"])
def test_a_feeling_has_one_name_in_every_language(text):
    assert DAILY.mood_words(text) == {"sad"}
