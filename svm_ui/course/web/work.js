// What a student has done in one step, apart from its scene. It is read anew each time, as another tab may add to it.

import { store } from "../../canvas/web/store/index.js";
import { hadNoTask } from "../../canvas/web/store/migrations.js";

export class Work {
  #id;
  #goals;
  #store;

  /** @param {{id: string, goals: string[]}} step */
  constructor({ id, goals }, keeper = store) {
    this.#store = keeper;
    this.#id = id.replace(".", "-");
    this.#goals = goals;
  }

  get opened() {
    return !!this.#store.get("step", this.#id);
  }

  get reached() {
    const { reached, asked } = this.#store.value("step", this.#id);
    return hadNoTask(this.#id) && this.opened && !asked ? this.#goals : reached;
  }

  /** Whatever else the step wants back, such as typed answers. It is unchecked. */
  get note() {
    return this.#store.value("step", this.#id).note;
  }

  /** The place of the option that was predicted, −1 once that was skipped, or undefined. */
  get guess() {
    return this.#store.value("step", this.#id).guess;
  }

  /** The goals that hold only because of Show me or Undo. */
  get unearned() {
    return this.#store.value("step", this.#id).unearned ?? [];
  }

  /** The goals that have not been reached. */
  get left() {
    const { reached } = this;
    return this.#goals.filter((goal) => !reached.includes(goal));
  }

  get done() {
    return this.opened && !this.left.length;
  }

  /** Looking is not work, so the record is older than any in a progress file. */
  open() {
    if (!this.opened) this.#store.put("step", this.#id, this.#record, 0);
  }

  /** @param {{reached?: string[], unearned?: string[], guess?: number, note?: unknown}} changes */
  update(changes) {
    this.#store.update("step", this.#id, { ...this.#record, ...changes });
  }

  get #record() {
    const record = this.#store.value("step", this.#id);
    return hadNoTask(this.#id) ? { ...record, reached: this.reached, asked: true } : record;
  }
}
