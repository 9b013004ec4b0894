// The headline numbers, and the legend under the plot.

import { tiles } from "../ui/controls.js";
import { classIcon } from "../ui/icons.js";
import { legendEntry } from "../ui/legend.js";
import { brief, namesClasses } from "./units.js";

/**
 * A tile for a value of the board's model: exact where that is short, and marked ≈ while it is a preview.
 * @param {Board} board
 * @param {string} name
 * @param {(model: Model) => number | null} read
 * @param {"margin" | "wNorm" | "b"} [exactly]
 */
export function modelTile(board, name, read, exactly) {
  const { model, answer } = board.solution;
  const { num, tidy } = board.words;
  const value = model?.converged ? read(model) : null;
  if (value === null) return { name, value: model && !model.converged ? "…" : "—" };
  if (answer?.status !== "solved") return { name, value: `≈ ${exactly ? tidy(value, 3) : value}` };
  const exact = exactly && answer.exact?.[exactly];
  if (!exact || exact === num(value)) return { name, value: num(value) };
  return {
    name,
    value: exact,
    detail: `${Number(value.toPrecision(4)) === value ? "=" : "≈"} ${num(value)}`,
  };
}

/** @param {Model} model */
export const marginOf = ({ wNorm }) => (wNorm === null ? null : 2 / wNorm);

/** @param {Pick<Model, "alpha">} model */
export const supportCount = ({ alpha }) => Array.from(alpha).filter(Boolean).length;

/** @param {Board} board */
export function headline(board) {
  const { t } = board.words;
  return tiles(board, () => [
    modelTile(board, t("tile.margin"), marginOf, "margin"),
    modelTile(board, "‖<b>w</b>‖", (model) => model.wNorm, "wNorm"),
    modelTile(board, "<i>b</i>", (model) => model.b, "b"),
    modelTile(board, t("tile.support"), supportCount),
    modelTile(board, t("tile.errors"), (model) => model.errors),
  ]);
}

/** @param {Board} board */
export function sceneLegend(board) {
  const {
    scene,
    words: { t, sign },
  } = board;
  const soft = scene.C !== null;
  const classes = (namesClasses(board) ? [1, -1] : []).map(
    (label) => `${classIcon(label)}${sign(label)}: ${brief(board.className(label), 20)}`,
  );
  if (scene.layers.includes("bare")) return classes;
  return [
    ...classes,
    legendEntry("line", "f = 0"),
    ...(scene.layers.includes("margin") ? [legendEntry("line", "f = ±1", { dash: true })] : []),
    legendEntry("ring", t(soft ? "legend.free" : "legend.support")),
    ...(soft ? [legendEntry("ring", "α = C", { dash: true })] : []),
  ];
}
