// A check question, as a recap and a review put it to a student.

import { button, readout, rebuilt } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../canvas/web/ui/dom.js";
import { rich } from "./prose.js";
import { revisitLink } from "./revisit.js";

export const RIGHT = "right";

/** @type {(pane: Pane, option: QuizOption) => string} */
export function verdict({ words: { t } }, { name, why }) {
  const [tone, word] = name === RIGHT ? ["svm-good", "form.right"] : ["svm-bad", "form.wrong"];
  return `<b class="${tone}">${t(word)}</b> ${rich(why)}`;
}

/** @type {<T>(list: T[], random?: () => number) => T[]} */
export const shuffled = (list, random = Math.random) =>
  list
    .map((item) => ({ item, key: random() }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item);

/**
 * @param {Pane} pane
 * @param {Question} quiz Its options are shown in the order that they have.
 * @param {object} on
 * @param {() => unknown} on.chosen The name of an option.
 * @param {(name: string) => void} on.pick
 * @param {Stop} [on.teaches] Where a wrong answer leads.
 */
export function questionBox(pane, { question, options }, { chosen, pick, teaches }) {
  const now = () => options.find(({ name }) => name === chosen());
  const buttons = options.map(({ name, text }) => {
    const node = button(rich(text), () => pick(name));
    node.dataset.option = name;
    pane.watch(() => setAttribute(node, "aria-pressed", chosen() === name));
    return node;
  });
  const said = () => [now()].flatMap((option) => (option ? verdict(pane, option) : [])).join("");
  const isWrong = () => !!now() && chosen() !== RIGHT;
  const way = () => (teaches && isWrong() ? [revisitLink(pane, teaches)] : []);
  return el(
    "fieldset",
    { class: "svm-quiz", "data-testid": "svm-question" },
    setHtml(el("legend"), rich(question)),
    ...buttons,
    el("div", { "aria-live": "polite" }, readout(pane, said, "svm-message")),
    rebuilt(pane, isWrong, way, el("p", { class: "svm-readout svm-revisit" })),
  );
}
