import { css } from "../vendor/lit.js";

export const chartStyles = css`
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  svg text {
    fill: var(--secondary-text-color);
    font-size: 12px;
  }
  svg line {
    stroke: var(--divider-color);
  }
  svg line.usual {
    stroke: var(--secondary-text-color);
    stroke-dasharray: 4 4;
  }
  svg rect {
    fill: var(--tone, var(--primary-color));
  }
  figcaption {
    margin-bottom: 4px;
    font-size: 14px;
  }
  .plot {
    padding: 8px 0 0 40px;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    padding: 0;
    font-size: 13px;
    list-style: none;
  }
  .key svg {
    display: inline;
    width: 10px;
    height: 10px;
  }
  .scroll {
    overflow-x: auto;
  }
  details .scroll {
    max-height: 320px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 14px;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 6px;
    border-bottom: 1px solid var(--divider-color);
    text-align: start;
  }
  th {
    font-weight: 500;
  }
  td {
    white-space: nowrap;
  }
  tbody th {
    font-weight: 400;
  }
`;
