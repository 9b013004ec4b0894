// Formulas for a file that is read with no scripts and no network. MathML needs no font, and takes little room.

import { el, setHtml } from "../../canvas/web/ui/dom.js";
import { LONG_FORMULA, rendered, typesetBy } from "../../course/web/prose.js";

/** @type {Record<string, string>} */
const ALPHABETS = {
  script: "𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵",
  "double-struck": "𝔸𝔹ℂ𝔻𝔼𝔽𝔾ℍ𝕀𝕁𝕂𝕃𝕄ℕ𝕆ℙℚℝ𝕊𝕋𝕌𝕍𝕎𝕏𝕐ℤ",
};
/** @type {Record<string, string>} Each accent as KaTeX writes it, and as it joins a letter. */
const ACCENTS = { "¸": "\u0327", ˊ: "\u0301", ˋ: "\u0300", "^": "\u0302", "~": "\u0303", "¨": "\u0308" };

/** @type {(mathml: string) => string} Chrome has only MathML's core, and KaTeX writes for the whole of it. */
const forChrome = (mathml) =>
  mathml
    .replace(
      /<mi mathvariant="(script|double-struck)">([A-Z])/g,
      (_, style, letter) => `<mi>${[...ALPHABETS[style]][letter.charCodeAt(0) - 65]}`,
    )
    .replace(
      /<mover accent="true"><mtext>(\p{L})<\/mtext><mo[^>]*>([¸ˊˋ^~¨])<\/mo><\/mover>/gu,
      (_, letter, accent) => `<mtext>${(letter.replace("ı", "i") + ACCENTS[accent]).normalize()}</mtext>`,
    )
    // A sign, a norm's bars and a function's name are spaced as TeX does.
    .replace(
      /(?<=<mo[^>]*>(?:[=≤≥≈≠(,;{[]|&[lg]t;)<\/mo>(?:<mtext>\s<\/mtext>)?<mo)(?=>[+−±])/g,
      ' form="prefix"',
    )
    .replace(/<mo(?= stretchy="false">[∥∣])/g, '<mo lspace="0" rspace="0"')
    .replace(/<mo(?=>\u2061<\/mo>(?!<mo))/g, '<mo rspace=".17em"')
    // A large bracket would not grow while it alone carried an exponent.
    .replace(/(?<=<msup>|<msub>|<msubsup>)<mo [^>]*minsize[^>]*>.<\/mo>/g, "<mrow><mi></mi>$&</mrow>");

/** @type {(math: Element) => string} Browsers never break a line inside MathML, so a long formula goes in pieces. */
function inPieces(math) {
  let [html, depth] = ["", 0];
  for (const { outerHTML, textContent } of math.children) {
    const sign = textContent?.length === 1 ? textContent : " ";
    depth += Number("([{".includes(sign)) - Number(")]}".includes(sign));
    const ends = "=≤≥≈<>⇒".includes(sign) || (!depth && "+−,;".includes(sign));
    html += outerHTML + (ends ? "<mrow></mrow></math><wbr><math>" : "");
  }
  return html;
}

/** @type {Parameters<typeof typesetBy>[1]} */
function asMathml(_, __, kind, plain, escaped, after) {
  const html = forChrome(rendered(escaped, kind, "mathml"));
  const [, inner] = html.match(/<semantics>(.*)<annotation /s) ?? [];
  if (inner === undefined) return html + after;
  if (kind === "block") return `<div class="display"><math display="block">${inner}</math></div>${after}`;
  const math = setHtml(el("div"), `<math>${inner}</math>`).querySelector("math > mrow") ?? el("div");
  if ((plain ?? escaped).length >= LONG_FORMULA) return `<math>${inPieces(math) || inner}</math>${after}`;
  const formula = `<math>${math.innerHTML || inner}</math>`;
  return after ? `<span class="svm-whole">${formula}${after}</span>` : formula;
}

/** @type {(html: string) => string} `loadProse` must have been awaited. */
export const forPaper = (html) => typesetBy(html, asMathml);
