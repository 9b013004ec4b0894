// What must keep up with a dragged point: each α with its ring, and the room that a point has to spare.

import { along, position, project, total } from "../../../canvas/web/math/geometry.js";
import { subscript } from "../../../canvas/web/ui/words.js";

const MAX_LABELS = 8;
// A previewed y·f is only nearly 1 on the edge.
const NEARLY = 1e-4;

/** @type {(board: Board) => Mark[]} */
function weights({ model, scene: { points }, solution: { answer }, words }) {
  if (!model?.converged || !model.w || !model.wNorm) return [];
  const { alpha, w } = model;
  const exact = answer?.status === "solved" ? answer.exact?.alpha : undefined;
  const shown = [...points.keys()].filter((i) => alpha[i] > 0 || points.length <= MAX_LABELS);
  return shown.flatMap((i, k) => {
    const [at, radius] = [position(points[i]), 9 + 8 * Math.sqrt((2 * alpha[i]) / total(alpha))];
    const value = answer ? `= ${exact?.[i] ?? words.num(alpha[i])}` : `≈ ${words.tidy(alpha[i], 3)}`;
    const [text, toward] = [`α${subscript(i)} ${value}`, along([0, 0], points[i][2], w)];
    /** @type {Mark[]} */
    const marks = alpha[i] > 0 ? [{ type: "ring", at, radius, width: 2 }] : [];
    if (k < MAX_LABELS) marks.push({ type: "text", at, text, toward, gap: radius + 2, optional: true });
    return marks;
  });
}

/** @type {(board: Board) => Mark[]} */
function roomToSpare({ model, scene }) {
  return scene.points.flatMap((point, i) => {
    if (!model?.converged || !model.w || model.yf[i] < 1 + NEARLY) return [];
    const points = [position(point), project(point, model.w, model.b, point[2])];
    return { type: "line", points, colour: "accent", width: 2 };
  });
}

/** @type {MakeDrawing} */
export const complementarity = (board) => ({ marks: () => [...roomToSpare(board), ...weights(board)] });

/** @type {MakeDrawing} */
export const sparsity = (board) => ({ marks: () => weights(board) });
