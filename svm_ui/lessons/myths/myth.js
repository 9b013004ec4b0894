// One myth: the student predicts, then works the scene that settles it, and only then reads the verdict.

import { pointMarks } from "../../canvas/web/plot/marks.js";
import { button, readout, row } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../canvas/web/ui/dom.js";

/** @typedef {{change: Changes, stops: number[], n: number}} Options */
/**
 * @typedef {object} Own
 * @property {() => boolean} done True while the scene shows what settles the myth.
 * @property {() => Mark[]} [asked] What the question points at, drawn before the prediction too.
 * @property {(answer: Solved) => number} [pick] The point that "Show me" selects.
 * @property {boolean} [movable] True where moving the points is part of the experiment.
 * @typedef {Own & Omit<StepView, "goals">} Experiment
 */

/**
 * @param {(board: Board) => Experiment} build
 * @returns {BuildStep}
 */
export const myth = (build) => (board, work) => {
  const { t, num, percent } = board.words;
  const { start, part: name } = board.setup;
  const { change, stops, n } = /** @type {Options} */ (board.setup.options);
  const experiment = build(board);
  const guessed = () => "guess" in board.scene.values;
  const finding = () => (guessed() && board.extra("myths")?.value?.finding) || null;
  const verdict = () => (work.done ? finding() : null);
  const end = { ...start, ...change };
  const given = {
    C: num(start.C ?? Infinity),
    C2: num(end.C ?? Infinity),
    gamma: num(start.gamma),
    gamma2: num(end.gamma),
    first: stops[0],
    last: stops[stops.length - 1],
    times: stops[stops.length - 1] / stops[0],
    n,
  };
  let showing = false;
  board.root.dataset.stage = guessed() ? "try" : "predict";
  board.watch(() => {
    const { answer } = board.solution;
    if (showing && board.settled) {
      showing = false;
      if (experiment.pick && answer?.status === "solved") board.select(experiment.pick(answer));
    }
    setAttribute(board.root, "data-stage", verdict() ? "verdict" : guessed() ? "try" : "predict");
  });

  /** @type {Choice} */
  const choice = {
    question: t(`${name}.question`, given),
    options: [0, 1, 2].map((guess) => t(`${name}.answer${guess}`, given)),
    pick: (guess) => guessed() || board.history.restore({ ...board.scene, ...board.withValues({ guess }) }),
    async right(channel) {
      const scene = { ...start, values: { ...start.values, guess: 0 } };
      return (await channel.ask("myths", { scene, part: name, solves: false })).extra?.finding.answer ?? -1;
    },
  };
  const answers = choice.options.map((option, guess) => {
    const node = el("button", { type: "button", class: "svm-button" });
    node.onclick = () => choice.pick(guess);
    board.watch(() => {
      const [chosen, right] = [board.scene.values.guess === guess, verdict()?.answer === guess];
      const sign = right ? "✓ " : verdict() && chosen ? "✗ " : "";
      setHtml(node, `<span>${sign}${option}</span>`);
      setAttribute(node, "aria-pressed", chosen);
      setAttribute(node, "aria-disabled", guessed());
      setAttribute(node, "data-right", verdict() ? right : "");
    });
    return node;
  });
  const question = el(
    "div",
    { class: "svm-ask", role: "group", "aria-label": t("predict") },
    setHtml(el("p"), `<b>${t("predict")}</b> ${choice.question}`),
    el("div", {}, ...answers),
  );
  const show = button(t("show"), () => {
    showing = true;
    board.history.replace({ ...end, values: { ...end.values, guess: board.scene.values.guess } });
  });
  show.classList.add("svm-link");
  const words = () => {
    const found = verdict();
    if (!found) return "";
    const facts = Object.entries(found.facts).map(([key, value]) => [
      key,
      `<mark>${key.endsWith("_share") ? percent(value) : num(value)}</mark>`,
    ]);
    const praise = t(found.answer === board.scene.values.guess ? "right" : "wrong");
    return `<p><b>${praise} ${t(`${name}.claim`)}</b></p><p>${t(`${name}.verdict`, { ...given, ...Object.fromEntries(facts) })}</p>`;
  };

  return {
    ...experiment,
    goals: { task: () => !!finding() && experiment.done() },
    values: () => given,
    choices: [choice],
    asking: (stage) => ({ index: 0, answered: stage > 1 }),
    panel: [
      el("div", { class: "svm-stack svm-after" }, ...experiment.panel),
      el("div", { "aria-live": "polite" }, readout(board, words, "svm-message")),
      question,
      el("div", { class: "svm-after" }, row(show)),
    ],
    marks: () => [...(guessed() ? experiment.marks() : pointMarks(board)), ...(experiment.asked?.() ?? [])],
    handles: () => (guessed() && experiment.handles?.()) || [],
    get fixed() {
      return !guessed() || !experiment.movable;
    },
  };
};
