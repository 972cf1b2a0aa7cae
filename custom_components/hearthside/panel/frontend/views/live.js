// Watching a routine, and taking it over.
import { html, nothing } from "../vendor/lit.js";
import { transcript } from "../cards/transcript.js";
import { link } from "../navigation.js";
import { button, card, chip, picture, quiet, sayBox } from "../parts.js";
import { duration } from "../time.js";
import { sessionStatus } from "../words.js";

export function render(context) {
  const { view, home, call } = context;
  const session = home.sessions.find(({ id }) => id === view.session);
  const say = (text) => call("say_for_family", { text, routine: session.routine });
  return html`<div class="columns">
    ${session ? stepCard(context, session) : endedCard(context)}
    ${
      view.lines.length
        ? card(
            "Transcript",
            html`${transcript(context)}
            ${
              session?.status === "taken_over"
                ? html`${sayBox(`Say to ${view.resident}`, "Say", say)}
                  ${quiet(`It is spoken in Hearthside’s voice and recorded under your name. If ${view.resident} asks, Hearthside says that you are helping.`)}`
                : nothing
            }`,
          )
        : nothing
    }
  </div>`;
}

const endedCard = ({ view, home }) =>
  card(
    view.name ? `${view.name} has ended` : "No routine is running",
    html`<div class="line">
      ${home.incident ? link(`incidents/${home.incident.id}`, "Open the incident", "button primary") : nothing}${link("routines", "All routines")}
    </div>`,
  );

function stepCard(context, session) {
  return card(
    `${session.name}: step ${session.step} of ${session.steps}`,
    html` <div class="line" role="status">
        ${chip(session.status === "taken_over" ? `${session.helper} is leading` : sessionStatus(session.status), session.status === "escalated" ? "warning" : "plain")}
        ${session.rehearsal ? chip("Rehearsal: nobody is paged") : nothing}
        ${session.safety_critical ? chip("Safety-critical", "bad") : nothing}
      </div>
      <p class="instruction">${session.instruction}</p>
      ${picture(context.hass, session.picture, "The step’s photo")}
      <div class="line">${controls(context, session)}</div>`,
  );
}

function controls(
  { call, tell, view },
  { routine, name, status, step, safety_critical: critical, rehearsal },
) {
  const act = (operation, more) => async () => {
    const result = await call(operation, { routine, ...more });
    if (result?.reason !== "step_not_ready") return;
    tell(
      `This step needs ${result.seconds_left ? `another ${duration(result.seconds_left)}` : "more time"}.`,
    );
  };
  const stop = button("Stop", act("stop_routine"), {
    kind: "danger",
    ask: `Stop ${name}? It will not count as done.`,
  });
  if (status === "taken_over") {
    return html`${button("Step is done", act("advance_step", { step }), { kind: "primary", ask: critical && `Do you know that ${view.resident} has done this? It is recorded on your word.` })}
    ${button("Hand back", act("release_routine"))}
    ${button("All done", act("complete_routine"), { ask: `Record all the rest of ${name} as done, on your word?` })}
    ${stop}`;
  }
  if (["summoning", "paused"].includes(status)) return stop;
  return html`${button("Take over", act("take_over"), { kind: "primary" })}
  ${rehearsal ? button("Next step", act("complete_step", { step })) : nothing} ${stop}`;
}
