import { html, nothing } from "../vendor/lit.js";
import { button, card, chip, rows } from "../parts.js";
import { evidence, plain } from "../words.js";

const TONES = { taken: "good", missed: "bad", unclear: "warning", due: "warning" };

export function dosesCard({ view, clock, call, her }) {
  const row = (dose) => {
    const record = (status) =>
      button(
        `Mark ${status}`,
        () => call("record_dose", { medicine: dose.medicine, dose: dose.key, status }, "Recorded."),
        {
          kind: "small",
          label: `Mark ${status}: ${dose.name}, ${clock.time(dose.due)}`,
          ask: `Record ${dose.name} as ${status}? Do this only if you know that ${her} has ${status} it.`,
        },
      );
    const isOpen = ["due", "missed", "unclear"].includes(dose.status);
    return [
      `${clock.time(dose.due)} · ${dose.name}`,
      html`${dose.evidence ? `${evidence(dose.evidence)}, ${clock.time(dose.recorded)}` : nothing}
      ${isOpen ? html`<div class="line">${record("taken")} ${record("skipped")}</div>` : nothing}`,
      chip(plain(dose.status), TONES[dose.status]),
    ];
  };
  return card("Doses", rows(view.doses.map(row), "No dose is set for today."), { id: "doses" });
}
