// The idea: of the many lines that separate, take the one with the widest street.

import {
  bars,
  F,
  fitted,
  lastMove,
  legendEntry,
  line,
  live,
  obstacleNotice,
  plus,
  pointCells,
  sameF,
  slopes,
} from "../panels/linear.js";
import { pointTable } from "../panels/solution.js";
import { loops } from "../plot/contours.js";
import { along, dot, norm, position, project } from "../plot/geometry.js";
import { levelMarks, linearGrid, lineMark, pointMarks, ringMarks, witnessMarks } from "../plot/marks.js";
import { button, readout, row } from "../ui/controls.js";
import { goToStep, openStep, steps } from "../ui/steps.js";
import { fraction } from "../ui/words.js";

const FAN_LINES = 16;
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;
const GOOD_SHARE = 0.95;
// Ends closer than this could not be told apart by a finger.
const SHORTEST_LINE = 1;
const REVEAL_MS = 900;

/** @typedef {{w: Vec, b: number}} Line With ‖w‖ = 1, so that y·f is a point's distance, negative on the wrong side. */

/** @type {(scene: Scene) => [Vec, Vec]} */
const endsOf = ({ values: v }) => [
  [v.p1, v.p2],
  [v.q1, v.q2],
];

/** @type {(p: Vec, q: Vec) => Vec} */
const halfway = (p, q) => [(p[0] + q[0]) / 2, (p[1] + q[1]) / 2];

/**
 * The student's line, facing from the mean of class −1 to the mean of class +1.
 * @param {Scene} scene
 * @returns {Line}
 */
function ownLine(scene) {
  const [p, q] = endsOf(scene);
  /** @type {Vec} */
  const normal = [p[1] - q[1], q[0] - p[0]];
  /** @param {number} label */
  const height = (label) => {
    const members = scene.points.filter((point) => point[2] === label);
    return members.reduce((sum, point) => sum + dot(normal, point), 0) / members.length;
  };
  const w = along([0, 0], (height(1) < height(-1) ? -1 : 1) / norm(normal), normal);
  return { w, b: -dot(w, p) };
}

/** @type {(scene: Scene, line: Line) => number[]} y·f at each point. */
const scores = ({ points }, { w, b }) =>
  points.map((point) => Number((point[2] * (dot(w, point) + b)).toFixed(10)));

/** @type {(scene: Scene, line: Line) => number} Of the empty street that has the line in its middle. */
const widthOf = (scene, line) => 2 * Math.max(0, Math.min(...scores(scene, line)));

/**
 * Lines that all separate the classes, spread over the directions and places where one can.
 * @param {Scene} scene
 * @param {Vec} w One direction that separates.
 * @returns {Line[]}
 */
function fan({ points }, w) {
  const gaps = Array.from({ length: 361 }, (_, k) => {
    const angle = Math.atan2(w[1], w[0]) + ((k - 180) * Math.PI) / 360;
    /** @type {Vec} */
    const normal = [Math.cos(angle), Math.sin(angle)];
    /** @param {number} label */
    const heights = (label) =>
      points.filter((point) => point[2] === label).map((point) => dot(normal, point));
    return { normal, low: Math.max(...heights(-1)), high: Math.min(...heights(1)) };
  }).filter(({ low, high }) => low < high);
  if (!gaps.length) return [];
  return Array.from({ length: FAN_LINES }, (_, k) => {
    const { normal, low, high } = gaps[Math.floor((0.1 + (0.8 * k) / (FAN_LINES - 1)) * gaps.length)];
    return { w: normal, b: -(low + (0.1 + 0.8 * ((k * GOLDEN_STEP) % 1)) * (high - low)) };
  });
}

/**
 * A line in the middle of its street, with the street's width measured across it.
 * @param {Board} board
 * @param {Line} road
 * @param {Colour} colour
 * @returns {Mark[]}
 */
function streetMarks({ scene, words }, road, colour) {
  const { w, b } = road;
  const width = widthOf(scene, road);
  const middle = lineMark(scene.view, w, b, { colour, width: 3 });
  if (!width) return [middle];
  const grid = linearGrid(scene.view, w, b);
  const kerbs = [...loops(grid, width / 2), ...loops(grid, -width / 2)];
  const centre = along(project(scene.view, w, b), 1.3, [w[1], -w[0]]);
  const ends = [1, -1].map((side) => along(centre, (side * width) / 2, w));
  return [
    { type: "area", loops: kerbs, colour, opacity: 0.13 },
    { type: "curve", paths: kerbs, colour, width: 1.3, dash: true },
    middle,
    ...ends.map((to) => /** @type {Mark} */ ({ type: "arrow", from: centre, to, colour })),
    { type: "text", at: along(centre, -width / 4, w), text: words.num(width, 3), colour, bold: true, gap: 5 },
  ];
}

/**
 * The two ends turn the line, and the middle carries it.
 * @param {Board} board
 * @returns {Handle[]}
 */
function lineHandles(board) {
  const { t } = board.words;
  const [p, q] = endsOf(board.scene);
  const { frame } = board.plot;
  /** @type {(p: Vec, q: Vec) => Changes} */
  const place = ([p1, p2], [q1, q2]) =>
    Math.hypot(p1 - q1, p2 - q2) < SHORTEST_LINE ? {} : board.withValues({ p1, p2, q1, q2 });
  /** @param {Vec} to */
  const carry = (to) => {
    const arm = along(q, -1, halfway(p, q));
    // The ends draw in rather than leave the plot.
    const room = [0, 1].map(
      (k) => (0.96 * frame.view[2] - Math.abs(to[k] - frame.view[k])) / Math.abs(arm[k]),
    );
    const reach = Math.max(0, Math.min(1, ...room));
    return place(along(to, -reach, arm), along(to, reach, arm));
  };
  return [
    { name: t("handle.first"), at: p, move: (to) => place(to, endsOf(board.scene)[1]) },
    { name: t("handle.middle"), at: halfway(p, q), move: carry },
    { name: t("handle.second"), at: q, move: (to) => place(endsOf(board.scene)[0], to) },
  ];
}

/**
 * Two fresh blobs, turned by a random angle so that the best line is a new one.
 * @param {Board} board
 */
async function newPoints(board) {
  const n = board.setup.start.points.length;
  const { scene } = await board.ask({
    kind: "preset",
    name: "blobs",
    n,
    seed: Math.floor(1e6 * Math.random()),
  });
  if (!scene) return;
  const angle = 2 * Math.PI * Math.random();
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  /** @param {number} x */
  const round = (x) => Math.round(100 * x) / 100;
  board.edit({ points: scene.points.map(([u, v, y]) => [round(c * u - s * v), round(s * u + c * v), y]) });
}

/**
 * @param {Board} board
 * @returns {Activity}
 */
export default function idea(board) {
  const { t, num, tidy, percent } = board.words;
  const own = () => ownLine(board.scene);
  const ownScores = () => scores(board.scene, own());
  const wrong = () => ownScores().filter((score) => score <= 0).length;
  const ownWidth = () => widthOf(board.scene, own());
  const share = () => (ownWidth() * (fitted(board)?.wNorm ?? 0)) / 2;
  const handles = () => lineHandles(board);
  const moves = lastMove(board);

  /** @type {() => Mark[]} */
  const ownMarks = () => [
    ...ownScores().flatMap((score, i) =>
      score > 0
        ? []
        : /** @type {Mark} */ ({
            type: "ring",
            at: position(board.scene.points[i]),
            radius: 12,
            colour: "bad",
            width: 2.5,
          }),
    ),
    ...pointMarks(board),
    ...handles().map(({ at }) => /** @type {Mark} */ ({ type: "handle", at })),
  ];
  const ownLegend = () => [
    legendEntry("line", t("key.own"), { colour: "accent" }),
    legendEntry("ring", t("key.wrong"), { colour: "bad" }),
  ];

  /** @type {{points: Point[] | null, paths: Vec[][]}} */
  let spread = { points: null, paths: [] };
  /** @type {() => Mark[]} */
  const fanMarks = () => {
    const { scene } = board;
    const best = fitted(board);
    if (!best) return [];
    if (spread.points !== scene.points) {
      const paths = fan(scene, best.w).flatMap(({ w, b }) => loops(linearGrid(scene.view, w, b), 0));
      spread = { points: scene.points, paths };
    }
    return [{ type: "curve", paths: spread.paths, colour: "muted", width: 1, opacity: 0.55 }];
  };

  const comparison = () => {
    const best = fitted(board);
    if (!best) return "";
    const M = openStep(board) === "best" ? `${best.certified ? "" : "≈ "}${num(2 / best.wNorm)}` : "?";
    const fill = `background: var(--${share() >= GOOD_SHARE ? "good" : "fill"})`;
    return bars([
      { name: t("bar.own"), value: num(ownWidth()), parts: [{ share: share(), style: fill }] },
      { name: t("bar.best"), value: M, parts: [{ share: 1, style: "background: var(--muted)" }] },
    ]);
  };
  const verdict = () => {
    if (!fitted(board)) return "";
    // Rounded down, so that the task is never shown as met before it is.
    const reached = live(percent(Math.floor(1000 * share() + 1e-6) / 1000));
    return wrong() ? t("street.none", { count: wrong() }) : t("street.share", { share: reached });
  };

  let revealed = 0;
  /** @type {() => Mark[]} */
  const bestMarks = () => {
    const best = fitted(board);
    if (!best) return [...witnessMarks(board), ...pointMarks(board)];
    const from = own();
    const progress = revealed ? Math.min(1, (performance.now() - revealed) / REVEAL_MS) : 0;
    const eased = progress * progress * (3 - 2 * progress);
    const w = along(along([0, 0], 1 - eased, from.w), eased / best.wNorm, best.w);
    const b = (1 - eased) * from.b + (eased * best.b) / best.wNorm;
    if (progress < 1) board.redraw();
    return [
      lineMark(board.scene.view, from.w, from.b, { colour: "accent", width: 2, opacity: 0.7 }),
      ...streetMarks(board, { w: along([0, 0], 1 / norm(w), w), b: b / norm(w) }, "ink"),
      ...(progress < 1 ? [] : ringMarks(board)),
      ...pointMarks(board),
    ];
  };
  /** @param {boolean} same */
  const movedWith = (same) => () => {
    const move = moves.get();
    return !!move && sameF(move.before, move.after) === same;
  };
  const heads = ["<b>x</b>", "<i>y</i>"];

  return steps(
    board,
    {
      lines: {
        goals: { separate: () => !wrong() },
        fixed: true,
        handles,
        legend: () => [legendEntry("line", t("key.fan"), { colour: "muted" }), ...ownLegend()],
        marks() {
          const { w, b } = own();
          const { view, points } = board.scene;
          return [
            ...levelMarks(linearGrid(view, w, b), { margin: false }).flatMap((mark) =>
              mark.type === "area" ? { ...mark, opacity: 0.1 } : [],
            ),
            ...fanMarks(),
            lineMark(view, w, b, { colour: "accent", width: 3 }),
            ...ownMarks(),
            ...ownScores().map(
              (score, i) =>
                /** @type {Mark} */ ({
                  type: "text",
                  at: position(points[i]),
                  text: num(score, 2),
                  colour: score > 0 ? "good" : "bad",
                  bold: true,
                  gap: score > 0 ? 8 : 14,
                  toward: along([0, 0], points[i][2], w),
                }),
            ),
          ];
        },
        panel: [
          readout(
            board,
            () => line(`${F} =`, ...slopes(own().w.map((value) => tidy(value))), plus(tidy(own().b))),
            "svm-math svm-centred",
          ),
          readout(board, () => t("lines.note"), "svm-quiet"),
          pointTable(board, [...heads, "<i>f</i>", "<i>y·f</i>", t("column.side")], () => {
            const all = ownScores();
            return (i) => [
              ...pointCells(board, i),
              num(board.scene.points[i][2] * all[i]),
              `<b>${num(all[i])}</b>`,
              all[i] > 0
                ? `<span class="svm-good">✓ ${t("side.right")}</span>`
                : `<b class="svm-bad">✗ ${t(all[i] ? "side.wrong" : "side.on")}</b>`,
            ];
          }),
        ],
      },
      street: {
        goals: { widen: () => share() >= GOOD_SHARE },
        fixed: true,
        handles,
        legend: ownLegend,
        marks: () => [...streetMarks(board, own(), "accent"), ...ownMarks()],
        panel: [
          readout(board, comparison, "svm-bars"),
          readout(board, verdict, "svm-math svm-centred"),
          readout(
            board,
            () =>
              wrong()
                ? ""
                : line(
                    `${t("street.width")} = 2 · ${t("street.nearest")}`,
                    `= 2 · ${live(num(ownWidth() / 2))} = ${live(num(ownWidth()))}`,
                  ),
            "svm-math svm-centred",
          ),
          row(button(t("street.reveal"), () => goToStep(board, "best"), { primary: true })),
        ],
      },
      best: {
        goals: { idle: movedWith(true), support: movedWith(false) },
        enter() {
          moves.forget();
          const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
          revealed = performance.now() - (still ? REVEAL_MS : 0);
          board.redraw();
        },
        legend: () => [
          legendEntry("line", t("key.best")),
          legendEntry("line", t("key.own"), { colour: "accent" }),
          legendEntry("ring", t("key.support")),
        ],
        marks: bestMarks,
        panel: [
          readout(board, comparison, "svm-bars"),
          readout(
            board,
            () => {
              const best = fitted(board);
              if (!best) return "";
              const M = `<i>M</i> = ${fraction("2", "‖<b>w</b>‖")} ${best.is} ${live(num(2 / best.wNorm))}`;
              return line(`${F} ${best.is}`, ...slopes(best.text.w), `${plus(best.text.b)}&emsp;`, M);
            },
            "svm-math svm-centred",
          ),
          pointTable(board, [...heads, "<i>y·f</i>", t("table.role")], () => {
            const best = fitted(board);
            return (i) => {
              if (!best) return [...pointCells(board, i), "—", "—"];
              const role = best.alpha[i] > 0 ? "support" : best.onMargin(i) ? "touching" : "outside";
              const lit = `<span data-lit="${role === "support"}">${t(`place.${role}`)}</span>`;
              return [...pointCells(board, i), (best.certified ? "" : "≈ ") + best.text.yf(i), lit];
            };
          }),
        ],
      },
    },
    { more: [button(t("new_points"), () => newPoints(board))], notice: obstacleNotice(board) },
  );
}
