import { html } from "../vendor/lit.js";
import { link } from "../navigation.js";
import { card, chip, rows } from "../parts.js";
import { outcome, sessionStatus } from "../words.js";
import { startButton } from "./start.js";

export function dayRoutinesCard(context) {
  const { view, home, clock } = context;
  const row = (routine) => {
    const session = home.sessions.find((one) => one.routine === routine.id);
    if (session) {
      return [
        routine.name,
        `${sessionStatus(session.status)}, step ${session.step} of ${session.steps}`,
        link(`live/${session.id}`, "Watch"),
      ];
    }
    const runs = routine.runs
      .slice(-3)
      .map((run) =>
        chip(
          `${outcome(run.outcome)} ${clock.time(run.at)}`,
          run.outcome === "completed" ? "good" : "warning",
        ),
      );
    return [
      routine.name,
      runs.length ? html`<div class="line">${runs}</div>` : "Not yet today",
      startButton(context, routine),
    ];
  };
  return card("Routines", rows(view.routines.map(row), "No routine is set up."));
}
