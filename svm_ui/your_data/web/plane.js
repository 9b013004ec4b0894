// One machine's two classes over its f. With one predictor, f itself is the second axis.

import { loops } from "../../canvas/web/math/contours.js";
import { memo } from "../../canvas/web/memo.js";
import { chart } from "../../canvas/web/ui/chart.js";
import { escaped } from "../../canvas/web/ui/dom.js";
import { CLASSES } from "../../canvas/web/ui/theme.js";
import { named } from "./parts.js";

/**
 * @param {DataPane} pane
 * @param {Flat} flat
 */
function planeFigure(pane, flat) {
  const { ink, muted } = pane.theme.named;
  const [xs, ys] = flat.ticks;
  const size = (flat.points.length < 300 ? 8 : 5) * pane.theme.scale;
  /** @type {(points: (number | boolean | null)[][], look: object) => object} */
  const trace = (points, look) => ({
    x: points.map(([x]) => x),
    y: points.map(([, y]) => y),
    showlegend: false,
    ...look,
  });
  /** @type {(level: number) => Vec[][]} */
  const curves = (level) =>
    ys ? loops({ xs, ys, z: Float64Array.from(flat.f) }, level) : [xs.map((x) => [x, level])];
  const levels = [-1, 0, 1].map((level) =>
    trace(
      curves(level).flatMap((loop) => [...loop, ...(ys ? [loop[0]] : []), [null, null]]),
      {
        mode: "lines",
        line: { color: level ? muted : ink, width: level ? 1 : 2, dash: level ? "dash" : "solid" },
      },
    ),
  );
  const path = curves(0)
    .map((loop) => `M${loop.map((at) => at.map((x) => x.toFixed(12)).join()).join("L")}Z`)
    .join("");
  const shade = {
    type: "path",
    path,
    fillrule: "evenodd",
    fillcolor: `${CLASSES[1].colour}1f`,
    line: { width: 0 },
    layer: "below",
  };
  const sides = [1, -1].map((y, k) =>
    trace(
      flat.points.filter((point) => point[2] === y),
      {
        mode: "markers",
        marker: { color: CLASSES[y].colour, symbol: CLASSES[y].symbol, size },
        name: escaped(named(pane, flat.classes[k]).slice(0, 18)),
        showlegend: true,
      },
    ),
  );
  const rings = trace(
    flat.points.filter((point) => point[3]),
    { mode: "markers", marker: { symbol: "circle-open", size: size + 7, color: muted } },
  );
  const curve = ys
    ? []
    : [
        trace(
          xs.map((x, k) => [x, flat.f[k]]),
          { mode: "lines", line: { color: pane.theme.named.accent } },
        ),
      ];
  const titles = flat.axes.length
    ? flat.titles.map((title) => escaped(named(pane, title)))
    : (flat.kind === "along_f" ? [0, 1] : [1, 2]).map((k) =>
        k ? pane.words.t("dual.component", { k }) : "f(x)",
      );
  // The loops close along the rim of the grid, which is left just out of sight.
  /** @type {(ticks: number[] | undefined, text: string) => object} */
  const axis = (ticks, text) => ({
    title: { text, standoff: 4 },
    showgrid: false,
    zeroline: false,
    automargin: true,
    ...(ticks && { range: [ticks[1], ticks.at(-2)] }),
  });
  return {
    data: [...levels, ...curve, ...sides, rings],
    layout: {
      xaxis: axis(xs, titles[0]),
      yaxis: axis(ys, titles[1] ?? "f(x)"),
      shapes: ys && path ? [shade] : [],
      showlegend: true,
      legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" },
    },
  };
}

/**
 * @param {DataPane} pane
 * @param {() => Flat | null | undefined} flat
 * @param {number} height
 */
export function planeChart(pane, flat, height) {
  const figure = memo((/** @type {Flat} */ of, /** @type {unknown} */ _theme) => planeFigure(pane, of));
  const build = () => {
    const of = flat();
    return of ? figure(of, pane.theme) : null;
  };
  const node = chart(pane, { name: pane.words.t("dual.plot"), height, build });
  pane.watch(() => node.toggleAttribute("hidden", !flat()));
  return node;
}
