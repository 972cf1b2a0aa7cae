// A step's photo, which goes into Home Assistant's media folder.
import { html, nothing } from "../vendor/lit.js";
import { button, filePicker, picture, quiet } from "../parts.js";

const KINDS = { "image/jpeg": "jpg", "image/png": "png", "image/webp": "webp", "image/gif": "gif" };
const MOST_MEGABYTES = 20;

async function upload(hass, folder, file) {
  if (!(file.type in KINDS)) throw new Error("choose a JPEG, PNG, WebP or GIF.");
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`the most is ${MOST_MEGABYTES} MB.`);
  const body = new FormData();
  body.append("media_content_id", `media-source://media_source/${folder}/hearthside`);
  // A phone calls every photo "image.jpg", and one would replace the last.
  body.append("file", file, `step-${Date.now()}.${KINDS[file.type]}`);
  const reply = await hass.fetchWithAuth("/api/media_source/local_source/upload", { method: "POST", body });
  if (!reply.ok) throw new Error(`Home Assistant answered ${reply.status}.`);
  return { ...(await reply.json()), media_content_type: file.type };
}

export function photo({ value, set, context: { hass, tell }, folder }) {
  if (!folder) return quiet("Photos need a media folder in Home Assistant.");
  const take = (file) =>
    upload(hass, folder, file).then(set, (error) => tell(`The photo was not added: ${error.message}`, true));
  return html`<div class="line">
    ${picture(hass, value, "The step’s photo")}
    ${filePicker(value ? "Change photo" : "Add a photo", Object.keys(KINDS).join(), take)}
    ${value ? button("Remove photo", () => set(undefined)) : nothing}
  </div>`;
}
