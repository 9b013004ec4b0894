// The decision function on a lattice over the view.

import { lattice, sample } from "./contours.js";
import { kernelOf } from "./kernels.js";
import { terms } from "./model.js";

/** Answers are certified to within this, so the sign of a smaller f means nothing. */
export const PRACTICALLY_ZERO = 1e-6;

/** @type {(model: Model) => number} A tiny C or γ scales down the whole of f, and its error with it. */
export const zeroOf = ({ yf }) =>
  PRACTICALLY_ZERO * Math.min(1, Math.max(0, ...Array.from(yf, Math.abs)) || 1);

const CELLS = 72;
const MAX_CELLS = 360;
// Lattice steps in 1/√γ, the width of an RBF bump.
const STEPS_PER_BUMP = 4;
// Kernel evaluations that a frame can afford, for the kernels that do not separate by axis.
const EVALUATIONS = 400_000;

/**
 * @param {Model} model
 * @param {Extent} view
 * @param {boolean} [fine] Halves the step, for a picture that stays on screen.
 * @returns {Grid}
 */
export function decisionGrid(model, view, fine = false) {
  if (model.grid) return model.grid;
  if (model.w || model.wNorm === 0) return sample(model.f, view, 1);
  const { kernel, gamma } = model.scene;
  const support = terms(model);
  const wanted =
    kernel === "rbf"
      ? Math.max(CELLS, 2 * view[2] * Math.sqrt(gamma) * STEPS_PER_BUMP)
      : Math.min(1.5 * CELLS, Math.sqrt(EVALUATIONS / (kernel === "sigmoid" ? 3 : 1) / support.length));
  return sumOfTerms(model, lattice(view, Math.ceil(Math.min(wanted, MAX_CELLS) * (fine ? 2 : 1))));
}

/**
 * Fills a lattice with f.
 * @param {Model} model
 * @param {Grid} grid
 */
export function sumOfTerms(model, grid) {
  const { xs, ys, z } = grid;
  const n = xs.length;
  const K = kernelOf(model.scene);
  const zero = zeroOf(model);
  z.fill(model.b);
  for (const [z1, z2, beta] of terms(model)) {
    if (model.scene.kernel !== "rbf") {
      for (let j = 0; j < n; j++) for (let i = 0; i < n; i++) z[j * n + i] += beta * K(z1, z2, xs[i], ys[j]);
      continue;
    }
    // The RBF kernel is a product of one factor an axis, and far from its centre it cannot move f off b.
    const negligible = (1e-7 * Math.min(Math.abs(model.b) + zero, 1)) / Math.abs(beta);
    const across = new Float64Array(n);
    for (let i = 0; i < n; i++) across[i] = K(z1, 0, xs[i], 0);
    const first = across.findIndex((value) => value > negligible);
    const last = across.findLastIndex((value) => value > negligible);
    if (first < 0) continue;
    for (let j = 0; j < n; j++) {
      const down = K(0, z2, 0, ys[j]);
      if (down > negligible) for (let i = first; i <= last; i++) z[j * n + i] += beta * down * across[i];
    }
  }
  return Object.assign(grid, { zero });
}

/**
 * True when f is practically 0 over part of the view, as it is between narrow bumps where b = 0.
 * @param {Model} model
 * @param {Extent} view
 */
export function fadesAway(model, view) {
  const zero = zeroOf(model);
  if (model.scene.kernel !== "rbf" || Math.abs(model.b) >= zero) return false;
  const { z } = sample(model.f, view, 10);
  // A symmetric scene has a row or two of true zeros, on its boundary.
  return z.filter((f) => Math.abs(f) < zero).length > z.length / 5;
}
