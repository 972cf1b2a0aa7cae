// Stacked bars, with the same figures in a table beneath.
import { html, nothing, svg } from "../vendor/lit.js";
import { table } from "../parts.js";

const HEIGHT = 110;

/**
 * `points` are `{ label, values }`, with a value for each of `series`, or no values for a gap.
 * `usual` draws a dashed line.
 */
export function bars({ title, heading, series, points, format = String, top, usual }) {
  const sum = (values = []) => values.reduce((total, value) => total + value, 0);
  const most = top ?? Math.max(1, ...points.map((point) => sum(point.values)));
  const y = (value) => HEIGHT * (1 - value / most);
  const width = 100 / points.length;
  const bar = ({ label, values = [] }, place) =>
    values.map((value, part) =>
      value
        ? svg`<rect class=${series[part].tone ? `tone-${series[part].tone}` : nothing}
      x="${(place + 0.12) * width}%" width="${width * 0.76}%" y=${y(sum(values.slice(0, part + 1)))} height=${HEIGHT - y(value)} rx="1"
      ><title>${label}, ${series[part].name}: ${format(value)}</title></rect>`
        : nothing,
    );
  const rule = (value, kind) => svg`<line class=${kind ?? nothing} x2="100%" y1=${y(value)} y2=${y(value)} />
    <text x="-6" y=${y(value) + 4} text-anchor="end">${format(value)}</text>`;
  const known = points.filter((point) => point.values);
  return html`<figure>
    <figcaption>${title}</figcaption>
    <div class="plot">
      <svg height=${HEIGHT + 22} role="img" aria-label="${title}. The figures follow as a table.">
        ${rule(0)} ${rule(most)} ${points.map(bar)} ${usual ? rule(usual, "usual") : nothing}
        <text y=${HEIGHT + 16}>${points[0].label}</text>
        <text x="100%" y=${HEIGHT + 16} text-anchor="end">${points.at(-1).label}</text>
      </svg>
    </div>
    ${series.length > 1 ? key(series) : nothing}
    ${asTable(
      title,
      [heading, ...series.map(({ name }) => name)],
      known.map(({ label, values }) => [label, ...values.map(format)]),
    )}
  </figure>`;
}

const key = (series) =>
  html`<ul class="key">
    ${series.map(
      ({ name, tone }) =>
        html`<li>
          <svg aria-hidden="true"><rect class="tone-${tone}" width="10" height="10" /></svg> ${name}
        </li>`,
    )}
  </ul>`;

export const asTable = (title, headings, lines) =>
  html`<details>
    <summary>Show as a table</summary>
    ${table(title, headings, lines)}
  </details>`;
