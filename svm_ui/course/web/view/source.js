// The screen that Python described for the scene, or else for this stop of a slider, or else the last one.

import { Channel, newSlot } from "../../../canvas/web/channel.js";
import { alike } from "../../../canvas/web/store/records.js";

// A student who drags point after point has no use for a slider's frames.
const REST_MS = 250;
// Frames wait behind every gesture of the class, and that is no reason to alarm anyone.
const PATIENCE_MS = 60_000;

/** @typedef {ViewSlider | ViewPlayer} Slid */

/** @type {(scene: Scene, name: string) => object} A control's name is one of the scene's values, or else a field. */
const holder = (scene, name) => (name in scene && !(name in scene.values) ? scene : scene.values);

/** @type {(scene: Scene, name: string) => any} */
export const setting = (scene, name) => Reflect.get(holder(scene, name), name);

/** @type {(scene: Scene, sets: Record<string, any>) => Scene} */
export function changed(scene, sets) {
  const next = { ...scene, values: { ...(sets.values ?? scene.values) } };
  for (const [name, value] of Object.entries(sets))
    if (name !== "values") Reflect.set(holder(next, name), name, value);
  return next;
}

/** @type {(control: Slid, stop: number | null) => Record<string, any>} */
export const atStop = (control, stop) => ({
  [control.name]: stop,
  ...(control.type === "slider" && control.sets[control.stops.indexOf(stop)]),
});

/** @type {(a: Scene, b: Scene) => boolean} */
const sameScene = (a, b) =>
  Object.entries(a).every(
    ([name, value]) => value === Reflect.get(b, name) || alike(value, Reflect.get(b, name)),
  );

/** @type {(base: any, difference: any) => any} As `difference` in answering.py writes it. */
function patched(base, difference) {
  if (Array.isArray(difference)) return difference[0];
  const copy = Array.isArray(base) ? [...base] : { ...base };
  for (const [name, part] of Object.entries(difference)) copy[name] = patched(base[name], part);
  return copy;
}

/** @type {(screen: StepScreen) => ViewBlock[]} */
export function allBlocks({ toolbar, above, controls, key, details }) {
  const all = [...toolbar, ...above, ...controls, ...key, ...details];
  for (const block of all) if (block.type === "group") all.push(...block.blocks);
  return all;
}

/** @type {(screen: StepScreen) => Slid[]} */
export const slidersOf = (screen) =>
  allBlocks(screen).filter((block) => block.type === "slider" || block.type === "player");

export class Source {
  /** @type {StepScreen | null} */
  screen = null;
  /** @type {Scene | null} The scene that `screen` is of. */
  scene = null;
  /** True when it is also of the step's goals and note as they are now, so that its verdicts stand. */
  current = false;
  /** A mistake in the lesson's own files. */
  mistake = "";
  /** False where nobody will slide anything. */
  wantsFrames = true;
  /** @type {{scene: Scene, context: object, described: Described, made: Map<unknown, StepScreen>} | null} */
  #whole = null;
  /** @type {{reply: unknown, stop: AbortController, timer: number} | null} */
  #asking = null;
  #place = { slot: newSlot(), turn: 0 };
  #board;
  #channel;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#channel = new Channel(board.site.base, () => {});
    board.waitsFor = () => !!this.#asking;
    board.onDestroy(() => this.#giveUp());
  }

  get stale() {
    return this.scene !== this.#board.scene;
  }

  /** Call it once a frame, before anything is drawn. */
  follow() {
    const { scene, context } = this.#board;
    const reply = this.#board.extra("step");
    this.mistake = this.#board.refusal?.error === "lesson" ? this.#board.refusal.text : "";
    const answered = reply?.scene === scene && reply.context === context;
    if (this.#asking && (this.#asking.reply !== reply || !answered)) this.#giveUp();
    if (!reply) return;
    const whole = this.#whole;
    const complete = whole?.scene === reply.scene && whole.context === reply.context;
    const screen = complete ? whole.described.screen : reply.value.screen;
    const frame = answered ? null : this.#frame(scene);
    if (answered || (!frame && reply.scene === this.#board.history.committed) || !this.screen)
      [this.screen, this.scene, this.current] = [screen, reply.scene, answered];
    else if (frame) [this.screen, this.scene, this.current] = [frame.screen, scene, frame.current];
    else this.current = false;
    const lacking =
      this.wantsFrames &&
      slidersOf(screen).some(
        (one) => ("frames" in one ? one.frames : true) && !this.#frameOf(one, scene)?.current,
      );
    if (answered && !complete && !this.#asking && (reply.value.partial || lacking)) this.#askWhole(reply);
  }

  /** @param {Scene} scene */
  #frame(scene) {
    for (const control of this.#whole ? slidersOf(this.#whole.described.screen) : []) {
      const frame = this.#frameOf(control, scene);
      if (frame) return frame;
    }
  }

  /**
   * @param {Slid} control
   * @param {Scene} scene
   */
  #frameOf(control, scene) {
    const [whole, value] = [this.#whole, setting(scene, control.name)];
    const frames = whole?.described.frames[control.name];
    if (!whole || !frames || !sameScene(changed(whole.scene, atStop(control, value)), scene)) return null;
    // A player goes through values between its stops.
    const k = frames.stops.findLastIndex(
      (stop) => stop === value || (control.type === "player" && Number(stop) < value),
    );
    if (k < 0) return null;
    const difference = frames.differences[k];
    const screen = whole.made.get(difference) ?? patched(whole.described.screen, difference);
    whole.made.set(difference, screen);
    const [then, now] = [whole.context, this.#board.context].map((context) => ({
      ...context,
      earlier: null,
    }));
    // Whether a goal was reached by this very gesture is for Python to say.
    const exact = frames.stops[k] === value || this.#board.extra("step")?.scene === scene;
    return { screen, current: exact && alike(then, now) };
  }

  /** @param {{scene: Scene, context: object, value: Described}} reply */
  #askWhole(reply) {
    const { scene, context } = reply;
    const stop = new AbortController();
    const ask = async () => {
      const place = { slot: this.#place.slot, turn: ++this.#place.turn, stop };
      const asked = { ...this.#board.askFor(scene, context), whole: true };
      const { extra } = await this.#channel.ask("step", asked, place, PATIENCE_MS);
      this.#whole = { scene, context, described: extra ?? { ...reply.value, frames: {} }, made: new Map() };
      this.#asking = null;
      this.#board.redraw();
    };
    this.#asking = { reply, stop, timer: setTimeout(ask, this.#whole && !reply.value.partial ? REST_MS : 0) };
  }

  #giveUp() {
    clearTimeout(this.#asking?.timer);
    this.#asking?.stop.abort();
    this.#asking = null;
  }
}
