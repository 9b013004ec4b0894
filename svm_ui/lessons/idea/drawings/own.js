// The student's own line, and the street around it or around the SVM's.

import { lineHandles, ownLine } from "../../../canvas/web/input/line.js";
import { along, dot, norm, position } from "../../../canvas/web/math/geometry.js";
import { levelMarks, linearGrid, lineMark, pointMarks, ringMarks } from "../../../canvas/web/plot/marks.js";
import { scores, streetMarks, widthOf } from "../../../canvas/web/plot/street.js";

const REVEAL_MS = 900;

/** @type {(board: Board) => Mark[]} The line with its sides or its street, the points, and the handles. */
function lineMarks(board) {
  const { scene, setup, words } = board;
  const { w, b } = ownLine(scene);
  const yf = scores(scene, { w, b });
  const sides = levelMarks(linearGrid(scene.view, w, b), { margin: false }).filter(
    ({ type }) => type === "area",
  );
  const line = [...sides, lineMark(scene.view, w, b, { colour: "accent", width: 3 })];
  const notes = scene.points.flatMap((point, i) => {
    const [at, colour, toward] = [position(point), yf[i] > 0 ? "good" : "bad", along([0, 0], point[2], w)];
    const text = { type: "text", at, text: words.num(yf[i], 2), colour, bold: true, gap: 13, toward };
    const ring = { type: "ring", at, radius: 12, colour, width: 2.5 };
    return [...(yf[i] > 0 ? [] : [ring]), ...(setup.part === "lines" ? [text] : [])];
  });
  return /** @type {Mark[]} */ ([
    ...(setup.part === "street" ? streetMarks(board, { w, b }, "accent") : line),
    ...notes,
    ...pointMarks(board),
    ...lineHandles(board).map(({ at }) => ({ type: "handle", at })),
  ]);
}

/** @type {MakeDrawing} */
export default (board) => ({
  marks: () => lineMarks(board),
  handles: () => lineHandles(board),
  preview() {
    const { scene, model, words } = board;
    const line = ownLine(scene);
    const wrong = scores(scene, line).filter((yf) => yf <= 0).length;
    return {
      wrong: words.t("count", { wrong, n: scene.points.length }),
      diagnosis: board.className(dot(line.w, scene.probe) + line.b >= 0 ? 1 : -1),
      share: words.percent(Math.floor(500 * widthOf(scene, line) * (model?.wNorm ?? 0)) / 1000),
    };
  },
});

/** @type {MakeDrawing} The student's line turns into the SVM's as the step opens. */
export function best(board) {
  const began = board.still ? -Infinity : performance.now();
  return {
    marks() {
      const { scene, model, solution } = board;
      if (!model?.converged || !model.w || !model.wNorm) return [];
      const [own, share] = [ownLine(scene), Math.min(1, (performance.now() - began) / REVEAL_MS)];
      const w = along(along([0, 0], 1 - share, own.w), share / model.wNorm, model.w);
      const b = (1 - share) * own.b + (share * model.b) / model.wNorm;
      if (share < 1) board.redraw();
      return [
        lineMark(scene.view, own.w, own.b, { colour: "accent", width: 2, opacity: 0.7 }),
        ...streetMarks(
          board,
          { w: along([0, 0], 1 / norm(w), w), b: b / norm(w) },
          "ink",
          solution.answer ? "" : "≈ ",
        ),
        // Without the α of a tapped point, which the course has yet to introduce.
        ...(share < 1 ? [] : ringMarks(board).filter(({ type }) => type === "ring")),
      ];
    },
  };
}
