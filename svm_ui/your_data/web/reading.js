// How a file was read: what was guessed, and a way to change each guess.

import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setHtml } from "../../canvas/web/ui/dom.js";
import { kept } from "./kept.js";
import { fold, inFull, rechoose, say, select, tick, warning, words } from "./parts.js";

const SEPARATORS = { "\t": "tab", ";": "semicolon", ",": "comma", "|": "bar", " ": "spaces" };
const ENCODINGS = ["utf-8", "cp1252", "utf-16", "mac-roman", "cp850"];
const HEADER_LINES = 31;
// Past this many ambiguous columns, the decimal mark of the whole file is the quicker answer.
const MAX_QUESTIONS = 4;

/**
 * @param {DataPane} pane
 * @param {FileSlot} slot
 * @param {ReadAs} read
 * @returns {HTMLElement[]}
 */
export function readingPanel(pane, slot, read) {
  const { t } = pane.words;
  const file = kept.file(slot);
  if (!file) return [];
  const { reading } = file;
  /** @param {Partial<Reading>} changes */
  const change = (changes) => {
    kept.reread({ ...file, reading: { ...reading, ...changes } });
    // Another reading has other columns, so having none of the old ones ticked says nothing about them.
    if (slot !== "second" && kept.choices.split.predictors?.length === 0)
      rechoose(pane, { split: { predictors: null } });
    pane.redraw();
  };
  const has = (/** @type {string} */ code) => read.notes.some((note) => note.code === code);
  const lines = (/** @type {(note: Remark) => boolean} */ wanted) =>
    read.notes.filter(wanted).map(({ code, values }) => say(pane, `note.${code}`, values));

  // Neither answer starts chosen, so that the guess too can be confirmed.
  const questions = read.doubts.slice(0, MAX_QUESTIONS).map(({ column, example, withPoint, withComma }) => {
    const answers = /** @type {const} */ ([
      [".", withPoint],
      [",", withComma],
    ]).map(([mark, value]) => {
      const node = button(inFull(pane, value, 12), () =>
        change({
          columnDecimals: [...reading.columnDecimals.filter(([name]) => name !== column), [column, mark]],
        }),
      );
      node.setAttribute(
        "aria-pressed",
        String(reading.columnDecimals.some(([name, own]) => name === column && own === mark)),
      );
      return node;
    });
    return row(words(say(pane, "data.which", { column, example })), ...answers);
  });
  const zero = reading.dashes ? reading.dashes === "zero" : !has("dashes_missing");
  const switches = [
    ...(has("spellings") || !reading.mergeSpellings
      ? [tick(t("option.merge"), reading.mergeSpellings, (mergeSpellings) => change({ mergeSpellings }))]
      : []),
    ...(read.dashes
      ? [tick(t("option.dashes"), zero, (on) => change({ dashes: on ? "zero" : "missing" }))]
      : []),
  ];
  /** @type {(name: "encoding" | "separator" | "decimal" | "headerLine" | "sheet", options: [unknown, string][]) => HTMLElement} */
  const option = (name, options) =>
    select(t(`option.${name}`), [[null, t("data.auto")], ...options], reading[name], (value) =>
      change({ [name]: value }),
    );
  const options = [
    ...(read.workbook
      ? [
          option(
            "sheet",
            read.sheets.map((name) => [name, name]),
          ),
        ]
      : [
          option(
            "separator",
            Object.entries(SEPARATORS).map(([mark, name]) => [mark, t(`mark.${name}`)]),
          ),
          option(
            "encoding",
            ENCODINGS.map((name) => [name, name]),
          ),
        ]),
    option("decimal", [
      [",", t("mark.comma")],
      [".", t("mark.point")],
    ]),
    option(
      "headerLine",
      Array.from({ length: HEADER_LINES }, (_, line) => [
        line,
        line ? t("data.line", { line }) : t("data.no_header"),
      ]),
    ),
  ];
  const guesses = el(
    "ul",
    { class: "svm-guesses" },
    ...lines((note) => !note.warning).map((html) => setHtml(el("li"), html)),
  );
  const details = fold(
    `reading ${slot}`,
    t("data.guesses"),
    guesses,
    el("div", { class: "svm-grid" }, ...options),
  );
  details.open ||= !!read.refusal;
  return [
    ...warning(lines((note) => note.warning && note.code !== "unsure_class").slice(0, 6)),
    ...questions,
    ...(read.doubts.length > MAX_QUESTIONS && has("ambiguous")
      ? [words(t("data.many_ambiguous"), "svm-quiet")]
      : []),
    ...switches,
    details,
  ];
}
