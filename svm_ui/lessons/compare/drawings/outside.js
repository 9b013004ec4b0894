// The one point that can be dragged, and how far each line has turned while it is.

import { dot, position } from "../../../canvas/web/math/geometry.js";
import { logistic } from "../../../canvas/web/math/rivals.js";

/** @type {MakeDrawing} */
export function outside(board, source) {
  const at = () => position(board.scene.points[0]);
  /** @type {Handle["move"]} */
  const move = (to) => ({ points: [[...to, 1], ...board.scene.points.slice(1)] });
  /** @type {(name: string, w: number[]) => string} */
  const turn = (name, [w1, w2]) => {
    const first = source.screen?.data[name];
    const angle = Math.abs(Math.atan2(dot([-w2, w1], first), dot([w1, w2], first)));
    return `≈ ${board.words.num(Math.round((1800 * angle) / Math.PI) / 10)}°`;
  };
  return {
    marks: () => [{ type: "handle", at: at() }],
    handles: () => [{ name: board.words.t("handle"), at: at(), move }],
    preview() {
      const { model, scene } = board;
      const labels = scene.points.map((point) => point[2]);
      const rival = turn("logistic", logistic(scene.points.map(position), labels, Number(scene.C)));
      return { svm: model?.w ? turn("svm", model.w) : null, logistic: rival, alpha: model?.alpha[0] ?? null };
    },
  };
}
