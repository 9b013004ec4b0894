// What must keep up with a dragged point: its ξ on the plot, and its dot on the hinge loss.

import { position } from "../../../canvas/web/math/geometry.js";
import { ringMarks } from "../../../canvas/web/plot/marks.js";
import { chart } from "../../../canvas/web/ui/chart.js";
import { paint } from "../../../canvas/web/ui/theme.js";
import { axisTitle, dotTrace, lineTrace } from "../../../canvas/web/ui/traces.js";

// A previewed ξ below this is a point on its edge.
const NEARLY = 1e-4;
const SHADE = {
  type: "rect",
  layer: "below",
  yref: "paper",
  y0: 0,
  y1: 1,
  opacity: 0.11,
  line: { width: 0 },
};

/** @type {(board: Board, yf: number) => number} */
const hinge = ({ solution }, yf) => (1 - yf > (solution.answer ? 0 : NEARLY) ? 1 - yf : 0);

/** @param {Board} board */
function figure(board) {
  const { model, scene, theme, words, selected } = board;
  if (!model?.converged) return null;
  const yf = Array.from(model.yf);
  const [low, high] = [Math.min(-2, Math.min(...yf) - 0.3), Math.max(3, Math.max(...yf) + 0.3)];
  const zones = [
    { x0: low, x1: 0, color: paint(theme, "bad"), text: "ξ > 1" },
    { x0: 0, x1: 1, color: paint(theme, "muted"), text: "0 < ξ ≤ 1" },
    { x0: 1, x1: high, color: paint(theme, "good"), text: "ξ = 0" },
  ];
  /** @type {(xs: number[], colour: number, size: number) => object} */
  const dots = (xs, colour, size) => {
    const slacks = xs.map((x) => hinge(board, x));
    return dotTrace(theme, xs, slacks, { colour, size });
  };
  const ofClass = (/** @type {number} */ label) => yf.filter((_, i) => scene.points[i][2] === label);
  return {
    data: [
      lineTrace(theme, [low, 1, high], [1 - low, 0, 0], { colour: "ink" }),
      ...[1, -1].map((label) => dots(ofClass(label), label, 8)),
      dots([yf[selected ?? 0]], scene.points[selected ?? 0][2], 18),
    ],
    layout: {
      xaxis: { range: [low, high], dtick: high - low < 12 ? 1 : undefined, title: axisTitle(theme, "y·f") },
      yaxis: { range: [-0.13 * (1 - low), 1.1 * (1 - low)], title: axisTitle(theme, words.t("loss")) },
      shapes: zones.map(({ x0, x1, color }) => ({ ...SHADE, x0, x1, fillcolor: color })),
      annotations: zones.map(({ x0, x1, color, text }) => ({
        x: (x0 + x1) / 2,
        y: 1,
        yref: "paper",
        showarrow: false,
        text,
        font: { color },
      })),
    },
  };
}

/** @type {MakeDrawing} */
export const slack = (board) => ({
  node: chart(board, { name: board.words.t("hinge"), height: 190, build: () => figure(board) }),
  marks() {
    const { model, scene, solution, words, selected, history } = board;
    if (!model?.converged) return [];
    const at = position(scene.points[selected ?? 0]);
    const value = `ξ ${solution.answer ? "=" : "≈"} ${words.tidy(hinge(board, model.yf[selected ?? 0]))}`;
    const text = history.past.length || selected !== null ? value : words.t("drag");
    return [
      { type: "ring", at, radius: 12, colour: "accent", width: 13, opacity: 0.3 },
      ...ringMarks(board).filter((mark) => mark.type !== "text"),
      { type: "text", at, text, colour: "accent", bold: true, gap: 20 },
    ];
  },
});
