// A set, an activity or a pile of receipts that a teacher is working on. It outlasts a reload.

import { store } from "../../canvas/web/store/index.js";
import { fits } from "../../canvas/web/store/kinds.js";
import { randomHex } from "../../room/web/role.js";

const DEFAULT_KINDS = 6;

/** @type {Paper} */
const EMPTY = { title: "", items: [], seed: 0, personal: false, graded: false };

/** @type {Map<string, Workspace>} */
const open = new Map();

export class Workspace {
  #name;

  /**
   * @param {string} name
   * @param {Paper} paper
   */
  constructor(name, paper) {
    this.#name = name;
    const fresh = {
      /** @type {Draft} */
      draft: { paper, secret: randomHex().slice(32) },
      /** The draft as it last went into a file, or came from one. */
      filed: "",
      roll: "",
      /** @type {Found[]} */
      found: [],
      /** @type {Record<string, string>} The receipt that counts, for a student with several. */
      picked: {},
    };
    const stored = /** @type {any} */ (store.get("homework", name));
    /** @type {typeof fresh} */
    this.state = fits(stored, fresh) ? stored : fresh;
    this.update({});
  }

  get draft() {
    return this.state.draft;
  }

  get paper() {
    return this.state.draft.paper;
  }

  get isFiled() {
    return this.state.filed === JSON.stringify(this.draft);
  }

  /** @param {Partial<Workspace["state"]>} changes */
  update(changes) {
    this.state = { ...this.state, ...changes };
    store.put("homework", this.#name, this.state);
  }

  /** @param {Partial<Paper>} changes */
  edit(changes) {
    this.update({ draft: { ...this.draft, paper: { ...this.paper, ...changes } } });
  }

  /** @param {Draft} draft Which a file holds. */
  take(draft) {
    this.update({ draft, filed: JSON.stringify(draft) });
  }
}

/**
 * A first set, or the one that an earlier release's builder had.
 * @param {HomeworkOptions} options
 * @returns {Paper}
 */
function firstSet({ kinds: all, levels: allLevels, most }) {
  const seed = Math.floor(Math.random() * (most.seed + 1));
  const usual = {
    kinds: Object.keys(all).slice(0, DEFAULT_KINDS),
    levels: [1],
    each: 1,
    seed,
    personal: false,
  };
  const chosen = /** @type {typeof usual} */ (store.get("homework", "choices"));
  const { kinds, levels, each, ...rest } = fits(chosen, usual) ? chosen : usual;
  const items = Object.keys(all).flatMap((kind) =>
    allLevels.flatMap((level) =>
      Array(kinds.includes(kind) && levels.includes(level) ? Math.min(each, most.problems) : 0).fill({
        type: "generated",
        kind,
        level,
        points: 1,
      }),
    ),
  );
  return {
    ...EMPTY,
    items: items.slice(0, most.problems),
    seed: Math.min(rest.seed, most.seed),
    personal: rest.personal,
  };
}

/**
 * @param {"set" | "activity" | "grades"} name
 * @param {HomeworkOptions} options
 */
export function workspace(name, options) {
  const found = open.get(name) ?? new Workspace(name, name === "set" ? firstSet(options) : EMPTY);
  open.set(name, found);
  return found;
}
