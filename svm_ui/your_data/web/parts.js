// Pieces that every step uses. Whatever comes from a student's table stays text.

import { button, rebuilt } from "../../canvas/web/ui/controls.js";
import { download, el, escaped, setHtml } from "../../canvas/web/ui/dom.js";
import { blockList } from "../../course/web/view/blocks.js";
import { kept } from "./kept.js";

const LONGEST = 40;
// A thousands mark in these would look like the decimal mark that is in doubt.
const UNGROUPED = ["line", "value", "other", "low", "high"];

/** @type {(pane: Speaker, name: string) => string} A column or a class, in the student's language if it is built in. */
export function named({ setup }, name) {
  const text =
    setup.translated.includes(kept.source) && Object.hasOwn(setup.names, name) ? setup.names[name] : name;
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text;
}

/** @type {(pane: Pick<Pane, "words">, n: number) => string} */
export const count = ({ words }, n) =>
  String(n).replace(/\B(?=(\d{3})+$)/g, n > 9999 ? words.locale.thousands : "");

/** @type {(pane: Pick<Pane, "words">, x: number, digits: number) => string} As in the table: 2023007 is not 2.023007×10⁶. */
export const inFull = ({ words }, x, digits) =>
  Math.abs(x) >= 999_999 && Math.abs(x) < 1e16
    ? String(x).replace("-", "−").replace(".", words.locale.decimal)
    : words.num(x, digits);

/**
 * A label as HTML, with its values made safe and put in the language's form.
 * @param {Speaker} pane
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(pane, key, values = {}) {
  const { t } = pane.words;
  const shown = Object.entries(values).map(([name, value]) => {
    if (typeof value === "number")
      return [
        name,
        Number.isInteger(value) && !UNGROUPED.includes(name) ? count(pane, value) : inFull(pane, value, 10),
      ];
    const whole = ["column", "name", "file"].includes(name) ? named(pane, value) : value;
    return [name, name === "separator" || name === "mark" ? t(`mark.${value}`) : escaped(whole)];
  });
  return t(key, Object.fromEntries(shown));
}

/** @type {(html: string, kind?: string) => HTMLElement} */
export const words = (html, kind = "") => setHtml(el("p", { class: kind }), html);

/** @type {(lines: string[], ...more: HTMLElement[]) => HTMLElement[]} One box, however many things are amiss. */
export const warning = (lines, ...more) =>
  lines.length
    ? [
        el(
          "div",
          { class: "svm-message svm-warning svm-stack" },
          ...lines.map((line) => words(line)),
          ...more,
        ),
      ]
    : [];

/**
 * @param {string} title
 * @param {string[]} head
 * @param {(string | HTMLElement)[][]} rows
 */
export function table(title, head, rows) {
  const top = el("tr", {}, ...head.map((text) => el("th", { scope: "col" }, el("span", {}, text))));
  const body = rows.map(([first, ...cells]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, first),
      ...cells.map((cell) => (cell instanceof HTMLTableCellElement ? cell : el("td", {}, cell))),
    ),
  );
  const node = el("table", { class: "svm-table" }, el("thead", {}, top), el("tbody", {}, ...body));
  return el("div", { class: "svm-scrolls", role: "region", tabindex: 0, "aria-label": title }, node);
}

/** @type {Set<string>} */
const opened = new Set();

/**
 * It stays open when its step is drawn anew.
 * @param {string} name
 * @param {string} title
 * @param {...HTMLElement} children
 */
export function fold(name, title, ...children) {
  const node = el(
    "details",
    { open: opened.has(name) },
    el("summary", {}, title),
    el("div", { class: "svm-stack" }, ...children),
  );
  node.ontoggle = () => (node.open ? opened.add(name) : opened.delete(name));
  return node;
}

/**
 * @param {string} title
 * @param {Digit[]} pictures
 */
export function gallery(title, pictures) {
  const figures = pictures.map(({ pixels, caption }) => {
    const canvas = el("canvas", { width: 8, height: 8 });
    const data = new Uint8ClampedArray(pixels.flatMap((ink) => [...Array(3).fill(255 - 16 * ink), 255]));
    canvas.getContext("2d")?.putImageData(new ImageData(data, 8), 0, 0);
    return el("figure", {}, canvas, el("figcaption", {}, caption));
  });
  return pictures.length ? [words(title, "svm-quiet"), el("div", { class: "svm-gallery" }, ...figures)] : [];
}

/**
 * Nodes that are made anew when their data changes. The focus returns to the control with the same name.
 * @template T
 * @param {Pane} pane
 * @param {() => T | null | undefined} data
 * @param {(data: T) => HTMLElement[]} build
 */
export function shown(pane, data, build) {
  /** @type {(node: Element | null) => string | null | undefined} */
  const nameOf = (node) =>
    node?.getAttribute("aria-label") ?? node?.closest("label, button, summary")?.textContent;
  let focus = /** @type {string | null | undefined} */ (null);
  const node = rebuilt(pane, data, () => {
    if (node.contains(document.activeElement)) focus = nameOf(document.activeElement);
    const now = data();
    return now === null || now === undefined ? [] : build(now);
  });
  pane.watch(() => {
    if (!focus || !node.hasChildNodes()) return;
    const again = [...node.querySelectorAll("input, select, button")].find((one) => nameOf(one) === focus);
    if (document.activeElement === document.body && again instanceof HTMLElement)
      again.focus({ preventScroll: true });
    focus = null;
  });
  return node;
}

/** @type {ViewBlock[]} */
const NO_BLOCKS = [];

/**
 * Blocks that Python describes. They have no scene to follow, so they never go stale.
 * @param {DataPane} pane
 * @param {() => ViewBlock[] | undefined} get
 */
export function described(pane, get) {
  const scope = /** @type {Scope} */ (/** @type {unknown} */ ({ board: pane, source: { stale: false } }));
  return blockList(scope, () => get() ?? NO_BLOCKS, el("div", { class: "svm-stack" }));
}

/**
 * The table's rows by class. Where they cannot be drawn, step 1 says why.
 * @param {DataPane} pane
 * @param {Process} process
 * @param {boolean} apart Whether the test rows are put away.
 */
export function picture(pane, process, apart) {
  return described(pane, () => {
    const { source } = process;
    if (!source || process.upTo(apart ? "split" : "outline").turn) return undefined;
    const ask = { source, split: kept.choices.split, apart, lang: pane.setup.lang };
    return process.step("data.picture", ask).result?.blocks;
  });
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} set
 */
export function tick(label, checked, set) {
  const box = el("input", { type: "checkbox", checked });
  box.onchange = () => set(box.checked);
  return el("label", { class: "svm-toggle" }, box, el("span", {}, label));
}

/**
 * @param {string} label
 * @param {[unknown, string][]} options
 * @param {unknown} chosen
 * @param {(value: any) => void} set
 */
export function select(label, options, chosen, set) {
  const node = el(
    "select",
    { "aria-label": label },
    ...options.map(([value, text]) => el("option", { selected: value === chosen }, text)),
  );
  node.onchange = () => set(options[node.selectedIndex][0]);
  return el("label", { class: "svm-field" }, el("span", { class: "svm-quiet" }, label), node);
}

/**
 * What a step without a result is waiting for, as HTML.
 * @param {Speaker} pane
 * @param {import("./requests.js").Requests} process
 * @param {{ahead: number, share: number}} [turn]
 */
export function waitingFor({ words: { t } }, { lost, transfer }, turn) {
  if (lost) return t("data.lost");
  if (transfer)
    return transfer.ahead === null ? t("data.sending") : t("data.no_room", { place: transfer.ahead + 1 });
  return turn?.ahead
    ? t("data.queue", { place: turn.ahead + 1 })
    : t(turn?.share ? "data.searching" : "data.working");
}

/**
 * @param {DataPane} pane
 * @param {Process} process
 * @param {string} label
 * @param {string} name The file's.
 * @param {AskDownload["what"]} what
 */
export function downloader(pane, process, label, name, what) {
  const error = el("span", { class: "svm-error", role: "alert" });
  const save = async () => {
    const { ask } = process.upTo("cell");
    if (!ask || node.ariaBusy) return;
    node.ariaBusy = "true";
    const second = what === "second" ? (kept.file("second") ?? null) : null;
    const turn = await process.finish(
      "data.download",
      { ...ask, what, second, machine: kept.choices.machine, lang: pane.setup.lang },
      () => true,
    );
    node.ariaBusy = null;
    setHtml(error, turn?.fault ? say(pane, `refusal.${turn.fault.code}`, turn.fault.values) : "");
    // Without the mark, Excel does not read accents as UTF-8.
    if (turn?.result)
      download(
        name,
        new Blob([name.endsWith(".csv") ? "\ufeff" : "", turn.result.text], {
          type: "application/octet-stream",
        }),
      );
  };
  const node = button(label, save, { icon: "download", primary: what === "notebook" });
  return el("span", {}, node, error);
}

/**
 * Changes a choice, and drops those that were made on top of it.
 * @param {Pane} pane
 * @param {{split?: Partial<Split>, tuning?: Partial<Tuning>}} changes
 */
export function rechoose(pane, { split, tuning }) {
  const now = kept.choices;
  const later = split ? { machine: null, axes: null, typed: [] } : {};
  kept.choose({
    split: { ...now.split, ...split },
    tuning: { ...now.tuning, ...tuning },
    cell: null,
    ...later,
  });
  pane.redraw();
}
