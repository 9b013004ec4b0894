// Steps 2 and 3: the kernel, then C and the kernel's parameter by cross-validation.

import { button, choice, readout, row, tiles } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { prose } from "../../course/web/prose.js";
import { caption, machineTurn } from "./dual.js";
import { kept } from "./kept.js";
import { described, rechoose, say, shown, warning, words } from "./parts.js";
import { planeChart } from "./plane.js";
import { unequal } from "./prepare.js";

const FOLDS = [2, 3, 5, 10];
/** @type {Record<string, string>} */
const SYMBOLS = { gamma: "γ", degree: "d", kappa: "κ" };

/** @type {(pane: DataPane, process: Process) => DataStep & {turn: () => unknown}} */
export function kernelStep(pane, process) {
  const { t } = pane.words;
  const options = pane.setup.offered.map((value) => ({ value, html: t(`kernel.${value}`) }));
  const kernel = () => kept.choices.tuning.kernel;
  const picker = choice(pane, "Kernel", options, kernel, (kernel) =>
    rechoose(pane, { tuning: { kernel, wider: [0, 0, 0, 0] } }),
  );
  picker.classList.add("svm-wide");
  const partition = () => process.upTo("split").partition;
  const turn = () => {
    const { source } = process;
    const ask = source && partition() && { source, split: kept.choices.split, kernel: kernel() };
    return ask ? process.step("data.sketch", ask) : undefined;
  };
  const advice = readout(pane, () => (partition()?.words ? t("sketch.words") : ""));
  const about = shown(pane, kernel, (name) => [prose(pane.site, pane.setup.prose[name])]);
  return {
    turn,
    side: [picker, el("div", { class: "svm-task" }, about), advice],
    stage: [
      planeChart(pane, () => turn()?.result, 380),
      readout(pane, () => (turn()?.result ? `${t("sketch.about")} ${t("dual.rings")}` : ""), "svm-quiet"),
    ],
  };
}

/** @type {(pane: Pane, searched: Searched, cell: [number, number]) => string} */
function cellName({ words: { num } }, { costs, parameter, values }, [row, column]) {
  return `C = ${num(costs[row])}${parameter ? `; ${SYMBOLS[parameter]} = ${num(values[column])}` : ""}`;
}

/**
 * C runs across, and the kernel's parameter runs up. Before there are scores, it is a way to choose by hand.
 * @param {DataPane} pane
 * @param {Searched} searched
 */
function heatMap(pane, searched) {
  const { t, num, percent } = pane.words;
  const { costs, parameter, values, scores, stopped, best } = searched;
  const all = (scores ?? []).flat().flatMap((score) => score ?? []);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const picked = kept.choices.cell ?? (scores || searched.refusal ? best : null);
  const tickOf = (/** @type {string} */ text) => el("span", { class: "svm-quiet" }, text);
  const lines = (parameter ? [...values.keys()].reverse() : [0]).flatMap((column) => [
    tickOf(parameter ? `${SYMBOLS[parameter]} = ${num(values[column])}` : ""),
    ...costs.map((_, row) => {
      const score = scores?.[row][column];
      const star = scores && String(best) === String([row, column]) ? "★" : "";
      const text =
        typeof score === "number"
          ? `${star}${num(Math.round(1000 * score) / 10)}${stopped?.[row][column] ? "*" : ""}`
          : scores
            ? "—"
            : "";
      const name =
        cellName(pane, searched, [row, column]) + (typeof score === "number" ? `: ${percent(score)}` : "");
      const strength = typeof score === "number" ? 5 + 45 * ((score - low) / (high - low || 1)) ** 3 : 5;
      const look = {
        "aria-label": name,
        "aria-pressed": String(String(picked) === String([row, column])),
        style: `--heat: ${strength}%`,
      };
      const node = el("button", { type: "button", ...look }, text);
      node.onclick = () => {
        kept.choose({ cell: [row, column] });
        pane.redraw();
      };
      return node;
    }),
  ]);
  const grid = el(
    "div",
    { class: "svm-heat", style: `--costs: ${costs.length}` },
    ...lines,
    tickOf("C ="),
    ...costs.map((C) => tickOf(num(C))),
  );
  const notes = [
    t(scores ? "search.tap" : "search.by_hand"),
    stopped?.flat().some(Boolean) && t("search.stopped"),
    scores?.flat().includes(null) && t("search.overflow"),
  ];
  return [el("div", { class: "svm-scrolls" }, grid), words(notes.filter(Boolean).join(" "), "svm-quiet")];
}

/**
 * @param {DataPane} pane
 * @param {Searched} searched
 */
function verdict(pane, searched) {
  const { t, percent } = pane.words;
  const { scores, spreads, best, edges, refusal } = searched;
  if (refusal) return warning([say(pane, `refusal.${refusal.code}`, refusal.values)]);
  const { cell, tuning } = kept.choices;
  const [low, high] = spreads?.[(cell ?? best)[0]]?.[(cell ?? best)[1]] ?? [];
  if (!scores) return [];
  const other = cell && String(cell) !== String(best);
  const back = button(t("search.use_best"), () => rechoose(pane, {}));
  const wider = /** @type {Tuning["wider"]} */ (
    tuning.wider.map((n, k) => (edges[k] ? Math.min(n + 2, pane.setup.most.wider) : n))
  );
  const more =
    String(wider) !== String(tuning.wider)
      ? [row(button(t("search.extend"), () => rechoose(pane, { tuning: { wider } })))]
      : [];
  const spread =
    typeof low === "number"
      ? t("search.spread", { low: percent(low), high: percent(high ?? low) })
      : t("search.no_score");
  return [
    words(`${spread} ${other ? "" : t("search.is_best")}`, "svm-quiet"),
    ...(other ? [row(back)] : []),
    ...(edges.some(Boolean)
      ? [
          el(
            "div",
            { class: "svm-message svm-stack" },
            words(t(more.length ? "search.edge" : "search.last_edge")),
            ...more,
          ),
        ]
      : []),
  ];
}

/** @type {(pane: DataPane, process: Process) => DataStep & {turn: () => unknown}} */
export function searchStep(pane, process) {
  const { t, percent } = pane.words;
  const state = () => process.upTo("search");
  const searched = () => {
    const { searched } = state();
    return searched && { searched, cell: kept.choices.cell };
  };
  const options = FOLDS.map((value) => ({ value, html: String(value) }));
  const folds = choice(
    pane,
    t("search.folds"),
    options,
    () => kept.choices.tuning.folds,
    (folds) => rechoose(pane, { tuning: { folds } }),
  );
  const score = tiles(pane, () => {
    const { searched, partition, ask } = state();
    const found = ask && searched?.scores?.[ask.cell[0]]?.[ask.cell[1]];
    const name = t(partition?.unequal ? "search.balanced" : "search.score");
    return typeof found === "number" && ask && searched
      ? [{ name, value: percent(found), detail: cellName(pane, searched, ask.cell) }]
      : [];
  });
  const partition = () =>
    state().partition && { partition: state().partition, weighted: kept.choices.tuning.weighted };
  const turn = () => machineTurn(pane, process, "search");
  const solved = () => turn()?.result;
  return {
    turn,
    side: [
      row(el("span", { class: "svm-quiet" }, t("search.folds")), folds),
      shown(pane, partition, ({ partition }) => (partition ? unequal(pane, partition) : [])),
      score,
      described(pane, () => solved()?.warnings),
      shown(pane, searched, ({ searched }) => verdict(pane, searched)),
    ],
    stage: [
      shown(pane, searched, ({ searched }) => heatMap(pane, searched)),
      planeChart(pane, () => solved()?.flat, 300),
      shown(pane, solved, (solved) => [caption(pane, solved)]),
    ],
  };
}
