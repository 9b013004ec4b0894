// The regions of one-vs-one, which follow a dragged point.

import { Machines } from "../../../canvas/web/math/machines.js";
import { regionMarks } from "../../../canvas/web/plot/regions.js";

/** @type {MakeDrawing} */
export default (board, source) => {
  const machines = new Machines("ovo");
  return { marks: () => regionMarks(machines.follow(board, source)), machines: () => machines.models };
};
