# What she can ask for. See en/daily.yaml. One spelling serves Devanagari and romanised Hindi.
# These English words would otherwise share a key with a Hindi one: "call" with कल.
english: call may sam rat car hair bus tin bar chair no
not_names: >
  बता बताओ बताना बताइए बोल बोलो बोलना कह कहो कहना कहिए भेज भेजो भेजना संदेश मैसेज message ज़रा zara कृपया सुनो अच्छा देना दीजिए खुद आज कल याद
relations:
  daughter: बेटी, बिटिया, लड़की, पुत्री, डॉटर
  son: बेटा, बेटे, लड़के, पुत्र
  daughter_in_law: बहू
  son_in_law: दामाद, जमाई
  granddaughter: पोती, नातिन
  grandson: पोता, पोते, नाती
  sister: बहन, दीदी
  brother: भाई, भैया
  sister_in_law: भाभी, ननद
  brother_in_law: देवर, जीजा
  niece: भतीजी, भांजी
  nephew: भतीजा, भतीजे, भांजा, भांजे
  husband: पति
  wife: पत्नी, बीवी
  mother: माताजी, माँ, अम्मा
  father: पिताजी, पापा, बाबूजी
  neighbour: पड़ोसी, पड़ोसन, पड़ोसिन
  friend: दोस्त, सहेली, मित्र
  carer: केयरटेकर, देखभाल करने वाली, देखभाल करने वाले
  nurse: नर्स
  doctor: डॉक्टर
patterns:
  filler: >
    अरे, जी, ज़रा, प्लीज़, please, कृपया, अच्छा, ठीक है, सुनो, सुनिए, हाँ, haan, तो, बस, और, अब, धन्यवाद, शुक्रिया, thanks, ok, okay, hearthside, यार, भई
  me: मुझे, हमें, मेरे लिए, mujhko
  you: तुम, आप, तू
  ask: क्या <you>, <you>, क्या
  do: करो, करदो, कर देना, कर दें, करदे, कर दे, kardena, कर सकते हो, कर सकते हैं, कर सकती हो, करोगे, करेंगे, करिये, कीजिये, कीजिएगा, कर दीजिये, करना है, karein, kariye, kardijiye
  give: दो, देना, दीजिए, दीजिये, सकती हो, सकते है, दोगी, दें, दे, दीजिएगा, दोगे, देंगे, सकते हो, सकते हैं
  mine: मेरा, अपना, हमारा, हमारी, हमारे
  is: है, हैं, था, हो

  drug: दवा, दवाई, दवाइयाँ, दवाएँ, दवाइयों, dawaiyan, dawayi, गोली, गोलियाँ, टैबलेट, टेबलेट, tablet, tablets, medicine, medicines, मेडिसिन, खुराक, इंसुलिन, insulin, कैप्सूल, pills
  drug_kind: (सुबह|शाम|रात|दोपहर|आज|bp|बीपी|शुगर|sugar|दिल|थायराइड|thyroid|ब्लड प्रेशर|blood pressure|morning) [की|वाली|का]
  medicine: "[<mine>] [सारी|सब|सभी|दोनों] [<drug_kind>] [<drug_kind>] <drug>"
  dose_aside: आज, अभी, अभी अभी, पहले ही, [आज] सुबह [ही], <time.clock>, (नाश्ते|खाने) के (बाद|साथ), समय पर, पानी के साथ, तो, already
  i_did: मैंने, हमने, मैं
  took: (ले|खा|पी) (लिया|लीं|चुका), लिया, लीं, leli, lelia, लेली, खाई, खाया
  doubt: शायद, लगता, पता नहीं, याद नहीं, पक्का नहीं, आधी, कुछ, सिर्फ़, होगी, होगा
  unknowing: "[<me>] [ठीक से|पक्का] (याद|पता|मालूम|पक्का|ध्यान|यकीन) नहीं [आ रहा|<is>], [मैं] भूल गया [हूँ]"
  or_not: (या|कि) नहीं, क्या, ना

  them: उसे, उसको, उससे, उन्हें, उनको, उनसे, use, usse, unhe, सबको, (घरवालों|परिवार|बच्चों|घर वालों) (को|से)
  stranger: <name>, (डॉक्टर|doctor|dr|श्रीमती) <name>
  whom: "[<mine>] (<contact>|<relation>|<stranger>) [जी] (को|से), <them>"
  kin: "[<mine>] (<contact>|<relation>) [जी] (को|से), <them>"
  say: बताओ, बताना, बताइए, कहो, कहना, कहिए, बोलो, बोलना, बोलिए, (बता|कह|बोल) <give>, batado, boldo, kehdo
  send: भेजो, भेजना, भेजिए, भेज <give>, bhejdo, <do>
  that: कि, की, ke
  note: संदेश, संदेशा, मैसेज, message, messages, msg, text, नोट, note, पैगाम, चिट्ठी
  except.tell_family: (हिंदी|अंग्रेज़ी|ज़ोर|धीरे|फिर|आराम|विस्तार|ठीक|जल्दी|शुरू|तेज़ी|ध्यान|प्यार) से, (मत|नहीं) (<say>|<send>), <time> (को|से), <me> <say>

  reminder: रिमाइंडर, reminder, reminders, रिमाइन्डर, अनुस्मारक
  remind: >
    (याद|yad) (दिलाएं|दिलाए|दिलवाना|दिलवाओ|दिलाइये|दिलाओगी|कराएँ|करवाएँ|कराइए|dilayein|karayein|karaye|karwaye|दिलाना|दिलाओ|दिलाइए|दिलाइएगा|दिलाएँ|दिलाओगे|दिलाएंगे|दिलादो|दिलादेना|दिलाते रहना|कराना|कराओ|करवाना|करवाओ|dilaye|dilaiye|dilayen|(दिला|करा|करवा) <give>|दिला दिया करो) [है], (remind|रिमाइंड) (<do>|कराएँ|करवाएँ|कराइए|karaye|karwaye|karayein|दिलाओ|दिलाना|(करा|करवा|दिला) <give>|कराना|कराओ|करवाना|करवाओ|करवा दो|करा दो)
  put: (सेट|set|add|ऐड|create|schedule|set up|setup) <do>, लगाएँ, lagaye, lagayein, बनाइए, बनाना, banado, जोड़ो, जोड़ें, लगाओ, लगाना, लगाइए, (लगा|बना|डाल|रख) <give>, बनाओ, बनाएँ, banaye, डालो, रखो, lagado, चाहिए
  her_words: जन्मदिन, birthday, बर्थडे, सालगिरह, शादी
  reported: कि
  spare.set_reminder: <me>, की, का, के, कि, को, के लिए, के बारे में, ये, एक, ज़रा, please, प्लीज़, <you>, क्या, ज़रूर, भी
  except.set_reminder: <remind> _6 कहाँ (रखा|रखी|रखे), (मत|नहीं|ना) (<remind>|याद)
  except.list_reminders: <reminder> _1 (<put>|<drop>|<shift>)
  spare.reminder: <mine>, <me>, की, का, के, को, से, वाला, वाले, वाली, वो, ये, उस, इस, सारे, सभी, सब, <reminder>, के लिए, के बारे में, अब, समय, time, बदलकर, बदल (कर|के), <ask>
  old_time: <time> (से|वाला|वाले|की जगह|के बजाय), <time> (का|के) <reminder>
  drop: (cancel|कैंसल|कैंसिल|रद्द|delete|डिलीट|बंद|remove|clear) <do>, हटाओ, हटाना, हटाएँ, हटाइए, मिटाएँ, hataye, hatayein, मिटाओ, (हटा|मिटा|निकाल) <give>, hatado, नहीं चाहिए
  shift: बदलो, बदलना, बदलें, बदलिए, (बदल|खिसका|बढ़ा) <give>, (change|चेंज|shift|move|update|reschedule|आगे) <do>
  later: बाद में, (थोड़ी|कुछ) देर (बाद|में|के बाद), फिर कभी
  again: फिर [से], दोबारा, वापस
  said: (बताया|कहा|बोला|बताई|कही) [<is>]
  spare.recall: <remind>, <me>, <mine>, <i_did>, <you>, तुम्हें, आपको, तुमसे, आपसे, के बारे में, बारे में, कि, क्या, <is>, कहाँ, कब, का, की
  spare.forget: <i_did>, <mine>, जो, वो, ये, उसे, इसे, बात, वाली, की, को, के बारे में, बारे में, <said>, तुम्हें, आपको, अभी, भी, कुछ, <you>
  spare.remember: कि, ये, ये बात, इसे, <you>
  spare.correct: कि, नहीं, असल में
  except.recall: (तुम्हारा|तुम्हारी|आपका|आपकी) <her_words>
  except.remember: (मत|नहीं) याद
  except.forget: (मत|नहीं|ना) भूल
  wrong: "[ये|वो] (ग़लत [बात] <is>|(सही|ठीक) नहीं <is>), (तुमने|आपने|मैंने) ग़लत (सुना|समझा|कहा|बताया|लिखा) [<is>]"
  speak: बोलो, बोलिए, बोलें, बोलना, बोला करो, बात करो, पढ़ो, पढ़िए
  bit: थोड़ा, ज़रा, और, थोड़ा और
  while: (थोड़ी|कुछ) देर [के लिए|तक], अभी, <times>
  anything: कुछ [भी], [<mine>] (बातें|बात|जानकारी|ख़बर|हाल|baatein), सब [कुछ], मेरे बारे में [कुछ], ये सब
  with_whom: <whom>, [<mine>] (<contact>|<relation>|परिवार) के साथ, किसी (को|से)
  sharing: (शेयर|share|साझा) करना, शेयरिंग, sharing
wishes:
  dose_taken: >
    [<dose_aside>] [<i_did>] [<dose_aside>] [<dose_aside>] <medicine> [<i_did>] [<dose_aside>] [<dose_aside>] <took> [है|हैं|हूँ], आज [सुबह] [<i_did>] <medicine> <took> था,
    <i_did> (आज|सुबह|आज सुबह) <medicine> <took> था, <i_did> <took> [है] <medicine>
  dose_unsure: >
    <unknowing> _4 <medicine> _2 <took> _4, _3 <medicine> _2 <took> [<is>] [<or_not>] <unknowing>, [<i_did>] (शायद|[<me>] लगता है [कि]) _3 <medicine> _2 <took> _3, _2 <medicine> शायद <took> _2,
    _3 <medicine> <took> (होगी|होगा|[<is>] शायद), _2 (आधी|कुछ|सिर्फ़ एक|एक ही|थोड़ी) [ही] <medicine> [ही] <took> _2, शायद <took> [<is>]
  did_i_take: >
    क्या [आज] <i_did> _2 <medicine> _2 <took> [<is>] [<or_not>], [आज] <i_did> _2 <medicine> _1 <took> [<is>] <or_not>, [आज] <i_did> _2 <medicine> (कब|कितने बजे) <took> [<is>],
    <i_did> _1 (कब|कितने बजे) <medicine> <took> [<is>]
  skip_dose: >
    [नहीं] [<dose_aside>] [मैं|<me>] [<dose_aside>] <medicine> [<dose_aside>] नहीं (लूँगी|लूँगा|खाऊँगी|खाऊँगा|लेनी|लेना|खानी|ले रहा|खा रहा|चाहिए|loongi|khaungi|khaunga) _2,
    _2 <medicine> _1 ((छोड़|रहने) (<give>|रहा हूँ|दूँगी|दूँगा)|(skip|स्किप) (<do>|कर रहा हूँ))
  snooze: >
    [अभी नहीं] [<me>] <later> [<me>] [<again>] (<remind>|पूछना|पूछो|पूछिए|पूछ लेना|बताना|आना), [अभी नहीं] [<me>] <times> [<me>] (<again> (<remind>|बताना)|[<again>] (पूछना|पूछो|पूछिए|पूछ लेना)),
    [<me>] <again> <times> (<remind>|पूछना), अभी नहीं <times> <remind>, [<times>] [<reminder>] [को] (snooze|स्नूज़) <do>
  tell_family: >
    [<ask>] <whom> [ये|मेरी तरफ़ से] <say> <that> ..., [<ask>] <kin> [ये|मेरी तरफ़ से] <say> ..., [<ask>] <whom> [एक] <note> <send> [<that>] ..., [<ask>] <kin> ... (<say>|<note> <send>),
    [<ask>] <kin> (पूछो|पूछना|पूछिए) [<that>] ..., [<kin>] (जवाब (<give>|भेजो)|reply <do>) [<that>] ..., [<ask>] <stranger> [जी] को <say> ..., ... [ये] <kin> <say>
  read_notes: >
    [<me>] [<mine>|(<contact>|<relation>|<mine> <relation>) (का|के|की)] [नया|नए] <note> [<again>] (पढ़ो|पढ़िए|पढ़ना|सुनाओ|सुनाइए|सुनाना|बताओ|(पढ़|सुना) <give>|(पढ़कर|पढ़ (कर|के)) सुनाओ),
    [क्या] [<me>] _3 कोई [नया] <note> [आया|आई] [<is>] [क्या], [क्या] _2 (का|की) <note> आया [<is>] [क्या], [<mine>] (<contact>|<relation>) ने क्या (कहा|लिखा|भेजा) [<is>]
  set_reminder: >
    [<ask>] [<me>] [<times>] [<me>] [ये] <remind> [<that>] ..., ... <reminder> [<times>] <put>, [<ask>] [<me>] [<times>] [<me>] [एक] [<name>] <reminder> [<times>] <put> [<that>] ...,
    [<ask>] [<me>] [एक] <reminder> ... <put>, [<ask>] [<me>] [<times>] [एक] <reminder> (<put>|<do>), _12 <remind> <that> ...,
    _12 <reminder> <put> <that> ..., ... <reminder> _4 <put>, ... <remind> [<me>] [<times>|ना|ज़रूर], ... (भूलने मत देना|मत भूलने देना)
  change_reminder: >
    ... <reminder> [को|का (समय|time)] [<times>] [बदलकर|बदल (कर|के)|की जगह|के बजाय] <times> (<do>|<shift>), ... <reminder> _8 <shift>, ... <time> (की जगह|के बजाय) <times> <remind>
  cancel_reminder: >
    ... <reminder> _4 <drop>, <reminder> <drop> ..., ... (याद (मत|नहीं) (दिलाना|दिलाओ|दिलाइए)|मत याद दिलाना|याद दिलाना बंद <do>|याद दिलाने की ज़रूरत नहीं [है])
  complete_reminder: >
    ... <reminder> [को] (पूरा|done|complete) (हो गया|हुआ|<do>|कर लिया|mark <do>) [है], ... <reminder> [वाला काम] हो गया [है], ... वाला काम (हो गया|कर लिया|पूरा हो गया) [है]
  list_reminders: >
    _8 <reminder> [की (list|लिस्ट|सूची)] [<me>] (बताओ|बताइए|बताना|बताएँ|bataye|दिखाएँ|दिखाइए|दिखाना|(check|चेक|show|list) <do>|दिखाओ|भेजो|भेजें|dikhaye|dikhaiye|सुनाओ|पढ़ो|(बता|दिखा|सुना) <give>|(क्या|कौन से|कौनसे|कितने) [क्या] <is>), _8 (कौन [कौन] (से|सा)|कौनसे|कौनसा|konse|क्या [क्या]|कितने|कोई) <reminder> _3 (<is>|हैं) [क्या], क्या <mine> _8 <reminder> _2 <is>, _6 <reminder> (कब|कितने बजे) [का] <is>
  whats_on: >
    [<me>] <times> [<me>|<mine>] [का] क्या [क्या] (करना|काम|कार्यक्रम|प्रोग्राम|program|plan|प्लान) <is>, [<mine>] <times> [<mine>] (कार्यक्रम|प्रोग्राम|program|plan|प्लान|schedule|शेड्यूल) (क्या <is>|बताओ|बताइए),
    [क्या] <times> [<mine>] कोई (appointment|अपॉइंटमेंट|काम|कार्यक्रम) <is> [क्या], (<day.0>|<day.1>) क्या [क्या] है, _2 (कैलेंडर|calendar|डायरी) में _2 क्या <is>
  remember: >
    [<ask>] [ये|ये बात] (याद (रखना|रखो|रखिए|रखिएगा|रखें|रख लो|कर लो)|(नोट|note) (कर लो|करो)|लिख लो) ..., ... (याद (रखना|रखो|रखिए|रखिएगा|रख लो)|(नोट|note) कर लो)
  recall: >
    ... क्या <said>, ... क्या [क्या] (जानते|जानती|याद|पता) <is>, [क्या] (तुम्हें|आपको|tumhe) याद है ..., <i_did> ... कहाँ (रखा|रखी|रखे|छोड़ा|छोड़ी) [<is>], <mine> ... कहाँ [रखा|रखी|रखे] <is>,
    ... कहाँ (रखा|रखी|रखे) [<is>], ... (जन्मदिन|birthday|बर्थडे|सालगिरह|शादी) कब (<is>|आता है), <mine> ... कब (<is>|आ रहा है)
  correct: >
    [नहीं] [नहीं] <wrong> ..., नहीं [नहीं] (मैंने कहा [था]|मेरा मतलब [<is>]) ...
  forget: >
    ... (भूल (जाओ|जाइए|जाना|जाएँ)|याद मत (रखो|रखना)|याद से (मिटा|हटा) <give>), भूल (जाओ|जाइए) ...
  quiet: >
    [<you>] [<while>] (चुप|शांत) (रहो|रहना|रहिए|रहें|हो (जाओ|जाइए)) [<while>], [<me>] [<while>] [<me>] (परेशान|तंग|disturb|डिस्टर्ब) (मत|ना|न) <do>, [<while>] [मुझसे] (बात मत <do>|मत (बोलो|बोलना)),
    [<me>] [<while>] शांति चाहिए, [<me>] <while> [<me>] अकेला छोड़ <give>
  end_quiet: "[<you>] [अब] [<again>] (बोल|बात कर) सकते (हो|हैं), [<again>] बोलना शुरू <do>, चुप (रहना बंद <do>|मत रहो|रहने की ज़रूरत नहीं [है])"
  slower: >
    [<ask>] [<bit>] (धीरे [धीरे]|आराम से|आहिस्ता|slow|slowly) (<speak>|बोल सकते (हो|हैं)), [<you>] बहुत (तेज़|जल्दी [जल्दी]|fast) (बोलते|बोलती|बोल रहा) <is>, (इतना|इतनी) (तेज़|जल्दी) मत <speak>
  faster: >
    [<ask>] [<bit>] (जल्दी [जल्दी]|तेज़|तेज़ी से|fast) <speak>, [<you>] बहुत (धीरे|slow) (बोलते|बोलती|बोल रहा) <is>, इतना धीरे मत <speak>
  stop_sharing: >
    [<anything>] [<with_whom>] [<anything>] (<sharing> बंद <do>|(शेयर|share|साझा) (मत|ना|न) <do>), [<anything>] <with_whom> [<anything>] (बताना|भेजना) बंद <do>,
    (<anything> <with_whom>|<with_whom> <anything>) (मत|ना|न) (<say>|भेजो|भेजना|बताया करो)
  resume_sharing: >
    [<you>] [<again>] [<anything>] [<with_whom>] [<again>] [<anything>] (<sharing> [<again>] (शुरू|चालू) <do>|(शेयर|share|साझा) कर सकते (हो|हैं)), [<again>] <with_whom> [<again>] [<anything>] बताना शुरू <do>
