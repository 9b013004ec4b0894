// A recap on a projector: each check question and its answer, and then the conclusions. On a route it keeps to
// the steps that the class has seen.

import { el, setHtml } from "../../../canvas/web/ui/dom.js";
import { StepAttempt } from "../attempt.js";
import { Stages } from "../clicker.js";
import { goLive } from "../live.js";
import { questionBox, RIGHT } from "../question.js";
import { choiceOf } from "../view/answers.js";
import { Walk } from "../walk.js";
import { Lines } from "./lines.js";
import { saidAt } from "./said.js";

/**
 * @param {StepSetup[]} steps The lesson's, with its recap last.
 * @param {string[]} route
 * @returns {StepSetup[]} All, where the recap stands alone or is not on the route.
 */
function stepsShown(steps, route) {
  const earlier = route.slice(0, Math.max(0, route.indexOf(steps.at(-1)?.id ?? "")));
  const seen = steps.filter(({ id }) => earlier.includes(id));
  return seen.length ? seen : steps.slice(0, -1);
}

/**
 * @param {Board} board
 * @param {Question} quiz
 * @param {() => boolean} answered
 */
function question(board, quiz, answered) {
  /** The option that the teacher clicked, to show why it fails. It lasts for the press that it was clicked in. */
  let picked = { name: "", answered: false };
  return questionBox(board, quiz, {
    chosen: () => (picked.answered === answered() && picked.name) || (answered() && RIGHT),
    pick(name) {
      picked = { name, answered: answered() };
      board.redraw();
    },
  });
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
  /** The place in `asked` of the question that is up. Past the last come the pages of conclusions. */
  const place = () => Math.floor(stages.shown / 2);
  const answered = () => stages.shown % 2 === 1;
  const choices = recap.quizzes.map((quiz) =>
    choiceOf({ board, attempt: new StepAttempt(board, work) }, quiz),
  );
  const questions = asked.map((k) => question(board, recap.quizzes[k], answered));
  board.side.append(lines.node, ...questions);
  board.watch(() => {
    for (const [k, node] of questions.entries()) node.hidden = place() !== k;
    lines.showPage(stages.shown - 2 * asked.length);
  });
  const stage = () => ({
    index: asked[place()] ?? -1,
    asking: !answered(),
    answered: answered(),
    concluded: false,
    last: stages.last,
  });
  goLive({ board, view: { choices }, stage });
}
