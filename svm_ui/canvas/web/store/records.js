// The store: small records, each read and written on its own, so that no tab undoes another's work.

import { Area } from "./area.js";
import { fits, KINDS } from "./kinds.js";
import { formerScene, upgraded } from "./migrations.js";

// When the browser was last cleared. A tab that has not seen this holds the previous student's work.
const CLEARED = "cleared";

/** @typedef {import("./kinds.js").KindName} KindName */
/**
 * @template {KindName} K
 * @typedef {import("./kinds.js").Value<K>} Value
 */
/** @typedef {{value?: any, written: number, fault: "" | "damaged" | "newer"}} Parsed */

/** @type {(kind: KindName, id: string) => string} */
const nameOf = (kind, id) => (id ? `${kind}:${id}` : kind);

/** @type {(name: string) => import("./kinds.js").Kind<any>} */
const kindOf = (name) => KINDS[/** @type {KindName} */ (name.split(":")[0])];

/** @param {string | null} text */
function fromJson(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return undefined;
  }
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const alike = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * All that is sound in a record, from this browser or from a file.
 * @param {string} name
 * @param {any} record
 * @returns {Parsed}
 */
export function parse(name, record) {
  const { blank, sound = () => true, format: known = 1 } = kindOf(name);
  const { format, written, ...fields } = Object(record);
  if (format !== known) return { written: 0, fault: format > known ? "newer" : "damaged" };
  const spoilt = Object.keys(blank).filter((field) => field in fields && !fits(fields[field], blank[field]));
  for (const field of spoilt) delete fields[field];
  const value = { ...structuredClone(blank), ...fields };
  if (!sound(value)) return { written: 0, fault: "damaged" };
  return { value, written: Number.isFinite(written) ? written : 0, fault: spoilt.length ? "damaged" : "" };
}

/** @type {(name: string, value: object, written: number) => object} */
export const asRecord = (name, value, written) => ({ ...value, format: kindOf(name).format ?? 1, written });

export class Store {
  /** "damaged" or "newer" once a record could not be read whole. Its text is kept, as an `unread` record. */
  fault = "";
  /** Called after a write, and when `fault` changes. */
  onActivity = () => {};
  /** @type {Map<string, Parsed & {text: string}>} So that an unchanged record is the same object in every frame. */
  #parsed = new Map();
  /** @type {Record<string, string | null> | null} What `replacing` has overwritten so far. */
  #overwritten = null;
  #browser;
  #tab;
  #now;
  #cleared;

  /**
   * @param {() => Storage} local
   * @param {() => Storage} session
   * @param {string} folder Starts the name of each record, in a store that is kept apart from the usual one.
   */
  constructor(local, session, now = Date.now, folder = "") {
    this.#browser = new Area(local, folder);
    this.#tab = new Area(session, folder);
    this.#now = now;
    this.#cleared = this.#browser.read(CLEARED);
    // The released versions wrote "null" where there was none.
    if ((this.#tab.read(CLEARED) ?? "null") !== (this.#cleared ?? "null")) {
      this.#tab.clear();
      this.#tab.write(CLEARED, this.#cleared);
    }
    this.#migrate(this.#browser);
    this.#migrate(this.#tab);
  }

  /** True once this tab or another has cleared the browser. Nothing is written until the page loads again. */
  get outdated() {
    return this.#browser.read(CLEARED) !== this.#cleared;
  }

  /** True while something will not outlast a reload, because storage is full or forbidden. */
  get unsaved() {
    return this.#browser.unsaved.size + this.#tab.unsaved.size > 0;
  }

  /**
   * @template {KindName} K
   * @param {K} kind
   * @returns {Value<K> | undefined}
   */
  get(kind, id = "") {
    const name = nameOf(kind, id);
    if (kind === "scene") this.#adopt(name, formerScene(id));
    return (this.#read(name, this.#tab) ?? this.#read(name, this.#browser))?.value;
  }

  /**
   * The record, or else the kind's blank one.
   * @template {KindName} K
   * @param {K} kind
   * @returns {Value<K>}
   */
  value(kind, id = "") {
    return this.get(kind, id) ?? KINDS[kind].blank;
  }

  /**
   * As any tab last wrote it, even where this one has a copy of its own.
   * @template {KindName} K
   * @param {K} kind
   * @returns {Value<K> | undefined}
   */
  latest(kind, id = "") {
    return this.#read(nameOf(kind, id), this.#browser)?.value ?? this.get(kind, id);
  }

  /**
   * When any tab last wrote it. 0 for a record from before times were kept.
   * @param {KindName} kind
   */
  written(kind, id = "") {
    const name = nameOf(kind, id);
    return (this.#read(name, this.#browser) ?? this.#read(name, this.#tab))?.written ?? 0;
  }

  /**
   * The records whose id starts so, by the rest of their id, from the least recently written.
   * @template {KindName} K
   * @param {K} kind
   * @returns {[string, Value<K>][]}
   */
  list(kind, start = "") {
    const ids = this.#names(`${kind}:${start}`).map((name) => name.slice(kind.length + 1));
    return ids
      .sort()
      .map((id) => ({ id, value: this.get(kind, id), written: this.written(kind, id) }))
      .sort((one, other) => one.written - other.written)
      .flatMap(({ id, value }) => (value ? [[id.slice(start.length), value]] : []));
  }

  /**
   * @template {KindName} K
   * @param {K} kind
   * @param {string} id
   * @param {Value<K>} value
   * @param {number} [written] For a record from a file, which keeps its age.
   */
  put(kind, id, value, written) {
    const name = nameOf(kind, id);
    // The clock may have been set back, and a later write must still be the newer.
    const time = written ?? Math.max(this.#now(), this.written(kind, id) + 1);
    this.#write(name, JSON.stringify(asRecord(name, value, time)));
  }

  /**
   * Changes some fields of the record as it is stored now, or of a blank one. Changing nothing leaves its age.
   * @template {KindName} K
   * @param {K} kind
   * @param {string} id
   * @param {Partial<Value<K>>} changes
   */
  update(kind, id, changes) {
    const value = { ...this.value(kind, id), ...changes };
    if (!alike(value, this.get(kind, id))) this.put(kind, id, value);
  }

  /** @param {KindName} kind */
  remove(kind, id = "") {
    this.#write(nameOf(kind, id), null);
  }

  /**
   * Removes the records whose id starts so.
   * @param {KindName} kind
   */
  removeAll(kind, start = "") {
    for (const name of this.#names(`${kind}:${start}`)) this.#write(name, null);
  }

  /**
   * Runs `write`, and keeps all that it changes as the `replaced` record `id`, for `bringBack`.
   * @param {string} id
   * @param {() => void} write
   * @returns {boolean} False if it changed nothing.
   */
  replacing(id, write) {
    const texts = {};
    this.#overwritten = texts;
    try {
      write();
    } finally {
      this.#overwritten = null;
    }
    const changed = Object.keys(texts).length > 0;
    if (changed) this.put("replaced", id, { texts });
    return changed;
  }

  /**
   * Undoes the last `replacing`. It is a replacement too, so doing it again undoes this one.
   * @param {string} id
   */
  bringBack(id) {
    const texts = Object.entries(this.value("replaced", id).texts);
    this.replacing(id, () => {
      for (const [name, text] of texts) this.#write(name, text);
    });
  }

  /**
   * Removes everything, for every tab.
   * @param {string} notice What the next page in this tab is to say.
   */
  clear(notice) {
    const stamp = String(Math.max(this.#now(), Number(this.#browser.read(CLEARED)) + 1 || 0));
    for (const area of [this.#browser, this.#tab]) {
      // First, so that no other tab writes while the rest goes.
      area.write(CLEARED, stamp);
      for (const name of area.names()) if (name !== CLEARED) area.write(name, null);
    }
    this.#tab.write("arrival", JSON.stringify(asRecord("arrival", { notice }, 0)));
  }

  /** @param {string} start */
  #names(start) {
    return [...new Set([...this.#browser.names(start), ...this.#tab.names(start)])];
  }

  /** @param {string} name */
  #areas(name) {
    return { browser: [this.#browser], tab: [this.#tab], both: [this.#tab, this.#browser] }[
      kindOf(name).where
    ];
  }

  /**
   * @param {string} name
   * @param {Area} area
   */
  #read(name, area) {
    const text = this.#areas(name).includes(area) ? area.read(name) : null;
    // The released versions wrote "null" to remove a value.
    if (text === null || text === "null") return undefined;
    const key = `${area === this.#tab} ${name}`;
    let parsed = this.#parsed.get(key);
    if (parsed?.text !== text) {
      parsed = { ...parse(name, fromJson(text)), text };
      this.#parsed.set(key, parsed);
      if (parsed.fault) this.#setAside(name, text, parsed.fault);
    }
    return parsed.value ? parsed : undefined;
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string} fault
   */
  #setAside(name, text, fault) {
    if (name.startsWith("unread:") || this.get("unread", name)?.text === text) return;
    this.fault = fault;
    this.put("unread", name, { text });
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  #write(name, text) {
    if (this.outdated) return;
    const areas = this.#areas(name);
    const before = areas.map((area) => area.read(name)).find((found) => found !== null) ?? null;
    if (this.#overwritten && !(name in this.#overwritten) && before !== text)
      this.#overwritten[name] = before;
    for (const area of areas) area.write(name, text);
    // Room may have been made for what did not fit.
    if (text === null)
      for (const area of areas) for (const waiting of [...area.unsaved]) area.write(...waiting);
    this.onActivity();
  }

  /**
   * @param {string} name
   * @param {string} former
   */
  #adopt(name, former) {
    const text = former && this.#tab.read(former);
    if (!text || (this.#read(name, this.#tab) ?? this.#read(name, this.#browser))) return;
    this.#write(name, text);
    this.#tab.write(former, null);
  }

  /** @param {Area} area */
  #migrate(area) {
    for (const name of area.names()) {
      const records = upgraded(name, (other) => fromJson(area.read(other)));
      if (!records) continue;
      const fault = typeof records === "string" && records;
      if (fault) this.#setAside(name, area.read(name) ?? "", fault);
      for (const [target, record] of fault ? [] : Object.entries(records)) {
        const text = JSON.stringify(record);
        const shared = this.#areas(target).includes(area) ? area : this.#areas(target)[0];
        // What is there already is newer, unless it is the value that is being upgraded.
        if (target === name || shared.read(target) === null) shared.write(target, text);
      }
      // Where the new records did not fit, the old value is all that outlasts a reload.
      if (!this.unsaved && (fault || !Object.hasOwn(Object(records), name))) area.write(name, null);
    }
  }
}
