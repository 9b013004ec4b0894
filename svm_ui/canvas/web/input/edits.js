// What the pointer and the keyboard can do to a scene.

import { position } from "../math/geometry.js";

/**
 * The spacing that placed things are rounded to, along each axis and in its own units.
 * @param {Board} board
 */
export function spacing({ scene, plot }) {
  return plot.frame.axes.map(({ tick, grain }) => (scene.layers.includes("snap") ? tick / 2 : grain));
}

/**
 * Where something put at `at` lands: on the grid, on screen, and within the limit on coordinates.
 * @param {Board} board
 * @param {Vec} at
 * @returns {Vec}
 */
export function landing(board, at) {
  const limit = board.setup.limits.coordinate;
  const [x1, x2] = board.plot.frame
    .round(at, spacing(board))
    .map((x) => Math.max(-limit, Math.min(limit, x)));
  return [x1, x2];
}

/** @typedef {{name: string, at: Vec, index: number | null, move: ((to: Vec) => Changes) | null}} Target */

/**
 * All that can be picked: the activity's handles, then the points.
 * @param {Board} board
 * @returns {Target[]}
 */
export function targets(board) {
  const { t } = board.words;
  const handles = (board.activity.handles?.() ?? []).map((handle) => ({ ...handle, index: null }));
  const points = board.scene.points.map((point, index) => ({
    get name() {
      return t("point", { i: index + 1, label: board.className(point[2]) });
    },
    at: position(point),
    index,
    move: board.offers("points")
      ? (/** @type {Vec} */ to) => ({ points: replaced(board, index, [...to, point[2]]) })
      : null,
  }));
  return [...handles, ...points];
}

/**
 * @param {Board} board
 * @param {number} index
 * @param {Point} point
 */
function replaced(board, index, point) {
  return board.scene.points.map((other, i) => (i === index ? point : other));
}

/**
 * A tap on empty space.
 * @param {Board} board
 * @param {Vec} at
 * @returns {boolean} True when a point was added.
 */
export function tapAt(board, at) {
  const { tool, scene, setup } = board;
  board.select(null);
  if (board.activity.tap?.(at) || typeof tool !== "number" || !board.offers("points")) return false;
  if (scene.points.length >= setup.limits.points) {
    board.notify(board.words.t("full", { limit: setup.limits.points }));
    return false;
  }
  board.edit({ points: [...scene.points, [...at, tool]] });
  return true;
}

/**
 * @param {Board} board
 * @param {number} index
 */
export function erase(board, index) {
  if (board.tool === null || !board.offers("points")) return;
  board.select(null);
  board.edit({ points: board.scene.points.filter((_, i) => i !== index) });
}

/**
 * Gives a point the next of the board's labels.
 * @param {Board} board
 * @param {number} index
 */
export function flip(board, index) {
  if (board.tool === null || !board.offers("points")) return;
  const [x1, x2, label] = board.scene.points[index];
  const { classes } = board;
  board.edit({
    points: replaced(board, index, [x1, x2, classes[(classes.indexOf(label) + 1) % classes.length]]),
  });
}
