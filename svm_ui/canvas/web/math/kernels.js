// Twins of the kernels of svm_core/kernels.py, in the plane. One that has none gets no preview.

/** @typedef {"gamma" | "degree" | "r" | "kappa" | "theta"} Parameter */
/**
 * The pieces of a formula as HTML: xᵀz, ‖x − z‖², and a parameter alone or as a term of a sum.
 * @typedef {{product: string, distance: string, value(name: Parameter): string, term(name: Parameter): string}} Pieces
 */
/**
 * @typedef {object} Kernel
 * @property {(scene: Scene) => (x1: number, x2: number, z1: number, z2: number) => number} of
 * @property {(pieces: Pieces) => string} formula
 * @property {boolean} [bounded] True where |K| ≤ 1.
 * @property {boolean} [indefinite] True where there may be no feature space.
 */

/**
 * @param {number} base
 * @param {number} degree
 */
function power(base, degree) {
  // Several times faster than ** in the inner loops.
  let result = base;
  for (let k = 1; k < degree; k++) result *= base;
  return result;
}

/** @type {Record<string, Kernel>} */
export const KERNELS = {
  linear: {
    of: () => (x1, x2, z1, z2) => x1 * z1 + x2 * z2,
    formula: ({ product }) => product,
  },
  polynomial: {
    of:
      ({ gamma, r, degree }) =>
      (x1, x2, z1, z2) =>
        power(gamma * (x1 * z1 + x2 * z2) + r, degree),
    formula: ({ product, value, term }) =>
      `(${value("gamma")} ${product} ${term("r")})<sup>${value("degree")}</sup>`,
  },
  rbf: {
    of:
      ({ gamma }) =>
      (x1, x2, z1, z2) =>
        Math.exp(-gamma * ((x1 - z1) * (x1 - z1) + (x2 - z2) * (x2 - z2))),
    formula: ({ distance, value }) => `exp(−${value("gamma")} ${distance})`,
    bounded: true,
  },
  sigmoid: {
    of:
      ({ kappa, theta }) =>
      (x1, x2, z1, z2) =>
        Math.tanh(kappa * (x1 * z1 + x2 * z2) + theta),
    formula: ({ product, value, term }) => `tanh(${value("kappa")} ${product} ${term("theta")})`,
    bounded: true,
    indefinite: true,
  },
};

/** @type {Parameter[]} */
const PARAMETERS = ["gamma", "degree", "r", "kappa", "theta"];

/** @param {Scene} scene */
export const hasTwin = (scene) => Object.hasOwn(KERNELS, scene.kernel);

/** @param {Scene} scene */
export const kernelOf = (scene) => KERNELS[scene.kernel].of(scene);

/**
 * The Gram matrix of some points, row by row.
 * @param {Scene} scene It gives the kernel.
 * @param {(Vec | Point)[]} points
 */
export function gramOf(scene, points, K = new Float64Array(points.length ** 2)) {
  const [kernel, n] = [kernelOf(scene), points.length];
  const [u, v] = [0, 1].map((k) => Float64Array.from(points, (point) => point[k]));
  for (let i = 0; i < n; i++)
    for (let j = 0; j <= i; j++) K[i * n + j] = K[j * n + i] = kernel(u[i], v[i], u[j], v[j]);
  return K;
}

/**
 * True when two scenes have the same points and kernel, whatever their C.
 * @param {Scene} a
 * @param {Scene} b
 */
export function sameGram(a, b) {
  return a.points === b.points && a.kernel === b.kernel && PARAMETERS.every((name) => a[name] === b[name]);
}

/** @type {(a: Scene, b: Scene) => boolean} True when two scenes pose the same problem. */
export const sameProblem = (a, b) => a.C === b.C && sameGram(a, b);
