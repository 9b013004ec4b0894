// The four kernels, one part at a time.

import { loadStyle } from "../load.js";
import { bumps } from "./kernels/bumps.js";
import { circles } from "./kernels/circles.js";
import { compare } from "./kernels/compare.js";
import { gram } from "./kernels/gram.js";
import { similarity } from "./kernels/similarity.js";

await loadStyle("kernels");

const PARTS = { compare, similarity, bumps, gram, circles };

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function kernels(board) {
  return PARTS[/** @type {{part: keyof typeof PARTS}} */ (board.setup.options).part](board);
}
