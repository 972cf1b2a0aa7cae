# Numbers and times. See en/daily_time.yaml. A fraction before a whole number joins it.
numbers: {
  0.5: "साढ़े, आधा, आधे, saade, sadhe, sade, saare", 0.75: "पौने, पौन, पौना", 1.25: "सवा", 1.5: "डेढ़, ded, derh", 2.5: "ढाई, अढ़ाई",
  1: "एक, पहली", 2: "दो", 3: "तीन", 4: "चार", 5: "पाँच, पाच", 6: "छह, छः, छे, छै, chhah", 7: "सात", 8: "आठ", 9: "नौ", 10: "दस, dus",
  11: "ग्यारह, gyara", 12: "बारह, bara", 13: "तेरह", 14: "चौदह, chauda", 15: "पंद्रह, pandra", 16: "सोलह, sola", 17: "सत्रह, सतरह", 18: "अठारह, अट्ठारह",
  19: "उन्नीस", 20: "बीस", 21: "इक्कीस", 22: "बाईस", 23: "तेईस", 24: "चौबीस", 25: "पच्चीस", 26: "छब्बीस", 27: "सत्ताईस", 28: "अट्ठाईस", 29: "उनतीस",
  30: "तीस", 31: "इकतीस", 35: "पैंतीस", 40: "चालीस", 45: "पैंतालीस", 50: "पचास", 55: "पचपन", 90: "नब्बे"}
patterns:
  time.before: ठीक, करीब, लगभग, इस, आने वाले
  time.after: के दिन, को, में, पर, पे, तक, से, के लिए, का, की, के (समय|वक़्त|आसपास|करीब), वाला, वाले, वाली
  time.join: और, की, के
  time.loose: नहीं, करीब
  time.follows: पर, पे, को, तक
  time.refused: <timed> (नहीं|मत)
  baje: बजे, बजा, bje, bajey, bajay, बज
  time.clock: <n> [<mm>] <baje>, <n> (बजकर|बज (कर|के)|बजके) <n> [<unit.1>], <n> [<mm>] (am|pm)
  time.to: <n> <unit.1> कम <n> [<baje>]
  time.short: <n> बजने में <n> <unit.1>
  except.time: >
    (सुबह|शाम|रात|दोपहर) (की|वाली|का|वाला|के) (<drug>|खाना|सैर|पूजा|चाय), शुभ (रात्रि|प्रभात), आज कल
  unit.1: मिनट, minute, minutes, min, mins, mint, मिनटों
  unit.60: घंटा, घंटे, घंटों, hour, hours
  unit.1440: दिन, दिनों
  unit.10080: हफ़्ता, हफ़्ते, हफ़्तों, सप्ताह
  unit.43200: महीना, महीने, महीनों
  length: <n> <unit>, <n> <unit.60> <n> <unit.1>, <unit.60> भर
  time.span: <length> (बाद|के बाद|में|(के लिए|का) <reminder>), अगले <unit.43200>, <open> <length> <close>
  time.lasting: <length> [तक|के लिए]
  time.unclear: हर (<n>|दूसरे|तीसरे) <unit>, हर (<unit.60>|<unit.43200>|साल), दिन में <n> बार, (पिछले|पिछली) (<unit>|साल|<weekday>), <length> पहले
  day.0: आज
  day.1: कल
  day.2: परसों, parso
  day.3: नरसों, तरसों
  week.0: इस (हफ़्ते|सप्ताह|week)
  week.1: (अगले|अगला) (हफ़्ते|हफ़्ता|सप्ताह|week)
  part.dawn: तड़के, भोर, सुबह सुबह
  part.breakfast: नाश्ते के (बाद|समय|वक़्त)
  part.morning: सुबह, सवेरे, suba, subha, subeh
  part.noon: दोपहर, dopehar, dupahar, दिन में
  part.lunch: (दोपहर के खाने|lunch|लंच) के (समय|वक़्त|बाद|time)
  part.evening: शाम, shyam
  part.dinner: (रात के खाने|dinner) के (समय|वक़्त|बाद|time)
  part.night: रात
  part.bed: सोने से पहले, सोते (समय|वक़्त)
  part.midnight: आधी रात
  next: अगले, इस, इसी
  weekday.0: "[<next>] (सोमवार|monday|मंडे)"
  weekday.1: "[<next>] (मंगलवार|मंगल|tuesday)"
  weekday.2: "[<next>] (बुधवार|wednesday)"
  weekday.3: "[<next>] (गुरुवार|बृहस्पतिवार|वीरवार|thursday)"
  weekday.4: "[<next>] (शुक्रवार|friday)"
  weekday.5: "[<next>] (शनिवार|शनिचर|saturday)"
  weekday.6: "[<next>] (रविवार|इतवार|sunday|संडे)"
  weekday.01234: सोमवार से शुक्रवार
  weekday: <weekday.0>, <weekday.1>, <weekday.2>, <weekday.3>, <weekday.4>, <weekday.5>, <weekday.6>
  every.day: रोज़, रोज़ाना, हर (दिन|रोज़), प्रतिदिन, डेली, daily
  every.week: हर (हफ़्ते|सप्ताह|week), सोमवार से शुक्रवार
  every.one: हर, प्रत्येक
  month.1: जनवरी, january
  month.2: फ़रवरी, february
  month.3: मार्च
  month.4: अप्रैल, april
  month.5: मई
  month.6: जून, june
  month.7: जुलाई, july
  month.8: अगस्त, august
  month.9: सितंबर, सितम्बर, september
  month.10: अक्टूबर, october
  month.11: नवंबर, नवम्बर, november
  month.12: दिसंबर, दिसम्बर, december
  time.date: <n> <month>, <n> (तारीख़|tarik), <month> की <n> तारीख़
