// The student's attempt at a step, or the demonstration that stands in for it and earns nothing.

import { alike } from "../../canvas/web/store/records.js";

export class StepAttempt {
  /** @type {{scene: Scene | null, reached: string[], note: Record<string, unknown>} | null} `scene` is where it ended. */
  shown = null;
  #board;
  #work;
  #judged = /** @type {Scene | null} */ (null);

  /**
   * @param {Board} board
   * @param {Work} work
   */
  constructor(board, work) {
    this.#board = board;
    this.#work = work;
  }

  get reached() {
    return this.shown?.reached ?? this.#work.reached;
  }

  /** @returns {Record<string, any>} */
  get note() {
    return this.shown?.note ?? this.ownNote;
  }

  /** @returns {Record<string, any>} The student's, even during a demonstration. */
  get ownNote() {
    return Object(this.#work.note);
  }

  /** @param {Record<string, unknown>} changes To the student's own note, which ends a demonstration. */
  write(changes) {
    if (this.shown) this.#work.update({ unearned: [] });
    this.shown = null;
    this.#work.update({ note: { ...this.ownNote, ...changes } });
    this.#board.redraw();
  }

  /**
   * Keeps the ticks that Python gave. A goal that Show me or Undo made true counts only once it has been false.
   * @param {import("./view/source.js").Source} source
   */
  follow({ screen, current }) {
    const [{ history, scene }, work] = [this.#board, this.#work];
    if (this.shown?.scene && this.shown.scene !== history.committed) {
      this.shown = null;
      return this.#board.redraw();
    }
    if (!screen || !current || this.shown || scene !== history.committed) return;
    const { met } = screen.task;
    const arrived = history.travelled && this.#judged !== scene;
    this.#judged = scene;
    const unearned = work.left.filter(
      (goal) => met.includes(goal) && (arrived || work.unearned.includes(goal)),
    );
    const earned = work.left.filter((goal) => met.includes(goal) && !unearned.includes(goal));
    const note = screen.note ?? work.note;
    if (!earned.length && alike([unearned, note], [work.unearned, work.note])) return;
    work.update({ reached: [...work.reached, ...earned], unearned, note });
    this.#board.redraw();
  }
}
