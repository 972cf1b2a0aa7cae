import { html, nothing } from "../vendor/lit.js";
import { bullets, button, card, download } from "../parts.js";

export function privacyCard({ view, home, call, can, tell, her, forHer }) {
  const save = async () => {
    const kept = await call("export_resident", forHer);
    if (kept) download(`hearthside-${home.resident.id}.json`, JSON.stringify(kept, null, 2));
  };
  const erase = () => {
    const typed = prompt(
      `This erases every record and memory of ${her}, and cannot be undone. Backups are not reached. Type the name to go on.`,
    );
    if (typed?.trim() === her) return call("erase_resident", forHer, "Erased.");
    if (typed !== null) tell("That is not the name, so nothing was erased.", true);
  };
  return card(
    "Privacy",
    html` ${bullets([
        "No sound recording or camera picture is kept.",
        `Transcripts and events are deleted after ${view.kept_days} days. Memories and counts of routines stay.`,
        view.has_model
          ? "Conversation is sent to the model that is chosen in the settings."
          : "No model is chosen for conversation.",
        view.has_cameras
          ? "Pictures from the chosen cameras are sent to the camera model, during routines."
          : "No camera is used.",
        "A contact who does not get the everyday news sees only incidents here.",
      ])}
      <div class="line">
        ${button("Export everything", save)}
        ${can("erase_resident") ? button("Erase everything", erase, { kind: "danger" }) : nothing}
      </div>`,
  );
}
