// The receipts that a teacher has for one set, as the store has them. It touches no page.

/** @typedef {import("../../canvas/web/store/records.js").Store} Store */

export class Inbox {
  #store;
  #start;

  /**
   * @param {Store} store
   * @param {string} set
   */
  constructor(store, set) {
    this.#store = store;
    this.#start = `${set}:`;
    /** The id of the `replaced` record of the receipts that were last removed. */
    this.undoing = `receipts-${set}`;
  }

  /** From the earliest found. */
  get found() {
    return this.#store.list("receipt", this.#start);
  }

  get forms() {
    return this.#store.list("form", this.#start).map(([, form]) => form);
  }

  /** The id of the receipt that counts, by student. */
  get picks() {
    const picks = this.#store.list("pick", this.#start);
    return Object.fromEntries(picks.map(([student, { receipt }]) => [student, receipt]));
  }

  /** The points that were typed, by the id of the open answer. */
  get given() {
    return Object.fromEntries(this.#store.list("given", this.#start).map(([id, { points }]) => [id, points]));
  }

  /** @type {(answer: string, points: string) => void} */
  give(answer, points) {
    this.#store.put("given", this.#start + answer, { points });
  }

  /**
   * What is here already keeps its place, and a form keeps the columns that the teacher chose.
   * @param {Gathered[]} files
   * @param {number} most
   * @returns {boolean} False if there would be too many, and then none is added.
   */
  add(files, most) {
    const [here, fresh] = [this.found, new Map(files.flatMap(({ found }) => found))];
    for (const [id] of here) fresh.delete(id);
    if (here.length + fresh.size > most) return false;
    for (const form of files.flatMap(({ forms }) => forms))
      if (!this.#store.get("form", this.#start + form.id))
        this.#store.put("form", this.#start + form.id, form);
    // Their times are their order, so no two may be alike.
    let time = Math.max(Date.now(), this.#store.written("receipt", this.#start + (here.at(-1)?.[0] ?? "")));
    for (const [id, found] of fresh) this.#store.put("receipt", this.#start + id, found, ++time);
    return true;
  }

  /** @type {(form: string, columns: Partial<Columns>) => void} */
  chooseColumns(form, columns) {
    this.#store.update("form", this.#start + form, columns);
  }

  /** @type {(student: string, receipt: string) => void} "" takes the pick back. */
  pick(student, receipt) {
    if (receipt) this.#store.put("pick", this.#start + student, { receipt });
    else this.#store.remove("pick", this.#start + student);
  }

  /** @param {string[]} ids Their picks go with them. */
  remove(ids) {
    this.#store.replacing(this.undoing, () => {
      for (const [student, id] of Object.entries(this.picks)) if (ids.includes(id)) this.pick(student, "");
      for (const id of ids) this.#store.remove("receipt", this.#start + id);
    });
  }
}
