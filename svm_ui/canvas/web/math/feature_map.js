// The lecture's feature map, as in svm_core/feature_map.py.

/** @type {(x: Vec | Point) => import("./solids.js").Vec3} */
export const phi = ([x1, x2]) => [x1 * x1, Math.SQRT2 * x1 * x2, x2 * x2];
