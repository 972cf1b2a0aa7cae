# Words about medicines that are not an errand in themselves. `any_medicine` names none in
# particular, `dosing` hints at one, `guessing` is an unsure answer, and `done_it` is all
# that a plain "done" may hold.
patterns:
  any_medicine: tablet, tablets, pill, pills, medicine, medicines, medication, medications, meds, dose, capsule, capsules, daily, usual, todays, all, both, of, my, the
  dosing: >
    (take|taking|swallow|inject|apply|use) (my|your|her|his|<n>|half), swallow, inject, mg, ml, mcg, milligrams, units, puff, puffs, prescription, prescriptions, pharmacy, chemist,
    chemists, refill, ointment, cream on, patch, syrup, painkiller, painkillers, laxative, jab, nebuliser, pillbox, dosette, blister pack
  guessing: no idea, dunno, maybe, perhaps, probably, possibly, i (think|suppose|guess|believe|expect) (so|i), i (might|may|must) have, couldnt (say|tell you), cant be sure, not (really|quite|too) sure
  done_it: done, finished, taken, took, had, swallowed, did, gone, down, them, both, all, lot, already, just, yup, aye, sorted, course, certainly, indeed
