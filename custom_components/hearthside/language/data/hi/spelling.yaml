script: "\u0900-\u097f"
reach: 4
# Each entry is a letter and what it becomes. Capitals are aspirates, N is a nasal vowel.
letters: >
  अa आa इi ईi उu ऊu ऋri एe ऐai ओo औo ऑo ऍe ाa िi ीi ुu ूu ृri ेe ैai ोo ौo ॉo ॅe ंN ँN ः ् ़
  कk खK गg घG ङn चC छC जj झJ ञn टt ठT डd ढD णn तt थT दd धD नn पp फf बb भB मm यy रr लl
  वv शs षs सs हH wv zj qk xks
# Applied in order. Romanised Hindi writes or drops "a" at will, so keys drop it.
sounds:
  - ["(?<= )cha+i(?= )", chay]
  - ["(?:ch)+h?|cch", C]
  - [c, k]
  - [kh, K]
  - [gh, G]
  - [jh, J]
  - [th, T]
  - [dh, D]
  - [bh, B]
  - [ph, f]
  - [sh, s]
  - [H, h]
  - [eh, ah]
  - [ee, i]
  - [oo, u]
  - [aa+, a]
  - [au, o]
  - [ao, O]
  - ["(?<=[^ ])y(?=[ie])", ""]
  - ["(?<= )(?:nahin|nhin|nai|nahe|nahee)(?= )", nahi]
  - ["(?<= )(?:mein|men)(?= )", me]
  - ["(?<= )(?:he|hain|h|hei)(?= )", hai]
  - ["(?<= )(?:bohot|bahot|Bot|bohut|Bout|bhot)(?= )", bahut]
  - ["(?<= )(mai|hu|ha|kaha|yaha|vaha|kyu|kyo|Dua|lu|du|jo|Ko|Ti|gai)n(?= )", '\1']
  - ["N(?= )|(?<=[^ ]{3}[oeu])n(?= )", ""]
  - [N, n]
  - ["(?<=[^ ])a(?=[^ ])", ""]
  - ['([^ ])\1+', '\1']
# Spellings in Devanagari that count as one.
variants:
  - ["\u093c", ""]
  - ["ँ|[नम]्(?=[कगचजटडतथदधबस])", "ं"]
  - ["ॉ", "ा"]
  - [ू, ु]
  - [ी, ि]
  - ["यि", "ई"]
  - ["ये(?<! ये)", "ए"]
  - ["(?<=[िईुा])ं(?= )", ""]
same:
  - रहा, रही, रहे
  - गया, गई, गए
  - सकता, सकती, सकते
  - था, थी, थे
  - मैं, मै
  - दर्द, दरद
  - मेरा, मेरी, मेरे
  - अपना, अपनी, अपने
  - चाहता, चाहती, चाहते
  - लिया, ली, लिए
  - दिया, दी, दिए
  - हुआ, हुई, हुए
  - चुका, चुकी, चुके
  - पड़ा, पड़ी, पड़े
  - मुझे, मुझको, muje, mereko, मेरे को
  - मैंने, मेने, maine, mene, मैं ने
  - ठीक, thik, tik, theek
  - ये, यह, yeh
  - वो, वह, woh
  - फिर, fir, phir
  - ज़्यादा, जादा, jyada, jada, zyaada
  - सिर, सर
  - मुँह, muh, mooh
  - साँस, सांसें, swas
  - करो, कीजिए, करिए, करें, करना, कर दो, कर दीजिए, कर
  - बुलाओ, बुलाइए, बुला, बुलवाओ, बुलवा, बुलाना, बुलालो, बुलादो
small_words: >-
  का की के को में से और एक मेरी मेरा अपनी बनाना बनाओ बनाएँ बनाने लेना लेने खाना करना करने
  समय सुबह शाम रात जी कप तैयारी होना
