// The axes and the curves on screen, as Plotly figures.

import { paint } from "../ui/theme.js";
import { LINE_WIDTH } from "./painter.js";

/**
 * The margins add up alike across and down, which keeps the plotting area square.
 * @param {Theme} theme
 */
export function margins({ scale }) {
  const [l, b, r] = [30, 22, 2].map((pixels) => Math.round(pixels * scale));
  return { l, b, r, t: l + r - b };
}

/** @type {(frame: Frame, k: number, separators: string) => string[]} */
export const tickTexts = (frame, k, [decimal]) =>
  frame
    .ticks(k)
    .map((x) =>
      (x && frame.axes[k].tick >= 1e6 ? x.toExponential().replace("+", "") : String(x))
        .replaceAll("-", "−")
        .replace(".", decimal),
    );

/**
 * An axis's grid lines, at round values of the data's own units.
 * @param {Frame} frame
 * @param {number} k
 * @param {string} separators
 */
function ticks(frame, k, separators) {
  const { mean, deviation, tick } = frame.axes[k];
  if (frame.plain) return { dtick: tick, tick0: 0 };
  const [values, ticktext] = [frame.ticks(k), tickTexts(frame, k, separators)];
  // The margin at the left has room for four digits.
  const tickangle = k && ticktext.some((text) => text.length > 4) ? -90 : 0;
  return { tickvals: values.map((x) => (x - mean) / deviation), ticktext, tickangle, zeroline: false };
}

/**
 * @param {Frame} frame
 * @param {Theme} theme
 * @param {string} separators
 */
export function layout(frame, theme, separators, axesVisible = true) {
  const margin = margins(theme);
  const side = frame.size + margin.l + margin.r;
  const axis = {
    type: "linear",
    visible: axesVisible,
    fixedrange: true,
    tickangle: 0,
    exponentformat: "SI",
    gridcolor: theme.named.grid,
    zerolinecolor: theme.named.grid,
    zerolinewidth: 2,
    ticklabelstandoff: 3,
  };
  return {
    width: side,
    height: side,
    margin: { ...margin, autoexpand: false },
    xaxis: { ...axis, ...ticks(frame, 0, separators), range: [frame.left, frame.right] },
    yaxis: { ...axis, ...ticks(frame, 1, separators), range: [frame.bottom, frame.top] },
    showlegend: false,
    hovermode: false,
    dragmode: false,
    separators,
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    font: { family: theme.font, size: 12 * theme.scale, color: theme.named.muted },
  };
}

/**
 * @param {Vec[][]} paths
 * @param {Stroke} stroke
 * @param {Theme} theme
 */
export function lineTrace(paths, stroke, theme) {
  // Plotly takes a typed array as it is, and breaks the line at each NaN.
  const [x, y] = [0, 1].map(() =>
    new Float64Array(paths.reduce((sum, path) => sum + path.length + 1, 0)).fill(NaN),
  );
  let k = 0;
  for (const path of paths) {
    for (const at of path) {
      x[k] = at[0];
      y[k++] = at[1];
    }
    k++;
  }
  return {
    type: "scatter",
    mode: "lines",
    x,
    y,
    opacity: stroke.opacity ?? 1,
    hoverinfo: "skip",
    line: {
      color: paint(theme, stroke.colour ?? "ink"),
      width: (stroke.width ?? LINE_WIDTH) * theme.scale,
      dash: stroke.dash ? `${6 * theme.scale}px,${5 * theme.scale}px` : "solid",
    },
  };
}
