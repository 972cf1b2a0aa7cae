// Keys for MCP clients. A new one is shown once, and kept nowhere.
import { html, nothing } from "../vendor/lit.js";
import { Part, button, card, quiet, rows } from "../parts.js";

const ROLES = { resident: "The resident’s role", family: "The family’s role" };

export const keyRow = ({ call, clock }, key) => [
  key.label,
  `${ROLES[key.role]} · since ${clock.date(key.created)}`,
  button("Revoke", () => call("revoke_key", { key_id: key.key_id }, "It no longer works."), {
    kind: "danger",
    label: `Revoke ${key.label}`,
    ask: `Make ${key.label} stop working?`,
  }),
];

customElements.define(
  "hearthside-keys",
  class extends Part {
    static properties = { made: { state: true } };

    async create(event) {
      event.preventDefault();
      const { call, forHer } = this.context;
      const form = event.target;
      this.made = await call("create_key", { ...Object.fromEntries(new FormData(form)), ...forHer });
      if (this.made) form.reset();
    }

    render() {
      const keys = this.context.view.keys.filter(({ kind }) => kind === "mcp");
      return card(
        "MCP keys",
        html` ${quiet("A key lets an assistant such as Claude use Hearthside. No key can accept or resolve an incident, or erase anything.")}
          ${rows(keys.map((key) => keyRow(this.context, key)))}
          ${
            this.made
              ? html`<p role="status">Copy the key for ${this.made.label} now. It is not shown again.</p>
                  <code>${this.made.key}</code>`
              : nothing
          }
          <form class="say" @submit=${(event) => this.create(event)}>
            <label class="grow">What it is for<input name="label" required maxlength="60" /></label>
            <label
              >Role<select name="role">
                <option value="resident">Resident</option>
                <option value="family">Family</option>
              </select></label
            >
            <button class="primary">Make</button>
          </form>`,
      );
    }
  },
);
