// Choosing the problem: by kind and level in free practice, or by its number in a teacher's set.

import { isPresenting } from "../../canvas/web/address.js";
import { FAILED } from "../../canvas/web/channel.js";
import { button, choice, field, row } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setText } from "../../canvas/web/ui/dom.js";
import { nameOf, randomSeed } from "./progress.js";
import { isReleased } from "./result.js";

/** @type {(exercises: Pick<Exercises, "options" | "progress">) => {kind: string, level: number}} */
const practised = ({ options, progress }) => {
  const name = nameOf(progress.position.practice);
  // A teacher's own question is of no kind.
  return name.kind in options.kinds ? name : { kind: Object.keys(options.kinds)[0], level: 1 };
};

/**
 * Moves free practice to a new problem, of the same kind and level unless told otherwise.
 * @param {Exercises} exercises
 * @param {{kind?: string, level?: number}} [changes]
 */
export function drawProblem({ board, options, progress }, changes = {}) {
  const { kind, level } = { ...practised({ options, progress }), ...changes };
  progress.move({ practice: [options.version, kind, level, randomSeed(options)].join("-") });
  board.redraw();
}

/** @param {Exercises} exercises */
export function practicePicker(exercises) {
  const { board, options } = exercises;
  const { t } = board.words;
  const current = () => practised(exercises);
  const kinds = Object.entries(options.groups).map(([name, kinds]) =>
    el(
      "optgroup",
      { label: t(`group.${name}`) },
      ...kinds.map((value) => el("option", { value }, options.kinds[value])),
    ),
  );
  const menu = el("select", { "aria-label": t("kind") }, ...kinds);
  menu.onchange = () => drawProblem(exercises, { kind: menu.value });
  board.watch(() => {
    if (menu.value !== current().kind) menu.value = current().kind;
  });
  const levels = choice(
    board,
    t("level"),
    options.levels.map((value) => ({ value, html: String(value), name: `${t("level")} ${value}` })),
    () => current().level,
    (level) => level !== current().level && drawProblem(exercises, { level }),
  );
  return el(
    "div",
    { class: "svm-row svm-picker" },
    menu,
    el("span", { class: "svm-quiet" }, t("level")),
    levels,
  );
}

/**
 * The set's numbered problems, and the form that asks whose they are.
 * @param {Exercises} exercises
 * @param {() => void} lost Called when the stored set cannot be opened.
 */
export function setPicker(exercises, lost) {
  const { board, options, progress } = exercises;
  const { t } = board.words;
  const numbers = el("div", { class: "svm-choice svm-numbers", role: "group", "aria-label": t("part.set") });
  const box = el("input", {
    type: "text",
    maxlength: 64,
    autocomplete: "off",
  });
  const error = el("p", { class: "svm-error", role: "alert" });
  const start = button(t("student.start"), () => {}, { primary: true });
  start.type = "submit";
  const why = el("p", {}, t("student.why"));
  const form = el(
    "form",
    { class: "svm-stack svm-narrow" },
    why,
    field(t("student.number"), box),
    error,
    row(start),
  );
  const change = button("", () => {
    if (exercises.set) exercises.set = { ...exercises.set, problems: [] };
    box.value = "";
    board.redraw();
  });
  change.classList.add("svm-link");

  /**
   * A graded set has one more place, where it is handed in, and later has its grade.
   * @param {number} place
   */
  const go = (place) => {
    if (!exercises.set || place < 0 || place >= numbers.children.length) return false;
    progress.move({ place });
    progress.noteSet(exercises.set.id, { place });
    board.redraw();
    return true;
  };

  /** @type {(number: string, typed: boolean) => Promise<void>} */
  async function load(number, typed) {
    const code = progress.position.set;
    const set = await board.ask("exercises.set", { code, student: number, typed });
    if (set.error === "student")
      return typed ? setText(error, t("error.student", options.limits)) : load("", false);
    if (set.error !== undefined) return set.error === FAILED ? undefined : lost();
    const { id, title, graded, student, problems } = set;
    if (student && progress.identify(student)) return exercises.reopen();
    exercises.set = set;
    const last = t(set.sealed ? "hand.tab" : "result.tab");
    const names = [...problems.map(() => ""), ...(graded && student ? [last] : [])];
    numbers.replaceChildren(
      ...names.map((name, place) =>
        Object.assign(el("button", { type: "button" }, name), { onclick: () => go(place) }),
      ),
    );
    if (problems.length) {
      // The link that releases the solutions opens on the grade.
      const fresh = isReleased(set) && !progress.sets.some((known) => known.code === code);
      if (fresh) progress.move({ place: problems.length });
      progress.noteSet(id, { code, title, graded, student, keys: problems.map(({ key }) => key) });
      if (!go(progress.position.place)) go(0);
    }
    board.redraw();
  }
  form.oninput = () => setText(error, "");
  form.onsubmit = (event) => {
    event.preventDefault();
    load(box.value, true);
  };
  if (progress.position.set) load(progress.student.slice(0, box.maxLength), false);

  const heading = el("p", { class: "svm-quiet svm-set-title" });
  board.watch(() => {
    const { set } = exercises;
    for (const [place, node] of [...numbers.children].entries()) {
      setAttribute(node, "aria-pressed", place === progress.position.place);
      if (!set?.problems[place]) continue;
      const { solved, answers, moves } = progress.attempt(set.problems[place].key);
      const [right, begun] = [
        solved && !set.sealed && !isPresenting(),
        set.sealed && (moves || answers.flat().join("")),
      ];
      setText(node, `${place + 1}${right ? " ✓" : begun ? " •" : ""}`);
      node.classList.toggle("svm-good", right);
    }
    change.toggleAttribute("hidden", !set?.personal);
    setText(change, t("student.change", { student: progress.student }));
    setText(
      heading,
      [
        set?.title,
        set?.sealed && set.deadline && t("deadline", { when: set.deadline }),
        set?.graded && t(set.sealed ? "graded" : "released"),
      ]
        .filter(Boolean)
        .join(" · "),
    );
  });
  return { picker: el("div", { class: "svm-row svm-picker" }, numbers, change), heading, form, go };
}
