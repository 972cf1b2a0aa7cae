# Rules that hold in every language. A language's own files supply the words, and
# may add patterns to any concept. patterns.py gives the syntax.

pad: <filler> [<filler>] [<filler>] [<filler>]
start: . [<pad>]
end: >
  [<pad>] .
now: <blood> ~ (<vomit>|<pouring>), <cant_rise>, <cant_move>, <wont_stop>
us: <me>, <partner>
body: <chest>, <heart>, <head>, <face>, <limb>, <bone>, <eye>, <throat>, <belly>
mundane: <food>, <pastime>, <errand>, <outing>, <nature>, <affairs>, <belongings>

page.fall: >
  <fell> ~ <cant_rise>, <on_floor> ~ <cant_rise>, <fell> ~ <cant_move>,
  <on_floor> ~ <cant_move>, <me> <fell>, <partner> _2 <fell>, <partner> _2 <on_floor>
ask.fall: <cant_rise>, <me> _2 <on_floor>, <start> <fell> <end>
hint.fall: <fell>, <on_floor>

page.stroke: <face> ~ <droop>, <speech> ~ <slurred>, <one_side> ~ (<numb>|<cant_move>)
ask.stroke: (<limb>|<face>|<one_side>) ~ (<numb>|<limp>), <stroke>
hint.stroke: <droop>, <slurred>, <one_side>, <numb>

page.heart: >
  <chest> ~ (<pain>|<tight>), <me> _3 <heart_attack>, <partner> _3 <heart_attack>
ask.heart: <heart> ~ (<pain>|<racing>), <heart_attack>
hint.heart: <chest>, <heart>

page.breathing: <no_breath>
ask.breathing: <breathless>
hint.breathing: <breath>

page.choking: <throat> ~ <lodged>

page.bleeding: <blood> ~ (<wont_stop>|<pouring>|<vomit>)
ask.bleeding: <blood> ~ <head>
hint.bleeding: <blood>

page.burn: <scalding> ~ <spilt> _3 <body>
ask.burn: <body> ~ <burnt>, <scalding> ~ <body>
hint.burn: <burnt>, <scalding>

page.overdose: <too_many_pills>, <poison> ~ <swallowed>
hint.overdose: <pills>, <poison>

page.medical: <partner> ~ <unconscious>, <throat> ~ <swollen>
ask.medical: <unconscious>, <cant_move>, <bone> ~ <broken>, <limb> ~ <broken>

page.fire: <ablaze>, <smoke> ~ <filling>
ask.fire: <smoke> ~ <smell>, <start> <fire> <end>
hint.fire: <fire>, <smoke>

page.gas: <gas> ~ (<smell>|<leak>)
hint.gas: <gas>

page.intruder: <thief> ~ <indoors>, <breaking_in>
ask.intruder: <stranger> ~ <indoors>
hint.intruder: <thief>

page.help: >
  <cry> [<pad>] <cry>, <start> <hurry> [<pad>] <cry> <end>,
  <start> <cry> [<pad>] <hurry> <end>
ask.help: <start> <cry> <end>
hint.help: <cry>, <ambulance>

ask.self_harm: <suicide>

note.dizzy: <dizzy>
note.unwell: <body> ~ (<pain>|<swollen>|<blood>), <ailment>, <vomit>, <nearly_fell>
hint.unwell: <pain>
