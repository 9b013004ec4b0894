// A presenter's keys. Each press reveals the next stage of the stop on screen, and after the last goes on.

import { isPresenting, pageName } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { live } from "./live.js";
import { DETOUR } from "./walk.js";

/** @type {Record<string, 1 | -1>} */
const PAGE_KEYS = { PageDown: 1, PageUp: -1 };
/** @type {Record<string, 1 | -1>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
export const USES_ARROWS =
  "input, textarea, select, [role=application], [role=slider], [role=tab], [role=radio]";
// A press this soon after the one that left a stop is meant for the next. A later one is impatience with its loading.
const QUICK_MS = 1500;
// More would take the class past a step that it has not seen.
const MOST_OWED = 2;

/** @type {import("./walk.js").Walk | undefined} */
let walk;
/** @type {{page: string, stop?: string, turn: (way: 1 | -1) => boolean} | undefined} The pane on screen. */
let taker;
/** True from a step back until the stop that it leads to has opened. */
let returning = false;
/** The presses that the stop being loaded is owed, and when the last one was left. */
const owed = { ways: /** @type {(1 | -1)[]} */ ([]), since: -Infinity };

/** @param {1 | -1} way */
export function advance(way) {
  const here = walk?.here;
  if (here && (here.page !== taker?.page || here.id !== (taker.stop ?? here.id))) {
    if (performance.now() - owed.since < QUICK_MS && owed.ways.length < MOST_OWED) owed.ways.push(way);
    return;
  }
  if (live.turn(way) || (taker?.page === pageName() && taker.turn(way))) return;
  // One press too many at either end must not throw the teacher out.
  if (!walk?.neighbour(way)) return;
  [returning, owed.since] = [way < 0, performance.now()];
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
 * @param {string} [stop] For a pane that is one of its page's several stops.
 */
export function takeClicker(pane, turn, stop) {
  [taker, returning] = [{ page: pane.setup.page, stop, turn }, false];
  pane.onDestroy(() => {
    if (taker?.turn === turn) taker = undefined;
  });
  // Once the pane is whole.
  setTimeout(() => {
    owed.since = owed.ways.length ? performance.now() : owed.since;
    for (const way of owed.ways.splice(0)) advance(way);
  });
}

/** How many presses of a stop have been shown, which outlasts a reload. */
export class Stages {
  #pane;
  #count;
  #shown;
  #keep;

  /**
   * @param {Pane} pane
   * @param {string} stop
   * @param {() => number} count It may depend on how much fits the screen.
   * @param {{turned?: (way: 1 | -1) => void, owes?: () => boolean}} [on] While it `owes` a screen, no press leaves it.
   */
  constructor(pane, stop, count, { turned, owes } = {}) {
    const kept = [store.value("stage"), store.value("stage", DETOUR)].find((one) => one.stop === stop);
    this.#pane = pane;
    this.#count = count;
    this.#shown = kept?.shown ?? (returning ? Number.MAX_SAFE_INTEGER : 0);
    this.#keep = () => {
      if (walk?.here?.id === stop)
        store.update("stage", walk.place.detour ? DETOUR : "", { stop, shown: this.#shown, last: this.last });
    };
    pane.watch(() => {
      pane.root.dataset.reveal = String(this.shown);
      this.#keep();
    });
    /** @param {1 | -1} way */
    const turn = (way) => {
      const next = this.shown + way;
      if (next < 0 || next >= count()) return way > 0 && !!owes?.();
      this.show(next);
      turned?.(way);
      return true;
    };
    takeClicker(pane, turn, stop);
  }

  get shown() {
    return Math.min(this.#shown, this.#count() - 1);
  }

  get last() {
    return this.shown === this.#count() - 1;
  }

  /** @param {number} shown */
  show(shown) {
    this.#shown = shown;
    this.#keep();
    this.#pane.redraw();
  }
}
