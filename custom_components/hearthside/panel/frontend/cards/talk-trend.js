import { html } from "../vendor/lit.js";
import { bars } from "../charts/bars.js";
import { isWeekly, periods } from "../charts/periods.js";
import { card, quiet, rows } from "../parts.js";
import { percent, tally } from "../words.js";
import { NOT_MEDICAL } from "./seemed.js";

export function talkTrendCard(context) {
  const { view, her } = context;
  return card(
    "Engagement",
    html`${chart(context)} ${rows([["Check-ins", tally(view.check_ins)]])}
    ${quiet(`It compares how ${her} talks with the fortnight before. ${NOT_MEDICAL}`)}`,
  );
}

function chart(context) {
  const { view, her } = context;
  if (!view.engagement) return html`<p>${her} has asked for this not to be shared.</p>`;
  if (!Object.keys(view.engagement).length)
    return quiet("It takes five days of conversation to learn what is usual.");
  const mean = (days) => {
    const known = days.filter((day) => day in view.engagement).map((day) => view.engagement[day]);
    return known.length ? [known.reduce((sum, one) => sum + one) / known.length] : undefined;
  };
  return bars({
    title: "Conversation, where 100% is usual",
    heading: isWeekly(view) ? "Week from" : "Day",
    series: [{ name: "Share of usual" }],
    points: periods(context).map(({ label, days }) => ({ label, values: mean(days) })),
    format: percent,
    top: 2,
    usual: 1,
  });
}
