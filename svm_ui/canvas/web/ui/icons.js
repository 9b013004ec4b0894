// Line icons on a 20 × 20 grid, and the shapes of the classes.

import { outline } from "../plot/shapes.js";
import { CLASSES } from "./theme.js";

/** @type {Record<string, string>} */
const PATHS = {
  erase: "M8 16 3.5 11.5 11.5 3.5 17 9 10 16ZM7 8l5.5 5.5M10 16h7",
  flip: "M3 7h13l-3.5-3.5M17 13H4l3.5 3.5",
  undo: "M7.5 4 3.5 8l4 4M4 8h8a4.2 4.2 0 0 1 0 8.4H9",
  redo: "M12.5 4l4 4-4 4M16 8H8a4.2 4.2 0 0 0 0 8.4h3",
  clear: "M4 6h12M8 6V3.5h4V6M5.5 6l.8 10.5h7.4L14.5 6M8.5 9v4.5M11.5 9v4.5",
  reset: "M4 10a6 6 0 1 0 2-4.5L4 7.5M4 3.5v4h4",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  copy: "M7.5 7.5h9v9h-9ZM4 12.5v-9h9",
  previous: "M12 4.5 6.5 10l5.5 5.5",
  next: "M8 4.5l5.5 5.5L8 15.5",
  up: "M4.5 12.5 10 7l5.5 5.5",
  down: "M4.5 7.5 10 13l5.5-5.5",
  share: "M10 12V3M6.5 6 10 2.5 13.5 6M6.5 9H4.5v8h11V9h-2",
  text: "M4 5h12M4 10h12M4 15h7",
  onward: "M4.5 4.5 10 10l-5.5 5.5M10.5 4.5 16 10l-5.5 5.5",
  add: "M10 4v12M4 10h12",
  pause: "M7 4v12M13 4v12",
  play: "M6 4l10 6-10 6Z",
};

/** @param {string} inner */
const svg = (inner) => `<svg class="svm-icon" viewBox="0 0 20 20" aria-hidden="true">${inner}</svg>`;

/** @param {string} name */
export const icon = (name) => svg(`<path d="${PATHS[name]}"/>`);

/** @param {number} label */
export function classIcon(label) {
  const { colour, symbol } = CLASSES[label] ?? CLASSES[1];
  return svg(
    `<path transform="translate(10 10)" d="${outline(symbol, 6)}" fill="${colour}" stroke-width="1"/>`,
  );
}

const SAMPLES = {
  line: 'path d="M1 10h18"',
  ring: 'circle cx="10" cy="10" r="7.6"',
  specks: 'path d="M5 7h1v1H5zM13 5h1v1h-1zM10 13h1v1h-1z"',
};

/**
 * A sample of a mark, for a legend.
 * @param {keyof typeof SAMPLES} shape
 * @param {boolean} dash
 */
export function sample(shape, dash) {
  const dashes = dash ? 'stroke-dasharray="3 3" stroke-linecap="butt"' : "";
  return svg(`<${SAMPLES[shape]} ${dashes}/>`);
}
