// Show me: goes through the scenes that Python made of a step's moves, as one step of the history.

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

/**
 * @param {Scope} scope
 * @param {Work} work
 */
export function showButton({ board, step, attempt, source }, work) {
  const { history, words } = board;
  let [playing, gone] = [false, false];
  const waitsFor = board.waitsFor;
  board.waitsFor = () => playing || waitsFor();
  board.onDestroy(() => {
    gone = true;
    history.endDemonstration();
  });
  const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

  /** @param {Pose[]} poses */
  async function perform(poses) {
    const shown = {
      scene: /** @type {Scene | null} */ (null),
      reached: /** @type {string[]} */ ([]),
      note: {},
    };
    let mine = board.scene;
    /** @type {(ms: number, draw?: (share: number) => void, ready?: () => boolean) => Promise<boolean>} False once the student has taken over. */
    const during = async (ms, draw, ready = () => true) => {
      for (const began = performance.now(); ; ) {
        await new Promise(requestAnimationFrame);
        if (gone || board.scene !== mine || attempt.shown !== shown) return false;
        const share = still() ? 1 : (performance.now() - began) / ms;
        if (share >= 1 && ready()) return true;
        draw?.(share * share * (3 - 2 * share));
        mine = board.scene;
      }
    };
    attempt.shown = shown;
    work.update({ unearned: step.goals });
    history.beginDemonstration();
    for (const [k, pose] of poses.entries()) {
      const [from, screen] = [board.scene, source.screen];
      board.selected = pose.selected;
      if (
        pose.glides &&
        !(await during(GLIDE_MS, (share) => history.move(onTheWay(screen, from, pose.scene, share))))
      )
        break;
      Object.assign(shown, { reached: pose.reached, note: pose.note });
      history.amend(pose.scene);
      mine = board.scene;
      const ms = k === poses.length - 1 ? 1 : k ? REST_MS : REST_MS / 3;
      if (!(await during(ms, undefined, () => source.current || !!source.mistake))) break;
    }
    shown.scene = mine;
  }

  const node = button("", async () => {
    if (attempt.shown) {
      attempt.shown = null;
      return history.undo();
    }
    if (playing) return;
    playing = true;
    const { poses } = await board.ask(
      "step.show",
      board.askFor(board.scene, { ...board.context, earlier: null }),
    );
    if (poses) await perform(poses);
    playing = false;
    board.redraw();
  });
  node.dataset.testid = "svm-show";
  board.watch(() => {
    const [name, word] = attempt.shown ? ["undo", "own_turn"] : ["play", "show"];
    setHtml(node, `${icon(name)}<span>${words.t(`course.${word}`)}</span>`);
  });
  return leadingAway(node);
}
