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

/** @type {Choices} The server draws this split ahead of time, as messages.py's USUAL_SPLIT. */
const USUAL = {
  split: { label: null, without: [], predictors: null, codes: [], share: 0.25, seed: 0, fill: false },
  tuning: { standardise: true, kernel: "rbf", folds: 5, weighted: false, wider: [0, 0, 0, 0] },
  cell: null,
  machine: null,
  axes: null,
  typed: [],
  way: "typed",
};

const SLOTS = /** @type {const} */ (["upload", "paste", "second"]);
// Tables kept, from the most recently opened. Each may take 20 MB.
const MAX_TABLES = 12;
// In characters. A longer paste would crowd the store, and is kept as a file once it is read.
const MAX_DRAFT = 300_000;

/** What this tab has open, which another tab's choice of table must not change. */
const open = {
  source: store.value("source").name,
  upload: store.value("chosen", "upload"),
  paste: store.value("chosen", "paste"),
  second: store.value("chosen", "second"),
};

let forgotten = store.written("forgotten");
/** @type {string | null} */
let draft = store.written("draft") > forgotten ? store.value("draft").text : null;

/** Choices belong to their table: a file by its digest, and any other by its name. */
const tableId = () =>
  open.source === "upload" || open.source === "paste" ? open[open.source].digest : open.source;

/** @type {(digest: string) => Upload | undefined} */
const tableOf = (digest) => (digest ? store.get("table", digest) : undefined);

/** @type {(slot: FileSlot, digest: string, before: string) => void} */
function choose(slot, digest, before) {
  open[slot] = { digest, before };
  store.put("chosen", slot, open[slot]);
}

function dropOldTables() {
  const wanted = SLOTS.flatMap((slot) => [open[slot].digest, open[slot].before]);
  for (const [digest] of store.list("table").slice(0, -MAX_TABLES)) {
    if (wanted.includes(digest)) continue;
    store.remove("table", digest);
    files.remove(digest);
  }
}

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

  /** What is in the paste box, until it has become the table. */
  get draft() {
    return draft;
  },
  set draft(text) {
    draft = text;
    if (text === null || text.length > MAX_DRAFT) store.remove("draft");
    else store.put("draft", "", { text });
  },

  /** Gives this tab its own record of what it has open, or a reload would bring another tab's. */
  pin() {
    store.put("source", "", { name: open.source });
    for (const slot of SLOTS) {
      const file = kept.file(slot);
      if (!file) continue;
      choose(slot, file.digest, open[slot].before);
      store.put("table", file.digest, file);
    }
  },

  /** @param {FileSlot} slot */
  file: (slot) => tableOf(open[slot].digest),

  /** @param {FileSlot} slot The file that the present one replaced. */
  earlier: (slot) => tableOf(open[slot].before),

  /** @param {Upload} file The playground's, which is in no slot. */
  remember(file) {
    store.put("table", file.digest, file);
    dropOldTables();
  },

  /** @param {Upload} file With another way of reading it. */
  reread: (file) => store.put("table", file.digest, file),

  /**
   * @param {FileSlot} slot
   * @param {Upload} file
   * @param {{like?: Upload, overBad?: boolean}} [how] An edit starts with the choices of the table that it is
   *   `like`. One that comes over a file that could not be read keeps the way back to the good one.
   */
  open(slot, file, { like, overBad } = {}) {
    const { digest, before } = open[slot];
    const choices = like && store.get("choices", like.digest);
    if (choices && !store.get("choices", file.digest)) store.put("choices", file.digest, choices);
    store.put("table", file.digest, file);
    const back = overBad || digest === file.digest ? before : digest;
    choose(slot, file.digest, back === file.digest ? "" : back);
    if (slot === "paste") kept.draft = null;
    dropOldTables();
  },

  async forget() {
    for (const kind of /** @type {const} */ (["table", "chosen", "choices", "plotted"]))
      store.removeAll(kind);
    store.put("forgotten", "", {});
    kept.noticeForgetting();
    await files.clear();
  },

  /** True, once, after any tab has forgotten the tables. This tab then drops its own part. */
  noticeForgetting() {
    if (forgotten === store.written("forgotten")) return false;
    forgotten = store.written("forgotten");
    kept.draft = null;
    for (const slot of SLOTS) open[slot] = { digest: "", before: "" };
    return true;
  },
};
