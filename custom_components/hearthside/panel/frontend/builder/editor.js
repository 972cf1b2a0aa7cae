// One routine's form. The server describes its fields, and checks what is entered.
import { html, repeat } from "../vendor/lit.js";
import { Part, button, card, icon, quiet } from "../parts.js";
import { field } from "./field.js";

const FIRST = ["name", "resident"];
const FIRST_IN_STEP = ["prompt", "picture"];
const FOLDS = {
  help: "Simpler wording and checks",
  timing: "Timing, voice and who is told",
  camera: "Camera",
};

customElements.define(
  "hearthside-editor",
  class extends Part {
    static properties = { form: { attribute: false } };

    get steps() {
      return (this.form.values.steps ??= [{}]);
    }

    change(edit) {
      edit();
      this.form.isChanged = true;
      this.requestUpdate();
    }

    close() {
      this.dispatchEvent(new Event("closed"));
    }

    async save() {
      const { which, values } = this.form;
      if (await this.context.send("save_routine", { ...which, values }, "Saved. It applies at once."))
        this.close();
    }

    /** Returns the value that an empty field takes, and where it comes from. */
    inherited(key, values) {
      const { inheritable, inherited, values: routine } = this.form;
      if (!inheritable.includes(key)) return undefined;
      const above = values !== routine && routine[key];
      return above ? { value: above, from: "routine" } : { value: inherited[key], from: "home" };
    }

    fields(described, values, wanted) {
      return described
        .filter(({ key }) => key !== "steps" && wanted(key))
        .map((one) =>
          field({
            ...one,
            value: values[one.key] ?? one.usually,
            inherited: this.inherited(one.key, values),
            set: (value) => this.change(() => (values[one.key] = value)),
            context: this.context,
            folder: this.form.media_folder,
          }),
        );
    }

    foldOf(key) {
      if (FIRST_IN_STEP.includes(key)) return undefined;
      if (/camera|confidence/.test(key)) return "camera";
      return this.form.inheritable.includes(key) ? "timing" : "help";
    }

    step(step, index) {
      const { steps, form } = this;
      const name = `step ${index + 1}`;
      const tool = (symbol, label, edit, more) =>
        button(icon(symbol), () => this.change(edit), { kind: "icon", label, ...more });
      const move = (by) => () => steps.splice(index + by, 0, ...steps.splice(index, 1));
      return html`<div class="step" role="group" aria-label="Step ${index + 1}">
        <div class="line">
          <h3 class="grow">Step ${index + 1}</h3>
          ${tool("arrow-up", `Move ${name} up`, move(-1), { disabled: index === 0 })}
          ${tool("arrow-down", `Move ${name} down`, move(1), { disabled: index === steps.length - 1 })}
          ${tool("content-copy", `Duplicate ${name}`, () => steps.splice(index + 1, 0, structuredClone(step)))}
          ${tool("delete-outline", `Remove ${name}`, () => steps.splice(index, 1), { ask: step.prompt && `Remove ${name}?` })}
        </div>
        <div class="stack">${this.fields(form.step_fields, step, (key) => FIRST_IN_STEP.includes(key))}</div>
        <details>
          <summary>More for this step</summary>
          ${Object.entries(FOLDS).map(
            ([fold, title]) =>
              html`<details ?open=${fold === "help"}>
                <summary>${title}</summary>
                <div class="fields">
                  ${this.fields(form.step_fields, step, (key) => this.foldOf(key) === fold)}
                </div>
              </details>`,
          )}
        </details>
      </div>`;
    }

    render() {
      const { fields, values, which, isChanged } = this.form;
      return html`${card(
          which ? "Edit routine" : "New routine",
          html` ${this.fields(fields, values, (key) => FIRST.includes(key))}
            <details>
              <summary>Other names, timing and who is told</summary>
              <div class="fields">${this.fields(fields, values, (key) => !FIRST.includes(key))}</div>
            </details>`,
        )}
        ${card(
          "Steps",
          html`${quiet("Give each step one short instruction. Write {{ name }} for the resident’s name.")}
            ${repeat(
              this.steps,
              (step) => step,
              (step, index) => this.step(step, index),
            )}
            <div class="line">${button("Add a step", () => this.change(() => this.steps.push({})))}</div>`,
        )}
        <div class="line">
          ${button("Save", () => this.save(), { kind: "primary" })}
          ${button("Cancel", () => this.close(), { ask: isChanged && "Throw away your changes?" })}
        </div>`;
    }
  },
);
