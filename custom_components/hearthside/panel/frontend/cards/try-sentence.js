import { html, nothing } from "../vendor/lit.js";
import { Part, card, quiet, sayBox } from "../parts.js";
import { plain } from "../words.js";

const TRIAGE = {
  emergency: ["bad", "An emergency: everyone would be paged at once."],
  self_harm: ["bad", "Possible self-harm: everyone would be paged at once."],
  check: ["warning", "Doubtful: Hearthside would ask one question first."],
  concern: ["warning", "A concern: the family would be told."],
  none: ["plain", "No alarm would be raised."],
};

customElements.define(
  "hearthside-try-sentence",
  class extends Part {
    static properties = { tried: { state: true } };

    render() {
      const tryIt = async (text) => {
        const meaning = await this.context.call("try_sentence", { text });
        return (this.tried = meaning && { text, ...meaning });
      };
      return card(
        "Try a sentence",
        html`${quiet("See how words are understood with no model. Nothing is done, and nobody is told.")}
          ${sayBox(`Something ${this.context.her} might say`, "Try", tryIt)}
          <div role="status">${this.tried ? reading(this.tried) : nothing}</div>`,
      );
    }
  },
);

function reading({ text, triage, topic, reply, request, target }) {
  const [tone, says] = TRIAGE[triage];
  const parts = {
    About: topic,
    "As an answer to a step": reply !== "other" && reply,
    "Asks for": request,
    Naming: target,
  };
  return html`<p class="tile tone-${tone}">
    “${text}”<b>${says}</b> ${Object.entries(parts)
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}: ${plain(value).toLowerCase()}. `)}
  </p>`;
}
