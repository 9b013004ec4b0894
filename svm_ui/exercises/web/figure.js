// The plot beside a problem: its figure, or for a task the live SVM.

import { position, project } from "../../canvas/web/math/geometry.js";
import {
  boundaryMarks,
  levelMarks,
  linearGrid,
  lineMark,
  pointMarks,
  ringMarks,
  witnessMarks,
} from "../../canvas/web/plot/marks.js";

// Of more points, only those whose number finds room have one.
const NUMBERED = 12;

/**
 * @param {Board} board
 * @param {ProblemView} problem
 * @returns {Mark[]}
 */
function taskMarks(board, { figure, validation, tool }) {
  const { line } = figure ?? {};
  /** @type {Mark[]} */
  const marks = [...boundaryMarks(board), ...witnessMarks(board)];
  if (line) marks.push(lineMark(board.scene.view, line.w, line.b, { colour: "accent", dash: true }));
  for (const point of validation)
    marks.push({ type: "point", at: position(point), label: point[2], size: 2, opacity: 0.6 });
  // Rings would tell which points can be erased.
  if (tool === "move") marks.push(...ringMarks(board).filter((mark) => mark.type === "ring"));
  return [...marks, ...pointMarks(board)];
}

/**
 * @param {Board} board
 * @param {ProblemView | null} problem
 * @param {boolean} revealed
 * @returns {Mark[]}
 */
export function problemMarks(board, problem, revealed) {
  if (problem?.tool) return taskMarks(board, problem);
  if (!problem?.figure) return [];
  const { points, line, band, given, numbered, new: at } = problem.figure;
  /** @type {Mark[]} */
  const marks = [];
  if (board.scene.points.length)
    marks.push(...boundaryMarks(board), ...ringMarks(board).filter(({ type }) => type === "ring"));
  if (line && (given || revealed)) {
    const margin = band || (revealed && points.length > 0);
    // The colours of the two sides are often part of the answer.
    marks.push(...levelMarks(linearGrid(board.scene.view, line.w, line.b), { regions: revealed, margin }));
    if (at && revealed && !points.length)
      marks.push({ type: "line", points: [at, project(at, line.w, line.b)], colour: "accent", dash: true });
  }
  for (const [i, point] of points.entries()) {
    marks.push({ type: "point", at: position(point), label: point[2] });
    if (numbered)
      marks.push({
        type: "text",
        at: position(point),
        text: String(i + 1),
        gap: 9,
        optional: points.length > NUMBERED,
      });
  }
  if (at)
    marks.push(
      { type: "ring", at, radius: 3, colour: "accent", width: 6 },
      { type: "text", at, text: board.words.vec(at), colour: "accent", bold: true, gap: 9 },
    );
  return marks;
}
