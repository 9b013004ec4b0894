// Before the five steps: choosing a table, and seeing how it was read.

import { addressWith, goTo, linkTo } from "../../canvas/web/address.js";
import { button, choice, row } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { pasteRemedy, paster, uploader } from "./inputs.js";
import { kept } from "./kept.js";
import {
  gallery,
  inFull,
  named,
  picture,
  rechoose,
  say,
  select,
  shown,
  table,
  warning,
  words,
} from "./parts.js";
import { toPlayground } from "./plotting.js";
import { readingPanel } from "./reading.js";

export const SOURCES = ["wine", "iris", "breast_cancer", "digits", "playground", "upload", "paste"];
const PREVIEW_COLUMNS = 40;

/** @type {(outline: Outline) => string} */
export const labelOf = ({ columns, label }) =>
  columns.find((name) => name === kept.choices.split.label) ?? label;

/**
 * @param {DataPane} pane
 * @param {Outline} outline
 */
export const labelSelect = (pane, outline) =>
  select(
    pane.words.t("prepare.label"),
    outline.columns.map((name) => [name, named(pane, name)]),
    labelOf(outline),
    (label) => rechoose(pane, { split: { label, without: [], predictors: null, codes: [] } }),
  );

/**
 * Asks which column is the class, until the student has said.
 * @param {DataPane} pane
 * @param {Outline} outline
 */
export function classQuestion(pane, outline) {
  const doubt =
    labelOf(outline) !== kept.choices.split.label &&
    outline.read.notes.find(({ code }) => code === "unsure_class");
  if (!doubt) return [];
  const yes = button(pane.words.t("data.confirm"), () => rechoose(pane, { split: { label: outline.label } }));
  return warning(
    [say(pane, "note.unsure_class", doubt.values)],
    el("div", { class: "svm-row svm-baseline" }, labelSelect(pane, outline), yes),
  );
}

/**
 * @param {DataPane} pane
 * @param {Outline} outline
 */
function preview(pane, outline) {
  const { t } = pane.words;
  const { columns, head, rows, pictures } = outline;
  const size = words(say(pane, "data.size", { rows, columns: columns.length }), "svm-quiet");
  if (pictures.length) return [size, ...gallery(t("digits.rows"), pictures)];
  const label = columns.indexOf(labelOf(outline));
  const order = [label, ...[...columns.keys()].filter((k) => k !== label)].slice(0, PREVIEW_COLUMNS);
  const text = (/** @type {string | number | null} */ cell) =>
    cell === null ? "—" : typeof cell === "number" ? inFull(pane, cell, 7) : named(pane, cell);
  const cells = head.map((cells) => order.map((k) => text(cells[k])));
  return [
    size,
    table(
      t("data.preview"),
      order.map((k) => named(pane, columns[k])),
      cells,
    ),
  ];
}

/** @type {(pane: DataPane, process: Process, reopen: () => void) => DataStep} */
export function sourceStep(pane, process, reopen) {
  const { t } = pane.words;
  const { source } = kept;
  const { bytes, cells } = pane.setup.most;
  const options = SOURCES.map((value) => ({ value, html: t(`source.${value}`) }));
  const picker = choice(
    pane,
    t("data.source"),
    options,
    () => source,
    (data) => goTo(addressWith({ data })),
  );
  const slot = source === "upload" || source === "paste" ? source : null;
  /** @type {Record<string, () => HTMLElement[]>} */
  const own = {
    playground: () => [row(linkTo(pane.site.base, "", t("data.edit_scene")))],
    upload: () => [
      words(say(pane, "data.upload", { limit: bytes / 2 ** 20, cells }), "svm-quiet"),
      uploader(pane, process, "upload"),
    ],
    paste: () => paster(pane, process),
  };
  const about = own[source]?.() ?? [words(t(`credit.${source}`), "svm-quiet")];
  const outline = () => process.upTo("outline").outline;
  const forget = button(t("data.forget"), async () => {
    if (!confirm(t("data.sure"))) return;
    process.intake.cancel();
    await kept.forget();
    reopen();
  });
  forget.classList.add("svm-link");
  const read = () => {
    const now = outline();
    return now && { now, label: kept.choices.split.label, file: slot && kept.file(slot) };
  };
  return {
    side: [picker, ...about],
    remedies: [
      ...(slot === "paste" ? [pasteRemedy(pane, process)] : []),
      shown(pane, read, ({ now }) => [
        ...classQuestion(pane, now),
        ...(slot ? readingPanel(pane, slot, now.read) : []),
      ]),
      ...(source === "playground" ? [] : [toPlayground(pane, process)]),
    ],
    stage: [
      shown(pane, read, ({ now }) => (now.read.refusal ? [] : preview(pane, now))),
      picture(pane, process, false),
    ],
    below: [words(t("data.private"), "svm-quiet"), row(forget)],
  };
}
