// The small pieces that every view is made of.
import { LitElement, html, nothing, until } from "./vendor/lit.js";

/** A part with state of its own. It draws in the panel's root, to share its styles. */
export class Part extends LitElement {
  static properties = { context: { attribute: false } };

  createRenderRoot() {
    return this;
  }
}

export const icon = (name) => html`<ha-icon aria-hidden="true" icon="mdi:${name}"></ha-icon>`;

export const card = (title, body, { id = nothing, kind = "" } = {}) =>
  html`<section class="card ${kind}" id=${id}>
    <h2>${title}</h2>
    ${body}
  </section>`;

export const quiet = (text) => html`<p class="quiet">${text}</p>`;

export const chip = (text, tone = "plain") => html`<span class="chip tone-${tone}">${text}</span>`;

export const bullets = (lines) =>
  lines.length
    ? html`<ul>
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>`
    : nothing;

/** A list of `[title, detail, end]`, or a sentence if there is nothing in it. */
export const rows = (items, whenEmpty) =>
  items.length
    ? html`<ul class="rows">
        ${items.map(
          ([title, detail, end]) =>
            html`<li>
              <div class="grow">
                <div>${title}</div>
                ${detail ? html`<div class="quiet">${detail}</div>` : nothing}
              </div>
              ${end}
            </li>`,
        )}
      </ul>`
    : whenEmpty
      ? quiet(whenEmpty)
      : nothing;

/** Runs work once at a time, so that a double tap does not do a thing twice. */
async function once(element, work) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await work();
  } finally {
    element.ariaBusy = null;
  }
}

export const button = (text, work, { kind = "", ask, label = nothing, disabled = false } = {}) =>
  html`<button
    type="button"
    class=${kind}
    aria-label=${label}
    ?disabled=${disabled}
    @click=${(event) => once(event.currentTarget, () => (!ask || confirm(ask)) && work())}
  >
    ${text}
  </button>`;

/** One box and its button. The box is emptied only if `submit` resolves to something. */
export function sayBox(label, action, submit, longest = 500) {
  const send = (event) => {
    event.preventDefault();
    const form = event.target;
    once(form, async () => (await submit(form.elements.text.value)) && form.reset());
  };
  return html`<form class="say" @submit=${send}>
    <label class="grow">${label}<input name="text" required autocomplete="off" maxlength=${longest} /></label>
    <button class="primary">${action}</button>
  </form>`;
}

export const table = (caption, headings, lines) =>
  html`<div class="scroll" tabindex="0" role="group" aria-label=${caption}>
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines.map(
          ([first, ...rest]) =>
            html`<tr>
              <th scope="row">${first}</th>
              ${rest.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

export const ring = (text, number, kind = "") =>
  html`<a class="button ${kind}" href="tel:${number.replace(/[^\d+]/g, "")}">${icon("phone")}${text}</a>`;

const pictures = new Map();

export function picture(hass, media, alt) {
  const id = media?.media_content_id;
  if (!id?.startsWith("media-source://")) return nothing;
  if (!pictures.has(id)) {
    pictures.set(
      id,
      hass.callWS({ type: "media_source/resolve_media", media_content_id: id }).then(
        ({ url }) => html`<img class="picture" src=${url} alt=${alt} />`,
        () => quiet("The photo could not be loaded."),
      ),
    );
  }
  return html`${until(pictures.get(id))}`;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function filePicker(text, accept, take) {
  const picked = async ({ target }) => {
    if (target.files[0]) await take(target.files[0]);
    target.value = "";
  };
  return html`<label class="button"
    >${text}<input class="unseen" type="file" accept=${accept} @change=${picked}
  /></label>`;
}
