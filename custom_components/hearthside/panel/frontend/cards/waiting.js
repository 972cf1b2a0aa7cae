// What heads every view: trouble, and anything that waits for the viewer's answer.
import { html, nothing } from "../vendor/lit.js";
import { link } from "../navigation.js";
import { button, card } from "../parts.js";
import { OUTLOOKS } from "./status.js";

export function alertStrip({ home, view, her }, name) {
  const showsStatus = name === "today" || (name === "incidents" && view.shown?.id === home.incident?.id);
  const isHelping = name === "live" && home.outlook !== "urgent";
  if (!home.incident || showsStatus || isHelping) return nothing;
  const look = OUTLOOKS[home.outlook];
  return html`<section class="card tone-${look.tone}" role="alert">
    <div class="line">
      <b class="grow">${look.says(her)}</b
      >${link(`incidents/${home.incident.id}`, "Open the incident", "button primary")}
    </div>
  </section>`;
}

export function waitingCards({ home, clock, call, send }) {
  const { proposal } = home;
  const ask = (title, text, action) =>
    card(
      title,
      html`<div class="line">
        <p class="grow">${text}</p>
        ${action}
      </div>`,
      { kind: "tone-warning" },
    );
  return html` ${
    home.drill_waiting
      ? ask(
          "This is a drill",
          "Nothing is wrong. Answer, to show that a page reaches you.",
          button("I got it", () => send("press", { button: "drill" }, "Thank you."), { kind: "primary" }),
        )
      : nothing
  }
  ${
    proposal
      ? ask(
          "A change of mode is waiting",
          `${proposal.by} asked for “${proposal.mode}” until ${clock.when(proposal.until)}. It lowers safety, so it has to be confirmed.`,
          button("Confirm", () => call("confirm", { confirmation: proposal.id }, "Confirmed."), {
            kind: "primary",
          }),
        )
      : nothing
  }`;
}

export const sampleNote = ({ home, clock }) =>
  home.sample_until
    ? html`<p class="quiet">
        History before ${clock.date(home.sample_until)} is sample data, from simulated days.
      </p>`
    : nothing;
