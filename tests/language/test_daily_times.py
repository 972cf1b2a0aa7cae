"""Times in ordinary words."""

from datetime import datetime

import pytest

from .test_daily_home import DAILY, LONDON, NOW, rows, shown

TIMES = """
en | at half past two | 03 Mar 14:30
en | half two | 03 Mar 14:30
en | quarter to nine | 03 Mar 20:45
en | at 8. | 03 Mar 20:00
en | 2:30 pm | 03 Mar 14:30
en | 08:00 | 04 Mar 08:00
en | eight oh five | 03 Mar 20:05
en | midnight | 04 Mar 00:00
en | in an hour and a half | 03 Mar 11:30
en | in 1.5 hours | 03 Mar 11:30
en | tomorrow morning | 04 Mar 09:00
en | tonight | 03 Mar 20:00
en | at lunchtime | 03 Mar 12:30
en | on Friday at ten | 05 Mar 10:00
en | on the 14th of April | 14 Apr
en | the day after tomorrow | 05 Mar
en | next week | 10 Mar
en | Friday next week | 12 Mar
en | every Tuesday | 09 Mar FREQ=WEEKLY;BYDAY=TU
en | every morning at 8 | 04 Mar 08:00 FREQ=DAILY
en | weekdays at 7 | 04 Mar 07:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
en | not at eight, at nine | 03 Mar 21:00
en | at 25:00 |
en | 2:75 |
en | 14/03 |
en | on 14/3 at 5 |
en | 13 am |
en | 30 February |
en | yesterday at 5 |
en | every other day |
en | I had two eggs |
hi | सवा दो बजे | 03 Mar 14:15
hi | पौने नौ बजे | 03 Mar 20:45
hi | डेढ़ बजे | 03 Mar 13:30
hi | saadhe teen baje | 03 Mar 15:30
hi | ढाई घंटे बाद | 03 Mar 12:30
hi | परसों शाम | 05 Mar 18:00
hi | रोज़ सुबह ८ बजे | 04 Mar 08:00 FREQ=DAILY
hi | आठ बजने में दस मिनट | 03 Mar 19:50
hi | no |
ta | இரண்டரை மணிக்கு | 03 Mar 14:30
ta | எட்டே கால் மணிக்கு | 03 Mar 20:15
ta | அரை மணி நேரத்தில் | 03 Mar 10:30
ta | நாளைக்கு காலை | 04 Mar 09:00
ta | தினமும் காலை ௮ மணிக்கு | 04 Mar 08:00 FREQ=DAILY
zh | 两点半 | 03 Mar 14:30
zh | 差一刻九点 | 03 Mar 20:45
zh | 一个半小时后 | 03 Mar 11:30
zh | 周五十点 | 05 Mar 10:00
zh | 下周五上午十点 | 12 Mar 10:00
zh | 每周二 | 09 Mar FREQ=WEEKLY;BYDAY=TU
"""


@pytest.mark.parametrize(("language", "text", "expected"), rows(TIMES))
def test_a_time_in_ordinary_words(language, text, expected):
    assert shown(DAILY.when(text, language, NOW)) == expected


@pytest.mark.parametrize(
    ("now", "text", "expected"),
    [
        ("2027-03-28T00:30+00:00", "in two hours", "2027-03-28T03:30:00+01:00"),
        ("2027-03-28T00:30+00:00", "1:30 am", "2027-03-28T02:00:00+01:00"),
        ("2027-03-27T10:00+00:00", "tomorrow at 9", "2027-03-28T09:00:00+01:00"),
        ("2027-10-31T01:30+01:00", "in an hour", "2027-10-31T01:30:00+00:00"),
        ("2027-10-31T01:45+01:00", "1:30 am", "2027-10-31T01:30:00+00:00"),
        ("2027-03-04T00:30+00:00", "tonight at 1", "2027-03-04T01:00:00+00:00"),
        ("2027-03-04T10:00+00:00", "29 February", "2028-02-29T12:00:00+00:00"),
    ],
)
def test_times_hold_across_clock_changes_and_midnight(now, text, expected):
    moment = datetime.fromisoformat(now).astimezone(LONDON)
    assert DAILY.when(text, "en", moment).at.isoformat() == expected
