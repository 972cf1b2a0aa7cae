// A row of shaded hours for each room.
import { html, svg } from "../vendor/lit.js";
import { asTable } from "./bars.js";

const ROW = 36;
const HOURS = [...Array(24).keys()];

export const hourName = (hour) => `${String(hour).padStart(2, "0")}:00`;

export function heat(title, rooms) {
  const entries = Object.entries(rooms);
  const most = Math.max(...Object.values(rooms).flat());
  const x = (hour) => `${(hour / 24) * 100}%`;
  const row = ([room, hours], place) => svg`<text y=${place * ROW + 12}>${room}</text>
    ${hours.map(
      (signs, hour) => svg`<rect x=${x(hour)} y=${place * ROW + 16} width="3.8%" height="16" rx="2"
      opacity=${0.07 + 0.93 * Math.sqrt(signs / most)}><title>${room}, ${hourName(hour)}: ${signs.toFixed(1)}</title></rect>`,
    )}`;
  const bottom = entries.length * ROW + 14;
  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg height=${bottom + 4} role="img" aria-label="${title}. The figures follow as a table.">
      ${entries.map(row)}
      ${[0, 6, 12, 18].map((hour) => svg`<text x=${x(hour)} y=${bottom}>${hourName(hour)}</text>`)}
    </svg>
    ${asTable(
      title,
      ["Hour", ...Object.keys(rooms)],
      HOURS.map((hour) => [hourName(hour), ...entries.map(([, hours]) => hours[hour].toFixed(1))]),
    )}
  </figure>`;
}
