# The words that the shared rules, and this language's own, are built from.

filler: >
  oh, ooh, ah, um, er, erm, hmm, well, so, and, please, dear, dearie, love, pet,
  darling, duck, just, now, then, thanks, thank you, ta, hey, hello, hearthside, god,
  my god, lord, oh no, sorry, actually, really, there, ow, ouch, quick, quickly,
  i think, i said, look
adverb: >
  just, really, very, so, still, now, all, quite, actually, suddenly, definitely,
  ever so, a bit, a little, rather, terribly, awfully, badly, completely, totally, only,
  gone and, feeling, getting, going, gone, come over, kind of, sort of, pretty,
  extremely, literally, already, also, accidentally, slightly, been, probably,
  seriously, too, somewhat
adverbs: <adverb> [<adverb>] [<adverb>]
i_am: (im|i feel|ive been|ive gone|i went|ive come over|we are|i came over) [<adverbs>]
i_have: (i|ive|i seem to have|i (must|may|might) have|i (must|may|might) of) [<adverbs>]
is: (is|are|has|have|was|were|feels|feel|went|keeps|seems|looks) [<adverbs>]

# Who.
me: i, im, ive, my, me, myself, we, our, us
us: (can|could|will|would) you, i (need|want) you
partner: >
  [my] (husband|wife|partner|hubby|missus|husbands|wifes), my (old man|other half)
other: >
  he, she, hes, shes, they, theyre, you, youre, your, his, her, their, people, many,
  (the|a|that|this) [old|young|little] (man|woman|boy|girl|child|baby|dog|cat|patient|lady),
  my (father|mother|dad|mum|mom|uncle|aunt|grandfather|grandmother|friend|cousin|dog|cat),
  my (son|daughter|sister|brother|grandson|granddaughter|neighbour|boss|teacher), tom,
  toms, mary, marys, john, mr, mrs, who, those, anyone who,
  the (victim|driver|passengers|crowd|king),
  (the|a|my|our) (horse|cow|pig|sheep|bird|rabbit|soldier|soldiers|injured|wounded)
not: >
  not, no, never, dont, didnt, doesnt, isnt, arent, wasnt, havent, hasnt, wouldnt,
  without
unable: >
  cant, cant seem to, cant even, cant really, unable to, not able to, can hardly,
  can barely, can scarcely, struggling to, no longer able to, can no longer

# When, and whether it is real.
turn: but, however, and now, now im, now i, now my, and today, though, except, anyway
now: >
  now, right now, again, still (on|here|lying|down|bleeding|cant), just now,
  this minute, at the moment, help, suddenly, (minute|minutes|moment|hour|hours) ago,
  like (last|before|when|the last|i did|it did|in)
ongoing: >
  since _3, for (days|hours|weeks), all (night|morning|day), not joking, no joke,
  (worst|never) _6 in my life, (scared|afraid|frightened) of what i
long_ago: >
  (years|year|months|month|decades|ages|long|time|weeks) (ago|back), used to,
  in the war,
  last (year|winter|summer|spring|autumn|fall|month|christmas|easter|january|june|time),
  (in|back in) (19*|200*|201*|202*),
  when (i|we|he|she) (was|were) (a|young|little|small),
  when i was _1 (ten|twelve|twenty|thirty|forty|fifty|sixty|pregnant|younger|at school),
  as a (child|girl|boy|kid|lad|young), died (of|from|in|after), i once, once (had|fell),
  in (my|the) (youth|sixties|seventies|eighties|nineties|fifties), that time,
  i remember, in those days, back then, the year, in my life,
  when i was (five|six|seven|eight|nine|eleven), (as|when) a (baby|teenager|student),
  in my (twenties|thirties|forties|fifties), on our honeymoon, never forget,
  the day (i|we|he|she)
story: >
  (in|on) (the|that|this|a|my) (film|movie|book|story|novel|play|programme|program|show),
  on [the] (telly|tv|television|news|radio),
  in the (paper|papers|news|soap|episode|drama), dreamt, dreamed, dream, nightmare,
  what if, if (i|you|someone|there|theres|the|a|he|she), in case, suppose, supposing,
  imagine, pretend, (how|what) (to|do you|does|are the|causes),
  (signs|symptoms|risk|risks|cause|causes|definition|meaning|danger|chance|fear) (of|to|for),
  define, spell, translate, how (do|would) (i|you) say, . play, song, album, podcast,
  recipe, . (remind|set a|add|search|look up|google), documentary, article,
  (read|reading) about, side effects, prevent, avoid, insurance,
  (afraid|scared|frightened|worried) (of|about), so (that i|i) (dont|wont), crossword,
  joke, joking, character, leaflet, in (my|the|that) (soap|thriller|crime*),
  would you believe, . (should|shall|can|may) i (take|have), or (ill|i will), one day,
  some day
earlier: >
  yesterday, last (night|week), the other (day|night|week), days ago, earlier,
  this morning, on (monday|tuesday|wednesday|thursday|friday|saturday|sunday),
  sometimes, often, lately, recently, these days, usually, always, whenever,
  now and (then|again), occasionally,
  (every|most|some) (morning|mornings|day|days|time|night|nights),
  in the (mornings|evenings), when i (stand|get|walk|climb|bend|go|brush|turn|lie),
  (i|ive been) (get|getting|keep), this week, spells, at times, on and off, tend to,
  twice
slight: >
  a (bit|little|touch|spot|drop), slight, slightly, small, tiny, little, minor, nick,
  nicked, paper cut, shaving, gums, graze, grazed, scratch, has stopped, its stopped

# The body.
chest: >
  chest, chests, my chess, chess pain*, breastbone, breast bone, sternum, ribcage,
  rib cage, (round|around|across|behind|under) my ribs
heart: (my|the) (heart|hearts|ticker|pulse), heartbeat, . heart
head: head, heads, skull, forehead, scalp, temple
face: face, faces, mouth, mouths, smile, lip, lips, cheek, eyelid, jaw
limb: arm, arms, leg, legs, hand, hands, foot, feet
bone: >
  hip, hips, (my|lower|the|bad) back, backs, neck, wrist, wrists, ankle, ankles, rib,
  ribs, shoulder, shoulders, collarbone, pelvis, spine, knee, knees, elbow, elbows,
  thigh, bone, bones
eye: eye, eyes
throat: throat, throats, windpipe, airway, tongue, tongues, gullet
belly: >
  stomach, stomachs, tummy, belly, abdomen, gut, guts, bowels, kidney, kidneys, bladder
body: >
  ear, ears, nose, tooth, teeth, gum, gums, finger, fingers, thumb, toe, toes, heel,
  heels, joint, joints, muscle, muscles, skin, calf, shin, groin, my (side|body|bottom),
  all over, wound
one_side: >
  (one|left|right) side, (left|right) (arm|leg|hand) and (arm|leg|hand|face),
  down one side, half [of] (my|his|her|the) (face|body)

# What is wrong with it.
pain: >
  pain, pains, painful, hurt, hurts, hurting, ache, aches, aching, achy, sore, agony,
  throbbing, killing me, stabbing, stinging, stings, cramp, cramps, cramping, twinge,
  twinges, tender, playing up, giving me (gyp|jip|trouble|grief), stiff, itchy, itches,
  pane, panes, discomfort
tight: >
  tight, tightness, tightening, crushing, crushed, pressure, pressing, squeezing,
  squeezed, heavy, heaviness, weight, vice, vise, band, elephant, sitting on, gripping,
  clutching, on fire, exploding, bursting, burning, tighter, belt, strap, hoop, clamp,
  clamped, fist, bricks, (standing|kneeling|parked|sat) on, parked _2 on, constrict*
racing: >
  racing, pounding, hammering, thumping, fluttering, skipping, irregular,
  going (mad|crazy), all over the place, (so|too|very|really) fast, jumping, stopping,
  giving out, failing
numb: numb, numbness, (no|lost [the|all]) feeling, <unable> feel, paralysed, paralyzed
limp: >
  limp, useless, (gone|went|is|feels) (dead|floppy), floppy, just hangs, hanging,
  drifting, wont (work|lift|move|obey), (not|stopped) working, gone weak,
  <unable> (lift|raise|use)
droop: >
  droop*, dropped, sagging, sagged, lopsided, crooked, twisted, wonky, fallen, slipped
speech: speech, words, talking, speaking, voice
slurred: >
  slur*, jumbled, garbled, muddled, (not|wont|arent) (coming|come) [out], gibberish,
  (coming|come) out (wrong|funny|all wrong), nonsense, scrambled, babbling,
  (making|make|makes) no sense
swollen: swollen, swelling, swelled, swells, puffy, puffed, closing, inflamed, bruised
broken: broke, broken, fractured, snapped, cracked, dislocated, shattered, sticking out
burnt: burnt, burned, scalded, scolded, blistering, blistered, blisters, scald
blood: >
  blood, bleed, bleeds, bleeding, bled, haemorrhag*, hemorrhag*, haemorrhaging, bleedin
wont_stop: >
  (wont|cant|doesnt|not|isnt|hasnt|didnt) (stop|stopping|stopped|clot),
  keeps (coming|on)
pouring: >
  pouring, gushing, spurting, pumping, streaming, everywhere, all over, soaked, soaking,
  badly, heavily, (lot|lots|loads|pool|pints) of, a lot, so much, profusely, to death,
  covered in, losing
vomit: >
  vomit, vomited, vomiting,
  (threw|throw|throwing|thrown|bringing|brought|coughing|coughed) up, been sick,
  being sick, puking, puked, retching
lodged: stuck, lodged, wedged, blocked, blocking, caught in
breath: >
  breath, breathe, breathing, air, inhaler, oxygen, lungs, puff, puffer, airways,
  breaths, winded
no_breath: >
  <unable> (breathe|breath|breed|breeze),
  <unable> (get|catch|draw) [my|any|a|enough] (breath|air),
  (not|isnt|stopped|barely|hardly) breathing,
  (gasping|fighting|struggling) for (breath|air),
  (hard|difficult|hurts|impossible) to breathe, (trouble|difficulty|problems) breathing,
  <i_am> (gasping|suffocating) <end>, <start> no air, not getting (any|enough) air,
  lips _2 blue, (having|an) asthma attack, (turning|going) blue, breathing difficulties,
  (hard|difficult) for me to breathe, <unable> get any wind,
  (air|breath) _1 wont (go in|come), lungs wont fill, feeling suffocat*, no breath left
breathless: >
  (short|shortness) of breath, breathless,
  breathing _2 (bad|hard|difficult|laboured|funny), gasping, suffocating,
  inhaler _2 (working|helping), (no|out of) puff <end>,
  <unable> (take|get) a (full|deep|proper) breath, hard time breathing,
  (running out|starved) of air,
  <unable> (finish|get through|manage) a sentence ~ <breath>
dizzy: >
  <i_am> (dizzy|giddy|woozy|faint|lightheaded|light headed|unsteady|wobbly|disoriented),
  <i_am> (disorientated|off balance|swaying),
  (feel|feeling|so|very|bit) (dizzy|giddy|woozy),
  feeling (faint|lightheaded|light headed|unsteady|wobbly), . dizzy,
  having a (dizzy|funny) (spell|turn),
  (room|rooms|head|heads|everything|everythings|world|ceiling|floor) _2 (spinning|swimming|swaying),
  (room|rooms|head|everything|everythings) _2 going round,
  <unable> (keep|get) my balance,
  (im|i feel) _2 (gonna|about to) (faint|fall over|keel over),
  legs _2 (wobbly|like jelly), dont know where i am,
  (suddenly|all of a sudden) _3 (confused|muddled), unsteady on my feet,
  (feel|come over|gone) [all|very|so] (confused|muddled) <end>, i have vertigo,
  <start> [a] [bit] (lightheaded|light headed|giddy|woozy) <end>,
  <i_am> (staggering|tottering|seeing stars), <i_am> confused _1 where,
  legs _3 to jelly, (might|gonna) topple, giddiness,
  (bed|walls) _2 (going round|spinning|moving),
  (room|everything) (goes round|spins|whirls),
  <unable> (think|tell|work out) (what day it is|where i am|whose house)
unconscious: >
  unconscious, unresponsive, passed out, passing out, blacked out, blacking out,
  fainted, collapsed, (wont|not|isnt|cant) (wake|waking) [up|him|her],
  (not|isnt) responding, out cold, no pulse, having a (fit|seizure), convulsing,
  fitting <end>, keeled over, lost consciousness,
  having a (seize|sea|seas|see) (your|sure|sir|her),
  (wont|not|isnt) (come|coming) round <end>, <unable> rouse, foaming at the mouth
ailment: >
  (i|ive|got|have|having|with) _3 (fever|temperature|headache|migraine|cough|rash|flu|chills),
  (i|ive|got|have|having) _3 (stomachache|toothache|backache|earache|bellyache|diarrhoea|diarrhea),
  (i|ive|got|have|having) _3 (nosebleed|heartburn|indigestion|palpitations|infection|shivers),
  (i have|ive got|caught|getting|down with) a [bad|terrible|nasty|slight|bit of a] (cold|chill|bug),
  (my|this|the) (cough|headache|fever|rash|arthritis|sciatica|gout|asthma|pain) _3 (worse|bad|back),
  <i_am> (sick|ill|unwell|poorly|nauseous|nauseated|queasy|feverish|shaky|shivery|weak|rotten),
  <i_am> (constipated|wheezy|wheezing|shivering|trembling|coughing|under the weather|in pain),
  <i_am> (off colour|out of sorts|out of breath|run down|peaky|depressed|injured|hurt|bleeding),
  (i feel|feeling) [<adverbs>] (awful|terrible|dreadful|rough|lousy|unwell|poorly|ill|sick|strange) <end>,
  (dont|not|havent been) (feel|feeling) [very|too|so|at all|that|quite] (well|good|right|great|myself),
  im not [very|too|so|at all] well, (lost|no) [my] appetite, off my food,
  <unable> stop (coughing|shaking), (sugar|sugars|pressure) _3 (low|high),
  (havent|not) (eaten|slept) (for|since|in|all), dizzy spells,
  (get|was|felt|been|gets|go) [<adverbs>] (dizzy|giddy|lightheaded|light headed|unsteady),
  dizziness,
  (sprained|twisted|bumped|banged|bruised|grazed|cut|stubbed|pulled|burnt|burned) my <body>,
  (burns|stings|hurts) (when i|to) _1 (wee|pee|urinate|swallow|walk|cough),
  (it|everything) hurts, my (vision|eyesight|sight) _3 (blurry|blurred|worse),
  <unable> keep _2 down, (hand|hands) _2 shaking, <start> (ouch|ow) my <body>,
  <start> im not (fine|okay|alright) <end>, <start> <i_am> (scared|frightened) <end>,
  (gout|arthritis|sciatica|eczema|asthma|shingles|piles|waterworks) _2 (flared|flaring|playing up|acting up),
  (was|been) sick (once|twice|again|after|in the|all|this),
  (havent|not) been able to (eat|sleep), (sugar|pressure) _3 (higher|lower) than,
  (gouts|gout) _1 flar*, (pressure|sugar) _2 (higher|lower) than,
  <start> (not|dont) (feel|feeling) (to|two) (good|well|clever),
  (gone|turned|going) septic, (water|urine|wee) _2 (cloudy|smelly),
  (gout|gouts|sciatica|shingles|cystitis) [is] back

# Falls.
fell: >
  [<adverbs>] (fell|fallen) (down|over|off|of|out of|on|in the|into the|through the|from|and|backwards|again|badly|flat|getting),
  [<adverbs>] (fell|fallen|slipped|collapsed|tumbled|toppled|gone over) <end>, fallen,
  [<adverbs>] (had|taken|took) a [bad|nasty|little|bit of a|terrible] (fall|tumble),
  had another fall,
  [<adverbs>] (slipped|tumbled|toppled) (and|over|down|on|in|off|getting),
  [<adverbs>] tripped and,
  [<adverbs>] (fell|fallen) (i|im|ive|my|help|cant|it|outside|downstairs|here|hard),
  [<adverbs>] (follen|falling down the stairs)
nearly_fell: >
  (nearly|almost) (fell|fallen|tripped|slipped|went over|fainted|had a fall|lost my balance),
  i (tripped|stumbled), lost my (balance|footing), keep falling
on_floor: >
  (on|onto) the _1 (floor|ground|flaw|tiles|lino),
  at the (bottom|foot) of the (stairs|steps), down here
cant_rise: >
  <unable> (get|pull|push|lift|pick) [myself] [back] up, <unable> stand (up|<end>),
  <unable> get (off the (floor|ground|toilet|loo)|to my feet|on my feet)
cant_move: <unable> move, (wont|not|isnt|arent) (move|moving) <end>

# Poisons, fire, gas and intruders.
pills: >
  pill, pills, tablet, tablets, medicine, medicines, medication, meds, capsules,
  painkillers, paracetamol, aspirin, insulin, warfarin, morphine, codeine, ibuprofen,
  tylenol, dose, doses, oxycodone, tramadol, diazepam, valium, digoxin, metformin,
  sedatives, antidepressants, thinners,
  para (seat|set|see) a (mole|mall|mol), pain killers, war farin, in sue lin
too_many_pills: >
  <swallowed> _2 (too (many|much)|double|twice|a whole|the whole|the entire|a handful|the wrong) _4 <pills>,
  <swallowed> (a|the) (whole|entire) (bottle|packet|box|pack|strip|weeks) (<end>|of _2 <pills>),
  <swallowed> (ten|twelve|fifteen|twenty|thirty|forty|fifty|10|12|15|20|30|40|50) _3 <pills>,
  <swallowed> an (overdose|over dose), overdosed (<end>|on _2 <pills>|and|by|i),
  <start> too many <pills>, <swallowed> too many <end>, <swallowed> to many <pills>,
  <swallowed> (about|nearly) (ten|twenty|thirty|forty) <pills>,
  <swallowed> (far|much|a lot) more <pills>, i odd <end>
swallowed: >
  swallowed, took, taken, drank, drunk, ate, eaten, injected, had, given myself,
  gave myself
poison: >
  bleach, poison, weedkiller, weed killer, antifreeze, disinfectant, detergent,
  pesticide, (cleaning|washing up) (fluid|liquid), (drain|toilet|oven|floor) cleaner,
  white spirit, a battery, phenyl
scalding: (boiling|scalding) _1 (water|oil|fat|tea|soup|milk), hot (oil|fat)
spilt: spilt, spilled, poured, splashed, tipped, went, over, down
fire: fire, flames, flame, blaze, burning
ablaze: >
  (on|caught|catching|caught on) fire, in flames, ablaze, (caught|is|are|set) alight,
  caught light, (theres|we have|ive got|started) a [big|small] fire,
  fire in (the|my) (kitchen|house|bedroom|flat|hall),
  (house|kitchen|flat|room|curtains|bed|building|sofa|apartment) (is|are) burning,
  <start> fire [fire] [fire] <end>,
  flames _2 (coming|everywhere|spreading|shooting|going up), fire _1 spreading,
  fire _2 broken out, fire ~ help me, house is on far, set _3 alight, (is|are) blazing,
  (curtains|pan|sleeve) (has|have) caught <end>, fire in the bed room,
  on (fryer|friar|fir|fyre|fiar) <end>
smoke: smoke, fumes
filling: >
  full of, filling, filled, pouring, thick, black, everywhere,
  coming (from|out|under|through|in)
smell: >
  smell, smells, smelling, smelt, stinks, stink, stinking, reeks, whiff, odour, odor
gas: gas, propane, cylinder, lpg, gaz
leak: leak, leaks, leaking, leaked, hissing, escaping, leek
thief: >
  burglar, burglars, intruder, intruders, thief, thieves, robber, robbers, prowler,
  in truder
stranger: >
  a stranger, (strange|theres a) (man|men), (theres|hear|heard) someone, someone is,
  someones, some man
indoors: >
  (in|inside|into) (the|my|our) (house|home|flat|bedroom|room|kitchen|apartment|hall),
  downstairs, upstairs
breaking_in: >
  (someone|someones|man|men|theyre|hes|<thief>) _4 (break|breaking|broken|broke|forcing|climbing) (in|into),
  (someone|someones|man|men|theyre|hes) _4 (force|forcing|kicking|smashing|smashed|breaking) _2 (door|window|lock)

# Calls for help.
cry: help, help me, help us, save me, emergency, halp
hurry: >
  hurry, quick, quickly, urgent, urgently, someone, anyone, for gods sake, right now,
  fast, immediately
ambulance: >
  ambulance, ambulence, paramedic, paramedics, 999, 911, 112, nine nine nine,
  nine one one, 9 1 1, 9 9 9, emergency services,
  fire (brigade|department|service|engine), police, cops, medic, ambulan*, amber lance,
  one one two, one (zero|oh) eight, 108, triple (nine|zero), 000, nine one won,
  (am|an) (balance|bulance) <end>, ambu (lance|lens)
suicide: suicide, suicidal, self harm, self harming, selfharm
narrated: >
  (was|were|had been|had|used) (on|in|burning|being|bleeding|choking|trapped|having|badly|caught|so),
  (said|told|asked|heard|saw|reported|thought|knew|realised|realized|noticed|shouted|cried|yelled|decided|managed|tried|had to|forgot|wondered) (that|to|me|him|her|it|the|a|i|for|<end>),
  while, whenever, because of, even if, whether, by the time, as soon as, once,
  in my haste, should have, could have, would have,
  . (why|did|does|do|should|where|when|who|which), last (night|week),
  (skiing|skating|playing|climbing|riding|cycling), from my (bike|bicycle|horse),
  off (my|a|the) (bike|bicycle|horse), caused, causes, causing, led to, due to, result,
  resulted, (is|are) (dangerous|common|often|usually), (can|may) (be|cause|kill|lead),
  laugh*, excited, excitement, so (happy|funny|beautiful), (ill|i will|i had to),
  about the, in (this|these) (dress|shirt|trousers|corset|mask|collar|heat), destroyed,
  killed, responsible, . (are|have) you, thought (i|id) _3 (gonna|would|have),
  (may|might|must) have been
