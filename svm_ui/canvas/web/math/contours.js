// Level curves by marching squares. Plotly's own contour trace takes several times longer to paint.

import { halfSides } from "./units.js";

/**
 * The lattice for a view. It reaches past the rim, where the loops close unseen.
 * @param {Extent} view
 * @param {number} cells Along each side. One is exact for a linear function.
 * @returns {Grid}
 */
export function lattice(view, cells) {
  const [xs, ys] = halfSides(view).map((half, k) =>
    Array.from(
      { length: cells + 1 },
      (_, i) => (k ? view[1] : view[0]) + 1.03 * half * ((2 * i) / cells - 1),
    ),
  );
  return { xs, ys, z: new Float64Array((cells + 1) ** 2) };
}

/**
 * @param {(at: Vec) => number} f
 * @param {Extent} view
 * @param {number} cells
 */
export function sample(f, view, cells) {
  const grid = lattice(view, cells);
  let k = 0;
  for (const y of grid.ys) for (const x of grid.xs) grid.z[k++] = f([x, y]);
  return grid;
}

/**
 * Closed loops around the region where z > level.
 * @param {Grid} grid
 * @param {number} level
 * @returns {Vec[][]}
 */
export function loops({ xs, ys, z }, level) {
  const n = xs.length;
  // A border of outside nodes closes every loop. Node (i, j) of the grid is node (i + 1, j + 1) here.
  const width = n + 2;
  const inside = new Uint8Array(width * width);
  for (let j = 0; j < n; j++)
    for (let i = 0; i < n; i++) inside[(j + 1) * width + i + 1] = z[j * n + i] > level ? 1 : 0;

  /** @type {(node: number) => [number, number, number]} x₁, x₂ and z; a border node lies on its neighbour. */
  const read = (node) => {
    const i = Math.min(Math.max((node % width) - 1, 0), n - 1);
    const j = Math.min(Math.max(Math.floor(node / width) - 1, 0), n - 1);
    return [xs[i], ys[j], z[j * n + i]];
  };
  /** @type {(edge: number) => Vec} Edge 2k joins node k to its right, and edge 2k + 1 to the node above. */
  const crossing = (edge) => {
    const node = edge >> 1;
    const [a, b] = [read(node), read(node + (edge & 1 ? width : 1))];
    const t = a[2] === b[2] ? 0 : (level - a[2]) / (b[2] - a[2]);
    return [a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])];
  };

  /** @type {Map<number, number>} */
  const next = new Map();
  for (let k = 0; k < width * (width - 1) - 1; k++) {
    const count = inside[k] + inside[k + 1] + inside[k + width + 1] + inside[k + width];
    if (count === 0 || count === 4) continue;
    // Counter-clockwise: side s runs from corner s to corner s + 1.
    const corners = [k, k + 1, k + width + 1, k + width];
    const sides = [2 * k, 2 * (k + 1) + 1, 2 * (k + width), 2 * k + 1];
    // At a saddle the value in the middle says whether the two inside corners are joined.
    const turn = corners.reduce((sum, node) => sum + read(node)[2], 0) / 4 > level ? 1 : 3;
    for (let s = 0; s < 4; s++) {
      if (!inside[corners[s]] || inside[corners[(s + 1) % 4]]) continue;
      let entry = (s + turn) % 4;
      while (inside[corners[entry]] || !inside[corners[(entry + 1) % 4]]) entry = (entry + turn) % 4;
      next.set(sides[s], sides[entry]);
    }
  }

  const found = [];
  for (const first of next.keys()) {
    const loop = [];
    for (let edge = /** @type {number | undefined} */ (first); edge !== undefined; ) {
      loop.push(crossing(edge));
      const following = next.get(edge);
      next.delete(edge);
      edge = following;
    }
    found.push(loop);
  }
  return found;
}

/**
 * The stretches of some curves that pass through cells where |z| reaches `least`.
 * @param {Vec[][]} paths
 * @param {Grid} grid
 * @param {number} least
 */
export function whereFirm(paths, { xs, ys, z }, least) {
  const n = xs.length;
  /** @type {(x: number, axis: number[]) => number} */
  const cell = (x, axis) => Math.max(0, Math.min(n - 2, Math.floor((x - axis[0]) / (axis[1] - axis[0]))));
  return paths.flatMap((path) => {
    /** @type {Vec[][]} */
    const stretches = [[]];
    for (const at of path) {
      const k = cell(at[1], ys) * n + cell(at[0], xs);
      if ([k, k + 1, k + n, k + n + 1].some((node) => Math.abs(z[node]) >= least)) stretches.at(-1)?.push(at);
      else stretches.push([]);
    }
    return stretches.filter((stretch) => stretch.length > 1);
  });
}
