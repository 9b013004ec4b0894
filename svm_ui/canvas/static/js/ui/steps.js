// A lesson in numbered steps on one canvas, each with a task that notices when it is done.

import { loadStyle } from "../load.js";
import { toolbar } from "../panels/toolbar.js";
import { button, choice, readout } from "./controls.js";
import { el, setAttribute, setText } from "./dom.js";

await loadStyle("steps");

/**
 * The labels are `<name>.title`, `<name>.done`, and `<name>.<goal>` for each goal.
 * @typedef {object} Step
 * @property {Record<string, () => boolean>} goals To be met in this order, each at the end of a gesture.
 * @property {HTMLElement[]} panel Beside the plot. The main control comes first, to be near the plot on a phone.
 * @property {() => Mark[]} marks
 * @property {() => Handle[]} [handles]
 * @property {() => string[]} [legend] HTML.
 * @property {boolean} [fixed] True where the data points cannot be moved.
 * @property {HTMLElement} [figure] Takes the plot's place.
 * @property {() => void} [enter]
 */

/**
 * The names of the steps, from `svm_ui.lessons.steps`.
 * @param {Board} board
 */
const namesOf = (board) => /** @type {{steps: string[]}} */ (board.setup.options).steps;

/** @param {Board} board */
export const openStep = (board) => namesOf(board)[board.scene.values.step] ?? namesOf(board)[0];

/**
 * @param {Board} board
 * @param {string} name
 */
export function goToStep(board, name) {
  board.select(null);
  board.edit(board.withValues({ step: namesOf(board).indexOf(name) }));
}

/**
 * @param {Board} board
 * @param {string} name
 * @param {Step} step
 * @param {(name: string) => void} go
 */
function task(board, name, step, go) {
  const { t } = board.words;
  const goals = Object.entries(step.goals);
  const lines = goals.map(([goal]) => readout(board, () => t(`${name}.${goal}`)));
  const ending = el("div");
  ending.innerHTML = t(`${name}.done`);
  const next = namesOf(board)[namesOf(board).indexOf(name) + 1];
  if (next) {
    const onward = button(`${t("steps.next")} →`, () => go(next));
    onward.classList.add("svm-link");
    ending.append(" ", onward);
  }
  const tick = el("b");
  ending.prepend(tick, " ");
  setText(tick, "✓");
  const state = {
    node: el("div", { class: "svm-task svm-goals", "data-testid": `svm-task-${name}` }, ...lines, ending),
    met: 0,
    done: () => state.met === goals.length,
  };
  board.watch(() => {
    const open = openStep(board) === name;
    const atRest = board.scene === board.store.committed;
    if (open && atRest && !state.done() && goals[state.met][1]()) {
      state.met += 1;
      board.say((lines[state.met] ?? ending).textContent ?? "");
      board.redraw();
    }
    for (const [k, line] of [...lines, ending].entries()) setAttribute(line, "data-open", k === state.met);
    tick.classList.toggle("svm-good", state.done());
    state.node.toggleAttribute("hidden", !open);
  });
  return state;
}

/**
 * @param {Board} board
 * @param {Record<string, Step>} all
 * @param {{tools?: boolean, more?: HTMLElement[], notice?: HTMLElement}} [shared] In every step.
 * @returns {Activity}
 */
export function steps(board, all, { tools = false, more = [], notice } = {}) {
  const { t } = board.words;
  const names = namesOf(board);
  const current = () => all[openStep(board)];

  const linked = names.indexOf(new URLSearchParams(location.search).get("part") ?? "");
  if (linked >= 0) board.edit(board.withValues({ step: linked }));

  let entered = "";
  board.watch(() => {
    if (entered === openStep(board)) return;
    entered = openStep(board);
    current().enter?.();
  });

  /** @param {string} name */
  const go = (name) => {
    goToStep(board, name);
    // The button that was pressed is about to be hidden.
    /** @type {HTMLElement} */ (picker.children[names.indexOf(name)]).focus();
  };
  const tasks = names.map((name) => task(board, name, all[name], go));
  const options = names.map((name, k) => ({
    value: name,
    name: `${k + 1}. ${t(`${name}.title`)}`,
    html: `<span class="svm-step-number">${k + 1}</span><span class="svm-step-name">${t(`${name}.title`)}</span>`,
  }));
  const picker = choice(board, t("steps.name"), options, () => openStep(board), go);
  picker.classList.add("svm-wide");
  const numbers = picker.querySelectorAll(".svm-step-number");
  const panels = names.map((name) => el("div", { class: "svm-stack" }, ...all[name].panel));
  board.watch(() => {
    names.forEach((name, k) => {
      setAttribute(numbers[k], "data-done", tasks[k].done());
      panels[k].toggleAttribute("hidden", name !== openStep(board));
      all[name].figure?.toggleAttribute("hidden", name !== openStep(board));
    });
    board.plot.holder.toggleAttribute("hidden", !!current().figure);
  });

  const restart = () => {
    const { start } = board.setup;
    board.store.replace({ ...start, values: { ...start.values, step: board.scene.values.step } });
    tasks[names.indexOf(openStep(board))].met = 0;
    entered = "";
  };
  const again = button(t("tool.reset"), restart, { icon: "reset", bare: tools });
  const legend = () => (current().legend?.() ?? []).map((entry) => `<span>${entry}</span>`).join("");

  board.side.parentElement?.prepend(
    el("div", { class: "svm-guide" }, picker, ...tasks.map(({ node }) => node)),
  );
  board.top.append(toolbar(board, { tools, reset: false, more: [again, ...more] }));
  board.plot.holder.before(...names.flatMap((name) => all[name].figure ?? []));
  board.foot.append(readout(board, legend, "svm-legend"));
  board.side.append(...(notice ? [notice] : []), ...panels);
  return {
    marks: () => current().marks(),
    handles: () => current().handles?.() ?? [],
    get fixed() {
      return current().fixed;
    },
  };
}
