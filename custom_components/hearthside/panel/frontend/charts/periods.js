// The days or weeks along a chart, including those with nothing on record.
const DAY = 86_400_000;
const MOST_DAILY_BARS = 45;

const key = (time) => new Date(time).toISOString().slice(0, 10);

/** Returns `{ start, label, days }` for each day, or for each week from its Monday. */
export function periods({ view, clock }, weekly = isWeekly(view)) {
  const groups = new Map();
  for (let time = Date.parse(view.first); time <= Date.parse(view.last); time += DAY) {
    const start = key(weekly ? time - ((new Date(time).getUTCDay() + 6) % 7) * DAY : time);
    groups.set(start, [...(groups.get(start) ?? []), key(time)]);
  }
  const label = isWeekly(view) ? clock.fullDay : clock.day;
  return [...groups].map(([start, days]) => ({ start, days, label: label(start) }));
}

export const isWeekly = (view) => Date.parse(view.last) - Date.parse(view.first) > MOST_DAILY_BARS * DAY;
