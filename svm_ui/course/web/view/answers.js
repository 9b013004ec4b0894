// The blocks that take a student's answer: a quiz and a form.

import { alike } from "../../../canvas/web/store/records.js";
import { button, readout } from "../../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../../canvas/web/ui/dom.js";
import { answerForm } from "../../../canvas/web/ui/form.js";
import { live } from "../live.js";
import { rich } from "../prose.js";
import { allBlocks, changed } from "./source.js";

export const [GUESS, RIGHT] = ["guess", "right"];

/** @type {(board: Board, option: QuizSetup["options"][number]) => string} */
export function verdict({ words: { t } }, { name, why }) {
  const [tone, word] = name === RIGHT ? ["svm-good", "form.right"] : ["svm-bad", "form.wrong"];
  return `<b class="${tone}">${t(word)}</b> ${rich(why)}`;
}

/**
 * A quiz as a room puts it to the class. A prediction is made once, and Undo does not take it back.
 * @type {(scope: Pick<Scope, "board" | "attempt">, quiz: QuizSetup) => Choice}
 */
export function choiceOf({ board, attempt }, { name, question, options }) {
  const asked = { question: rich(question), options: options.map(({ text }) => rich(text)) };
  const right = options.findIndex((option) => option.name === RIGHT);
  if (name !== GUESS)
    return {
      ...asked,
      right: async () => right,
      pick: (k) => attempt.write({ [name]: options[k].name }),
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
  const [{ question, options, pick }, guessing] = [choiceOf(scope, quiz), quiz.name === GUESS];
  const chosen = () =>
    guessing
      ? board.scene.values[GUESS]
      : quiz.options.findIndex(({ name }) => name === attempt.note[quiz.name]);
  const buttons = options.map((html, k) => {
    const node = button("", () => pick(k));
    node.dataset.option = guessing ? String(k) : quiz.options[k].name;
    board.watch(() => {
      const [pressed, { right, settled }] = [chosen() === k, get()];
      setHtml(node, `<span>${!settled ? "" : right === k ? "✓ " : pressed ? "✗ " : ""}${html}</span>`);
      setAttribute(node, "aria-pressed", pressed);
      if (guessing) setAttribute(node, "aria-disabled", chosen() !== undefined);
      if (guessing) setAttribute(node, "data-right", settled ? right === k : "");
    });
    return node;
  });
  const legend = setHtml(el("legend"), question);
  if (guessing)
    return el(
      "div",
      { class: "svm-ask", "data-testid": "svm-predict" },
      el("fieldset", {}, legend, ...buttons),
    );
  const why = readout(
    board,
    () => (chosen() < 0 ? "" : verdict(board, quiz.options[chosen()])),
    "svm-message",
  );
  return el(
    "fieldset",
    { class: "svm-quiz", "data-testid": "svm-question" },
    legend,
    ...buttons,
    el("div", { "aria-live": "polite" }, why),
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
