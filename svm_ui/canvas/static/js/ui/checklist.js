// A lesson's task as a few goals, each ticked for good once the student has been there.

import { loadStyle } from "../load.js";
import { el, setAttribute, setHtml } from "./dom.js";

await loadStyle("guided");

/**
 * By canvas, so that the ticks outlive a change of language or page.
 * @type {Map<string, Set<number>>}
 */
const progress = new Map();

/**
 * @param {Board} board
 * @param {string} name The page's labels have `<name>.task`, `<name>.done` and `<name>.goal_<goal>`.
 * @param {Record<string, () => boolean>} goals Whether each holds now.
 */
export function checklist(board, name, goals) {
  const { t } = board.words;
  const reached = progress.get(board.setup.key) ?? new Set();
  progress.set(board.setup.key, reached);
  const task = setHtml(el("p"), t(`${name}.task`));
  const done = el("p", { role: "status" });
  const items = Object.entries(goals).map(([goal, holds]) => ({ goal, holds, node: el("span") }));
  const list = el("div", {}, ...items.map((item) => item.node));
  board.root.classList.add("svm-guided");
  const box = el("div", { class: "svm-task svm-checklist", "data-testid": "svm-task" }, task, done, list);
  board.side.parentElement?.prepend(box);
  board.watch(() => {
    if (board.scene === board.setup.start) reached.clear();
    items.forEach(({ goal, holds, node }, k) => {
      if (holds()) reached.add(k);
      setAttribute(node, "data-reached", reached.has(k));
      setHtml(
        node,
        `<span class="svm-tick">${reached.has(k) ? "✓" : "○"}</span>${t(`${name}.goal_${goal}`)}`,
      );
    });
    const finished = reached.size === items.length;
    setAttribute(task, "aria-hidden", finished);
    setAttribute(done, "aria-hidden", !finished);
    setHtml(done, `<span class="${finished ? "svm-good" : ""}">${t(`${name}.done`)}</span>`);
  });
}
