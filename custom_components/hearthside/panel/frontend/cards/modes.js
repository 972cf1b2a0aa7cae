import { html } from "../vendor/lit.js";
import { card, quiet } from "../parts.js";
import { plain } from "../words.js";

const MODES = {
  normal: "Everything is watched as usual.",
  night: "The path light and the outside doors are watched as at night.",
  visitor: "An outside door at night raises no alarm.",
  away: "Nobody is expected at home, so there are no routines or missed doses.",
  off: "Only gas, smoke, carbon monoxide, the help button and what is said can raise an alarm.",
};
const HOUR = 3_600_000;
const SPANS = { 2: "2 hours", 8: "8 hours", 24: "1 day", 72: "3 days", 168: "1 week", 336: "2 weeks" };

export function modesCard({ home, clock, call, tell }) {
  const choose = async (event) => {
    event.preventDefault();
    const { mode, hours } = Object.fromEntries(new FormData(event.target));
    const until = hours ? { until: new Date(Date.now() + hours * HOUR).toISOString() } : {};
    const result = await call("set_mode", { mode, ...until });
    if (!result) return;
    const end = result.until ? ` until ${clock.when(result.until)}` : "";
    tell(
      result.confirmation
        ? "Not changed yet. Confirm it at the top of the page."
        : `${plain(result.mode)}${end}.`,
    );
  };
  return card(
    `Mode: ${plain(home.mode)}`,
    html` ${quiet(`${MODES[home.mode]}${home.mode_until ? ` Until ${clock.when(home.mode_until)}.` : ""}`)}
      <form class="say" @submit=${choose}>
        <label class="grow"
          >Change to<select name="mode">
            ${Object.keys(MODES).map((mode) => html`<option value=${mode}>${plain(mode)}</option>`)}
          </select></label
        >
        <label class="grow"
          >For<select name="hours">
            <option value="">Usual time</option>
            ${Object.entries(SPANS).map(([hours, name]) => html`<option value=${hours}>${name}</option>`)}
          </select></label
        >
        <button>Set</button>
      </form>`,
  );
}
