import { go } from "../navigation.js";
import { button } from "../parts.js";

/** Starts a routine, or a rehearsal of it, and opens its live view. */
export function startButton({ call }, routine, text = "Start", operation = "start_routine") {
  const start = async () => {
    const result = await call(operation, { routine: routine.id });
    if (result) go(`live/${result.session}`);
  };
  return button(text, start, { label: `${text} ${routine.name}` });
}
