script: "\u0b80-\u0bff"
reach: 3
# Each entry is a letter and what it becomes. A vowel sign's "-" takes away the "a"
# that its consonant carries. Tamil script does not mark voicing, so keys do not.
# T is the soft "th".
letters: >
  அa ஆa இi ஈi உu ஊu எe ஏe ஐai ஒo ஓo ஔau ஃ ா-a ி-i ீ-i ு-u ூ-u ெ-e ே-e ை-ai ொ-o ோ-o ௌ-au ்-
  கka ஙna சsa ஜsa ஞna டta ணna தTa நna னna பpa மma யya ரra றra லla ளla ழza வva ஷsa ஸsa ஶsa ஹa
  gk dt bp fp js wv qk xks
# Applied in order.
sounds:
  - ["a?-", ""]
  - ["c+h", s]
  - [c, k]
  - [th, T]
  - ["(?<=[^ ])h|h(?=[^ ])", ""]
  - [ee, i]
  - [oo, u]
  - [ae, e]
  - ['([^ ])\1+', '\1']
  - [tT, T]
  - [ntr, nr]
  - [nt, nT]
  - ["utu(?= )", uTu]
  - [ts, s]
  - ["(?<= )(vi|e|ye)lu(?=[nk])", '\1zu']
  - ["(?<= )ye", e]
  - ["(?<= )kil(?=[ae] )", kiz]
  - ["(?:lai|vilai|le)(?= )|lai(?=\\*)", la]
# Spellings in Tamil script that count as one. A stem's last consonant may take a vowel.
variants:
  - ['்\*', "*"]
  - ["(?:வில்லை|லை)(?= )|லை(?=\\*)", ல]
  - [ண, ன]
  - [விலுந், விழுந்]
  - ["(?<= )கீல(?= )", கீழ]
  - ["(?<= )ரெத்த", ரத்த]
same:
  - நான், naa, na
  - என், என்னோட, என்னுடைய, எனது
  - இல்ல, இல்லை, இல்லங்க, இல்லைங்க, இல்லம்மா, இல்லப்பா, இல்லையே
  - முடியல, முடியவில்லை, முடில, முடியலையே, முடியலங்க
  - கீழ, கீழே
  - இப்போ, இப்ப, இப்போது, இப்பொழுது
  - ரொம்ப, மிகவும், ரொம்பவும்
  - இருக்கு, இருக்கிறது, இருக்குது, உள்ளது, irukku
  - இருக்கேன், இருக்கிறேன்
  - வேண்டாம், வேணாம், வேண்டா
  - வேணும், வேண்டும், தேவை
  - பண்ணு, பண்ணுங்க, செய், செய்யுங்க, செய்யுங்கள், பண்ணுங்கள், பண்ணுங்களேன், பண்ணிடு
  - கூப்பிடு, கூப்பிடுங்க, கூப்பிடுங்கள், கூப்டு, கூப்டுங்க, அழையுங்கள், அழை, கூப்புடு, கூப்புடுங்க
  - சொல்லு, சொல்லுங்க, சொல்லுங்கள், சொல், சொல்லுமா, சொல்லுப்பா
# Case endings that a name may carry, as keys.
endings: a ai ku ukku uku kitta kita ya yai va vai vuku ita itam yitam yum um kal kalai
small_words: >-
  ஒரு என் காலை மாலை இரவு நேரம் போடு போட போடுதல் போடுவது செய் செய்ய செய்தல் எடு எடுக்க கப்
  தயாரி தயாரிப்பு சாப்பிட
