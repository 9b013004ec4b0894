// A function of the plane, seen from above as bands of colour, and from the side along a line.

import { loops } from "../../../canvas/web/math/contours.js";
import { chart } from "../../../canvas/web/ui/chart.js";
import { axisTitle } from "../../../canvas/web/ui/traces.js";

/** @type {(grid: Grid, levels: number[], colours: Colour[]) => Mark[]} For values above 0, and below. */
export function bands(grid, levels, colours) {
  const opposite = { ...grid, z: grid.z.map((value) => -value) };
  return [grid, opposite].flatMap((side, k) =>
    levels.map((level) => ({ type: "area", loops: loops(side, level), colour: colours[k], opacity: 0.09 })),
  );
}

/** @type {(board: Board, name: string, least: number, traces: (board: Board) => object[]) => HTMLElement} */
export function profile(board, name, least, traces) {
  const build = () => {
    const xaxis = { title: axisTitle(board.theme, board.words.t(`${name}_axis`)) };
    const yaxis = { autorangeoptions: { include: [-least, least] } };
    return { data: traces(board), layout: { xaxis, yaxis } };
  };
  return chart(board, { name: board.words.t(`${name}_chart`), height: 170, build });
}
