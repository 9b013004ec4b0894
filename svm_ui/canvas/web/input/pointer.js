// Mouse and touch on the plot: tap to add or select, drag to move, right-click to erase.

import { erase, flip, landing, tapAt, targets } from "./edits.js";

// In pixels. A drag catches a mark from further away than a tap does, so points can be placed close together.
const MOUSE = { grab: 13, tap: 8, slop: 3 };
const FINGER = { grab: 24, tap: 11, slop: 7 };
// A press on empty space that travels further is no tap.
const STRAY = 14;

/** @param {Board} board */
export function listenToPointer(board) {
  const { surface } = board.plot;
  /** @type {Map<number, {from: Vec, target?: import("./edits.js").Target, onMark: boolean, dragging: boolean}>} */
  const presses = new Map();
  let box = new DOMRect();

  /** @type {(event: PointerEvent) => Vec} */
  const pixel = (event) => {
    // Reading it makes the browser lay the page out, so it is not read again during a drag.
    if (!presses.size) box = surface.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  /** @param {PointerEvent} event */
  const reach = (event) => (event.pointerType === "mouse" ? MOUSE : FINGER);
  /** @param {PointerEvent} event */
  const pick = (event) => {
    const [x, y] = pixel(event);
    let [target, best] = [
      /** @type {import("./edits.js").Target | undefined} */ (undefined),
      reach(event).grab,
    ];
    for (const candidate of targets(board)) {
      const [u, v] = board.plot.frame.toPixels(candidate.at);
      // Handles are larger than points, and win where both are under the finger.
      const distance = Math.hypot(u - x, v - y) / board.theme.scale - (candidate.index === null ? 8 : 0);
      if (distance < best) [target, best] = [candidate, distance];
    }
    return { target, onMark: best <= reach(event).tap };
  };

  surface.onpointerdown = (event) => {
    const { target, onMark } = pick(event);
    const index = target?.index ?? null;
    if (index !== null && event.button === 2) return erase(board, index);
    if (event.button !== 0) return;
    // These tools wait for the finger to lift, since it may only be scrolling.
    const aimed =
      target && index !== null && typeof board.tool === "string" ? { ...target, move: null } : target;
    presses.set(event.pointerId, { from: pixel(event), target: aimed, onMark, dragging: false });
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  };

  surface.onpointermove = (event) => {
    const press = presses.get(event.pointerId);
    if (!press) {
      if (event.pointerType === "mouse") surface.style.cursor = pick(event).target?.move ? "grab" : "";
      return;
    }
    const [x, y] = pixel(event);
    const [dx, dy] = [x - press.from[0], y - press.from[1]];
    const { target } = press;
    if (!target?.move) {
      if (Math.hypot(dx, dy) > STRAY) presses.delete(event.pointerId);
    } else if (press.dragging || Math.hypot(dx, dy) > reach(event).slop) {
      press.dragging = true;
      const { frame } = board.plot;
      const [u, v] = frame.toPixels(target.at);
      board.selected = target.index;
      board.history.move(target.move(landing(board, frame.toData([u + dx, v + dy]))));
    }
  };

  surface.onpointerup = surface.onpointercancel = (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    const index = press?.target?.index ?? null;
    if (press?.dragging) board.history.commit();
    else if (!press || event.type === "pointercancel") return;
    else if (index !== null && board.tool === "erase") erase(board, index);
    else if (index !== null && board.tool === "flip") flip(board, index);
    else if (press.target && (press.onMark || typeof board.tool !== "number"))
      board.select(press.target.index);
    else tapAt(board, landing(board, board.plot.frame.toData(press.from)));
  };

  // A finger on a mark drags it. Anywhere else it scrolls the page.
  const holdPage = (/** @type {TouchEvent} */ event) => {
    if ([...presses.values()].some((press) => press.target?.move)) event.preventDefault();
  };
  surface.addEventListener("touchstart", holdPage, { passive: false });
  surface.oncontextmenu = (event) => event.preventDefault();
}
