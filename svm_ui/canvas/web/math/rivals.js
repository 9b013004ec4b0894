// Logistic regression and k-nearest neighbours, for drawing. Python counts their errors, with scikit-learn.

import { total } from "./geometry.js";
import { solveDefinite } from "./smo.js";

const MAX_NEWTON_STEPS = 50;
const CONVERGED = 1e-9;

/** @type {(yf: number) => number} ln(1 + e^(−y·f)), in a form that cannot overflow. */
const logLoss = (yf) => Math.max(0, -yf) + Math.log1p(Math.exp(-Math.abs(yf)));

/** @type {(weights: number[], x: ArrayLike<number>) => number} The weights are w, and then b. */
export const affine = (weights, x) =>
  weights.reduce((sum, weight, k) => sum + weight * (k < weights.length - 1 ? x[k] : 1), 0);

/**
 * The w and b that minimise ½‖w‖² + CΣ ln(1 + e^(−y·f)), by Newton's method.
 * @param {number[][]} X
 * @param {number[]} y With both classes.
 * @param {number} C
 */
export function logistic(X, y, C) {
  const rows = X.map((x) => [...x, 1]);
  const m = rows[0].length;
  /** @param {number[]} v */
  const objective = (v) =>
    Math.hypot(...v.slice(0, -1)) ** 2 / 2 + C * total(X.map((x, i) => logLoss(y[i] * affine(v, x))));
  let weights = rows[0].map(() => 0);
  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    const gradient = weights.map((weight, k) => (k < m - 1 ? weight : 0));
    const hessian = new Float64Array(m * m);
    for (let k = 0; k < m - 1; k++) hessian[k * m + k] = 1;
    for (const [i, x] of rows.entries()) {
      const pull = 1 / (1 + Math.exp(y[i] * affine(weights, x)));
      for (let k = 0; k < m; k++) {
        gradient[k] -= C * pull * y[i] * x[k];
        for (let l = 0; l <= k; l++) hessian[k * m + l] += C * pull * (1 - pull) * x[k] * x[l];
      }
    }
    const direction = solveDefinite(hessian, gradient);
    if (!direction || Math.hypot(...direction) < CONVERGED) break;
    const moved = (/** @type {number} */ share) => weights.map((weight, k) => weight - share * direction[k]);
    let share = 1;
    while (share > CONVERGED && objective(moved(share)) > objective(weights) + CONVERGED) share /= 2;
    weights = moved(share);
  }
  return weights;
}

/**
 * A continuous function with the sign of the vote: a class has most of the k nearest points when its
 * (k + 1)/2-th nearest is closer than the other's.
 * @param {Point[]} points With at least (k + 1)/2 of each class.
 * @param {number} k Odd.
 * @returns {(at: Vec) => number}
 */
export function neighbours(points, k) {
  const [plus, minus] = [1, -1].map((label) => points.filter((point) => point[2] === label));
  const nearest = new Float64Array((k + 1) / 2);
  /** @type {(members: Point[], at: Vec) => number} */
  const reach = (members, at) => {
    nearest.fill(Infinity);
    for (const point of members) {
      const squared = (point[0] - at[0]) ** 2 + (point[1] - at[1]) ** 2;
      let place = nearest.length - 1;
      if (squared >= nearest[place]) continue;
      for (; place > 0 && nearest[place - 1] > squared; place--) nearest[place] = nearest[place - 1];
      nearest[place] = squared;
    }
    return nearest[nearest.length - 1];
  };
  return (at) => reach(minus, at) - reach(plus, at);
}
