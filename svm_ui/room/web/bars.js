// Counts of students as bars.

import { el } from "../../canvas/web/ui/dom.js";

/**
 * @param {string} label Plain text.
 * @param {{count: number, of: number, tone?: string, name?: string}[]} counts One bar each, such as two votes'.
 */
export function countBars(label, counts) {
  const bars = counts.map(({ count, of, tone = "plain", name = "" }) => {
    const style = `width: ${of && (100 * count) / of}%; background: var(--${tone === "plain" ? "fill" : tone})`;
    const bar = el("span", { class: "svm-bar" }, el("span", { style }));
    return el("span", { class: "svm-tally-bar" }, el("small", {}, name), bar, el("b", {}, String(count)));
  });
  return el("div", { class: "svm-tally" }, el("span", {}, label), ...bars);
}
