// The marks of svm_ui/view/marks.py, as the plot's own.

import { along, position } from "../../../canvas/web/math/geometry.js";
import {
  boundaryMarks,
  hullMarks,
  levelMarks,
  linearGrid,
  lineMark,
  pointMarks,
  ringMarks,
  slackMarks,
  speckMarks,
  witnessMarks,
} from "../../../canvas/web/plot/marks.js";
import { ruler } from "../../../canvas/web/plot/ruler.js";
import { testMarks } from "../../../canvas/web/plot/testset.js";
import { classifierMarks } from "./classifiers.js";

// How much is left of a mark whose scene has moved on.
const FADED = 0.3;

/**
 * @param {Board} board
 * @param {ViewMark} mark
 * @param {() => Mark[]} drawn
 * @returns {Mark[]}
 */
function drawMark(board, mark, drawn) {
  const { scene, plot, theme, model, words } = board;
  /** @type {(place: Vec | number) => Vec} A point that has just been erased is drawn out of sight. */
  const at = (place) => (typeof place === "number" ? position(scene.points[place] ?? [1e9, 1e9]) : place);
  switch (mark.type) {
    case "points":
      return pointMarks(board);
    case "boundary":
      return [...boundaryMarks(board), ...witnessMarks(board)];
    case "contour": {
      const { level, colour, width, dash } = mark;
      if (!model?.converged || !model.w) return [];
      return [lineMark(scene.view, model.w, model.b, { colour, width, dash }, level)];
    }
    case "witness":
      return witnessMarks(board);
    case "coordinates":
      return scene.points.map((point) => ({
        type: "text",
        at: position(point),
        text: words.vec(position(point)),
        toward: mark.outward && model?.w ? along([0, 0], point[2], model.w) : undefined,
        gap: 13,
      }));
    case "rings":
      return ringMarks(board);
    case "slacks":
      return slackMarks(board.model);
    case "hulls":
      return witnessMarks(board).length ? [] : hullMarks(scene);
    case "ruler":
      return ruler(board, mark);
    case "probe": {
      const text = mark.coordinates ? `${words.vec(scene.probe)} ${mark.text}` : mark.text;
      return [
        { type: "handle", at: scene.probe, colour: mark.colour },
        { type: "text", at: scene.probe, text, colour: mark.colour, bold: true, gap: 17 },
      ];
    }
    case "heldout":
      if (!mark.experiment) return testMarks(board);
      return speckMarks(board.replyTo("test_points", { population: null })?.points ?? [], scene.view);
    case "classifier":
      return classifierMarks(board, mark);
    case "drawn":
      return drawn();
    case "line":
      return [{ ...mark, points: mark.points.map(at) }];
    case "arrow":
      return [{ ...mark, from: at(mark.start), to: at(mark.end) }];
    case "ring":
      return [{ ...mark, at: at(mark.at) }];
    case "circle":
      return [
        {
          ...mark,
          type: "ring",
          at: at(mark.at),
          radius: (mark.radius * plot.frame.pixelsPerUnit) / theme.scale,
        },
      ];
    case "level": {
      const { colour, width, dash, opacity } = mark;
      return [lineMark(scene.view, at(mark.w), mark.b, { colour, width, dash, opacity })];
    }
    case "band":
      return levelMarks(linearGrid(scene.view, at(mark.w), mark.b), mark);
    case "area":
      return [{ ...mark, loops: [mark.corners.map(at)] }];
    case "dots":
      return mark.size
        ? mark.rows.map(([x1, x2, label]) => ({ ...mark, type: "point", at: [x1, x2], label }))
        : speckMarks(mark.rows, scene.view);
    case "label":
      return [
        {
          ...mark,
          type: "text",
          at: at(mark.at),
          toward: mark.toward === null ? undefined : at(mark.toward),
        },
      ];
  }
}

/** @type {WeakMap<ViewMark, Mark[]>} Plotly is spared a curve that is the same object as in the last frame. */
const fixed = new WeakMap();

/**
 * @param {Board} board
 * @param {import("./source.js").Source} source
 * @param {() => Mark[]} drawn The step's own drawing.
 * @returns {Mark[]}
 */
export function screenMarks(board, { screen, stale }, drawn) {
  if (!screen) return pointMarks(board);
  return screen.marks.flatMap((mark) => {
    const marks = fixed.get(mark) ?? drawMark(board, mark, drawn);
    if (["level", "band", "dots"].includes(mark.type)) fixed.set(mark, marks);
    if (!stale || !("steady" in mark) || mark.steady) return marks;
    // A stale number would be read as true.
    return marks.flatMap((one) =>
      one.type === "text" ? [] : { ...one, opacity: FADED * (("opacity" in one && one.opacity) || 1) },
    );
  });
}
