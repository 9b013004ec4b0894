// The points as they rise into R³, the sheet that they lie on, and the plane that cuts it.

import { phi } from "../../../canvas/web/math/feature_map.js";
import { along, norm } from "../../../canvas/web/math/geometry.js";
import { terms } from "../../../canvas/web/math/model.js";
import { along3, between, dot3 } from "../../../canvas/web/math/solids.js";
import { evenStops } from "../../../canvas/web/ui/slider.js";
import { space } from "../../../canvas/web/ui/space.js";
import { AXES, boxAround } from "./box.js";

/** @typedef {import("../../../canvas/web/ui/space.js").SpaceMark} SpaceMark */

const LIFT_MS = 1900;
/** @type {Vec[]} */
const DIRECTIONS = evenStops(0, 2, 1 / 48).map((t) => [Math.cos(Math.PI * t), Math.sin(Math.PI * t)]);

/** @type {(model: Model, reach: number) => SpaceMark[]} φ(ρu) = ρ²φ(u), so each direction u meets it at most once. */
function plane(model, reach) {
  const w = terms(model).reduce((sum, x) => along3(sum, x[2], phi(x)), phi([0, 0]));
  const cut = DIRECTIONS.slice(0, 49).map((u) => {
    const squared = -model.b / dot3(w, phi(u));
    return squared >= 0 && squared <= reach ** 2 ? along3([0, 0, 0], squared, phi(u)) : null;
  });
  /** @type {SpaceMark[]} */
  const marks = [{ type: "plane", w, b: model.b }];
  for (const [k, to] of cut.entries()) {
    const from = cut[k - 1];
    if (from && to) marks.push({ type: "line", points: [from, to], width: 2.5 });
  }
  return marks;
}

/** @type {(board: Board, height: number) => {box: ReturnType<typeof boxAround>, axes: string[], marks: SpaceMark[]}} */
function picture({ scene: { points }, model, selected }, height) {
  const raise = (/** @type {Vec | Point} */ x) => between([x[0], x[1], 0], phi(x), height);
  const reach = Math.max(1, ...points.map(norm));
  /** @type {(share: number, u: Vec) => ReturnType<typeof phi>} */
  const polar = (share, u) => raise(along([0, 0], share * reach, u));
  const rings = [1, 2, 3].map((k) => DIRECTIONS.map((u) => polar(k / 3, u)));
  const spokes = DIRECTIONS.filter((_, k) => k && k % 8 === 0);
  const sheet = [...rings, ...spokes.map((u) => evenStops(0, 1, 0.125).map((share) => polar(share, u)))];
  /** @type {SpaceMark[]} */
  const marks = sheet.map((points) => ({ type: "line", points, colour: "muted", width: 0.6, opacity: 0.4 }));
  const [size, chosen] = [points.length > 120 ? 3 : 5, points[selected ?? -1]];
  for (const x of points) marks.push({ type: "point", at: raise(x), label: x[2], size });
  if (height === 1 && model?.converged && model.wNorm) marks.push(...plane(model, reach));
  if (chosen) marks.push({ type: "ring", at: raise(chosen), radius: 11, dash: true });
  return { box: boxAround(sheet.flat()), axes: height === 1 ? AXES : height ? [] : ["x₁", "x₂"], marks };
}

/** @type {MakeDrawing} */
export function lift(board) {
  let [height, goal, due] = [board.scene.values.lift, board.scene.values.lift, 0];
  // The points keep up with the slider, but take their time after a button.
  const build = () => {
    const [wanted, now] = [board.scene.values.lift, performance.now()];
    const slow = board.scene === board.history.committed && !board.still;
    if (wanted !== goal) [goal, due] = [wanted, slow ? now + LIFT_MS * Math.abs(wanted - height) : 0];
    height = goal - (Math.sign(goal - height) * Math.max(0, due - now)) / LIFT_MS;
    if (height !== goal) board.redraw();
    return picture(board, height);
  };
  return { node: space(board, { name: board.words.t("lifted"), build, zoom: 1.3, fills: true }) };
}
