// The binary machines of one method, as in svm_core/multiclass.py: previewed in a gesture, certified after it.

import { PRACTICALLY_ZERO } from "./field.js";
import { sameProblem } from "./kernels.js";
import { makeModel } from "./model.js";
import { Preview } from "./preview.js";

/** @typedef {"ovr" | "ovo"} Method */
/** @typedef {{positive: number, negative: number | null}} Sides A null stands for all the other classes. */
/** @typedef {Sides & {model: Model}} Machine */
/**
 * @typedef {object} Ensemble
 * @property {Method} method
 * @property {Scene} scene
 * @property {number[]} classes
 * @property {Machine[]} machines Empty where there is no answer.
 * @property {boolean} certified
 * @property {boolean} computing True while a preview needs more frames.
 */

/** The labels of A to E. */
const LABELS = [1, -1, 2, 3, 4];
// Shared by the machines of one method.
const FRAME_BUDGET_MS = 8;

/** @param {Scene} scene */
const present = ({ points }) => LABELS.filter((label) => points.some((point) => point[2] === label));

/** @type {(method: Method, classes: number[]) => Sides[]} */
const sidesOf = (method, classes) =>
  method === "ovr"
    ? classes.map((positive) => ({ positive, negative: null }))
    : classes.flatMap((positive, k) => classes.slice(k + 1).map((negative) => ({ positive, negative })));

/** @type {(sides: Sides) => string} */
const nameOf = ({ positive, negative }) => `${positive} ${negative ?? "rest"}`;

/** @type {(sides: Sides, label: number) => boolean} */
export const trains = ({ positive, negative }, label) =>
  negative === null || label === positive || label === negative;

/** @type {(f: number) => boolean} A machine that cannot tell votes for its first class. */
export const votesPlus = (f) => f > -PRACTICALLY_ZERO;

/**
 * Each class's score from the machines' f, the classes with the highest, and the first of those, which wins.
 * @param {Ensemble} ensemble
 * @param {number[]} f
 */
export function decide({ method, classes, machines }, f) {
  const votes = machines.map(({ positive, negative }, k) => (votesPlus(f[k]) ? positive : negative));
  const scores = method === "ovr" ? f : classes.map((label) => votes.filter((vote) => vote === label).length);
  const best = Math.max(...scores);
  const leaders = classes.filter((_, k) => best - scores[k] < PRACTICALLY_ZERO);
  return { f, scores, leaders, winner: leaders[0] };
}

/** @type {(ensemble: Ensemble, at: Vec) => ReturnType<typeof decide>} */
export const decideAt = (ensemble, at) =>
  decide(
    ensemble,
    ensemble.machines.map(({ model }) => model.f(at)),
  );

export class Machines {
  /** @type {Map<string, {preview: Preview, points: Point[]}>} */
  #parts = new Map();
  /** @type {{ensemble: Ensemble, source: string} | null} */
  #last = null;

  /** @param {Method} method */
  constructor(method) {
    this.method = method;
  }

  /** The machines last drawn. */
  get ensemble() {
    return this.#last?.ensemble;
  }

  /**
   * The board's machines: those in the view's data where it has them, and otherwise a preview. Call it once a frame.
   * @param {Board} board
   * @param {{scene: Scene | null, screen: StepScreen | null}} source
   */
  follow(board, { scene, screen }) {
    const known = scene && screen?.data?.method === this.method && sameProblem(scene, board.scene);
    const ensemble = this.solve(board.scene, known ? screen.data.machines : undefined);
    if (ensemble.computing) board.redraw();
    return ensemble;
  }

  /**
   * It returns the same object for as long as nothing changes.
   * @param {Scene} scene
   * @param {Parameters<typeof makeModel>[1][] | null} [answer] Python's, for this very problem. null says that there is none.
   * @returns {Ensemble}
   */
  solve(scene, answer) {
    const last = this.#last;
    const source = answer ? "certified" : answer === null ? "refused" : "preview";
    if (last?.source === source && sameProblem(last.ensemble.scene, scene) && !last.ensemble.computing)
      return last.ensemble;
    const { method } = this;
    const classes = present(scene);
    const all = classes.length < 2 || answer === null ? [] : sidesOf(method, classes);
    let computing = false;
    const machines = all.flatMap((sides, k) => {
      const { preview, binary } = this.#pose(scene, sides);
      if (answer) {
        const model = makeModel(binary, answer[k]);
        preview.startFrom(model);
        return [{ ...sides, model }];
      }
      const { model, status } = preview.solve(binary, FRAME_BUDGET_MS / all.length);
      computing ||= status === "computing";
      return model ? [{ ...sides, model }] : [];
    });
    const whole = machines.length === all.length ? machines : [];
    const ensemble = { method, scene, classes, machines: whole, certified: !!answer, computing };
    this.#last = { ensemble, source };
    return ensemble;
  }

  /** Their models, by the names that svm_ui/lessons/multiclass/machines.py gives them. */
  get models() {
    const machines = this.ensemble?.machines ?? [];
    return Object.fromEntries(machines.map((machine) => [nameOf(machine), machine.model]));
  }

  /**
   * One machine's problem, with labels ±1. Its points keep their identity unless one moved, so it is not solved again.
   * @param {Scene} scene
   * @param {Sides} sides
   */
  #pose(scene, sides) {
    const name = nameOf(sides);
    const part = this.#parts.get(name) ?? { preview: new Preview(), points: [] };
    this.#parts.set(name, part);
    const points = scene.points
      .filter((point) => trains(sides, point[2]))
      .map(([x1, x2, label]) => /** @type {Point} */ ([x1, x2, label === sides.positive ? 1 : -1]));
    if (String(points) !== String(part.points)) part.points = points;
    return { preview: part.preview, binary: { ...scene, points: part.points } };
  }
}
