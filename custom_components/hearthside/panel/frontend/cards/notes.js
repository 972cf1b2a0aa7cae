import { html } from "../vendor/lit.js";
import { card, rows, sayBox } from "../parts.js";

const FATES = { left: "waiting to be read", read: "read aloud", never_read: "never heard" };

export function notesCard({ view, clock, call, her, forHer }) {
  const row = (note) => [
    note.text,
    note.from
      ? `${note.from} to ${her} · ${clock.when(note.at)} · ${FATES[note.status] ?? note.status}`
      : `${her} to ${note.to ?? "the family"} · ${clock.when(note.at)}`,
  ];
  const leave = (text) =>
    call("leave_note", { text, ...forHer }, `It will be read when ${her} is by a speaker.`);
  return card(
    "Notes",
    html`${sayBox(`A note to read to ${her}`, "Send", leave)}
    ${rows([...view.notes].reverse().map(row), "No notes yet.")}`,
    { id: "notes" },
  );
}
