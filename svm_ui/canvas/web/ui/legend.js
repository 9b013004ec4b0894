// The key to a lesson's plot or chart.

import { readout } from "./controls.js";
import { line } from "./formula.js";
import { sample } from "./icons.js";
import { CLASSES } from "./theme.js";

/** @type {(shape: Parameters<typeof sample>[0], text: string, look?: {dash?: boolean, colour?: Colour}) => string} */
export const legendEntry = (shape, text, { dash = false, colour = "ink" } = {}) =>
  `<span style="color: ${typeof colour === "number" ? CLASSES[colour].colour : `var(--${colour})`}">${sample(shape, dash)}</span>${text}`;

/** @type {(board: Board, entries: () => string[]) => HTMLElement} */
export const legendRow = (board, entries) => readout(board, () => line(...entries()), "svm-legend");
