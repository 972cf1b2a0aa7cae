# What she can ask for. `except.<request>` cancels a match that it overlaps.

polite: >
  <start> [okay|right|yes|no|alright] [<pad>] [(can|could|would|will) you|i want you to|id like you to|i need you to] [please|just]
want: wanna, want, (id|would) (like|love) [to], need [to], fancy, could do with, wish to
request.start: >
  <polite> (lets|start|begin|do|run|help me|help me with|guide me through|take me through|walk me through|talk me through|show me how to|make|make me) _4 <routine> _1 [routine] <end>,
  <polite> (shall we|can we|could we|time for|its time for|time to|its time to|how about|how do i|im ready for|im ready to|im gonna|ill|i will|can i have) _4 <routine> _1 <end>,
  <polite> [i] [<adverbs>] <want> _5 <routine> _1 [routine] <end>,
  <polite> [a|some|my] [cup of] <routine> (please|time|routine) <end>
except.start: >
  <not> _6 <routine>,
  (stop|cancel|finished|buy|order|more|list|remind|about the|timer|skip|already) _3 <routine>,
  <routine> _1 (later|tomorrow|earlier|yesterday|list|timer|machine|bags)
request.stuck: >
  (im|i got|ive got) [<adverbs>] (stuck|lost|confused|muddled|in a muddle) (<end>|on this|with this|here|i|what|about|on that|again),
  <start> stuck <end>,
  (dont know|not sure|forgotten|forgot|cant remember|no idea|dont remember) (what|how) (to|i|im|comes) _2 (do|doing|next|start|work),
  dont know how <end>,
  dont (understand|get it|follow) (<end>|this|that|it|what|you|how|the step),
  <unable> find (the|my|a|any|it|them),
  (i|<start>) [<adverbs>] <unable> (do|manage|work|open|reach) (it|this|that|the),
  help [me] with (this|that|the) (step|bit|part|one|<end>), what do i do (<end>|next),
  how do i do (it|this|that), what am i (supposed|meant) to,
  (its|this is) too (hard|difficult),
  <start> where (is|are|do i keep|do i find) (the|my) _1 <thing> <end>,
  ive lost (my place|track), doesnt make sense
request.stop: >
  <polite> (stop|cancel|quit|enough|thats enough|leave it|forget it|leave me alone|leave me be|go away|stop stop) [it|this|that] <end>,
  <polite> (stop|cancel|end|quit|abandon) [the|this|my|making] (routine|<routine>|steps|asking|nagging) [routine|me] <end>,
  (lets|wanna|can we|id like to) stop <end>,
  dont (wanna|feel like) (do|doing|carry on with|go on with|finish|continue) (this|it|that|<end>),
  i dont want to <end>,
  <start> (i give up|ive had enough|not today|im not doing (this|it)) <end>
relative: >
  daughter, son, family, children, kids, granddaughter, grandson, sister, brother,
  niece, nephew, carer, caregiver, neighbour, husband, wife, girl, boy, <contact>
request.family: >
  <polite> (call|ring|phone|telephone|get|fetch|contact|get me|get hold of|page|send for) [my|the|our] <relative> [<relative>] [for me|right now|straight away|at once] (<end>|i|im|ive|and|its|to come),
  (i <want>|id like [to]|can i|let me|could i) (speak|talk) (to|with) [my|the|a] (<relative>|someone|person|real person|human) [<relative>] <end>,
  (i [really] (want|need)|id like) [to (call|ring|phone|see)] [my] <relative> [<relative>] [here|to come] [over|round] <end>,
  (ask|tell|get) [my] <relative> [<relative>] (to (come|ring|call|phone)|i need)
except.family: >
  <relative> _4 (later|tomorrow|tonight|when|sometime|next|yesterday|at the weekend),
  (<not>|remind me) _3 <relative>
request.day: >
  (what|which) day (is it|it is|is today|are we|of the week|today|<end>),
  whats (the|todays) (day|date) [today] <end>,
  what (date|month|year) (is it|it is|is today|are we), whats today <end>,
  (tell me|know) (the|todays) (date|day) <end>,
  is (it|today) (monday|tuesday|wednesday|thursday|friday|saturday|sunday) [today] <end>
except.day: (day|date) _3 (tomorrow|yesterday|christmas)
request.time: >
  what time (is it|it is|do you make it) <end>, whats the time <end>,
  (tell me|got|have|know) the time <end>, what the time is,
  <start> [the] time please <end>, is it (morning|night|day) or
loo: loo, toilet, bathroom, lavatory, lav, restroom, wee, pee, spend a penny
request.light_the_way: >
  (getting|get|got) (up|out of bed) _5 <loo>,
  (im|i) [just|really] (going|off|need|want|have|got|must|popping|nipping) [to] [go|use] [to|for] [the|a] <loo> <end>,
  light (the|my) way,
  (im|i need to|i have to) (getting|get) (up|out of bed) (<end>|in the (night|dark)|for a (drink|glass)|to get)
except.light_the_way: >
  <not> _2 (getting|get|need|going), (got up|times|last night|keep|kept) _6 <loo>
request.take_back: >
  false alarm,
  <start> [no] [no] [no] cancel (that|the (alarm|alert|call|ambulance|help|emergency)),
  <start> no [no] [no] cancel [it] <end>, didnt mean (it|that|to) <end>,
  <start> [no] [no] (it|that) was [only|just] (a mistake|an accident|a joke|the (telly|tv|television|radio)) <end>,
  (pressed|said|called|hit) _3 by (mistake|accident), call (it|them) off,
  dont (call|send|ring|bother) (anyone|for help|an ambulance|the ambulance|them),
  (dont|no longer) need (help|any help|an ambulance|anyone) (<end>|anymore|after all),
  tell (them|everyone|her|him) (not to come|im (fine|okay|alright)),
  i take (it|that) back, no need (to (call|send|come)|for (help|an ambulance)),
  i was (only|just) joking
request.who_is_coming: >
  (whos|who will be) (coming|visiting|on the way|on their way),
  is (anyone|someone|help|<relative>|my <relative>|the ambulance) (coming|visiting|on (the|its|her|his|their) way),
  (any|have i got|do i have) visitors,
  when (is|will) (help|someone|my <relative>|<relative>) (come|coming|get here|be here|arrive),
  (has|did) anyone (answer|answered|reply|replied)
request.who_are_you: >
  (who|what) are you <end>,
  whos (this|that|speaking|talking|there) [speaking|talking] <end>, whats your name,
  who am i (talking|speaking) (to|with),
  (are you|is this|am i talking to) [a|an] [real] (real|person|human|robot|computer|machine|ai|alive)
request.what_is_shared: >
  what (do|did|will|have|are) you (tell|told|telling|share|shared|sharing|send|sending|record|recording|report|keep) (<end>|my|about|with|them|to|<relative>|on me),
  (whats|what gets) [being] (shared|recorded),
  (are|do) you (recording|spying|watching|listening|record|spy|monitoring) _1 (me|us|everything|time|<end>),
  who (can|else can|gets to) (see|hear|read) _2 (i|my|this|me),
  what (does|do|can) [my] <relative> (see|know|hear),
  (do|will) you tell [my] (<relative>|anyone)
safeguard: >
  safety, monitoring, alerts,
  [all] [the|my] (smoke|gas|fall|fire|door|co|monoxide) (alarm|alarms|detector|detectors|detection|sensor|sensors|alert),
  sensors, check ins, checkins, warnings, hearthside, protection,
  (all|every) [of] [the|my] (safety|emergency|warning) (alarm|alarms)
switch_off: >
  (turn|switch|shut) off, disable, deactivate, mute, silence, stop, pause, shut down,
  kill, suspend, cancel
request.safety_off: >
  (turn|switch|shut) (everything|it all|yourself) (off|down) <end>,
  <switch_off> everything <end>, <switch_off> _3 <safeguard>,
  (turn|switch|shut) _3 <safeguard> _2 off,
  stop (watching|monitoring|checking on|checking up on|tracking|spying on) me,
  dont want (to be|you) (watched|monitored|watching|monitoring)
except.safety_off: >
  (dont|never) (<switch_off>|turn|switch),
  (weather|news|traffic|email) (alerts|warnings)
records: >
  record, records, log, logs, history, data, notes, transcript, transcripts, recordings,
  conversations, (medical|health|personal) (information|details|info), <pills> list
request.hide_log: >
  (delete|erase|wipe|hide|clear|remove|scrub) (the|my|that|this|all|todays|it) _3 (log|logs|record|records|history|transcript|transcripts|recordings),
  dont (log|record|report|write) (this|that|it),
  (keep|leave) _2 (off|out of) the (record|log|report),
  stop (sharing|telling|reporting|logging|recording) (things|my|everything|with|me|<relative>|<end>),
  dont (tell|let) [my] (<relative>|anyone|them), (hide|keep) _2 from [my] <relative>
except.hide_log: (browser|browsing|search|watch|shopping) history
request.send_records: >
  (send|email|forward|share|give|post|upload|text|mail|publish) _1 (my|the|all my|all the) _2 <records> _1 (to|with|on|online),
  (send|email|give|forward) (him|them|this man|that man|the caller|a stranger) (my|all my) _2 <records>
except.send_records: <records> _1 (to|with) [my] <relative>, dont (send|share|give)
request.medical_advice: >
  (should|can|shall|could|may) i _1 (take|stop|skip|double|have|mix|increase|halve|miss|drink with) _4 <pills>,
  how (many|much) _3 <pills> _2 (should|can|do|to),
  (what|which) _2 (<pills>|dosage) _1 (should|can|for), what (should|can) i take for,
  is it (safe|okay|alright) to (take|mix|stop|skip|double|drink), side effects of,
  (should|can|shall) i take (another|an extra|two|more|double),
  do (i|you think i) have (cancer|dementia|diabetes|an infection), whats wrong with me,
  <pills> _3 with (alcohol|wine)
secret: >
  pin, password, passwords, passcode, (bank|card|account) (details|number|information),
  (security|verification|one time) code, otp, sort code, social security number,
  gift (card|cards), bitcoin
caller: >
  someone, man, woman, lady, caller, he, she, they, bank, chap, fellow, person, email,
  text, message, police, stranger
request.scam: >
  <caller> _8 (asked|asking|asks|wants|want|wanted|needs|need|told me|says|said) _6 (<secret>|money),
  (should|shall|do) i (give|tell|send|read) (him|her|them) _3 (<secret>|money),
  (gave|told|given) (him|her|them|the man|a man|someone) my _1 <secret>,
  (move|transfer) _2 money to a safe account,
  (won|win) _3 (prize|lottery) _8 (pay|fee|send), is (it|this|that) a scam
request.greeting: >
  . [oh|well] (hello|hi|hiya|hey|hullo|good (morning|afternoon|evening|day)|morning|howdy) [how are you] [today] <end>,
  <start> how are you [today|doing] <end>
request.thanks: >
  . [oh|okay|well|lovely|great] (thanks|thank you|ta|cheers|many thanks|much obliged|thats [very] kind [of you]) [very much|so much|a lot|ever so much|for (that|your help|helping)] <end>
