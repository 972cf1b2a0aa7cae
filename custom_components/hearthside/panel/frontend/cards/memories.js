import { html, nothing } from "../vendor/lit.js";
import { Part, button, card, icon, quiet, rows, sayBox } from "../parts.js";

const MOST_SHOWN = 8;
const SOURCES = { family: "From the family", model: "Noted by the model" };

customElements.define(
  "hearthside-memories",
  class extends Part {
    static properties = { search: { state: true } };

    row(memory) {
      const { call, clock, forHer } = this.context;
      const correct = () => {
        const text = prompt("What should be remembered?", memory.text);
        return (
          text &&
          call("remember", { text, sort: memory.sort, replaces: memory.memory, ...forHer }, "Corrected.")
        );
      };
      const forget = () => call("forget", { memory: memory.memory, ...forHer }, "Forgotten.");
      return [
        memory.text,
        `${SOURCES[memory.source] ?? "Said to Hearthside"} · ${clock.date(memory.at)}`,
        html`${button(icon("pencil"), correct, { kind: "icon", label: `Correct: ${memory.text}` })}
        ${button(icon("delete-outline"), forget, { kind: "icon", label: `Forget: ${memory.text}`, ask: `Forget “${memory.text}”?` })}`,
      ];
    }

    render() {
      const { view, call, her, forHer } = this.context;
      const wanted = (this.search ?? "").toLowerCase();
      const found = view.memories.filter(({ text }) => text.toLowerCase().includes(wanted));
      const search = html`<label
        >Search<input type="search" @input=${({ target }) => (this.search = target.value)}
      /></label>`;
      return card(
        "What Hearthside remembers",
        html` ${wanted || view.memories.length > MOST_SHOWN ? search : nothing}
        ${rows(
          found.slice(0, MOST_SHOWN).map((memory) => this.row(memory)),
          wanted ? "Nothing matches." : "Nothing yet.",
        )}
        ${found.length > MOST_SHOWN ? quiet(`Search to find the other ${found.length - MOST_SHOWN}.`) : nothing}
        ${sayBox(`Something to know about ${her}`, "Add", (text) => call("remember", { text, ...forHer }, "Remembered."))}`,
      );
    }
  },
);
