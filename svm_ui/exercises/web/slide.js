// A problem on a projector: its question, and then its solution a line a press.

import { el, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { asSlide } from "../../course/web/slide/frame.js";
import { Lines } from "../../course/web/slide/lines.js";

/** @type {(html: string) => HTMLElement[]} A heading comes with the line under it. */
function linesOf(html) {
  /** @type {HTMLElement[]} */
  const lines = [];
  let headed = false;
  for (const line of [...setHtml(el("div"), html).childNodes]) {
    if (!headed) lines.push(el("div", { class: "svm-prose" }));
    headed = line.childNodes.length === 1 && line.firstChild?.nodeName === "B";
    lines.at(-1)?.append(line);
  }
  return lines;
}

/**
 * @param {Board} board
 * @param {import("./problem.js").ProblemPanel} panel
 */
export function problemSlide(board, panel) {
  const { heading } = asSlide(board, "");
  const [question, solution] = [new Lines(board), new Lines(board)];
  solution.node.classList.add("svm-solution");
  board.side.append(question.node, solution.node);
  /** @type {ProblemView | null} */
  let drawn = null;
  let presses = 0;
  /** From 0 on come the solution's lines. Boxes to type in are not worth a page without their statement. */
  const line = () => presses - question.pagesUpTo(drawn?.response === "typed" ? -2 : -1);
  board.watch(() => {
    const { problem } = panel;
    board.root.classList.toggle("svm-slide", !board.main.hidden);
    if (problem && problem !== drawn) {
      [drawn, presses] = [problem, 0];
      setText(heading, problem.title);
      question.replace([...linesOf(problem.statement), panel.work]);
      solution.replace(problem.sealed ? [] : linesOf(problem.solution));
    }
    board.root.classList.toggle("svm-words", board.root.dataset.plot === "none");
    if (line() < 0) question.showPage(presses);
    else question.showUpTo(-1);
    solution.showUpTo(line());
  });
  return {
    /** @param {1 | -1} way */
    turn(way) {
      if (board.main.hidden || presses + way < 0 || line() + way >= solution.length) return false;
      presses += way;
      panel.showSolution(line() >= 0);
      return true;
    },
    stage: () => ({ index: 0, asking: line() === -1, answered: line() >= 0, concluded: false, last: false }),
  };
}
