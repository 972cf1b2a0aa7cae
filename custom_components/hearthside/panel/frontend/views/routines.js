import { html } from "../vendor/lit.js";
import "../builder/builder.js";

export const render = (context) =>
  html`<hearthside-builder class="stack" .context=${context}></hearthside-builder>`;
