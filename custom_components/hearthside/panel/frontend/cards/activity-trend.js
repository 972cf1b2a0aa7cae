import { html, nothing } from "../vendor/lit.js";
import { heat } from "../charts/heat.js";
import { card, quiet } from "../parts.js";
import { count } from "../words.js";

export function activityTrendCard({ view: { activity } }) {
  if (!activity) return nothing;
  if (!activity.days) return card("Activity", quiet("No movement is on record for this time."));
  return card(
    "Activity",
    html`${heat(`Signs of life by room and hour, averaged over ${count(activity.days, "day")}`, activity.rooms)}
    ${quiet("A stronger colour is more movement. An empty hour may also be one that could not be seen.")}`,
  );
}
