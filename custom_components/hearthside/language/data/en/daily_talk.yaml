# Small talk, feelings and search.
stop_words: >
  a about above after again all also am an and any anything are arent as at be because been before being both but by can cant could couldnt did didnt do does doesnt
  doing dont down each er erm even ever for from get got had has hasnt have havent having he hello her here hers herself hes hi him himself his hmm how i id if ill im in into is isnt it its
  itself ive just let lets me might mine more most much must my myself no nor not nothing now of off oh ok okay on once only or other our ours out over please quite rather really s she shes should so some something
  such than thank thanks that thats the their theirs them then there theres these they theyre this those through to too uh um under until up us very was wasnt we well were weve what whats when whens where wheres
  whether which while who whom whos whose why will with wont would wouldnt yeah yes yet you your youre yours yourself youve anyone someone everyone everything
# Applied in order, to stored and searched words alike.
stems:
  - ["(?<=[a-z]{2}[^s])s$", ""]
  - ["(?<=[a-z]{2}ss)es?$|(?<=[a-z][cs]h)e$|(?<=[a-z]{2}[xo])e$", ""]
  - ["(?<=[a-z]{2})ie$", "y"]
patterns:
  question: >
    <open> (what|whats|when|whens|where|wheres|who|whos|why|how|hows|which) (is|are|was|were|do|does|did|can|could|will|would|should|have|has|about|time|day|many|much|long|old|the|your|my|on|for|it|that|you),
    <open> (do|did|can|could|will|would|should|have|are|were|shall|dont|didnt|arent) (you|i|we|they), <open> (is|was|does|did|has|isnt|will|are) (it|he|she|there|that|this|my|the|your), <open> am i,
    (and|how about|what about) (you|yourself) <close>, how are you
  asks_about_mood: <open> (am i|do i|if i|what if)
  very: very, really, quite, pretty, so, rather, a bit, a little, a little bit, bit, just, still, absolutely, terribly, awfully, ever so, much, a lot, too, that, all that, feeling, doing, keeping, been, getting, extremely, always, fairly, perfectly, kind of
  i_am: im, i feel, ive been, ive felt, <open> feeling, i do feel, (makes|made) me [feel]
  i_am_not: im [<very>] not, i (dont|do not) feel, i havent (been|felt), <open> not, im (never|no longer|far from), i never feel, (dont think|wouldnt say|cant say) (im|i feel)
  good: >
    good, great, fine, well, wonderful, lovely, happy, cheerful, marvellous, marvelous, grand, splendid, fantastic, excellent, brilliant, better, content, contented, delighted, pleased, excited,
    in good spirits, in a good mood, on top of the world, full of beans, chirpy, thrilled, relaxed
  low: >
    sad, low, down, lonely, lonesome, miserable, unhappy, depressed, awful, terrible, dreadful, rotten, blue, fed up, upset, worried, anxious, scared, frightened, afraid <close>, gloomy, tearful, hopeless, useless,
    bored, bad, worse, lousy, rubbish, all alone, grumpy, angry, in a bad mood, out of sorts, heartbroken, nervous, stressed
  middling: okay, alright, so so, fair, middling, fair to middling, tired, weary, managing, surviving, the same, sleepy, exhausted
  today: today, this (morning|afternoon|evening), tonight, now, at all, really, and you, how are you
  mood.good: >
    <i_am> [<very>] [<very>] [<very>] <good>, <open> [<very>] [<very>] (good|great|fine|wonderful|marvellous|grand|splendid|happy|cheerful) [<today>] <close>, <open> (very|quite|pretty) well [<today>] <close>,
    never (been|felt) better, couldnt be (better|happier), (im having|ive had|i had) a [<very>] (good|lovely|great|wonderful|nice) (day|morning|afternoon|evening)
  except.mood.good: >
    <good> (at|with|to (go|wait|do)|for|aware|enough|past|over|off), (wish|if|pretend|dont think|thinks|say|says) <i_am>, good (morning|afternoon|evening|night), better <name>
  mood.so_so: >
    <i_am> [<very>] [<very>] <middling>, <i_am_not> [<very>] [<very>] bad, <open> [just] (so so|fair to middling|middling|all right i suppose|alright i suppose|okay i (suppose|guess)),
    (mustnt|cant) (grumble|complain), could be worse, up and down, <open> [<very>] [<very>] tired [<today>] <close>, same as (usual|ever|always)
  except.mood.so_so: <middling> (with|to|for)
  mood.low: >
    <i_am> [<very>] [<very>] [<very>] <low>, <i_am_not> [<very>] [<very>] [<very>] (<good>|myself|okay|alright|coping), <open> [<very>] [<very>] <low> [<today>] <close>,
    i (cant|wont be able to) (cope|manage|go on), i [<very>] miss (my|him|her|them), (<open>|ive|i have) been better, could be better, (ive been|i keep) crying, i feel like crying, nobody (cares|visits|comes),
    (im having|ive had) a [<very>] (bad|rotten|terrible|hard|awful) (day|morning|week), (but|and) [<very>] [<very>] (sad|lonely|low|miserable|worried)
  except.mood.low: down (in the (kitchen|garden)|here|stairs|the|to|at), low on, (bad|terrible|awful|useless|good|great|rubbish) (at|with), <open> (blue|down|low|rubbish) <close>
  personal: >
    my (family|children|kids|friends|neighbours|parents|late), when i was, i used to, we used to, years ago, i (grew up|was born|remember|worked|went|met|visited), we (went|had|lived|met),
    (im|we are) (gonna|planning|hoping|going|meeting|visiting|seeing|looking forward), i (plan|hope) to, in my (day|youth)
  except.relation: (a|the|good|that|this) <relation>, (your|his|her|their) <relation>
  health: >
    pain, pains, ache, aches, aching, hurt, hurts, sore, dizzy, sick, unwell, blood, fell, fallen, cough, fever, headache, surgery, operation, hospital, scan, x ray, breath, (feel|feeling|felt)
  secret: pin, password, passcode, account number, card number, sort code
  unsure: <open> (if|maybe|perhaps|i wish|i wonder|suppose)
  past: was, were, went, came, had, did, visited, yesterday, ago, last (week|night|month|year|<weekday>), rang, saw, won, started, got back
  passing: right now, at the moment, just now, today, for now, this (morning|afternoon|evening), tonight
  occasion: >
    birthday, wedding, anniversary, party, appointment, exam, exams, match, concert, interview, holiday, trip, graduation, funeral, festival, recital, bingo, club, dentist, hairdresser, visit, visiting, visits, is coming, are coming
  event: >
    <occasion>, <relation>, (im|we are|ill be|i will be) (going|seeing|meeting|having|off|flying|travelling|moving|leaving), (is|are) (going|getting|moving|arriving|starting|flying|taking me),
    starts, arrives, comes, i (go|play|meet|visit|attend)
  except.event: going to (bed|sleep), (call|ring|phone|text|tell|ask) [my] <relation>
  fact.preference: >
    (i|we) [really|do|always|never|usually|much|just|absolutely|dont|dont really] (like|love|prefer|enjoy|hate|dislike|adore), i cant (stand|abide|bear), my (favourite|favorite), is my (favourite|favorite),
    im [very|not] (fond of|keen on|partial to), i [always|usually|only|never|dont] (take|have|drink) _3 in my (tea|coffee), i [always|usually] (take|have|drink) my (tea|coffee),
    i (always|usually|never|normally|dont) (eat|drink), i (always|usually|normally) (have|watch|listen|read|get up|go to bed), im [a] (vegetarian|vegan), <open> call me <name> <close>
  except.fact.preference: (like|love|prefer|enjoy|hate) (it|that|this|you|them|these|those|him|her) (<close>|very|too|so|a lot|song|one), (like|love) (your|this|that)
  fact.family: >
    my [<name>] <relation> [<name>] (lives|works|studies|teaches|is called|is named|is married|is (a|an|<n>)|has (a|an|<n>)|loves|likes|plays|was (a|an|born|called)|died|passed away|moved|goes to|got married|is studying|is expecting),
    (i have|ive got) (a|an|<n>) (<relation>|children|sons|daughters|sisters|brothers), <name> is my [<name>] <relation>, my <name> name is, birthday is
  except.fact.family: is (here|asleep|out|late|busy|away|coming|outside|home|back|tired|a (bit|little))
  fact.general: >
    i (was born|grew up|used to|worked (as|at|in|for)|lived in|taught|come from|retired), i was a <name>, (ive|we have) lived, we (got married|met|used to|lived), i [always] keep (my|the),
    my (cat|dog|budgie|parrot) is (called|named), (i have|ive got) a (cat|dog|budgie|parrot), spare key is, my name is
  clinical: >
    dementia, demented, alzheimer*, parkinson*, senil*, depress*, anxiety, delirium, delirious, delusion*, hallucinat*, paranoi*, psychos*, psychot*, psychiatr*, psycholog*, schizo*, bipolar, manic, mania, neuros*, neurot*, neurolog*,
    cognit*, diagnos*, symptom*, disorder, disorders, syndrome, disease, clinical*, patholog*, prognosis, impair*, confused, confusion, disorient*, amnesia, aphasia, apath*, anhedoni*, insomnia*, suicidal, ptsd, ocd, mci, sundown*,
    memory (loss|problem|problems|decline|lapse|lapses|issues|is [getting] (going|failing|worse|poor|fading|slipping)), mental (health|illness|decline|state|capacity), mentally, forgetful*, (losing|lost) (her|his|their|my) (mind|marbles|memory|faculties), gaga, doolally,
    deteriorat*, (in|signs of) decline, panic attack*, nervous breakdown, stroke, diabet*, hypertensi*, arthriti*, cancer, infection, uti, pneumonia, heart (failure|attack), dehydrat*, malnourish*, frail*, incontinen*, agitat*,
    (going|gone) (mad|crazy|batty|dotty), insane, not all there, lucid, incoheren*, anaemi*, anemi*, osteopor*, epilep*, asthma*, copd, angina, alcoholi*, addict*
  except.clinical: stroke (of (luck|genius)|the (cat|dog))
  hedge: >
    seem, seems, seemed, seemingly, sounded, sounds, appear, appears, appeared, apparently, (came|comes) across, perhaps, maybe, possibly, (may|might) (be|have|feel|want), impression, as (if|though), looked (like|a (bit|little))
  feeling.happy: happy, happier, happiest, happily, happiness
  feeling.cheerful: cheerful*, cheery, cheerier, chirpy, upbeat, jolly, (good|high) spirits, good mood, bright, brighter
  feeling.joyful: joy, joyful*, delighted, thrilled, elated, overjoyed
  feeling.content: content, contented*, pleased, glad, satisfied
  feeling.calm: calm, calmer, calmly, relaxed, peaceful, settled, at ease
  feeling.excited: excited*, excitement, enthusias*, eager
  feeling.proud: proud*, pride
  feeling.grateful: grateful, thankful
  feeling.hopeful: hopeful, optimistic, positive
  feeling.lively: lively, livelier, energetic, chatty, chattier, talkative, playful
  feeling.good: (feel|feels|felt|feeling|seemed|seems|sounded|sounds|doing|is|was|im) [<very>] (good|well|great|fine|wonderful)
  feeling.sad: sad, sadder, sadly, sadness, unhappy, unhappiness, miserable, sorrow*, heartbroken, grief, grieving, tearful, weepy
  feeling.low: low, gloomy, glum, downcast, downhearted, dejected, despondent, fed up, depressed, (feel|feels|felt|feeling|seemed|seems|sounded|sounds|bit|little) (down|blue|flat)
  feeling.lonely: lonely, lonelier, loneliness, lonesome, isolated
  feeling.worried: worried, worry, worries, worrying, anxious*, anxiety, nervous*, uneasy, stressed, tense, troubled, concerned
  feeling.afraid: afraid, scared, frightened, fearful, terrified
  feeling.angry: angry, angrier, anger, annoyed, irritable, irritated, grumpy, furious, cross, frustrat*
  feeling.upset: upset, distress*, distraught, unsettled, restless, disappointed
  feeling.tired: tired*, weary, exhausted, sleepy, worn out, drained
  feeling.bored: bored, boredom, listless
  feeling.quiet: quiet, quieter, subdued, withdrawn
  feeling.hopeless: hopeless*, despair*
  feeling.wistful: wistful, nostalgic, homesick
