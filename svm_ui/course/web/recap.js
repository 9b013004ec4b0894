// A lesson's last step: what each step showed, check questions, and the way to its exercises.

import { goTo, pageAddress } from "../../canvas/web/address.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../canvas/web/ui/dom.js";
import { isPresenting } from "./walk.js";

/**
 * @typedef {object} Options
 * @property {string[]} steps
 * @property {Record<string, string[]>} quiz Each question's options, in the order of showing.
 * @property {{title: string, path: string}[]} exercises
 */

/** @type {(board: Board, name: string, option: string) => string} */
function verdict({ words: { t } }, name, option) {
  const [tone, word] = option === "right" ? ["svm-good", "form.right"] : ["svm-bad", "form.wrong"];
  return `<b class="${tone}">${t(word)}</b> ${t(`quiz.${name}.${option}_why`)}`;
}

/**
 * @param {Board} board
 * @param {string} name
 * @param {string[]} options
 * @param {{get(): string | undefined, set(option: string): void}} chosen
 */
function question(board, name, options, chosen) {
  const t = (/** @type {string} */ key) => board.words.t(`quiz.${name}.${key}`);
  const why = el("div", { class: "svm-readout svm-message" });
  const buttons = options.map((option) => {
    const node = button(t(option), () => chosen.set(option));
    node.dataset.option = option;
    return node;
  });
  board.watch(() => {
    const option = chosen.get();
    for (const node of buttons) setAttribute(node, "aria-pressed", node.dataset.option === option);
    setHtml(why, option ? verdict(board, name, option) : "");
  });
  const legend = setHtml(el("legend"), t("question"));
  return el("fieldset", { class: "svm-quiz" }, legend, ...buttons, el("div", { "aria-live": "polite" }, why));
}

/** @type {BuildStep} */
export default function recapStep(board, work) {
  const { t } = board.words;
  const { steps, quiz, exercises } = /** @type {Options} */ (board.setup.options);
  const names = Object.keys(quiz);
  /** @type {() => Record<string, string>} */
  const answers = () => Object(work.note);
  // A presenter's first stage is the list. From 0 on come each question, and then its answer.
  const stage = () => Number(board.root.dataset.reveal) - 1;
  /** @type {(name: string, option: string) => void} */
  const answer = (name, option) => {
    work.update({ note: { ...answers(), [name]: option } });
    board.redraw();
  };
  /** @type {Choice[]} */
  const choices = names.map((name) => ({
    question: t(`quiz.${name}.question`),
    options: quiz[name].map((option) => t(`quiz.${name}.${option}`)),
    right: async () => quiz[name].indexOf("right"),
    pick: (k) => answer(name, quiz[name][k]),
    why: (k) => (k === null ? t(`quiz.${name}.right_why`) : verdict(board, name, quiz[name][k])),
  }));
  const questions = names.map((name, k) => {
    const node = question(board, name, quiz[name], {
      get() {
        if (isPresenting() && stage() > 2 * k) return "right";
        return quiz[name].find((option) => option === answers()[name]);
      },
      set: (option) => answer(name, option),
    });
    board.watch(() => setAttribute(node, "data-current", Math.floor(stage() / 2) === k));
    return node;
  });
  const links = exercises.map(({ title, path }) =>
    button(title, () => goTo(pageAddress(board.site.base, path)), { icon: "next" }),
  );
  const right = () => names.filter((name) => answers()[name] === "right").length;
  const lines = steps.map((step) => setHtml(el("li"), t(`${step}.takeaway`)));
  return {
    goals: { quiz: () => right() === names.length },
    values: () => ({ right: right(), count: names.length }),
    choices,
    asking: (stage) => ({
      index: Math.max(0, Math.floor((stage - 1) / 2)),
      answered: stage > 0 && stage % 2 === 0,
    }),
    stages: 1 + 2 * names.length,
    figure: el("ol", { class: "svm-takeaways", "data-many": lines.length > 8 }, ...lines),
    panel: [
      ...questions,
      el("div", { class: "svm-stack svm-practice" }, el("b", {}, t("recap.practise")), row(...links)),
    ],
    marks: () => [],
  };
}
