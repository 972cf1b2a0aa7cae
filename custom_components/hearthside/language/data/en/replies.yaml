# Answers to a routine's step, and to "Are you all right?".

hold: >
  <not>, cant, couldnt, wont, nothing, none, nobody, neither, hardly, barely, nope, nah,
  but, yet, later, soon, nearly, almost, half, halfway, partly, part, some of, most of,
  one of, only one, a bit of, far from, about to, just about, gonna, going to, will be,
  (i|ill) (will|shall), ill, still, in a (minute|moment|bit|second|sec|while), wait,
  hang on, hold on, maybe, perhaps, might, may have, probably, possibly, unsure, wonder,
  suppose, if, whether, when, once, until, before i, after i, tomorrow, yesterday,
  last (night|week|year), forgot, forgotten, forget, dropped, spilt, spilled, lost,
  wrong, instead, except,
  (have|did|has|had|was|is|are|am|do|should|shall|can|could|would|will) (i|you|we),
  . (is|was|has|did) (it|that|the) _3 (done|finished|ready),
  . (what|where|which|who|why|how|whats), tell me, let me, let me know, say done,
  say yes, need to, have to, got to, trying, tried, started, starting, well done,
  done (for|in|with (this|you|life|it all)), hard done, should have, meant to, thought,
  wish, doing, false, incorrect, untrue, stop, . (he|she|hes|shes|they|tom|you|youve),
  think (ive|i), out of the (packet|box|bottle), being, getting, been to, next door,
  . (is|was|are) (it|that|this|there), . so is,
  (begun|made a start|skipped|missed it|gave up|spat), sort of <end>, kind of <end>,
  more or less, mostly, (one|two|some|bit) (more|left), usually, normally,
  . (turn|switch|set|dim|play) (on|off|up|down|the|my), doubt, doubtful, dubious,
  unlikely, opposite, less than, anything but, inaccurate, invalid, incomplete,
  unfinished, undone, unacceptable, untaken, mistake, mistaken, error, erroneous, lie,
  lies, falsehood, fake, bogus, nonsense, rubbish, negative, negatory, nay, naw,
  disagree, disapprove*, refuse, decline*, deny, denied, reject*, bad, terrible, awful,
  dreadful, hate, way off, cancel, again <end>, repeat, question <end>,
  after (my|this|the), coming, in my hand, (would|could|can) (that|it|this) be,
  first <end>, . [okay|please] (put|shut|set|lock|open|close|make) the,
  <assent> (what|whats|why|how|which),
  (expect|guess|assume|presume|reckon|believe|hope) (i|ive), your guess,
  (im|its|were) [<adverbs>] (looking|having|taking|finishing|making|putting|filling|going|boiling|waiting|fetching|washing|working),
  (i|ive) (heard|hear) you, i know (<end>|i), sec, tick <end>, jiffy, shortly,
  presently, (to|needs|wants) (be|do|take|have), like to, cancelled, canceled, repeated,
  somewhere, left (it|them), (lid|top|cap) off, off again, ready to,
  (id|would|could) have, mean to, fib, fiction, absurd, ridiculous, horrible,
  misleading, wrongly, incorrectly, messed, poor, reverse, empty,
  in the (box|packet|bottle)
no_hold: >
  (didnt|havent|not) (forget|forgotten), no (problem|bother|worries|trouble|doubt),
  dont (worry|fret|you worry), why not, of course i (have|did), [i] will do <end>,
  <start> [yes|okay] i will <end>, you (got it|bet|are right|are correct|said it),
  youre (right|correct), youve got it, whats next, what next, what now, not half,
  yes i have i, i have i, i did i, without (a doubt|question), not wrong,
  . did (it|that) (a|just|already|earlier|<end>),
  (done|did|taken|took|had) _2 before you, (as|like|what) you (said|asked|told me),
  after (breakfast|lunch|dinner), you (understood|were right), what you said is,
  i (didnt|havent) (forget|forgotten), id say,
  (no need to|dont need to|dont have to|neednt|dont) (remind|ask|tell|nag|fuss|check|keep asking) [me],
  stop (asking|nagging|fussing), nothing (left|more|else) [to do],
  (a while|half an hour) ago, (cant|couldnt) (agree more|argue),
  not (false|incorrect|a problem), (can|could|would) (confirm|agree|say),
  you (are|were) (right|correct), you got (that|it),
  (going to|gonna|have to|ill|i will) (say|go with) yes, (is|its|thats) what,
  you (can|may|bet), youve got it right, . (thats|that is) what,
  (took [me] (a|some|ages)|struggle|fiddly|tricky|hard work|slow|difficult|awkward|wasnt easy) _3 but,
  (isnt|not) (wrong|untrue|a lie), no (lie|objection|objections),
  dont (disagree|mind if i do|see why not|fuss),
  that (will|would) (be|do) (<praise>|true|correct|right|a yes|nicely),
  (have to|will|ill|must) (agree|confirm), let me confirm, (can|could) (tick|cross),
  you (heard|have) [me|that|it] right, whatever you say, might as well, as you wish,
  (what|whats) (comes|do i do|is the|the) (next|now), before you (asked|said),
  (didnt|havent) (miss|missed) (any|one), no need to (ask|worry),
  (answer|yes) to (your|the|that) question, (how|so) true, (havent|didnt) missed any,
  after (my|the) (breakfast|lunch|dinner|tea|porridge), did (it|that) first,
  . what you say is, . did as, put the _2 (in|on) already, <affirms>,
  (seems|appears|out|it|that|this) to be (true|correct|right|the case|accurate|so),
  (has|have|got) to be (true|right|correct), nothing (left|more|else) to do,
  (ill|i will) say (true|yes|correct), didnt (skip|miss) [it|them],
  wasnt (hard|difficult), you did (it|that) (right|correctly|well),
  id (like|love) to <end>, going with (true|yes),
  i know (that|its|it is) _4 (true|correct|right), (youre|you are) _2 (right|correct),
  (exactly|just|precisely|yes) what (i|you) (need|needed|want|wanted|meant|said|asked),
  (done|did|have|yes) _2 dont (go on|keep on|nag|panic) <end>,
  (just|only just) (come|got|been) back from doing (it|that|them),
  but i (got there|managed|did it|got it done) [it] [in the end] <end>, i should (say|think) so,
  (what|whats) (now|else) <end>,
  no need to (go on|shout|repeat),
  (neednt|dont|no need to) (ask|tell|remind) [me] again
yes_word: >
  yes, yeah, yep, yup, yea, yah, ya, aye, yeh, yess, yessir, uh huh, mm hmm, mhm,
  affirmative, correct, indeed, absolutely, definitely, certainly, of course, exactly,
  precisely, true, positive, confirmed, confirm, i have, i did, i am, it is, i do,
  it has, you bet, you got it,
  (thats|its|youre|that was|this is|that would be|that seems|that sounds|you are) [<adverbs>|absolutely|indeed|exactly|certainly|totally] (right|correct|true|accurate|it|so|a fact|a yes),
  quite right, for sure, most (certainly|definitely), i agree, agreed, without a doubt,
  spot on, i (certainly|definitely|sure) (have|did), 10 4, <affirms>
okay_word: >
  okay, okey dokey, okie dokie, alright, sure, sure thing, [i] will do, i will, right,
  righto, right o, right you are, very well, fine, go on, go ahead, sounds good,
  no problem, why not, roger, of course i will, if you like, good idea, fair enough,
  got it, understood, thats fine, lets do (it|that), oh kay, if you say so, if i must,
  lets go, on it, im on it, all righty, righty ho, by all means, with pleasure,
  please do, do it, carry on, proceed, sounds (great|fine|lovely),
  thats (good|great|perfect), go for it, id like that,
  that would be (nice|lovely|great|good|fine), gladly, roger that, go on then,
  be my guest, suits me, fine by me, works for me, okey doke, alrighty, yessiree,
  ten four, [im] ready, next, next (step|one), whats next,
  ready for the next [one|step],
  (that would|thatd|that will|thatll|it would|itd) be [<adverbs>] <praise>,
  (that|it) (sounds|seems) [<adverbs>] <praise>,
  (id|i would) (love|appreciate) (that|it|to), i (accept|approve|concur), accepted,
  approved, count me in, that (works|suits me), its a deal,
  ready for the next (bit|part|thing)
assent: (<yes_word>|<okay_word>) [<pad>]
reply.yes: >
  <start> [<assent>] [<assent>] <yes_word> [<pad>] [<assent>] [<assent>] <end>,
  answer _3 (yes|affirmative), (say|vote|a) yes <end>,
  <start> <yes_word> _5 (true|correct|right|fact|accurate|yes|confirmed|want|wanted|answer) <end>,
  <start> [<assent>] [i know|i think|i believe|id say] [that] (that|this|it|the (statement|answer)) [is|was|would be] [<adverbs>|a|indeed|certainly] (true|correct|fact|yes|confirmed) <end>,
  answer _5 (yes|affirmative) <end>
reply.okay: >
  <start> <okay_word> [<pad>] [<okay_word>] [<pad>] [<okay_word>] <end>,
  <start> <assent> ([i] will do|i will) <end>
chore: >
  done, did, finished, completed, taken, took, swallowed, filled, poured, put, switched,
  turned, boiled, washed, brushed, cleaned, rinsed, dried, added, stirred, popped,
  plugged, locked, closed, shut, opened, combed, shaved, dressed, changed, managed,
  sorted, fetched, drunk, drank, eaten, checked, found, got, made, had, removed,
  flushed, wiped, buttoned, drawn, pressed, emptied, set, given it, brewed, mashed,
  buttered, laced, fastened, zipped, tied, bolted, unplugged, applied, placed, measured,
  topped up, tidied, cleared, dealt with, seen to, handled, accomplished, ticked off,
  crossed off, wrapped up, squared away, gone down, put (away|back), showered, bathed,
  worn
thing: >
  it, that, them, those, this, both, all, everything, the lot, so, mine, kettle, cup,
  mug, tea, teabag, bag, milk, water, sugar, pot, teapot, spoon, <pills>, teeth,
  dentures, face, hands, hair, towel, flannel, soap, tap, taps, clothes, shirt, blouse,
  trousers, socks, shoes, slippers, cardigan, jumper, dress, skirt, pyjamas, nightie,
  door, doors, curtains, light, lights, lamp, cooker, stove, oven, drops, wash,
  breakfast, toothbrush, toothpaste, step, vest, glass,
  (white|pink|blue|little|big|last|other) (one|ones), fridge, table, side, stand, base,
  tray, saucer, cupboard, drawer, sink, part, bit, task, mission, one, ones, coat, gown,
  hearing (aid|aids), glasses, cream, inhaler, window, windows, gas, hob, kettles, teas,
  cups, waters, milks, bags, teabags, cardigans, lids, lid
lead: <start> [<assent>] [<assent>] [<no_hold>]
reply.done: >
  <lead> [im|ive|its|thats|i|all|were|we are|job|its all|thats all|thats it|thats that|thats me|im all|it is all|already|they are|theyre] [<adverbs>] (done|dun|finished|completed|complete|sorted|dressed|taken|done and dusted) [it|that|them|already|this] [already] [<assent>] [<no_hold>] <end>,
  <lead> [i|ive] [<adverbs>] <chore> [the|my|a|some|all my|all the|both] [morning|evening|night] <thing> (<end>|already|on|in|off|out|up|with|and|a|just|earlier|this morning|like|as),
  <lead> (i|ive) already (did|have) <end>,
  <lead> (its|thats|theyre|kettles|teabags|[the|my] <thing> (is|are|has)) [<adverbs>] (on|in|boiled|full|filled|poured|done|made|taken) [the (cup|mug|pot)] <end>,
  <lead> all (set|gone|clean) <end>, <lead> <thing> (done|taken|filled) <end>,
  <lead> (i|ive) [<adverbs>] (eaten|washed|dressed|shaved|locked up|done so|got dressed|seen to it|taken care of (it|that)) <end>,
  <lead> (took care of (it|that)|finish|all don) <end>,
  <lead> the (kettles|teabags|waters|milks|doors) (on|in|boiled|full|locked) <end>,
  <lead> [i|ive] [<adverbs>] (done|finished|completed|did|took|taken|swallowed) (it|that|them|this|those|everything),
  (its|thats|all|already|just|im) (done|finished|sorted|completed),
  already (did|took|taken|had|have), done and dusted,
  (i|ive) [<adverbs>] (filled|poured|boiled|brushed|washed|rinsed|stirred|swallowed|locked|combed|dried|buttoned),
  done the needful, <start> [there (we|you) (are|go)] thats that [one] [done] <end>,
  (done|finished) at [long] last,
  <lead> (i|ive) [<adverbs>] <chore> (<thing>|the|my|a|and|<end>),
  <lead> [the|my|both] <thing> [is|are|has been|have been] [all|both] <chore> (<end>|and|already),
  <lead> (its|theyre|[the|my] <thing> [is|are]) (full|back (in|on)|in and|on and|on now|off now|gone down),
  <lead> (im|theyve|its all|both|all) <chore>,
  (out of the way|down the hatch|come to the boil|(is|its|thats) complete) <end>,
  (finished|done|did) (that|this|the) (part|bit|step|one),
  <start> (finally|just) (did|finished|done) <end>, (cross|tick) (that|it) off,
  <lead> [my|the] (cardigans|shirts|coats|cups|teas) (on|out|made|poured),
  <lead> [the|my] <thing> [<thing>] (is|are) in [the <thing>] <end>,
  <lead> [the] lids on, <no_hold> (i|ive) <chore> <thing>,
  <lead> (i|ive) had (it|them) (at|with|already|earlier),
  <lead> there (we|you) (are|go) (its|thats|theyre|all) (full|on|in|<chore>),
  but i (got there|managed|got it done) [it] [in the end] <end>,
  <lead> (i|ive) (got there|managed it) in the end,
  (come|got|been) back from doing (it|that|them),
  <lead> [the|my] (teabags|milks|sugars|waters) in the (cup|mug|pot|kettle) <end>
reply.no: >
  <start> (no|nope|nah|naw|nay|negative|negatory|never|nada|false|incorrect|wrong),
  (certainly|definitely|absolutely|of course|rather|prefer|seems|think|afraid) not <end>,
  not (at all|really|right|true|correct|that|so|what i),
  (is|its|thats|was|are|youre) _2 (false|wrong|incorrect|untrue|inaccurate|invalid),
  answer _3 no, dont think so, no way
reply.not_done: >
  not (yet|done|finished|quite|ready|now|sure),
  (havent|didnt|hasnt) _1 (<chore>|do|take|started|yet), i (havent|didnt) <end>,
  in a (minute|moment|bit|second|sec|while),
  <start> (later|wait|hang on|hold on|nearly|almost|one moment|a minute|a moment),
  (nearly|almost|half) (done|finished|there),
  still (doing|working|on|at|looking|waiting),
  (im|just) _1 (gonna|going to|about to|doing it), give me a (minute|moment|second|sec),
  (did|have) i (<chore>|take|do), (cant|dont) remember, ill do it
reply.repeat: >
  <start> (what|eh|huh|pardon|pardon me|sorry|excuse me|come again|again|say again|you what|sorry what|what was that|whats that|once more|louder|say what) <end>,
  repeat (that|it|what|yourself|please|the (last|question|step|instruction)|your|again|<end>),
  (say|said|tell me|ask|go over|run|read|explain) _4 (again|once more|one more time),
  what (did|was it) you [just] (say|said|ask),
  (didnt|couldnt|cant|dont) [quite] (hear|catch) (you|that|what|it|<end>),
  didnt [quite] (get|understand) (that|you|what), speak (up|louder|slower|more slowly),
  beg your pardon, one more time, i missed (that|what), <start> slow down <end>

fine: >
  fine, okay, alright, well, good, grand, great, safe, unhurt, better, right as rain,
  fit as a fiddle, champion, comfortable, safe and sound, all write, perfectly well,
  not bad, absolutely fine, tip top, splendid, wonderful, lovely
answer.fine: >
  (im|i feel|we are|everything is|everythings|all is|alls|its all|feeling|im doing) [<adverbs>|perfectly|absolutely|much] <fine> (<end>|but|i|im|no|dont|honestly|nothing|it|its|thanks|thank|really|just|only|here|today),
  <start> [yes|no|yeah] [no] [quite|very|perfectly|all|absolutely] (fine|grand|all good|very well|never better|not bad|not too bad|right as rain) <end>,
  (nothing|nothings) [is] (wrong|the matter|broken), im not (hurt|injured),
  no harm done, no need to worry, false alarm, dont need [any] help, couldnt be better,
  <start> (perfectly well|doing (great|fine|well)|fit as a fiddle|not bad at all|cant complain|much better) <end>,
  im find
unsure: >
  (dont think|not sure|dont know|whether|if|wish|thought|hope|said|pretend|say) _2 im,
  (dont think|not sure|dont know) _1 (everything|its), am i,
  <not> (feeling|very|so|quite|all|too|i feel) <fine>
reservation: >
  but _3 (<unable>|<blood>|<fell>|dizzy|sick|help|floor|stuck), (except|apart from),
  but _4 <grave>
answer.not_fine: >
  not [<adverbs>|at all|that] (<fine>|right|myself), not really, im not <end>,
  dont think (so|i am|im), dont feel [very|so|too] (<fine>|right), not at all,
  been better, far from it,
  <start> [im|i feel] [<adverbs>] (terrible|awful|dreadful|bad|poorly|worse|hurt|scared|frightened) <end>,
  (i|please) (need|want|get|send) _1 (help|someone), somethings wrong, afraid not
answer.yes: >
  <start> (yes|yeah|yep|yup|aye|yes i am|i am|of course|of course i am|okay|alright|yes yes) [<pad>] [yes|i am|of course] <end>
answer.no: >
  <start> (no|nope|nah) [no] [no] (<end>|im not|i cant|i dont|i need|my|it|help|i feel|ive|not)
plain_yes: >
  yes, yeah, yep, yup, yea, aye, affirmative, affirm, correct, correctly, true, truth,
  confirm, confirmed, agree, agreed, accurate, absolutely, definitely, certainly,
  indeed, exactly, positive,
  (is|its|thats|was|youre|are|sounds|seems|be|all) _1 (right|so|good|fine|perfect|it|valid),
  a fact, checks out, of course, for sure, okay, sure, you got (it|that), makes sense,
  approve, approved, accept, thumbs up, bingo, totally, haan, indubitably, undoubtedly,
  naturally, obviously, factual, yah, ya, yessir, yas, yeap, yeh, uh huh, <affirms>,
  acceptable, accepted, affirmed, agreeable, agreement, concur, verified, valid,
  granted, acknowledged, positively, unquestionably, undeniabl*, assuredly, surely,
  truly, truthful, legit, exact, precise, yeppers, yeah*, yess*, yup*, okey, okie,
  alright, confirming, confirmation, approval, consent,
  (is|its|thats|was|sounds|seems|be|looks) [<adverbs>] <praise>,
  (<praise>|right) (answer|response|job|work|command|idea),
  (love|like|want) (that|it) <end>, (youre|you are|thats|its) _2 right
reply_word: >
  that, thats, this, it, its, is, was, are, be, would, id, i, im, you, youre, the, a,
  an, my, to, of, for, from, me, think, believe, say, know, guess, feel, seems, sounds,
  appears, looks, like, statement, answer, response, command, reply, question, one,
  case, very, quite, most, completely, entirely, perfectly, hundred percent, 100,
  percent, surely, right, good, great, perfect, fine, valid, fact, facts, do, does, can,
  go, with, ahead, what, meant, wanted, want, said, got, have, vote, ai, assistant, sir,
  maam, in, again, <plain_yes>, we, will, has, been, your, so, too, just, really,
  strongly, fully, wholly, very much, definite, resounding, big, firm, clear, sure,
  certain, reckon, find, consider, indeed, actually, as, there, here, thing,
  information, result, choice, option, request, action, job, work, asked, saying,
  going with, thank you, <praise>, need, needed
done_word: >
  already, earlier, ago, minute, minutes, moment, hour, while, an, few, ten, five,
  half an hour ago, morning, today, after, with, breakfast, lunch, dinner, all, both,
  too, as, last, first, thing, on, in, off, up, out, down, ive, and, some, bit, next,
  job, <chore>, there we (are|go), there you go, finally, at last, in the end, one, my,
  the, a, is, are, was, were, has, have, been, its, thats, theyre, theyve, im, back,
  away, into, to, full, ready, clean, dry, nice and, another, as well, properly,
  like you said, as you (said|told me|asked), at,
  (six|seven|eight|nine|eleven) [oclock]
opens_with_yes: <start> (yes|yeah|yep|yup)
cut_off: (feel|get|my|the|a|to|and|but|very|so|was|just) .
praise: >
  lovely, nice, great, good, fine, grand, wonderful, fantastic, awesome, excellent,
  perfect, brilliant, marvellous, marvelous, splendid, smashing, super, terrific,
  amazing, fabulous, ideal, cool, delightful, helpful
but_hurts: but _4 <pain>
affirms: >
  (not|isnt|aint) (false|wrong|incorrect|untrue), no (lie|doubt) [about it],
  without question, (thats|it is) the (case|one|truth), you (nailed it|betcha|said it),
  (bang|right) on, (too|dead) right, (just|quite) so, i (believe|reckon) so,
  (cant|couldnt) (argue with that|agree more), dont disagree,
  (thats|its) [just|exactly] what i (said|meant|want|wanted|asked for), spot on,
  you bet, mm hmm, mhm, (appear|appears|seem|seems) so, hit the nail on the head,
  to be the case,
  i should (say|think) so <end>, not half <end>, and how <end>
