// Every turn of a session, under the name of whoever spoke.
import { html, nothing } from "../vendor/lit.js";
import { difficulty, evidence, outcome } from "../words.js";

const MARKS = {
  started: ({ by, rehearsal }) => `${rehearsal ? "Rehearsal started" : "Started"}${by ? ` by ${by}` : ""}`,
  step_done: (line) => `Step ${line.step} done · ${evidence(line.evidence)}`,
  step_skipped: ({ step }) => `Step ${step} skipped`,
  escalated: ({ reason }) => `Family told · ${difficulty(reason)}`,
  would_escalate: () => "Outside a rehearsal, the family would be told now",
  could_not_speak: () => "That could not be spoken",
  paused: () => "Paused",
  resumed: () => "Resumed",
  taken_over: ({ by }) => `${by} took over`,
  advanced: ({ by }) => `${by} moved it on`,
  completed_by_family: ({ by }) => `${by} marked the rest done`,
  released: ({ by }) => `${by} handed back`,
  takeover_lapsed: () => "The takeover ran out",
  finished: (line) => outcome(line.outcome),
};

export function transcript({ view, clock }) {
  const speakers = {
    resident: () => view.resident,
    companion: () => "Hearthside",
    family: ({ by }) => `${by}, in Hearthside’s voice`,
  };
  const entry = (line) => {
    if (line.kind === "talk" && line.what in speakers) {
      return html`<li class="turn ${line.what}">
        <small>${speakers[line.what](line)} · ${clock.time(line.at)}</small>${line.text}
      </li>`;
    }
    return line.what in MARKS ? html`<li class="quiet">${MARKS[line.what](line)}</li>` : nothing;
  };
  return html`<div class="transcript" role="log" aria-label="Transcript" tabindex="0">
    <ol>
      ${view.lines.map(entry)}
    </ol>
  </div>`;
}
