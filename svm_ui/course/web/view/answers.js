// The blocks that take a student's answer: a quiz and a form.

import { alike } from "../../../canvas/web/store/records.js";
import { button, readout } from "../../../canvas/web/ui/controls.js";
import { el } from "../../../canvas/web/ui/dom.js";
import { answerForm } from "../../../canvas/web/ui/form.js";
import { live } from "../live.js";
import { askBox } from "../prediction.js";
import { rich } from "../prose.js";
import { questionBox, shuffled, verdict } from "../question.js";
import { recall } from "../recall.js";
import { revisitLink } from "../revisit.js";
import { allBlocks, changed } from "./source.js";

const GUESS = "guess";

/** @type {Map<string, number[]>} Options keep their places while an attempt lasts, as over a visit to a step. */
const orders = new Map();

/**
 * A check question, or a myth's prediction, as a room puts it to the class. Undo takes no prediction back.
 * @type {(scope: Pick<Scope, "board" | "attempt">, quiz: Question) => Choice}
 */
export function choiceOf({ board, attempt }, { name, question, options, right }) {
  const asked = { question: rich(question), options: options.map(({ text }) => rich(text)) };
  if (name !== GUESS)
    return {
      ...asked,
      right: async () => right,
      pick(k) {
        const { first, [name]: earlier } = attempt.ownNote;
        const isFirst = earlier === undefined;
        if (isFirst) recall(`${board.setup.page}-${name}`, k === right);
        attempt.write({
          [name]: options[k].name,
          ...(isFirst && { first: { ...first, [name]: k === right } }),
        });
      },
      why: (k) => (k === null ? rich(options[right].why) : verdict(board, options[k])),
    };
  return {
    ...asked,
    pick: (guess) => GUESS in board.scene.values || board.history.restore(changed(board.scene, { guess })),
    async right(channel) {
      const ask = { ...board.askFor(changed(board.setup.start, { guess: 0 }), board.context), whole: true };
      const screen = (await channel.ask("step", ask)).extra?.screen;
      return (screen && allBlocks(screen).find((block) => block.type === "quiz")?.right) ?? -1;
    },
  };
}

/** @type {(scope: Scope, get: () => ViewQuiz) => HTMLElement} */
export function quizBlock(scope, get) {
  const { board, step, attempt } = scope;
  const quiz = step.quizzes[step.quizzes.findIndex(({ name }) => name === get().name)];
  const { pick } = choiceOf(scope, quiz);
  if (quiz.name === GUESS)
    return askBox(board, quiz, {
      chosen: () => board.scene.values[GUESS],
      pick,
      right: () => (get().settled ? get().right : null),
    });
  const { stops, page } = /** @type {Setup & LessonSetup} */ (board.setup);
  const [id, begun] = [`${step.id} ${quiz.name}`, Object.keys(attempt.ownNote).length > 0];
  const order = (begun && orders.get(id)) || shuffled([...quiz.options.keys()]);
  orders.set(id, order);
  return questionBox(
    board,
    { ...quiz, options: order.map((k) => quiz.options[k]) },
    {
      chosen: () => attempt.note[quiz.name],
      pick: (picked) => pick(quiz.options.findIndex(({ name }) => name === picked)),
      teaches: stops.find(({ id }) => id === `${page}.${quiz.step}`),
    },
  );
}

/** @type {(scope: Scope, get: () => ViewForm) => HTMLElement} */
export function formBlock({ board, attempt, source }, get) {
  /** @type {() => string[][]} */
  const typed = () => [attempt.note.answers ?? []].flat().map((line) => [line].flat().map(String));
  const hint = button(board.words.t("course.hint"), () => attempt.write({ hinted: true }));
  const form = answerForm(
    board,
    {
      typed(answers) {
        // A line that is changed has not been checked. A hint that is in sight stays.
        const checked = answers.map((line, k) => (alike(line, attempt.note.checked?.[k]) ? line : []));
        attempt.write({ answers, checked, hinted: !!attempt.note.hinted || wrong() });
      },
      votes: (answers) => live.onCheck(answers),
      check: (checked) => attempt.write({ checked, problem: get().problem }),
      revisit: (step) => revisitLink(board, step),
    },
    hint,
  );
  let shown = {};
  board.watch(() => {
    const { parts, verdicts } = get();
    if (!alike(shown, parts) || form.read().some((line, k) => line.join("") !== (typed()[k] ?? []).join("")))
      form.show(parts, typed());
    shown = parts;
    // A verdict must never stand beside an answer, or a scene, that it was not given to.
    const checked = Object(attempt.note.checked);
    form.mark(
      form.read().map((line, k) => (source.current && alike(line, checked[k]) ? verdicts[k] : undefined)),
    );
    form.offerRevisit(!live.isLed());
    [hint.hidden, hint.disabled] = [get().hint === null, !!attempt.note.hinted];
  });
  const wrong = () => get().verdicts.some(({ status, message }) => status === "wrong" && !message);
  const tip = readout(
    board,
    () => ((attempt.note.hinted || wrong()) && rich(get().hint ?? "")) || "",
    "svm-message svm-prose",
  );
  return el("div", { class: "svm-stack" }, form.node, el("div", { "aria-live": "polite" }, tip));
}
