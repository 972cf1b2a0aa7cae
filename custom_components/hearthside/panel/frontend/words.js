// The core's values in a carer's words. One that is missing is shown as it is.
export const plain = (value) => value.charAt(0).toUpperCase() + value.slice(1).replaceAll("_", " ");

const wording = (table) => (value) => table[value] ?? plain(value);

export const outcome = wording({
  completed: "Completed",
  summon_timeout: "Did not come",
  left: "Left part-way",
  stuck: "Got stuck",
  removed: "Routine removed",
});

export const sessionStatus = wording({
  summoning: "Calling to a speaker",
  active: "Being guided",
  waiting: "Waiting for the step to finish",
  escalated: "Stuck",
  taken_over: "Family is leading",
});

export const evidence = wording({
  said: "Said so",
  tapped: "Tapped on the screen",
  sensor: "Shown by a sensor",
  box_opened: "Pill box opened",
  carer_saw: "Confirmed by family",
  model: "Understood by the model",
});

export const difficulty = wording({
  said_stuck: "Asked for help",
  overrun: "Took too long",
  evidence: "A sensor disagreed",
});

export const levelTone = (level) => ({ low: "good", medium: "warning" })[level] ?? "bad";

export const percent = (share) => (share == null ? "–" : `${Math.round(share * 100)}%`);

export const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

/** Counts by name, as in "Taken 12, Missed 1". */
export const tally = (counts, name = plain) =>
  Object.entries(counts)
    .map(([key, number]) => `${name(key)}: ${number}`)
    .join(", ") || "None";
