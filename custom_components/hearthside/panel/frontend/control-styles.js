import { css } from "./vendor/lit.js";

export const controlStyles = css`
  a {
    color: var(--ink);
  }
  button,
  .button {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    max-width: 100%;
    min-height: 44px;
    padding: 4px 16px;
    border: 1px solid var(--divider-color);
    border-radius: 22px;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
    font-size: 15px;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
    --mdc-icon-size: 20px;
  }
  .primary {
    border-color: transparent;
    background: var(--fill);
    color: white;
  }
  .small {
    padding-inline: 8px;
    border: 0;
    background: none;
  }
  .danger {
    color: color-mix(in srgb, var(--bad) 60%, var(--primary-text-color));
  }
  .icon {
    width: 44px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    --mdc-icon-size: 24px;
  }
  button:disabled,
  [aria-busy="true"] {
    opacity: 0.5;
    cursor: default;
  }
  :focus-visible,
  .button:has(:focus-visible) {
    outline: 2px solid var(--ink);
  }
  .unseen {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  label:not(.button),
  legend {
    display: block;
    padding: 0;
    font-size: 14px;
    font-weight: 500;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  input,
  select,
  textarea {
    display: block;
    width: 100%;
    min-height: 44px;
    padding: 8px 12px;
    border: 1px solid color-mix(in srgb, var(--plain) 70%, var(--paper));
    border-radius: 8px;
    background: var(--paper);
    color: var(--primary-text-color);
    font: inherit;
    font-size: 16px;
    font-weight: 400;
  }
  textarea {
    field-sizing: content;
    resize: vertical;
  }
  ::placeholder {
    color: var(--secondary-text-color);
  }
  label.tick {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 36px;
  }
  .tick input {
    flex: none;
    width: 20px;
    min-height: 20px;
    margin: 0;
    accent-color: var(--fill);
  }
  .say {
    display: flex;
    align-items: flex-end;
    gap: 8px;
  }
  summary {
    padding-block: 10px;
    color: var(--ink);
    font-size: 14px;
    font-weight: 500;
    cursor: pointer;
  }
  code {
    padding: 8px;
    border-radius: 8px;
    background: var(--primary-background-color);
    user-select: all;
  }
`;
