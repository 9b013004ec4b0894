// Prose as Python writes it. A teacher's text has been through svm_ui/view/markup.py, so only its formulas are raw.

import { linkTo } from "../../canvas/web/address.js";
import { el, setHtml } from "../../canvas/web/ui/dom.js";
import { classIcon } from "../../canvas/web/ui/icons.js";
import { makeTerm } from "./terms.js";

/** @typedef {{renderToString(tex: string, options: object): string}} Katex */

// In characters.
export const LONG_FORMULA = 24;

/** @type {Katex} */
let katex;

/** @type {Glossary} */
const glossary = {};

/**
 * @param {Site} site
 * @param {Glossary} terms
 */
export async function loadProse(site, terms = {}) {
  Object.assign(glossary, terms);
  // Streamlit's build has renamed the exports.
  katex = Object.values(await import(site.katex.href)).find((one) => one.render);
}

const MATH = /<(span|div) class="math (inline|block)"(?: data-plain="([^"]*)")?>([^<]*)<\/\1>([.,;:?!)]*)/g;
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'" };
// A student's own number is set off, and φ has one shape.
const LIVE = "svm-number";
const MACROS = { "\\live": `\\htmlClass{${LIVE}}{#1}`, "\\phi": "\\varphi" };
// So that no rule or space that a formula asks for can cover the screen.
const MAX_EMS = 10;
const MAX_REMEMBERED = 4000;
/** @type {Map<string, string>} */
const remembered = new Map();

/** @type {(escaped: string, kind: string, output: string) => string} */
export function rendered(escaped, kind, output) {
  const tex = escaped.replace(/&(amp|lt|gt|quot|#x27);/g, (_, name) => Reflect.get(ENTITIES, name));
  const trust = (/** @type {{class?: string}} */ command) => command.class === LIVE;
  const options = { displayMode: kind === "block", strict: false, trust, maxSize: MAX_EMS, output };
  try {
    return katex.renderToString(tex, { ...options, macros: { ...MACROS } });
  } catch {
    return `<code class="katex-error">${escaped}</code>`;
  }
}

/** @type {(whole: string, tag: string, kind: string, plain: string | undefined, escaped: string, after: string) => string} */
function typeset(whole, tag, kind, plain, escaped, after) {
  if (!remembered.has(whole)) {
    // A short formula is read aloud better as plain text, and costs half as much without its MathML.
    const named = !!plain?.trim() && kind === "inline";
    const html = rendered(escaped, kind, named ? "html" : "htmlAndMathml");
    const formula = `<${tag} class="math ${kind}"${named ? ` role="img" aria-label="${plain}"` : ""}>${html}</${tag}>`;
    // A line must not break inside a short formula, nor start with its full stop. A long one has to stay breakable.
    const short = kind === "inline" && (plain ?? escaped).length < LONG_FORMULA;
    remembered.set(whole, short ? `<span class="svm-unbroken">${formula}${after}</span>` : formula + after);
  }
  return remembered.get(whole) ?? "";
}

/** @type {(html: string, write: typeof typeset) => string} With each formula written, and the classes' shapes drawn. */
export const typesetBy = (html, write) =>
  html
    .replace(MATH, write)
    .replace(/<span data-class="(-?\d)"><\/span>/g, (_, label) => classIcon(Number(label)));

/** @param {string} html As Python wrote it. */
export function rich(html) {
  if (!html.includes("<")) return html;
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const drawn = remembered.get(html) ?? typesetBy(html, typeset);
  remembered.set(html, drawn);
  return drawn;
}

/**
 * @param {Site} site
 * @param {string} html
 */
export function prose(site, html) {
  const node = setHtml(el("div", { class: "svm-text" }), rich(html));
  // What may scroll sideways has to be within the keyboard's reach.
  for (const wide of node.querySelectorAll(".katex-display, table, pre")) wide.setAttribute("tabindex", "0");
  for (const link of node.querySelectorAll("a")) {
    const path = link.getAttribute("href") ?? "";
    if (/^https?:/i.test(path)) Object.assign(link, { target: "_blank", rel: "noopener" });
    else if (path.startsWith("#")) {
      const { term, html } = glossary[path.slice(1)];
      makeTerm(link, () => [el("b", {}, term), prose(site, html)]);
    } else link.replaceWith(linkTo(site.base, path, ...link.childNodes));
  }
  return node;
}

/**
 * Prose that is one tap away, and is typeset only then.
 * @param {Site} site
 * @param {string} title
 * @param {string} html
 */
export function folded(site, title, html) {
  const node = el("details", { class: "svm-folded" }, setHtml(el("summary"), rich(title)));
  node.addEventListener("toggle", () => node.append(prose(site, html)), { once: true });
  return node;
}
