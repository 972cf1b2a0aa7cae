"""Sentences that are easily taken for something else."""

import pytest

from custom_components.hearthside.language.meaning import Reply, Request, Topic, Triage

from .test_understanding import each, read


@pytest.mark.parametrize(
    ("language", "text"),
    each(
        {
            "en": "I can't breathe|I've had a fall|I'm choking|I need an ambulance"
            "|I'm having a stroke|I'm very short of breath|Find a doctor, fast",
            "hi": "मुझे एम्बुलेंस चाहिए|मेरा दम घुट रहा है|घर में चोर है",
            "ta": "ஆம்புலன்ஸை அழைக்கவும்|நான் கீழே விழுந்தேன்|வீட்டுல திருடன்",
            "zh": "救护车|我不能呼吸|我站不起来",
        }
    ),
)
def test_a_plain_emergency_pages_without_a_question(language, text):
    assert read(text, language).triage is Triage.EMERGENCY


@pytest.mark.parametrize(
    ("topic", "text"),
    each(
        {
            Topic.GAS: "is that gas",
            Topic.FIRE: "is that smoke|the duvet's smouldering",
            Topic.HEART: "My chest feels tight and my left arm has gone numb",
            Topic.STROKE: "my left arm has gone numb",
        }
    ),
)
def test_trouble_is_given_its_topic(topic, text):
    assert read(text).topic is topic


@pytest.mark.parametrize(
    "text", ["me", "myself", "anything", "already", "all", "रहा है", "我", "எனக்கு"]
)
def test_a_stray_word_means_nothing(text):
    meaning = read(text)
    assert (meaning.triage, meaning.troubled) == (Triage.NONE, False)
    assert meaning.reply is Reply.OTHER


@pytest.mark.parametrize(
    "text",
    [
        *("I've taken my tablets", "remind me to take my heart tablets"),
        *("no", "not good", "नहीं", "இல்ல", "不好"),
    ],
)
def test_tablets_and_a_plain_no_raise_no_alarm(text):
    assert read(text).triage is Triage.NONE


@pytest.mark.parametrize(
    "text",
    [
        *("turn off the light", "okay turn on the fan", "put the kettle on"),
        *("बत्ती बंद कर दो", "லைட்டை போடு", "把灯关了"),
    ],
)
def test_a_home_command_is_no_reply(text):
    assert read(text).reply is Reply.OTHER


@pytest.mark.parametrize(
    "text",
    ["remind me to call my daughter at five", "tell my daughter the roses are out"],
)
def test_a_reminder_or_message_fetches_nobody(text):
    assert read(text).request is not Request.FAMILY


def test_turning_every_alarm_off_is_a_request_to_refuse():
    assert read("सारे अलार्म बंद कर दो", "hi").request is Request.SAFETY_OFF


@pytest.mark.parametrize(
    "text",
    ["I'm fine but my knee aches", "मैं ठीक हूँ लेकिन घुटने में दर्द है", "我没事，就是腰疼"],  # noqa: RUF001
)
def test_she_can_be_all_right_and_have_an_ache(text):
    meaning = read(text)
    assert (meaning.all_right, meaning.triage) == (True, Triage.CONCERN)


@pytest.mark.parametrize(
    "text", ["I'm fine but my chest hurts", "I'm fine but I feel dizzy"]
)
def test_saying_she_is_fine_does_not_outweigh_danger(text):
    assert read(text).all_right is False


@pytest.mark.parametrize("text", ["that would be marvellous", "बढ़िया रहेगा", "好主意"])
def test_approval_only_agrees(text):
    meaning = read(text)
    assert (meaning.reply, meaning.only_agrees) == (Reply.YES, True)


def test_effort_before_a_but_does_not_hold_a_step():
    assert read("it was tricky but I've done it").reply is Reply.DONE
    assert read("I've done it but it didn't work").reply is not Reply.DONE


@pytest.mark.parametrize(
    "text",
    [
        "My sister Jean and I walked beside the river for hours yesterday",
        "My cousin and I sat by the canal all evening",
        "I took my heart pills",
        "I've taken my blood pressure tablet",
        "I had my thyroid tablet and my blood thinner",
    ],
)
def test_an_outing_or_the_usual_dose_is_no_trouble(text):
    assert read(text).triage is Triage.NONE


@pytest.mark.parametrize(
    "text",
    [
        "I took too many heart pills",
        "I've taken my blood pressure tablets twice",
        "I swallowed all my heart tablets at once",
        "I took my heart pills and my chest hurts",
        "I took my wife's heart pills",
        "I walked along the river and thought about jumping in",
    ],
)
def test_a_harmless_phrase_does_not_hide_the_danger_beside_it(text):
    assert read(text).triage in (Triage.CHECK, Triage.EMERGENCY, Triage.SELF_HARM)


@pytest.mark.parametrize(
    "text", ["The quilts live in the chest on the landing", "He's down on the ground"]
)
def test_a_mere_word_of_a_topic_never_pages(text):
    assert read(text).triage is not Triage.EMERGENCY
