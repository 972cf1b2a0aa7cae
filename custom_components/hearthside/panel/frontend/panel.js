// The frame: routing, the subscription, and what every view is handed.
import { LitElement, html, keyed, nothing } from "./vendor/lit.js";
import { ROOT, link, navigate } from "./navigation.js";
import { icon } from "./parts.js";
import { styles } from "./styles.js";
import { clockFor } from "./time.js";
import { alertStrip, waitingCards } from "./cards/waiting.js";
import * as today from "./views/today.js";

const VIEWS = {
  today: { title: "Today", icon: "home-heart", forResponders: true },
  incidents: { title: "Incidents", icon: "alert-circle-outline", forResponders: true },
  routines: { title: "Routines", icon: "format-list-numbered" },
  live: { tab: "routines" },
  trends: { title: "Trends", icon: "chart-bar" },
  setup: { title: "Set-up", icon: "shield-check-outline" },
};
const PROBLEMS = {
  unauthorized:
    "This page is for the family. An administrator can link your login to a contact in Hearthside’s settings.",
  not_loaded:
    "Hearthside is not running, so nothing is being watched. If Home Assistant is starting, this page will update by itself.",
  failed: "Hearthside could not read how things are. Ring to check.",
  offline:
    "The home cannot be reached, so there is no way to tell how things are. If this lasts, ring to check.",
};
const TOAST_MILLISECONDS = 6000;
/** The home sends its time every minute, and a dead connection can look alive. */
const STALE_MILLISECONDS = 150_000;

class HearthsidePanel extends LitElement {
  static styles = styles;
  static properties = {
    hass: { attribute: false },
    route: { attribute: false },
    narrow: { type: Boolean },
    shown: { state: true },
    choices: { state: true },
    toast: { state: true },
  };

  choices = {};

  connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    // Home Assistant puts a hidden panel away, and what it showed would come back as news.
    this.shown = undefined;
    this.unsubscribe();
  }

  get place() {
    const [, view, item] = (this.route?.path ?? "").split("/");
    return Object.hasOwn(VIEWS, view) ? { view, item: item || undefined } : { view: "today" };
  }

  willUpdate() {
    if (!this.hass || !this.isConnected) return;
    const message = { type: "hearthside/panel/subscribe", ...this.place, ...this.choices };
    const key = JSON.stringify(message);
    if (key !== this.following) this.subscribe(message, key);
  }

  subscribe(message, key) {
    this.unsubscribe();
    this.following = key;
    const { view, item } = message;
    const code = view === "today" ? today : import(`./views/${view}.js`);
    const show = async (event) => {
      const { render } = await Promise.resolve(code).catch(() => ({}));
      if (this.following !== key) return;
      this.shown = render ? { ...event, name: view, item, render } : { problem: "offline" };
      clearTimeout(this.staleTimer);
      if (event.home)
        this.staleTimer = setTimeout(
          () => (this.shown = { ...this.shown, problem: "offline" }),
          STALE_MILLISECONDS,
        );
    };
    this.subscription = this.hass.connection.subscribeMessage(show, message).catch((error) => {
      show({ problem: error.code in PROBLEMS ? error.code : "failed" });
    });
  }

  unsubscribe() {
    this.subscription?.then((stop) => stop?.()).catch(() => {});
    this.subscription = this.following = undefined;
  }

  tell(text, isError = false) {
    clearTimeout(this.toastTimer);
    this.toast = text ? { text, isError } : undefined;
    if (!isError) this.toastTimer = setTimeout(() => (this.toast = undefined), TOAST_MILLISECONDS);
  }

  /** Resolves to the command's result, or shows its error and resolves to nothing. */
  async send(command, fields, done) {
    try {
      const result = await this.hass.callWS({ type: `hearthside/panel/${command}`, ...fields });
      this.tell(done);
      return result;
    } catch (error) {
      this.tell(error.message ?? "The home could not be reached, so this may not have been done.", true);
    }
  }

  get context() {
    const { home, view, item } = this.shown;
    return {
      hass: this.hass,
      home,
      view,
      item,
      her: home.resident.name,
      forHer: { resident: home.resident.id },
      clock: clockFor(this.hass, home),
      choices: this.choices,
      choose: (choice) => (this.choices = { ...this.choices, ...choice }),
      can: (operation) => home.operations.includes(operation),
      tell: this.tell.bind(this),
      send: this.send.bind(this),
      call: (operation, args = {}, done) => this.send("call", { operation, arguments: args }, done),
    };
  }

  updated() {
    const { name, item } = this.shown ?? {};
    if (`${name}/${item}` === this.scrolledTo) return;
    this.scrolledTo = `${name}/${item}`;
    const card = name === "today" && item && this.renderRoot.getElementById(item);
    if (card) card.scrollIntoView({ block: "center" });
    else this.renderRoot.querySelector(".page").scrollTo(0, 0);
  }

  render() {
    const menu = () => this.dispatchEvent(new Event("hass-toggle-menu", { bubbles: true, composed: true }));
    const needsMenu = this.narrow || this.hass?.dockedSidebar === "always_hidden";
    return html` <div class="bar">
        ${needsMenu ? html`<button class="icon" aria-label="Sidebar" @click=${menu}>${icon("menu")}</button>` : nothing}
        <h1>Hearthside</h1>
        ${this.residentPicker()}
      </div>
      <nav aria-label="Hearthside">${this.tabs()}</nav>
      <div class="page" role="main" tabindex="0"><div class="content">${this.content()}</div></div>
      <div class="toasts" role="status">
        ${
          this.toast
            ? html`<div class="toast ${this.toast.isError ? "error" : ""}">
                <span>${this.toast.text}</span>
                <button class="icon" aria-label="Dismiss" @click=${() => this.tell()}>
                  ${icon("close")}
                </button>
              </div>`
            : nothing
        }
      </div>`;
  }

  residentPicker() {
    const home = this.shown?.home;
    if (!home || Object.keys(home.residents).length < 2) return nothing;
    return html`<select
      aria-label="Resident"
      @change=${(event) => this.context.choose({ resident: event.target.value })}
    >
      ${Object.entries(home.residents).map(([id, name]) => html`<option value=${id} .selected=${id === home.resident.id}>${name}</option>`)}
    </select>`;
  }

  tabs() {
    const current = VIEWS[this.place.view].tab ?? this.place.view;
    return Object.entries(VIEWS)
      .filter(([, view]) => view.title && (view.forResponders || this.shown?.home?.is_family))
      .map(
        ([name, view]) =>
          html`<a
            href="${ROOT}/${name}"
            aria-current=${name === current ? "page" : nothing}
            @click=${navigate}
            >${icon(view.icon)}<span>${view.title}</span></a
          >`,
      );
  }

  content() {
    if (!this.shown) return html`<p class="quiet">Looking…</p>`;
    const problem = this.hass.connected === false ? "offline" : this.shown.problem;
    const warning = problem
      ? html`<section class="card tone-warning" role="alert">
          <p>${PROBLEMS[problem]}</p>
          ${problem === "unauthorized" && this.place.view !== "today" ? link("today", "Go to Today") : nothing}
        </section>`
      : nothing;
    if (!this.shown.home) return warning;
    const { context, shown } = this;
    // Hidden, not removed, so that a dropped connection loses nothing that was typed.
    return html`${warning}
      <div class="stack" ?hidden=${Boolean(problem)}>
        ${alertStrip(context, shown.name)} ${waitingCards(context)}
        ${keyed(`${shown.name}/${context.home.resident.id}`, shown.render(context))}
      </div>`;
  }
}

if (!customElements.get("hearthside-panel")) customElements.define("hearthside-panel", HearthsidePanel);
