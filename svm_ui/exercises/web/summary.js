// The student's record: the topics on screen, and a text file to hand in.

import { addressWith, goTo } from "../../canvas/web/address.js";
import { button, field, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { download, el, fileName, setText } from "../../canvas/web/ui/dom.js";
import { nameOf } from "./progress.js";
import { followTopics, topicsPanel } from "./topics.js";

/** @type {(board: Board, set: OpenedSet) => string} */
const titleOf = ({ words: { t } }, { code, title, student }) =>
  [title || t("part.set"), code.startsWith("1-") && code, student && `(${t("who.number", { student })})`]
    .filter(Boolean)
    .join(" ");

/**
 * @param {Exercises} exercises
 * @returns {string}
 */
function summaryText({ board, options, progress }) {
  const { t, locale } = board.words;
  const { name, student, attempts } = progress;
  /** @type {(heading: string, codes: string[]) => string[]} */
  const section = (heading, codes) => [
    "",
    heading,
    t("summary.count", {
      solved: codes.filter((code) => progress.attempt(code).solved).length,
      n: codes.length,
    }),
    ...codes.flatMap((code, i) => {
      const { solved, misses, help, said } = progress.attempt(code);
      const done = nameOf(code).kind === "open" ? "answered" : "solved";
      const status = t(solved ? done : attempts.has(code) ? "summary.unsolved" : "summary.untried");
      return [
        "",
        `${i + 1}. ${options.kinds[nameOf(code).kind] ?? t("summary.own")} (${code})`,
        `   ${t("summary.line", { status, misses, help: t(`summary.help${help}`) })}`,
        ...(said ? [`   ${said.replaceAll("\u2060", "")}`] : []),
      ];
    }),
  ];
  // A graded set has its receipt instead.
  const sets = progress.sets;
  const [listed, assigned] = [sets.filter(({ graded }) => !graded), sets.flatMap(({ keys }) => keys)];
  const others = [...attempts.keys()].filter((code) => !assigned.includes(code));
  return [
    t("summary.title"),
    `${t("summary.name")}: ${name}`,
    ...(student ? [`${t("student.number")}: ${student}`] : []),
    new Date().toLocaleString(locale.tag, { dateStyle: "long", timeStyle: "short" }),
    ...listed.flatMap((set) => section(titleOf(board, set), set.keys)),
    ...(others.length ? section(t(listed.length ? "summary.others" : "part.practice"), others) : []),
    "",
  ].join("\r\n");
}

/**
 * @param {Exercises} exercises
 * @param {string} label
 */
export function nameField({ board, progress }, label) {
  const name = el("input", { type: "text", maxlength: 100, autocomplete: "name" });
  name.oninput = () => {
    progress.name = name.value;
  };
  board.watch(() => {
    if (name.value !== progress.name) name.value = progress.name;
  });
  return field(label, name);
}

/** @param {Exercises} exercises */
function openedSets({ board, progress, reopen }, /** @type {HTMLElement} */ panel) {
  const { t } = board.words;
  const state = (/** @type {OpenedSet & {id: string}} */ { id, keys, graded }) => {
    const solved = keys.filter((key) => progress.attempt(key).solved).length;
    return graded
      ? t(progress.receipt(id) ? "summary.receipt" : "summary.no_receipt")
      : t("summary.count", { solved, n: keys.length });
  };
  const sets = () => (panel.hidden ? [] : progress.sets);
  const line = (/** @type {OpenedSet & {id: string}} */ set) => {
    const open = button("", () => {
      progress.move({ set: set.code, place: set.place, part: "set" });
      goTo(addressWith({ part: "set", set: null }));
      reopen();
    });
    open.classList.add("svm-link");
    setText(open, titleOf(board, set));
    return el("div", { class: "svm-task" }, open, ` ${state(set)}`);
  };
  return rebuilt(
    board,
    () => sets().map((set) => [set, state(set)]),
    () => sets().map(line),
  );
}

/** @param {Exercises} exercises */
export function summaryPanel(exercises) {
  const { board, progress } = exercises;
  const { t } = board.words;
  const [name, error] = [
    nameField(exercises, t("summary.name")),
    el("p", { class: "svm-error", role: "alert" }),
  ];
  name.oninput = () => setText(error, "");
  const save = () => {
    const { name, student } = progress;
    if (!name.trim()) return setText(error, t("summary.no_name"));
    // The byte-order mark makes Windows read the accents right.
    const file = new Blob(["\ufeff", summaryText(exercises)], { type: "text/plain;charset=utf-8" });
    download(fileName(`${t("summary.file")} ${student} ${name}`, "txt"), file);
  };
  const erase = button(t("summary.erase"), () => {
    if (!confirm(t("summary.confirm"))) return;
    progress.erase();
    exercises.reopen();
  });
  const node = el("div", { class: "svm-columns" });
  node.append(
    topicsPanel(
      exercises,
      followTopics(exercises, () => !node.hidden),
    ),
    el(
      "div",
      { class: "svm-stack" },
      openedSets(exercises, node),
      name,
      error,
      row(button(t("summary.download"), save, { icon: "download" }), erase),
    ),
  );
  return node;
}
