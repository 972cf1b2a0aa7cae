// The list of routines, and the way into the editor.
import { html, nothing } from "../vendor/lit.js";
import { startButton } from "../cards/start.js";
import { link } from "../navigation.js";
import { Part, button, card, chip, download, filePicker, icon, quiet } from "../parts.js";
import { count, sessionStatus } from "../words.js";
import "./editor.js";

const LARGEST_FILE = 500_000;

/** Outlives the element, so that a look at another view loses no unsaved work. */
let draft;

customElements.define(
  "hearthside-builder",
  class extends Part {
    edit(form) {
      draft = form;
      this.requestUpdate();
      this.closest(".page").scrollTo(0, 0);
    }

    async open(source, change = (form) => form) {
      const form = await this.context.send("open_routine", source);
      if (form) this.edit(change(form));
    }

    async importFile(file) {
      const { send, tell } = this.context;
      if (file.size > LARGEST_FILE)
        return tell("That file is too large to be a routine: the most is 500 kB.", true);
      const found = await send(
        "import_routine",
        { text: await file.text() },
        "Check it over, and then save it.",
      );
      if (found) await this.open({}, (form) => ({ ...form, ...found }));
    }

    async testCamera(routine, step) {
      const { call, tell } = this.context;
      const seen = await call("test_gate", { routine, step });
      if (seen)
        tell(
          `${seen.complete ? "Seen as done" : "Not seen as done"} (confidence ${seen.confidence}). ${seen.reason ?? ""}`,
        );
    }

    render() {
      const { context } = this;
      if (draft && context.home.is_admin) {
        return html`<hearthside-editor
          class="stack"
          .context=${context}
          .form=${draft}
          @closed=${() => this.edit()}
        ></hearthside-editor>`;
      }
      return html`<div class="columns">
        ${context.view.routines.map((routine) => this.routineCard(routine))}
        ${card("Add a routine", context.home.is_admin ? this.ways() : quiet("An administrator can add and change routines."))}
      </div>`;
    }

    ways() {
      return html`<div class="line">
          ${button("New routine", () => this.open({}), { kind: "primary" })}
          ${filePicker("Import a file", ".json,application/json", (file) => this.importFile(file))}
        </div>
        ${quiet("Or start from a ready-made one:")}
        <div class="line">
          ${Object.entries(this.context.view.ready_made).map(([key, name]) => button(name, () => this.open({ ready_made: key })))}
        </div>`;
    }

    routineCard(routine) {
      const { context } = this;
      const session = context.home.sessions.find((one) => one.routine === routine.id);
      const step = ({ words, has_camera: hasCamera }, index) =>
        html`<li>
          <span class="grow">${index + 1}. ${words}</span>
          ${hasCamera ? button(icon("camera-outline"), () => this.testCamera(routine.id, index + 1), { kind: "icon", label: `Test the camera check of step ${index + 1} of ${routine.name}` }) : nothing}
          ${button(icon("volume-high"), () => context.call("hear_step", { routine: routine.id, step: index + 1 }, "Saying it in the home."), { kind: "icon", label: `Hear step ${index + 1} of ${routine.name}` })}
        </li>`;
      return card(
        routine.name,
        html` ${routine.enabled ? nothing : html`<div>${chip("Switched off")}</div>`}
          ${routine.last_time ? quiet(routine.last_time) : nothing}
          <details>
            <summary>${count(routine.steps.length, "step")}</summary>
            <ol class="rows">
              ${routine.steps.map(step)}
            </ol>
          </details>
          <div class="line">
            ${
              session
                ? html`${link(`live/${session.id}`, "Watch", "button primary")}${chip(sessionStatus(session.status))}`
                : html`${routine.enabled ? startButton(context, routine) : nothing}${startButton(context, routine, "Rehearse", "rehearse_routine")}`
            }
          </div>
          ${context.home.is_admin ? html`<div class="line">${this.tools(routine)}</div>` : nothing}`,
      );
    }

    tools({ id, name }) {
      const { send } = this.context;
      const which = { routine: id };
      // Two routines cannot answer to the same name.
      const copy = (form) => ({ ...form, values: { ...form.values, name: `${name} (copy)`, aliases: [] } });
      const save = async () => {
        const file = await send("export_routine", which);
        if (file) download(`${id}.json`, file.text);
      };
      const tool = (text, work, more) =>
        button(text, work, { label: `${text} ${name}`, kind: "small", ...more });
      return [
        tool("Edit", () => this.open(which, (form) => ({ ...form, which }))),
        tool("Duplicate", () => this.open(which, copy)),
        tool("Export", save),
        tool("Delete", () => send("delete_routine", which, "Deleted."), {
          kind: "small danger",
          ask: `Delete ${name}?`,
        }),
      ];
    }
  },
);
