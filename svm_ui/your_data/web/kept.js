// The files and the choices, which outlast a reload. docs/formats.md describes how they are stored.

import { files, store } from "../../canvas/web/store/index.js";

/** @type {Reading} */
export const GUESSED = {
  encoding: null,
  separator: null,
  decimal: null,
  headerLine: null,
  sheet: null,
  columnDecimals: [],
  dashes: null,
  mergeSpellings: true,
};

/** @type {Choices} */
export const USUAL = {
  split: { label: null, without: [], predictors: null, codes: [], share: 0.25, seed: 0, fill: false },
  tuning: { standardise: true, kernel: "rbf", folds: 5, weighted: false, wider: [0, 0, 0, 0] },
  cell: null,
  machine: null,
  axes: null,
  typed: [],
  way: "typed",
};

/** What this tab has open, which another tab's choice of table must not change. */
const open = {
  source: store.value("source").name,
  upload: store.value("chosen", "upload").digest,
  paste: store.value("chosen", "paste").digest,
  second: store.value("chosen", "second").digest,
};

/** Choices belong to their table: a file by its digest, and any other by its name. */
const tableId = () => (open.source === "upload" || open.source === "paste" ? open[open.source] : open.source);

export const kept = {
  get source() {
    return open.source;
  },
  set source(name) {
    if (name !== open.source) store.put("source", "", { name });
    open.source = name;
  },

  /** @returns {Choices} */
  get choices() {
    return { ...USUAL, ...store.get("choices", tableId()) };
  },

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    store.update("choices", tableId(), changes);
  },

  /** @param {FileSlot} slot */
  file: (slot) => (open[slot] ? store.get("table", open[slot]) : undefined),

  /**
   * @param {FileSlot} slot
   * @param {Upload} file
   */
  setFile(slot, file) {
    open[slot] = file.digest;
    store.put("table", file.digest, file);
    store.put("chosen", slot, { digest: file.digest });
  },

  async forget() {
    for (const kind of /** @type {const} */ (["table", "chosen", "choices"])) store.removeAll(kind);
    await files.clear();
  },
};
