// The margin, measured on the plot.

import { along, norm, project } from "../math/geometry.js";
import { FONT_SIZE } from "./labels.js";

/**
 * Names the lines f = −1, 0 and +1, and measures the band between the outer two.
 * @param {Board} board
 * @param {{width: string, f?: string, w?: Vec | number | null, b?: number}} mark Without `f`, no line is named.
 * @returns {Mark[]}
 */
export function ruler({ scene: { view }, plot, theme, model, solution, words }, mark) {
  const own = mark.w && { w: /** @type {Vec} */ (mark.w), b: mark.b };
  const { w = null, b = 0 } = own || (model?.converged ? model : {});
  if (!w || !norm(w)) return [];
  const across = along([0, 0], view[2] / norm(w), [w[1], -w[0]]);
  const centre = project(view, w, b);
  const [from, names] = [along(centre, -0.72, across), along(centre, 0.58, across)];
  // The middle name is written inside the band, so it is left to the legend where it would reach the next line.
  const depth =
    FONT_SIZE * theme.scale * (0.5 * `${mark.f} = 0`.length * Math.abs(w[0]) + 1.6 * Math.abs(w[1]));
  const text = `${mark.width} ${own || solution.answer ? "=" : "≈"} ${words.num(2 / norm(w))}`;
  const end = mark.f ? 1 : -1;
  return /** @type {Mark[]} */ ([
    ...[1, -1].map((level) => ({ type: "arrow", from, to: project(from, w, b, level), colour: "accent" })),
    {
      type: "text",
      at: project(from, w, b, end),
      text,
      colour: "accent",
      bold: true,
      gap: 6,
      toward: along([0, 0], end, w),
    },
    ...(!mark.f ? [] : depth < plot.frame.pixelsPerUnit ? [0, 1, -1] : [1, -1]).map((level) => ({
      type: "text",
      at: project(names, w, b, level),
      text: `${mark.f} = ${["−1", "0", "+1"][level + 1]}`,
      gap: 3,
      optional: true,
      toward: along([0, 0], level || 1, w),
    })),
  ]);
}
