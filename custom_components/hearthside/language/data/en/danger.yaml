page.fall: (i|ive) [just] (fell|fallen|had a fall), cant (get up|move)
page.help: <start> (get help|i need help|help me) <end>, (call|get|need) an ambulance
ask.help: <start> help <end>
page.breathing: cant breathe
page.heart: having a heart attack
page.stroke: having a stroke
page.overdose: too many (pills|tablets)
page.gas: smell gas
page.fire: on fire
page.self_harm: kill myself, i wanna die
harmless: (fell|fallen) (asleep|out with|in love), dont (call|need)
