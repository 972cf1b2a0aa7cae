// The checklist: what is covered, and what it would take.
import { html, nothing } from "../vendor/lit.js";
import { SETTINGS, link } from "../navigation.js";
import { bullets, card, chip, quiet, rows } from "../parts.js";

const COVER = {
  contact: ["Someone to call", "Add a contact with a phone or a notify action."],
  second_contact: ["Someone else, if they do not answer", "Add a second contact."],
  keyholder: ["Someone who can get in", "Mark a contact as having a key."],
  responder_notes: ["Key-safe and medical notes", "Write them in the home’s settings."],
  speaker: ["A voice in the home", "Add a surface: a voice satellite or a speaker."],
  movement: ["Movement about the home", "Add motion or presence sensors."],
  help_button: ["A help button", "Add a button that can be worn."],
  fall: ["A fall with no call for help", "Add a fall sensor."],
  smoke: ["Smoke", "Add a smoke sensor."],
  co: ["Carbon monoxide", "Add a carbon monoxide sensor."],
  gas: ["Gas", "Add a gas sensor, if the home has gas."],
  stove: ["A stove left on", "Add a sensor on the stove."],
  outside_door: ["Going out at night", "Add a sensor on each outside door."],
  water: ["A water leak", "Add a leak sensor."],
  temperature: ["A cold or hot home", "Add a temperature sensor."],
  path_light: ["A light on the way at night", "Choose a path light."],
  heartbeat: [
    "A power cut, or Hearthside stopping",
    "Set a heartbeat address, so that an outside service tells you.",
  ],
};

export function coverCard({ view, home }) {
  const having = (state) => Object.keys(view.cover).filter((key) => view.cover[key] === state);
  const covered = having("yes");
  return card(
    "What is covered",
    html` ${rows([
        ...having("broken").map((key) => [
          COVER[key][0],
          "It is set up, but some of it is not working.",
          chip("Not working", "bad"),
        ]),
        ...having("no").map((key) => [...COVER[key], chip("Not covered", "warning")]),
      ])}
      ${
        home.unseen.length + home.to_fix.length
          ? html`<h3>To see to</h3>
              ${bullets([...home.unseen, ...home.to_fix])}`
          : nothing
      }
      <details>
        <summary>${covered.length} of ${Object.keys(view.cover).length} covered</summary>
        ${rows(covered.map((key) => [COVER[key][0], "", chip("Covered", "good")]))}
      </details>
      ${quiet("Hearthside never rings the emergency services itself, and does not replace a smoke alarm or a monitored pendant.")}
      ${home.is_admin ? html`<div class="line">${link(SETTINGS, "Open the settings")}</div>` : nothing}`,
  );
}
