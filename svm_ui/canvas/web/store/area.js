// localStorage or sessionStorage. Where it is forbidden or full, a value lasts until the next reload.

const PREFIX = "svm-lab:";

export class Area {
  /** @type {Map<string, string>} */
  unsaved = new Map();
  #storage;
  #prefix;

  /** @param {() => Storage} storage It throws where storage is forbidden. */
  constructor(storage, folder = "") {
    this.#storage = storage;
    this.#prefix = PREFIX + folder;
  }

  /** @param {string} name */
  read(name) {
    try {
      return this.unsaved.get(name) ?? this.#storage().getItem(this.#prefix + name);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {string | null} text null removes it.
   */
  write(name, text) {
    this.unsaved.delete(name);
    try {
      if (text === null) this.#storage().removeItem(this.#prefix + name);
      else this.#storage().setItem(this.#prefix + name, text);
    } catch {
      if (text !== null) this.unsaved.set(name, text);
    }
  }

  /** The names that start so. */
  names(start = "") {
    const names = [...this.unsaved.keys()];
    try {
      for (const name of Object.keys(this.#storage()))
        if (name.startsWith(this.#prefix)) names.push(name.slice(this.#prefix.length));
    } catch {
      // Nothing was stored, then.
    }
    return [...new Set(names)].filter((name) => name.startsWith(start));
  }

  clear() {
    for (const name of this.names()) this.write(name, null);
  }
}
