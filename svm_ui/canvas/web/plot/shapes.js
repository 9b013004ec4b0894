// The outline of each class's mark, named as in Plotly.

/** @type {(x: number) => number} To a tenth of a pixel. */
export const short = (x) => Math.round(10 * x) / 10;

/**
 * An SVG path around a pixel, with about the area of a circle of radius r.
 * @param {string} symbol
 * @param {number} r
 * @param {number[]} [at]
 */
export function outline(symbol, r, at = [0, 0]) {
  /** @param {number[]} corners */
  const polygon = (...corners) => `M${corners.map((x, k) => short(at[k % 2] + x * r)).join(" ")}Z`;
  const [a, b] = [0.4, 1.15];
  switch (symbol) {
    case "square":
      return polygon(-0.9, -0.9, 0.9, -0.9, 0.9, 0.9, -0.9, 0.9);
    case "triangle-up":
      return polygon(0, -1.3, 1.2, 0.8, -1.2, 0.8);
    case "diamond":
      return polygon(0, -1.25, 1.25, 0, 0, 1.25, -1.25, 0);
    case "cross":
      return polygon(-a, -b, a, -b, a, -a, b, -a, b, a, a, a, a, b, -a, b, -a, a, -b, a, -b, -a, -a, -a);
    default:
      return `M${short(at[0] + r)} ${short(at[1])}${[-2, 2].map((way) => `a1 1 0 1 1 ${way * short(r)} 0`).join("")}z`;
  }
}
