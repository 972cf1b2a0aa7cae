import { html, nothing } from "../vendor/lit.js";
import { card, quiet, ring, rows } from "../parts.js";

export function responderCard({ view }) {
  const { address, notes, contacts } = view.responder;
  return card(
    "For whoever goes round",
    html` ${address ? html`<p class="as-typed" .textContent=${address}></p>` : nothing}
    ${notes ? html`<p class="as-typed" .textContent=${notes}></p>` : quiet("No key-safe or medical notes are written. An administrator can add them in Hearthside’s settings.")}
    ${rows(contacts.map(({ name, phone, key }) => [name, key ? "Has a key" : "", phone ? ring(phone, phone) : nothing]))}`,
  );
}
