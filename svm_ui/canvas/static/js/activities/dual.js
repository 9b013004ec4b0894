// The dual: one weight α a point, and all that follows from it.

import { obstacleNotice } from "../panels/linear.js";
import { steps } from "../ui/steps.js";
import { complementarityStep } from "./dual/complementarity.js";
import { gapStep } from "./dual/gap.js";
import { sparsityStep } from "./dual/sparsity.js";
import { sumStep } from "./dual/sum.js";
import { tiesStep } from "./dual/ties.js";

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function dual(board) {
  const all = {
    sum: sumStep,
    complementarity: complementarityStep,
    gap: gapStep,
    ties: tiesStep,
    sparsity: sparsityStep,
  };
  return steps(board, all, { tools: true, notice: obstacleNotice(board) });
}
