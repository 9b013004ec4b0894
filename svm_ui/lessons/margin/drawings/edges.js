// What must keep up with a dragged point: which constraints are active, and the gap between the hulls.

import { along, position, project } from "../../../canvas/web/math/geometry.js";

// A previewed y·f is only nearly 1 on the edge.
const NEARLY = 1e-4;

/** @type {MakeDrawing} */
export const primal = (board) => ({
  marks() {
    const { model, scene, solution } = board;
    const active = scene.points.filter(
      (_, i) => model?.converged && Math.abs(model.yf[i] - 1) <= (solution.answer ? 0 : NEARLY),
    );
    return active.map((point) => ({
      type: "ring",
      at: position(point),
      radius: 12,
      colour: "accent",
      width: 3,
    }));
  },
});

/** @type {MakeDrawing} */
export const hulls = (board) => ({
  marks() {
    const { model, scene, solution, words } = board;
    if (!model?.converged || !model.w || !model.wNorm) return [];
    // The nearest points of the two hulls are each class's mean, weighted by α. Each class has ‖w‖²/2 of it.
    const half = model.wNorm ** 2 / 2;
    const [p, q] = [1, -1].map((label) =>
      scene.points.reduce(
        (at, x, i) => along(at, x[2] === label ? model.alpha[i] / half : 0, x),
        /** @type {Vec} */ ([0, 0]),
      ),
    );
    const text = `M ${solution.answer ? "=" : "≈"} ${words.num(2 / model.wNorm)}`;
    return [
      { type: "line", points: [p, q], colour: "accent", width: 3 },
      { type: "text", at: project(p, model.w, model.b), text, colour: "accent", bold: true },
    ];
  },
});
