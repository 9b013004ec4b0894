// Classifying new data: a typed row, or a second file.

import { choice, field, readout, row } from "../../canvas/web/ui/controls.js";
import { el, escaped } from "../../canvas/web/ui/dom.js";
import { turnedDown, uploader } from "./inputs.js";
import { kept } from "./kept.js";
import {
  count,
  downloader,
  fold,
  named,
  say,
  select,
  shown,
  table,
  waitingFor,
  warning,
  words,
} from "./parts.js";
import { readingPanel } from "./reading.js";

// Any further predictors start folded.
const FIELDS = 8;
const VOTES = 4;
const MAX_TEXT = 20_000;

/** @type {(pane: DataPane, remarks: Remark[], warnings: boolean) => string[]} */
const lines = (pane, remarks, warnings) =>
  remarks
    .filter((one) => one.warning === warnings)
    .map(({ code, values }) => say(pane, `new.${code}`, values));

/**
 * @param {DataPane} pane
 * @param {Tested} tested
 */
function fields(pane, { fields, line }) {
  const { t, locale } = pane.words;
  const nodes = fields.map(({ name, value, levels, freeText }) => {
    const typed = kept.choices.typed.find(([column]) => column === name)?.[1];
    /** @param {string} text */
    const set = (text) => {
      kept.choose({ typed: [...kept.choices.typed.filter(([column]) => column !== name), [name, text]] });
      pane.redraw();
    };
    if (levels)
      return select(
        named(pane, name),
        ["", ...levels].map((level) => [level, named(pane, level) || "—"]),
        typed ?? value ?? "",
        set,
      );
    const box = freeText
      ? el("textarea", { rows: 3, maxlength: MAX_TEXT })
      : el("input", { type: "text", maxlength: 100, autocomplete: "off" });
    box.value = typed ?? (freeText ? String(value ?? "") : String(value ?? "").replace(".", locale.decimal));
    box.oninput = () => set(box.value);
    return field(named(pane, name), box);
  });
  const grid = (/** @type {HTMLElement[]} */ some) => el("div", { class: "svm-grid svm-baseline" }, ...some);
  return [
    grid(nodes.slice(0, FIELDS)),
    ...(nodes.length > FIELDS ? [fold("fields", t("new.fields"), grid(nodes.slice(FIELDS)))] : []),
    words(t("new.hint", { row: line }), "svm-quiet"),
  ];
}

/**
 * @param {DataPane} pane
 * @param {Classified} classified
 */
function verdict(pane, { remarks, winner, f, votes, tied }) {
  const { t, num } = pane.words;
  const tally =
    votes
      .slice(0, VOTES)
      .map(([name, n]) => `${named(pane, name)} (${n})`)
      .join(", ") + (votes.length > VOTES ? ", …" : ".");
  const name = escaped(named(pane, winner));
  const said =
    votes.length > 2
      ? t(tied ? "new.by_tie" : "new.by_vote", { name, votes: escaped(tally) })
      : t("new.by_sign", { name, f: num(f) });
  return [
    ...(winner ? [words(said, "svm-task svm-whole-task")] : []),
    ...warning(lines(pane, remarks, true)),
    ...lines(pane, remarks, false).map((line) => words(line, "svm-quiet")),
  ];
}

/**
 * @param {DataPane} pane
 * @param {Process} process
 * @param {Counted} counted
 */
function counts(pane, process, { read, counts, remarks }) {
  const { t } = pane.words;
  const found = read.refusal
    ? warning([say(pane, `refusal.${read.refusal.code}`, read.refusal.values)])
    : [
        table(
          t("new.counts"),
          [t("new.predicted"), t("new.rows")],
          counts.map(([name, n]) => [named(pane, name), count(pane, n)]),
        ),
        ...warning(lines(pane, remarks, true)),
        row(downloader(pane, process, t("new.download"), t("new.file_name"), "second")),
      ];
  return [...found, ...readingPanel(pane, "second", read)];
}

/**
 * @param {DataPane} pane
 * @param {Process} process
 * @param {() => Tested | null | undefined} tested
 */
export function newRows(pane, process, tested) {
  const { t, lang } = pane.words;
  const way = () => kept.choices.way;
  const ask = (/** @type {string} */ wanted) =>
    way() === wanted && tested() ? process.upTo("cell").ask : undefined;
  /** @type {<T>(turn: {result: T | null, fault: Remark | null} | undefined, build: (result: T) => HTMLElement[]) => HTMLElement[]} */
  const outcome = (turn, build) =>
    turn?.result
      ? build(turn.result)
      : turn?.fault
        ? warning([say(pane, `refusal.${turn.fault.code}`, turn.fault.values)])
        : [words(t("data.working"), "svm-quiet")];
  const typed = () => {
    const now = ask("typed");
    return now && process.step("data.typed", { ...now, typed: kept.choices.typed, lang });
  };
  const arriving = () => process.intake.arriving?.slot === "second";
  const counted = () => {
    const [now, second] = [ask("file"), kept.file("second")];
    return now && second && !arriving() ? process.step("data.second", { ...now, second }) : undefined;
  };
  const waiting = () => {
    const turn = counted();
    return arriving() || (turn && !turn.result && !turn.fault) ? waitingFor(pane, process, turn) : "";
  };
  const progress = readout(pane, waiting, "svm-quiet");
  progress.setAttribute("role", "status");
  const answer = shown(pane, typed, (turn) => outcome(turn, (result) => verdict(pane, result)));
  answer.classList.add("svm-answer");
  answer.setAttribute("role", "status");
  const ways = {
    // The answer changes its height, so it comes after the boxes that are being typed in.
    typed: el(
      "div",
      { class: "svm-stack" },
      shown(pane, tested, (tested) => fields(pane, tested)),
      answer,
    ),
    file: el(
      "div",
      { class: "svm-stack" },
      words(t("new.upload"), "svm-quiet"),
      uploader(pane, process, "second"),
      turnedDown(pane, process, "second"),
      progress,
      shown(pane, counted, (turn) =>
        turn.result || turn.fault ? outcome(turn, (result) => counts(pane, process, result)) : [],
      ),
    ),
  };
  pane.watch(() => {
    for (const [name, node] of Object.entries(ways)) node.hidden = name !== way();
  });
  const picker = choice(
    pane,
    t("new.title"),
    Object.keys(ways).map((value) => ({ value, html: t(`new.${value}`) })),
    way,
    (way) => kept.choose({ way }),
  );
  return el("div", { class: "svm-stack" }, el("h2", {}, t("new.title")), row(picker), ...Object.values(ways));
}
