// The classifier after so many steps of SMO: Python's, or a preview of it while a point or a slider moves.

import { gramOf, hasTwin } from "../../../canvas/web/math/kernels.js";
import { makeModel } from "../../../canvas/web/math/model.js";
import { Dual } from "../../../canvas/web/math/smo.js";
import { memo } from "../../../canvas/web/memo.js";
import { boundaryMarks, ringMarks, witnessMarks } from "../../../canvas/web/plot/marks.js";

/** @type {(scene: Scene, limits: {tolerance: number, most: number}) => {alpha: ArrayLike<number>, b: number} | null} */
function preview(scene, { tolerance, most }) {
  const y = scene.points.map((point) => point[2]);
  if (!hasTwin(scene) || !y.includes(1) || !y.includes(-1)) return null;
  const dual = new Dual(gramOf(scene, scene.points), y, scene.C ?? Infinity, new Float64Array(y.length));
  for (let left = Math.min(scene.values.steps, most); left >= 1 && dual.pairStep(tolerance); ) left--;
  const { leastB, mostB } = dual.bounds();
  return { alpha: dual.beta.map(Math.abs), b: (leastB + mostB) / 2 };
}

const modelOf = memo((/** @type {Scene} */ scene, /** @type {any} */ data, /** @type {boolean} */ stale) => {
  const now = (!stale && data.weights) || preview(scene, data);
  if (!now?.alpha.some(Boolean)) return null;
  return makeModel(scene, { ...now, w: null, wNorm: null, yf: [], errors: 0 });
});

/** @type {MakeDrawing} */
export default (board, source) => ({
  marks() {
    const model = modelOf(board.scene, source.screen?.data, source.stale);
    return [...boundaryMarks(board, model), ...witnessMarks(board), ...ringMarks(board, model)];
  },
});
