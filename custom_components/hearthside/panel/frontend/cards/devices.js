// The sensors and actuators that matter in an incident, as they are now.
import { html, nothing } from "../vendor/lit.js";
import { button, card, quiet } from "../parts.js";
import { plain } from "../words.js";

const READINGS = { outside_door: ["Closed", "Open"], stove: ["Off", "On"] };

const tile = (name, state, tone, more) =>
  html`<li class="tile ${tone ? `tone-${tone}` : ""}">${name}<b>${state}</b>${more}</li>`;

export function sensorsCard({ view, call }) {
  const sensor = ({ id, name, role, on, alarming }) => {
    const state = on === null ? "Cannot be read" : (READINGS[role] ?? ["Clear", "Detected"])[Number(on)];
    const faulty = button(
      "It’s faulty",
      () => call("declare_sensor_faulty", { sensor: id }, `${name} is no longer believed.`),
      {
        label: `It’s faulty: ${name}`,
        ask: `Stop believing ${name} until it reads clear? Do this only if someone has checked the house.`,
      },
    );
    return tile(name, state, alarming ? "bad" : on === null && "warning", alarming ? faulty : nothing);
  };
  return card(
    "Sensors now",
    view.sensors.length
      ? html`<ul class="tiles">
          ${view.sensors.map(sensor)}
        </ul>`
      : quiet("No safety sensor is set up."),
  );
}

export function actuatorsCard({ view, hass }) {
  const actuator = ({ id, name, ours }) => {
    const state = hass.states[id]?.state ?? "unavailable";
    return tile(
      name,
      plain(state),
      state === "unavailable" && "warning",
      ours ? "Set by Hearthside" : nothing,
    );
  };
  return card(
    "Lights, valves and sirens now",
    view.actuators.length
      ? html`<ul class="tiles">
          ${view.actuators.map(actuator)}
        </ul>`
      : quiet("Nothing is set up for Hearthside to switch."),
  );
}
