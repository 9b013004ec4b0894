// The dual in β = αy, improved two values at a time (SMO) and, where that crawls, by Newton steps.
// `pairStep` follows svm_core/numerics/smo.py, so that an indefinite kernel leads both to the same local solution.

const TAU = 1e-12;
// Added to the Hessian's diagonal, as a share of it. A flat direction then gets a step that runs to a bound.
const RIDGE = 1e-11;
// A β within this share of its step from a bound is put on the bound.
const SNAP = 1e-12;

export class Dual {
  /**
   * @param {Float64Array} K The Gram matrix, row by row.
   * @param {number[]} y
   * @param {number} C
   * @param {Float64Array} beta Feasible. It is changed in place.
   * @param {number[]} [targets] In place of y in the linear term, for regression.
   */
  constructor(K, y, C, beta, targets = y) {
    this.n = y.length;
    this.K = K;
    this.y = y;
    this.targets = targets;
    this.beta = beta;
    this.low = Float64Array.from(y, (label) => (label > 0 ? 0 : -C));
    this.high = Float64Array.from(y, (label) => (label > 0 ? C : 0));
    this.diagonal = Float64Array.from(y, (_, i) => K[i * this.n + i]);
    /** y − Kβ: the b that would put each point on the margin. */
    this.impliedB = new Float64Array(this.n);
    this.recount();
  }

  /** Computes the implied b afresh, free of the rounding that steps pile up. */
  recount() {
    this.impliedB.set(this.targets);
    for (let i = 0; i < this.n; i++) if (this.beta[i]) this.#shift(i, this.beta[i]);
  }

  /**
   * @param {number} i
   * @param {number} change
   */
  #shift(i, change) {
    const { n, K, impliedB } = this;
    for (let k = 0, row = i * n; k < n; k++) impliedB[k] -= change * K[row + k];
  }

  /** KKT holds when some b is at least `leastB` and at most `mostB`. */
  bounds() {
    const { n, beta, impliedB, low, high } = this;
    let [leastB, mostB, i] = [-Infinity, Infinity, 0];
    for (let k = 0; k < n; k++) {
      if (beta[k] < high[k] && impliedB[k] > leastB) {
        leastB = impliedB[k];
        i = k;
      }
      if (beta[k] > low[k] && impliedB[k] < mostB) mostB = impliedB[k];
    }
    return { leastB, mostB, i };
  }

  /**
   * Raises the β with the highest implied b, and lowers the one that gains most beside it.
   * @param {number} tolerance
   * @returns {boolean} False when KKT already holds within the tolerance.
   */
  pairStep(tolerance) {
    const { n, K, beta, impliedB, low, high, diagonal } = this;
    const { leastB, mostB, i } = this.bounds();
    if (!(leastB - mostB >= tolerance)) return false;
    let [j, best, ideal] = [0, 0, 0];
    for (let k = 0; k < n; k++) {
      const gap = leastB - impliedB[k];
      if (gap <= 0 || beta[k] <= low[k]) continue;
      const curvature = Math.max(diagonal[i] + diagonal[k] - 2 * K[i * n + k], TAU);
      const gain = (gap * gap) / curvature;
      if (gain <= best) continue;
      j = k;
      best = gain;
      ideal = gap / curvature;
    }
    const [roomI, roomJ] = [high[i] - beta[i], beta[j] - low[j]];
    const step = Math.min(ideal, roomI, roomJ);
    beta[i] = step === roomI ? high[i] : beta[i] + step;
    beta[j] = step === roomJ ? low[j] : beta[j] - step;
    for (let k = 0; k < n; k++) impliedB[k] -= step * (K[i * n + k] - K[j * n + k]);
    return true;
  }

  /**
   * Puts on its bound each β so near it that f moves by less than `effect`. Such a β is rounding noise, and
   * counted as free it would pin b to one end of its interval.
   * @param {number} effect
   */
  settle(effect) {
    const reach = effect / Math.max(...this.diagonal.map(Math.abs));
    for (const i of this.free())
      for (const bound of [this.low[i], this.high[i]])
        if (Math.abs(this.beta[i] - bound) < reach) this.beta[i] = bound;
    this.recount();
  }

  /** The indices strictly between their bounds. */
  free() {
    const found = [];
    for (let i = 0; i < this.n; i++)
      if (this.beta[i] > this.low[i] && this.beta[i] < this.high[i]) found.push(i);
    return found;
  }

  /**
   * Moves all the free β towards their best values at once.
   * @returns {boolean} True when a bound cut the step short, so that another is worth trying.
   */
  newtonStep() {
    const { n, K, beta, impliedB, low, high, diagonal } = this;
    // The anchor takes up whatever keeps Σβ = 0.
    const [anchor, ...rest] = this.free().sort((i, j) => diagonal[i] - diagonal[j]);
    const m = rest.length;
    if (m < 1) return false;
    const hessian = new Float64Array(m * m);
    rest.forEach((i, a) => {
      const edge = diagonal[anchor] - K[anchor * n + i];
      for (let c = 0; c <= a; c++) hessian[a * m + c] = K[i * n + rest[c]] - K[anchor * n + rest[c]] + edge;
      hessian[a * m + a] += RIDGE * (diagonal[i] + diagonal[anchor]) + TAU * TAU;
    });
    const direction = solveDefinite(
      hessian,
      rest.map((i) => impliedB[i] - impliedB[anchor]),
    );
    if (!direction) return false;
    direction.push(-direction.reduce((sum, d) => sum + d));
    const moved = [...rest, anchor];
    const wall = moved.map((i, a) => (direction[a] > 0 ? high[i] : low[i]));
    const room = moved.map((i, a) => (direction[a] ? (wall[a] - beta[i]) / direction[a] : Infinity));
    const step = Math.min(1, ...room);
    moved.forEach((i, a) => {
      const value = room[a] <= step * (1 + SNAP) ? wall[a] : beta[i] + step * direction[a];
      this.#shift(i, value - beta[i]);
      beta[i] = value;
    });
    return step < 1;
  }
}

/**
 * Solves Ax = b by Cholesky's method, overwriting both.
 * @param {Float64Array} A Its lower triangle is read.
 * @param {number[]} b
 * @returns {number[] | null} null when A is not positive definite.
 */
export function solveDefinite(A, b) {
  const m = b.length;
  for (let i = 0; i < m; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = A[i * m + j];
      for (let k = 0; k < j; k++) sum -= A[i * m + k] * A[j * m + k];
      if (i === j && !(sum > 0)) return null;
      A[i * m + j] = i === j ? Math.sqrt(sum) : sum / A[j * m + j];
    }
    for (let k = 0; k < i; k++) b[i] -= A[i * m + k] * b[k];
    b[i] /= A[i * m + i];
  }
  for (let i = m - 1; i >= 0; i--) {
    for (let k = i + 1; k < m; k++) b[i] -= A[k * m + i] * b[k];
    b[i] /= A[i * m + i];
  }
  return b;
}
