// Which `plotted` record belongs to a scene, so that its table follows Undo, a reload and another tab.

import { inOwnUnits } from "../math/units.js";

/** @type {(scene: Scene) => string} */
export const plottedId = ({ names }) => encodeURIComponent(JSON.stringify([names?.axes, names?.classes]));

/** @type {(scene: Scene) => string} The same while the points are the table's rows, standardised or not. */
export const plottedMark = ({ points, scaling }) =>
  String([
    points.length,
    ...points.slice(0, 1).flatMap((point) => inOwnUnits(scaling, point).map(Math.fround)),
  ]);
