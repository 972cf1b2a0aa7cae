# What she can ask for. Each wish is held to the edges of a sentence, and "..." stands for
# her own words. `except.<wish>` cancels an asking that it overlaps, `needs.<wish>` must
# overlap one, and `spare.<wish>` is trimmed from the ends of her words. `her_words` stay
# hers even where a pattern matches them.
not_names: >
  tell text message messages note word inform let know say says saying send leave give write pass ask remind reply read need want like wanna make sure forget remember kindly go ahead help
  dear love hey hearthside actually alright sorry good morning right yep alexa google siri time joke jokes story stories new last latest back one two today tomorrow whoever whatever whether apart truth people somebody anybody everybody nobody another every many
relations:
  daughter: daughter, girl, lass
  son: son, boy, lad
  daughter_in_law: daughter in law
  son_in_law: son in law
  granddaughter: granddaughter, grand daughter
  grandson: grandson, grand son
  grandchildren: grandchildren, grandkids, granddaughters, grandsons, grandchild
  sister: sister, sis
  brother: brother
  sister_in_law: sister in law
  brother_in_law: brother in law
  niece: niece
  nephew: nephew
  cousin: cousin
  husband: husband, hubby
  wife: wife, missus
  mother: mother, mum, mom
  father: father, dad
  neighbour: neighbour, neighbor, next door, next door neighbour, next door neighbor
  friend: friend, best friend
  carer: carer, caregiver, care worker, helper, home help
  nurse: nurse
  doctor: doctor, gp
patterns:
  filler: >
    please, okay, oh, ah, um, er, erm, uh, well, now, right, so, and, hey, hi, hello, yes, yeah, yep, dear, love, thanks, thank you,
    hearthside, actually, also, then, alright, sorry, good morning, for me, will you, would you,
    before i forget, by the way, listen, excuse me, if you (can|would|dont mind), do me a (favour|favor), one more thing
  ask: >
    (can|could|would|will) you [please|just|kindly], (i (want|need)|id like) you to, just, kindly, (be|make) sure (to|you), (dont forget|remember) to,
    (wanna|i wanna|id like to|i need to|can i|could i|lets), no, go ahead and, you can, help me
  not_a_link: that (is|was|would|will|sounds|looks|one)
  her_words: regards, wishes, love, birthday, anniversary, wedding, coming, visiting, name, (do|<name>) (that|again) <close>

  drug: >
    tablet, tablets, pill, pills, medicine, medicines, medication, medications, meds, dose, capsule, capsules, insulin, inhaler, eye drops, drops, injection,
    warfarin, aspirin, metformin, statin, statins, antibiotic, antibiotics, vitamin, vitamins, paracetamol, thyroxine, levothyroxine, amlodipine, ramipril,
    atorvastatin, simvastatin, bisoprolol, omeprazole, apixaban, furosemide, lisinopril, losartan, donepezil, blood thinner, blood thinners
  drug_kind: >
    morning, evening, night, night time, nighttime, lunchtime, afternoon, bedtime, breakfast, daily, usual, bp, blood pressure, pressure, heart, sugar, diabetes, water,
    thyroid, cholesterol, calcium, iron, white, pink, blue, yellow, little, <n> <oclock>, <drug>
  medicine: "[all|all of|both|both of] [my|the|todays|this mornings|tonights] [<drug_kind>] [<drug_kind>] <drug>"
  dose_aside: >
    already, today, just now, this (morning|afternoon|evening), tonight, earlier [today], at <face> [<oclock>|am|pm], at (lunchtime|<time.past>|<time.clock>), as usual, on time,
    (with|after|before) [my] (breakfast|lunch|dinner|supper|tea|food), with [some|a glass of] (water|milk), (<amount> <unit.1>|(an|half an|one|two|a couple of) <unit.60>|a (moment|little while)) ago, all of them,
    and [ive] had [my] (breakfast|lunch|dinner|tea), dont worry, i have, i did, all done, done
  surely: just, already, now, definitely, only just
  took: taken, took, had, swallowed
  take: take, taken, took, had, have
  doubt: >
    think, maybe, perhaps, probably, possibly, not (sure|certain), unsure, believe, suppose, guess, might, may, except, apart from, but not, not all, only, some, half, twice, dont know
  unknowing: >
    [im|i] (not (sure|certain)|unsure|dont (know|remember|recall)|cant (remember|recall|think)|forget|forgot|wonder), ive (forgotten|no idea)
  except.dose_unsure: (yesterday|last night|last week)

  them: her, him, them, everyone, [my|the] (family|children|kids)
  title: mr, mrs, ms, miss, dr, doctor, aunt, auntie, uncle, nurse
  stranger: <name>, <title> <name>
  whom: "[my|our|the] (<contact>|<relation>), <them>, <stranger>"
  kin: "[my|our|the] (<contact>|<relation>), <them>"
  note: message, messages, note, notes, text, texts, word
  except.tell_family: >
    tell (time|jokes|joke|stories|story|alexa|google|siri|lies|<them> apart), (text|message) (messages|message|size|alerts), let <name> <name> know,
    ask (questions|away|again|later)

  reminder: reminder, reminders
  remind: remind me, give me a (reminder|nudge|shout), nudge me, prompt me, (alert|notify) me, (be|get) reminded
  reported: that
  background: (<name>|i|im|ive|we) _4 <times> _4 remind
  spare.set_reminder: to, that, about, of, for, please, thanks, thank you, again, (will|would) you, for me, (about|of) (this|it), saying, so i (dont forget|remember)
  except.set_reminder: >
    remind me [again] (what|where|who|how|why|which|whats|whos|when (is|was|my|the)), (you|they|these|those) remind me of, (dont|not|never|didnt) _1 remind me
  except.list_reminders: (set|add|make|create|cancel|delete|change|about) (a|an) _1 <reminder>
  spare.reminder: >
    my, the, a, that, this, it, to, for, about, of, from, <reminder>, please, thanks, instead, anymore, any, as, done, off, i set, time, list, from <face> [<oclock>|am|pm], one <close>
  old_time: <time> <reminder>, from <time>
  except.cancel_reminder: <remind>, (set|add|make|create) a <reminder>
  drop: cancel, delete, remove, clear, scrap, drop, erase, stop, forget, forget about, get rid of, (turn|switch|take) off, cross off
  shift: change, move, reschedule, postpone, shift, put back, push back, push, bring forward, update, switch, delay
  later: later [on], in a (bit|while|little while|moment), another time, [<time.before>] <time.span>
  diary: calendar, diary, schedule, agenda
  plans: appointment, appointments, plans, events, meetings
  said: (i|ive) (just said|said|told you|just told you|tell you|say|mentioned|mention|asked you to remember|ask you to remember)
  spare.recall: where, when, what, about, my, the, is, are, was, were, me <close>, myself, please, again, anything, that, i (put|left|keep), again
  spare.forget: about, my, the, that, it, this, please, me <close>
  spare.remember: that, this, please, for me
  spare.correct: actually, no, please
  except.remember: forget (to|the|your|me|about), remember (when|how|the time|me|to|what|where), (note|remember) <close>
  except.recall: >
    me (what|which) (day|time|date), (know|remember) (what time|what day|how to), (is|was|whens) your, (is|whens) my _1 (alarm|timer), where (is|are) my (order|package|parcel|car|card|nearest)
  except.forget: forget (it|about it) <close>
  wrong: >
    (thats|its|youre) (wrong|not right|not correct|not true|incorrect|mistaken|a mistake), (youve|you|ive|i) (got|have|had) (it|that) wrong, correction, i made a mistake, i was wrong
  talk: talk, speak, talking, speaking, go, say it, say that, repeat (it|that), say (it|that) again, read it, read
  share: sharing, telling, reporting, sending (updates|reports|summaries)
  anything: things, anything, everything, my (news|business|day|information|life|updates), updates, what i (say|tell you|do), how (im|i feel) [doing], about (me|my day), stuff, on me, so much
wishes:
  dose_taken: >
    [no] (i|ive) [<surely>] <took> <medicine> [<dose_aside>] [<dose_aside>] [<dose_aside>], [no] i [<surely>] have <surely> (taken|had) <medicine> [<dose_aside>] [<dose_aside>],
    i did (take|have) <medicine> [<dose_aside>] [<dose_aside>], [just|already] (took|taken|had) (my|all my) [<drug_kind>] <drug> [<dose_aside>],
    <medicine> [are|is] [all] taken [<dose_aside>], thats <medicine> taken, (this (morning|evening)|today) (i|ive) <took> <medicine>,
    ive [<surely>] (done|used) my (insulin|inhaler|eye drops|drops|injection) [<dose_aside>]
  dose_unsure: >
    <unknowing> [if|whether] (i|ive) _1 <take> _2 (<medicine>|them) _4, <unknowing> about <medicine>,
    (i (think|believe|suppose|guess|reckon|expect|dont think)|maybe|perhaps|im (fairly|pretty|almost) sure) [that] (i|ive) _2 <took> (<medicine>|them) _4,
    i (may|might|must|could) have _1 <took> _2 <medicine> _4, (i|ive) (probably|possibly|maybe) <took> <medicine> _4,
    (i|ive) [only] [just] <took> [only] (some|half|one|part|most|a few|a couple) of (<medicine>|them) _4, (i|ive) [only] <took> (some|half [a]) <medicine> _3,
    (i|ive) only <took> _2 <medicine> _3, (i|ive) _1 <took> <medicine> _3 <doubt> _6, (i|ive) _1 <took> <medicine> _2 right, i think so, [only] some of them
  did_i_take: >
    [<ask>] [tell me|remind me|check|do you know] (did i|have i|had i|(if|whether) (i|ive)) _1 <take> _1 <medicine> _5,
    (when|what time) did i [last] (take|have) <medicine> _3, (have|has) <medicine> been taken _2, (i|ive) _1 <took> <medicine> _2 (didnt|havent) i,
    (did|have) i (miss|missed|forget|forgotten|remember|remembered) [to take] <medicine> _3, (do|have) i (still need|got) to take <medicine> _2, am i due <medicine> _2
  skip_dose: >
    [no] [<ask>] [ill|i will|im gonna|im] (skip|skipping|leave out|leaving out) [this] <medicine> _6, [no] im not (taking|having|gonna (take|have)) <medicine> _6,
    [no] i (wont|shant|refuse to|dont wanna) (take|have|be taking) <medicine> _6, [no] i dont want <medicine> _3, no <medicine> (today|tonight|this (morning|evening)),
    [no] [ill|i will|im gonna|im|lets] (skip|skipping) (it|them|those|this one) [today|tonight|this (time|morning|evening)],
    [no] (im not (taking|gonna take)|i (wont|shant|dont wanna) take) (it|them|those) [today|tonight|this (time|morning|evening)]
  snooze: >
    [not (now|yet|just now|right now)] [<ask>] (remind|ask|tell|nudge) me [again] [about (it|that)] (later [on]|in a (bit|while|little while|moment)|another time),
    [not (now|yet|just now|right now)] [<ask>] ((remind|ask|tell|nudge) me again|ask me|try [me] again|come back|ask again|check back) (<later>|<times>),
    not (now|yet|just now|right now) [<ask>] <remind> <times>, [<ask>] snooze [it|that|this|(the|my|that) <reminder>] [<later>|<length>|<times>], [<ask>] <remind> <later> again
  tell_family: >
    [<ask>] (tell|text|message|inform) <whom> [from me|for me] [that|saying|and say|to say|and tell (her|him|them) [that]] ..., [<ask>] let <whom> know [that] ..., [<ask>] (say|reply|write|write back) to <kin> [that|saying] ...,
    [<ask>] (send|leave|give|write) <whom> a <note> [that says|that|saying|to say] ..., [<ask>] (send|leave|write|get|pass on|pass) [a] <note> (to|for) <whom> [that says|that|saying|to say|and say] ...,
    [<ask>] (ask|remind) <kin> ..., [<ask>] (reply|write back|answer back) [that|saying|with|and say] ..., [<ask>] say ... to <kin>, [<ask>] (send|give) ... (love|regards|wishes) to <kin>,
    [<ask>] tell <whom> something, [<ask>] pass [it|this] on to <whom> [that] ...
  read_notes: >
    [<ask>] (read|play|check|hear|get|give|tell) [me|out] [my|the|any|that] [new|last|latest] (<note>|<contact> <note>) [out|again|to me] [from <whom>] [again],
    [<ask>] read [me|out] <name> (note|message) [again],
    [(are|is) there|(have|do) i (got|have)] (any|a) [new] (<note>|news from <whom>) [for me] [from <whom>] [today|waiting], (have|do) i (got|have) [new] <note>,
    (has|did) (anyone|<whom>) (left|leave|sent|send) [me] (a|any) <note> _2, what (did|does) (<kin>|the <note>) say, (has|did) <kin> (written|write|messaged|message|texted) _2
  set_reminder: >
    [<times>] [<ask>] [<ask>] <remind> ..., _12 (so|please|and|(can|could|will|would) you) remind me [<times>] (to|about|that) ..., (when|before|after|if) _6 remind me to ..., [<ask>] [<ask>] (set|set up|make|create|add|put|put in|schedule|leave|give) [me] [up] [a|an|another|the] [new|<time>] <reminder> [for me] [up] ...,
    (i (need|want|will need|would love)|ill need|id like|(can|could|may) i (have|get)) (a <reminder>|reminding|to be reminded) ..., [<ask>] dont let me forget ..., i (mustnt|must not) forget ..., [a] [new] reminder (to|for|at|about) ..., [<ask>] make sure i (remember|dont forget) ..., [<ask>] (tell me|let me know) when its time ...,
    [<ask>] tell me <times> to ..., [<ask>] (add|put) ... (to|in|on) my <reminder> [list], ... [so|and] [<ask>] remind me [<times>], [<ask>] [help me] remember to ..., i (need|have) to remember to ...
  change_reminder: >
    [<ask>] <shift> [the time (of|for|on)] [my|the|that|this] <reminder> ..., [<ask>] <shift> ... <reminder> [back|forward] [from <face> [<oclock>|am|pm]] [to|until|for] [<times>|<face>] [<times>] [instead],
    [<ask>] make (the|my|that) ... <reminder> (<times>|<face>) [instead], [<ask>] remind me ... instead
  cancel_reminder: >
    [<ask>] <drop> [all] [of] [my|the|that|this|a] <reminder> ..., [<ask>] <drop> ... <reminder> [list] [for <times>|<times>], [no] (dont|you neednt|no need to|you dont (need|have) to) remind me ...,
    [<ask>] stop reminding me ..., i (dont|no longer) (need|want) ... <reminder> [anymore], i (dont|no longer) (need|want) [the|that|my|a] (<reminder>|reminding) ...
  complete_reminder: >
    [<ask>] (mark|tick) ... (as done|as complete|as completed|as finished|done|off), [<ask>] tick off ..., [<ask>] (complete|finish) ... <reminder>,
    (ive|i) (done|did|finished|completed|dealt with) ... <reminder>, (ive|i) (done|did|finished|completed) (the|my|that) <reminder> ..., [the|that|my] <reminder> ... (is done|is finished),
    (the|that|my) ... <reminder> [is] (done|finished|complete)
  list_reminders: >
    [<ask>] (list|read|show|check|tell|give|hear|go through|see|know|remind me of|repeat) [me|out|back] [about|what] [all] [of] [my|the|todays|any] _1 <reminder> _6,
    (what|which|whats|how many) [are|is|were] [on|in] [all] [my|the|todays] [next|current|upcoming|other] <reminder> _8, ((do|have|did) i|(are|is) there) [have|got|set] (any|a) _1 <reminder> _8,
    (any|my) <reminder> [<times>], what (did|have) i (ask|asked|tell|told|want) (you to remind me|to be reminded) _4, what (are you|were you) (gonna|supposed to) remind me _4,
    what (im i|do i need|was i|did i (want|need)|do i have) [supposed|meant|trying] to (remember|be reminded) _3,
    (whats|what|which) _5 <reminder> [list] _4, [<ask>] (tell|read|list|show|recite|hear|know) _5 (reminders|reminder list) _4, (is|are) _6 on my <reminder> [list], (did|have) i _3 you to remind me _8, (when|what time) is my _3 <reminder> _4
  whats_on: >
    whats (on|happening|planned|coming up|the plan) [for me] <times>, whats (on|planned|coming up), (whats|what do i have|what have i got) (on|in) (my|the) <diary> [<times>],
    what (have i got|do i have) (on|planned|coming up|to do|scheduled) [<times>], what (have i got|do i have|im i doing) <times>,
    [(do|have) i (have|got)|(is|are) there] (anything (on|planned|happening|scheduled)|(any|an) <plans>) [(on|in) my <diary>] [<times>], (do|have) i (have|got) anything [(on|in) my <diary>] <times>,
    what <plans> (do|have) i (have|got) [<times>], (whats|what are) my (<diary>|<plans>) [like] [<times>], what does my (day|week|<diary>) look like [<times>],
    [<ask>] (read|check|tell me|show me) [me] (my (<diary>|<plans>)|whats on [my <diary>]) [<times>], im i (free|busy|doing anything) <times>
  remember: >
    [<ask>] (remember|make a note|note down|note that|keep in mind|bear in mind|write down|jot down|dont forget [that]) [of] ...,
    ... [<ask>] remember (that|this)
  recall: >
    what (did|have) <said> ..., what (do|can) you (know|remember) ..., [<ask>] tell me (what you (know|remember)|what <said>) ..., (do|can) you (remember|recall) ...,
    [do you know|[<ask>] (tell|remind) me] where (did i|do i|have i|i|ive) (put|leave|left|keep|kept) ..., (where (is|are)|wheres) my ..., do you know where my ...,
    (when is|whens|when was|what (day|date) is) ... (birthday|anniversary|wedding), (when is|whens|what time is) my ..., [<ask>] remind me [again] (what|where|who|when|whats|whos|which|how) ...,
    (when is|whens|when does) <contact> ..., (when is|whens) ... (coming|visiting), (did i|have i) (tell you|told you|mention|mentioned) ..., whats my ... (name|called), how do i (take|like) my ...
  correct: >
    [no] [no] <wrong> ..., no [no] i (said|meant) ..., [<ask>] correct that [to] ...
  forget: >
    [<ask>] (forget|erase|delete|wipe) (what|everything|all|anything|that) (<said>|you (know|remember)) ..., [<ask>] forget (that|about|<said>|where|when|my|the) ...,
    [<ask>] (dont|do not) (remember|keep|save) (that|this|what <said>), [<ask>] (delete|erase|remove) (that|the|my) (memory|note) ..., [<ask>] forget everything ...
  quiet: >
    [<ask>] (be|keep|stay) (quiet|silent) [now] [for (a (bit|while|little while)|now|the rest of the day)|<times>], (hush|shush|shut up|quiet) [<times>],
    [<ask>] (dont|do not) (disturb|bother|talk to|speak to|interrupt) [me] [again] [for a (bit|while)|<times>], [<ask>] leave me (in peace [<times>]|(alone|be) (<times>|for a (bit|while))),
    (i (want|need)|id like|give me|can i have) [some|a bit of] (peace|quiet|peace and quiet) [time] [<times>], [<ask>] stop (talking|chatting) [to me] [<times>|for a (bit|while)], no more (chat|chatting|talking|check ins) [<times>]
  end_quiet: >
    you (can|may) (talk|speak|chat) [to me] (again|now) [now], [<ask>] (stop being quiet|start talking [to me] again|(end|cancel|stop|turn off) [the] (quiet|do not disturb) [time|mode]),
    (you dont (need|have)|no need) to be quiet [anymore], quiet time is over, [<ask>] talk to me again
  slower: >
    [<ask>] <talk> [a (bit|little)|a little bit] (slower|more slowly|slowly), [<ask>] slow (down|it down) [a (bit|little)], [a (bit|little)] (slower|more slowly),
    (youre|you) <talk> _2 too (fast|quickly|quick) _4, (youre|thats) _2 too (fast|quick), not so fast, dont <talk> so (fast|quickly)
  faster: >
    [<ask>] <talk> [a (bit|little)|a little bit] (faster|quicker|more quickly), [<ask>] speed up [a (bit|little)], (youre|you) <talk> _2 too (slow|slowly) _4, youre _2 too slow,
    [<ask>] (talk|speak) (normally|at [your] normal speed), (you dont (need|have) to|dont|no need to) <talk> so (slowly|slow)
  stop_sharing: >
    [<ask>] stop (sharing|reporting) [<anything>] [<anything>] [(with|to) <whom>], [<ask>] stop <share> [to] <whom> [<anything>] [<anything>], [<ask>] stop <share> [(to) <whom>],
    (dont|i dont want you to) (share|report|send) [<anything>|this|that] [<anything>] [(with|to) <whom>] [anymore], (dont|i dont want you to) tell (<whom>|anyone) <anything> [<anything>] [anymore],
    i dont want (you <share> _6|<whom> (to know|knowing|being told) <anything> _3), [<ask>] keep (<anything>|this|it|our (chats|conversations)) (private|between us|to yourself), [<ask>] turn off sharing
  resume_sharing: >
    [<ask>] (start|resume|carry on|keep|go back to) sharing [<anything>] [again] [with <whom>] [again], (you (can|may)|its (okay|fine|alright) to) share [<anything>] [again] [with <whom>] [again],
    [<ask>] (start telling|tell) <whom> <anything> again, [<ask>] turn (on sharing|sharing [back] on), [<ask>] share [<anything>] [with <whom>] again
