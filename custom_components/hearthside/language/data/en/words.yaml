filler: oh, please, dear, love, well, just, now, thanks, thank you, um, er
me: i, im, ive, my, me
partner: husband, wife
other: he, she, they, you
chest: chest
body: head, back, knee, leg
pain: pain, pains, hurts, hurt, sore
tight: tight
dizzy: im _2 dizzy, feel _2 dizzy
