// Lays one step out on a board: its explanation, task, plot and panel, and then what it showed.

import { playgroundButton } from "../../canvas/web/panels/onward.js";
import { statusPanel } from "../../canvas/web/panels/status.js";
import { toolbar } from "../../canvas/web/panels/toolbar.js";
import { button } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../canvas/web/ui/dom.js";
import { legendRow } from "../../canvas/web/ui/legend.js";
import { Stages } from "./clicker.js";
import { fitToScreen } from "./fit.js";
import { goLive } from "./live.js";
import { folded, prose } from "./prose.js";
import { labelOf, taskBox } from "./task.js";

/**
 * The task, and in its place on a projector a cue before it and the takeaway after it.
 * @param {Board} board
 * @param {StepSetup} step
 * @param {StepView} view
 * @param {Work} work
 */
function staged(board, step, view, work) {
  const { t } = board.words;
  const task = step.goals.length ? [taskBox(board, step, view, work)] : [];
  const stages = new Stages(board, step.id, view.stages ?? 2 + task.length);
  const opening = board.history.committed;
  const cue = button(t(task.length ? "course.cue" : "course.cue_takeaway"), () => stages.turn(1), {
    icon: "play",
  });
  const takeaway = view.stages
    ? []
    : [setHtml(el("p", { class: "svm-task svm-takeaway" }), t(`${step.part}.takeaway`))];
  const node = el("div", { class: "svm-staged" }, cue, ...task, ...takeaway);
  let untouched = true;
  const show = () => {
    // A presenter who starts on the task should see it.
    if (untouched && !view.stages && board.history.committed !== opening) {
      untouched = false;
      stages.show(stages.shown || task.length);
    }
    setAttribute(board.root, "data-reveal", stages.shown);
    setAttribute(
      node,
      "data-stage",
      !stages.shown ? "cue" : stages.shown > task.length ? "takeaway" : "task",
    );
  };
  return { node, show, stages };
}

/**
 * @param {Board} board
 * @param {StepSetup} step
 */
function opening({ site, words: { t } }, { part, optional, explain, formula }) {
  const tag = optional ? [el("small", { class: "svm-optional" }, t("course.optional"))] : [];
  const [words, key] = [prose(site, explain), prose(site, formula)];
  words.classList.add("svm-explain");
  words.dataset.testid = "svm-explain";
  key.classList.add("svm-formula");
  return [el("h2", { class: "svm-title" }, t(`${part}.title`), ...tag), words, ...(formula ? [key] : [])];
}

/**
 * @param {Board} board
 * @param {StepSetup} step
 * @param {BuildStep} build
 * @param {Work} work
 * @param {() => void} reopen Builds the step anew, so that "Start again" leaves nothing behind.
 * @returns {Activity}
 */
export function layOut(board, step, build, work, reopen) {
  const { site, words } = board;
  const label = (/** @type {string} */ name) => words.t(labelOf(board, step.part, name));
  board.root.classList.add("svm-lesson");
  board.root.dataset.part = step.part;
  work.open();
  // The stage is set before the step's own watchers read it.
  board.watch(() => task.show());
  const view = build(board, work);
  const task = staged(board, step, view, work);
  const restart = () => {
    board.history.replace(board.setup.start);
    work.update({ reached: [], note: null });
    reopen();
  };

  board.guide.before(...opening(board, step), task.node);
  board.guide.append(...(view.guide ?? []));
  board.top.append(toolbar(board, { tools: view.tools ?? false, restart, more: view.more }));
  if (view.figure) {
    board.plot.holder.hidden = true;
    board.plot.holder.before(view.figure);
  }
  if (view.legend) board.foot.append(legendRow(board, view.legend));
  board.side.append(...view.panel);
  if (step.solves && view.status !== "own") {
    // Remarks come and go with a slider, so they must not be above one.
    if (view.status) board.side.append(statusPanel(board));
    else board.side.prepend(statusPanel(board, { remarks: false }));
  }

  if (step.account) board.below.append(el("h2", {}, label("shown")), prose(site, step.account));
  for (const [name, html] of Object.entries(step.folds))
    board.below.append(folded(site, label(name === "proof" ? "why" : name), html));
  if (step.solves) board.below.append(playgroundButton(board));
  fitToScreen(board);
  goLive({ board, view, stages: task.stages, start: step.start, done: () => work.done });
  return view;
}
