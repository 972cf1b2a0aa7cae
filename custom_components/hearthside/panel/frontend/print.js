// The summary for a doctor's visit. It has a frame of its own, or the sidebar would print too.
import { css, html, nothing, render } from "./vendor/lit.js";
import { verdict } from "./cards/incident-timeline.js";
import { chartStyles } from "./charts/styles.js";
import { bullets, card, quiet } from "./parts.js";

const paper = css`
  body {
    --primary-color: #006a8e;
    --secondary-text-color: #444;
    --divider-color: #bbb;
    font: 11pt/1.4 sans-serif;
  }
  h1 {
    font-size: 16pt;
  }
  h2 {
    margin-block: 14pt 4pt;
    border-bottom: 1px solid #bbb;
    font-size: 13pt;
  }
  h3 {
    font-size: 11pt;
  }
  section {
    break-inside: avoid;
  }
  figure {
    margin: 0;
  }
  details {
    display: none;
  }
  .tone-good {
    --tone: #7cc47f;
  }
  .tone-plain {
    --tone: #ccc;
  }
  .tone-warning {
    --tone: #b36b00;
  }
  .tone-bad {
    --tone: #600;
  }
  .tile b {
    display: block;
  }
  .quiet {
    font-size: 9pt;
  }
  .rows {
    padding: 0;
  }
  .rows li {
    display: flex;
    justify-content: space-between;
  }
`;

function summary({ view, clock, her }, notes, charts) {
  const incident = (one) =>
    `${clock.dayAndTime(one.at)}: ${one.causes.join(", ")} (${verdict(one).toLowerCase()})`;
  const medicine = ({ name, times }) => `${name}, at ${times.join(", ")}`;
  return html`<h1>${her}: ${clock.fullDay(view.first)} to ${clock.fullDay(view.last)}</h1>
    ${quiet("Recorded at home by Hearthside, from sensors and conversation. It is not a medical assessment. A dose counts as taken when someone confirmed it, which is not proof.")}
    ${notes}
    ${view.medicines.length ? card("Medicines that Hearthside asks about", bullets(view.medicines.map(medicine))) : nothing}
    ${card("Incidents", view.incidents.length ? bullets(view.incidents.map(incident)) : quiet("None is on record."))}
    ${view.said.length ? card(`Lately, in ${her}’s own words`, bullets(view.said.map(({ at, text }) => `${clock.date(at)}: “${text}”`))) : nothing}
    ${charts}`;
}

export function printSummary(context, notes, charts) {
  document.getElementById("hearthside-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    id: "hearthside-print",
    title: "Summary for a doctor",
    ariaHidden: "true",
    tabIndex: -1,
  });
  frame.style.cssText = "position: fixed; left: -100vw; width: 0; height: 0; border: 0";
  document.body.append(frame);
  const page = frame.contentDocument;
  page.title = `Hearthside: ${context.her}`;
  page.head.append(Object.assign(page.createElement("style"), { textContent: `${chartStyles}${paper}` }));
  render(summary(context, notes, charts), page.body);
  frame.contentWindow.print();
}
