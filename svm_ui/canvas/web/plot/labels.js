// Finds room for each text mark: inside the plot, off the points and the selection, and off the other texts.

export const FONT_SIZE = 13;

/** @typedef {{x: number, y: number, width: number, height: number}} Box Centred on x and y. */
/** @typedef {Box & {mark: Extract<Mark, {type: "text"}>}} Placed */

const DIRECTIONS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
];

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** @type {(box: Box, from: Vec, to: Vec) => boolean} Whether a segment, in pixels, goes through a box. */
function crosses(box, [x0, y0], [x1, y1]) {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const around = { x: x0 + dx / 2, y: y0 + dy / 2, width: Math.abs(dx), height: Math.abs(dy) };
  const aside = Math.abs((box.x - x0) * dy - (box.y - y0) * dx);
  return overlap(box, around) && 2 * aside < box.width * around.height + box.height * around.width;
}

/**
 * The boxes inside the plot that a text could take, the best first.
 * @param {Placed["mark"]} mark
 * @param {Box} text Centred on what it names.
 * @param {number} gap
 * @param {number} least How far it must keep from there, across or down.
 * @param {number} size The plot's.
 */
function places(mark, { x, y, width, height }, gap, least, size) {
  const [u, v] = mark.toward ?? [0, 0];
  /** @param {number[]} direction */
  const liking = ([dx, dy]) => (dx * u - dy * v) / Math.hypot(dx, dy);
  const directions = [...DIRECTIONS].sort((a, b) => liking(b) - liking(a));
  /** @type {(centre: number, side: number) => number} */
  const inside = (centre, side) => Math.max(side / 2, Math.min(size - side / 2, centre));
  const boxes = [gap, ...(mark.optional ? [] : [gap + height])].flatMap((distance) =>
    directions.map(([dx, dy]) => {
      const reach = Math.max(dx && dy ? 0.72 * distance : distance, least);
      return { x: x + dx * (reach + width / 2), y: y + dy * (reach + height / 2), width, height };
    }),
  );
  const fits = (/** @type {Box} */ box) => box.x === inside(box.x, width) && box.y === inside(box.y, height);
  // In a corner only one direction fits, so a text that must be shown may also slide along the rim.
  const slid = boxes.map((box) => ({ ...box, x: inside(box.x, width), y: inside(box.y, height) }));
  return [...boxes.filter(fits), ...(mark.optional ? [] : slid)];
}

/**
 * @param {Mark[]} marks
 * @param {Frame} frame
 * @param {number} scale
 * @param {(text: string, bold?: boolean) => number} measure
 * @returns {Placed[]}
 */
export function placeTexts(marks, frame, scale, measure) {
  const texts = marks.filter((mark) => mark.type === "text").filter((mark) => frame.contains(mark.at));
  if (!texts.length) return [];
  /** @type {(at: Vec, side: number) => Box} */
  const square = (at, side) => {
    const [x, y] = frame.toPixels(at);
    return { x, y, width: side * scale, height: side * scale };
  };
  const selection = marks.find((mark) => mark.type === "selection");
  const taken = marks.flatMap((mark) =>
    mark.type === "point" || mark.type === "handle" ? square(mark.at, 15) : [],
  );
  if (selection) taken.push(square(selection.at, 2 * selection.radius + 1));
  const arrows = marks.flatMap((mark) =>
    mark.type === "arrow" ? [[frame.toPixels(mark.from), frame.toPixels(mark.to)]] : [],
  );
  /** @type {Placed[]} */
  const placed = [];
  for (const mark of texts.sort((a, b) => Number(a.optional ?? false) - Number(b.optional ?? false))) {
    const [x, y] = frame.toPixels(mark.at);
    const text = { x, y, width: measure(mark.text, mark.bold) + 4, height: (FONT_SIZE + 2) * scale };
    const least = selection && String(selection.at) === String(mark.at) ? selection.radius + 1 : 0;
    const boxes = places(mark, text, (mark.gap ?? 11) * scale, least * scale, frame.size);
    const free = (/** @type {Box} */ box) => !taken.some((other) => overlap(box, other));
    const box =
      boxes.find((box) => free(box) && !arrows.some(([from, to]) => crosses(box, from, to))) ??
      boxes.find(free) ??
      (mark.optional ? undefined : boxes[0]);
    if (!box) continue;
    taken.push(box);
    placed.push({ ...box, mark });
  }
  return placed;
}
