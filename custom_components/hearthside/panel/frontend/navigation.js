// Moving about without reloading Home Assistant.
import { html } from "./vendor/lit.js";

export const ROOT = "/hearthside";
export const SETTINGS = "/config/integrations/integration/hearthside";

export function go(place) {
  history.pushState(null, "", place.startsWith("/") ? place : `${ROOT}/${place}`);
  window.dispatchEvent(new CustomEvent("location-changed", { detail: {} }));
}

export function navigate(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(event.currentTarget.pathname);
}

export const link = (place, content, kind = "button") =>
  html`<a class=${kind} href=${place.startsWith("/") ? place : `${ROOT}/${place}`} @click=${navigate}
    >${content}</a
  >`;
