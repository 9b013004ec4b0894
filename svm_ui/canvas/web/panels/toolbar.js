// The row above the plot: what a tap does, undo and redo.

import { button, choice, governed } from "../ui/controls.js";
import { el, setAttribute } from "../ui/dom.js";
import { classIcon, icon } from "../ui/icons.js";

/**
 * @param {Board} board
 * @param {object} [has]
 * @param {boolean | HTMLElement} [has.tools] False where points are only moved, or the page's own picker.
 * @param {() => void} [has.restart] A way back to the start.
 * @param {HTMLElement[]} [has.more]
 */
export function toolbar(board, { tools = true, restart, more = [] } = {}) {
  const { t } = board.words;
  const { history } = board;
  const undo = button(t("tool.undo"), () => history.undo(), { icon: "undo", bare: true });
  const redo = button(t("tool.redo"), () => history.redo(), { icon: "redo", bare: true });
  redo.classList.add("svm-redo");
  board.watch(() => {
    undo.toggleAttribute("disabled", !history.canUndo);
    redo.toggleAttribute("disabled", !history.future.length);
  });
  board.root.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const typing = /** @type {Element} */ (event.target).matches("textarea, input[type=text]");
    if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    const node = key === "y" || event.shiftKey ? redo : undo;
    // A shortcut does no more than its button, which a page may have put away.
    if (!node.closest("[hidden]")) node.click();
  });
  const picker = tools === true ? governed(board, ["points"], toolPicker(board)) : tools;
  return el(
    "div",
    { class: "svm-toolbar" },
    ...(picker ? [picker] : []),
    undo,
    redo,
    ...(restart ? [button(t("tool.reset"), restart, { icon: "reset", bare: !!tools })] : []),
    ...more,
  );
}

/** @param {Board} board */
function toolPicker(board) {
  const { t, sign } = board.words;
  board.tool = board.classes[0];
  /** @type {{value: Board["tool"], html: string, name: string}[]} */
  const options = [
    ...board.classes.map((label) => ({
      value: label,
      // A table's names would crowd the row, so the legend has them.
      html: `${classIcon(label)}<span>${board.scene.names ? sign(label) : board.className(label)}</span>`,
      name: t("tool.add", { label: board.className(label) }),
    })),
    .../** @type {const} */ (["erase", "flip"])
      .filter((tool) => tool === "erase" || board.classes.length > 1)
      .map((tool) => ({
        value: tool,
        html: `${icon(tool)}<span class="svm-roomy">${t(`tool.${tool}`)}</span>`,
        name: t(`tool.${tool}_long`),
      })),
  ];
  const picker = choice(
    board,
    t("tool.name"),
    options,
    () => board.tool,
    (tool) => {
      board.tool = tool;
    },
  );
  board.watch(() => {
    for (const [k, label] of board.classes.entries())
      for (const name of ["aria-label", "title"])
        setAttribute(picker.children[k], name, t("tool.add", { label: board.className(label) }));
  });
  return picker;
}
