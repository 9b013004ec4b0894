// A step's task. A tick is kept for good, but the closing words stay only for as long as they are true.

import { el, setAttribute, setHtml, setText } from "../../canvas/web/ui/dom.js";

/** @type {(board: Board, part: string, name: string) => string} A step's own label, or else its lesson's. */
export const labelOf = ({ words }, part, name) => (words.has(`${part}.${name}`) ? `${part}.${name}` : name);

/**
 * @param {Board} board
 * @param {StepSetup} step
 * @param {StepView} view
 * @param {Work} work
 */
export function taskBox(board, { part, goals }, view, work) {
  const { t } = board.words;
  const hints = Object.entries(view.hints ?? {});
  const last = goals[goals.length - 1];
  const holds = view.holds ?? view.goals[last];
  const lines = new Map([...goals, ...hints.map(([name]) => name), "done"].map((name) => [name, el("div")]));
  const count = el("span", { class: "svm-count" });
  const box = el("div", { class: "svm-task svm-goals", "data-testid": "svm-task" }, ...lines.values(), count);
  let said = "";
  board.watch(() => {
    const atRest = board.scene === board.history.committed;
    // A live number can wrap a line, which would move the plot under the finger.
    box.style.height = atRest ? "" : box.style.height || getComputedStyle(box).height;
    const met = atRest ? work.left.filter((goal) => view.goals[goal]()) : [];
    if (met.length) {
      work.update({ reached: [...work.reached, ...met] });
      board.redraw();
    }
    const hint = () => hints.find(([, applies]) => applies())?.[0];
    const open = work.done && holds() ? "done" : (hint() ?? work.left[0] ?? last);
    const values = view.values?.();
    for (const [name, line] of lines) {
      setHtml(line, (name === "done" ? "✓ " : "") + t(labelOf(board, part, name), values));
      setAttribute(line, "data-open", name === open);
      line.classList.toggle("svm-good", name === open && open === "done");
    }
    setText(count, `${goals.length - work.left.length}/${goals.length}`);
    setAttribute(count, "data-done", work.done);
    if (!atRest || open === said) return;
    if (said) board.say(lines.get(open)?.textContent ?? "");
    said = open;
  });
  return box;
}
