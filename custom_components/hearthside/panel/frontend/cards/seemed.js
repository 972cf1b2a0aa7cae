import { html, nothing } from "../vendor/lit.js";
import { button, card, quiet, rows } from "../parts.js";
import { plain } from "../words.js";

export const NOT_MEDICAL = "These are impressions from conversation, not a medical assessment.";

export function seemedCard({ view, clock, call, her, forHer }) {
  const lines = [
    ...view.said.map(({ at, text }) => ({ at, text: `“${text}”` })),
    ...view.check_ins.map(({ at, what }) => ({ at, text: `Check-in: ${plain(what).toLowerCase()}` })),
  ].sort((one, other) => one.at.localeCompare(other.at));
  return card(
    `How ${her} has seemed`,
    html` ${view.seemed ? html`<p>${view.seemed}</p>` : nothing}
      ${rows(
        lines.map(({ at, text }) => [text, clock.time(at)]),
        view.seemed ? "" : "Nothing to go on yet today.",
      )}
      ${quiet(NOT_MEDICAL)}
      <div class="line">
        ${button("Check in now", () => call("start_check_in", forHer, `Hearthside will ask how ${her} is.`))}
      </div>`,
    { id: "seemed" },
  );
}
