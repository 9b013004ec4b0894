// Marks as a Plotly figure: the axes and curves on screen, and everything for an exported image.

import { escaped } from "../ui/dom.js";
import { CLASSES, paint } from "../ui/theme.js";
import { FONT_SIZE } from "./labels.js";
import { areaOpacity, HANDLE_RADIUS, LINE_WIDTH, POINT_RADIUS } from "./painter.js";

const LEGEND_LINE = 22;

/**
 * The margins add up alike across and down, which keeps the plotting area square.
 * @param {Theme} theme
 */
export function margins({ scale }) {
  const [l, b, r] = [30, 22, 2].map((pixels) => Math.round(pixels * scale));
  return { l, b, r, t: l + r - b };
}

/**
 * An axis's grid lines, at round values of the data's own units.
 * @param {Frame} frame
 * @param {number} k
 * @param {string} separators
 */
function ticks(frame, k, [decimal]) {
  const { mean, deviation, tick } = frame.axes[k];
  if (frame.plain) return { dtick: tick, tick0: 0 };
  const values = frame.ticks(k);
  const ticktext = values.map((x) =>
    (x && tick >= 1e6 ? x.toExponential().replace("+", "") : String(x))
      .replaceAll("-", "−")
      .replace(".", decimal),
  );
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

/**
 * @param {Mark[]} marks
 * @param {import("./labels.js").Placed[]} texts
 * @param {Frame} frame
 * @param {Theme} theme
 * @param {string} separators
 * @param {[number, string][]} classes Labels and their names, for a legend under the plot.
 */
export function wholeFigure(marks, texts, frame, theme, separators, classes) {
  const { scale } = theme;
  /** @type {object[][]} */
  const [curves, shapes, annotations] = [[], [], []];
  /** @type {{at: Vec, symbol: string, size: number, colour: string, opacity: number}[]} */
  const dots = [];
  for (const mark of marks) {
    const stroke = /** @type {Stroke} */ (mark);
    const colour = paint(theme, mark.type === "point" ? mark.label : (stroke.colour ?? "ink"));
    const opacity = mark.type === "area" ? areaOpacity(mark, theme) : (stroke.opacity ?? 1);
    if (mark.type === "area" && mark.loops.length) {
      const path = mark.loops
        .map((loop) => `M${loop.map((at) => at.map((x) => x.toFixed(12))).join("L")}Z`)
        .join("");
      shapes.push({
        type: "path",
        path,
        fillrule: "evenodd",
        fillcolor: colour,
        opacity,
        layer: "below",
        line: { width: 0 },
      });
    } else if (mark.type === "curve") curves.push(lineTrace(mark.paths, mark, theme));
    else if (mark.type === "line") curves.push(lineTrace([mark.points], mark, theme));
    else if (mark.type === "arrow") {
      const [[ax, ay], [x, y]] = [mark.from, mark.to];
      annotations.push({
        x,
        y,
        ax,
        ay,
        axref: "x",
        ayref: "y",
        text: "",
        arrowhead: 2,
        arrowcolor: colour,
        arrowwidth: 2,
      });
    } else if (mark.type === "ring") {
      const [[xanchor, yanchor], r] = [mark.at, mark.radius * scale];
      const line = { color: colour, width: mark.width ?? LINE_WIDTH, dash: mark.dash ? "4px,3px" : "solid" };
      shapes.push({
        type: "circle",
        xsizemode: "pixel",
        ysizemode: "pixel",
        xanchor,
        yanchor,
        x0: -r,
        x1: r,
        y0: -r,
        y1: r,
        line,
      });
    } else if (mark.type === "point")
      dots.push({
        at: mark.at,
        symbol: CLASSES[mark.label].symbol,
        size: mark.size ?? POINT_RADIUS,
        colour,
        opacity,
      });
    else if (mark.type === "handle")
      dots.push({
        at: mark.at,
        symbol: "circle",
        size: 0.8 * HANDLE_RADIUS,
        colour: theme.named.accent,
        opacity,
      });
  }
  for (const { x, y, mark } of texts) {
    const at = frame.toData([x, y]);
    const font = { size: FONT_SIZE * scale, color: paint(theme, mark.colour ?? "ink") };
    annotations.push({ x: at[0], y: at[1], text: escaped(mark.text), showarrow: false, font });
  }
  const points = {
    type: "scatter",
    mode: "markers",
    cliponaxis: false,
    x: dots.map((dot) => dot.at[0]),
    y: dots.map((dot) => dot.at[1]),
    marker: {
      symbol: dots.map((dot) => dot.symbol),
      size: dots.map((dot) => 2 * dot.size * scale),
      color: dots.map((dot) => dot.colour),
      opacity: dots.map((dot) => dot.opacity),
      line: { color: theme.named.ink, width: 1 },
    },
  };
  const base = layout(frame, theme, separators);
  // Plotly's own legend clips a name where the file's typeface is wider than the page's.
  const line = LEGEND_LINE * scale;
  const keys = classes.map(([label, name], k) => ({
    ...{ xref: "paper", yref: "paper", x: 0, y: 0, xanchor: "left", yanchor: "top", showarrow: false },
    yshift: -base.margin.b - k * line,
    text: `<span style="color: ${paint(theme, label)}">${label > 0 ? "●" : "■"}</span> ${escaped(name)}`,
    font: { size: FONT_SIZE * scale, color: theme.named.ink },
  }));
  const room = line * keys.length;
  return {
    data: [...curves, points],
    layout: {
      ...base,
      height: base.height + room,
      margin: { ...base.margin, b: base.margin.b + room },
      paper_bgcolor: theme.named.paper,
      shapes,
      annotations: [...annotations, ...keys],
    },
  };
}
