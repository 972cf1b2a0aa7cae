import { html } from "../vendor/lit.js";
import { button, card, chip, quiet, rows } from "../parts.js";
import { duration } from "../time.js";

export function drillCard({ view: { drill }, clock, call }) {
  const answer = ({ name, seconds }) => [
    name,
    "",
    seconds == null ? chip("No answer", "warning") : chip(`Answered in ${duration(seconds)}`, "good"),
  ];
  const start = button("Start a drill", () => call("start_drill", {}, "The drill has been sent."), {
    ask: "Send every contact a loud test page now?",
  });
  return card(
    "The drill",
    html` ${quiet(`A labelled test page shows whether a real one would reach everyone. ${drill ? `Last sent: ${clock.when(drill.started)}.` : "None has been sent yet."}`)}
      ${rows(drill?.contacts.map(answer) ?? [])}
      <div class="line">${start}</div>`,
  );
}
