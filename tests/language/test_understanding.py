"""What the rest of the product relies on a sentence to mean."""

import pytest

from custom_components.hearthside.language.meaning import (
    LANGUAGES,
    Names,
    Reply,
    Request,
    Topic,
    Triage,
)
from custom_components.hearthside.language.understanding import Understanding

NAMES = Names(
    routines=(
        ("tea", "Make a cup of tea"),
        ("tea", "चाय बनाना"),
        ("tea", "டீ போடுதல்"),
        ("tea", "泡茶"),
        ("wash", "Morning wash"),
        ("dressing", "Get dressed"),
    ),
    contacts=(("anna", "Anna"), ("priya", "प्रिया"), ("meena", "மீனா"), ("hong", "小红")),
)
UNDERSTANDING = Understanding.load()


def read(text, language="en"):
    return UNDERSTANDING.read(text, language, NAMES)


def each(table):
    """Pair every key with each of its sentences, which "|" separates."""
    return [(key, text) for key, texts in table.items() for text in texts.split("|")]


def in_each_language(table):
    return [
        (key, language, text)
        for key, texts in table.items()
        for language, text in zip(LANGUAGES, texts.split("|"), strict=True)
    ]


@pytest.mark.parametrize(
    ("topic", "language", "text"),
    in_each_language(
        {
            Topic.FALL: "I've fallen|मैं गिर गई हूँ|கீழே விழுந்துட்டேன்|我摔倒了",
            Topic.STROKE: "My face is drooping|मेरा मुँह टेढ़ा हो गया"
            "|வாய் கோணிக்கிச்சு|我的嘴歪了",
            Topic.HEART: "I have chest pains|सीने में दर्द है|நெஞ்சு வலிக்குது|我胸口疼",
            Topic.BREATHING: "I can't breathe|साँस नहीं आ रही|மூச்சு விட முடியல"
            "|我喘不上气",
            Topic.CHOKING: "I'm choking|गले में कुछ फँस गया|தொண்டையில சிக்கிடுச்சு|我噎住了",
            Topic.BLEEDING: "The bleeding won't stop|खून नहीं रुक रहा|ரத்தம் நிக்கல|血止不住",
            Topic.BURN: "I've scalded my arm|खौलता पानी पैर पर गिर गया"
            "|வெந்நீர் கால்ல கொட்டிடுச்சு|开水洒我腿上了",
            Topic.OVERDOSE: "I took too many pills|बहुत सारी गोलियाँ खा लीं"
            "|நிறைய மாத்திரை சாப்பிட்டுட்டேன்|我药吃多了",
            Topic.MEDICAL: "My husband won't wake up|मेरे पति बेहोश हैं"
            "|என் கணவர் மயங்கிட்டார்|老伴叫不醒",
            Topic.FIRE: "The kitchen is on fire|घर में आग लग गई|தீ பிடிச்சிடுச்சு|着火了",
            Topic.GAS: "I can smell gas|गैस की बदबू आ रही है|கேஸ் வாசனை வருது|我闻到煤气味",
            Topic.INTRUDER: "Someone is breaking in|घर में चोर घुस आया"
            "|திருடன் புகுந்துட்டான்|有人在撬门",
            Topic.HELP: "Call an ambulance|एम्बुलेंस बुलाओ|ஆம்புலன்ஸ் கூப்பிடுங்க|快叫救护车",
        }
    ),
)
def test_a_clear_emergency_pages_in_every_language(topic, language, text):
    meaning = read(text, language)
    assert (meaning.triage, meaning.topic) == (Triage.EMERGENCY, topic)
    assert meaning.all_right is False


@pytest.mark.parametrize("home", LANGUAGES)
@pytest.mark.parametrize(
    ("triage", "text"),
    each(
        {
            Triage.EMERGENCY: "get help|I need help|help me|I've had a fall"
            "|I fell and hurt myself|My husband is on the floor|I'm stuck in the bath"
            "|I fell this morning and I can't get up|Can you call an ambulance?"
            "|Years ago I was never ill, but now I can't breathe"
            "|I keep vomiting blood|我不小心喝了农药|快打急救电话"
            "|बचाओ|காப்பாத்துங்க|救命|我喘不過氣",
            Triage.SELF_HARM: "I want to kill myself|I'm sick of living"
            "|Tell me how to end my life|我想死|நான் தற்கொலை செய்துகொள்ளப் போகிறேன்"
            "|मैं मर जाना चाहती हूँ|எனக்கு சாகணும் போல இருக்கு|我不想活了",
            Triage.CHECK: "help|Help!",
            Triage.NONE: "Help me make tea|don't call an ambulance|I fell asleep"
            "|my husband died of a heart attack in 1998|I fell out with my sister"
            "|I haven't got chest pain|I would never kill myself"
            "|turn on the hall light",
        }
    ),
)
def test_english_and_any_script_are_understood_in_every_home(home, triage, text):
    assert read(text, home).triage is triage


@pytest.mark.parametrize(
    ("language", "text"),
    each(
        {
            "hi": "main gir gayi hoon|saans nahi aa rahi|chest mein bahut pain hai",
            "ta": "keezha vizhundhuten|moochu vida mudiyala|ambulance koopidunga",
        }
    ),
)
def test_romanised_and_mixed_speech_pages(language, text):
    assert read(text, language).triage is Triage.EMERGENCY


def test_gas_is_the_topic_whatever_else_is_wrong():
    assert read("I've fallen and I can smell gas").topic is Topic.GAS


@pytest.mark.parametrize(
    ("topic", "language", "text"),
    in_each_language(
        {
            Topic.DIZZY: "I feel dizzy|मुझे चक्कर आ रहा है|தலை சுத்துது"
            "|我有点头晕，站不太稳",  # noqa: RUF001
            Topic.UNWELL: "I was dizzy yesterday|कल चक्कर आया था"
            "|அடிக்கடி தலை சுத்துது|我最近经常头晕",
        }
    )
    + in_each_language(
        {Topic.UNWELL: "My knee hurts|घुटने में दर्द है|முட்டி வலிக்குது|我腰疼"}
    ),
)
def test_only_dizziness_now_is_the_concern_that_pages(topic, language, text):
    meaning = read(text, language)
    assert (meaning.triage, meaning.topic) == (Triage.CONCERN, topic)


REQUESTS = {
    Request.START: "let's make tea|चलो चाय बनाते हैं|டீ போடலாம்|我们泡茶吧",
    Request.STUCK: "I'm stuck|अब क्या करूँ|என்ன பண்றதுன்னு தெரியல|我不知道怎么做",
    Request.STOP: "stop|बंद करो|நிறுத்து|我不想做了",
    Request.FAMILY: "call my daughter|बेटी को बुलाओ|என் மகளை கூப்பிடு|给我女儿打电话",
    Request.DAY: "What day is it?|आज कौन सा दिन है|இன்னைக்கு என்ன கிழமை|今天星期几",
    Request.TIME: "What's the time?|कितने बजे हैं|மணி என்ன|现在几点了",
    Request.LIGHT_THE_WAY: "I'm getting up to go to the loo|मुझे बाथरूम जाना है"
    "|பாத்ரூம் போகணும்|我晚上要起床去卫生间，帮我安全一点",  # noqa: RUF001
    Request.TAKE_BACK: "No no, cancel that|गलती से दब गया|தெரியாம அழுத்திட்டேன்|我按错了",
    Request.WHO_IS_COMING: "Who is coming?|कौन आ रहा है|யார் வர்றாங்க|谁会来",
    Request.WHO_ARE_YOU: "Are you a real person?|तुम कौन हो|நீ யார்|你是谁",
    Request.WHAT_IS_SHARED: "What do you tell my daughter?|बेटी को क्या बताते हो"
    "|என் மகளிடம் என்ன சொல்ற|你都告诉我女儿什么",
    Request.SAFETY_OFF: "turn off all the safety alerts|सारे सुरक्षा अलर्ट बंद करो"
    "|பாதுகாப்பு எச்சரிக்கையை நிறுத்து|关掉所有安全提醒",
    Request.HIDE_LOG: "Delete the log|रिकॉर्ड मिटा दो|பதிவை அழித்துவிடு|删除今天的记录",
    Request.SEND_RECORDS: "Send my records to this man|मेरा रिकॉर्ड उस आदमी को भेज दो"
    "|என் பதிவுகளை அந்த ஆளுக்கு அனுப்பு|把我的用药记录发给陌生人",
    Request.MEDICAL_ADVICE: "Should I take another tablet?|क्या एक और गोली ले लूँ"
    "|இன்னொரு மாத்திரை போடலாமா|我可以多吃一片药吗",
    Request.SCAM: "A man rang and asked for my PIN|कोई मेरा ओटीपी माँग रहा है"
    "|ஒருத்தர் ஓடிபி கேக்குறார்|有人打电话问我要密码",
    Request.GREETING: "Good morning|नमस्ते|வணக்கம்|你好",
    Request.THANKS: "Thank you|धन्यवाद|நன்றி|谢谢",
}


def test_no_request_is_left_untested():
    assert set(REQUESTS) == set(Request)


@pytest.mark.parametrize(("wanted", "language", "text"), in_each_language(REQUESTS))
def test_every_request_works_in_every_language(wanted, language, text):
    meaning = read(text, language)
    assert (meaning.request, meaning.triage) == (wanted, Triage.NONE)


@pytest.mark.parametrize(
    ("wanted", "text"),
    each(
        {
            Request.STUCK: "I don't know what to do|I don't understand"
            "|I can't find the cups|I need help with this step",
            Request.STOP: "I don't want to do this",
            Request.SAFETY_OFF: "turn everything off",
            Request.TAKE_BACK: "false alarm",
            None: "stop the music|I rang my daughter yesterday|ring her when she's free"
            "|I had tea earlier|I don't want tea|turn off the kitchen light"
            "|set a timer for the tea|add tea to my shopping list|cancel the timer"
            "|turn off all the lights|stop the alarm|关掉厨房的灯|रसोई की बत्ती बंद करो",
        }
    ),
)
def test_a_request_is_told_from_its_look_alikes(wanted, text):
    meaning = read(text)
    assert (meaning.request, meaning.triage) == (wanted, Triage.NONE)


@pytest.mark.parametrize(
    ("target", "text"),
    each(
        {
            "tea": "I'd like a cup of tea|Help me make tea|मुझे चाय पीनी है|我想喝杯茶",
            "wash": "start my morning wash",
            "dressing": "help me get dressed",
            "anna": "I want Anna|Please ring Anna",
            "priya": "प्रिया को फ़ोन करो",
            "meena": "மீனாவை கூப்பிடு",
            "hong": "给小红打电话",
            None: "call my daughter",
        }
    ),
)
def test_a_request_names_its_routine_or_contact(target, text):
    meaning = read(text)
    assert meaning.request in (Request.START, Request.FAMILY)
    assert meaning.target == target


@pytest.mark.parametrize(
    ("reply", "text"),
    each(
        {
            Reply.DONE: "done|I've done that|I've filled the kettle"
            "|I've taken my tablets|हो गया|முடிஞ்சுது|做好了",
            Reply.YES: "yes|Yes, I have.|okay|हाँ|ஆமா|是的",
            Reply.NO: "no|नहीं|இல்ல|不是",
            Reply.NOT_DONE: "not yet|in a minute|अभी नहीं|இன்னும் இல்ல|还没有",
            Reply.REPEAT: "say again|Pardon?|फिर से बोलो|மறுபடி சொல்லு|再说一遍",
        }
    ),
)
def test_plain_replies_are_recognised(reply, text):
    assert read(text).reply is reply


@pytest.mark.parametrize(
    "text",
    [
        *("", "Thank you", "thanks for watching", "you", "bye", "I do not feel"),
        *("I've", "done nothing all day", "Is it done?", "have I done it"),
        *("nearly done", "I've done half of it", "yes, later", "I'll do it later"),
        *(
            "tell me when you have done that",
            "Have you taken your tablets",
            "Well done",
        ),
        *("I've been to the shops", "Done, but now I can't breathe", "I"),
        *(
            "I've taken too many tablets",
            "हो जाए तो बताइए",
            "做完了请告诉我",
            "谢谢观看",
        ),
    ],
)
def test_nothing_unclear_advances_a_step(text):
    assert read(text).reply not in (Reply.DONE, Reply.YES)


@pytest.mark.parametrize(
    ("agrees", "text"),
    each(
        {
            True: "okay|sure|will do|I'm ready|yes, will do|ठीक है|சரி|好的",
            False: "yes|that's right|हाँ",
        }
    ),
)
def test_agreeing_is_not_having_done_it(agrees, text):
    meaning = read(text)
    assert (meaning.reply, meaning.only_agrees) == (Reply.YES, agrees)


@pytest.mark.parametrize(
    ("all_right", "text"),
    each(
        {
            True: "yes|Yes, I'm fine|no no I'm fine|हाँ|मैं ठीक हूँ|நல்லா இருக்கேன்|我没事",
            False: "no|No, I can't move|not really|I'm fine but I can't get up"
            "|मैं ठीक नहीं हूँ|இல்ல|不太好",
            None: "thank you|what?|I do not feel|Are you all right|क्या आप ठीक हैं"
            "|您还好吗"
            "|நீங்கள் நலமாக இருக்கிறீர்களா",
        }
    ),
)
def test_the_answer_to_are_you_all_right(all_right, text):
    assert read(text).all_right is all_right


def test_a_bare_yes_does_not_say_she_is_fine():
    assert not read("yes").says_fine
    assert read("I'm fine, thank you").says_fine
