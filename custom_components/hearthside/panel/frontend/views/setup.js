import { html, nothing } from "../vendor/lit.js";
import { coverCard } from "../cards/cover.js";
import { drillCard } from "../cards/drill.js";
import "../cards/keys.js";
import { kioskCard } from "../cards/kiosks.js";
import "../cards/memories.js";
import { privacyCard } from "../cards/privacy.js";
import "../cards/try-sentence.js";

export const render = (context) =>
  html`<div class="columns">
    ${coverCard(context)}${drillCard(context)}
    <hearthside-try-sentence .context=${context}></hearthside-try-sentence>
    ${context.can("pair_kiosk") ? kioskCard(context) : nothing}
    ${context.view.keys ? html`<hearthside-keys .context=${context}></hearthside-keys>` : nothing}
    <hearthside-memories .context=${context}></hearthside-memories>
    ${privacyCard(context)}
  </div>`;
