// Three to five classes: one-vs-rest and one-vs-one, their machines, and their scores at a probe.

import { loadStyle } from "../load.js";
import { sameProblem } from "../model/kernels.js";
import { costSlider, parameterSliders } from "../panels/kernel.js";
import { toolbar } from "../panels/toolbar.js";
import { position } from "../plot/geometry.js";
import { pointMarks } from "../plot/marks.js";
import { button, choice, readout, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { classIcon, icon } from "../ui/icons.js";
import { machineChips } from "./multiclass/chips.js";
import { decide, decideAt, LABELS, letter, Machines, present } from "./multiclass/machines.js";
import { machineMarks, regionMarks } from "./multiclass/regions.js";
import { reasoning, scoreTable, summary } from "./multiclass/scores.js";

await loadStyle("multiclass");

/** @typedef {Record<string, import("./multiclass/machines.js").Certified | null>} Extra */

/**
 * The row above the plot. Its first tool moves the probe, to a data point too.
 * @param {Board} board
 * @param {{probing: boolean}} mode
 */
function tools(board, mode) {
  const { t } = board.words;
  /** @type {{value: Board["tool"], html: string, name: string}[]} */
  const options = [
    { value: null, html: `<b>x</b><span class="svm-roomy">${t("probe.name")}</span>`, name: t("probe.tool") },
    ...LABELS.map((label) => ({
      value: label,
      html: `${classIcon(label)}<span class="svm-letter">${letter(label)}</span>`,
      name: t("tool.add", { label: letter(label) }),
    })),
    { value: "erase", html: icon("erase"), name: t("tool.erase_long") },
  ];
  const picker = choice(
    board,
    t("tool.name"),
    options,
    () => (mode.probing ? null : board.tool),
    (tool) => {
      mode.probing = tool === null;
      board.tool = tool ?? LABELS[0];
    },
  );
  board.tool = LABELS[0];
  let before = board.scene;
  board.plot.surface.addEventListener("pointerdown", () => {
    before = board.scene;
  });
  board.plot.surface.addEventListener("pointerup", () => {
    const point = board.scene.points[board.selected ?? -1];
    if (!mode.probing || !point || board.scene !== before) return;
    board.select(null);
    board.edit({ probe: position(point) });
  });
  const again = button(t("tool.reset"), () => board.store.replace(board.setup.start), {
    icon: "reset",
    bare: true,
  });
  const bar = toolbar(board, { tools: false, reset: false, more: [again] });
  bar.prepend(picker);
  return bar;
}

/** @param {Board} board */
function settings(board) {
  const { t } = board.words;
  const { layouts } = /** @type {{layouts: Record<string, Point[]>}} */ (board.setup.options);
  const kernels = choice(
    board,
    "Kernel",
    /** @type {const} */ (["linear", "rbf"]).map((value) => ({ value, html: t(`kernel.${value}`) })),
    () => board.scene.kernel,
    (kernel) => board.edit({ kernel }),
  );
  const examples = choice(
    board,
    t("examples"),
    Object.keys(layouts).map((c) => ({ value: Number(c), html: c, name: t("example", { c }) })),
    () => present(board.scene).length,
    (c) => board.edit({ points: layouts[c] }),
  );
  const clear = button(t("tool.clear"), () => board.edit({ points: [] }), { icon: "clear", bare: true });
  return el(
    "div",
    { class: "svm-card" },
    row(kernels, row(t("examples"), examples, clear)),
    costSlider(board, { hard: false }),
    parameterSliders(board),
  );
}

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function multiclass(board) {
  const { t } = board.words;
  board.classes = LABELS;
  board.className = letter;
  const mode = { probing: true };
  const methods = [new Machines("ovr"), new Machines("ovo")];
  const read = () =>
    methods.map((machines) => {
      const { scene, extra } = board;
      const answered =
        extra && sameProblem(extra.scene, scene) ? /** @type {Extra} */ (extra.value) : undefined;
      const answer = answered?.[machines.method];
      const ensemble = machines.solve(scene, answer);
      if (ensemble.computing) board.redraw();
      // Python knows an f that is exactly 0 from one that is nearly so, and a vote can hang on that.
      const exact = answer && String(extra?.scene.probe) === String(scene.probe);
      return { ensemble, ...(exact ? decide(ensemble, answer.f) : decideAt(ensemble, scene.probe)) };
    });
  let readings = read();
  const current = () => readings[board.scene.values.ovo ? 1 : 0];
  const trained = () => readings.filter(({ ensemble }) => ensemble.machines.length);
  const chips = machineChips(board, () => ({ machines: current().ensemble.machines, f: current().f }));

  const task = () => {
    if (present(board.scene).length < 3) return t("task.few");
    if (!board.scene.values.ovo) return t("task.switch");
    return current().leaders.length > 1 ? `<span class="svm-good">✓ ${t("task.done")}</span>` : t("task.tie");
  };
  const explain = () => {
    if (current().ensemble.machines.length) return reasoning(board, current(), chips.shown());
    return t(present(board.scene).length < 2 ? "too_few" : "state.precision");
  };
  const picker = choice(
    board,
    t("method"),
    methods.map(({ method }, value) => ({ value, html: t(method) })),
    () => board.scene.values.ovo,
    (ovo) => board.edit(board.withValues({ ovo })),
  );
  picker.classList.add("svm-wide");
  const why = readout(board, explain, "svm-message svm-why");
  let spoken = board.scene;
  board.watch(() => {
    if (!board.settled || spoken === board.scene) return;
    spoken = board.scene;
    board.say(why.textContent ?? "");
  });

  board.root.prepend(el("div", { class: "svm-head" }, readout(board, task, "svm-task"), picker));
  board.top.append(tools(board, mode));
  board.side.append(
    readout(board, () => (trained().length ? scoreTable(board, trained()) : ""), "svm-scores"),
    why,
    el(
      "div",
      { class: "svm-stack" },
      readout(board, () => (current().ensemble.machines.length ? summary(board, current().ensemble) : "")),
      chips.node,
    ),
    settings(board),
  );
  return {
    marks: () => {
      readings = read();
      const { ensemble } = current();
      const machine = ensemble.machines[chips.shown()];
      const at = board.scene.probe;
      return [
        ...(machine ? machineMarks(board, machine) : [...regionMarks(ensemble), ...pointMarks(board)]),
        { type: "handle", at },
        { type: "text", at, text: "x", colour: "accent", bold: true, gap: 17 },
      ];
    },
    handles: () => [{ name: t("probe.name"), at: board.scene.probe, move: (probe) => ({ probe }) }],
    tap: (probe) => {
      if (mode.probing) board.edit({ probe });
      return mode.probing;
    },
  };
}
