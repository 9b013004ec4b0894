// A step's prediction: one tap before the task, and after it how that fared. Nothing waits for it.

import { alike } from "../../canvas/web/store/records.js";
import { button } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../canvas/web/ui/dom.js";
import { rich } from "./prose.js";

export const SKIPPED = -1;

/**
 * @param {Board} board
 * @param {Question} quiz
 * @param {object} on
 * @param {() => number | undefined} on.chosen
 * @param {(option: number) => void} on.pick
 * @param {() => number | null} [on.right] Once it is to be marked.
 */
export function askBox(board, { question, options }, { chosen, pick, right = () => null }) {
  const buttons = options.map(({ text }, k) => {
    const node = button("", () => pick(k));
    node.dataset.option = String(k);
    board.watch(() => {
      const [pressed, settled] = [chosen() === k, right() !== null];
      setHtml(
        node,
        `<span>${!settled ? "" : right() === k ? "✓ " : pressed ? "✗ " : ""}${rich(text)}</span>`,
      );
      setAttribute(node, "aria-pressed", pressed);
      setAttribute(node, "aria-disabled", chosen() !== undefined);
      setAttribute(node, "data-right", settled ? right() === k : "");
    });
    return node;
  });
  const skip = button(board.words.t("course.skip"), () => pick(SKIPPED));
  skip.classList.add("svm-link", "svm-skip");
  board.watch(() => {
    skip.hidden = chosen() !== undefined;
  });
  const legend = setHtml(el("legend"), rich(question));
  return el(
    "div",
    { class: "svm-ask" },
    el("fieldset", { "data-testid": "svm-predict" }, legend, ...buttons),
    skip,
  );
}

/** @type {(scope: Scope) => boolean} True while the picture is the one that a prediction asks about. */
export const isUntouched = ({ board, attempt }) =>
  !attempt.shown && !attempt.reached.length && alike(board.history.committed, board.setup.start);

/**
 * @param {Scope} scope
 * @param {Work} work
 * @param {Question} prediction
 */
export function predictionBox({ board }, work, prediction) {
  /** @param {number} guess */
  const pick = (guess) => {
    if (work.guess === undefined) work.update({ guess });
    board.redraw();
  };
  return askBox(board, prediction, { chosen: () => work.guess, pick });
}

/** @type {(board: Board, work: Work, prediction: Question) => string} */
export function outcome({ words: { t } }, { guess = SKIPPED }, { question, options, right, because }) {
  if (!options[guess]) return "";
  const [mine, answer] = [guess, right].map((k) => rich(options[k].text));
  const [tone, word] = guess === right ? ["svm-good", "foreseen"] : ["svm-bad", "unforeseen"];
  const said = `<b class="${tone}">${t(`course.${word}`, { mine, answer })}</b> ${rich(because)}`;
  return `<p class="svm-quiet">${rich(question)}</p><p>${said}</p>`;
}
