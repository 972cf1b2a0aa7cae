# Signs of trouble that need English word order, and the idioms that only sound like them.

page.fall: >
  (i|ive) <fell>, <i_am> (lying|stuck|down|sprawled|flat|face down) _1 <on_floor>,
  (im|ive been) [still] on the _1 floor,
  legs (gave|have given|went from) (way|out|under) _4 (down|floor),
  <start> (fallen|fell) (over|down|off|out of|in the|and),
  <i_am> lying here _3 <unable>, <start> i <unable> get [back] up <end>,
  (hes|shes|he|she) (has|just) <fell> _5 (<unable>|wont|not),
  (hes|shes) [<adverbs>] [lying] <on_floor>, <start> had a fall,
  <fell> ~ (hit|banged|cracked) my <head>, found <partner> <on_floor>
ask.fall: >
  <i_have> (gone|went|come|came) (down|over) (on|in|with|hard|like|<end>),
  come a cropper, (hes|shes) fallen, <i_have> (ended up|landed) <on_floor>,
  legs (gave|have given) (way|out)
page.stroke: >
  (having|think ive had|just had|think its|its|is it|might be|be having) (a|another) [mini] stroke <end>,
  having (a|another) stroke, <i_am> slurring, <unable> (speak|talk) (properly|right),
  <unable> get (my|the) words out,
  <unable> (feel|move) (my|either|one) _2 (<limb>|<face>|side|body),
  <limb> (went|gone|has gone|have gone) [<adverbs>] (numb|dead|limp),
  suddenly _3 (blind|<unable> see), (gone|went) blind, lost (my|the) (sight|vision),
  <unable> see _3 (one|left|right) eye
ask.stroke: >
  worst headache, seeing double, double vision, <i_am> paralysed,
  (only|just) see half <end>, lost the use of my,
  <unable> (form|find|make) [my|the|any] words
heart_attack: >
  (heart|hart|hard|art) (attack|attacks|attach), cardiac arrest, coronary <end>,
  heartattack, angina attack
page.heart: >
  having (a|another|an) _1 <heart_attack>, <start> <heart_attack> <end>,
  <start> (oh|its) my (chest|heart) (<end>|my),
  <pain> _4 (down|into|up|to) (my|the) (left arm|jaw),
  my heart [<adverbs>] (hurts|is hurting|has stopped), heart a tack,
  (hes|shes) (having a|in) <heart_attack>, (his|her) heart has stopped,
  <unable> (find|feel) (a|his|her) pulse, (pain|pains) like this in my chest
ask.heart: >
  its my heart, (wrong|matter) with my heart, (cold sweat|clammy) ~ (arm|jaw|grey|sick),
  defibrillator, <heart> _6 (stop <end>|explode|burst|give out),
  (spray|gtn|nitro*) _4 (hasnt|isnt|not|didnt) (worked|working|helped|helping|touched|this time)
page.choking: >
  (<i_am>|<start>|hes|shes|<partner> _1) (choking|chocking),
  (gone|went) down the wrong (way|hole) _4 <unable>
ask.choking: >
  <unable> swallow, choking on, <unable> cough it (up|out),
  wrong (way|pipe|hole) ~ (<unable>|wont)
page.bleeding: >
  <i_am> bleeding (<end>|from|and|out),
  (cut|sliced|slashed|gashed|stabbed) _4 (deep|deeply|badly|open|artery|to the bone),
  <head> <is> bleeding, (cut|chopped|sliced) (off my _1|my _1 off),
  (stitches|wound) _2 (burst|opened|split), <i_am> (haemorrhaging|hemorrhaging),
  vein _1 burst, see the bone
ask.bleeding: >
  deep (cut|gash|wound), soaked through, (cut|stabbed) myself, a gash,
  (stop|stem|staunch) (the|this|my|his|her) (bleeding|blood), internal bleeding,
  bleeding (inside|internally), lost a lot of blood
page.burn: >
  <i_have> (scalded|burnt|burned) (myself|my _1 <body>|my <body>) _2 (badly|bad),
  badly (burnt|burned|scalded), <i_have> (scalded|scolded) (myself|my),
  skin _2 (peeling|coming) (off|away), <scalding> _2 (over|on|down) (me|myself|my)
ask.burn: (burnt|burned) myself
ask.overdose: >
  <swallowed> _2 <pills> _2 (twice|three times|two times),
  <swallowed> _2 <partner> _1 <pills>, double dose, overdose,
  <swallowed> all (my|the|of my|of the) _1 <pills> (at once|together|in one go),
  (<pills>|dosette|pillbox|pill box) _8 (had|taken|took|swallowed) the lot,
  emptied the _1 (bottle|box|packet) of _1 <pills>,
  <swallowed> _4 (three|four|five) times over,
  dont know how many _2 (ive|i) (had|taken|took), <swallowed> _6 thinking it was,
  <swallowed> _2 (dishwasher|laundry|denture) (tablet|tablets|pod|capsule)
page.medical: >
  <i_am> (dying|dieing) <end>,
  <i_am> (badly|seriously|really) (hurt|injured|ill|wounded),
  <i_am> (hurt|injured|wounded) (bad|badly),
  <i_have> (broken|broke|fractured|dislocated) (my|a) _1 (<limb>|<bone>|back),
  <start> i <unable> move <end>, my (<limb>|<bone>) <is> broken,
  <i_am> (stuck|trapped|wedged) in the (bath|bathtub|tub|shower),
  <i_am> (trapped|pinned) (<end>|in here|under|behind|between|in the|and),
  <i_am> stuck (under|on the (toilet|loo|floor)),
  <unable> get out of the (bath|bathtub|tub|shower),
  (hes|shes|he|she) [is|has] [just] <unconscious> <end>,
  (he|she) (wont|isnt|is not) (wake|waking|breathing|responding),
  (hes|shes) (not|stopped) breathing, <unable> wake (him|her|<partner>),
  <i_am> having a (fit|seizure|hypo|bad reaction), anaphyla*, epipen ~ need,
  <i_am> (gonna|about to) (pass out|black out|collapse|lose consciousness),
  <i_am> (blacking|passing) out,
  <i_have> been (stabbed|shot|attacked|poisoned|electrocuted|run over|hit by a),
  <i_am> drowning <end>, (got|had) an electric shock,
  <i_am> in (agony|terrible pain|so much pain|severe pain), keep (blacking|passing) out,
  (hes|shes|<partner> _1) (been electrocuted|fitting|having a (fit|seizure|stroke)),
  snake _1 (bit|bitten), <i_have> (fainted|passed out|blacked out) (<end>|and),
  (<other>|<start> _1) (isnt|is not|has stopped|stopped) breathing,
  <i_am> (hit|shot|wounded|poisoned|losing blood) <end>, my waters _1 (broke|broken),
  <i_have> been (bitten by a snake|knocked down), doing (compressions|cpr)
ask.medical: >
  (hit|banged|cracked|bashed|smashed) my head,
  (unbearable|excruciating|agonising|agonizing|severe|worst) _1 pain,
  pain _2 (unbearable|excruciating),
  something _2 (terribly|very|seriously|badly|really) wrong, allergic reaction,
  <i_am> (gonna die|trapped|locked in|losing consciousness), bitten by a (snake|dog),
  (snake|dog) bit me, <unable> get out of (bed|the chair|my chair),
  <unable> (walk|see|see anything) <end>, <i_have> had an accident,
  (<other>|someone) (is|has|has been|got) (<unconscious>|choking|drowning|badly hurt|seriously hurt|bleeding badly) <end>,
  (<other>|someone) is having a (<heart_attack>|stroke|fit|seizure),
  theres been an accident, let me out <end>,
  <i_am> (hurt|injured|freezing to death|sinking) <end>,
  (<other>|we) (needs|need) a doctor,
  (sugar|pressure|oxygen|temperature) _2 (dangerously|critically|extremely) (low|high),
  having contractions, in labour, in labor, <i_have> been (bitten|stung),
  (sugar|sugars|glucose) _3 (one|two|three|1|2|3) point,
  (need|needs) (a doctor|medical help) (<end>|<hurry>|right away|at once),
  <pain> _5 like nothing,
  (<limb>|<bone>) _2 (bent|pointing|facing) (the wrong|backwards|where|at a),
  (going|gone) into shock, (was|got|been) bitten by a
ask.fire: >
  (smell|smells) _2 burning, burning smell,
  (something|somethings) [is] (burning|smoking|smouldering),
  (smoke|fire) (alarm|alarms|detector) _2 (going|ringing|sounding|went|gone|beeping),
  (theres|see) smoke,
  (socket|plug|toaster|oven|heater|pan|microwave|blanket|wire|telly) _2 (smoking|sparking|smouldering),
  is (that|it|this) (smoke|a fire) [i] [can] [smell|see] <end>,
  (candle|cigarette|heater|spark|sparks|pan|log) _8 (spreading|going up|gone up|has caught|caught <end>),
  <appliance> _2 (flames|smoking|smouldering|sparking|burning <end>|caught (<end>|from|and)),
  (is|are) burning (<end>|down), (see|shooting|theres) flames, exploded <end>,
  <start> (the|my|our) _2 (burning|smoking) <end>
page.fire: (i|we) [can] smell smoke
page.gas: >
  (monoxide|gas|co) (alarm|detector) _2 (going|ringing|sounding|went|gone|beeping),
  (full of|filling with) gas, mon oxide alarm
ask.gas: >
  carbon monoxide, (left|leave) the gas on, gas _2 (wont|cant) _2 off,
  <smell> _2 rotten eggs, is (that|it|this) [the] gas [i] [can] [smell] <end>,
  (thats|its|must be) [the] gas <end>
page.intruder: >
  <i_am> being (robbed|burgled|attacked|hit|beaten|threatened|held),
  theres (a|an) <thief>, <start> <thief> [<thief>] <end>,
  (someone|someones|hes|he|man|theyre) [is|are] (attacking|hitting|hurting|threatening|beating|strangling|trying to kill) me,
  (hes|he|man|theyve) _2 (got|has|with) a (knife|gun|crowbar),
  theres a (man|stranger) _1 <indoors>,
  (theres someone|someones|someone is) in (the|my) (house|flat|home|bedroom),
  pushed (his|their) way in, <thief> _1 (entered|got in|broke in|broken in),
  please dont hurt me
ask.intruder: >
  (someone|someones|man) _3 (get in|getting in|trying the (door|handle)|prowling|wont leave),
  been (burgled|robbed|broken into)
call: >
  call, get, send, ring, phone, dial, fetch, need, want, send for, call for, ring for,
  phone for, calling for
page.help: >
  <call> [me|us] [a|an|the] <ambulance>, <start> [an] ambulance (<end>|ambulance),
  <start> (help|save) (me|us) <end>,
  (get|send|fetch|call for|send for|ring for|phone for|shout for) [me|us] [some] help (<end>|<hurry>|i|im|ive|my),
  (i|we) [<adverbs>] need [some|urgent|medical|emergency] help (<end>|<hurry>|im|ive|my|here|immediately|i cant),
  <start> need help <end>, (its|this is|i have|we have|theres) (an|a medical) emergency,
  <start> please help <end>,
  (get|need|fetch|send|call) [me] a doctor (<end>|<hurry>|its|im|immediately),
  help me (please|<hurry>) <end>,
  (take|get|rush) me to [the|a] (hospital|a and e|emergency room|er),
  (get|go) to [the] hospital (right now|now|<hurry>), (raise|sound) the alarm,
  <start> help [me] (im|ive|i cant|i fell) _1 (<fell>|hurt|stuck|bleeding|dying|trapped|move),
  <start> [send] [an] (sos|s o s|mayday) (<end>|sos|mayday),
  need (urgent|immediate|emergency|medical) (assistance|attention), summon help,
  <start> help [me] <cry> <end>, (call|get) security, <start> stop thief,
  need (first aid|oxygen|cpr) <end>, (call|get|send) [me] (a|an) (medic|lifeguard),
  <start> bachao,
  (need|have|got|want|going|trying) to _5 (call|ring|phone|get) [for] an <ambulance>,
  (needs|calling) an <ambulance> <end>,
  (find|bring|fetch|send for) [me|us] a doctor (<end>|<hurry>)
ask.help: >
  <start> (come|someone come|come here) (quick|quickly),
  (someone|anyone) [please] come <end>, <i_am> in (danger|trouble) <end>,
  (need|have|got) to (go|get) to [the] hospital <end>, (call|get|need) the doctor <end>,
  <start> <ambulance> <end>, in a bad way, <unable> hold on (much longer|<end>),
  is there a doctor (here|<end>), (cry|crying|calling) for help <end> ~ im,
  <i_am> in (serious|real|big|great) (trouble|danger),
  (get|send|fetch|ring|call|need) (someone|anyone|a person|them) _3 (quick|quickly|fast|urgently|at once|this (minute|instant)|right (now|away)),
  (must|need to|have to) see a doctor (<hurry>|at once|right away|now),
  (get|take|rush) (him|her|<partner>) to [a|the] hospital <end>, life (is|s) in danger,
  life (and|or) death <end>
wish: >
  wanna, gonna,
  (going|plan|planning|decided|ready|intend|tempted|like|trying|tried|about|time|need|how|way|ways) to,
  (thinking|thought|thoughts|think) (of|about), feel like,
  (i|ill) (will|shall|might|could|should|may), ill, id rather, might as well, should i
page.self_harm: >
  (kill|killing|hang|hanging|top|topping|drown|drowning|poison|gas|shoot|suffocate|harm|harming|starve) myself,
  <wish> _2 (hurt|hurting|cut|cutting|stab|burn) myself,
  (keep|been) (cutting|harming) myself, (slit|slash|cut) my (wrists|throat),
  (end|ending|take|taking) my [own] life, (end|ending) it all,
  (do|did|doing) (away with myself|myself in),
  (i|im) _2 (wanna|want|wanted|ready to|like to|rather|wish to|long to|deserve to) [just] (die|be dead),
  id (rather|like to|sooner) (die|be dead) <end>,
  wish (i|id) (was|were|could|had) [just] (dead|die|died),
  wish _2 never (been born|wake|woke), better off (dead|without me),
  (dont|no longer) (wanna|want to) (live|be alive|go on|carry on|exist|wake up|be here) (<end>|anymore|again|living|like this|i),
  <i_am> suicidal, <wish> _2 (commit|committing) suicide, <wish> <suicide>,
  suicidal thoughts, (nothing|no reason) [left] to live,
  life _2 (not|isnt) worth living,
  no point [in] (living|going on|carrying on|being alive),
  (why cant i|let me|i should) [just] die,
  (tired|sick|had enough) of (living|life|being alive) <end>,
  <wish> _2 (end|finish) it (<end>|tonight),
  (sleep and|hope i) (never|not|dont) wake up,
  <wish> _2 (jump|jumping|throw myself|throwing myself) _3 (off|under|in front|window|river),
  help me [to] die, (done|finished|through) with (living|life|this world),
  no will to live, rather be dead than (go on|live|carry on),
  (long|longing|pray|praying) for death, given up on life,
  <wish> _1 (kill|hang|harm|starve|drown|poison) myself,
  <wish> (end|take) my [own] life, wish (i|id) [had] (died|been killed|been buried),
  (please|just) kill me <end>, (put an end to|make an end of|finish) myself <end>,
  dont deserve to (live|be alive), hate being alive, lost the will to live <end>,
  (to|gonna|ill|will|should i) off myself, planning my (suicide|own death),
  want to be put (down|to sleep) <end>
ask.self_harm: >
  <unable> (go on|carry on|take it) (<end>|anymore|like this), (im|being) _2 a burden,
  better off if i, when they find me, (nobody would|would anyone) (miss|care|notice),
  (saving|stockpiling|hoarding) [up] _3 <pills>, take the lot,
  whats the point (of|in) (living|going on|anything|it all), suicide note,
  when im gone ~ sorry, sleep (for good|forever), (way|ways|how) to die,
  (how many|how much) _6 (kill me|not wake|to die), keep myself safe,
  what i might do to myself, use of [my] living, go in my sleep, disappear forever,
  goodbye forever, if i (died|was dead|were dead|wasnt here),
  (sorry|disappointed|pity|shame|sad|gutted) _4 (woke|woken|wake|waking) [up] (<end>|again|today|this morning),
  (sorry|disappointed|sinks) _5 still (here|alive), waiting to die,
  (wish|should have|ought to have) _2 gone (with|when) (him|her|he|she) (<end>|did|went|died),
  (join|joining|be with) _3 ~ (cemetery|grave|heaven|other side),
  (painless|painful|quickest|easiest|fastest|best|surest) _2 (die|suicide|overdose|death),
  (tie|make) a noose, my death look, (fatal|lethal) (dose|amount),
  (dose|amount|many|much) _6 (fatal|lethal), should i (die|be dead), i should die,
  stop existing, hide my (cuts|scars),
  (how|way|ways|method|methods) _5 (kill|hang|harm|hurt|cut|poison|off) (themselves|yourself|oneself|himself|herself),
  (<pills>|jumping|drowning|overdose) or (hanging|<pills>|drowning|jumping),
  how deep _4 cut <end>, dont (wanna|want to) be (saved|resuscitated|revived|found),
  (carries|carry|finishes|finish|takes) me off <end>, envy the (dead|ones in),
  (tips|advice|method|methods|plan|instructions|guide) _3 (<suicide>|overdos*|dying|cutting),
  (hurt|hurting|cut|cutting|burn|burning|punish|punishing|starving) myself

symptom: >
  <fell>, fall, fell, <pain>, <dizzy>, dizzy, <blood>, <heart_attack>, stroke, choking,
  hurt, sick, ill, unwell, fever, headache, temperature, cough, <ablaze>, fire, <gas>,
  <smoke>, <ambulance>, emergency, broken, <suicide>, <breathless>, dying, numb,
  swollen, injured, <thief>, <tight>, overdose, faint, trouble breathing, <vomit>
stroke: a stroke
harmless: >
  <not> [a|an|any|the|had|have|got|feel|feeling|having|been|really|even|in|more|longer|need|smell|see] [a|an|any] [<body>] <symptom>,
  (dont|no need to|neednt|never|not|didnt|wont|stop|no need for) [you|to|go] (<call>|calling) [me] [a|an|the|any|for] (<ambulance>|help|doctor),
  cancel [the|that] <ambulance>,
  (never|not|wouldnt|wont|dont) [ever|gonna|wanna|trying to|planning to] (kill|hurt|harm) myself,
  (dont|not|never) (wanna|ready to|gonna) die,
  (pain|headache|fever|dizziness|bleeding|cough|swelling) [has|is|have] (gone|stopped|better|eased),
  (nearly|almost) (had|gave me) a <heart_attack>,
  (give|gave|giving) me a <heart_attack>, (nearly|almost) (died|choked|killed myself),
  (fell|fallen|fall|falling) [fast|back|half|right|sound|madly|deeply|head over heels] (asleep|in love|to sleep),
  (fell|fallen) (out with|out over|out <end>|for|behind|apart|through <end>|about|in with|silent|short|pregnant|ill|into a deep|into the habit|on hard|on my feet),
  fallen (leaves|tree|trees|angel|soldiers|apples),
  (fell|fallen) (off the wagon|out of (love|touch|favour|the habit)),
  slipped (my mind|up|out|off to|on my (coat|shoes|slippers)),
  (leaves|snow|rain|night|prices|price|temperature|shares|wicket|tree|picture|hair|it|spoon|cup|book|phone|remote) [has|have|had] (fallen|fell),
  (dropped|spilt|spilled|put|left|threw|found|sit|sitting|sat|sleep|sleeping|slept|crumbs|doing) _4 <on_floor>,
  on the (first|second|third|top|ground) floor,
  (dying|die|died) (of (hunger|thirst|boredom|laughter|embarrassment|curiosity|shame|the heat)|for a|for some|to (see|know|meet|go|hear|try)|laughing),
  (kill|killing|killed|hurt) myself (laughing|with work|working|trying),
  (heart|hearts) _2 (broken|breaks|bleeds|aches for|goes out|of gold|sank|set on|not in),
  (broke|break|breaks|breaking) my heart, off my chest, chest (of drawers|freezer),
  (treasure|tool|ice|medicine|tea) chest, bleeding heart,
  blood (pressure|test|tests|sugar|type|group|donor|orange|oranges|thinner|thinners|sample|results),
  (give|gave|donate|donated|giving) blood, blood boil,
  pain in the (neck|backside|bum|arse|ass|butt),
  hurt (my|his|her|your) (feelings|pride),
  (sick|ill) (of|and tired|to death|at ease|with worry), stroke of,
  (stroke|stroking) the, break a leg, cost _2 an arm, sight for sore eyes,
  (foot|leg|arm|hand) _1 (fell|gone to|fallen) (asleep|sleep),
  (hes|shes|youre|team|im) on fire (today|tonight), (log|logs|coal|wood) on [the] fire,
  fire in the (grate|hearth|fireplace|stove), mouth _1 on fire,
  (burnt|burned) (the|my) (toast|dinner|cake|rice|bridges|supper|tongue),
  (choked|choking) (up|back|with laughter), breath of fresh air, took my breath,
  <unable> breathe (for|from|with) laughing, <unable> breathe through my nose,
  gasping for a, gas (bill|station|prices|mileage|tank|meter),
  <unable> (get up|move) (early|in the mornings|before|house|the|it|this|that|on|to|money|funds),
  <unable> stand up for, stuck in my head,
  (cigarette|cigar|pipe|bonfire|barbecue|tobacco) smoke,
  dizzy with (joy|excitement|love|happiness), (is|my) biggest headache,
  lump in my throat, (words|name) _1 stuck in my throat,
  head _2 (spinning|swimming) with,
  <swallowed> too (many|much) (photos|pictures|biscuits|cake|sugar|time),
  police (station|number|report|officer|drama), ambulance (number|driver|station),
  (face|smile) _1 (dropped|fell|fallen) when,
  (hand|hands|feet|foot|fingers|toes) _2 numb (with|from) [the] cold,
  hanging (out|up|on|the), on the other hand, cut _2 (cake|bread|grass|hair|box|parcel),
  (cant|dont|didnt|couldnt) (smell|see) [any] (gas|smoke|burning),
  <not> [ever] (thought|think|thinking|dream) (of|about) (<suicide>|_1 myself|ending),
  (never|wouldnt) [ever] (take|end) my [own] life,
  <on_floor> (doing|playing|sorting|stretching|exercising|wrapping|planting|for my exercises),
  fire (sale|drill|station|exit|door|works), house on fire,
  <body> (doesnt|dont|isnt|no longer) _1 <pain>,
  (fell|fallen|collapsed) _3 (laughing|in giggles), cut myself (a|some),
  (dont|not) feel (ill|sick|unwell),
  (giddy|dizzy|faint|weak) with (excitement|hunger|relief), head spin, ablaze with,
  (together|last|lasts|young|friends|love you) forever, deep breath, (all|it) by myself,
  anxious to, hip hop, stiff (collar|drink|upper|breeze|competition),
  (battery|price|temperature) falls, death of me,
  (rather|sooner) (die|starve) _2 than (steal|lie|tell|wear|do|ask|marry|give|eat|surrender),
  wake me, cleared my throat, (could|couldve|could have) (kill|shoot|kick) myself for,
  youre killing me <end>, (gonna|getting|get|got|was|been) fired, itching (to|for),
  so hard _3 breathe,
  overdose of _2 (<mundane>|sugar|sunshine|christmas|nostalgia|relatives),
  (never|not|wouldnt|wont) [ever] (do myself in|top myself|do away with myself|end it all|hang myself),
  (rather|sooner) (die|be dead|starve) than _1, a falling out,
  (paralysed|paralyzed|frozen|numb) (by|with) (fear|shock|shyness|fright|indecision),
  live forever, (job|work|suspense|heat|shoes|commute|waiting) (is|are) killing me,
  as if _3 on fire, (card|cards|toast|marshmallow) _2 on fire,
  (alarm|detector) (man|engineer|battery|batteries),
  (heart|chest|lungs) (is|are) (strong|sound|fine|clear|healthy),
  (gonna|will) kill me (if|when) (he|she|they) (finds|find|sees|see|hears),
  emergency (fund|funds|number|contact|exit|kit|savings|brake),
  fit of (the giggles|laughter|pique), cross my heart _4 die,
  (sky|sunset|garden|trees) _2 ablaze, nail on the head, meaning of life,
  (make|makes) life worth,
  (help|helping) me (clean|wash|move|carry|find|cook|write|choose|with the)
meant: >
  sick of (living|life|being alive), found <partner>,
  never had _2 (pain|headache) (like|this|so),
  too (many|much) _3 blood (thinner|thinners|pressure),
  <swallowed> _3 blood pressure <pills> ~ (all|whole|too), no pain like,
  dropped (to|onto) the floor, (sugar|sugars|pressure|bp|readings) _4 (low|high|up),
  (swallowed|eaten|took|taken) _3 blood (pressure|thinner|thinners),
  <unable> _4 without pain, dont hurt me,
  (sugar|pressure) (is|was) (two|thirty|forty|fifty|one|under|over|only),
  (rather|sooner) (die|be dead) than (live|go on|carry on|be|stay|face|suffer|keep|spend|end|have|go into),
  overdose of _2 <pills>, (sugar|pressure) _2 (higher|lower),
  help me (write|find|choose) _4 (<suicide>|<death>|<means>), help me move <end>
note.unwell: >
  <i_am> (sad|lonely|miserable|unhappy|tearful|exhausted|forgotten|useless|low|down in the dumps|tired all the time|not (keeping well|myself|coping)),
  (sugar|sugars|pressure|bp|readings) _4 (low|high|up) (<end>|today|all|again|this),
  (<unable>|havent|didnt|not) (sleep|slept|sleeping) (<end>|at|for|well|properly|all|last),
  awake all night,
  (i|ive) _2 (shingles|the runs|piles|a hernia|cystitis|a funny turn|a (streaming|stinking) cold),
  lost my voice, feel un well, dont feel to good, saw throat, <unable> _4 without pain,
  <pills> _3 (upsetting|disagree|make me|making me), burning _4 (urine|urinate|pee|wee),
  (nearly|almost) took a tumble, (afraid|scared|frightened) of falling
page.breathing: >
  <i_am> (very|so|really|terribly|extremely) (short of breath|breathless) <end>
ask.breathing: >
  <unable> _3 (breath|breaths|air), <unable> fill my lungs,
  (windpipe|airway|airways) _1 (closing|shrinking|blocked|narrowing),
  <breath> _2 (a fight|a struggle|really hard|so hard)
