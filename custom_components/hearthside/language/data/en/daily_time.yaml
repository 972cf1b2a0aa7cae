# Numbers and times. A concept's name carries its value: day.1 is tomorrow, day._1 is
# yesterday, weekday.0 is Monday and unit.60 is sixty minutes.
abbreviations: m mr mrs ms dr st
numbers: {
  0.25: quarter, 0.5: half, 0.75: three quarters, 1: "one, first", 2: "two, second, couple", 3: "three, third",
  4: "four, fourth", 5: "five, fifth, few", 6: "six, sixth", 7: "seven, seventh", 8: "eight, eighth", 9: "nine, ninth",
  10: "ten, tenth", 11: "eleven, eleventh", 12: "twelve, twelfth", 13: "thirteen, thirteenth", 14: "fourteen, fourteenth",
  15: "fifteen, fifteenth", 16: "sixteen, sixteenth", 17: "seventeen, seventeenth", 18: "eighteen, eighteenth",
  19: "nineteen, nineteenth", 20: "twenty, twentieth", 30: "thirty, thirtieth", 40: forty, 50: fifty, 60: sixty,
  70: seventy, 80: eighty, 90: ninety}
patterns:
  time.before: at, on, by, for, from, around, about, until, till, til, the, this coming, starting
  time.after: sharp, ish, or so, on the dot
  time.join: and, or
  time.cue: at, by, around, at about, until, till, til, (reminder|reminders) for
  time.loose: to, for, it, about, say, maybe, no, be
  time.follows: to, that, about, and, i, im, ive, of, so, please, remind, can, could, for, instead, not, <time.after>, (will|would) (be|do)
  time.refused: not [<time.before>] (<time>|<time.bare>)
  oclock: oclock, o clock
  face: <n> [<mm>|(oh|o) <n>]
  time.clock: >
    <face> [<oclock>] (<part.am>|<part.pm>), <face> <oclock>, <n> (oh|o) <n>, half <n>,
    <face> (in the (morning|afternoon|evening)|at night|tonight|this (morning|afternoon|evening)|noon|midday|midnight)
  time.past: "[a] (<fives>|half|<n> <unit.1>) (past|after) <n> [<oclock>|<part.am>|<part.pm>], <n> past <n>"
  time.to: "[a] (<fives>|<n> <unit.1>) (to|till|before) <n> [<oclock>|<part.am>|<part.pm>]"
  except.time: >
    from <n> [<mm>] to, good (morning|afternoon|evening|night), the <n> <nth> (floor|step|time|one), (sunday|saturday) (lunch|roast|paper|papers|best), <n> (tablets|pills|degrees|percent),
    (morning|afternoon|evening|night|lunchtime|bedtime|daily|weekly) (tablet|tablets|pill|pills|medicine|medicines|medication|meds|dose|walk|paper|prayers|news|cream|drops|class|exercises),
    (every|each) (one|room|time|thing|light|other <close>)
  unit.1: minute, minutes, min, mins
  unit.60: hour, hours, hr, hrs
  unit.1440: day, days
  unit.10080: week, weeks
  unit.20160: fortnight
  unit.43200: month, months
  amount: a, an, another, one more, [a|another] <n> [more|of|of an|an|a], <n> and [a] <n>
  length: <amount> <unit> [and [a] <n>] , <amount> <unit.60> [and] <n> <unit.1>, <amount> <unit.60> <mm>
  time.span: >
    (in|after|within) [about|around] <length> [time], <length> (from now|later|time), next <unit.43200>, (a|one) <unit.10080> today,
    reminder for <length>, <open> [give me|snooze [it]] <length> <close>
  time.lasting: for [about] [the next] <length>, for the next <unit>
  time.unclear: >
    every (other|<n>) (<unit>|<weekday>), every (<unit.1>|<unit.60>|month|year|fortnight), hourly, monthly, yearly, fortnightly, (twice|<n> times) (a day|a week|daily),
    of (every|each) month, last (week|month|year|<weekday>), <length> ago, (a|<n>) <unit.10080> (on|from) <weekday>,
    the <n> <nth> <weekday>, (first|second|third|last) <weekday> (of|in)
  day._1: yesterday, last night
  day.0: today, tonight, this (morning|afternoon|evening|lunchtime), later today
  day.1: tomorrow, tomorow, tommorow, tmrw
  day.2: "[the] day after tomorrow"
  week.0: this week
  week.1: next week
  week.2: "[the] week after next"
  part.am: am, a m
  part.pm: pm, p m
  part.dawn: at (dawn|sunrise), first thing, early morning
  part.breakfast: (at|after|with|before) breakfast [time], breakfast time
  part.morning: (in the|this|every|each) morning, morning, mornings
  part.noon: noon, midday, mid day
  part.lunch: "[this] lunchtime, lunch time, (at|after|with|before) lunch [time]"
  part.afternoon: (in the|this|every|each) afternoon, afternoon, afternoons
  part.tea: teatime, tea time
  part.evening: (in the|this|every|each) evening, evening, evenings
  part.dinner: dinnertime, suppertime, (dinner|supper) time, (at|after|with|before) (dinner|supper) [time]
  part.night: tonight, (in the|every|each) night, night, nights, nightly
  part.bed: bedtime, bed time, before bed, before i go to bed
  part.midnight: midnight
  weekday.0: "[this|next] (monday|mondays)"
  weekday.1: "[this|next] (tuesday|tuesdays)"
  weekday.2: "[this|next] (wednesday|wednesdays)"
  weekday.3: "[this|next] (thursday|thursdays)"
  weekday.4: "[this|next] (friday|fridays)"
  weekday.5: "[this|next] (saturday|saturdays), (this|next|the) weekend"
  weekday.6: "[this|next] (sunday|sundays)"
  weekday.01234: weekday, weekdays, week days, monday (to|through) friday
  weekday.56: weekend, weekends
  weekday: <weekday.0>, <weekday.1>, <weekday.2>, <weekday.3>, <weekday.4>, <weekday.5>, <weekday.6>
  every.day: (every|each) (day|morning|afternoon|evening|night), everyday, daily, nightly, mornings, evenings, nights
  every.week: >
    (every|each) week, weekly, once a week, weekdays, week days, weekends, monday (to|through) friday,
    [this|next] (mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays)
  every.one: every, each
  month.1: january, jan
  month.2: february, feb
  month.3: march
  month.4: april
  month.5: may
  month.6: june
  month.7: july
  month.8: august
  month.9: september, sept
  month.10: october, oct
  month.11: november, nov
  month.12: december, dec
  nth: st, nd, rd, th
  time.date: >
    [the] <n> [<nth>] [of] <month> [<year>], <month> [the] <n> [<nth>] [<year>], the <n> <nth>, on the <n> <close>
