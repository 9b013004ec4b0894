// The marks of an SVM, for activities to combine.

import { loops, sample, whereFirm } from "../math/contours.js";
import { decisionGrid, PRACTICALLY_ZERO } from "../math/field.js";
import { along, hull, norm, position, project } from "../math/geometry.js";
import { extentOf } from "../math/units.js";
import { POINT_RADIUS } from "./painter.js";

// Past these counts the labels would bury the points.
const MAX_ALPHA_LABELS = 8;
const CROWD = 120;
// A test point's side, as a share of the plot's.
const SPECK = 0.0065;

/**
 * Smaller marks for a crowded scene or a small screen.
 * @param {Board} board
 */
function crowding(board) {
  const { size } = board.plot.frame;
  const n = board.scene.points.length;
  return n > CROWD ? (size < 400 ? 0.55 : 0.7) : n > 24 && size < 400 ? 0.8 : 1;
}

/**
 * @param {Board} board
 * @returns {Mark[]}
 */
export function pointMarks(board) {
  const size = POINT_RADIUS * crowding(board);
  return board.scene.points.map((point) => ({ type: "point", at: position(point), label: point[2], size }));
}

/**
 * Thousands of points as two areas, which are painted many times faster than as many marks.
 * @param {Point[]} points
 * @param {View} view
 * @returns {Mark[]}
 */
export function speckMarks(points, view) {
  const half = SPECK * view[2];
  /** @type {(point: Point) => Vec[]} */
  const square = ([x1, x2]) => [
    [x1 - half, x2 - half],
    [x1 + half, x2 - half],
    [x1 + half, x2 + half],
    [x1 - half, x2 + half],
  ];
  return [1, -1].map((colour) => {
    const loops = points.filter((point) => point[2] === colour).map(square);
    return { type: "area", loops, colour, opacity: 1 };
  });
}

/**
 * The boundary f = 0, the curves f = ±1, the band between them and the two regions.
 * Where f is practically 0 over a whole area there is neither boundary nor colour.
 * @param {Grid} grid Values of f.
 * @param {{regions?: boolean, margin?: boolean, faint?: boolean}} [show]
 * @returns {Mark[]}
 */
export function levelMarks(grid, { regions = true, margin = true, faint = false } = {}) {
  const [crossings, all] = [loops(grid, 0), loops(grid, -Infinity)];
  const least = grid.zero ?? PRACTICALLY_ZERO;
  const fades = grid.xs.length > 2 && grid.z.some((f) => Math.abs(f) < least);
  const zero = fades ? whereFirm(crossings, grid, least) : crossings;
  const [above, below] = [1, -1].map((side) => (fades ? loops(grid, side * least) : crossings));
  const [plus, minus] = margin ? [loops(grid, 1), loops(grid, -1)] : [[], []];
  if (faint) return [{ type: "curve", paths: zero, colour: "muted", dash: true, opacity: 0.5 }];
  /** @type {Mark[]} */
  const marks = [];
  if (regions) {
    const opacity = margin ? 0.09 : 0.18;
    marks.push(
      { type: "area", loops: above, colour: 1, opacity },
      { type: "area", loops: [...all, ...below], colour: -1, opacity },
    );
    if (margin)
      marks.push(
        { type: "area", loops: plus, colour: 1, opacity: 0.14 },
        { type: "area", loops: [...all, ...minus], colour: -1, opacity: 0.14 },
      );
  } else if (margin) marks.push({ type: "area", loops: [...plus, ...minus], colour: "muted", opacity: 0.13 });
  if (margin)
    marks.push({ type: "curve", paths: [...plus, ...minus], colour: "muted", width: 1.3, dash: true });
  marks.push({ type: "curve", paths: zero, width: 2.5 });
  return marks;
}

/**
 * The line wᵀx + b = level across the view.
 * @param {View} view
 * @param {Vec} w
 * @param {number} b
 * @param {Stroke} [stroke]
 * @returns {Mark}
 */
export function lineMark(view, w, b, stroke = {}, level = 0) {
  return { type: "curve", paths: loops(linearGrid(view, w, b), level), ...stroke };
}

/** @type {(view: View, w: Vec, b: number) => Grid} */
export const linearGrid = (view, w, b) => sample(([x1, x2]) => w[0] * x1 + w[1] * x2 + b, view, 1);

/** @type {WeakMap<Model, {key: string, marks: Mark[]}>} */
const remembered = new WeakMap();

/**
 * A model's boundary, margin and regions, as far as the scene's layers show them.
 * @param {Board} board
 * @param {Model | null} [model]
 * @returns {Mark[]}
 */
export function boundaryMarks(board, model = board.model) {
  if (!model || (model.wNorm === 0 && model.b === 0)) return [];
  const [view, { layers }] = [extentOf(board.scene), board.scene];
  const show = {
    regions: layers.includes("regions"),
    margin: layers.includes("margin"),
    faint: !model.converged,
  };
  const fine = model === board.model && board.solution.answer !== null;
  const key = JSON.stringify([view, show, fine]);
  const known = remembered.get(model);
  if (known?.key === key) return known.marks;
  const marks = levelMarks(decisionGrid(model, view, fine), show);
  remembered.set(model, { key, marks });
  return marks;
}

/**
 * A ring on each support vector, wider for a larger α: whole where 0 < α < C, and dashed where α = C.
 * @param {Board} board
 * @param {Model | null} [model]
 * @returns {Mark[]}
 */
export function ringMarks(board, model = board.model) {
  if (!model?.converged) return [];
  const { points, C } = model.scene;
  const alpha = Array.from(model.alpha);
  const largest = Math.max(...alpha);
  const size = crowding(board);
  const answer = model === board.model ? board.solution.answer : null;
  const exact = answer?.status === "solved" ? answer.exact?.alpha : undefined;
  // A dashed ring already says α = C, so those labels are the first to go.
  const support = alpha.filter(Boolean);
  const few = [support, support.filter((a) => a !== C)].find((some) => some.length <= MAX_ALPHA_LABELS);
  const labelled = (board.scene.layers.includes("alpha") && few) || [];
  const secret = board.scene.hidden.includes("solution");
  return alpha.flatMap((a, i) => {
    if (a === 0) return [];
    const [at, radius] = [position(points[i]), size * (9.5 + 5.5 * Math.sqrt(a / largest))];
    /** @type {Mark} */
    const ring = { type: "ring", at, radius, dash: a === C, width: size * (a === C ? 1.3 : 2) };
    if (secret || (!labelled.includes(a) && i !== board.selected)) return [ring];
    const text = answer ? `α = ${exact?.[i] ?? board.words.num(a)}` : `α ≈ ${board.words.num(a, 3)}`;
    const toward = along([0, 0], points[i][2], model.w ?? [0, 0]);
    return [ring, { type: "text", at, text, toward, gap: radius + 2, optional: i !== board.selected }];
  });
}

/**
 * For each point with ξ > 0, the way to its own margin. It is straight only for the linear kernel.
 * @param {Model | null} model
 * @returns {Mark[]}
 */
export function slackMarks(model) {
  if (!model?.converged || model.wNorm === 0) return [];
  return model.scene.points.flatMap((point, i) => {
    if (model.yf[i] > 1 - 1e-4) return [];
    const end = model.w ? project(point, model.w, model.b, point[2]) : climb(model, point);
    return end ? [{ type: "line", points: [position(point), end], colour: "bad", width: 2 }] : [];
  });
}

/**
 * Follows the gradient of f from a point to where y·f = 1, if that is near.
 * @param {Model} model
 * @param {Point} point
 */
function climb({ f, scene }, point) {
  const stride = scene.view[2] / 12;
  const h = stride / 1000;
  let at = position(point);
  for (let step = 0; step < 14; step++) {
    const here = f(at);
    if (Math.abs(point[2] - here) < 2e-3) return at;
    /** @type {Vec} */
    const gradient = [(f([at[0] + h, at[1]]) - here) / h, (f([at[0], at[1] + h]) - here) / h];
    const slope = norm(gradient);
    if (!slope) break;
    at = along(at, Math.max(-stride, Math.min(stride, (point[2] - here) / slope)) / slope, gradient);
  }
  return null;
}

/**
 * w, at its true length, from the point of the boundary nearest the middle of the view.
 * @param {Board} board
 * @returns {Mark[]}
 */
function normalMarks({ model, scene }) {
  if (!model?.converged || !model.w || !model.wNorm) return [];
  const from = project(scene.view, model.w, model.b);
  const to = along(from, 1, model.w);
  return [
    { type: "arrow", from, to, colour: "accent", width: 2.5 },
    { type: "text", at: to, text: "w", colour: "accent", bold: true, gap: 6 },
  ];
}

/**
 * The convex hull of each class.
 * @param {Scene} scene
 * @returns {Mark[]}
 */
export function hullMarks({ points }) {
  return [1, -1].flatMap((label) => {
    const corners = hull(points.filter((point) => point[2] === label).map(position));
    return /** @type {Mark[]} */ ([
      { type: "area", loops: [corners], colour: label, opacity: 0.2 },
      { type: "line", points: corners, colour: label, width: 2 },
    ]);
  });
}

/**
 * Why a hard margin has no solution: the hulls, the points that prove it, and the place that is in both.
 * @param {Board} board
 * @returns {Mark[]}
 */
export function witnessMarks(board) {
  const { scene, solution } = board;
  const { answer, status } = solution;
  const hulls =
    scene.kernel === "linear" && ["diverged", "not_separable"].includes(status) ? hullMarks(scene) : [];
  if (answer?.status !== "not_separable") return hulls;
  const { weights, point: at } = answer;
  const used = scene.points.filter((_, i) => weights[i] > 0).map(position);
  /** @type {Mark[]} */
  const marks = used.map((corner) => ({ type: "ring", at: corner, radius: 12, colour: "bad", width: 2 }));
  if (at) {
    for (const corner of used) marks.push({ type: "line", points: [corner, at], colour: "bad", dash: true });
    marks.push(
      { type: "ring", at, radius: 3, colour: "bad", width: 6 },
      { type: "text", at, text: board.words.t("witness"), colour: "bad", bold: true, gap: 14 },
    );
  }
  return [...hulls, ...marks];
}

/**
 * The scene and its SVM with the layers that the scene asks for.
 * @param {Board} board
 */
export function sceneMarks(board) {
  const { layers } = board.scene;
  if (layers.includes("bare")) return pointMarks(board);
  return [
    ...boundaryMarks(board),
    ...witnessMarks(board),
    ...(layers.includes("slack") ? slackMarks(board.model) : []),
    ...(layers.includes("w") ? normalMarks(board) : []),
    ...ringMarks(board),
    ...pointMarks(board),
  ];
}
