// A chart of svm_ui/view/charts.py. Its cursor is not Plotly's, so sliding repaints no chart.

import { chart } from "../../../canvas/web/ui/chart.js";
import { readout } from "../../../canvas/web/ui/controls.js";
import { el, escaped, setAttribute } from "../../../canvas/web/ui/dom.js";
import { paint } from "../../../canvas/web/ui/theme.js";
import { axisTitle, dotTrace, lineTrace } from "../../../canvas/web/ui/traces.js";
import { rich } from "../prose.js";
import { legendOf } from "./legend.js";
import { setting } from "./source.js";

/** @type {(block: ViewChart) => Record<"l" | "r" | "t" | "b", number>} In pixels at the normal font size. */
const margins = ({ x, y }) => ({
  l: y.hidden ? 8 : y.title ? 56 : 42,
  r: 16,
  t: 8,
  b: x.hidden ? 6 : x.title ? 40 : 25,
});

/** @type {(board: Board, axis: ViewAxis) => object} */
const axisOf = ({ theme, words }, { title, range, log, percent, ticks, labels, hidden }) => ({
  visible: !hidden,
  type: log ? "log" : "linear",
  tickangle: 0,
  ...(title && { title: axisTitle(theme, escaped(title)) }),
  ...(range && { range: log ? range.map(Math.log10) : range }),
  ...(percent && { tickformat: "~%" }),
  // Plotly would label every minor tick of a log scale.
  ...(log && { dtick: 1, exponentformat: "power" }),
  ...(ticks && {
    tickmode: "array",
    tickvals: ticks,
    ticktext:
      labels?.map(escaped) ?? ticks.map((tick) => (percent ? words.percent : words.num)(Number(tick))),
  }),
});

/** @type {(board: Board, series: NonNullable<ViewChart["series"]>[number], cursor: number) => object[]} */
function tracesOf({ theme }, series, cursor) {
  if (series.type === "shade") return [];
  const { x, y } = series;
  if (series.type === "columns") {
    const color = x.map((_, k) => paint(theme, series.colours[k] ?? "accent"));
    const textfont = { size: 14 * theme.scale, color: theme.named.ink };
    const texts = { text: series.texts.map(escaped), textposition: "outside", textfont, cliponaxis: false };
    return [{ type: "bar", x, y, width: series.width, marker: { color }, ...texts }];
  }
  if (series.type === "scatter") return [dotTrace(theme, x, y, series)];
  if (!series.grows) return [lineTrace(theme, x, y, series)];
  const end = 1 + x.findLastIndex((value) => Number(value) <= cursor);
  return [
    lineTrace(theme, x.slice(0, end), y.slice(0, end), series),
    dotTrace(theme, [x[end - 1]], [y[end - 1]], { colour: series.colour, size: 10 }),
  ];
}

/**
 * @param {Scope} scope
 * @param {() => ViewChart} get
 * @param {boolean} large True in the plot's place.
 */
export function chartBlock({ board, source }, get, large) {
  let series = get().series ?? [];
  const graph = chart(board, {
    name: get().label,
    height: large ? undefined : get().height,
    build() {
      const [block, { theme }] = [get(), board];
      series = block.series ?? series;
      const shades = series.filter((one) => one.type === "shade");
      const margin = Object.entries(margins(block)).map(([side, pixels]) => [side, pixels * theme.scale]);
      return {
        data: series.flatMap((one) =>
          tracesOf(board, one, block.cursor && setting(board.scene, block.cursor)),
        ),
        layout: {
          margin: { ...Object.fromEntries(margin), autoexpand: !block.cursor },
          barmode: "overlay",
          xaxis: axisOf(board, block.x),
          yaxis: axisOf(board, block.y),
          shapes: shades.map(({ low, high, colour }) => ({
            ...{
              type: "rect",
              layer: "below",
              yref: "paper",
              y0: 0,
              y1: 1,
              line: { width: 0 },
              opacity: 0.13,
            },
            ...{ x0: low, x1: high, fillcolor: paint(theme, colour) },
          })),
          annotations: shades.map(({ low, high, colour, text }) => ({
            ...{ x: (low + high) / 2, y: 0.02, yref: "paper", showarrow: false },
            ...{ text: escaped(text ?? ""), font: { color: paint(theme, colour) } },
          })),
        },
      };
    },
  });
  if (large) return graph;
  const cursor = el("div", { class: "svm-cursor" });
  const plot = el("div", { class: "svm-sweep" }, graph, cursor);
  board.watch(() => {
    const block = get();
    const behind = block.cursor ? source.scene?.points !== board.scene.points : source.stale;
    plot.toggleAttribute("data-stale", behind || !block.series);
    const value =
      block.cursor &&
      !series.some((one) => "grows" in one && one.grows) &&
      setting(board.scene, block.cursor);
    cursor.hidden = typeof value !== "number" || !block.x.range;
    if (cursor.hidden) return;
    const [low, high, now] = [...(block.x.range ?? []), value].map(block.x.log ? Math.log : Number);
    const [l, r, t, b] = Object.values(margins(block)).map((pixels) => pixels * board.theme.scale);
    const left = `calc(${l}px + ${(now - low) / (high - low)} * (100% - ${l + r}px))`;
    setAttribute(cursor, "style", `top: ${t}px; bottom: ${b}px; left: ${left}`);
  });
  return el(
    "div",
    {},
    readout(board, () => rich(get().caption ?? "") + legendOf(get().legend), "svm-caption"),
    plot,
  );
}
