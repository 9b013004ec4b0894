// A step as a student has it: its explanation and task beside the plot, and under them what it showed.

import { parameter } from "../../canvas/web/address.js";
import { playgroundButton } from "../../canvas/web/panels/onward.js";
import { button, readout, row } from "../../canvas/web/ui/controls.js";
import { el, setHtml } from "../../canvas/web/ui/dom.js";
import { takeClicker } from "./clicker.js";
import { goLive } from "./live.js";
import { outcome } from "./prediction.js";
import { folded, prose, rich } from "./prose.js";
import { liveStep } from "./step.js";
import { taskBox } from "./task.js";

/** @type {(board: Board, step: StepSetup) => HTMLElement[]} None, or the step's key formula. */
export function formulaOf({ site }, { formula, formulaFirst }) {
  const node = prose(site, formula);
  node.classList.add("svm-formula");
  node.toggleAttribute("data-first", formulaFirst);
  return formula ? [node] : [];
}

/**
 * How the prediction fared, the conclusion, and the account of it. They would give the task away, so they wait for it.
 * @param {Scope} scope
 * @param {Work} work
 */
function conclusion({ board, step, attempt, closing }, work) {
  const { prediction } = step;
  const fared = readout(board, () => (prediction ? outcome(board, work, prediction) : ""), "svm-message");
  const takeaway = setHtml(
    el("p", { class: "svm-task svm-takeaway", "data-testid": "svm-takeaway" }),
    rich(step.takeaway),
  );
  const account = step.shown ? [folded(board.site, board.words.t("course.shown"), step.shown)] : [];
  closing.append(fared, takeaway);
  board.below.append(...account);
  board.watch(() => {
    const reached = step.goals.every((goal) => attempt.reached.includes(goal));
    for (const node of [closing, ...account]) node.hidden = !reached;
  });
}

/**
 * A recap's first answers, and a new attempt. What it has to read waits for the last answer.
 * @param {Scope} scope
 * @param {Work} work
 */
function score({ board, step, attempt, closing, reopen }, work) {
  const { t } = board.words;
  const firsts = () => Object.values(attempt.ownNote.first ?? {});
  const said = () =>
    firsts().length < step.quizzes.length
      ? ""
      : t("course.first", { right: firsts().filter(Boolean).length, count: step.quizzes.length });
  const again = button(t("course.again"), () => {
    work.update({ note: null, unearned: [] });
    reopen();
  });
  const account = step.shown ? [prose(board.site, step.shown)] : [];
  closing.append(row(readout(board, said), again));
  board.below.append(...account);
  board.watch(() => {
    const answered = step.quizzes.every(({ name }) => name in attempt.note);
    for (const node of [closing, ...account]) node.hidden = !answered;
  });
}

/** @param {Board} board On a phone, what a button brings may be under the screen's edge. */
function showReplies(board) {
  /** @type {(() => Element | null) | null} */
  let reply = null;
  /** @type {(part: string) => () => Element | null} */
  const lastOf = (part) => () => board.side.querySelector(`.svm-blocks-${part} > :last-child`);
  board.main.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    const question = button?.closest(".svm-quiz");
    if (question) reply = () => question;
    else if (button?.closest(".svm-ask")) reply = lastOf("controls");
    else if (button?.closest(".svm-blocks-controls")) reply = lastOf("key");
  });
  board.watch(() => {
    if (!reply || !board.settled) return;
    const find = reply;
    reply = null;
    requestAnimationFrame(() => find()?.scrollIntoView({ block: "nearest" }));
  });
}

/**
 * Leads from a finished task to its conclusion, which on a phone is under the plot and the controls.
 * @param {Scope} scope
 * @param {HTMLElement} task
 */
function pointToConclusion({ board, closing }, task) {
  const cue = button(board.words.t("course.conclusion"), () => closing.scrollIntoView({ block: "end" }));
  cue.classList.add("svm-cue");
  task.querySelector(".svm-count")?.before(cue);
  board.watch(() => cue.toggleAttribute("hidden", !!closing.hidden));
}

/** @type {Layout} */
export function forReading(scope, work) {
  const { board, step } = scope;
  const { site, words } = board;
  const tag = step.optional ? [el("small", { class: "svm-optional" }, words.t("course.optional"))] : [];
  const heading = el("h1", { class: "svm-title" }, setHtml(el("span"), rich(step.title)), ...tag);
  const explain = prose(site, step.explain);
  explain.classList.add("svm-explain");
  explain.dataset.testid = "svm-explain";
  const task = step.goals.length ? [el("div", { class: "svm-staged" }, taskBox(scope, work))] : [];
  board.guide.before(heading, explain, ...formulaOf(board, step), ...task);
  if (step.takeaway) conclusion(scope, work);
  else score(scope, work);
  if (step.takeaway && task[0]) pointToConclusion(scope, task[0]);
  const folds = step.folds.map(([title, html]) => folded(site, title, html));
  for (const fold of folds) fold.open = parameter("proof") === "true";
  board.below.append(...folds, ...(step.solves ? [playgroundButton(board)] : []));
  showReplies(board);
  // A teacher's paired phone goes on from here too.
  takeClicker(board, () => false);
  goLive(liveStep(scope, work));
}
