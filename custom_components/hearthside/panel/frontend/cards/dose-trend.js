import { bars } from "../charts/bars.js";
import { isWeekly, periods } from "../charts/periods.js";
import { card, quiet } from "../parts.js";
import { plain } from "../words.js";

const TONES = { taken: "good", skipped: "plain", unclear: "warning", missed: "bad" };

export function doseTrendCard(context) {
  const { view } = context;
  const statuses = Object.keys(TONES);
  const total = (days, status) => days.reduce((sum, day) => sum + (view.doses[day]?.[status] ?? 0), 0);
  const recorded = Object.keys(view.doses);
  if (!recorded.length) return card("Doses", quiet("No dose is on record for this time."));
  const [taken, ...others] = statuses.map((status) => total(recorded, status));
  return card(
    "Doses",
    bars({
      title: `${taken} of ${others.reduce((sum, one) => sum + one, taken)} doses on record were confirmed as taken`,
      heading: isWeekly(view) ? "Week from" : "Day",
      series: statuses.map((status) => ({ name: plain(status), tone: TONES[status] })),
      points: periods(context).map(({ label, days }) => ({
        label,
        values: days.some((day) => day in view.doses)
          ? statuses.map((status) => total(days, status))
          : undefined,
      })),
    }),
  );
}
