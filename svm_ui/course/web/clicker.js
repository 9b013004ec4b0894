// A presenter's keys. Each press reveals the next stage of the step on screen, and after the last goes on.

import { pageName } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { live } from "./live.js";
import { isPresenting } from "./walk.js";

/** @type {Record<string, 1 | -1>} */
const PAGE_KEYS = { PageDown: 1, PageUp: -1 };
/** @type {Record<string, 1 | -1>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const USES_ARROWS = "input, textarea, select, [role=application], [role=slider], [role=tab], [role=radio]";

/** @type {import("./walk.js").Walk | undefined} */
let walk;
/** @type {{page: string, turn: (way: 1 | -1) => boolean} | undefined} The pane on screen. */
let taker;
/** True from a step back until the step that it leads to has opened. */
let returning = false;

/** @param {1 | -1} way */
export function advance(way) {
  // The address is ahead of the screen while a lesson loads, and a press then would skip its first stop.
  if (walk?.here && walk.here.page !== taker?.page) return;
  if (live.turn(way) || (taker?.page === pageName() && taker.turn(way)) || !walk) return;
  // One press too many at either end must not throw the teacher out.
  if (!walk.neighbour(way)) return;
  returning = way < 0;
  walk.go(way);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const taken = target instanceof Element && target.closest(USES_ARROWS);
  const way = PAGE_KEYS[key] ?? (taken ? undefined : ARROWS[key]);
  if (!way || !isPresenting() || altKey || ctrlKey || metaKey || shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  const dialog = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
  if (dialog) dialog.close();
  else advance(way);
}

/** @param {import("./walk.js").Walk} along */
export function listenToClicker(along) {
  walk = along;
  addEventListener("keydown", onKey, { capture: true });
}

/**
 * @param {Pane} pane
 * @param {(way: 1 | -1) => boolean} turn False where the pane has nothing more to show that way.
 */
export function takeClicker(pane, turn) {
  [taker, returning] = [{ page: pane.setup.page, turn }, false];
  pane.onDestroy(() => {
    if (taker?.turn === turn) taker = undefined;
  });
}

/** How much of a step has been revealed, which outlasts a reload. Only projector mode hides the rest. */
export class Stages {
  #pane;
  #stop;

  /**
   * @param {Pane} pane
   * @param {string} stop
   * @param {number} count
   */
  constructor(pane, stop, count) {
    const kept = store.value("stage");
    this.count = count;
    this.shown = Math.min(count - 1, kept.stop === stop ? kept.shown : returning ? count : 0);
    this.#pane = pane;
    this.#stop = stop;
    if (this.shown) this.show(this.shown);
    takeClicker(pane, (way) => this.turn(way));
  }

  /** @param {number} shown */
  show(shown) {
    this.shown = shown;
    if (isPresenting()) store.put("stage", "", { stop: this.#stop, shown });
    this.#pane.redraw();
  }

  /** @param {1 | -1} way */
  turn(way) {
    const next = this.shown + way;
    if (next < 0 || next >= this.count) return false;
    this.show(next);
    return true;
  }
}
