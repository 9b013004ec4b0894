// The one renderer. It lays out what Python describes of a step: its explanation, task, plot and panel, and then what it showed.

import { storedScene } from "../../canvas/web/history.js";
import { ownLine } from "../../canvas/web/input/line.js";
import { playgroundButton } from "../../canvas/web/panels/onward.js";
import { statusPanel } from "../../canvas/web/panels/status.js";
import { toolbar } from "../../canvas/web/panels/toolbar.js";
import { probeHandle } from "../../canvas/web/plot/pointed.js";
import { button, readout } from "../../canvas/web/ui/controls.js";
import { el, escaped, setAttribute, setHtml } from "../../canvas/web/ui/dom.js";
import { StepAttempt } from "./attempt.js";
import { Stages } from "./clicker.js";
import { fitToScreen } from "./fit.js";
import { goLive } from "./live.js";
import { folded, prose, rich } from "./prose.js";
import { taskBox } from "./task.js";
import { choiceOf } from "./view/answers.js";
import { blockList } from "./view/blocks.js";
import { presser } from "./view/controls.js";
import { legendOf } from "./view/legend.js";
import { screenMarks } from "./view/marks.js";
import { Source } from "./view/source.js";

/** @type {ViewBlock[]} */
const NONE = [];

/**
 * The task, and in its place on a projector a cue before it and the takeaway after it.
 * @param {Scope} scope
 * @param {Work} work
 */
function staged(scope, work) {
  const { board, step } = scope;
  const { t } = board.words;
  const task = step.goals.length ? [taskBox(scope, work)] : [];
  // A recap reveals each question, and then its answer.
  const recap = !step.takeaway;
  const stages = new Stages(board, step.id, recap ? 1 + 2 * step.quizzes.length : 2 + task.length);
  const opening = board.history.committed;
  const cue = button(t(task.length ? "course.cue" : "course.cue_takeaway"), () => stages.turn(1), {
    icon: "play",
  });
  const takeaway = recap
    ? []
    : [
        setHtml(
          el("p", { class: "svm-task svm-takeaway", "data-testid": "svm-takeaway" }),
          rich(step.takeaway),
        ),
      ];
  const node = el("div", { class: "svm-staged" }, cue, ...task, ...takeaway);
  let untouched = true;
  const show = () => {
    // A presenter who starts on the task should see it.
    if (untouched && !recap && board.history.committed !== opening) {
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
function opening({ site, words: { t } }, { title, optional, explain, formula }) {
  const tag = optional ? [el("small", { class: "svm-optional" }, t("course.optional"))] : [];
  const [words, key] = [prose(site, explain), prose(site, formula)];
  words.classList.add("svm-explain");
  words.dataset.testid = "svm-explain";
  key.classList.add("svm-formula");
  const heading = el("h2", { class: "svm-title" }, setHtml(el("span"), rich(title)), ...tag);
  return [heading, words, ...(formula ? [key] : [])];
}

/**
 * What Python is told beside the scene.
 * @type {(scope: Pick<Scope, "board" | "step" | "attempt">) => object}
 */
function contextOf({ board, step, attempt }) {
  const { page: lesson, edition } = /** @type {Setup & LessonSetup} */ (board.setup);
  // Python is sent only what has been checked, and not each keystroke.
  const { answers: _, ...note } = attempt.note;
  const uses = {
    before: () => ({ earlier: board.history.before }),
    selected: () => ({
      selected: board.scene === board.history.committed ? board.selected : Object(board.context).selected,
    }),
    note: () => ({ note }),
    playground: () => ({ playground: storedScene("playground") }),
  };
  const reached = [...attempt.reached].sort();
  return Object.assign(
    { lesson, part: step.part, edition, reached },
    ...step.uses.map((name) => uses[name]()),
  );
}

/**
 * @param {Board} board
 * @param {StepSetup} step
 * @param {MakeDrawing | undefined} makeDrawing
 * @param {Work} work
 * @param {() => void} reopen Builds the step anew, so that "Start again" leaves nothing behind.
 * @returns {Activity}
 */
export function layOut(board, step, makeDrawing, work, reopen) {
  const { site, words, root } = board;
  root.classList.add("svm-lesson");
  root.dataset.part = step.part;
  work.open();
  const names = new Map(step.classes);
  [board.classes, board.className] = [[...names.keys()], (label) => names.get(label) ?? words.sign(label)];
  const [source, attempt] = [new Source(board), new StepAttempt(board, work)];
  // The stage is set before the blocks read it.
  board.watch(() => task.show());
  const drawing = makeDrawing?.(board, source) ?? {};
  /** @type {Scope} */
  const scope = { board, step, source, attempt, drawing, press: presser(board, source) };
  const task = staged(scope, work);
  const restart = () => {
    board.history.replace(board.setup.start);
    work.update({ reached: [], unearned: [], note: null });
    reopen();
  };
  /** @type {(part: "figure" | "toolbar" | "above" | "controls" | "key" | "details") => HTMLElement} */
  const blocks = (part) =>
    blockList(
      scope,
      () => source.screen?.[part] ?? NONE,
      el("div", { class: `svm-blocks svm-blocks-${part}` }),
      part === "figure",
    );

  board.guide.before(...opening(board, step), task.node);
  board.guide.append(blocks("above"));
  board.top.append(
    toolbar(board, { tools: drawing.tools ?? step.tools, restart, more: [blocks("toolbar")] }),
  );
  board.plot.holder.before(blocks("figure"));
  board.foot.append(readout(board, () => legendOf(source.screen?.legend ?? []), "svm-legend"));
  const mistake = () =>
    source.mistake && `<p>${words.t("course.mistake")}</p><p><code>${escaped(source.mistake)}</code></p>`;
  board.side.append(
    readout(board, mistake, "svm-message svm-warning"),
    blocks("controls"),
    blocks("key"),
    blocks("details"),
  );
  if (step.solves && step.status !== "own") {
    // Remarks come and go with a slider, so they must not be above one.
    if (step.status === "remarks") board.side.append(statusPanel(board));
    else board.side.prepend(statusPanel(board, { remarks: false }));
  }
  if (step.shown) board.below.append(el("h2", {}, words.t("course.shown")), prose(site, step.shown));
  for (const [title, html] of step.folds) board.below.append(folded(site, title, html));
  if (step.solves) board.below.append(playgroundButton(board));
  fitToScreen(board);

  const choices = step.quizzes.length ? step.quizzes.map((quiz) => choiceOf(scope, quiz)) : undefined;
  /** @type {StepView} */
  const view = {
    choices,
    line: step.response === "line" ? () => ownLine(board.scene) : undefined,
    asking: (stage) =>
      step.takeaway
        ? { index: 0, answered: !!choices && stage > 1 }
        : { index: Math.max(0, Math.floor((stage - 1) / 2)), answered: stage > 0 && stage % 2 === 0 },
  };
  goLive({ board, view, stages: task.stages, start: step.start, done: () => work.done });
  return {
    axes: step.axes,
    context: () => contextOf(scope),
    marks() {
      source.follow();
      attempt.follow(source);
      const { screen } = source;
      board.plot.holder.hidden = screen ? screen.figure.length > 0 : !board.scene.points.length;
      root.toggleAttribute(
        "data-veiled",
        screen?.veiled ?? step.quizzes.some(({ name }) => name === "guess"),
      );
      return screenMarks(board, source, () => drawing.marks?.() ?? []);
    },
    handles: () => [
      ...(source.screen?.marks ?? []).flatMap((mark) =>
        mark.type === "probe" && !mark.fixed ? { ...probeHandle(board), name: mark.name } : [],
      ),
      ...((source.screen && drawing.handles?.()) || []),
    ],
    tap: drawing.tap,
    machines: drawing.machines,
    get fixed() {
      return source.screen?.fixed ?? true;
    },
  };
}
