# Patterns that every language shares. The notation is in understanding/patterns.py.
# Code supplies <n> (a number), <mm> (one that can be minutes on a clock), <fives>
# (one that is said before "past" or "to"), <year>, <relation>, <contact> and <name> (any word
# that is not a stop word).
open: ., <open> <filler>
close: ., <filler> <close>
time: <time.clock>, <time.past>, <time.to>, <time.short>, <time.span>, <time.lasting>, <time.date>, <time.word>, <time.cue> <time.bare>
timed: "[<time.before>] <time> [<time.after>]"
times: <timed> [<timed>] [<timed>] [<timed>]
time.bare: <n> [<mm>]
time.follows: <close>
