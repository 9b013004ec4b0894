// Step 4: the solved dual and a picture. The certificate, the α and scikit-learn's answer start folded.

import { row } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { kept } from "./kept.js";
import { described, downloader, fold, gallery, named, say, select, shown, table, words } from "./parts.js";
import { planeChart } from "./plane.js";

/**
 * @param {DataPane} pane
 * @param {SolvedDual} solved
 */
function comparison(pane, { ours, theirs, difference, converged }) {
  const { t, num } = pane.words;
  const rows = /** @type {const} */ (["support", "b", "objective", "errors"]).map((name) => [
    name === "b" ? name : t(`dual.${name}`),
    ...[ours, theirs].map((one) => num(one?.[name] ?? Number.NaN)),
  ]);
  const remark = theirs
    ? t(converged ? "dual.difference" : "dual.unfinished", { difference: num(difference, 2) })
    : t("dual.no_opinion");
  return fold(
    "comparison",
    t("dual.comparison"),
    table(t("dual.comparison"), [t("dual.answer"), "SVM Lab", "scikit-learn"], rows),
    words(remark, "svm-quiet"),
  );
}

/**
 * @param {DataPane} pane
 * @param {SolvedDual} solved
 */
function account(pane, solved) {
  const { t, num } = pane.words;
  const { pairs, machine, support, rows, ours, bounded, bRange } = solved;
  const [positive, negative] = pairs[0].map((name) => named(pane, name));
  const menu = select(
    t("dual.machine"),
    pairs.map(([one, other], k) => [k, `${named(pane, one)} (+1) × ${named(pane, other)} (−1)`]),
    machine,
    (machine) => {
      kept.choose({ machine });
      pane.redraw();
    },
  );
  const certificate = [
    t(solved.indefinite ? "dual.local" : "dual.certificate", {
      residual: num(solved.residual, 2),
      gap: num(solved.gap, 2),
    }),
    t("dual.bounded", { bounded, free: ours.support - bounded }),
    bRange[0] === bRange[1] ? "" : t("dual.b_interval", { low: num(bRange[0]), high: num(bRange[1]) }),
  ];
  return [
    words(
      pairs.length > 1
        ? say(pane, "dual.many", { machines: pairs.length, support, rows })
        : say(pane, "dual.one", { positive, negative, support, rows }),
    ),
    ...(pairs.length > 1 ? [row(menu)] : []),
    fold("certificate", t("dual.proof"), words(certificate.join(" "), "svm-quiet")),
    ...gallery(t("digits.support"), solved.pictures),
  ];
}

/**
 * @param {DataPane} pane
 * @param {Process} process
 * @param {SolvedDual} solved
 */
function alphas(pane, process, { listed, ours }) {
  const { t, num } = pane.words;
  const cells = listed.map(([line, name, alpha, yf]) => [
    String(line),
    named(pane, name),
    num(alpha),
    num(yf),
  ]);
  return fold(
    "alpha",
    t("dual.alphas"),
    table(t("dual.support"), [t("dual.row"), t("dual.class"), "α", "y·f"], cells),
    ...(listed.length < ours.support ? [words(t("dual.listed", { count: listed.length }), "svm-quiet")] : []),
    downloader(pane, process, t("dual.download"), t("dual.file"), "alpha"),
  );
}

/**
 * @param {DataPane} pane
 * @param {SolvedDual} solved
 */
function axes(pane, solved) {
  const [{ t }, { flat, features }] = [pane.words, solved];
  /** @param {[number, number] | null} axes */
  const set = (axes) => {
    kept.choose({ axes });
    pane.redraw();
  };
  const [across, up] = flat.axes;
  const others = (/** @type {number} */ taken) =>
    features.flatMap((name, k) =>
      k === taken ? [] : [/** @type {[number, string]} */ ([k, named(pane, name)])],
    );
  const menus = [
    select(
      t("dual.axes"),
      [
        [false, t("dual.components")],
        [true, t("dual.predictors")],
      ],
      flat.axes.length > 0,
      (own) => set(own ? [0, 0] : null),
    ),
    ...(flat.axes.length
      ? [
          select(t("dual.across"), others(up), across, (k) => set([k, up])),
          select(t("dual.up"), others(across), up, (k) => set([across, k])),
        ]
      : []),
  ];
  return [
    ...(features.length > 2 ? [el("div", { class: "svm-grid" }, ...menus)] : []),
    caption(pane, solved),
  ];
}

/** @type {(pane: DataPane, solved: SolvedDual) => HTMLElement} What kind of picture it is. */
export function caption({ words: { t, percent } }, { flat, features }) {
  const kind = t(`flat.${flat.kind}`, { p: features.length, share: percent(flat.share) });
  return words(`${kind} ${t("dual.rings")}`, "svm-quiet");
}

/**
 * How the chosen cell's machine stands.
 * @param {DataPane} pane
 * @param {Process} process
 * @param {"search" | "cell"} after A tab has one place in the queue, so where the search is wanted it goes first.
 */
export function machineTurn(pane, process, after) {
  const [{ ask }, { machine, axes }] = [process.upTo(after), kept.choices];
  return ask && process.step("data.machine", { ...ask, machine, axes, lang: pane.setup.lang });
}

/** @type {(pane: DataPane, process: Process) => DataStep & {turn: () => unknown}} */
export function dualStep(pane, process) {
  const turn = () => machineTurn(pane, process, "cell");
  const solved = () => turn()?.result;
  return {
    turn,
    side: [
      described(pane, () => solved()?.warnings),
      shown(pane, solved, (solved) => account(pane, solved)),
      described(pane, () => solved()?.weights),
      shown(pane, solved, (solved) => [alphas(pane, process, solved), comparison(pane, solved)]),
    ],
    stage: [planeChart(pane, () => solved()?.flat, 380), shown(pane, solved, (solved) => axes(pane, solved))],
  };
}
