// The blocks of svm_ui/view/blocks.py. Each is made once, and reads its description anew in every frame.

import { marginOf, supportCount } from "../../../canvas/web/panels/headline.js";
import { pointTable } from "../../../canvas/web/panels/solution.js";
import { readout, tiles } from "../../../canvas/web/ui/controls.js";
import { el, plain, setAttribute, setHtml } from "../../../canvas/web/ui/dom.js";
import { line } from "../../../canvas/web/ui/formula.js";
import { paint } from "../../../canvas/web/ui/theme.js";
import { rich } from "../prose.js";
import { formBlock, quizBlock } from "./answers.js";
import { chartBlock } from "./chart.js";
import { apply, buttonsBlock, isPressed, playerBlock, sliderBlock } from "./controls.js";

const NOTES = {
  plain: "",
  quiet: "svm-quiet",
  message: "svm-message",
  warning: "svm-message svm-warning",
  card: "svm-card svm-prose",
  given: "svm-card svm-prose",
};
const GROUPS = { card: "svm-card", pair: "svm-pairs", aside: "svm-stack svm-aside", folded: "svm-stack" };
// These say what Python computed, so they fade while it has yet to see the scene.
const FADING = ["formula", "note", "grid", "table", "bars", "form"];

/** @type {Record<string, (model: Model, scene: Scene) => number | null>} */
const PREVIEWS = {
  margin: marginOf,
  norm: (model) => model.wNorm,
  b: (model) => model.b,
  support: supportCount,
  errors: (model) => model.errors,
  f: (model, scene) => model.f(scene.probe),
};

/** @type {(scope: Scope, tile: ViewTile) => {name: string, value: string, detail?: string, stale?: boolean}} */
function tile({ board, source, drawing }, { name, value, live, detail }) {
  const said = { name: rich(name), value: rich(value), detail: rich(detail ?? "") };
  if (!source.stale) return said;
  const { model, words } = board;
  const now = drawing.preview?.()[live] ?? (model?.converged ? PREVIEWS[live]?.(model, board.scene) : null);
  if (now === null || now === undefined) return { ...said, stale: true };
  return { name: said.name, value: typeof now === "string" ? now : `≈ ${words.tidy(now, 3)}` };
}

/** @type {(cell: string, cells: string[]) => string} */
const cellsOf = (cell, cells) => cells.map((html) => `<${cell}>${rich(html)}</${cell.slice(0, 2)}>`).join("");

/** @type {(scope: Scope, get: () => ViewTable) => HTMLElement} */
function table({ board }, get) {
  /** @type {(k: number) => string} */
  const lit = (k) => (get().lit.includes(k) ? '<span data-lit="true"></span>' : "");
  if (get().ofPoints)
    return pointTable(board, get().heads.map(rich), () =>
      get().rows.length === board.scene.points.length
        ? (i) => get().rows[i].map((html, k) => (k ? "" : lit(i)) + rich(html))
        : null,
    );
  const html = () => {
    const { heads, rows } = get();
    const body = rows.map(([first, ...rest], k) => `<tr>${cellsOf("td", [lit(k) + first, ...rest])}</tr>`);
    const head = heads.length ? `<thead><tr>${cellsOf('th scope="col"', heads)}</tr></thead>` : "";
    return `<table class="svm-table">${head}<tbody>${body.join("")}</tbody></table>`;
  };
  return readout(board, html, "svm-scroll");
}

/** @type {(scope: Scope, get: () => ViewGrid) => HTMLElement} */
function grid({ board }, get) {
  const rows = get().cells.map((cells, i) => {
    const head = el("th", { scope: "row" });
    const nodes = cells.map(({ option }, j) => {
      const node = option ? el("button", { type: "button", "data-option": option.name }) : el("div");
      const now = () => get().cells[i][j];
      if (option) node.onclick = () => apply(board, now().option ?? option);
      board.watch(() => {
        const { text, detail, colour, strength, option } = now();
        setHtml(node, `<b>${rich(text ?? "")}</b>${detail ? `<small>${rich(detail)}</small>` : ""}`);
        const tint = Math.round(255 * Math.min(1, Math.max(0, strength)))
          .toString(16)
          .padStart(2, "0");
        setAttribute(node, "style", `background: ${paint(board.theme, colour)}${tint}`);
        if (option) setAttribute(node, "aria-pressed", isPressed(board, option));
        if (option) setAttribute(node, "aria-label", plain(rich(option.text)));
      });
      return el("td", {}, node);
    });
    const node = el("tr", {}, head, ...nodes);
    board.watch(() => {
      setHtml(head, rich(get().rows[i]));
      setAttribute(node, "data-lit", get().lit.includes(i));
    });
    return node;
  });
  const [caption, head] = [el("caption"), el("tr")];
  board.watch(() => {
    caption.textContent === get().label || caption.replaceChildren(get().label);
    setHtml(head, `<td></td>${cellsOf('th scope="col"', get().columns)}`);
  });
  const bare = get()
    .cells.flat()
    .every(({ text }) => text === null);
  return el(
    "table",
    { class: "svm-matrix", "data-bare": bare },
    caption,
    el("thead", {}, head),
    el("tbody", {}, ...rows),
  );
}

/** @type {(scope: Scope, get: () => ViewBars) => HTMLElement} */
function bars({ board }, get) {
  /** @param {ViewShare} part */
  const stretch = ({ share, colour, text }) =>
    `<span style="width: ${(100 * share).toFixed(1)}%; background: ${paint(board.theme, colour)}${text ? "80" : ""}">${rich(text ?? "")}</span>`;
  /** @param {ViewBar} bar */
  const one = ({ name, value, parts }) =>
    `<span>${rich(name)}</span><span class="svm-bar">${parts.map(stretch).join("")}</span><span>${rich(value)}</span>`;
  return readout(board, () => get().bars.map(one).join(""), "svm-bars");
}

/** @type {(scope: Scope, get: () => ViewGroup) => HTMLElement} */
function group(scope, get) {
  const inner = blockList(scope, () => get().blocks, el("div", { class: GROUPS[get().look] }));
  if (get().look !== "folded") return inner;
  return el("details", {}, setHtml(el("summary"), rich(get().title ?? "")), inner);
}

/** @type {{[Type in ViewBlock["type"]]: (scope: Scope, get: () => Extract<ViewBlock, {type: Type}>, large: boolean) => HTMLElement}} */
const BLOCKS = {
  tiles: (scope, get) => tiles(scope.board, () => get().tiles.map((one) => tile(scope, one))),
  formula: ({ board }, get) => readout(board, () => line(...get().parts.map(rich)), "svm-math svm-centred"),
  note: ({ board }, get) =>
    el(
      "div",
      { "aria-live": get().look === "message" && "polite" },
      readout(board, () => rich(get().text), NOTES[get().look]),
    ),
  items({ board }, get) {
    const node = el("ol", { class: "svm-results svm-prose" });
    board.watch(() => setHtml(node, cellsOf("li", get().items)));
    return node;
  },
  drawing: ({ drawing }) => drawing.node ?? el("div"),
  grid,
  table,
  bars,
  group,
  chart: chartBlock,
  slider: sliderBlock,
  player: playerBlock,
  buttons: buttonsBlock,
  quiz: quizBlock,
  form: formBlock,
};

/** @type {(block: ViewBlock) => unknown} What a block's element is built from, and cannot change afterwards. */
function shapeOf(block) {
  const { name, look, label, stops, options, ofPoints, heads, cells, title } = /** @type {any} */ (block);
  const names = options?.map((/** @type {ViewOption} */ option) => option.name);
  const slid = block.type === "slider" && [stops, label];
  return [
    block.type,
    name,
    look,
    slid,
    names,
    ofPoints && heads,
    cells?.length,
    cells?.[0]?.length,
    title,
    block.type === "chart" && label,
  ];
}

/**
 * Keeps a node's children as the blocks say. One that stays is not moved, since a finger may be on it.
 * @param {Scope} scope
 * @param {() => ViewBlock[]} get
 * @param {HTMLElement} node
 * @param {boolean} [large] True in the plot's place.
 */
export function blockList(scope, get, node, large = false) {
  /** @type {Map<string, {block: ViewBlock, node?: HTMLElement}>} */
  const made = new Map();
  let shown = /** @type {ViewBlock[] | null} */ (null);
  /** @type {HTMLElement[]} */
  let fading = [];
  scope.board.watch(() => {
    if (get() !== shown) {
      shown = get();
      const shapes = shown.map((block) => JSON.stringify(shapeOf(block)));
      const nodes = shown.map((block, k) => {
        const key = shapes[k] + shapes.slice(0, k).filter((shape) => shape === shapes[k]).length;
        const entry = Object.assign(made.get(key) ?? { block }, { block });
        made.set(key, entry);
        entry.node ??= BLOCKS[block.type](scope, () => /** @type {never} */ (entry.block), large);
        return entry.node;
      });
      for (const child of [...node.children])
        if (!nodes.includes(/** @type {HTMLElement} */ (child))) child.remove();
      for (const [k, child] of nodes.entries())
        if (node.children[k] !== child) node.insertBefore(child, node.children[k] ?? null);
      fading = nodes.filter((_, k) => FADING.includes(get()[k].type));
    }
    for (const child of fading) child.toggleAttribute("data-stale", scope.source.stale);
  });
  return node;
}
