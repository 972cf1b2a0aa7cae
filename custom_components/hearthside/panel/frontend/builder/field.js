// A control for each kind of selector that the routine's form uses.
import { html, nothing } from "../vendor/lit.js";
import { SETTINGS, link } from "../navigation.js";
import { duration } from "../time.js";
import { photo } from "./photo.js";

const seconds = (parts) => (parts?.hours ?? 0) * 3600 + (parts?.minutes ?? 0) * 60 + (parts?.seconds ?? 0);
const typed = (set) => (event) => set(event.target.value);

// `defaultValue` fills a box without fighting whoever is typing in it.
const box = ({ label, value, set }) =>
  html`<label
    >${label}<textarea rows="1" .defaultValue=${value ?? ""} @input=${typed(set)}></textarea>
  </label>`;

function text(one) {
  const { label, value, set, config } = one;
  if (config.multiple) {
    return box({
      label: `${label} (one a line)`,
      value: value?.join("\n"),
      set: (lines) => set(lines.split("\n")),
    });
  }
  return config.multiline
    ? box(one)
    : html`<label>${label}<input .defaultValue=${value ?? ""} @input=${typed(set)} /></label>`;
}

const number = ({ label, value, set, config }) =>
  html`<label
    >${label}<input
      type="number"
      step="any"
      min=${config.min ?? nothing}
      max=${config.max ?? nothing}
      .defaultValue=${value ?? ""}
      @input=${typed(set)}
  /></label>`;

function span({ label, value, set }) {
  const parts = { minutes: (value?.hours ?? 0) * 60 + (value?.minutes ?? 0), seconds: value?.seconds ?? 0 };
  const change = (unit) => (entered) => {
    const next = { ...parts, [unit]: Number(entered) };
    set(seconds(next) ? next : undefined);
  };
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="line">
      ${Object.keys(parts).map((unit) => html`<input class="grow" type="number" min="0" aria-label="${label}, ${unit}" .defaultValue=${parts[unit] || ""} @input=${typed(change(unit))} />${unit}`)}
    </div>
  </fieldset>`;
}

const tick = ({ label, value, set }) =>
  html`<label class="tick"
    ><input
      type="checkbox"
      .checked=${Boolean(value)}
      @change=${(event) => set(event.target.checked)}
    />${label}</label
  >`;

function select({ label, value, set, config: { options, multiple } }) {
  if (!multiple) {
    return html`<label
      >${label}<select @change=${typed(set)}>
        <option value="">Not set</option>
        ${options.map((option) => html`<option value=${option.value} .selected=${option.value === value}>${option.label}</option>`)}
      </select></label
    >`;
  }
  if (!options.length) return nothing;
  const chosen = value ?? [];
  const toggle = (option) => (on) => {
    const next = on ? [...chosen, option] : chosen.filter((other) => other !== option);
    set(next.length ? next : undefined);
  };
  return html`<fieldset>
    <legend>${label}</legend>
    ${options.map((option) => tick({ label: option.label, value: chosen.includes(option.value), set: toggle(option.value) }))}
  </fieldset>`;
}

function entity(one) {
  const { states } = one.context.hass;
  const domains = one.config.filter?.domain;
  const offered = Object.keys(states).filter((id) => domains?.includes(id.split(".")[0]) ?? true);
  const options = [...new Set([...offered, ...[one.value || []].flat()])]
    .map((id) => ({ value: id, label: states[id]?.attributes.friendly_name ?? id }))
    .sort((first, second) => first.label.localeCompare(second.label));
  return select({ ...one, config: { ...one.config, options } });
}

/** What needs one of Home Assistant's own editors is kept as it is. */
const elsewhere = ({ label, value }) =>
  html`<h3>${label}</h3>
    <p class="quiet">
      ${value ? "Set" : "Not set"}. Change it in ${link(SETTINGS, "the routine’s settings", "")}.
    </p>`;

const CONTROLS = { text, template: box, number, duration: span, boolean: tick, select, entity, media: photo };

function inheritance({ inherited: { value, from }, kind, config }) {
  if (!value) return `Empty: as for the ${from}.`;
  const name = (one) => config.options?.find((option) => option.value === one)?.label ?? one;
  const shown = kind === "duration" ? duration(seconds(value)) : [value].flat().map(name).join(", ");
  return `Empty: ${shown}, as for the ${from}.`;
}

export function field(one) {
  const hint = [one.hint, one.inherited && inheritance(one)].filter(Boolean).join(" ");
  return html`<div>
    ${(CONTROLS[one.kind] ?? elsewhere)(one)}${hint && one.key !== "prompt" ? html`<p class="quiet">${hint}</p>` : nothing}
  </div>`;
}
