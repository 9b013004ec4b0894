// f as a sum of bumps, one for each support vector, added one at a time and cut along a line.

import { decisionGrid, PRACTICALLY_ZERO } from "../../../canvas/web/math/field.js";
import { makeModel, terms } from "../../../canvas/web/math/model.js";
import { levelMarks } from "../../../canvas/web/plot/marks.js";
import { evenStops } from "../../../canvas/web/ui/slider.js";
import { dotTrace, lineTrace } from "../../../canvas/web/ui/traces.js";
import { bands, profile } from "./relief.js";

const LEVELS = [PRACTICALLY_ZERO, 0.1, 0.3, 0.5, 0.7, 0.9, 1.2, 1.6];
const ACROSS = evenStops(-5, 5, 0.05);

/** @type {(model: Model, kept: number[], b: number) => Model} It is no solution, so it has no ‖w‖. */
function only(model, kept, b) {
  const alpha = Array.from(model.alpha, (value, i) => (kept.includes(i) ? value : 0));
  return makeModel(model.scene, { ...model, alpha, b, wNorm: null });
}

/** @param {Board} board The bumps that have been added so far, as `tallest` picks them, and their sum with b. */
function added({ model, scene }) {
  if (!model?.converged) return null;
  const support = [...scene.points.keys()].filter((i) => model.alpha[i] > 0);
  support.sort((i, j) => model.alpha[j] - model.alpha[i]);
  const kept = support.slice(0, Math.round(scene.values.share * support.length));
  return { each: kept.map((i) => only(model, [i], 0)), sum: only(model, kept, model.b) };
}

/** @param {Board} board */
function traces(board) {
  const [{ theme, scene }, now, [x1, x2]] = [board, added(board), board.scene.probe];
  if (!now) return [];
  const cut = (/** @type {Model} */ { f }) => ACROSS.map((x) => f([x, x2]));
  const bumps = now.each.map((bump) => {
    const stroke = { colour: Math.sign(terms(bump)[0][2]), width: 1.2, opacity: 0.4 };
    return { ...lineTrace(theme, ACROSS, cut(bump), stroke), fill: "tozeroy" };
  });
  const sum = lineTrace(theme, ACROSS, cut(now.sum), { colour: "ink", width: 2.8 });
  return [...bumps, sum, dotTrace(theme, [x1], [now.sum.f(scene.probe)])];
}

/** @type {MakeDrawing} */
export const bumps = (board) => ({
  node: profile(board, "bumps", 1.2, traces),
  preview: () => ({ sum: added(board)?.sum.f(board.scene.probe) ?? null }),
  marks() {
    const [sum, { view, probe }, { left, right }] = [added(board)?.sum, board.scene, board.plot.frame];
    if (!sum) return [];
    const grid = decisionGrid(sum, view);
    return /** @type {Mark[]} */ ([
      ...bands(grid, LEVELS, [1, -1]),
      ...levelMarks(grid, { regions: false, margin: false }),
      ...terms(sum).map(([x1, x2]) => ({ type: "ring", at: [x1, x2], radius: 12, width: 2 })),
      { type: "line", points: [left, right].map((x1) => [x1, probe[1]]), colour: "accent", dash: true },
    ]);
  },
});
