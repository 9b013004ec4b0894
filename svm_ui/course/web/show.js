// A demonstration goes through the scenes that Python made of a step's moves, as one step of the history.

import { alike } from "../../canvas/web/store/records.js";
import { button, leadingAway } from "../../canvas/web/ui/controls.js";
import { setHtml } from "../../canvas/web/ui/dom.js";
import { icon } from "../../canvas/web/ui/icons.js";
import { atStop, changed, setting, slidersOf } from "./view/source.js";

const [GLIDE_MS, REST_MS] = [1100, 900];

/** @type {(from: any, to: any, share: number) => any} */
function between(from, to, share) {
  if (from === to || typeof from !== typeof to || (!from !== !to && typeof to !== "number")) return to;
  if (typeof to === "number") return from + share * (to - from);
  if (Array.isArray(to))
    return to.length === from.length ? to.map((part, k) => between(from[k], part, share)) : to;
  if (typeof to !== "object") return to;
  return Object.fromEntries(
    Object.entries(to).map(([name, part]) => [name, between(from[name], part, share)]),
  );
}

/** @type {(screen: StepScreen | null, from: Scene, to: Scene, share: number) => Scene} A slider goes by its stops. */
function onTheWay(screen, from, to, share) {
  const moved = (screen ? slidersOf(screen) : []).find(
    ({ name }) => setting(from, name) !== setting(to, name),
  );
  if (!moved) return between(from, to, share);
  const ends = [from, to].map((scene) => setting(scene, moved.name));
  // A handle may move what several sliders do.
  if (!alike(changed(from, atStop(moved, ends[1])), to)) return between(from, to, share);
  if (moved.type === "player")
    return changed(from, atStop(moved, Math.round(between(ends[0], ends[1], share))));
  const [first, last] = ends.map((end) =>
    moved.stops.findIndex((stop) => (stop ?? Infinity) >= (end ?? Infinity)),
  );
  if (first < 0 || moved.stops[last] !== ends[1]) return between(from, to, share);
  return changed(from, atStop(moved, moved.stops[Math.round(between(first, last, share))]));
}

export class Demonstration {
  /** @type {{hurried: boolean} | null} The one that is being fetched or played. */
  #run = null;
  /** @type {Map<string, Promise<Pose[] | undefined>>} By the student's prediction, or by a shared scene. */
  #fetched = new Map();
  #scope;
  #work;

  /**
   * @param {Scope} scope
   * @param {Work} work
   */
  constructor(scope, work) {
    const { board } = scope;
    this.#scope = scope;
    this.#work = work;
    const waitsFor = board.waitsFor;
    board.waitsFor = () => this.playing || waitsFor();
    board.onDestroy(() => {
      this.#run = null;
      board.history.endDemonstration();
    });
  }

  get playing() {
    return !!this.#run;
  }

  /** Asks for its scenes, so that it can start at once. */
  fetch() {
    const { board, step } = this.#scope;
    const key = JSON.stringify([step.sharesScene ? board.history.committed : board.scene.values.guess]);
    const ask = () => board.ask("step.show", board.askFor(board.scene, { ...board.context, earlier: null }));
    const poses = this.#fetched.get(key) ?? ask().then((reply) => reply.poses);
    this.#fetched.set(key, poses);
    return poses;
  }

  /** @param {boolean} hurried True to go straight to the end, even of one that is under way. */
  async play(hurried = false) {
    if (this.#run) return void Object.assign(this.#run, { hurried });
    const run = { hurried };
    this.#run = run;
    this.#scope.board.redraw();
    const poses = await this.fetch();
    if (!poses) this.#fetched.clear();
    else if (this.#run === run) await this.#perform(poses, run);
    if (this.#run === run) this.#run = null;
    this.#scope.board.redraw();
  }

  /** Puts back the scene from before it, unless somebody has worked on since. */
  undo() {
    const { board, attempt } = this.#scope;
    this.#run = null;
    if (attempt.shown) board.history.undo();
    attempt.shown = null;
    board.selected = null;
    board.redraw();
  }

  /**
   * @param {Pose[]} poses
   * @param {{hurried: boolean}} run
   */
  async #perform(poses, run) {
    const { board, step, attempt, source } = this.#scope;
    const { history } = board;
    const shown = {
      scene: /** @type {Scene | null} */ (null),
      reached: /** @type {string[]} */ ([]),
      note: {},
    };
    let mine = board.scene;
    /** @type {(ms: number, draw?: (share: number) => void, ready?: () => boolean) => Promise<boolean>} False once the student has taken over. */
    const during = async (ms, draw, ready = () => true) => {
      for (const began = performance.now(); !run.hurried; ) {
        await new Promise(requestAnimationFrame);
        if (this.#run !== run || board.scene !== mine || attempt.shown !== shown) return false;
        const share = (performance.now() - began) / ms;
        if (share >= 1 && ready()) break;
        if (share < 1) draw?.(share * share * (3 - 2 * share));
        mine = board.scene;
      }
      return true;
    };
    attempt.shown = shown;
    this.#work.update({ unearned: step.goals });
    history.beginDemonstration();
    for (const [k, pose] of poses.entries()) {
      const [from, screen] = [board.scene, source.screen];
      board.selected = pose.selected;
      const glide = (/** @type {number} */ share) => history.move(onTheWay(screen, from, pose.scene, share));
      if (pose.glides && !board.still && !(await during(GLIDE_MS, glide))) break;
      // With reduced motion it cuts from goal to goal.
      const seen = !board.still || pose.reached.length > shown.reached.length;
      Object.assign(shown, { reached: pose.reached, note: pose.note });
      history.amend(pose.scene);
      mine = board.scene;
      const ms = k === poses.length - 1 ? 1 : k ? REST_MS : REST_MS / 3;
      if (seen && !(await during(ms, undefined, () => source.current || !!source.mistake))) break;
    }
    shown.scene = mine;
  }
}

/**
 * @param {Scope} scope
 * @param {Work} work
 */
export function showButton(scope, work) {
  const { board, attempt } = scope;
  const demonstration = new Demonstration(scope, work);
  const node = button("", () => (attempt.shown ? demonstration.undo() : demonstration.play()));
  node.dataset.testid = "svm-show";
  board.watch(() => {
    const [name, word] = attempt.shown ? ["undo", "own_turn"] : ["play", "show"];
    setHtml(node, `${icon(name)}<span>${board.words.t(`course.${word}`)}</span>`);
  });
  return leadingAway(node);
}
