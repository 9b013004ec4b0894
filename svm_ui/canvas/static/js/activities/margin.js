// The margin: the canonical scale, the sign of b, the primal problem, and when it has no solution.

import { obstacleNotice } from "../panels/linear.js";
import { steps } from "../ui/steps.js";
import { hullsStep } from "./margin/hulls.js";
import { primalStep } from "./margin/primal.js";
import { scaleStep } from "./margin/scale.js";
import { signStep } from "./margin/sign.js";

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function margin(board) {
  const all = { scale: scaleStep, sign: signStep, primal: primalStep, hulls: hullsStep };
  return steps(board, all, { tools: true, notice: obstacleNotice(board) });
}
