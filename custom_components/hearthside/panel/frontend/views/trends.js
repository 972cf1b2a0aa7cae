import { html, nothing } from "../vendor/lit.js";
import { activityTrendCard } from "../cards/activity-trend.js";
import { doseTrendCard } from "../cards/dose-trend.js";
import { routineTrendCard } from "../cards/routine-trend.js";
import { talkTrendCard } from "../cards/talk-trend.js";
import { sampleNote } from "../cards/waiting.js";
import { button, icon, quiet } from "../parts.js";
import { printSummary } from "../print.js";

const SPANS = { 14: "2 weeks", 30: "Month", 91: "3 months", 365: "Year" };

export function render(context) {
  const { view, choose, choices } = context;
  const days = choices.days ?? 30;
  const charts = () =>
    html`${view.routines.map((routine) => routineTrendCard(context, routine))}
    ${doseTrendCard(context)}${activityTrendCard(context)}${talkTrendCard(context)}`;
  const notes = () =>
    html`${sampleNote(context)}
    ${days > view.kept_days ? quiet(`Only routines go back further than ${view.kept_days} days, which is how long events are kept.`) : nothing}`;
  return html`<div class="line">
      <select
        class="grow"
        aria-label="Time shown"
        @change=${({ target }) => choose({ days: Number(target.value) })}
      >
        ${Object.entries(SPANS).map(([span, name]) => html`<option value=${span} .selected=${Number(span) === days}>${name}</option>`)}
      </select>
      ${button(html`${icon("printer")}Print for a doctor`, () => printSummary(context, notes(), charts()))}
    </div>
    ${notes()}
    <div class="columns">${charts()}</div>`;
}
