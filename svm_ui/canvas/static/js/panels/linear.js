// What the lessons on the linear, separable case share: formulas with live numbers, and notices.

import { along, norm } from "../plot/geometry.js";
import { button } from "../ui/controls.js";
import { el, setHtml } from "../ui/dom.js";
import { classIcon, sample } from "../ui/icons.js";
import { fraction } from "../ui/words.js";

export const W = "<b>w</b>";
export const X = "<b>x</b>";
export const F = `<i>f</i>(${X})`;
export const WX = `${W}<sup>T</sup>${X}`;

// Two certified answers that differ by less, relative to ‖w‖, are the same classifier.
const SAME_F = 1e-7;

/** @type {(name: string, index: number | string) => string} */
export const sub = (name, index) => `${name}<sub>${index}</sub>`;

/** @type {(...parts: string[]) => string} A formula that may wrap between its parts only. */
export const line = (...parts) => parts.map((part) => `<span>${part}</span>`).join(" ");

/**
 * A formatted number as a live one, with a fraction stacked.
 * @param {string} number
 */
export function live(number) {
  const [, sign, above, below] = number.match(/^(−?)(.+)\/(.+)$/) ?? [];
  return `<mark>${below ? sign + fraction(above, below) : number}</mark>`;
}

/** @type {(number: string) => string} A live number as the next term of a sum. */
export const plus = (number) => (number.startsWith("−") ? `− ${live(number.slice(1))}` : `+ ${live(number)}`);

/** @type {(number: string) => string} A live number as a factor. */
export const times = (number) => (number.startsWith("−") ? `(${live(number)})` : live(number));

/** @type {(board: Board, numbers: string[]) => string} */
export const tuple = ({ words }, numbers) => `(${numbers.join(words.comma ? "; " : ", ")})`;

/** @type {(w: string[]) => string[]} The terms w₁x₁, + w₂x₂, … from formatted numbers. */
export const slopes = (w) => w.map((value, k) => `${(k ? plus : live)(value)} ${sub("<i>x</i>", k + 1)}`);

/** @type {(board: Board, i: number) => string[]} A point's place and class, as two cells of a table. */
export function pointCells({ scene, words }, i) {
  const [x1, x2, y] = scene.points[i];
  return [words.vec([x1, x2]), classIcon(y) + words.sign(y)];
}

/** @type {(shape: "line" | "ring", text: string, look?: {dash?: boolean, colour?: string}) => string} */
export const legendEntry = (shape, text, { dash = false, colour = "ink" } = {}) =>
  `<span style="color: var(--${colour})">${sample(shape, dash)}</span>${text}`;

/**
 * The scene's hard-margin SVM with its numbers as text: fractions where Python has them, and `is` = "≈" for a preview.
 * @param {Board} board
 */
export function fitted(board) {
  const { model, answer } = board.solution;
  if (!model?.converged || !model.w || !model.wNorm) return null;
  const exact = answer?.status === "solved" ? answer.exact : null;
  /** @type {(value: number, text?: string | null) => string} */
  const show = (value, text) => text ?? (answer ? board.words.num(value) : board.words.tidy(value, 3));
  return {
    ...model,
    w: model.w,
    wNorm: model.wNorm,
    certified: !!answer,
    is: answer ? "=" : "≈",
    /** A certified y·f is exactly 1 on the margin, and a previewed one nearly so. */
    onMargin: (/** @type {number} */ i) => Math.abs(model.yf[i] - 1) <= (answer ? 0 : 1e-4),
    text: {
      w: model.w.map((value, k) => show(value, exact?.w?.[k])),
      b: show(model.b, exact?.b),
      alpha: (/** @type {number} */ i) => show(model.alpha[i], exact?.alpha[i]),
      yf: (/** @type {number} */ i) => show(model.yf[i], exact?.yf[i]),
    },
  };
}

/** @typedef {NonNullable<ReturnType<typeof fitted>>} Fitted */

/** @type {(a: Fitted, b: Fitted) => number} The largest change in w₁, w₂ or b. */
export const change = (a, b) => Math.max(...[...along(a.w, -1, b.w), a.b - b.b].map(Math.abs));

/** @type {(a: Fitted, b: Fitted) => boolean} */
export const sameF = (a, b) => change(a, b) <= SAME_F * norm(a.w);

/**
 * Follows the certified answers. `get` gives those before and after the last move of a point since `forget`.
 * @param {Board} board
 */
export function lastMove(board) {
  let [before, after] = /** @type {(Fitted | null)[]} */ ([null, null]);
  board.watch(() => {
    const now = fitted(board);
    if (now?.certified && now.scene.points !== after?.scene.points) [before, after] = [after, now];
  });
  return {
    get() {
      const [old, now] = [before, after];
      if (!old || !now || old.scene.points.length !== now.scene.points.length) return null;
      const moved = now.scene.points.filter((point, i) => point.join() !== old.scene.points[i].join());
      return moved.length === 1 ? { before: old, after: now } : null;
    },
    forget() {
      before = null;
    },
  };
}

/**
 * Why there is no hard margin, with a way back to the page's own points.
 * @param {Board} board
 */
export function obstacleNotice(board) {
  const { t } = board.words;
  const text = el("p");
  const back = button(t("steps.restore"), () => board.edit({ points: board.setup.start.points }));
  const node = el("div", { class: "svm-message svm-warning", hidden: true }, text, back);
  board.watch(() => {
    const { status } = board.solution;
    const blocked = ["empty", "one_class", "not_separable", "precision"].includes(status);
    if (blocked) setHtml(text, t(`obstacle.${status}`));
    // While the preview finds no margin, the last word on it stays.
    if (status !== "diverged") node.toggleAttribute("hidden", !blocked);
  });
  return node;
}

/**
 * HTML for bars on one scale, for an element of class svm-bars.
 * @param {{name: string, value: string, parts: {share: number, style: string, text?: string}[]}[]} rows
 */
export function bars(rows) {
  return rows
    .map(({ name, value, parts }) => {
      const filled = parts.map(
        ({ share, style, text = "" }) =>
          `<span style="width: ${(100 * share).toFixed(1)}%; ${style}">${text}</span>`,
      );
      return `<span>${name}</span><span class="svm-bar">${filled.join("")}</span><span>${value}</span>`;
    })
    .join("");
}
