// The test points of the scene's population, fetched when they are first shown.

import { legendEntry } from "../ui/legend.js";
import { speckMarks } from "./marks.js";

/** @type {(board: Board) => Point[]} None while they are off, or on their way. */
export function testPoints(board) {
  const { population, layers } = board.scene;
  return (
    (population && layers.includes("test") && board.replyTo("test_points", { population })?.points) || []
  );
}

/** @type {(board: Board) => Mark[]} */
export const testMarks = (board) => speckMarks(testPoints(board), board.scene.view);

/** @type {(board: Board) => string[]} */
export const testLegend = (board) =>
  testPoints(board).length ? [legendEntry("specks", board.words.t("legend.test"))] : [];
