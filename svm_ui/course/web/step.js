// The one renderer. It draws what Python describes of a step, and a layout adds what goes around that.

import { storedScene } from "../../canvas/web/history.js";
import { ownLine } from "../../canvas/web/input/line.js";
import { statusPanel } from "../../canvas/web/panels/status.js";
import { toolbar } from "../../canvas/web/panels/toolbar.js";
import { probeHandle } from "../../canvas/web/plot/pointed.js";
import { readout } from "../../canvas/web/ui/controls.js";
import { el, escaped } from "../../canvas/web/ui/dom.js";
import { StepAttempt } from "./attempt.js";
import { choiceOf } from "./view/answers.js";
import { blockList } from "./view/blocks.js";
import { presser } from "./view/controls.js";
import { legendOf } from "./view/legend.js";
import { screenMarks } from "./view/marks.js";
import { Source } from "./view/source.js";

/** @type {ViewBlock[]} */
const NONE = [];

/**
 * What a room needs of a step.
 * @type {(scope: Scope, work: Work) => Live}
 */
export function liveStep(scope, work) {
  const { board, step } = scope;
  const { prediction } = step;
  /** @type {Choice[]} */
  const choices = prediction
    ? [
        {
          ...choiceOf(scope, prediction),
          right: async () => prediction.right,
          pick: (guess) => work.update({ guess }),
        },
      ]
    : step.quizzes.map((quiz) => choiceOf(scope, quiz));
  const view = {
    choices: choices.length ? choices : undefined,
    line: step.response === "line" ? () => ownLine(board.scene) : undefined,
  };
  return { board, view, start: step.start, done: () => work.done };
}

/**
 * What Python is told beside the scene.
 * @type {(scope: Pick<Scope, "board" | "step" | "attempt">) => object}
 */
function contextOf({ board, step, attempt }) {
  const { page: lesson, edition } = /** @type {Setup & LessonSetup} */ (board.setup);
  // Python is sent only what has been checked, and not each keystroke.
  const { answers: _, first: __, ...note } = attempt.note;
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
 * @param {Pick<Setting, "layout" | "reopen">} setting
 * @returns {Activity}
 */
export function render(board, step, makeDrawing, work, { layout, reopen }) {
  const { words, root } = board;
  root.classList.add("svm-lesson");
  root.dataset.part = step.part;
  work.open();
  const names = new Map(step.classes);
  [board.classes, board.className] = [[...names.keys()], (label) => names.get(label) ?? words.sign(label)];
  const [source, attempt] = [new Source(board), new StepAttempt(board, work)];
  const drawing = makeDrawing?.(board, source) ?? {};
  const closing = el("div", { class: "svm-stack svm-readout" });
  /** @type {Scope} */
  const scope = { board, step, source, attempt, drawing, press: presser(board, source), closing, reopen };
  const restart = () => {
    board.history.replace(board.setup.start);
    work.update({ reached: [], unearned: [], guess: undefined, note: null });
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
    scope.closing,
    blocks("details"),
  );
  if (step.solves && step.status !== "own") {
    // Remarks come and go with a slider, so they must not be above one.
    if (step.status === "remarks") board.side.append(statusPanel(board));
    else board.side.prepend(statusPanel(board, { remarks: false }));
  }
  const more = layout(scope, work);
  return {
    axes: step.axes,
    context: () => ({ ...contextOf(scope), ...more?.() }),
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
