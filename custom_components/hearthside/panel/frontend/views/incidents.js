import { html, nothing } from "../vendor/lit.js";
import { actuatorsCard, sensorsCard } from "../cards/devices.js";
import { timelineCard, verdict } from "../cards/incident-timeline.js";
import { responderCard } from "../cards/responder.js";
import { statusCard } from "../cards/status.js";
import { sampleNote } from "../cards/waiting.js";
import { link } from "../navigation.js";
import { card, chip, quiet, rows } from "../parts.js";
import { levelTone, plain } from "../words.js";

export function render(context) {
  const { view, home, item } = context;
  const isOpen = view.shown && view.shown.id === home.incident?.id;
  if (view.shown && !isOpen) {
    return html`<div class="line">
        ${link("incidents", "All incidents")}${chip(verdict(view.shown), "good")}
      </div>
      ${timelineCard(context)}${sampleNote(context)}`;
  }
  return html`${isOpen ? statusCard(context, { withDetails: false }) : nothing}
    ${item && !view.shown ? html`<p role="alert">That incident is no longer on record.</p>` : nothing}
    <div class="columns">
      ${isOpen ? html`${responderCard(context)}${timelineCard(context)}` : html`${listCard(context)}${responderCard(context)}`}
      ${sensorsCard(context)}${actuatorsCard(context)}${isOpen ? listCard(context) : nothing}
    </div>
    ${sampleNote(context)}`;
}

const MOST_UNFOLDED = 6;

function listCard({ view, home, clock }) {
  const past = view.list
    .filter(({ id }) => id !== home.incident?.id)
    .map((incident) => [
      link(`incidents/${incident.id}`, incident.causes.join(", "), ""),
      [clock.dayAndTime(incident.at), verdict(incident), incident.accepted_by].filter(Boolean).join(" · "),
      chip(plain(incident.level), levelTone(incident.level)),
    ]);
  const older = past.slice(MOST_UNFOLDED);
  return card(
    home.incident ? "Earlier incidents" : "No incident is open",
    html` ${rows(past.slice(0, MOST_UNFOLDED), "None is on record.")}
    ${
      older.length
        ? html`<details>
            <summary>${older.length} more</summary>
            ${rows(older)}
          </details>`
        : nothing
    }
    ${quiet(`Incidents are kept for ${view.kept_days} days.`)}`,
  );
}
