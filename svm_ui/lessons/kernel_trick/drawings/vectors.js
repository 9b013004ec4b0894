// The two points x and z, which a student drags, and their images under φ.

import { phi } from "../../../canvas/web/math/feature_map.js";
import { dot } from "../../../canvas/web/math/geometry.js";
import { dot3 } from "../../../canvas/web/math/solids.js";
import { pairOf } from "../../../canvas/web/plot/pointed.js";
import { space } from "../../../canvas/web/ui/space.js";
import { AXES, boxAround } from "./box.js";

/** @typedef {ReturnType<typeof pairOf>[number]} Held */

const COLOURS = ["accent", "good"];

/** @type {(point: Held, k: number) => Mark[]} */
const flat = ({ at, text }, k) => [
  { type: "line", points: [[0, 0], at], colour: COLOURS[k], width: 2.5 },
  { type: "handle", at, colour: COLOURS[k] },
  { type: "text", at, text, colour: COLOURS[k], bold: true, gap: 18, toward: at },
];

/** @type {(point: Held, k: number) => import("../../../canvas/web/ui/space.js").SpaceMark[]} */
function lifted({ at, text }, k) {
  const [to, colour] = [phi(at), COLOURS[k]];
  return [
    { type: "line", points: [[0, 0, 0], [to[0], to[1], 0], to], colour, width: 1, dash: true, opacity: 0.6 },
    { type: "arrow", from: [0, 0, 0], to, colour, width: 2.5 },
    { type: "text", at: to, text: `φ(${text})`, colour, bold: true },
  ];
}

/** @type {MakeDrawing} */
export const build = (board) => ({
  marks: () => pairOf(board).flatMap(flat),
  handles: () => pairOf(board),
  preview() {
    const [x, z] = pairOf(board).map(({ at }) => at);
    const [K, own, long] = [dot(x, z), dot(x, x), dot3(phi(x), phi(z))];
    const all = { long, short: K ** 2, sum: K + K ** 2, multiple: 4 * K, product: K ** 3 };
    return { ...all, difference: own - own ** 2 };
  },
});

/** @type {MakeDrawing} */
export function product(board, source) {
  const picture = () => {
    const pair = pairOf(board);
    return { box: boxAround(pair.map(({ at }) => phi(at))), axes: AXES, marks: pair.flatMap(lifted) };
  };
  const node = space(board, { name: board.words.t("images"), build: picture, fills: true });
  return { ...build(board, source), node };
}
