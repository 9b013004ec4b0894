// The boundaries of the SVM and of its rivals, which follow a dragged point.

import { sample } from "../../../canvas/web/math/contours.js";
import { phi } from "../../../canvas/web/math/feature_map.js";
import { decisionGrid } from "../../../canvas/web/math/field.js";
import { position } from "../../../canvas/web/math/geometry.js";
import { affine, logistic, neighbours } from "../../../canvas/web/math/rivals.js";
import { memo } from "../../../canvas/web/memo.js";
import { levelMarks } from "../../../canvas/web/plot/marks.js";

const CELLS = 90;

/** @type {(features: (x: any) => number[], cells: number) => (points: Point[], C: number, view: View) => Grid} */
const linearIn = (features, cells) =>
  memo((points, C, view) => {
    const labels = points.map((point) => point[2]);
    const weights = logistic(points.map(features), labels, C);
    return sample((at) => affine(weights, features(at)), view, cells);
  });

const linear = { logistic: linearIn(position, 1), lifted: linearIn(phi, CELLS) };
const decision = memo(decisionGrid);
/** @type {(points: Point[], k: number, view: View, cells: number) => Grid} */
const vote = memo((points, k, view, cells) => sample(neighbours(points, k), view, cells));

/** @type {(board: Board, name: ViewClassifier["model"]) => Grid | null} */
function gridOf({ scene, model, history }, name) {
  const { points, C, view, values } = scene;
  if (!model || C === null) return null;
  if (name === "svm") return decision(model, view);
  if (name !== "neighbours") return linear[name](points, C, view);
  return vote(points, values.k, view, scene === history.committed ? 2 * CELLS : CELLS / 1.5);
}

/** @type {WeakMap<Grid, {mark: ViewClassifier, marks: Mark[]}>} */
const drawn = new WeakMap();

/** @type {(board: Board, mark: ViewClassifier) => Mark[]} */
export function classifierMarks(board, mark) {
  const grid = gridOf(board, mark.model);
  if (!grid) return [];
  const known = drawn.get(grid);
  if (known?.mark === mark) return known.marks;
  const { colour, width, dash, regions } = mark;
  const marks = levelMarks(grid, { regions, margin: false }).map((one) =>
    one.type === "curve" ? { ...one, colour, width, dash } : one,
  );
  drawn.set(grid, { mark, marks });
  return marks;
}
