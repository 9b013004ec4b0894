// Plotly's traces and axis titles for the small charts, in the theme's colours and sizes.

import { CLASSES, paint } from "./theme.js";

/** @typedef {(number | null)[]} Values */

/** @type {(theme: Theme, x: Values, y: Values, stroke?: {steps?: boolean} & Stroke) => object} */
export const lineTrace = (theme, x, y, { steps, colour = "accent", width = 2.2, dash, opacity } = {}) => ({
  x,
  y,
  mode: "lines",
  opacity,
  line: {
    color: paint(theme, colour),
    width: width * theme.scale,
    dash: dash ? "dot" : "solid",
    shape: steps ? "hvh" : "linear",
  },
});

/** @type {(theme: Theme, x: Values, y: Values, look?: {colour?: Colour, size?: number, symbol?: string}) => object} */
export const dotTrace = (theme, x, y, { colour = "accent", size = 13, symbol } = {}) => ({
  x,
  y,
  mode: "markers",
  cliponaxis: false,
  marker: {
    size: size * theme.scale,
    color: paint(theme, colour),
    symbol: symbol || (typeof colour === "number" ? CLASSES[colour].symbol : "circle"),
    line: { color: theme.named.paper, width: 1 },
  },
});

/** @type {(theme: Theme, text: string) => object} */
export const axisTitle = ({ scale }, text) => ({ text, standoff: 4, font: { size: 12 * scale } });
