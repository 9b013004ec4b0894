// Colours and sizes for the plot, following Streamlit's theme.

/**
 * One colour and one shape a class.
 * @type {Record<number, {colour: string, symbol: string}>}
 */
export const CLASSES = {
  1: { colour: "#0072B2", symbol: "circle" },
  [-1]: { colour: "#E69F00", symbol: "square" },
  2: { colour: "#009E73", symbol: "triangle-up" },
  3: { colour: "#CC79A7", symbol: "diamond" },
  4: { colour: "#D55E00", symbol: "cross" },
};

const LIGHT = { muted: "#5a6075", grid: "#1c203014", accent: "#5143c4", good: "#0a7548", bad: "#c0262d" };
const DARK = { muted: "#a7adc2", grid: "#e9ebf31a", accent: "#b3aaff", good: "#5fd6a0", bad: "#ff8f8f" };

/** @typedef {{dark: boolean, scale: number, font: string, named: Record<string, string>}} Theme */

/**
 * @param {HTMLElement} node An element under Streamlit's theme variables.
 * @returns {Theme}
 */
export function readTheme(node) {
  const style = getComputedStyle(node);
  const [red, green, blue] = (style.color.match(/[\d.]+/g) ?? []).map(Number);
  const dark = red + green + blue > 384;
  const paper = style.getPropertyValue("--st-background-color").trim() || (dark ? "#000" : "#fff");
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return {
    dark,
    scale: rem / 16,
    font: style.fontFamily,
    named: { ink: style.color, paper, ...(dark ? DARK : LIGHT) },
  };
}

/**
 * @param {Theme} theme
 * @param {Colour} colour
 */
export function paint(theme, colour) {
  return typeof colour === "number"
    ? (CLASSES[colour] ?? CLASSES[1]).colour
    : (theme.named[colour] ?? colour);
}
