// The set or the activity that a teacher is writing, as the store has it. It touches no page.

import { randomHex } from "../../canvas/web/random.js";
import { fingerprint } from "../../canvas/web/store/homework.js";
import { KINDS } from "../../canvas/web/store/kinds.js";
import { alike } from "../../canvas/web/store/records.js";

const FIRST_KINDS = 6;
// A question remembers so many of its earlier wordings.
const MAX_WAS = 20;

/** @typedef {import("../../canvas/web/store/records.js").Store} Store */
/** @typedef {{item: Item, was?: string[]}} Addition `was` has the fingerprints of the question's earlier wordings. */
/** @typedef {{id: string, item: Item, place: number, was: string[]}} Entry */

/** @type {(item: Item) => string} */
const printOf = (item) => (item.type === "own" ? fingerprint(item) : "");

export class Workspace {
  #store;
  #name;
  /** For a draft that no file has yet. Nothing is handed out until one does, so it need not be stored. */
  #spareSecret = randomHex(16);
  /** @type {Entry[] | null} */
  #entries = null;

  /**
   * @param {Store} store
   * @param {"set" | "activity"} name
   */
  constructor(store, name) {
    this.#store = store;
    this.#name = name;
    /** The ids of two `replaced` records: of the whole paper, and of its last removed or corrected problems. */
    this.undoing = { paper: `paper-${name}`, item: `item-${name}` };
  }

  /** Takes in what other tabs have written. Listing the store is too slow to do at every reading. */
  refresh() {
    this.#entries = null;
  }

  get entries() {
    this.#entries ??= this.#store
      .list("item", `${this.#name}:`)
      .map(([id, record]) => ({ id, ...record }))
      .sort((one, other) => one.place - other.place || one.id.localeCompare(other.id));
    return this.#entries;
  }

  /** As it last went into a file, or came from one. */
  get filed() {
    return this.#store.value("paper", this.#name).filed;
  }

  /** @returns {Paper} */
  get paper() {
    const { title, seed, personal, graded, isExam, exam, handIn, deadline } = this.settings;
    const more = {
      ...(isExam && { exam }),
      ...(graded && handIn && { handIn }),
      ...(graded && deadline && { deadline }),
    };
    return { title, items: this.entries.map(({ item }) => item), seed, personal, graded, ...more };
  }

  /** They include what only another kind of set uses, so that an exam is the same one on coming back to it. */
  get settings() {
    return this.#store.value("paper", this.#name);
  }

  /** @returns {Draft} Another title gets another secret, and so it is another set. */
  get draft() {
    const { paper, filed } = this;
    return { paper, secret: (filed?.paper.title === paper.title && filed.secret) || this.#spareSecret };
  }

  get isFiled() {
    return alike(this.filed, this.draft);
  }

  /** True where it differs from its file only in what a graded set's id does not depend on. */
  get isSameSet() {
    /** @param {Paper} paper */
    const identity = ({ title, seed, graded, items }) => [
      [title, seed, graded],
      items.map((item) =>
        item.type === "own" ? [fingerprint(item), !!item.markdown] : [item.kind, item.level],
      ),
    ];
    return !!this.filed && alike(identity(this.filed.paper), identity(this.paper));
  }

  /** True where replacing it would lose questions that no file has. */
  get hasUnsavedQuestions() {
    return !this.isFiled && this.entries.some(({ item }) => item.type === "own");
  }

  /**
   * A first set. It is stored at once, since its link can be copied at once.
   * @param {HomeworkOptions} options
   */
  start({ kinds, most }) {
    if (this.#store.get("paper", this.#name)) return;
    this.edit({ seed: Math.floor(Math.random() * (most.seed + 1)) });
    for (const [place, kind] of Object.keys(kinds).slice(0, FIRST_KINDS).entries())
      this.#put({ id: kind, item: { type: "generated", kind, level: 1, points: 1 }, place, was: [] });
  }

  /** @param {Partial<Workspace["settings"]>} changes */
  edit(changes) {
    this.#store.update("paper", this.#name, changes);
  }

  /** @type {(id: string, changes: Partial<Generated>) => void} */
  change(id, changes) {
    const entry = this.#current().find((one) => one.id === id);
    if (entry) this.#put({ ...entry, item: /** @type {Item} */ ({ ...entry.item, ...changes }) });
  }

  /** @type {(id: string, by: 1 | -1) => void} */
  move(id, by) {
    const entries = [...this.#current()];
    const k = entries.findIndex((one) => one.id === id);
    if (k < 0 || !entries[k + by]) return;
    [entries[k], entries[k + by]] = [entries[k + by], entries[k]];
    for (const [place, entry] of entries.entries()) this.#put({ ...entry, place });
  }

  /** @param {string} id */
  remove(id) {
    this.#store.replacing(this.undoing.item, () => this.#store.remove("item", `${this.#name}:${id}`));
    this.refresh();
  }

  /** @type {(print: string) => number} The place of the question with this fingerprint, or -1. */
  placeOf(print) {
    return print ? this.entries.findIndex(({ item }) => printOf(item) === print) : -1;
  }

  /**
   * A question that is here already, or was corrected since it was added, takes that one's place and points.
   * @param {Addition[]} additions
   * @param {number} most
   * @returns {string | undefined} The label of a reason not to.
   */
  add(additions, most) {
    const entries = this.#current();
    const prints = additions.map(({ item }) => printOf(item));
    const free = new Set(entries.filter(({ item }) => !prints.includes(printOf(item))));
    const targets = additions.map(({ was = [] }, k) => {
      const same = entries[this.placeOf(prints[k])];
      const earlier = same ?? [...free].find(({ item }) => was.includes(printOf(item)));
      free.delete(earlier);
      return earlier;
    });
    if (entries.length + targets.filter((target) => !target).length > most) return "too_many";
    this.#store.replacing(this.undoing.item, () => {
      for (const [k, { item, was = [] }] of additions.entries()) {
        const target = targets[k];
        if (!target) continue;
        const earlier = [...new Set([...target.was, ...was])].filter((print) => print !== prints[k]);
        const corrected = { ...item, points: target.item.points };
        if (!alike(corrected, target.item))
          this.#put({ ...target, item: corrected, was: earlier.slice(-MAX_WAS) });
      }
    });
    const end = (entries.at(-1)?.place ?? -1) + 1;
    for (const [k, { item, was = [] }] of additions.entries())
      if (!targets[k]) this.#put({ id: randomHex(6), item, place: end + k, was });
  }

  /** Notes that the draft has gone into a file. */
  file() {
    this.#store.update("paper", this.#name, { filed: this.draft });
    this.#spareSecret = randomHex(16);
  }

  /** @param {Draft | null} filed A file's draft, or null to start afresh. */
  replaceWith(filed) {
    const { paper: undoing, item } = this.undoing;
    this.refresh();
    // What can be brought back stays the last work that no file had.
    if ((this.isFiled || !this.entries.length) && this.#store.get("replaced", undoing))
      this.#store.bringBack(undoing);
    const { items = [], exam, ...settings } = filed?.paper ?? {};
    const write = () => {
      this.#store.removeAll("item", `${this.#name}:`);
      const { blank } = KINDS.paper;
      this.#store.put("paper", this.#name, {
        ...blank,
        ...settings,
        isExam: !!exam,
        exam: exam ?? blank.exam,
        filed,
      });
      for (const [place, item] of items.entries()) this.#put({ id: randomHex(6), item, place, was: [] });
    };
    if (this.#current().length) this.#store.replacing(undoing, write);
    else write();
    this.#store.remove("replaced", item);
    this.refresh();
  }

  #current() {
    this.refresh();
    return this.entries;
  }

  /** @param {Entry} entry */
  #put({ id, ...record }) {
    this.#store.update("item", `${this.#name}:${id}`, record);
    this.refresh();
  }
}
