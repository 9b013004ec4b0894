// Support vector regression of x₂ on x₁, as in svm_core/regression.py, for the preview of a gesture.

import { total } from "../../../canvas/web/math/geometry.js";
import { gramOf, kernelOf } from "../../../canvas/web/math/kernels.js";
import { improve } from "../../../canvas/web/math/preview.js";
import { Dual } from "../../../canvas/web/math/smo.js";

const BUDGET_MS = 12;
// A previewed point this near the tube's edge is on it.
const ON_EDGE = 1e-4;

/** @typedef {{beta: number[], b: number, slack: number[]}} Weights */

/** @type {(scene: Scene, weights: Omit<Weights, "slack">) => (x: number) => number} */
export function curveOf(scene, { beta, b }) {
  const K = kernelOf(scene);
  return (x) => scene.points.reduce((sum, [z], i) => (beta[i] ? sum + beta[i] * K(z, 0, x, 0) : sum), b);
}

/**
 * The classifier's dual with each point in it twice, once for each edge of the tube.
 * @param {Scene} scene With points and a finite C.
 * @param {number} epsilon
 * @param {number[]} [start] An earlier β, which is used if it is feasible.
 * @returns {Weights & {converged: boolean}}
 */
export function previewTube(scene, epsilon, start = [], budget = BUDGET_MS) {
  const { points } = scene;
  const [n, C] = [points.length, scene.C ?? Infinity];
  const twice = [...points, ...points];
  const sides = twice.map((_, i) => (i < n ? 1 : -1));
  const usable = start.length === n && start.every((value) => Math.abs(value) <= C);
  const dual = new Dual(
    gramOf(
      scene,
      twice.map(([x]) => [x, 0]),
    ),
    sides,
    C,
    Float64Array.from(sides, (side, i) => (usable && side * start[i % n] > 0 ? start[i % n] : 0)),
    twice.map(([, y], i) => y - sides[i] * epsilon),
  );
  const deadline = performance.now() + budget;
  let converged = false;
  do converged = improve(dual, deadline);
  while (!converged && performance.now() < deadline);
  dual.settle(ON_EDGE / 1000);
  const { leastB, mostB } = dual.bounds();
  const [beta, b] = [points.map((_, i) => dual.beta[i] + dual.beta[n + i]), (leastB + mostB) / 2];
  const f = curveOf(scene, { beta, b });
  const slack = points.map(([x, y]) => Math.abs(y - f(x)) - epsilon).map((by) => (by > ON_EDGE ? by : 0));
  return { beta, b, slack, converged };
}

/** @type {(points: Point[]) => Vec} The slope and the intercept of least squares. */
export function leastSquares(points) {
  const [x, y] = [0, 1].map((k) => total(points.map((point) => point[k])) / points.length);
  const spread = total(points.map(([u]) => (u - x) ** 2));
  const slope = spread ? total(points.map(([u, v]) => (u - x) * (v - y))) / spread : 0;
  return [slope, y - slope * x];
}
