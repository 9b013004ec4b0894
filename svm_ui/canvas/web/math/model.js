// A classifier from its α and b: f(x) = Σ αᵢyᵢK(xᵢ, x) + b.

import { lattice } from "./contours.js";
import { dot } from "./geometry.js";
import { hasTwin, kernelOf } from "./kernels.js";

/**
 * The support vectors as [x₁, x₂, αy].
 * @param {{scene: Scene, alpha: ArrayLike<number>}} model
 * @returns {Point[]}
 */
export function terms({ scene, alpha }) {
  return scene.points.flatMap(([x1, x2, y], i) => (alpha[i] > 0 ? [[x1, x2, alpha[i] * y]] : []));
}

/**
 * The support vectors as [x₁, x₂, α], with as many digits of α as a first guess needs.
 * @param {Model} model
 * @returns {Point[]}
 */
export const startFrom = (model) =>
  terms(model).flatMap(([x1, x2, beta]) =>
    Number.isFinite(beta) ? [[x1, x2, Number(Math.abs(beta).toPrecision(7))]] : [],
  );

/** @type {(grid: Grid, at: Vec) => number} Between the four nearest values. */
function interpolated({ xs, ys, z }, at) {
  const [[i, u], [j, v]] = [xs, ys].map((axis, k) => {
    const place = (at[k] - axis[0]) / (axis[1] - axis[0]);
    const cell = Math.max(0, Math.min(axis.length - 2, Math.floor(place)));
    return [cell, place - cell];
  });
  const [low, high] = [j, j + 1].map(
    (row) => (1 - u) * z[row * xs.length + i] + u * z[row * xs.length + i + 1],
  );
  return (1 - v) * low + v * high;
}

/**
 * @param {Scene} scene
 * @param {Omit<Model, "scene" | "f" | "converged"> & {field?: number[] | null}} parts Python's answer has all of these.
 * @returns {Model}
 */
export function makeModel(scene, { alpha, b, w, wNorm, yf, errors, field }, converged = true) {
  if (!hasTwin(scene)) {
    const grid = lattice(scene.view, Math.sqrt(field?.length ?? 4) - 1);
    grid.z.set(field ?? []);
    return { scene, alpha, b, w, wNorm, yf, errors, converged, grid, f: (at) => interpolated(grid, at) };
  }
  const K = kernelOf(scene);
  const support = terms({ scene, alpha });
  /** @type {Model["f"]} */
  const f = w
    ? (at) => dot(w, at) + b
    : ([x1, x2]) =>
        wNorm === 0 ? b : support.reduce((sum, [z1, z2, beta]) => sum + beta * K(z1, z2, x1, x2), b);
  return { scene, alpha, b, w, wNorm, yf, errors, converged, f };
}
