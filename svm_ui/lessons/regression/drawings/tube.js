// The tube of the scene on screen: Python's where it has come, and otherwise the preview.

import { position, total } from "../../../canvas/web/math/geometry.js";
import { memo } from "../../../canvas/web/memo.js";
import { curveOf, leastSquares, previewTube } from "./preview.js";

/** @typedef {ReturnType<typeof previewTube>} Weights */

/** @type {(reach: number, f: (x: number) => number, pieces?: number) => Vec[]} */
const graphOf = (reach, f, pieces = 400) =>
  Array.from({ length: pieces + 1 }, (_, k) => reach * ((2 * k) / pieces - 1)).map((x) => [x, f(x)]);

/** @type {(scene: Scene, weights: Weights) => Mark[]} */
function tubeMarks(scene, weights) {
  const middle = graphOf(scene.view[2], curveOf(scene, weights), scene.kernel === "linear" ? 1 : undefined);
  if (!weights.converged) return [{ type: "line", points: middle, colour: "muted", dash: true }];
  const edges = [1, -1].map((side) => middle.map(([x, y]) => [x, y + side * scene.values.epsilon]));
  const support = scene.points.flatMap(([x, y], i) => {
    const [at, beta] = [[x, y], weights.beta[i]];
    const slack = { type: "line", points: [at, [x, y - Math.sign(beta) * weights.slack[i]]], colour: "bad" };
    const dash = Math.abs(beta) === scene.C;
    return beta ? [slack, { type: "ring", at, radius: 11, dash, width: dash ? 1.3 : 2 }] : [];
  });
  return /** @type {Mark[]} */ ([
    { type: "area", loops: [[...edges[0], ...[...edges[1]].reverse()]], colour: "muted", opacity: 0.16 },
    { type: "curve", paths: edges, colour: "muted", width: 1.3, dash: true },
    { type: "line", points: middle, width: 2.5 },
    ...support,
  ]);
}

/** @type {(board: Board, weights: Weights, wave?: Record<string, number>) => Record<string, number | string>} */
function measures({ scene, words }, { beta, b, slack }, wave) {
  const [f, [[x, y]]] = [curveOf(scene, { beta, b }), scene.points];
  /** @type {(points: number[][]) => number} */
  const meanSquare = (points) => total(points.map(([u, v]) => (v - f(u)) ** 2)) / points.length;
  const truth = wave && graphOf(wave.reach, (u) => wave.height * Math.sin(wave.rate * u));
  return {
    support: beta.filter(Boolean).length,
    outside: slack.filter(Boolean).length,
    total: total(slack),
    residual: y - f(x),
    slack: slack[0],
    beta: beta[0],
    train: Math.sqrt(meanSquare(scene.points)),
    test: truth ? Math.sqrt(meanSquare(truth) + wave.noise ** 2) : NaN,
    slope: `≈ ${words.tidy(f(1) - f(0))}`,
    squares: leastSquares(scene.points)[0],
  };
}

/** @type {MakeDrawing} */
export default function tube(board, source) {
  const { words, setup } = board;
  let last = /** @type {Weights | null} */ (null);
  const fit = memo((/** @type {Scene} */ scene, /** @type {boolean} */ stale) => {
    if (!stale) last = source.screen?.data.tube;
    else last = scene.points.length ? previewTube(scene, scene.values.epsilon, last?.beta) : null;
    return { weights: last, marks: last ? tubeMarks(scene, last) : [] };
  });
  /** @type {() => Handle[]} The first point, where the others are fixed. An outlier keeps its x. */
  const handles = () => {
    const [first, ...others] = board.scene.points;
    /** @type {Handle["move"]} */
    const move = ([x, y]) => ({
      points: [[setup.part === "outlier" ? first[0] : x, y, first[2]], ...others],
    });
    return source.screen?.fixed ? [{ name: words.t("handle"), at: position(first), move }] : [];
  };
  const marks = () => {
    const [slope, intercept] = leastSquares(board.scene.points);
    const points = graphOf(board.scene.view[2], (x) => slope * x + intercept, 1);
    return /** @type {Mark[]} */ ([
      ...fit(board.scene, source.stale).marks,
      ...(setup.part === "outlier" ? [{ type: "line", points, colour: "good", width: 3 }] : []),
      ...handles().map(({ at }) => ({ type: "handle", at })),
    ]);
  };
  const numbers = memo((/** @type {Weights | null} */ weights) =>
    weights?.converged ? measures(board, weights, source.screen?.data.wave) : {},
  );
  return { handles, marks, preview: () => numbers(fit(board.scene, true).weights) };
}
