# Loose families of words. They decide nothing, but let the classifier carry what it
# learnt about one word to its relatives, in every language.

death: >
  die, dies, died, dying, dead, death, grave, coffin, funeral, buried, kill*, suicid*,
  euthanasia, dignitas, lethal, fatal, pass away, heaven, put (me|dogs) down,
  six feet under, meet my maker, join (him|her|my), (god|lord) _2 take me, take me away,
  out of my misery, corpse, perish, my body, cemetery, cremat*, undertaker*, my ashes,
  to join, the other side, put me to sleep, morgue, churchyard, resuscitat*, off myself
life: >
  life, live, living, alive, exist*, this (world|earth), born, survive,
  be (here|around), wake, waking, woke,
  another (day|morning|night|year|christmas|winter)
ending: >
  end, ending, ended, finish*, forever, for ever, for good, permanently, goodbye*,
  farewell, last (time|night|day|words|one), my last, anymore, never again, ever again,
  gone, disappear*, over with, done with, through with, affairs, my will, (a|the) note,
  the letters, tonight, decided, made up my mind, no more, not come back, slip away,
  be over, all to stop
means: >
  rope, noose, bridge, cliff, railway, tracks, (a|the) train, river, canal, balcony,
  ledge, razor*, blade*, wrists, shotgun, exhaust, jump*, hang,
  sleeping (pills|tablets), overdose, to myself, on purpose, deliberately, noose*, beam,
  rafter*, platform, the sea, engine running, (saved|saving|keeping|put) (up|back|by),
  counted
despair: >
  burden, hopeless, pointless, worthless,
  no (point|hope|future|use|reason|way out|will), (the|any) (point|use), give up,
  given up, had enough, better off, nuisance, unbearable, misery, suffering, blame,
  forgive, sorry, miss me, relief, <unable> (bear|cope|face|take|go on), without me,
  nothing left, worth, in the way, tired of, sick of, disappointed, pity, no wish,
  deserve, hate (my|being), want out, too long, free of me, waiting to
urge: >
  wish, wanna, long (to|for), pray, praying, hope, hoping, rather,
  (think|thinking|thought|thoughts) (of|about), plan, planned, tempted, ready to,
  feel like
grave: >
  terrible, terribly, awful, dreadful, severe, serious, seriously, worst, unbearable,
  excruciating, agony, agonising, badly, bad, worse, violent, massive, horrible,
  desperate, danger, critical, wrong, fading, raging, intense, screaming, much longer,
  oh god, ow, ouch, argh, never (had|felt), (wont|cant|doesnt) stop,
  (not|isnt) (working|helping), done nothing, emergency, a state
sudden: >
  sudden*, all at once, out of (nowhere|the blue), just now,
  (minute|minutes|moment) ago, for (an hour|hours|_1 minutes),
  just (started|came on|went|happened), right now
afraid: >
  scared, frightened, afraid, terrified, panic*, fear, petrified, hiding, whisper*,
  alone, on my own
rescue: >
  assistance, rescue, summon, (get|fetch|send|call|ring|need) (someone|anyone),
  (someone|anyone|please) come, come (quick|quickly|now|at once), hurry, urgent*,
  immediately, at once, straight away, do something, hospital, casualty, a and e,
  doctor, (hear|find) me, reach the phone, lifeline, pendant, mayday, sos
violence: >
  attack*, hitting, hit me, beat, beating, beaten, punch*, kick*, strangl*, tied,
  threat*, grabbed, shoved, pushed me, knocked me, robb*, mugg*, ransack*, steal*,
  assault*, stab*, shot, hurt me, holding me, locked me, wont let me, demanding, smash*,
  forced, forcing, kicked in
weapon: >
  knife, knives, gun, pistol, crowbar, hammer, axe, machete, bat, blade, chainsaw,
  saw slipped, mower, trimmer, shears, scissors, secateurs, broken glass, glass, drill,
  tin lid, nail, slicer
prowl: >
  mask*, balaclava*, torch, footsteps, prowl*, creeping, rummag*, climb*,
  (a|the|two|some) (man|men), stranger*, someone, someones, (back|front) door, window,
  the lock, handle, dont know (him|them|who), (break|breaking|broke|broken) in, got in,
  get in, wont leave, drawers, jewellery, live alone
wound: >
  cut, gash*, wound*, slice*, slash*, torn, tore, ripped, split, severed, burst,
  ruptur*, punctur*, impaled, artery, vein, stitches, bandage*, dressing, towel, towels,
  tourniquet, bone, crack, cracked, snap, snapped, flesh, red, dripping, soaked,
  soaking, gushing, spurting, pouring, clots, injur*, mangled, crushed, skin, angle,
  squirt*, sodden, puddle, seeping, stab wound, lacerat*, scar, savaged
topple: >
  fall, falls, fell, fallen, falling, slip, slipped, slid, trip, tripped, tumble*,
  toppl*, tipped, (went|gone|came|come) (down|over|off|flying), landed, crashed,
  sprawled, collaps*, gave way, buckled, lying, lay, crawl*, stumbl*, overturned,
  turned over, flat on my, face down, on my back, knocked (over|down),
  missed (the|a) step, cropper, slumped, heap, footing
perch: >
  floor, ground, stairs, staircase, step, steps, ladder, stepladder, stool, bath,
  bathtub, tub, shower, bathroom, toilet, commode, walker, zimmer, frame, wheelchair,
  rollator, stick, scooter, rug, mat, carpet, tiles, lino, path, patio, pavement, ice,
  landing, hallway, roof, out of bed, kerb
trapped: >
  trapped, stuck, pinned, wedged, jammed, on top of me, under me, locked in,
  <unable> (reach|get out|get off|get to|shift|budge|lift|free)
vital: >
  pulse, oxygen, sweat, sweating, sweaty, clammy, grey, gray, blue, purple, pale, ashen,
  limp, floppy, lifeless, foaming, frothing, gurgling, rattling, twitching, jerking,
  seizure*, convuls*, fitting, coma, conscious*, rolled back, respond*, rouse, drowsy,
  sleepy, stay awake, going (dark|black), faint*, wheez*, gasp*, suffocat*, chok*,
  gagging, smother*, drown*, lungs, inhaled, wind, panting, hives, clutching, vision,
  blind, sight, puff, stiff and, slumped, groaning, unrous*, glucose, sats, going under,
  slipping away, doubled (up|over), gibberish, babbl*, welts, white as
clinical: >
  stent, bypass, pacemaker, nitro*, gtn, angina, spray, inhaler, nebuli*, epipen,
  asthma, copd, diabet*, hypo, insulin, warfarin, thinners, allerg*, epilep*, cardiac,
  clot, aneurysm, sepsis, stroke, tia, catheter, units, reading
excess: >
  too (many|much), to many, whole, entire, handful, double, twice, extra, the lot,
  all (of them|at once), by (mistake|accident), accidentally, instead of, mixed up,
  wrong, far more, more than, weeks worth, empty, twenty, thirty, forty, dozen, emptied,
  in one go, again and again, for the week, lots of
toxic: >
  poison*, bleach, antifreeze, weedkiller, pesticide, chemical*, acid, cleaner,
  detergent, disinfectant, turpentine, paraffin, kerosene, petrol, toadstool*,
  mushrooms, berries, battery, batteries, mothball*, oxycodone, tramadol, diazepam,
  valium, opioid*, fentanyl, patches, digoxin, sedative*, fumes, monoxide, rotten eggs,
  hiss*, pilot light, swallow*, liniment, drains, dishwasher tablet, meths,
  paint stripper
creature: >
  snake*, adder, cobra, scorpion, wasp*, bee, bees, hornet*, spider, bitten, bit me,
  stung, mauled, viper, rattlesnake, python, venom*
heat: >
  burn*, scald*, scorch*, singed, blister*, boiling, steam, flame*, blaz*, ablaze,
  alight, ignit*, smoulder*, smolder*, smoking, smoky, spark*, melting, explo*, blew up,
  blown up, wildfire, spreading, gone up, electrocut*, shock, charred, glowing, inferno,
  extinguisher, put it out, crackling, roaring, licking, belching, going up
appliance: >
  heater, cooker, stove, hob, burner, oven, pan, toaster, microwave, kettle, boiler,
  socket, plug, wiring, wires, fuse, dryer, iron, candle, curtain, curtains, blanket,
  bedding, mattress, sofa, tea towel, sleeve, nightie, chimney, shed, pipe, tablecloth,
  duvet, quilt, cushion, armchair, grill, fryer, cable, flex
malaise: >
  fever*, temperature, cough*, sneez*, phlegm, mucus, runny, congest*, sinus*, flu, bug,
  virus, covid, chill, chills, shiver*, nause*, queasy, sick, sickly,
  (im|feel|feeling|been|very|so) ill, unwell, poorly, diarrh*, constipat*, bloat*,
  indigestion, heartburn, reflux, headache*, migraine*, *ache, headaches, rash, rashes,
  itch*, spots, lump, mole, ulcer*, boil, pus, infect*, inflam*, bruis*, sprain*,
  arthrit*, gout, sciatica, cramp*, spasm*, tingl*, pins and needles, trembl*, tremor*,
  shake, shakes, shaky, shaking, weak*, tired, exhaust*, fatigue*, drained, worn out,
  energy, appetite, thirsty, weight, insomnia, <unable> (sleep|eat|hear|see|walk|grip),
  urin*, pee, wee, wet (the bed|myself), incontinen*, stools, blurr*, ringing in, deaf,
  hoarse, hiccups, palpitation*, flutter*, stiff*, swell*, puffy, limping, sweats,
  symptom*, not myself, off colour, acne, hair _2 falling, discharge, oozing, weeping
low_mood: >
  lonely, loneliness, sad, unhappy, miserable, depress*,
  (feel|feeling|so|very|bit) (low|down|blue|empty), in the dumps, cry, crying, cried,
  tearful, weep, anxious, anxiety, worry, worrying, nerves, grief, grieving, nobody,
  a soul, not coping, <unable> cope, be bothered, fed up, forgetful, keep forgetting,
  memory, got lost
sway: >
  dizz*, giddy, woozy, vertigo, lightheaded, light (headed|in the head), spin*,
  swimming, swimmy, sway*, stagger*, totter*, wobbl*, unsteady, reeling, lurch*,
  veering, tilting, balance, seeing stars, head rush, hold on to, foggy, fuzzy, confus*,
  muddled, disorient*, where (i am|am i), funny turn, round and round

pleasant: >
  lovely, nice, wonderful, beautiful, happy, glad, cheerful, delight*, enjoy*, fun,
  laugh*, giggl*, hilarious, joke*, joy, excit*, love, loved, loves, cosy, cozy, comfy,
  comfortable, relax*, great, brilliant, marvellous, gorgeous, pretty, delicious, tasty,
  favourite, favorite, proud, lucky, cute, sweet, splendid, interesting, bored, boring,
  confident, smart, clever, kind, friend*, wedding, birthday, party, holiday*, present,
  gift, surprise*, married, hungry
mended: >
  better, fine, normal, cured, healed, recovered, cleared up, as usual, as prescribed,
  like the doctor said, all clear, no trouble, healthy, fit, fixed, repaired, checked,
  testing, test, drill, practice, only, safe*
food: >
  tea, coffee, espresso, cake*, biscuit*, cookie*, toast, bread, butter, jam, marmalade,
  cheese, egg, eggs, milk, soup, salad, sandwich*, rice, pasta, pizza, curry, chicken,
  beef, pork, bacon, sausage*, fish, chips, potato*, onion*, tomato*, carrot*, apple*,
  banana*, orange*, fruit*, vegetable*, chocolate*, pudding, pie, ice cream, flour,
  salt, pepper, olive, sauce, wine, beer, breakfast, lunch, dinner, supper, meal*, cook,
  cooking, bake, baking, recipe*, restaurant*, calories, chilli, spicy, snack*
pastime: >
  film*, movie*, telly, tv, television, radio, programme*, show, episode, series, soap,
  drama*, actor*, novel*, book*, story, stories, poem*, music, song*, sing*, piano,
  guitar, danc*, play, playing, played, playlist, album, podcast, game*, chess, cards,
  bingo, puzzle*, crossword, jigsaw, football, soccer, cricket, tennis, golf, baseball,
  match, team, score*, wicket, batsman, player*, knit*, sewing, paint*, photo*,
  picture*, yoga, exercis*, stretches, church, concert, museum, news*, magazine, quiz
errand: >
  bank*, account*, card, credit, bill, bills, pay*, paid, money, dollars, pounds,
  price*, cost*, budget, tax, taxes, pension, insurance, order*, buy, bought, shop*,
  sale, list, calendar, schedul*, meeting*, appointment*, remind*, timer*, event*,
  email*, message*, text, wifi, internet, password, computer, laptop, app, phone,
  volume, settings, subscription, contract, parcel, deliver*, reserv*, thermostat,
  brightness, lights, light, lamp, fan, vacuum, turn (on|off|up|down), set, stock*,
  points, status
outing: >
  taxi, uber, cab, bus, flight*, plane, airport, hotel*, ticket*, traffic, travel*,
  luggage, passport, visa, vacation, station, car, tire*, tyre*, engine, fuel, mileage,
  drive, driving, directions, town, city, country, abroad, park, beach, library, market
nature: >
  weather, forecast, rain*, snow*, sun, sunny, sunshine, sunset, cloud*, windy, fog,
  frost, humid, degrees, summer, winter, autumn, spring, garden*, flower*, roses,
  plant*, tree, trees, leaves, lawn, hedge, bird*, cat, cats, dog, dogs, horse*, moon,
  sky, mountain*
affairs: >
  school, teacher*, student*, class, lesson*, homework, exam*, study*, learn*, teach*,
  english, french, japanese, spanish, language*, word, job*, work, office, boss,
  company, business, government, politic*, election*, president, war, history, science,
  idea, opinion, question*, answer, truth, rich
belongings: >
  glasses, spectacles, keys, key, remote, purse, wallet, handbag, bag, umbrella, hat,
  coat, shirt, dress, shoes, socks, slippers, watch, clock, pen, pencil, paper, letter,
  cup, mug, spoon, plate, jar, lid, box, zip, button, tap, sink, drain, laundry,
  washing, table, shelf, screen
