# Words about medicines that are not an errand in themselves. `any_medicine` names none in
# particular, `dosing` hints at one, `guessing` is an unsure answer, `done_it` is all that
# a plain "done" may hold, and `took_them` can only be about something swallowed.
patterns:
  any_medicine: tablet, tablets, pill, pills, medicine, medicines, medication, medications, meds, dose, capsule, capsules, daily, usual, todays, all, both, of, my, the
  dosing: >
    (take|taking|swallow|inject|apply|use) (my|your|her|his|<n>|half), swallow, inject, mg, ml, mcg, milligrams, units, puff, puffs, prescription, prescriptions, pharmacy, chemist,
    chemists, refill, ointment, cream on, patch, syrup, painkiller, painkillers, laxative, jab, nebuliser, pillbox, dosette, blister pack
  guessing: no idea, dunno, maybe, perhaps, probably, possibly, i (think|suppose|guess|believe|expect) (so|i), i (might|may|must) have, couldnt (say|tell you), cant be sure, not (really|quite|too) sure
  done_it: done, finished, taken, took, had, swallowed, did, gone, down, them, both, all, lot, already, just, yup, aye, sorted, course, certainly, indeed
  took_them: >
    (taken|took|swallowed|had) (them|em|those|both|them both|them all|both of them|all of them|the lot) (<close>|now|with|after|before|at|already|just|this|a|earlier|thanks|thank),
    (taken|took|swallowed) it (<close>|now|with|after|before|at|already|just|this|earlier)
  putting_off: later, ill, (forgot|forgotten) to, in a (minute|moment|bit|while), know where
  to_take: take, have, swallow, use, inject, time for
  home_command: >
    <open> [<ask>] (turn|switch) _4 (on|off|up|down), <open> [<ask>] put _3 (on|off) <close>, <open> [<ask>] (open|close|lock|unlock|dim|brighten|play|pause|set|activate|mute),
    <open> (lights|light|radio|tv|telly|heating|volume) (on|off|up|down) <close>
  approval: <open> (perfect|lovely|great|good|grand|splendid|correct|exactly|spot on|thatll do) <close>
  the_lot: all
  accepting: (yes|yeah|okay) please <close>
