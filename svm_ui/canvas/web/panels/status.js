// Explains each state of the solution. It suggests only ways out that the page on screen has a control for.

import { fadesAway } from "../math/field.js";
import { sameGram } from "../math/kernels.js";
import { extentOf } from "../math/units.js";
import { button } from "../ui/controls.js";
import { el, setHtml, setText } from "../ui/dom.js";
import { marginOf, supportCount } from "./headline.js";

// Two certified answers whose y·f differ by less are the same classifier.
const SAME_F = 1e-7;

/** @type {Record<string, Control>} The control that each way out needs. */
const NEEDS = {
  move: "points",
  circled: "points",
  mix: "points",
  kernel: "kernel",
  slack: "C",
  finite: "C",
  lower: "C",
  milder: "parameters",
  sigmoid: "parameters",
  wider: "parameters",
};
/** @type {Record<string, string[]>} */
const WAYS = {
  not_separable_hulls: ["circled", "slack", "kernel"],
  not_separable_coincident: ["circled", "slack"],
  not_separable_features: ["kernel", "circled", "slack"],
  unbounded: ["finite", "kernel"],
  precision: ["lower", "milder", "move"],
  indefinite_poor: ["sigmoid"],
  flat: ["kernel", "move"],
  plateau: ["lower", "mix"],
  faint: ["wider"],
};

/** @type {(board: Board, state: string, values?: Record<string, string>) => string} */
function explain(board, state, values) {
  const { t, lang } = board.words;
  const ways = (WAYS[state] ?? []).filter((way) => board.offers(NEEDS[way])).map((way) => t(`way.${way}`));
  const list = new Intl.ListFormat(lang, { type: "disjunction" }).format(ways);
  return t(`state.${state}`, values) + (list && ` ${t("way.any", { ways: list })}`);
}

/**
 * Why there is no boundary, as HTML, or "".
 * @param {Board} board
 */
function obstacle(board) {
  const { status } = board.solution;
  const why = { linear: "hulls", rbf: "coincident" }[String(board.scene.kernel)] ?? "features";
  if (status === "not_separable") return explain(board, `not_separable_${why}`);
  const blocked = ["empty", "one_class", "many_classes", "unbounded", "precision"].includes(status);
  return blocked ? explain(board, status) : "";
}

/**
 * What a student should know about a solved scene, as HTML.
 * @param {Board} board
 * @param {Solved} answer
 * @param {boolean} unmoved True when the last edit changed C and nothing else.
 */
function remarksOn(board, answer, unmoved) {
  const { scene, model } = board;
  const { num } = board.words;
  const { leastEigenvalue, plateau, bRange } = answer;
  const found = [];
  if (leastEigenvalue !== null) {
    found.push(explain(board, "indefinite", { least: num(leastEigenvalue) }));
    if (answer.errors >= scene.points.length / 2) found.push(explain(board, "indefinite_poor"));
  }
  if (answer.wNorm === 0) found.push(explain(board, "flat"));
  else if (model && fadesAway(model, extentOf(scene))) found.push(explain(board, "faint"));
  if (bRange[0] !== bRange[1])
    found.push(explain(board, "interval", { low: num(bRange[0]), high: num(bRange[1]) }));
  if (scene.C === null || !board.offers("C")) return found;
  if (plateau) found.push(explain(board, "plateau", { C: plateau.exact ?? num(plateau.value) }));
  else if (unmoved && !found.length) found.push(explain(board, "unmoved"));
  return found;
}

/**
 * @param {Board} board
 * @param {{remarks?: boolean}} [says] Without remarks it speaks only where there is no solution.
 */
export function statusPanel(board, { remarks = true } = {}) {
  const text = el("div");
  const soften = button(board.words.t("state.soften"), () => board.edit({ C: 1 }), { primary: true });
  const node = el("div", { class: "svm-message", "data-testid": "svm-status", hidden: true }, text, soften);
  // On a phone the message is under the screen's edge, so the plot has its gist.
  const gist = el("div", { class: "svm-badge svm-gist", "aria-hidden": "true" });
  board.plot.holder.append(gist);
  /** @type {{scene: Scene, answer: Answer, unmoved: boolean} | null} */
  let last = null;
  let written = /** @type {Scene | null} */ (null);
  board.watch(() => {
    const { scene } = board;
    const { status, answer } = board.solution;
    const problem = obstacle(board);
    setText(gist, problem && board.words.t(`gist.${status}`));
    // During a gesture the last message stays in place, faded, so that nothing jumps under the finger.
    node.toggleAttribute("data-stale", !problem && !answer);
    if ((!problem && !answer) || (answer === last?.answer && written === scene)) return;
    written = scene;
    if (answer && answer !== last?.answer) {
      const before = last && last.scene.C !== scene.C && sameGram(last.scene, scene) ? last.answer : null;
      const unmoved =
        before?.status === "solved" &&
        answer.status === "solved" &&
        before.yf.every((yf, i) => Math.abs(yf - answer.yf[i]) < SAME_F);
      last = { scene, answer, unmoved };
    }
    const solved = answer?.status === "solved";
    const lines = !solved ? [problem] : remarks ? remarksOn(board, answer, !!last?.unmoved) : [];
    setHtml(text, lines.map((line) => `<p>${line}</p>`).join(""));
    const blocked = ["not_separable", "unbounded", "precision"].includes(status);
    node.toggleAttribute("hidden", !lines.length);
    node.classList.toggle("svm-warning", blocked);
    soften.toggleAttribute("hidden", !blocked || (scene.C ?? Infinity) <= 1 || !board.offers("C"));
  });
  return node;
}

/**
 * The result in a sentence, for a screen reader.
 * @param {Board} board
 */
export function spokenResult(board) {
  const { model, words } = board;
  if (!model) return setHtml(el("div"), obstacle(board)).textContent ?? "";
  if (board.scene.hidden.includes("numbers")) return "";
  const margin = marginOf(model);
  const counts = words.t("spoken.counts", { support: supportCount(model), errors: model.errors });
  return margin === null ? counts : `${words.t("spoken.margin", { M: words.num(margin) })} ${counts}`;
}
