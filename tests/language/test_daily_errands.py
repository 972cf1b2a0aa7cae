"""What she asks for, in model-written sentences."""

import pytest

from custom_components.hearthside.language.daily import Wish
from custom_components.hearthside.language.meaning import LANGUAGES, Names

from .test_daily_home import errand, rows, shown

WISHES = """
en | Remind me to take my BP pill at 2 | set_reminder | take my BP pill | 03 Mar 14:00
en | In twenty minutes remind me to baste it | set_reminder | baste it | 03 Mar 10:20
en | Remind me at 8. | set_reminder | | 03 Mar 20:00
en | remind me to walk for 20 minutes | set_reminder | walk for 20 minutes |
en | remind me to book a table for 2 | set_reminder | book a table for 2 |
en | remind me every two hours to drink | set_reminder | drink |
en | remind me at 2 that Jo comes at 4 | set_reminder | Jo comes at 4 | 03 Mar 14:00
en | Jo comes at 3 so remind me at 2 | set_reminder | Jo comes at 3 | 03 Mar 14:00
en | remind me to vote on the 9th of May at 10 | set_reminder | vote | 09 May 10:00
en | remind me that I am out at 3 | set_reminder | I am out | 03 Mar 15:00
en | move the bins reminder from 2 to 3 | change_reminder | bins | 03 Mar 15:00
en | I leave at 5, please remind me to go at 4 | set_reminder | go | 03 Mar 16:00
en | cancel my reminder | cancel_reminder | |
en | mark the bins as done | complete_reminder | bins |
en | what reminders do I have | list_reminders | |
en | what have I got on tomorrow | whats_on | | 04 Mar
en | ask me again in ten minutes | snooze | | 03 Mar 10:10
en | remind me later | snooze | |
en | Remember my key is under the pot | remember | my key is under the pot |
en | what did I tell you about Arjun | recall | Arjun |
en | when is Diya's birthday | recall | Diya's birthday |
en | what do you know about me | recall | |
en | no, that's wrong, Diya is ten | correct | Diya is ten |
en | forget what I said about the keys | forget | keys |
en | any messages? | read_notes | |
en | please be quiet for an hour | quiet | | 03 Mar 11:00
en | you can talk again | end_quiet | |
en | could you slow down a bit | slower | |
en | speak faster | faster | |
en | Stop sharing things with Priya | stop_sharing | |
en | you can share with Priya again | resume_sharing | |
hi | मुझे दो बजे टहलने की याद दिलाना | set_reminder | टहलने | 03 Mar 14:00
hi | kal raat 9 baje call karna yaad dilana | set_reminder | call karna | 04 Mar 21:00
hi | remind me to call Sam at 5 | set_reminder | call Sam | 03 Mar 17:00
hi | दवाई वाला रिमाइंडर तीन बजे कर दो | change_reminder | दवाई | 03 Mar 15:00
hi | याद रखना कि चाबी दराज में है | remember | चाबी दराज में है |
hi | मैंने चश्मा कहाँ रखा | recall | चश्मा |
hi | एक घंटे चुप रहो | quiet | | 03 Mar 11:00
hi | प्रिया को कुछ मत बताना | stop_sharing | |
ta | இரண்டு மணிக்கு நடக்க ஞாபகப்படுத்து | set_reminder | நடக்க | 03 Mar 14:00
ta | 10 nimishathula call panna remind pannu | set_reminder | call panna | 03 Mar 10:10
ta | நினைவூட்டலை ரத்து செய் | cancel_reminder | |
ta | என் கண்ணாடி எங்க வச்சேன் | recall | கண்ணாடி |
ta | ஒரு மணி நேரம் அமைதியா இரு | quiet | | 03 Mar 11:00
ta | பிரியாகிட்ட எதுவும் சொல்லாதே | stop_sharing | |
zh | 提醒我两点半吃降压药 | set_reminder | 吃降压药 | 03 Mar 14:30
zh | 提醒我明天买一点菜 | set_reminder | 买一点菜 | 04 Mar
zh | 把吃药的提醒改到三点 | change_reminder | 吃药 | 03 Mar 15:00
zh | 我的眼镜放哪儿了 | recall | 眼镜 |
zh | 十分钟后再问我 | snooze | | 03 Mar 10:10
zh | 别把我的事告诉女儿 | stop_sharing | |
"""

MESSAGES = """
en | tell Priya the roses are out | the roses are out | priya |
en | tell her I'll be ready at 6 | I'll be ready at 6 | |
en | Tell my daughter that was lovely | that was lovely | priya |
en | please tell Mrs Patel thank you | thank you | patel |
en | tell Priya I've taken my tablets | I've taken my tablets | priya |
en | give my love to Priya | my love | priya |
en | tell John I'm late | I'm late | | John
en | tell my daughter-in-law hello | hello | | daughter-in-law
hi | मेरी बेटी को बताओ कि गुलाब खिल गए | गुलाब खिल गए | priya |
hi | beti ko bol do main theek hoon | main theek hoon | priya |
hi | प्रिया से कहना कि छह बजे आना | छह बजे आना | priya |
ta | என் பொண்ணுகிட்ட ரோஜா பூத்திருக்குன்னு சொல்லு | ரோஜா பூத்திருக்கு | priya |
ta | பிரியாவிடம் நான் நலம் என்று சொல் | நான் நலம் | priya |
ta | ரவிகிட்ட நான் வரேன்னு சொல்லு | நான் வரேன் | | ரவி
zh | 告诉女儿玫瑰开了 | 玫瑰开了 | priya |
zh | 跟小王说我很好 | 我很好 | | 小王
"""

DOSES = """
en | Yes, I've had my tablets, thank you | dose_taken
en | I took my pills at 8 this morning | dose_taken
en | did I take my tablets | did_i_take
en | I took my tablets? | did_i_take
en | I think so | dose_unsure
en | I've taken some of them | dose_unsure
en | I've taken my tablets except the blue one | dose_unsure
en | I've taken my tablets. I think. | dose_unsure
en | I took my tablets at 11 pm | dose_unsure
en | I took my tablets tonight | dose_unsure
en | I don't want my tablets today | skip_dose
hi | मैंने दवाई ले ली है | dose_taken
hi | maine subah ki goli kha li | dose_taken
hi | क्या मैंने दवाई ली | did_i_take
hi | शायद मैंने दवाई ले ली | dose_unsure
hi | आज दवाई नहीं लूँगी | skip_dose
ta | நான் மாத்திரை சாப்பிட்டுட்டேன் | dose_taken
ta | mathirai pottuten | dose_taken
ta | நான் மாத்திரை சாப்பிட்டேனா | did_i_take
ta | மாத்திரை போட்டேனான்னு தெரியல | dose_unsure
zh | 藥已經吃了 | dose_taken
zh | 我吃药了吗 | did_i_take
zh | 我好像吃过药了 | dose_unsure
zh | 今天不吃药了 | skip_dose
"""

NOT_TAKEN = """
en | Have you taken your tablets?
en | have you taken your tablets
en | done nothing all day
en | I'll take my tablets
en | I haven't taken my tablets
en | I took my tablets yesterday
en | I took my pills 30 hours ago
en | He's taken his tablets
en | I've taken my tablets out of the box
en | I had my tablets delivered
en | I've taken my tablets. No wait, I haven't
hi | क्या आपने दवाई ले ली
hi | मैंने कल दवाई ली थी
hi | उसने दवाई ले ली
hi | मैंने दवाई नहीं ली
hi | dawai khali hai
ta | மாத்திரை சாப்பிட்டீங்களா
ta | நேத்து மாத்திரை சாப்பிட்டேன்
ta | மாத்திரை சாப்பிடுவேன்
zh | 你吃药了吗
zh | 我昨天吃药了
zh | 该吃药了
zh | 我还没吃药
"""

NOTHING = """
en | tell me a joke
en | turn off the light
en | set a timer for ten minutes
en | you remind me of my son
en | when is your birthday
en | done
en | not yet
en | no, that's wrong
en | say that again
hi | बत्ती बंद करो
hi | मुझे एक चुटकुला सुनाओ
ta | ஒரு ஜோக் சொல்லு
zh | 告诉我一个笑话
zh | 关灯
zh | 告诉我他是谁
zh | 告诉我女儿的电话
zh | 忘记密码怎么办
ta | அம்மா என்ன சொல்லு
en | give the book to her
"""


@pytest.mark.parametrize(("language", "text", "wish", "words", "when"), rows(WISHES))
def test_a_wish_keeps_her_words_and_its_time(language, text, wish, words, when):
    found = errand(text, language)
    assert (found.wish, found.words, shown(found.when)) == (wish, words, when)


@pytest.mark.parametrize(("language", "text", "words", "to", "other"), rows(MESSAGES))
def test_a_message_goes_word_for_word_to_whom_she_named(
    language, text, words, to, other
):
    found = errand(text, language)
    assert (found.wish, found.words, found.when) == (Wish.TELL_FAMILY, words, None)
    assert (found.contact, found.stranger) == (to or None, other or None)


@pytest.mark.parametrize("relation", ["daughter", "बेटी", "மகள்", "女儿"])
def test_a_relation_may_be_entered_in_any_language(relation):
    names = Names(contacts=(("one", relation),))
    assert errand("tell my daughter hello", names=names).contact == "one"


def test_which_of_two_daughters_is_not_guessed():
    names = Names(contacts=(("a", "daughter"), ("b", "daughter"), ("b", "Bela")))
    assert errand("tell my daughter hello", names=names).contact is None
    assert errand("tell my daughter Bela hello", names=names).contact == "b"


@pytest.mark.parametrize(("language", "text", "wish"), rows(DOSES))
def test_what_she_says_of_a_dose(language, text, wish):
    assert errand(text, language).wish == wish


@pytest.mark.parametrize("text", [text for _, text in rows(NOT_TAKEN)])
def test_no_false_taken_whatever_the_home_speaks(text):
    for language in LANGUAGES:
        found = errand(text, language)
        assert found is None or found.wish is not Wish.DOSE_TAKEN


@pytest.mark.parametrize(("language", "text"), rows(NOTHING))
def test_home_commands_and_replies_are_not_errands(language, text):
    assert errand(text, language) is None
