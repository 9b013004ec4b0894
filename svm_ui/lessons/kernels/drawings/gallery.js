// A small plot for each kernel that the view names, all on the same points.

import { decisionGrid } from "../../../canvas/web/math/field.js";
import { Live } from "../../../canvas/web/math/live.js";
import { memo } from "../../../canvas/web/memo.js";
import { Frame } from "../../../canvas/web/plot/frame.js";
import { levelMarks, pointMarks } from "../../../canvas/web/plot/marks.js";
import { asLines, Painter } from "../../../canvas/web/plot/painter.js";
import { el, setText } from "../../../canvas/web/ui/dom.js";

// The side of a small plot as it is painted. CSS scales it.
const SIDE = 160;

/** @type {(board: Board, source: Scope["source"], kernel: Scene["kernel"]) => HTMLElement} */
function smallPlot(board, source, kernel) {
  const [live, painter, errors] = [new Live(), new Painter(), el("figcaption")];
  /** @type {(model: Model | null, points: Point[], theme: Theme) => void} */
  const paint = memo((model, points, theme) => {
    const { view } = board.scene;
    const levels = model?.converged ? levelMarks(decisionGrid(model, view), { margin: false }) : [];
    const dots = pointMarks(board).map((mark) => ({ ...mark, size: points.length > 100 ? 1.6 : 3 }));
    const lines = levels.flatMap((mark) => (mark.type === "curve" ? asLines(mark) : [mark]));
    painter.draw([...lines, ...dots], new Frame(view, SIDE), { ...theme, scale: 1 });
  });
  board.watch(() => {
    const [{ scene, theme, words }, certified] = [board, source.screen?.data[kernel]];
    if (certified && source.scene) live.certify({ ...source.scene, kernel }, certified);
    const other = scene.kernel === kernel ? null : live.solve({ ...scene, kernel });
    const { status, model, answer } = other ?? board.solution;
    if (status === "computing") board.redraw();
    const count = model?.converged ? `${answer ? "" : "≈ "}${model.errors}` : model ? "…" : "—";
    setText(errors, `${words.t("tile.errors")}: ${count}`);
    paint(model, scene.points, theme);
  });
  painter.canvas.onclick = () => board.edit({ kernel });
  return el("figure", { "aria-label": board.words.t(`kernel.${kernel}`) }, painter.canvas, errors);
}

/** @type {MakeDrawing} */
export function compare(board, source) {
  const node = el("div", { class: "svm-small-plots" });
  board.watch(() => {
    const kernels = /** @type {Scene["kernel"][]} */ (Object.keys(source.screen?.data ?? {}));
    if (!node.firstChild) node.append(...kernels.map((kernel) => smallPlot(board, source, kernel)));
  });
  return { node };
}
