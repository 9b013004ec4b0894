// The room that the feature space is drawn in.

export const AXES = ["x₁²", "√2·x₁x₂", "x₂²"];

/** @param {number[][]} points The box holds these and the origin, with a little room around them. */
export function boxAround(points) {
  const room = 0.06 * Math.max(1, ...points.flat().map(Math.abs));
  const spans = [0, 1, 2].map((k) => {
    const values = points.map((point) => point[k]);
    return [Math.min(0, ...values) - room, Math.max(0, ...values) + room];
  });
  return /** @type {import("../../../canvas/web/math/solids.js").Box} */ (spans);
}
