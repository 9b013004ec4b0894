// The scene with its undo history. A scene is never changed in place, so identity tells whether it moved on.

import { dropLink, isReturn, namesAScene } from "./address.js";
import { store } from "./store/index.js";
import { alike } from "./store/records.js";

const MAX_UNDO = 200;
// So many scenes that were replaced whole can be had back after a reload.
const MAX_EARLIER = 5;

/**
 * The fields that each of a teacher's controls protects.
 * @type {[Control, (keyof Scene)[]][]}
 */
const PROTECTS = [
  ["points", ["points", "population", "names", "scaling", "aspect"]],
  ["kernel", ["kernel"]],
  ["C", ["C"]],
  ["parameters", ["gamma", "degree", "r", "kappa", "theta"]],
  ["layers", ["layers"]],
];

/** @type {WeakMap<Store, Map<string, SceneHistory>>} */
const histories = new WeakMap();

/**
 * The history of one canvas, which outlives the page.
 * @param {Setup} setup
 */
export function historyFor(setup) {
  const kept = histories.get(setup.store ?? store) ?? new Map();
  const history = kept.get(setup.key) ?? new SceneHistory(setup);
  histories.set(setup.store ?? store, kept.set(setup.key, history));
  history.offer(setup.start, namesAScene() ? setup.link : null);
  return /** @type {SceneHistory} */ (history);
}

/** @type {(canvas: string, task?: string) => string} The work on a teacher's task is kept by its link. */
const sceneId = (canvas, task = store.value("linked", canvas).origin) =>
  task ? `${canvas}-${task}` : canvas;

/** @type {(canvas: string) => Scene | undefined} Another canvas's latest scene, from any tab. */
export const storedScene = (canvas) => store.latest("scene", sceneId(canvas))?.scene;

/** @param {Scene} scene */
export const taskOf = ({ note, hidden, locked }) => ({ note, hidden, locked });

/** @param {Pick<Scene, "note" | "hidden" | "locked">} scene */
export const isTask = ({ note, hidden, locked }) => !!(note || hidden.length || locked.length);

/** @type {(scene: Scene) => Scene} */
const freed = (scene) => ({ ...scene, note: "", hidden: [], locked: [] });

class SceneHistory {
  /** @type {Scene[]} */
  past = [];
  /** @type {Scene[]} */
  future = [];
  /**
   * The fingerprint of the link that the scene grew from, whether it has been edited since, whether any point was
   * placed by hand, and the scenes that it replaced.
   */
  #kept = { origin: "", edited: false, byHand: false, earlier: /** @type {Scene[]} */ ([]) };
  /** @type {Scene | null} The scene before the last gesture. None after Undo, Redo or a replacement. */
  before = null;
  /** True when Undo or Redo brought the scene. */
  travelled = false;
  /** @type {Scene | null} The student's scene, which stays the stored one while a demonstration is on screen. */
  #own = null;
  /** False until there is a scene of the student's own. */
  #used = false;
  /** The link of the teacher's task that is open, or "". */
  #task = "";
  /** When the record that this tab knows of was written. */
  #written = 0;
  #store;
  #canvas;
  #start;
  onChange = () => {};
  /**
   * Python's last reply, so that a canvas which is built anew need not wait for it.
   * @type {{asked: string, scene: Scene, reply: Reply<SceneEndpoint>} | null}
   */
  answered = null;

  /** @param {Setup} setup */
  constructor({ key, start, store: own = store }) {
    this.#store = own;
    this.#canvas = key;
    this.#start = start;
    /** The scene on screen. */
    this.scene = start;
    /** The scene as of the last finished gesture. */
    this.committed = start;
    this.#open(this.#store.value("linked", key).origin);
  }

  get #id() {
    return sceneId(this.#canvas, this.#task);
  }

  /** @param {string} task */
  #open(task) {
    this.#task = task;
    const [start, saved] = [this.#start, this.#store.get("scene", this.#id)];
    const { scene, ...kept } = saved ?? {
      ...this.#store.value("scene", this.#id),
      scene: start,
      byHand: false,
    };
    /** @type {(scene: Scene) => Scene} */
    const whole = (scene) => ({ ...start, ...scene, values: { ...start.values, ...scene.values } });
    this.scene = this.committed = saved ? whole(scene) : start;
    [this.past, this.future] = [kept.earlier.map(whole), []];
    [this.#kept, this.#used] = [kept, !!saved];
    this.#written = alike(saved, this.#store.latest("scene", this.#id))
      ? this.#store.written("scene", this.#id)
      : -1;
  }

  /** @param {string} task "" for the student's own scene. */
  #switchTo(task) {
    if (task === this.#task) return;
    if (task) this.#store.put("linked", this.#canvas, { origin: task });
    else this.#store.remove("linked", this.#canvas);
    this.#open(task);
  }

  /**
   * A task opens as it was left. Any other link replaces the student's scene, and Undo brings that back. Going
   * Back to a link keeps what was made of it.
   * @param {Scene} start
   * @param {Setup["link"]} link
   */
  offer(start, link) {
    this.#start = start;
    if (link) this.#switchTo(isTask(link.scene) ? link.origin : "");
    const { origin, edited } = this.#kept;
    if (link && (link.origin !== origin || (edited && !isReturn() && !this.#task))) {
      if (this.#used) this.#record(edited);
      [this.scene, this.committed, this.#used] = [link.scene, link.scene, true];
      // Undo leads back to a task's start, after a reload too.
      const earlier = this.#task ? [link.scene] : this.#kept.earlier;
      this.#kept = { origin: link.origin, edited: false, byHand: false, earlier };
      this.#save();
    } else if (!this.#used) this.scene = this.committed = start;
    else if (link && edited) queueMicrotask(dropLink);
  }

  /** Undo stops where a teacher's task began. */
  get canUndo() {
    const before = this.past.at(-1);
    if (!before || (this.#task && alike(before, this.committed))) return false;
    return !isTask(this.committed) || alike(taskOf(before), taskOf(this.committed));
  }

  /** Frees the scene of a teacher's task. Undo then leads to the student's own. */
  leaveTask() {
    this.replace(freed(this.committed));
    this.past = this.past.map(freed);
  }

  /** @param {Control} control */
  forbids(control) {
    return this.scene.locked.includes(control) || this.scene.hidden.includes(control);
  }

  /**
   * A step of a gesture.
   * @param {Changes} changes
   */
  move(changes) {
    const allowed = { ...changes };
    for (const [control, fields] of PROTECTS)
      if (this.forbids(control)) for (const field of fields) delete allowed[field];
    this.scene = { ...this.scene, ...allowed };
    this.onChange();
  }

  /**
   * Ends a gesture, as one step of the history.
   * @param {boolean} [replaces] True for a new scene, as against an edit.
   */
  commit(replaces = false) {
    if (alike(this.scene, this.committed)) {
      this.scene = this.committed;
      return this.onChange();
    }
    const [before, after] = [this.committed.points, this.scene.points];
    const left = new Set(after);
    if (this.#own) this.#keepEarlier(this.#own);
    // A preset or the eraser of all points leaves none of them.
    const whole = replaces || (before.length > 1 && !before.some((point) => left.has(point)));
    this.#record(whole && this.#kept.byHand);
    if (whole || before !== after) this.#kept.byHand = !whole;
    this.#settle(this.scene, replaces ? null : this.committed);
  }

  /**
   * Puts another scene in place whatever is locked, as one step of the history.
   * @param {Scene} scene
   */
  replace(scene) {
    if (this.#task && !isTask(scene)) {
      this.#switchTo("");
      this.#kept.byHand ||= this.#kept.edited;
      if (namesAScene()) dropLink();
    }
    this.scene = scene;
    this.commit(true);
  }

  /**
   * Puts a scene in place for good: Undo does not go back past it.
   * @param {Scene} scene
   */
  restore(scene) {
    this.past = [];
    this.future = [];
    Object.assign(this.#kept, { earlier: [], byHand: false });
    this.#settle(scene);
  }

  /** A demonstration is one step of the history. It is the student's own only once they work on from it. */
  beginDemonstration() {
    this.#record(false);
    this.#own = this.committed;
  }

  /** @param {Scene} scene As a gesture, but within the last step of the history. */
  amend(scene) {
    this.#settle(scene, this.committed, false, this.#own);
  }

  endDemonstration() {
    if (this.#own) this.undo();
  }

  undo() {
    if (this.canUndo) this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * @param {Scene[]} from
   * @param {Scene[]} to
   */
  #travel(from, to) {
    const scene = from.pop();
    if (!scene) return;
    to.push(this.committed);
    // Undo past a replacement brings back work, which the next replacement must keep again.
    const { earlier } = this.#kept;
    if (!this.#task && alike(earlier.at(-1), scene)) this.#kept.earlier = earlier.slice(0, -1);
    this.#kept.byHand = true;
    this.#settle(scene, null, true);
  }

  /** @param {boolean} lasting True if Undo is to reach this scene after a reload too. */
  #record(lasting) {
    this.past = [...this.past.slice(1 - MAX_UNDO), this.committed];
    this.future = [];
    if (lasting) this.#keepEarlier(this.committed);
  }

  /** @param {Scene} scene */
  #keepEarlier(scene) {
    const others = this.#kept.earlier.filter((other) => !alike(other, scene));
    this.#kept.earlier = [...others.slice(1 - MAX_EARLIER), scene];
  }

  /**
   * @param {Scene} scene
   * @param {Scene | null} [before]
   * @param {Scene | null} [own]
   */
  #settle(scene, before = null, travelled = false, own = null) {
    [this.before, this.travelled, this.#own] = [before, travelled, own];
    this.scene = scene;
    this.committed = scene;
    this.#used = this.#kept.edited = true;
    this.onChange();
    this.#save();
    if (this.#kept.origin && namesAScene()) dropLink();
  }

  #save() {
    const latest =
      this.#store.written("scene", this.#id) === this.#written ? null : this.#store.latest("scene", this.#id);
    // Another tab's scene is about to stop being the one that a new tab gets.
    if (latest?.byHand) this.#keepEarlier(latest.scene);
    this.#store.put("scene", this.#id, { ...this.#kept, scene: this.#own ?? this.committed });
    this.#written = this.#store.written("scene", this.#id);
  }
}
