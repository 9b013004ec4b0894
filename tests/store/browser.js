// A browser for the store to run in under Node: one localStorage, and a sessionStorage for each tab.

import { Store } from "../../svm_ui/canvas/web/store/records.js";

/** As the real one, it has its names as its only enumerable properties. `room` is in characters. */
class FakeStorage {
  #room = Number.POSITIVE_INFINITY;

  limit(room) {
    this.#room = room;
  }

  getItem(name) {
    return Object.hasOwn(this, name) ? this[name] : null;
  }

  setItem(name, text) {
    const others = Object.entries(this).filter(([other]) => other !== name);
    const used = others.reduce((sum, [, value]) => sum + value.length, 0);
    if (used + text.length > this.#room) throw new Error("QuotaExceededError");
    this[name] = text;
  }

  removeItem(name) {
    delete this[name];
  }
}

const holding = (values) => {
  const storage = new FakeStorage();
  for (const [name, value] of Object.entries(values))
    storage.setItem(`svm-lab:${name}`, JSON.stringify(value));
  return storage;
};

export class Browser {
  /** `values` are in its localStorage, by name. Browsers that share a `clock` agree on the time. */
  constructor(values = {}, clock = { now: 1000 }) {
    this.local = holding(values);
    this.clock = clock;
  }

  /** A new tab, with `values` in its sessionStorage. Its `store` is replaced by each `reload()`. */
  tab(values = {}) {
    const session = holding(values);
    const tab = {
      session,
      reload: () => {
        tab.store = new Store(
          () => this.local,
          () => session,
          () => ++this.clock.now,
        );
        return tab.store;
      },
    };
    tab.reload();
    return tab;
  }
}

/** Park and Miller's generator: `below(n)` is a whole number under n. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  return { below, pick: (list) => list[below(list.length)] };
}
