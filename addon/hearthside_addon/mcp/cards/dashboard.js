const LEVELS = { low: "Low risk", medium: "Medium risk", high: "High risk", critical: "Critical" };
const words = (name) => name.replaceAll("_", " ");
const section = (title, rows) => rows.length > 0 && el("section", {}, el("h2", {}, title), list(rows));

function concerns({ risk }) {
  const { incident } = risk;
  const accepted = incident?.accepted_by;
  return [
    ...(incident ? [accepted ? `${accepted} has accepted the call for help.` : "Nobody has accepted the call for help yet."] : []),
    ...risk.causes.map((one) => words(one.cause) + (one.room ? ` (${words(one.room)})` : "")),
    ...risk.faults.map((one) => words(one.failing) + (one.about ? ` (${one.about})` : "")),
    ...(risk.mode === "off" ? ["Safety is turned off."] : []),
  ].map((text) => [text[0].toUpperCase() + text.slice(1)]);
}

function noteBox(name) {
  const text = el("textarea", { id: "note", rows: 2, maxLength: 500 });
  const button = el("button", {}, "Leave the note");
  const status = el("p", { className: "soft", role: "status" });
  button.onclick = async () => {
    if (!text.value.trim()) return;
    button.disabled = true;
    try {
      const result = await ask("tools/call", { name: "leave_family_note", arguments: { text: text.value } });
      status.textContent = result.isError ? problemOf(result) : `Waiting to be read to ${name}.`;
      if (!result.isError) text.value = "";
    } catch (error) {
      status.textContent = `The note was not left. ${error.message}`;
    }
    button.disabled = false;
  };
  const title = el("h2", {}, el("label", { htmlFor: "note" }, `A note for ${name}`));
  return el("section", {}, title, text, button, status);
}

start("Hearthside dashboard", (data) => {
  const at = (time) => when(time, data.time_zone);
  const { level } = data.risk;
  const { routine } = data;
  const medicines = data.medicines.map(({ name, doses, next_due: next }) => {
    const last = doses.findLast((dose) => dose.status);
    return [name, last && soft(`${at(last.due)}: ${last.status}`), next && soft(`Next: ${at(next)}`)];
  });
  return [
    el("header", {}, el("h1", {}, data.name), el("span", { className: `level ${level}` }, LEVELS[level])),
    soft(`As at ${at(data.now)}`),
    section("Needs attention", concerns(data)),
    section("Today", [[el("p", {}, data.summary)]]),
    routine.step && section("In a routine", [[`Step ${routine.step} of ${routine.steps}: ${routine.instruction}`]]),
    section("Medicines", medicines),
    section("Reminders", data.reminders.map((one) => [one.text, soft(one.due ? "Due now" : at(one.at))])),
    section("Notes not yet heard", data.notes_waiting.map((one) => [one.text, soft(`From ${one.from}`)])),
    noteBox(data.name),
  ];
});
