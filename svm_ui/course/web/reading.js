// A step as a student has it: its explanation and task beside the plot, and under them what it showed.

import { parameter } from "../../canvas/web/address.js";
import { playgroundButton } from "../../canvas/web/panels/onward.js";
import { el, setHtml } from "../../canvas/web/ui/dom.js";
import { takeClicker } from "./clicker.js";
import { goLive } from "./live.js";
import { folded, prose, rich } from "./prose.js";
import { liveStep } from "./step.js";
import { taskBox } from "./task.js";

/** @type {(board: Board, step: StepSetup) => HTMLElement[]} None, or the step's key formula. */
export function formulaOf({ site }, { formula }) {
  const node = prose(site, formula);
  node.classList.add("svm-formula");
  return formula ? [node] : [];
}

/** @type {Layout} */
export function forReading(scope, work) {
  const { board, step } = scope;
  const { site, words } = board;
  const tag = step.optional ? [el("small", { class: "svm-optional" }, words.t("course.optional"))] : [];
  const heading = el("h2", { class: "svm-title" }, setHtml(el("span"), rich(step.title)), ...tag);
  const explain = prose(site, step.explain);
  explain.classList.add("svm-explain");
  explain.dataset.testid = "svm-explain";
  const task = step.goals.length ? [el("div", { class: "svm-staged" }, taskBox(scope, work))] : [];
  board.guide.before(heading, explain, ...formulaOf(board, step), ...task);
  if (step.shown) board.below.append(el("h2", {}, words.t("course.shown")), prose(site, step.shown));
  const folds = step.folds.map(([title, html]) => folded(site, title, html));
  for (const fold of folds) fold.open = parameter("proof") === "true";
  board.below.append(...folds, ...(step.solves ? [playgroundButton(board)] : []));
  // A teacher's paired phone goes on from here too.
  takeClicker(board, () => false);
  goLive(liveStep(scope, work));
}
