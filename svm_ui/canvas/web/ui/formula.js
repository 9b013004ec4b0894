// Pieces of HTML formulas. A live number is one that follows the finger.

import { fraction } from "./words.js";

export const W = "<b>w</b>";
const X = "<b>x</b>";
export const F = `<i>f</i>(${X})`;

/** @type {(name: string, index: number | string) => string} */
export const sub = (name, index) => `${name}<sub>${index}</sub>`;

/** @type {(...parts: string[]) => string} A formula that may wrap between its parts only. */
export const line = (...parts) => parts.map((part) => `<span>${part}</span>`).join(" ");

/**
 * A formatted number as a live one, with a fraction stacked.
 * @param {string} number
 */
function live(number) {
  const [, sign, above, below] = number.match(/^(−?)(.+)\/(.+)$/) ?? [];
  return `<mark>${below ? sign + fraction(above, below) : number}</mark>`;
}

/** @type {(number: string) => string} A live number as the next term of a sum. */
export const plus = (number) => (number.startsWith("−") ? `− ${live(number.slice(1))}` : `+ ${live(number)}`);

/** @type {(board: Board, numbers: string[]) => string} */
export const tuple = ({ words }, numbers) => `(${numbers.join(`${words.locale.separator} `)})`;

/** @type {(w: string[]) => string[]} The terms w₁x₁, + w₂x₂, … from formatted numbers. A factor of 1 is not written. */
export const slopes = (w) =>
  w.map((value, k) => `${(k ? plus : live)(value).replace(/(<mark>−?)1</, "$1<")} ${sub("<i>x</i>", k + 1)}`);
