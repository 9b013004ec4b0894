// The soft margin, one part at a time.

import { bundle } from "./soft_margin/bundle.js";
import { cost } from "./soft_margin/cost.js";
import { slack } from "./soft_margin/slack.js";

const PARTS = { slack, cost, bundle };

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function softMargin(board) {
  return PARTS[/** @type {{part: keyof typeof PARTS}} */ (board.setup.options).part](board);
}
