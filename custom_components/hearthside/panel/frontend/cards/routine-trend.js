// How a routine has gone, and which step has become hard.
import { html, nothing } from "../vendor/lit.js";
import { bars } from "../charts/bars.js";
import { hourName } from "../charts/heat.js";
import { periods } from "../charts/periods.js";
import { card, chip, quiet, rows, table } from "../parts.js";
import { duration } from "../time.js";
import { count, difficulty, outcome, percent, tally } from "../words.js";

export function routineTrendCard(context, routine) {
  if (!routine.sessions) return card(routine.name, quiet("It was not run in this time."));
  const weeks = new Map(routine.weeks.map((week) => [week.week, [week.completed, week.abandoned]]));
  return card(
    routine.name,
    html` ${routine.steps
        .filter((step) => step.harder)
        .map(
          (step) =>
            html`<p class="tile tone-warning">
              <b>Step ${step.step} has become harder</b> “${step.prompt}” needed help
              ${percent(step.needed_help_lately)} of the time in the last two weeks, and
              ${percent(step.needed_help_before)} before.
            </p>`,
        )}
      ${bars({
        title: `Completed ${routine.completed} of ${count(routine.sessions, "time")} (${percent(routine.completion_rate)}), by week`,
        heading: "Week from",
        series: [
          { name: "Completed", tone: "good" },
          { name: "Not finished", tone: "warning" },
        ],
        points: periods(context, true).map(({ start, label }) => ({ label, values: weeks.get(start) })),
      })}
      ${routine.steps.filter((step) => step.harder).map((step) => hardStep(context, step))}
      <h3>How often each step needed help</h3>
      ${rows(routine.steps.map((step) => [`${step.step}. ${step.prompt}`, "", chip(percent(step.needed_help), step.harder ? "warning" : "plain")]))}
      <details>
        <summary>More figures</summary>
        <div class="stack">${moreFigures(routine)}</div>
      </details>`,
  );
}

function hardStep(context, step) {
  const weeks = new Map(step.weeks.map((week) => [week.week, [week.needed_help]]));
  return bars({
    title: `How often step ${step.step} needed help, by week`,
    heading: "Week from",
    series: [{ name: "Needed help", tone: "warning" }],
    points: periods(context, true).map(({ start, label }) => ({ label, values: weeks.get(start) })),
    format: percent,
    top: 1,
  });
}

function moreFigures(routine) {
  const { camera, seconds } = routine;
  const step = (one) => [
    one.step,
    one.retries.mean?.toFixed(1) ?? "–",
    one.retries.max,
    one.retries.total,
    duration(one.seconds.median),
    one.escalations,
    one.abandoned,
  ];
  return html` ${table(`Steps of ${routine.name}`, ["Step", "Mean retries", "Most retries", "All retries", "Median time", "Family told", "Ended here"], routine.steps.map(step))}
  ${rows([
    ["Time to complete", `Median ${duration(seconds.median)}, mean ${duration(seconds.mean)}`],
    ["How it ended", tally(routine.outcomes, outcome)],
    ["Why the family was told", tally(routine.escalations, difficulty)],
    ["Takeovers and emergencies", tally({ takeovers: routine.takeovers, emergencies: routine.emergencies })],
    ["Safety watch", tally(routine.safety_watch)],
  ])}
  ${
    camera.checks || camera.watch_runs
      ? rows([
          [
            "Camera checks",
            tally({
              agreed: camera.agreed,
              disagreed: camera.disagreed,
              uncertain: camera.uncertain,
              watch_runs: camera.watch_runs,
              moved_on: camera.auto_advances,
            }),
          ],
          [
            "What they cost",
            `${count(camera.calls, "call")}, ${count(camera.frames, "frame")}, ${duration(camera.mean_latency)} each`,
          ],
        ])
      : nothing
  }
  ${bars({ title: "When it was started", heading: "Hour", series: [{ name: "Times" }], points: routine.by_hour.map((times, hour) => ({ label: hourName(hour), values: [times] })) })}`;
}
