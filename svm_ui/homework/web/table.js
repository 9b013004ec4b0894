// The class's grades as Python has them, each student's answers, and what needs the teacher's eye.

import { copyButton } from "../../canvas/web/panels/link.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { download, el, fileName, setHtml } from "../../canvas/web/ui/dom.js";
import { withFormulas } from "../../course/web/formulas.js";
import { countBars } from "../../room/web/bars.js";
import { errorText, menu } from "./fields.js";

const SIGNS = { right: "✓", wrong: "✗", unread: "✗", blank: "–", written: "✎" };
/** @type {Record<string, string>} */
const TONES = { right: "good", written: "quiet" };
// These notices come with a choice among the student's receipts.
const CHOOSING = ["several", "disputed", "picked"];

/** @type {(pane: Pane, score: number | null) => string} An open answer has none until the teacher gives it. */
const pointsOf = ({ words }, score) => (score === null ? "?" : words.num(score));

/**
 * @param {HomeworkPane} pane
 * @param {Grading} grading
 * @param {StudentGrade} graded
 */
async function showAnswers(pane, { draft, found }, { number, name, counted, scores }) {
  const { t, num, lang } = pane.words;
  const receipt = found.find(([id]) => id === counted)?.[1].text ?? "";
  const reply = await pane.ask("homework.answers", { draft, lang, receipt });
  const { problems = [], error } = await withFormulas(pane.site, reply);
  const sections = problems.flatMap(([lines, problem], k) => [
    el(
      "h2",
      {},
      `${t("grades.problem", { n: k + 1 })}: ${pointsOf(pane, scores[k])} / ${num(draft.paper.items[k].points)}`,
    ),
    ...lines.map(({ status, said, message }) =>
      setHtml(
        el("div", { class: "svm-prose" }),
        `<b class="svm-${TONES[status] ?? "bad"}">${SIGNS[status]}</b> ${said} <span class="svm-bad">${message}</span>`,
      ),
    ),
    el(
      "details",
      {},
      el("summary", { class: "svm-quiet" }, t("grades.key")),
      setHtml(el("div", { class: "svm-prose svm-card svm-sample" }), problem),
    ),
  ]);
  const close = button(t("link.close"), () => dialog.close());
  const head = el("div", { class: "svm-row svm-answers-head" }, el("b", {}, `${number} · ${name}`), close);
  const fault = error ? [el("p", { class: "svm-error" }, errorText(pane, pane.setup, { error }))] : [];
  const dialog = el(
    "dialog",
    { class: "svm-dialog", "aria-label": name || number },
    el("div", { class: "svm-stack" }, head, ...fault, ...sections),
  );
  dialog.onclose = () => dialog.remove();
  pane.root.append(dialog);
  dialog.showModal();
}

/**
 * @param {HomeworkPane} pane
 * @param {Grading} grading
 * @param {StudentGrade} graded
 */
function receiptMenu(pane, { inbox }, { student, number, candidates, counted, disputed }) {
  const { t } = pane.words;
  /** @type {[string, string][]} */
  const options = candidates.map(({ id, label }) => [id, label]);
  if (disputed) options.unshift(["", t("grades.no_pick")]);
  return menu(t("grades.which", { student: number }), options, counted, (id) => {
    inbox.pick(student, id);
    pane.redraw();
  });
}

/**
 * @param {HomeworkPane} pane
 * @param {Grading} grading
 * @param {Gradebook} book
 */
function noticeList(pane, grading, { students, notices }) {
  const { t } = pane.words;
  const lines = notices.map(({ kind, student, number, name, text }) => {
    const graded = CHOOSING.includes(kind) && students.find((one) => one.student === student);
    const who = [number, name].filter(Boolean).join(" · ");
    const choice = graded ? [" ", receiptMenu(pane, grading, graded)] : [];
    return el("li", { "data-kind": kind }, ...(who ? [el("b", {}, who), ": "] : []), text, ...choice);
  });
  const strays = notices.flatMap(({ kind, about }) => (kind === "other_set" ? [about] : []));
  const remove = button(t("grades.remove_strays"), () => {
    grading.inbox.remove(strays);
    pane.redraw();
  });
  const box = el(
    "div",
    { class: "svm-message svm-warning svm-notices", tabindex: 0 },
    el("ul", {}, ...lines),
  );
  const heading = el("h2", {}, t("grades.notices", { count: lines.length }));
  return lines.length ? [heading, box, ...(strays.length ? [row(remove)] : [])] : [];
}

/**
 * @param {HomeworkPane} pane
 * @param {Grading} grading
 * @param {Gradebook} book
 */
export function results(pane, grading, book) {
  const { t, num } = pane.words;
  const { items, title } = grading.draft.paper;
  const heads = [
    t("grades.student"),
    t("grades.name"),
    t("grades.grade"),
    ...items.map((_, k) => String(k + 1)),
  ];
  const rows = book.students.map((graded) => {
    const { number, name, scores, grade } = graded;
    const open = el("button", { type: "button", class: "svm-link", disabled: !scores.length }, number);
    open.onclick = () => showAnswers(pane, grading, graded);
    const cells = items.map((_, k) => el("td", {}, scores.length ? pointsOf(pane, scores[k]) : ""));
    const mark = el("b", {}, grade === null ? "—" : num(grade));
    return el("tr", {}, el("th", { scope: "row" }, open), el("td", {}, name), el("td", {}, mark), ...cells);
  });
  const top = el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head))));
  const table = el(
    "table",
    { class: "svm-table", "data-testid": "svm-grades" },
    top,
    el("tbody", {}, ...rows),
  );
  const save = () =>
    download(fileName(`${t("grades.file")} ${title}`, "csv"), new Blob([book.csv], { type: "text/csv" }));
  const mean = book.mean === null ? "" : t("grades.mean", { count: book.graded, mean: num(book.mean) });
  const mistakes = book.mistakes.map(({ text, count }) =>
    countBars(text, [{ count, of: book.graded, tone: "bad" }]),
  );
  const column = copyButton(pane, t("column.copy"), book.column?.text ?? "", book.column?.said ?? "");
  if (!book.column) column.node.onclick = () => column.outcome.replaceChildren(t("column.no_roll"));
  return [
    row(
      button(t("grades.download"), save, { icon: "download", primary: true }),
      column.node,
      el("span", {}, mean),
    ),
    column.outcome,
    ...noticeList(pane, grading, book),
    el(
      "div",
      { class: "svm-columns" },
      el(
        "div",
        { class: "svm-stack" },
        el("h2", {}, t("grades.table")),
        el("div", { class: "svm-grades", tabindex: 0 }, table),
      ),
      el(
        "div",
        { class: "svm-stack" },
        ...(mistakes.length ? [el("h2", {}, t("grades.mistakes")), ...mistakes] : []),
      ),
    ),
  ];
}
