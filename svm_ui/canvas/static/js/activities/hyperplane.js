// The hyperplane: what w and b do, the distance from a point, and the same in R³.

import { steps } from "../ui/steps.js";
import { distanceStep } from "./hyperplane/distance.js";
import { lineStep } from "./hyperplane/line.js";
import { planeStep } from "./hyperplane/plane.js";

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function hyperplane(board) {
  return steps(board, { line: lineStep, distance: distanceStep, plane: planeStep });
}
