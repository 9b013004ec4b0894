// What the exercise and its solution share: the problem as Python worked it out, and where its points come from.

import { storedScene } from "../../canvas/web/history.js";
import { spacing } from "../../canvas/web/input/edits.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setHtml } from "../../canvas/web/ui/dom.js";
import { stepMarks } from "./marks.js";

/** @typedef {{lecture: Scene, maxPoints: number}} Options */

/** @param {Scene} scene */
export const problemOf = (scene) => JSON.stringify([scene.points, scene.probe]);

/** @param {Board} board */
export function workedOf(board) {
  const latest = board.extra("example")?.value;
  return latest?.type === "worked" ? latest : null;
}

/** @param {Board} board */
function obstacleOf(board) {
  const latest = board.extra("example")?.value;
  return latest?.type === "obstacle" ? latest.name : "";
}

/**
 * The problem that Python last worked out.
 * @param {Board} board
 */
export function answeredProblem(board) {
  const extra = board.extra("example");
  return extra ? problemOf(extra.scene) : "";
}

/** @param {Board} board */
const isCurrent = (board) => answeredProblem(board) === problemOf(board.scene);

/**
 * Why these points have no solution on paper, with a way out.
 * @param {Board} board
 */
function obstaclePanel(board) {
  const { t } = board.words;
  const { maxPoints } = /** @type {Options} */ (board.setup.options);
  const keepNearest = () => {
    const { model, scene } = board;
    if (!model) return;
    const rank = (/** @type {number} */ i) => (model.alpha[i] > 0 ? 0 : model.yf[i]);
    const order = scene.points.map((_, i) => i).sort((i, j) => rank(i) - rank(j));
    const kept = order.slice(0, maxPoints / 2);
    board.edit({ points: scene.points.filter((_, i) => kept.includes(i)) });
  };
  const round = () => {
    const { points, probe } = board.scene;
    /** @type {(step: number) => Changes} */
    const onto = (step) => ({
      points: points.map(([x1, x2, y]) => [...board.plot.frame.round([x1, x2], step), y]),
      probe: board.plot.frame.round(probe, step),
    });
    const fine = { ...board.scene, ...onto(spacing(board)) };
    board.edit(problemOf(fine) === problemOf(board.scene) ? onto(2 * spacing(board)) : fine);
  };
  const removeWitness = () => {
    const { answer } = board.solution;
    if (answer?.status !== "not_separable") return;
    const worst = answer.weights.indexOf(Math.max(...answer.weights));
    board.edit({ points: board.scene.points.filter((_, i) => i !== worst) });
  };
  const ways = Object.entries({ too_big: keepNearest, untidy: round, not_separable: removeWitness }).map(
    ([name, act]) => ({ name, node: button(t(`way_out.${name}`), act, { primary: true }) }),
  );
  const text = el("p", { role: "status" });
  board.watch(() => {
    const obstacle = obstacleOf(board);
    const values = { n: board.extra("example")?.scene.points.length ?? 0, max: maxPoints };
    const key = `${ways.some(({ name }) => name === obstacle) || obstacle === "precision" ? "obstacle" : "state"}.${obstacle}`;
    setHtml(text, obstacle ? t(key, values) : "");
    for (const { name, node } of ways) node.toggleAttribute("hidden", name !== obstacle);
  });
  return el("div", { class: "svm-message svm-warning" }, text, ...ways.map(({ node }) => node));
}

/** @param {Board} board */
function sources(board) {
  const { t } = board.words;
  const { lecture } = /** @type {Options} */ (board.setup.options);
  const restore = button(t("source.lecture"), () => board.history.replace(lecture));
  const fetch = button(t("source.playground"), async () => {
    const theirs = storedScene("playground");
    if (!theirs) return board.notify(t("source.none"));
    const { scene } = await board.ask("example.from_scene", { scene: theirs });
    if (!scene) return board.notify(t("refused"));
    board.notify(t(problemOf(scene) === problemOf(board.scene) ? "source.same" : "source.taken"));
    board.history.replace(scene);
  });
  board.watch(() => restore.toggleAttribute("hidden", problemOf(board.scene) === problemOf(lecture)));
  const invitation = el("p", { class: "svm-quiet" }, t("source.invitation"));
  return el(
    "div",
    { class: `svm-stack svm-sources ${board.setup.part === "exercise" ? "" : "svm-aside"}` },
    invitation,
    row(fetch, restore),
  );
}

/**
 * @param {Board} board
 * @param {HTMLElement} content Shown while the points can be solved on paper.
 * @returns {Omit<StepView, "goals">}
 */
export function problemView(board, content) {
  const obstacle = obstaclePanel(board);
  const panels = el("div", {}, content, obstacle);
  board.watch(() => {
    content.toggleAttribute("hidden", !workedOf(board));
    obstacle.toggleAttribute("hidden", !obstacleOf(board));
    panels.toggleAttribute("data-stale", !isCurrent(board));
    panels.toggleAttribute("inert", !isCurrent(board));
  });
  return {
    tools: true,
    status: "own",
    panel: [panels, sources(board)],
    marks: () => stepMarks(board, isCurrent(board) ? workedOf(board) : null),
    handles: () => [
      { name: board.words.t("new_point"), at: board.scene.probe, move: (probe) => ({ probe }) },
    ],
  };
}
