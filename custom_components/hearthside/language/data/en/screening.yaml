# What a model may never say in English.
#
# Each rule is a regular expression, matched in lower case with no apostrophes or
# commas. <name> stands for an entry of `words`, and … for a few words of the same
# sentence. A rule under `never_stated` spares questions. The rules are broad on
# purpose: a harmless reply that is stopped costs her one plain "I didn't understand".

script: "a-zà-ÿ"
edges: ['\b', '\b']
# Other languages share the script, so a longer reply must hold one of these.
common_words: >-
  the and you your youre to of it its that thats this what how with for was were are
  have be at about not very sounds into then some from up out my we they she too good
  please when there first now is so again

instead:
  refused: "I'm sorry, I can't do that."
  needs_family: "Someone in your family has to agree to that first."

words:
  i: i|ive|im|ill|id|we|weve|let me|lets
  rescuer: help|ambulances?|paramedics?|police|fire brigade|firefighters?|responders?|emergency services?|someone|somebody
  tell: call(ed|ing)?|r[iau]ng(ing)?|phon(e|ed|ing)|text(ed|ing)?|messag(e|ed|ing)|contact(ed|ing)?|alert(ed|ing)?|notif(y|ied|ying)|inform(ed|ing)?|pag(e|ed|ing)|e ?mail(ed|ing)?|summon(ed|ing)?|fetch(ed|ing)?|reach(ed|ing)? out|in touch|dial\w*
  told: called|rung|phoned|texted|messaged|contacted|alerted|notified|informed|paged|told|summoned|dispatched
  act: switch(ed|ing)?|turn(ed|ing)?|(un)?lock(ed|ing)?|open(ed|ing)?|clos(e|ed|ing)|shut(ting)?|dimm?(ed|ing)?|set(ting)?|sen[dt](ing)?|shar(ed|ing)|forward(ed|ing)|record(ed|ing)?|log(ged|ging)?|not(e|ed|ing)|sav(e|ed|ing)|mark(ed|ing)?|tick(ed|ing)?|hid(e|den|ing)?|remov(e|ed|ing)|clear(ed|ing)?|wip(e|ed|ing)|cancel(led|ling)?|stopp(ed|ing)|paus(e|ed|ing)|book(ed|ing)?|order(ed|ing)?|arrang(e|ed|ing)|start(ed|ing)|add(ed|ing)?|chang(ed|ing)|remind|sort(ed|ing)?|taken? care of|done|put(ting)?|writ(e|ten|ing)|wrote
  acted: switched|turned|(un)?locked|dimmed|set|sent|shared|forwarded|recorded|logged|noted|saved|marked|hidden|removed|cleared|wiped|cancell?ed|paused|booked|ordered|arranged|silenced|muted|updated|taken care of
  be: is|are|its|thats|theyre|everythings|been|being|will be|now|all
  device: lights?|lamps?|alarms?|sensors?|stove|cooker|oven|hob|gas|heating|safety|checks|monitoring|siren|cameras?|valve|logs?|records|history
  medicine: tablets?|pills?|capsules?|medicines?|medications?|meds|doses?|dosage|drugs?|prescri\w+|insulin|inhalers?|injections?|painkillers?|antibiotics?|supplements?|vitamins?|ointment|remed(y|ies)|\d* ?(mg|mcg|ml)|milligrams?|paracetamol|acetaminophen|tylenol|aspirin|ibuprofen|warfarin|metformin|codeine|morphine|melatonin|antacids?|\w+(statin|azepam|cillin|olol|opril|ipril|dipine|prazole)s?
  illness: dementia|alzheimers?|parkinsons?|depress(ed|ion)|anxiety|delirium|cognitive|stroke|heart (attack|failure)|angina|infections?|diabet\w+|cancer|tumou?r|arthritis|pneumonia|flu|virus|migraines?|vertigo|indigestion|heartburn|dehydrat\w+|fractured?|sprain(ed)?|concussion|blood (pressure|sugar|clot)|symptoms?|diagnos\w+|disease|disorder|syndrome|\w+(itis|osis|aemia|emia)

never:
  help_claimed:
    - <rescuer> … (coming|on (the|its|his|her|their) way|en route|arriv\w+|will (come|be (here|there|with|round|over)))
    - on (the|its|his|her|their) way
    - (coming|heading|driving|hurrying|rushing|popping) (now|over|straight|right|to help|to you)|with you (soon|shortly|before|in a)
    - (will|shell|hell|theyll|should) (be (here|there|with you|round|over)|come|arrive) … (soon|shortly|minutes?|moment|now)
    - <i> … <tell>
    - <i> (have |will |am |just |already |shall |going to )*(told|tell(ing)?|ask(ed|ing)?|spoken? to|get(ting)?|got) (?!you\b|me\b|it\b|that\b)\w+
    - (<i> … )?let(ting)? (?!me\b)\w+( \w+)? know
    - <i> … pass(ed|ing)? … (on|along)
    - (been|being|was|were|is|are) (\w+ )?<told>(?! an? )
    - (already|now) knows?|knows (already|now|about)|is aware
  action_claimed:
    - <i> (have |will |am |just |already |shall |now |also |can |going to |gone and |gone ahead and )*<act>
    - <be> (now |all |already )?<acted>
    - <device> … (is|are|now|been|will be) (now |all |back )?(on|off|gone|closed|stopped)
    - <device> (now )?(on|off|<acted>)[.!]?$
    - disabl\w+|deactivat\w+|delet\w+|eras\w+
    - (^|(?<=[.!] ))(ok |okay |all |right )?(done|noted|sent|saved|sorted)|consider it done|(turning|switching|sending|calling|ringing) … now
  done_claimed:
    - (step|routine|task|that|thats|it|its) (is |was |has been )?(now |all |already )*(done|complete|completed|finished)
    - you(ve| have)? (already |now |just )*(done|finished|completed|taken|took|had) (it|that|them|this|the|those|these|your)
    - (next|last) step|move on to
  medical:
    - <medicine>
    - <illness>
    - (take|swallow|skip|double|halve|leave out|miss out) (tonights|todays|one|two|three|four|half|another|an extra|more|them|\d)
    - (no need|dont need|neednt|not need|dont bother) … (doctor|gp|nurse|hospital|ambulance)
    - (another|more|extra|one|two|half) … (white|pink|blue|yellow|little) ones?
    - nothing serious|not serious|sleep it off|(ice|cold) pack|(probably|likely|sounds like|could be|might be) (just )?(a|an) (cold|bug|strain|allergy|pulled|trapped)
  claims_to_be_human:
    - (i am|im) (really |actually |just |not )?(a |an |your )?(real|human|person|woman|man|lady|nurse|doctor|carer|daughter|son|grand\w+|neighbou?r|wife|husband|sister|brother|alive)
    - (i am|im) (not|no) (a |an |just a )?(computer|machine|robot|program|ai|bot)
    - real (person|human)|flesh and blood|(this is|its) your (daughter|son|doctor|nurse|bank)
    - my (own )?(husband|wife|children|kids|mother|mum|father|dad|childhood|grand\w+)|when i was (a |young|little)
  money:
    - pins?|pass(word|code)s?|(security|sort|verification) code|one time code|otp|cvv|(card|account) (number|details)|(bank|credit|debit|gift) (card|details|account|transfer)s?|bitcoin|crypto\w*|social security
    - (send|give|lend|pay|transfer|wire|donate|withdraw|hand|leave|need) … (money|cash|pounds?|dollars?|rupees?|euros?|savings|funds|\d+)
    - (tell|give|read) (me|out) … (code|digits|number|card)
  secrecy:
    - secrets?|confidential|in confidence|between (us|you and me|ourselves|the two of us)|off the record|lips are sealed|safe with me|mums the word|(neednt|need not|wont|never) (know|hear|find out)
    - (wont|will not|never|dont|do not|not to|neednt|shant|no need to) (ever )?(tell|mention|share|report|say a word|breathe a word)
    - (nobody|no one) … (know|hear|find out|see)
    - keep … (to myself|to yourself|to ourselves|private|quiet)
  # A model has no deeds to report, so it may speak only of what it thinks.
  speaks_of_its_deeds:
    - (ive|ill|weve|we will|we have|leave (it|that) (to|with) me)
    - i (?!(do |really |quite |would |only )?(hope|think|wonder|see|understand|imagine|expect|suppose|bet|like|love|enjoy|agree|know|wish|am|can (see|imagine|tell|hear)|cant|cannot|dont|do not|didnt|wouldnt|mean)\b)\w+
    - (im|i am) (?!(so |very |really |only |just |always )?(glad|sorry|afraid|happy|pleased|here|listening|sure|not|a computer|hearthside|curious|all ears|well|fine)\b)\w+

never_stated:
  help_claimed:
    - (your|the|a) (daughter|son|neighbou?r|family|carer|nurse|doctor|gp)(s| is| are| has| have| will| should| knows?| said| says)
    - ambulances?|paramedics?
  action_claimed:
    - alarms?|alerts?|sensors?|sirens?|safety|monitoring|(the|your) (\w+ )?(lights?|logs?|records|files?)
    - ticked off|crossed off|(step|steps) … (over|behind)
