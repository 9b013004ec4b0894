// A graded set once its solutions are out: the receipt's marks, points and grade.

import { FAILED } from "../../canvas/web/channel.js";
import { button, field, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { withFormulas } from "../../course/web/formulas.js";
import { revisitLink } from "../../course/web/revisit.js";

/** @type {(set: SetView | null) => boolean} */
export const isReleased = (set) => !!set?.graded && !set.sealed;

/**
 * The marks count as tries. The receipt's answers fill only the problems that have none here.
 * @param {Exercises} exercises
 * @param {SetResult} result
 */
function record({ progress }, { problems }) {
  for (const { key, lines, work } of problems) {
    const { solved, misses, answers, moves } = progress.attempt(key);
    if (lines.every(({ status }) => status === "blank")) continue;
    const right = lines.every(({ status }) => status === "right" || status === "written");
    const handed = Array.isArray(work) ? { answers: work } : { moves: work };
    progress.note(key, {
      ...(!moves && !answers.flat().join("") && handed),
      ...(!solved && { solved: right, misses: Math.max(misses, Number(!right)) }),
    });
  }
}

/**
 * @param {Exercises} exercises
 * @param {SetResult} result
 * @param {(place: number) => unknown} go
 */
function marksOf({ board }, { problems, points, worth, grade, best, name }, go) {
  const { t, num } = board.words;
  /** @type {(line: MarkedLine) => HTMLElement} */
  const lineOf = ({ status, said, message }) =>
    el(
      "div",
      { class: "svm-part", "data-status": status },
      setHtml(el("div"), said),
      setHtml(el("div", { class: "svm-verdict" }), message || t(`result.${status}`)),
    );
  const cards = problems.map(({ title, points, worth, lines }, place) => {
    const open = button(`${place + 1}. ${title}`, () => go(place));
    open.classList.add("svm-link");
    const step = lines.find(({ revisit }) => revisit)?.revisit;
    return el(
      "div",
      { class: "svm-card svm-stack svm-prose" },
      row(
        open,
        el(
          "b",
          {},
          t(points === null ? "result.by_hand" : "result.points", {
            points: num(points ?? 0),
            worth: num(worth),
          }),
        ),
      ),
      ...lines.map(lineOf),
      ...(step ? [revisitLink(board, step)] : []),
    );
  });
  const total = t("result.total", { points: num(points), worth: num(worth) });
  return [
    el(
      "div",
      { class: "svm-task" },
      el(
        "h2",
        { "data-testid": "svm-grade" },
        t(best > grade ? "result.between" : "result.grade", { grade: num(grade), best: num(best) }),
      ),
      el("p", {}, [name, total].filter(Boolean).join(" · ")),
      el("p", { class: "svm-quiet" }, t(best > grade ? "result.open" : "result.official")),
    ),
    ...cards,
  ];
}

/**
 * @param {Exercises} exercises
 * @param {(place: number) => unknown} go
 */
export function resultPanel(exercises, go) {
  const { board, progress } = exercises;
  const { t, lang } = board.words;
  const box = el("textarea", { rows: 3, class: "svm-receipt", autocomplete: "off", spellcheck: "false" });
  const error = el("p", { class: "svm-error", role: "alert" });
  const send = button(t("result.show"), () => {}, { primary: true });
  send.type = "submit";
  const form = el("form", { class: "svm-stack" }, field(t("result.paste"), box), error, row(send));
  const summary = el("summary", {}, t("result.another"));
  const pasting = el("details", {}, summary, form);
  const ask = async (/** @type {string} */ pasted) =>
    withFormulas(
      board.site,
      await board.ask("homework.result", { code: progress.position.set, pasted, lang }),
    );
  /** @param {string} reason The page's own notice tells of a failed server. */
  const refuse = (reason) =>
    reason !== FAILED &&
    setText(error, t(`error.${reason.startsWith("receipt_") ? reason : "receipt_long"}`));

  form.oninput = () => setText(error, "");
  form.onsubmit = async (event) => {
    event.preventDefault();
    const id = exercises.set?.id ?? "";
    send.ariaBusy = "true";
    const result = await ask(box.value);
    send.ariaBusy = null;
    if (result.error !== undefined) return refuse(result.error);
    progress.identify(result.student);
    progress.name ||= result.name;
    progress.handIn(id, result.receipt);
    progress.move({ place: result.problems.length });
    exercises.reopen();
  };

  let last = { receipt: "", result: /** @type {SetResult | null} */ (null) };
  const marks = rebuilt(
    board,
    () => last.result,
    () => (last.result ? marksOf(exercises, last.result, go) : []),
  );
  board.watch(async () => {
    const { set } = exercises;
    const receipt = set && isReleased(set) && set.problems.length ? progress.receipt(set.id) : "";
    summary.hidden = !receipt;
    if (!receipt) pasting.open = true;
    if (receipt === last.receipt) return;
    /** @type {typeof last} */
    const now = { receipt, result: null };
    last = now;
    board.redraw();
    if (!receipt) return;
    pasting.open = false;
    const result = await ask(receipt);
    if (result.error !== undefined) {
      pasting.open = true;
      return refuse(result.error);
    }
    now.result = result;
    if (last === now) record(exercises, result);
    board.redraw();
  });
  return el("div", { class: "svm-stack svm-result", "data-testid": "svm-result" }, marks, pasting);
}
