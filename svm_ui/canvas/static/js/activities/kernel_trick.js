// The kernel trick in three parts: the lift into R³, one inner product done both ways, and the size of φ.

import { loadStyle } from "../load.js";
import { lift } from "./kernel_trick/lift.js";
import { product } from "./kernel_trick/product.js";
import { size } from "./kernel_trick/size.js";

await loadStyle("kernel_trick");

const PARTS = { lift, product, size };

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function kernelTrick(board) {
  const { part } = /** @type {{part: keyof typeof PARTS}} */ (board.setup.options);
  board.root.classList.add(`svm-trick-${part}`);
  return PARTS[part](board);
}
