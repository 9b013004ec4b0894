// A recap on a projector: the conclusions, and then each check question and its answer. On a route it keeps to
// the steps that the class has seen.

import { button, readout } from "../../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../../canvas/web/ui/dom.js";
import { StepAttempt } from "../attempt.js";
import { Stages } from "../clicker.js";
import { goLive } from "../live.js";
import { choiceOf, RIGHT, verdict } from "../view/answers.js";
import { Walk } from "../walk.js";
import { Lines } from "./lines.js";
import { saidAt } from "./said.js";

/**
 * @param {StepSetup[]} steps The lesson's, with its recap last.
 * @param {string[]} route
 * @returns {StepSetup[]} All, where the recap stands alone or is not on the route.
 */
export function stepsShown(steps, route) {
  const earlier = route.slice(0, Math.max(0, route.indexOf(steps.at(-1)?.id ?? "")));
  const seen = steps.filter(({ id }) => earlier.includes(id));
  return seen.length ? seen : steps.slice(0, -1);
}

/**
 * @param {Board} board
 * @param {QuizSetup} quiz
 * @param {Choice} choice
 * @param {() => boolean} answered
 */
function question(board, quiz, choice, answered) {
  const right = quiz.options.findIndex(({ name }) => name === RIGHT);
  /** The option that the teacher clicked, to show why it fails. It lasts for the press that it was clicked in. */
  let picked = { option: -1, answered: false };
  const chosen = () =>
    picked.answered === answered() && picked.option >= 0 ? picked.option : answered() ? right : -1;
  const options = choice.options.map((html, option) => {
    const node = button(html, () => {
      picked = { option, answered: answered() };
      board.redraw();
    });
    node.dataset.option = quiz.options[option].name;
    board.watch(() => setAttribute(node, "aria-pressed", chosen() === option));
    return node;
  });
  const why = readout(
    board,
    () => (chosen() < 0 ? "" : verdict(board, quiz.options[chosen()])),
    "svm-message",
  );
  const legend = setHtml(el("legend"), choice.question);
  return el("fieldset", { class: "svm-quiz", "data-testid": "svm-question" }, legend, ...options, why);
}

/**
 * @param {Board} board
 * @param {LessonSetup} lesson
 * @param {StepSetup} recap
 * @param {Work} work
 */
export function recapSlide(board, lesson, recap, work) {
  const route = new Walk(board.site.base, lesson.stops).stops.map(({ id }) => id);
  const steps = stepsShown(lesson.steps, route);
  const asked = [...recap.quizzes.keys()].filter((k) =>
    steps.some(({ part }) => part === recap.quizzes[k].step),
  );
  const conclusions = steps.map((step) => {
    const node = el("li");
    board.watch(() => setHtml(node, saidAt(board, step).sentence));
    return el("ul", {}, node);
  });
  const lines = new Lines(board, conclusions);
  const stages = new Stages(board, recap.id, () => lines.pageCount + 2 * asked.length);
  /** From 0 on come each question, and then its answer. */
  const turn = () => stages.shown - lines.pageCount;
  const choices = recap.quizzes.map((quiz) =>
    choiceOf({ board, attempt: new StepAttempt(board, work) }, quiz),
  );
  const questions = asked.map((k) => question(board, recap.quizzes[k], choices[k], () => turn() % 2 === 1));
  board.side.append(lines.node, ...questions);
  board.watch(() => {
    if (turn() < 0) lines.showPage(stages.shown);
    else lines.showUpTo(-1);
    for (const [k, node] of questions.entries()) node.hidden = Math.floor(turn() / 2) !== k;
  });
  const stage = () => ({
    index: asked[Math.max(0, Math.floor(turn() / 2))] ?? -1,
    asking: turn() >= 0 && turn() % 2 === 0,
    answered: turn() % 2 === 1,
    concluded: false,
    last: stages.last,
  });
  goLive({ board, view: { choices }, stage });
}
