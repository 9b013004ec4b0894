// A step on a projector. Its presses are the question, the demonstration and the conclusion.

import { addressWith, goTo } from "../../../canvas/web/address.js";
import { button, row } from "../../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../../canvas/web/ui/dom.js";
import { Stages } from "../clicker.js";
import { wordingOf } from "../lecture.js";
import { goLive } from "../live.js";
import { isUntouched, predictionBox } from "../prediction.js";
import { prose, rich } from "../prose.js";
import { formulaOf } from "../reading.js";
import { shareButton } from "../share.js";
import { Demonstration, showButton } from "../show.js";
import { liveStep } from "../step.js";
import { asSlide } from "./frame.js";
import { saidAt } from "./said.js";

const [QUESTION, DEMONSTRATION, CONCLUSION] = [0, 1, 2];

/** @type {(scope: Scope) => boolean} Whether the conclusion is true of the last screen that Python described. */
const isDone = ({ step, attempt, source }) =>
  !step.goals.length ||
  (step.goals.every((goal) => attempt.reached.includes(goal)) && !!source.screen?.task.holds);

/**
 * Keeps the picture in step with the presses.
 * @param {Scope} scope
 * @param {Work} work
 */
function performer(scope, work) {
  const { board, step, source, attempt } = scope;
  const demonstration = new Demonstration(scope, work);
  /** True from a press forward until the picture has been seen to. */
  let due = true;
  /** @param {1 | -1} way */
  const turned = (way) => {
    due = way > 0;
    if (due && demonstration.playing) demonstration.play(true);
    if (due) return;
    // What was done by hand had no demonstration to go back to.
    if (step.shows && !attempt.shown && !demonstration.playing) stages.show(QUESTION);
    if (stages.shown === QUESTION) demonstration.undo();
  };
  // Without the server no conclusion can be shown, and further presses would take the class past it unseen.
  const owes = () => board.channel.slow || board.channel.failing;
  const stages = new Stages(board, step.id, () => CONCLUSION + 1, { turned, owes });
  // After a reload, or on the way back, the picture is put as it was left.
  const resumed = stages.shown;
  let pressed = false;
  board.watch(() => {
    pressed ||= stages.shown !== resumed;
    if (!step.shows || !source.current) return;
    demonstration.fetch();
    if (stages.shown === QUESTION || demonstration.playing) return;
    // Undo has brought back the question's picture.
    if (!due) return void (isUntouched(scope) && stages.show(QUESTION));
    due = false;
    if (!isDone(scope))
      demonstration.play(!pressed || (stages.shown === CONCLUSION && !attempt.reached.length));
    else if (!attempt.shown) stages.show(CONCLUSION);
  });
  return {
    stages,
    concluded: () => stages.last && isDone(scope) && !demonstration.playing && !(due && step.shows),
  };
}

/**
 * The one sentence: the question, what is being done, or the conclusion for as long as the picture bears it out.
 * @param {Scope} scope
 * @param {ReturnType<typeof performer>} performance
 */
function sentence(scope, { stages, concluded }) {
  const { board, step, source, attempt } = scope;
  const [question, task, takeaway] = ["question", "task", "takeaway"].map((name) =>
    el("p", { "data-testid": name === "question" ? "svm-ask" : `svm-${name}`, "data-kind": name }),
  );
  board.watch(() => {
    const said = saidAt(board, step);
    const left = step.goals.filter((goal) => !attempt.reached.includes(goal));
    const goal = source.screen?.task.lines[left[0] ?? step.goals.at(-1)];
    // A prediction's options make no sense without their question.
    const doing = stages.shown >= DEMONSTRATION && goal && !step.quizzes.length;
    const open = concluded() ? takeaway : doing ? task : question;
    setHtml(question, said.question);
    setHtml(task, rich(goal ?? ""));
    setHtml(takeaway, said.sentence);
    setAttribute(task, "data-done", !left.length);
    takeaway.toggleAttribute("data-stale", source.stale);
    for (const node of [question, task, takeaway]) node.hidden = node !== open;
    board.root.toggleAttribute("data-concluded", open === takeaway);
  });
  return el("div", { class: "svm-sentence", "aria-live": "polite" }, question, task, takeaway);
}

/** @type {(scope: Scope) => HTMLElement[]} The paragraphs that the slide leaves for the teacher to say. */
function textButton({ board, step }) {
  const { t } = board.words;
  const dialog = el("dialog", { class: "svm-dialog", "aria-label": t("course.notes") });
  const open = () => {
    const close = row(button(t("link.close"), () => dialog.close()));
    dialog.replaceChildren(
      el("div", { class: "svm-stack" }, prose(board.site, step.explain + step.shown), close),
    );
    dialog.showModal();
    dialog.scrollTop = 0;
  };
  return [button(t("course.notes"), open, { icon: "text", bare: true }), dialog];
}

/** @type {Layout} */
export function onProjector(scope, work) {
  const { board, step } = scope;
  const { stops } = /** @type {Setup & LessonSetup} */ (board.setup);
  const why = button(board.words.t("course.why"), () => goTo(addressWith({ proof: "true" })));
  why.hidden = !stops.find(({ id }) => id === step.id)?.why;
  const { heading, forward } = asSlide(
    board,
    rich(step.title),
    ...textButton(scope),
    ...shareButton(board),
    why,
  );
  const performance = performer(scope, work);
  const { stages, concluded } = performance;
  if (step.shows) forward.dataset.testid = "svm-show";
  heading.after(sentence(scope, performance));
  const formula = formulaOf(board, step);
  const options = step.prediction ? [predictionBox(scope, work, step.prediction)] : [];
  // Our options are no answers to a question that the teacher has rewritten.
  const predicting = () =>
    options.length > 0 && stages.shown === QUESTION && isUntouched(scope) && !wordingOf(step.id).question;
  const holdsBack = () => predicting() || (!step.goals.length && stages.shown === QUESTION);
  board.side.prepend(...options, ...formula);
  board.watch(() => {
    for (const node of options) node.hidden = !predicting();
    for (const node of formula) node.hidden = holdsBack();
  });
  const stage = () => ({
    index: 0,
    predicting: predicting(),
    asking: stages.shown === QUESTION,
    answered: step.quizzes.length > 0 && stages.shown > QUESTION,
    concluded: concluded(),
    last: stages.last,
  });
  const now = liveStep(scope, work);
  // A room's results repeat the question as the projector put it.
  board.watch(() => {
    for (const choice of now.view?.choices ?? [])
      choice.question = saidAt(board, step).question || choice.question;
  });
  goLive({ ...now, stage });
  return () => ({ slide: holdsBack() ? "question" : "answer" });
}

/** @type {Layout} In another site's frame, which has words of its own. */
export function asFigure(scope, work) {
  asSlide(scope.board, "", ...(scope.step.shows ? [showButton(scope, work)] : []));
  return () => ({ slide: "answer" });
}
