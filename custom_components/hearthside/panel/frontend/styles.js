import { css } from "./vendor/lit.js";
import { chartStyles } from "./charts/styles.js";
import { controlStyles } from "./control-styles.js";

const frame = css`
  :host {
    /* A theme's own blue is too pale for text, so it is mixed for contrast. */
    --ink: color-mix(in srgb, var(--primary-color) 60%, var(--primary-text-color));
    --fill: color-mix(in srgb, var(--primary-color) 72%, black);
    --good: var(--success-color);
    --warning: var(--warning-color);
    --bad: var(--error-color);
    --plain: var(--secondary-text-color);
    --paper: var(--card-background-color);
    position: relative;
    display: flex;
    flex-direction: column;
    height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
    background: var(--primary-background-color);
    color: var(--primary-text-color);
    font: 400 16px/1.45 var(--ha-font-family-body, Roboto, sans-serif);
    overflow-wrap: anywhere;
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
  }
  h1 {
    flex: 1;
    padding-inline: 12px;
    font-size: 20px;
    font-weight: 400;
  }
  h2 {
    font-size: 18px;
    font-weight: 500;
  }
  h3 {
    font-size: 16px;
    font-weight: 500;
  }
  ul,
  ol {
    padding-inline-start: 22px;
  }
  .bar,
  nav {
    flex: none;
    display: flex;
    background: var(--app-header-background-color);
    color: var(--app-header-text-color);
  }
  .bar {
    align-items: center;
    height: 56px;
    padding-inline: 8px;
  }
  .bar select {
    width: auto;
  }
  nav {
    justify-content: center;
    border-bottom: 1px solid var(--divider-color);
  }
  nav a {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 12px 20px;
    border-bottom: 2px solid transparent;
    color: inherit;
    font-size: 14px;
    text-decoration: none;
    white-space: nowrap;
  }
  nav a[aria-current] {
    border-color: currentColor;
    font-weight: 700;
  }
  .page {
    position: relative;
    flex: 1;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .content {
    max-width: 1040px;
    margin: auto;
    padding: 16px;
  }
  /* Below the page and not over it, where an error would cover the button to try again. */
  .toasts {
    display: flex;
    justify-content: center;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 560px;
    margin: 8px;
    padding: 4px 4px 4px 16px;
    border-radius: 8px;
    background: #303030;
    color: white;
  }
  .toast.error {
    background: #9c1c13;
  }
  @media (max-width: 700px) {
    .bar {
      border-bottom: 1px solid var(--divider-color);
    }
    nav {
      order: 1;
      border-top: 1px solid var(--divider-color);
      border-bottom: 0;
    }
    nav a {
      flex: 1;
      flex-direction: column;
      gap: 0;
      padding: 6px 0;
      font-size: 12px;
    }
    .content {
      padding: 12px;
    }
  }
`;

const cards = css`
  .stack,
  .card {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .columns {
    columns: 2 380px;
    gap: 12px;
    margin-bottom: -12px;
  }
  .columns .card {
    margin-bottom: 12px;
    break-inside: avoid;
  }
  .columns > :not(.card) {
    display: block;
    break-inside: avoid;
  }
  .card {
    padding: 16px;
    border: 1px solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--paper);
  }
  .tone-good {
    --tone: var(--good);
  }
  .tone-warning {
    --tone: var(--warning);
  }
  .tone-bad {
    --tone: var(--bad);
  }
  .tone-plain {
    --tone: var(--plain);
  }
  .card[class*="tone-"],
  .tile[class*="tone-"] {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 12%, var(--paper));
  }
  .headline {
    display: flex;
    align-items: center;
    gap: 12px;
    font-size: 24px;
    line-height: 1.2;
  }
  .headline ha-icon {
    --mdc-icon-size: 44px;
    color: var(--tone);
  }
  .quiet {
    color: var(--secondary-text-color);
    font-size: 14px;
  }
  [class*="tone-"] .quiet {
    color: inherit;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .as-typed {
    white-space: pre-wrap;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .chip {
    padding: 2px 10px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 22%, var(--paper));
    color: var(--primary-text-color);
    font-size: 14px;
    white-space: nowrap;
  }
  .rows {
    padding: 0;
    list-style: none;
  }
  .rows > li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-block: 8px;
  }
  .rows > li + li {
    border-top: 1px solid var(--divider-color);
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
    gap: 8px;
    padding: 0;
    list-style: none;
  }
  .tile {
    padding: 8px 12px;
    border: 1px solid var(--divider-color);
    border-radius: 8px;
    font-size: 14px;
  }
  .tile b {
    display: block;
    font-size: 16px;
    font-weight: 500;
  }
  .picture {
    align-self: flex-start;
    max-width: 100%;
    max-height: 180px;
    border-radius: 8px;
  }
  .instruction {
    font-size: 20px;
  }
  .transcript {
    display: flex;
    flex-direction: column-reverse;
    max-height: 45vh;
    overflow-y: auto;
  }
  .transcript ol {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 0;
    list-style: none;
  }
  .transcript .quiet {
    text-align: center;
  }
  .turn {
    align-self: flex-end;
    max-width: 85%;
    padding: 6px 12px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 16%, var(--paper));
  }
  .turn.resident {
    --tone: var(--plain);
    align-self: flex-start;
  }
  .turn.family {
    --tone: var(--good);
  }
  .turn small {
    display: block;
  }
  .step {
    padding: 4px 12px;
    border: 1px solid var(--divider-color);
    border-radius: 8px;
  }
  details details {
    margin-inline-start: 8px;
  }
  .step > .stack {
    padding-bottom: 8px;
  }
  .step > .line {
    gap: 0;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
    gap: 16px;
    padding-block: 8px;
  }
`;

export const styles = [frame, cards, controlStyles, chartStyles];
