// K(x, ·) as bands of colour, around a handle or around one of the points.

import { sample } from "../../../canvas/web/math/contours.js";
import { along, dot, norm, position } from "../../../canvas/web/math/geometry.js";
import { kernelOf } from "../../../canvas/web/math/kernels.js";
import { memo } from "../../../canvas/web/memo.js";
import { pairOf } from "../../../canvas/web/plot/pointed.js";
import { evenStops } from "../../../canvas/web/ui/slider.js";
import { dotTrace, lineTrace } from "../../../canvas/web/ui/traces.js";
import { eigenvalues } from "./eigenvalues.js";
import { bands, profile } from "./relief.js";

/** @type {(scene: Scene, x: Vec | Point) => (z: Vec | Point) => number} */
const around =
  (scene, x, K = kernelOf(scene)) =>
  (z) =>
    K(x[0], x[1], z[0], z[1]);

/** @type {(scene: Scene, ...x: Vec) => Mark[]} */
const shading = memo((scene, ...x) => {
  // An RBF bump can be narrower than a cell of the whole view, so its lattice closes in on it.
  const reach = scene.kernel === "rbf" ? 2 / Math.sqrt(scene.gamma) : Infinity;
  const grid = sample(around(scene, x), reach < scene.view[2] ? [...x, reach] : scene.view, 90);
  const peak = Math.max(...grid.z.map(Math.abs)) || 1;
  return bands(
    grid,
    evenStops(1, 15, 2).map((k) => (k * peak) / 16),
    ["accent", "bad"],
  );
});

/** @type {MakeDrawing} */
export const gram = (board) => ({
  marks: (at = position(board.scene.points[board.selected ?? 0])) => [
    ...shading(board.scene, ...at),
    { type: "ring", at, radius: 12, width: 2 },
    { type: "text", at, text: "x", bold: true, gap: 15 },
  ],
  preview({ scene } = board) {
    return { least: Math.min(...eigenvalues(scene.points.map((x) => scene.points.map(around(scene, x))))) };
  },
});

/** @type {MakeDrawing} */
export function similarity(board) {
  const now = () => {
    const [x, z] = pairOf(board).map(({ at }) => at);
    return { x, z, way: along(z, -1, x), K: around(board.scene, x) };
  };
  const node = profile(board, "similarity", 0, ({ theme }, { x, z, way, K } = now(), far = norm(way)) => {
    const steps = evenStops(-5, Math.max(5, Math.ceil(far + 0.5)), 0.05);
    const heights = steps.map((t) => K(far ? along(x, t / far, way) : along(x, t, [1, 0])));
    const named = { mode: "markers+text", text: ["x", "z"], textposition: ["bottom center", "top right"] };
    return [lineTrace(theme, steps, heights), { ...dotTrace(theme, [0, far], [K(x), K(z)]), ...named }];
  });
  return {
    node,
    handles: () => pairOf(board).reverse(),
    preview: ({ x, z, way, K } = now()) => ({
      other: K(z),
      own: K(x),
      squared: dot(way, way),
      product: dot(x, z),
    }),
    marks: ({ x, z, way } = now()) => [
      ...shading(board.scene, ...x),
      { type: "line", points: [x, z], colour: "muted", dash: true },
      { type: "handle", at: x },
      { type: "handle", at: z, colour: "ink" },
      { type: "text", at: x, text: "x", bold: true, gap: 18, toward: along(x, -1, z) },
      { type: "text", at: z, text: "z", bold: true, gap: 18, toward: way },
    ],
  };
}
