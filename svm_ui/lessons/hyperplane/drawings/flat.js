// The line H: with the handles of w and b, or with the way to it from x₀.

import { along, dot, norm, project } from "../../../canvas/web/math/geometry.js";
import { levelMarks, linearGrid } from "../../../canvas/web/plot/marks.js";

/** @type {(board: Board) => {w: Vec, b: number}} */
const lineOf = ({ scene: { values }, setup: { part } }) => ({
  w: [values[`${part}.w1`], values[`${part}.w2`]],
  b: values[`${part}.b`],
});

/** @type {(view: View, w: Vec, b: number) => Mark[]} H, and its two sides with their names. */
function sideMarks(view, w, b) {
  const reach = along([0, 0], view[2] / (norm(w) || 1), w);
  const names = [1, -1].flatMap((side) => {
    const at = along(along(view, 0.75 * side, reach), 0.4 * side, [reach[1], -reach[0]]);
    const name = { type: "text", at, text: side > 0 ? "f > 0" : "f < 0", bold: true, gap: 0, optional: true };
    return side * (dot(w, at) + b) > 0.5 * norm(w) ? /** @type {Mark} */ (name) : [];
  });
  return norm(w) || b ? [...levelMarks(linearGrid(view, w, b), { margin: false }), ...names] : [];
}

/** @type {(at: Vec, normal: Vec) => Mark} The small square of a right angle, on the normal's side of H. */
function rightAngle(at, normal) {
  const [u, v] = along([0, 0], 0.28 / norm(normal), normal);
  const up = along(at, 1, [u, v]);
  return { type: "line", points: [up, along(up, 1, [-v, u]), along(at, 1, [-v, u])], width: 1.2 };
}

/** @type {(x: number, most: number, parts: number) => number} The nearest multiple of 1/parts within ±most. */
const rounded = (x, most, parts) => Math.max(-most, Math.min(most, Math.round(x * parts) / parts)) + 0;

/** @type {MakeDrawing} */
export function line(board, source) {
  /** @type {() => Handle[]} That of b is on H, nearest to where it was let go or else to the middle of the plot. */
  const handles = () => {
    const { scene, words, plot } = board;
    const [{ w, b }, [mostW, mostB]] = [lineOf(board), source.screen?.data.most ?? []];
    const grips = [project([scene.values.grip1, scene.values.grip2], w, b), project(scene.view, w, b)];
    const at = grips.find((grip) => plot.frame.contains(grip));
    /** @type {Handle["move"]} */
    const turn = (to) =>
      board.withValues({ "line.w1": rounded(to[0], mostW, 10), "line.w2": rounded(to[1], mostW, 10) });
    /** @type {Handle["move"]} A short w needs finer steps in b for the line to move as smoothly. */
    const slide = (to) =>
      board.withValues({
        "line.b": rounded(-dot(w, to), mostB, norm(w) < 1 ? 100 : 10),
        grip1: to[0],
        grip2: to[1],
      });
    return [
      { name: words.t("w"), at: w, move: turn },
      ...(at ? [{ name: words.t("b"), at, move: slide }] : []),
    ];
  };
  const marks = () => {
    const { w, b } = lineOf(board);
    const foot = project([0, 0], w, b);
    // The arrow stops at the handle's rim, or the handle would hide its head.
    const tip = along(w, -Math.min(1, (6 * board.theme.scale) / board.plot.frame.pixelsPerUnit / norm(w)), w);
    const normal = [
      { type: "line", points: [[0, 0], foot], colour: "muted", dash: true },
      rightAngle(foot, along([0, 0], b || 1, w)),
      { type: "arrow", from: [0, 0], to: tip, colour: "accent", width: 3 },
    ];
    return /** @type {Mark[]} */ ([
      ...sideMarks(board.scene.view, w, b),
      ...(norm(w) ? normal : []),
      { type: "ring", at: [0, 0], radius: 1.5, width: 3 },
      ...handles().flatMap(({ at }, k) => [
        { type: "handle", at, colour: k ? "ink" : "accent" },
        {
          type: "text",
          at,
          text: k ? "b" : "w",
          colour: k ? "ink" : "accent",
          bold: true,
          gap: 17,
          toward: w,
        },
      ]),
    ]);
  };
  return { handles, marks };
}

/** @type {MakeDrawing} */
export const distance = (board) => ({
  preview() {
    const [{ w, b }, { probe }] = [lineOf(board), board.scene];
    const f = dot(w, probe) + b;
    return { x0: board.words.vec(probe), f, distance: norm(w) ? Math.abs(f) / norm(w) : null };
  },
  marks() {
    const [{ w, b }, { probe, view }] = [lineOf(board), board.scene];
    if (!norm(w)) return sideMarks(view, w, b);
    const [foot, t] = [project(probe, w, b), (dot(w, probe) + b) / norm(w)];
    const [out, middle] = [along([0, 0], t || 1, w), along(foot, t / 2 / norm(w), w)];
    const text = `dist = ${board.words.tidy(Math.abs(t))}`;
    return [
      ...sideMarks(view, w, b),
      { type: "line", points: [foot, probe], colour: "accent", width: 3 },
      rightAngle(foot, out),
      { type: "ring", at: foot, radius: 5, width: 2 },
      { type: "text", at: foot, text: board.words.t("foot"), toward: [-out[0], -out[1]] },
      { type: "text", at: probe, text: "x₀", bold: true, gap: 17, toward: out },
      { type: "text", at: middle, text, colour: "accent", bold: true, toward: [out[1], -out[0]] },
    ];
  },
});
