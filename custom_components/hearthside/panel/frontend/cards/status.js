// Whether all is well, and what to do if not.
import { html, nothing } from "../vendor/lit.js";
import { link } from "../navigation.js";
import { bullets, button, icon, quiet, ring } from "../parts.js";

export const OUTLOOKS = {
  well: { tone: "good", icon: "check-circle", says: () => "All is well" },
  unsure: { tone: "warning", icon: "eye-off", says: () => "Not everything can be seen" },
  checking: { tone: "warning", icon: "chat-question", says: () => "Waiting for an answer to a question" },
  attention: { tone: "warning", icon: "alert", says: () => "Something needs a look" },
  urgent: { tone: "bad", icon: "alert-octagon", says: () => "Help is needed now" },
  off: { tone: "warning", icon: "shield-off", says: () => "Most safety checks are off" },
  away: { tone: "plain", icon: "bag-suitcase", says: (her) => `${her} is marked as away` },
};

export function statusCard(context, { withDetails = true } = {}) {
  const { home, her } = context;
  const look = OUTLOOKS[home.outlook];
  const stuck = home.sessions.find(({ status }) => ["escalated", "taken_over"].includes(status));
  return html`<section class="card tone-${look.tone}" id="status">
    <h2 class="headline" aria-live="polite">${icon(look.icon)}${look.says(her)}</h2>
    ${home.reasons.map((reason) => html`<p>${reason}</p>`)}
    ${home.outlook === "attention" && !home.reasons.length ? html`<p>The close family has been told.</p>` : nothing}
    ${home.incident ? whoHasIt(home.incident) : nothing}
    ${home.gas ? html`<p><b>Do not ring the house or touch a switch: a spark can set off gas.</b></p>` : nothing}
    <div class="line">
      ${home.incident ? answers(context) : nothing}
      ${stuck ? link(`live/${stuck.id}`, `Help with ${stuck.name}`) : nothing}
      ${home.phone ? ring(`Ring ${her}`, home.phone) : nothing}
      ${/^\d+$/.test(home.incident?.number) ? ring(`Ring ${home.incident.number}`, home.incident.number, "danger") : nothing}
      ${home.incident && withDetails ? link(`incidents/${home.incident.id}`, "Details") : nothing}
    </div>
    ${
      home.unseen.length
        ? html`<div id="unseen">
            <h3>Cannot be seen or done just now</h3>
            ${bullets(home.unseen)}
          </div>`
        : nothing
    }
    <div>${lastSeen(context)}${quiet(`Risk level: ${home.level}`)}</div>
  </section>`;
}

function lastSeen({ home, clock, her }) {
  const seen = home.last_seen;
  if (!seen) return nothing;
  const who = Object.keys(home.residents).length > 1 || home.mode === "visitor" ? "Someone" : her;
  return html`<p>${who} was last seen ${clock.ago(seen.at)}${seen.room ? ` (${seen.room})` : ""}.</p>`;
}

function whoHasIt({ accepted_by: accepted, is_mine: isMine, called }) {
  if (accepted) return html`<p><b>${isMine ? "You are" : `${accepted} is`} dealing with it.</b></p>`;
  return html`<p><b>Nobody has accepted yet.</b> ${called.length ? `Called: ${called.join(", ")}.` : ""}</p>`;
}

function answers({ home, call, send }) {
  if (!home.incident.accepted_by) {
    return html`${button("I’ll deal with it", () => call("accept_incident"), { kind: "primary" })}
    ${home.is_contact ? button("I can’t", () => send("press", { button: "decline" }, "Noted. The others are being called.")) : nothing}`;
  }
  return html`${button("Resolve", () => call("resolve_incident", {}, "Resolved. Everyone has been told."), { kind: "primary", ask: "Is it over? Nobody else will be called." })}
  ${button("False alarm", () => call("resolve_incident", { false_alarm: true }, "Closed as a false alarm."), { ask: "Close this as a false alarm? Nobody else will be called." })}`;
}
