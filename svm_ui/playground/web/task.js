// The instructions, and the state of each control, that a link carries. The form outlives the page.

import { isTask, taskOf } from "../../canvas/web/history.js";
import { store } from "../../canvas/web/store/index.js";
import { button, field, row, toggle } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";

// What only shows results has nothing to lock.
const RESULTS = ["numbers", "solution"];

/**
 * It is folded, and adds to the link only while it is open.
 * @param {Board} board
 * @param {() => void} changed
 * @param {boolean} open
 */
export function taskForm(board, changed, open) {
  const { t } = board.words;
  const { controls } = /** @type {{controls: Control[]}} */ (board.setup.options);
  const note = el("input", {
    type: "text",
    maxlength: board.setup.limits.note,
    placeholder: t("teacher.example"),
  });
  const menus = controls.map((control) => {
    const states = RESULTS.includes(control) ? ["free", "hidden"] : ["free", "locked", "hidden"];
    return el("select", {}, ...states.map((value) => el("option", { value }, t(`teacher.${value}`))));
  });
  const draft = store.value("task");
  let { projector } = draft;
  /** The task of the scene that last filled the form. */
  let source = draft.source;

  /** @param {"hidden" | "locked"} state */
  const having = (state) => controls.filter((_, k) => menus[k].value === state);
  const read = () => ({
    note: note.value.trim(),
    hidden: having("hidden"),
    locked: having("locked"),
    projector,
  });
  const save = () => {
    store.put("task", "", { ...read(), source });
    changed();
  };
  /** @param {{note: string, hidden: string[], locked: string[]}} task */
  const fill = (task) => {
    note.value = task.note.slice(0, note.maxLength);
    for (const [k, control] of controls.entries()) {
      const has = (/** @type {string[]} */ list) => list.includes(control);
      menus[k].value = has(task.hidden)
        ? "hidden"
        : has(task.locked) && !RESULTS.includes(control)
          ? "locked"
          : "free";
    }
  };
  const showOnProjector = (/** @type {boolean} */ on) => {
    projector = on;
    save();
  };
  for (const control of [note, ...menus]) control.oninput = save;
  const drop = button(t("teacher.drop"), () => {
    fill({ note: "", hidden: [], locked: [] });
    save();
  });
  drop.classList.add("svm-link");
  const form = el(
    "div",
    { class: "svm-stack" },
    el("p", { class: "svm-quiet" }, t("teacher.how")),
    field(t("teacher.note"), note),
    el("div", { class: "svm-grid" }, ...menus.map((menu, k) => field(t(`control.${controls[k]}`), menu))),
    toggle(board, t("teacher.projector"), () => projector, showOnProjector),
    row(drop),
  );
  const node = el("details", { open }, el("summary", {}, t("teacher.offer")), form);
  node.ontoggle = changed;
  fill(draft);
  board.watch(() => {
    const task = node.open && isTask(board.scene) && JSON.stringify(taskOf(board.scene));
    if (task && task !== source) {
      source = task;
      fill(board.scene);
      save();
    }
    drop.hidden = !isTask(read());
  });
  return { node, read: () => (node.open ? read() : { projector: false }) };
}
