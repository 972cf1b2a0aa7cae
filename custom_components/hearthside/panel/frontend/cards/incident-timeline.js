// Cause, risk and action, in the order that they happened.
import { html } from "../vendor/lit.js";
import { card, chip, quiet, rows } from "../parts.js";
import { levelTone, plain } from "../words.js";

const cause = (line) => `${line.cause ?? "Trouble"}${line.thing ? ` (${line.thing})` : ""}`;
const LINES = {
  "worry.began": cause,
  "worry.renewed": (line) => `${cause(line)}, again`,
  "worry.ended": (line) => `${cause(line)}: over`,
  "incident.opened": () => "Incident opened",
  "incident.called": ({ who }) => `${who} was paged`,
  "incident.responder_started": ({ who }) => `${who} was called`,
  "incident.declined": ({ who }) => `${who} could not respond`,
  "incident.accepted": ({ who }) => `${who} accepted`,
  "incident.worsened": () => "It got worse",
  "incident.reopened": () => "Reopened",
  "incident.taken_back": () => "The resident took it back",
  "incident.false_alarm": ({ who }) => `${who} marked it as a false alarm`,
  "incident.closed": ({ who }) => (who ? `${who} closed it` : "Closed"),
  "risk.switched": ({ thing, action }) =>
    `${thing}: told to ${action === "close" ? action : `switch ${action}`}`,
  "risk.did_not_move": ({ thing }) => `${thing} did not respond`,
  "risk.sensor_declared_faulty": ({ who, thing }) => `${who} declared ${thing} faulty`,
};
const RISK_CHANGES = ["opened", "worsened", "reopened"];

export const verdict = (incident) =>
  incident.false_alarm ? "False alarm" : incident.closed ? "Resolved" : "Open";

export function timelineCard({ view: { shown }, clock }) {
  const row = (line) => [
    html`${LINES[`${line.kind}.${line.what}`]?.(line) ?? `${cause(line)}: ${plain(line.what).toLowerCase()}`}${line.words ? `: “${line.words}”` : ""}`,
    clock.time(line.at),
    RISK_CHANGES.includes(line.what) ? chip(`${plain(line.level)} risk`, levelTone(line.level)) : "",
  ];
  return card(
    "What happened",
    html` ${quiet(`${shown.causes.join(", ")} · ${clock.dayAndTime(shown.at)} · ${verdict(shown)}`)}
    ${rows(shown.timeline.map(row))}`,
  );
}
