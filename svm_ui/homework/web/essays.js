// The class's open answers, question by question, each with a box for its points.

import { rebuilt } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { withFormulas } from "../../course/web/formulas.js";

/** @type {(pane: HomeworkPane, grading: Grading, book: () => Gradebook | undefined) => HTMLElement} */
export function essayPanel(pane, grading, book) {
  const { t, num, lang } = pane.words;
  const essays = () => book()?.essays ?? [];
  /** @type {((given: Record<string, string>) => void)[]} They leave the box that has the focus where it is. */
  let updates = [];

  /** @type {(essay: OpenAnswer) => HTMLElement} */
  const answer = ({ id, place, student, text }) => {
    const { number = student, name = "" } = book()?.students.find((one) => one.student === student) ?? {};
    const worth = num(grading.draft.paper.items[place].points);
    const label = t("essays.points", { n: place + 1, student: number });
    const box = el("input", { type: "text", inputmode: "decimal", maxlength: 12, "aria-label": label });
    const fault = el("p", { class: "svm-error", role: "alert" });
    box.oninput = () => {
      grading.inbox.give(id, box.value);
      pane.redraw();
    };
    updates.push((given) => {
      const faulty = !!essays().find((one) => one.id === id)?.faulty;
      if (box.value !== (given[id] ?? "")) box.value = given[id] ?? "";
      setAttribute(box, "aria-invalid", faulty);
      setText(fault, faulty ? t("essays.faulty", { worth }) : "");
    });
    const words = el(
      "div",
      {},
      el("b", {}, [number, name].filter(Boolean).join(" · ")),
      el("p", {}, text),
      fault,
    );
    return el("li", {}, words, el("label", { class: "svm-points" }, box, `/ ${worth}`));
  };
  /** @param {number} place */
  const question = (place) => {
    const model = el("div", { class: "svm-prose svm-card svm-sample" });
    pane
      .ask("homework.preview", { draft: grading.draft, lang, place })
      .then((reply) => withFormulas(pane.site, reply))
      .then(({ html = "" }) => setHtml(model, html));
    const answers = essays().filter((one) => one.place === place);
    return el(
      "section",
      {},
      el("h2", {}, t("grades.problem", { n: place + 1 })),
      model,
      el("ul", {}, ...answers.map(answer)),
    );
  };
  const list = rebuilt(
    pane,
    () => [grading.draft, essays().map(({ id }) => id), book()?.students.map(({ name }) => name)],
    () => {
      updates = [];
      return [...new Set(essays().map(({ place }) => place))].map(question);
    },
  );
  const summary = el("summary");
  const node = el("details", { class: "svm-essays", open: true }, summary, list);
  pane.watch(() => {
    node.hidden = !essays().length;
    if (node.hidden) return;
    const [left, { given }] = [essays().filter(({ points }) => points === null).length, grading.inbox];
    setText(summary, t(left ? "essays.left" : "essays.done", { left, count: essays().length }));
    for (const update of updates) update(given);
  });
  return node;
}
