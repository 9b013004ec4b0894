// A step's task, after any prediction. A tick is kept for good, but the closing words stay only for as long as they are true.

import { el, setAttribute, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { isUntouched, predictionBox, SKIPPED } from "./prediction.js";
import { rich } from "./prose.js";
import { showButton } from "./show.js";

/**
 * @param {Scope} scope
 * @param {Work} work
 */
export function taskBox(scope, work) {
  const { board, step, source, attempt } = scope;
  /** @type {Map<string, HTMLElement>} */
  const lines = new Map();
  const count = el("span", { class: "svm-count" });
  const aside = el("div", { class: "svm-progress" }, count, ...(step.shows ? [showButton(scope, work)] : []));
  const box = el("div", { class: "svm-task svm-goals", "data-testid": "svm-task" }, aside);
  const asking = step.prediction && predictionBox(scope, work, step.prediction);
  if (asking) box.prepend(asking);
  let said = "";
  board.watch(() => {
    const atRest = board.scene === board.history.committed;
    // A live number can wrap a line, which would move the plot under the finger.
    box.style.height = atRest ? "" : box.style.height || getComputedStyle(box).height;
    // Whoever starts on the task has skipped the prediction.
    if (asking && work.guess === undefined && !isUntouched(scope)) work.update({ guess: SKIPPED });
    const predicting = !!asking && work.guess === undefined;
    asking?.toggleAttribute("hidden", !predicting);
    board.root.toggleAttribute("data-predicting", predicting);
    setText(count, `${step.goals.length - work.left.length}/${step.goals.length}`);
    for (const node of [box, count]) setAttribute(node, "data-done", work.done);
    if (!source.screen) return;
    const { hint, holds, lines: words } = source.screen.task;
    const left = step.goals.filter((goal) => !attempt.reached.includes(goal));
    const open = !left.length && holds ? "done" : hint || (left[0] ?? step.goals.at(-1));
    for (const name of Object.keys(words))
      if (!lines.has(name)) lines.set(name, box.insertBefore(el("div"), aside));
    for (const [name, line] of lines) {
      if (name in words) setHtml(line, (name === "done" && !attempt.shown ? "✓ " : "") + rich(words[name]));
      setAttribute(line, "data-open", name === open);
      line.classList.toggle("svm-good", name === open && open === "done" && !attempt.shown);
      line.toggleAttribute("data-stale", source.stale && (open === "done" || open === hint));
    }
    if (!atRest || !source.current || open === said) return;
    if (said) board.say(lines.get(open)?.textContent ?? "");
    said = open;
  });
  return box;
}
