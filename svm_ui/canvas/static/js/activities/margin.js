// The margin: the canonical scale, the sign of b, the primal problem, and when it has no solution.

import { marginOf, modelTile } from "../panels/headline.js";
import { layerToggle } from "../panels/layers.js";
import {
  F,
  fitted,
  lastMove,
  legendEntry,
  line,
  live,
  obstacleNotice,
  plus,
  slopes,
  sub,
  times,
  tuple,
  W,
  WX,
  X,
} from "../panels/linear.js";
import { pointTable } from "../panels/solution.js";
import { along, position, project } from "../plot/geometry.js";
import { boundaryMarks, hullMarks, levelMarks, linearGrid, pointMarks, witnessMarks } from "../plot/marks.js";
import { choice, readout, tiles } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { classIcon } from "../ui/icons.js";
import { evenStops, valueSlider } from "../ui/slider.js";
import { steps } from "../ui/steps.js";
import { fraction, signed } from "../ui/words.js";

/** @typedef {import("../ui/steps.js").Step} Step */

// Any (w, b) of the best line would do to start from. This one is the canonical pair divided by it.
const CANONICAL_K = 0.5;

const NORM = `‖${W}‖`;
const YF = `${sub("<i>y</i>", "<i>i</i>")} <i>f</i>(${sub(X, "<i>i</i>")})`;

const bandLegend = () => [
  legendEntry("line", "<i>H</i>: f = 0"),
  legendEntry("line", "f = ±1", { dash: true }),
];

/** @type {(board: Board) => boolean} True in the convention wᵀx − b. */
const subtracts = (board) => board.scene.values.sign < 0;

/** @type {(number: string) => string} */
const negated = (number) =>
  number === "0" ? number : number.startsWith("−") ? number.slice(1) : `−${number}`;

/**
 * Names the three lines, and measures the band between the outer two.
 * @param {View} view
 * @param {Vec} w
 * @param {number} b
 * @param {string} width
 * @param {string} [f] How f is written.
 * @returns {Mark[]}
 */
function bandMarks(view, w, b, width, f = "f") {
  const across = along([0, 0], view[2] / Math.hypot(...w), [w[1], -w[0]]);
  const centre = project(view, w, b);
  const [ruler, names] = [along(centre, -0.4, across), along(centre, 0.58, across)];
  return [
    ...[1, -1].map(
      (level) =>
        /** @type {Mark} */ ({
          type: "arrow",
          from: ruler,
          to: project(ruler, w, b, level),
          colour: "accent",
        }),
    ),
    {
      type: "text",
      at: project(ruler, w, b, 1),
      text: width,
      colour: "accent",
      bold: true,
      gap: 6,
      toward: w,
    },
    ...[0, 1, -1].map(
      (level) =>
        /** @type {Mark} */ ({
          type: "text",
          at: project(names, w, b, level),
          text: `${f} = ${["−1", "0", "+1"][level + 1]}`,
          gap: 3,
          optional: true,
          toward: along([0, 0], level || 1, w),
        }),
    ),
  ];
}

/**
 * The SVM with its band measured, or else the reason why there is none.
 * @param {Board} board
 * @param {string} [f]
 */
function solvedMarks(board, f) {
  const svm = fitted(board);
  if (!svm) return witnessMarks(board);
  const width = `M ${svm.is} ${board.words.num(2 / svm.wNorm)}`;
  return [...boundaryMarks(board), ...bandMarks(board.scene.view, svm.w, svm.b, width, f)];
}

/** @type {(board: Board) => Step} */
function scaleStep(board) {
  const { t, num, tidy } = board.words;
  const scaled = () => {
    const svm = fitted(board);
    if (!svm) return null;
    const { k } = board.scene.values;
    const least = k / CANONICAL_K;
    return { svm, k, least, w: along([0, 0], least, svm.w), b: least * svm.b, length: least * svm.wNorm };
  };
  const formula = () => {
    const now = scaled();
    if (!now) return "";
    /** @type {(times: number) => string[]} */
    const terms = (times) => [
      ...slopes(now.svm.w.map((value) => tidy(times * value))),
      plus(tidy(times * now.svm.b)),
    ];
    const base = terms(1 / CANONICAL_K)
      .join(" ")
      .replace(/<\/?mark>/g, "");
    return `${line(`${F} = ${live(num(now.k))} · (${base})`)}<br>${line(now.svm.is, ...terms(now.least))}`;
  };
  const remark = () => {
    const least = scaled()?.least;
    return least ? t(least > 1 ? "scale.large" : least < 1 ? "scale.small" : "scale.canonical") : "";
  };
  return {
    goals: { slide: () => scaled()?.least === 1 },
    legend: () => [...bandLegend(), t("key.numbers")],
    marks() {
      const now = scaled();
      if (!now) return [...witnessMarks(board), ...pointMarks(board)];
      const { view, points } = board.scene;
      const { w, b, svm, least } = now;
      const notes = points.flatMap((point, i) => {
        const yf = svm.onMargin(i) ? least : least * svm.yf[i];
        const colour = yf < 1 ? "bad" : yf === 1 ? "good" : "ink";
        const [at, toward] = [position(point), along([0, 0], point[2], w)];
        /** @type {Mark} */
        const text = {
          type: "text",
          at,
          text: num(yf, 3),
          colour,
          bold: true,
          gap: 13,
          toward,
          optional: true,
        };
        return yf > 1
          ? [text]
          : [/** @type {Mark} */ ({ type: "ring", at, radius: 12, colour, width: 2.5 }), text];
      });
      const band = bandMarks(view, w, b, `2/‖w‖ ${svm.is} ${num(2 / now.length)}`);
      return [...levelMarks(linearGrid(view, w, b)), ...notes, ...band, ...pointMarks(board)];
    },
    panel: [
      el(
        "div",
        { class: "svm-card" },
        valueSlider(board, "k", { symbol: "k", name: t("scale.k"), stops: evenStops(0.2, 2, 0.05) }),
        readout(board, formula, "svm-math svm-centred"),
      ),
      tiles(board, () => {
        const now = scaled();
        /** @type {(value?: number) => string} */
        const show = (value) => (value ? `${now?.svm.certified ? "" : "≈ "}${num(value)}` : "—");
        return [
          { name: `min ${YF}`, value: show(now?.least) },
          { name: NORM, value: show(now?.length) },
          { name: t("scale.band"), value: show(now ? 2 / now.length : 0) },
        ];
      }),
      readout(board, remark, "svm-message"),
    ],
  };
}

/** @param {Board} board */
function conventionPicker(board) {
  const options = [
    { value: 1, html: `<span>${WX} + <i>b</i></span>` },
    { value: -1, html: `<span>${WX} − <i>b</i></span>` },
  ];
  const picker = choice(
    board,
    board.words.t("sign.convention"),
    options,
    () => board.scene.values.sign,
    (sign) => board.edit(board.withValues({ sign })),
  );
  picker.classList.add("svm-wide", "svm-math");
  return picker;
}

/** @type {(board: Board) => Step} */
function signStep(board) {
  const { t } = board.words;
  const formula = () => {
    const svm = fitted(board);
    if (!svm) return "";
    const b = subtracts(board) ? negated(svm.text.b) : svm.text.b;
    const last = `${subtracts(board) ? "−" : "+"} ${times(b)}`;
    return line(`${F} ${svm.is}`, ...slopes(svm.text.w), last);
  };
  return {
    goals: { change: () => subtracts(board) },
    legend: bandLegend,
    marks: () => [...solvedMarks(board, subtracts(board) ? "w·x − b" : "w·x + b"), ...pointMarks(board)],
    panel: [
      conventionPicker(board),
      readout(board, formula, "svm-math svm-centred"),
      tiles(board, () => {
        const svm = fitted(board);
        const about = svm?.certified ? "" : "≈ ";
        const b = svm && (subtracts(board) ? negated(svm.text.b) : svm.text.b);
        return [
          { name: W, value: svm ? about + tuple(board, svm.text.w) : "—" },
          { name: "<i>b</i>", value: b ? about + b : "—" },
          modelTile(board, t("tile.margin"), marginOf, "margin"),
        ];
      }),
      readout(board, () => t(subtracts(board) ? "sign.minus" : "sign.plus"), "svm-message"),
    ],
  };
}

/** @type {(board: Board) => Step} */
function primalStep(board) {
  const { t, num } = board.words;
  const moves = lastMove(board);
  const [w1, w2] = [sub("<i>w</i>", 1), sub("<i>w</i>", 2)];
  const intercept = () => `${subtracts(board) ? "−" : "+"} <i>b</i>`;
  const problem = () => {
    const svm = fitted(board);
    const general = line(
      `min ½${NORM}²&emsp;`,
      `${t("primal.subject")} ${sub("<i>y</i>", "<i>i</i>")}(${sub(WX, "<i>i</i>")} ${intercept()}) ≥ 1`,
    );
    if (!svm) return general;
    const b = subtracts(board) ? negated(svm.text.b) : svm.text.b;
    const solution = line(
      `${W} ${svm.is} ${tuple(board, svm.text.w.map(live))}&emsp;`,
      `<i>b</i> ${svm.is} ${live(b)}&emsp;`,
      `½${NORM}² ${svm.is} ${live(num(svm.wNorm ** 2 / 2))}`,
    );
    return `${general}<br>${solution}`;
  };
  return {
    goals: {
      activate() {
        const move = moves.get();
        return !!move?.after.scene.points.some((_, i) => move.after.onMargin(i) && !move.before.onMargin(i));
      },
    },
    enter: moves.forget,
    legend: () => [...bandLegend(), legendEntry("ring", t("key.active"), { colour: "accent" })],
    marks() {
      const svm = fitted(board);
      const { points } = board.scene;
      const notes = points.flatMap((point, i) => {
        const at = position(point);
        /** @type {Mark[]} */
        const ring = svm?.onMargin(i) ? [{ type: "ring", at, radius: 12, colour: "accent", width: 3 }] : [];
        const toward = along([0, 0], point[2], svm?.w ?? [0, 0]);
        /** @type {Mark} */
        const name = { type: "text", at, text: String(i + 1), gap: 13, toward, optional: true };
        return [...ring, name];
      });
      return [...notes, ...solvedMarks(board), ...pointMarks(board)];
    },
    panel: [
      el("div", { class: "svm-card" }, readout(board, problem, "svm-math svm-centred")),
      pointTable(board, [t("primal.constraint"), t("primal.left"), t("primal.state")], () => {
        const svm = fitted(board);
        return (i) => {
          const [x1, x2, y] = board.scene.points[i];
          const sum = `${num(x1)} ${w1} ${signed(num(x2))} ${w2} ${intercept()}`;
          const constraint = `${y > 0 ? "+" : "−"}(${sum}) ≥ 1 ${classIcon(y)}`;
          if (!svm) return [constraint, "—", "—"];
          const active = svm.onMargin(i);
          const state = active ? `<mark data-lit="true">${t("primal.active")}</mark>` : t("primal.inactive");
          return [constraint, (svm.certified ? "" : "≈ ") + svm.text.yf(i), state];
        };
      }),
      layerToggle(board, "snap"),
    ],
  };
}

/** @type {(board: Board) => Step} */
function hullsStep(board) {
  const { t, num, vec } = board.words;
  /** The nearest points of the two hulls: each class's mean, weighted by α. */
  const nearest = (/** @type {import("../panels/linear.js").Fitted} */ { scene, alpha }) =>
    [1, -1].map((label) => {
      const weights = scene.points.map((point, i) => (point[2] === label ? alpha[i] : 0));
      const total = weights.reduce((sum, weight) => sum + weight);
      return scene.points.reduce((at, x, i) => along(at, weights[i] / total, x), /** @type {Vec} */ ([0, 0]));
    });
  const account = () => {
    const svm = fitted(board);
    const { answer, model } = board.solution;
    if (svm) {
      const width = `<i>M</i> = ${fraction("2", NORM)} ${svm.is} ${live(num(2 / svm.wNorm))}`;
      return line(`${t("hulls.gap")} =`, width);
    }
    if (model || answer?.status !== "not_separable" || !answer.point) return "";
    const averages = [1, -1].map((label) => {
      const terms = board.scene.points.flatMap((point, i) =>
        point[2] === label && answer.weights[i] > 0
          ? `${live(num(answer.weights[i], 3))}·${vec(position(point))}`
          : [],
      );
      return line(`${classIcon(label)} ≈`, ...terms.map((term, k) => (k ? `+ ${term}` : term)));
    });
    return [t("hulls.common", { at: live(vec(answer.point)) }), ...averages].join("<br>");
  };
  return {
    goals: { meet: () => board.solution.status === "not_separable" },
    legend: () => [...bandLegend(), legendEntry("line", t("key.gap"), { colour: "accent" })],
    marks() {
      const svm = fitted(board);
      if (!svm) {
        const witness = witnessMarks(board);
        return [...(witness.length ? witness : hullMarks(board.scene)), ...pointMarks(board)];
      }
      const [p, q] = nearest(svm);
      const text = `M ${svm.is} ${num(2 / svm.wNorm)}`;
      return [
        ...levelMarks(linearGrid(board.scene.view, svm.w, svm.b), { regions: false }),
        ...hullMarks(board.scene),
        { type: "line", points: [p, q], colour: "accent", width: 3 },
        ...pointMarks(board),
        { type: "text", at: project(p, svm.w, svm.b), text, colour: "accent", bold: true },
      ];
    },
    panel: [
      tiles(board, () => [
        modelTile(board, t("tile.margin"), marginOf, "margin"),
        modelTile(board, NORM, (model) => model.wNorm, "wNorm"),
      ]),
      readout(board, account, "svm-math svm-centred"),
      readout(board, () => t("hulls.note"), "svm-quiet"),
    ],
  };
}

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function margin(board) {
  const all = {
    scale: scaleStep(board),
    sign: signStep(board),
    primal: primalStep(board),
    hulls: hullsStep(board),
  };
  return steps(board, all, { tools: true, notice: obstacleNotice(board) });
}
