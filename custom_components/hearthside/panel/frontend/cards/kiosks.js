import { html } from "../vendor/lit.js";
import { SETTINGS, link } from "../navigation.js";
import { card, quiet, rows } from "../parts.js";
import { keyRow } from "./keys.js";

export function kioskCard(context) {
  const { view, call } = context;
  const kiosks = Object.entries(view.kiosks);
  const pair = async (event) => {
    event.preventDefault();
    const form = event.target;
    if (await call("pair_kiosk", Object.fromEntries(new FormData(form)), "Paired.")) form.reset();
  };
  const form = html`${quiet("Open the kiosk’s address on the tablet, and type the code that it shows. It replaces that kiosk’s last tablet.")}
    <form class="say" @submit=${pair}>
      <label class="grow">Code<input name="code" required autocomplete="off" /></label>
      <label class="grow"
        >Kiosk<select name="surface">
          ${kiosks.map(([id, name]) => html`<option value=${id}>${name}</option>`)}
        </select></label
      >
      <button class="primary">Pair</button>
    </form>`;
  return card(
    "Kiosks",
    html` ${rows(view.keys.filter(({ kind }) => kind === "kiosk").map((key) => keyRow(context, key)))}
    ${kiosks.length ? form : html`<p>To pair a tablet, first add a kiosk in ${link(SETTINGS, "the settings", "")}.</p>`}`,
  );
}
