// The keyboard's twin of every gesture. Arrows move the chosen mark, or a cursor when none is chosen.

import { along, position } from "../math/geometry.js";
import { ownPlace } from "../panels/units.js";
import { el, setHtml, uniqueId } from "../ui/dom.js";
import { erase, flip, landing, spacing, tapAt, targets } from "./edits.js";

/** @type {Record<string, Vec>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
const CYCLE = { n: 1, PageDown: 1, p: -1, PageUp: -1 };

/** @type {(at: Vec, radius?: number) => Mark[]} */
const brackets = (at, radius = 19) => [{ type: "selection", at, radius }];

export class Keyboard {
  help = el("p", { class: "svm-keys", id: uniqueId() });
  /** @type {Vec | null} */
  #cursor = null;
  /**
   * The place of the chosen handle among the activity's. A chosen point is `board.selected`.
   * @type {number | null}
   */
  #handle = null;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    const { surface } = board.plot;
    setHtml(this.help, board.words.t("keys"));
    surface.setAttribute("aria-describedby", this.help.id);
    surface.onkeydown = (event) => {
      if (!this.#press(event)) return;
      event.preventDefault();
      event.stopPropagation();
      board.redraw();
    };
    // A held arrow is one gesture.
    surface.onkeyup = (event) => {
      if (!(event.key in ARROWS)) return;
      this.#announce();
      board.history.commit();
    };
    surface.onfocus = () => board.redraw();
    surface.onblur = () => board.history.commit();
  }

  /** @returns {Mark[]} */
  marks() {
    const { selected, scene, plot } = this.#board;
    if (selected !== null) return brackets(position(scene.points[selected]));
    if (!plot.surface.matches(":focus-visible")) return [];
    const handle = this.#chosen();
    return handle ? brackets(handle.at) : brackets(this.#where(), 9);
  }

  #chosen() {
    const { selected } = this.#board;
    const all = targets(this.#board);
    if (selected !== null) return all.find((target) => target.index === selected);
    return this.#handle === null ? undefined : all.filter((target) => target.index === null)[this.#handle];
  }

  /** @returns {Vec} */
  #where() {
    const { scene, plot } = this.#board;
    return this.#cursor && plot.frame.contains(this.#cursor) ? this.#cursor : position(scene.view);
  }

  #announce() {
    const { t } = this.#board.words;
    const chosen = this.#chosen();
    this.#board.say(`${chosen?.name ?? t("cursor")}: ${ownPlace(this.#board, chosen?.at ?? this.#where())}.`);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} False for a key that is not ours.
   */
  #press(event) {
    const board = this.#board;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const chosen = this.#chosen();
    const at = chosen?.at ?? this.#where();
    if (key in ARROWS) {
      const k = ARROWS[key][0] ? 0 : 1;
      const { tick, deviation } = board.plot.frame.axes[k];
      const step = Math.max(spacing(board)[k], tick / (event.shiftKey ? 1 : 10)) / deviation;
      const to = landing(board, along(at, step, ARROWS[key]));
      if (!chosen) this.#cursor = to;
      else if (chosen.move) board.history.move(chosen.move(to));
    } else if (key in CYCLE) this.#cycle(CYCLE[key]);
    else if (key === "Enter" || key === " " || key === "Escape") {
      [this.#cursor, this.#handle, board.selected] = [at, null, null];
      if (chosen || key === "Escape") this.#announce();
      else if (tapAt(board, landing(board, at)))
        board.say(board.words.t("added", { at: ownPlace(board, at) }));
    } else if (board.selected !== null && (key === "Delete" || key === "Backspace")) {
      this.#cursor = at;
      erase(board, board.selected);
    } else if (board.selected !== null && key === "f") {
      flip(board, board.selected);
      this.#announce();
    } else return false;
    return true;
  }

  /** @param {number} step */
  #cycle(step) {
    const board = this.#board;
    const all = targets(board);
    if (!all.length) return;
    const here =
      board.selected === null ? this.#handle : all.findIndex((target) => target.index === board.selected);
    const place = ((here ?? (step > 0 ? -1 : 0)) + step + all.length) % all.length;
    board.selected = all[place].index;
    this.#handle = board.selected === null ? place : null;
    this.#announce();
  }
}
