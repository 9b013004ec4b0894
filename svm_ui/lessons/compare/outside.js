// Drag a point that is off the street: the logistic line moves, and the SVM's does not.

import { norm, position } from "../../canvas/web/math/geometry.js";
import { Preview } from "../../canvas/web/math/preview.js";
import { memo } from "../../canvas/web/memo.js";
import { boundaryMarks, lineMark, pointMarks, ringMarks } from "../../canvas/web/plot/marks.js";
import { tiles } from "../../canvas/web/ui/controls.js";
import { legendEntry } from "../../canvas/web/ui/legend.js";
import { logisticOf, STROKES, scores } from "./models.js";

// In degrees.
const PLAINLY = 3;

/** @type {(a: ArrayLike<number>, b: ArrayLike<number>) => number} Between two normals, in degrees. */
const angle = (a, b) =>
  (Math.abs(Math.atan2(a[0] * b[1] - a[1] * b[0], a[0] * b[0] + a[1] * b[1])) * 180) / Math.PI;

/** @type {BuildStep} */
export default function outsideStep(board) {
  const { t, num, tidy } = board.words;
  const { start } = board.setup;
  const first = {
    svm: new Preview().solve(start, Infinity).model?.w,
    logistic: logisticOf(start.points, start.C),
  };
  const preview = memo(logisticOf);
  const weights = () => scores(board)?.logistic?.weights ?? preview(board.scene.points, board.scene.C);
  /** @type {(w: ArrayLike<number> | null | undefined, from: ArrayLike<number> | null | undefined) => string} */
  const turn = (w, from) =>
    w && from && norm([w[0], w[1]]) ? `${num(Math.round(10 * angle(w, from)) / 10)}°` : "—";
  const alpha = () => board.model?.alpha[0] ?? NaN;
  const about = () => (board.solution.answer ? "" : "≈ ");
  /** @type {(weights: number[], stroke: Stroke) => Mark} */
  const boundary = ([w1, w2, b], stroke) =>
    lineMark(board.scene.view, [w1, w2], b, { ...STROKES.logistic, ...stroke });
  return {
    goals: {
      away: () => alpha() === 0 && angle(weights(), first.logistic) >= PLAINLY,
      inside: () => alpha() > 0,
    },
    holds: () => true,
    fixed: true,
    handles: () => [
      {
        name: t("outside.handle"),
        at: position(board.scene.points[0]),
        move: (to) => ({ points: [[...to, 1], ...board.scene.points.slice(1)] }),
      },
    ],
    legend: () => [
      legendEntry("line", t("model.svm")),
      legendEntry("line", t("model.logistic"), STROKES.logistic),
      legendEntry("line", t("outside.first"), { colour: "good" }),
    ],
    panel: [
      tiles(board, () => [
        { name: t("outside.svm"), value: about() + turn(board.model?.w, first.svm) },
        { name: t("outside.logistic"), value: about() + turn(weights(), first.logistic) },
        { name: t("outside.alpha"), value: about() + tidy(alpha(), 3) },
      ]),
    ],
    marks() {
      const at = position(board.scene.points[0]);
      return [
        ...boundaryMarks(board),
        boundary(first.logistic, { width: 1, dash: false, opacity: 0.7 }),
        boundary(weights(), { width: 3.5 }),
        { type: "handle", at },
        ...ringMarks(board),
        ...pointMarks(board),
        ...(board.history.past.length
          ? []
          : [
              /** @type {Mark} */ ({
                type: "text",
                at,
                text: t("drag"),
                colour: "accent",
                bold: true,
                gap: 20,
              }),
            ]),
      ];
    },
  };
}
