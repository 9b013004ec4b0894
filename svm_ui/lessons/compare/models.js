// The step's models: their boundaries, which follow a gesture, and the table of their errors, which is Python's.

import { loops, sample } from "../../canvas/web/math/contours.js";
import { decisionGrid } from "../../canvas/web/math/field.js";
import { position } from "../../canvas/web/math/geometry.js";
import { sameProblem } from "../../canvas/web/math/kernels.js";
import { affine, logistic, neighbours } from "../../canvas/web/math/rivals.js";
import { memo } from "../../canvas/web/memo.js";
import { levelMarks, pointMarks } from "../../canvas/web/plot/marks.js";
import { testLegend, testMarks } from "../../canvas/web/plot/testset.js";
import { readout, valueChoice } from "../../canvas/web/ui/controls.js";
import { legendEntry } from "../../canvas/web/ui/legend.js";
import { valueSlider } from "../../canvas/web/ui/slider.js";
import { phi } from "../kernel_trick/phi.js";

/** @type {Record<string, {colour: string, dash?: boolean}>} */
export const STROKES = {
  svm: { colour: "ink" },
  logistic: { colour: "good", dash: true },
  lifted: { colour: "accent" },
  neighbours: { colour: "accent" },
};
const CELLS = 90;

/** @param {Board} board */
const optionsOf = (board) =>
  /** @type {{models: string[], ks: number[], testSize: number}} */ (board.setup.options);

/** @type {(board: Board) => Record<string, Rival> | null} Python's answer, if it is for the scene on screen. */
export function scores(board) {
  const [{ scene }, extra] = [board, board.extra("compare.rivals")];
  return extra && sameProblem(extra.scene, scene) && extra.scene.values.k === scene.values.k
    ? extra.value
    : null;
}

/** @type {(points: Point[], C: number | null, features?: (x: Point) => number[]) => number[]} */
export const logisticOf = (points, C, features = position) =>
  logistic(
    points.map(features),
    points.map((point) => point[2]),
    Number(C),
  );

/** @param {Board} board */
export const neighbourSlider = (board) =>
  valueSlider(board, "k", { symbol: "k", name: board.words.t("k"), stops: optionsOf(board).ks });

/**
 * For each model, what gives its f over the view. Each is sampled again only when it has changed.
 * @param {Board} board
 * @returns {Record<string, () => Grid | null>}
 */
function grids(board) {
  /** @type {(name: string, features: (x: Vec | Point) => number[], cells: number) => () => Grid} */
  const linearIn = (name, features, cells) => {
    /** @type {(points: Point[], certain?: number[]) => Grid} */
    const compute = (points, certain) => {
      const weights = certain ?? logisticOf(points, board.scene.C, features);
      return sample((at) => affine(weights, features(at)), board.scene.view, cells);
    };
    const grid = memo(compute);
    return () => grid(board.scene.points, scores(board)?.[name]?.weights);
  };
  const vote = memo((/** @type {Point[]} */ points, /** @type {number} */ k, /** @type {boolean} */ fine) =>
    sample(neighbours(points, k), board.scene.view, fine ? 2 * CELLS : CELLS / 1.5),
  );
  const svm = memo((/** @type {Model | null} */ model) => model && decisionGrid(model, board.scene.view));
  return {
    svm: () => svm(board.model),
    logistic: linearIn("logistic", ([x1, x2]) => [x1, x2], 1),
    lifted: linearIn("lifted", phi, CELLS),
    neighbours: () => vote(board.scene.points, board.scene.values.k, board.scene === board.history.committed),
  };
}

/** @param {Board} board */
export function contest(board) {
  const { t, percent } = board.words;
  const { models, testSize } = optionsOf(board);
  const label = (/** @type {string} */ name) => t(`model.${name}`);
  const shown = () => models[board.scene.values.shown] ?? models[0];
  const picker = valueChoice(board, "shown", t("model.name"), models.map(label));

  /** The models with the fewest test errors. */
  const best = (found = scores(board)) => {
    const least = Math.min(...models.map((name) => found?.[name]?.test ?? NaN));
    return models.filter((name) => found?.[name]?.test === least);
  };
  /** @type {(name: string, found?: Record<string, Rival> | null) => {train: string, test: string}} */
  const errors = (name, found = scores(board)) => {
    const { train, test } = found?.[name] ?? {};
    if (train === undefined) return { train: "…", test: "…" };
    return { train: percent(train / board.scene.points.length), test: percent((test ?? NaN) / testSize) };
  };
  const table = readout(board, () => {
    const last = board.extra("compare.rivals")?.value;
    const rows = models.map((name) => {
      const { train, test } = errors(name, last);
      const mark = best(last).includes(name) ? "mark" : "span";
      return `<tr><th>${legendEntry("line", label(name), STROKES[name])}</th><td>${train}</td><td><${mark}>${test}</${mark}></td></tr>`;
    });
    const head = ["name", "train", "test"].map((name) => `<th>${t(`model.${name}`)}</th>`).join("");
    return `<table class="svm-table svm-contest"><thead><tr>${head}</tr></thead><tbody>${rows.join("")}</tbody></table>`;
  });
  board.watch(() => table.toggleAttribute("data-stale", !scores(board)));

  const fields = grids(board);
  const drawn = Object.fromEntries(
    models.map((name) => {
      /** @type {(grid: Grid | null, chosen: boolean) => Mark[]} */
      const draw = (grid, chosen) => {
        if (!grid) return [];
        if (!chosen)
          return [{ type: "curve", paths: loops(grid, 0), ...STROKES[name], width: 1.4, opacity: 0.7 }];
        const marks = levelMarks(grid, { margin: false });
        return marks.map((mark) => (mark.type === "curve" ? { ...mark, ...STROKES[name], width: 3 } : mark));
      };
      return [name, memo(draw)];
    }),
  );
  return {
    picker,
    table,
    shown,
    best,
    errors,
    legend: () => [
      ...models.map((name) => legendEntry("line", label(name), STROKES[name])),
      ...testLegend(board),
    ],
    marks: () => [
      ...models.flatMap((name) => drawn[name](fields[name](), name === shown())),
      ...testMarks(board),
      ...pointMarks(board),
    ],
  };
}
