// A range input over a list of round values. It previews while it moves and commits on release.

import { el, setAttribute, setHtml, setText } from "./dom.js";

const DECADE = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];
// Some assistive tools change a slider without ever reporting a release.
const COMMIT_AFTER_MS = 400;
// A finger that has gone this many pixels sideways is sliding, and not scrolling the page.
const SLOP = 6;

/**
 * Round values from 10^low to 10^high, nearly even on a log scale.
 * @param {number} low
 * @param {number} high
 */
export function logStops(low, high) {
  const decades = Array.from({ length: high - low }, (_, k) => DECADE.map((m) => Number(`${m}e${low + k}`)));
  return [...decades.flat(), Number(`1e${high}`)];
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} step
 */
export function evenStops(low, high, step) {
  const length = Math.round((high - low) / step) + 1;
  return Array.from({ length }, (_, k) => Number((low + k * step).toFixed(9)));
}

/**
 * @param {number[]} stops
 * @param {number} value
 */
function nearest(stops, value) {
  const above = stops.findIndex((stop) => stop >= value);
  if (above <= 0) return above < 0 ? stops.length - 1 : 0;
  return stops[above] === value || stops[above] - value < value - stops[above - 1] ? above : above - 1;
}

/**
 * @param {Board} board
 * @param {object} spec
 * @param {string} spec.symbol HTML before the slider.
 * @param {string} spec.name What a screen reader calls it.
 * @param {number[]} spec.stops In increasing order.
 * @param {() => number} spec.get
 * @param {(value: number) => Changes | undefined} spec.set
 * @param {(value: number) => string} [spec.show]
 * @param {() => void} [spec.done] Instead of committing the scene.
 * @param {number} [spec.detent] A value that a finger need only come near, since a stop is a few pixels wide.
 * @param {string} [spec.testid]
 */
export function slider(board, spec) {
  const { stops, show = board.words.num, done = () => board.history.commit() } = spec;
  const input = el("input", {
    type: "range",
    min: 0,
    max: stops.length - 1,
    "aria-label": spec.name,
    "data-testid": spec.testid,
  });
  const value = el("span", { class: "svm-value", "aria-hidden": "true" });
  let held = false;
  let moved = false;
  let timer = 0;
  /**
   * A finger that has yet to show what it means, and the stop that it is over.
   * @type {{x: number, y: number, index: number | null} | null}
   */
  let touch = null;
  const finish = () => {
    clearTimeout(timer);
    if (moved) done();
    moved = false;
  };
  /** @param {number} index */
  const apply = (index) => {
    moved = true;
    const near = held && spec.detent !== undefined && Math.abs(index - nearest(stops, spec.detent)) <= 1;
    const changes = spec.set(near ? Number(spec.detent) : stops[index]);
    if (changes) board.history.move(changes);
    else board.redraw();
    clearTimeout(timer);
    if (!held) timer = setTimeout(finish, COMMIT_AFTER_MS);
  };
  const believeTouch = () => {
    if (touch && touch.index !== null) apply(touch.index);
    touch = null;
  };
  input.onpointerdown = ({ pointerType, clientX: x, clientY: y }) => {
    held = true;
    touch = pointerType === "mouse" ? null : { x, y, index: null };
  };
  input.onpointermove = ({ clientX, clientY }) => {
    if (touch && Math.abs(clientX - touch.x) > Math.max(SLOP, Math.abs(clientY - touch.y))) believeTouch();
  };
  input.onpointerup = input.onpointercancel = ({ type }) => {
    if (type === "pointerup") believeTouch();
    held = false;
    finish();
  };
  // A scroll cancels the pointer, but the input goes on following the finger until it lifts.
  for (const type of ["touchend", "touchcancel"])
    input.addEventListener(type, () =>
      setTimeout(() => {
        touch = null;
        board.redraw();
      }),
    );
  input.oninput = () => {
    if (!touch) return apply(input.valueAsNumber);
    touch.index = input.valueAsNumber;
    board.redraw();
  };
  input.onchange = finish;
  board.watch(() => {
    const current = spec.get();
    const index = nearest(stops, current);
    if (input.valueAsNumber !== index) input.valueAsNumber = index;
    setAttribute(input, "style", `--filled: ${(100 * index) / (stops.length - 1)}%`);
    setAttribute(input, "aria-valuetext", show(current));
    setText(value, show(current));
  });
  const symbol = setHtml(
    el("span", { class: "svm-symbol", title: spec.name, "aria-hidden": "true" }),
    spec.symbol,
  );
  return el("div", { class: "svm-slider" }, symbol, input, value);
}
