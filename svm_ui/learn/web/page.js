// The course map, the review, the glossary and the formula sheet.

import { Pane } from "../../canvas/web/pane.js";
import { partsPage } from "../../canvas/web/parts.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { loadProse, prose } from "../../course/web/prose.js";
import { courseMap } from "./map.js";
import { review } from "./review.js";

/** @type {(text: string) => string} So that "regularizacao" finds "Regularização". */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {LearnPane} pane */
function glossary({ site, setup, words: { t } }) {
  const entries = Object.values(setup.glossary).sort((a, b) => a.term.localeCompare(b.term, setup.lang));
  const items = entries.map(({ term, html }) =>
    el("div", {}, el("dt", {}, term), el("dd", {}, prose(site, html))),
  );
  const list = el("dl", { class: "svm-glossary" }, ...items);
  const box = el("input", {
    type: "text",
    role: "searchbox",
    placeholder: t("search"),
    "aria-label": t("search"),
  });
  const none = el("p", { role: "status" });
  box.oninput = () => {
    const wanted = folded(box.value).split(/\s+/);
    /** @type {(node: Element | null) => boolean} */
    const has = (node) => wanted.every((word) => folded(node?.textContent ?? "").includes(word));
    // The term itself comes before the definitions that mention it.
    list.replaceChildren(
      ...new Set([...items.filter((item) => has(item.firstElementChild)), ...items.filter(has)]),
    );
    setText(none, list.children.length ? "" : t("no_term"));
  };
  return [row(box, none), list];
}

/** @type {LoadPage<LearnSetup>} */
export default async function load(site, setup) {
  await loadProse(site, setup.glossary);
  /** @type {(build: (pane: Pane<LearnSetup>) => HTMLElement[]) => () => Pane<LearnSetup>} */
  const part = (build) => () => {
    const pane = new Pane(site, setup);
    pane.root.append(...build(pane));
    return pane;
  };
  const parts = {
    map: part(courseMap),
    review: part((pane) => review(pane, "exam")),
    today: part((pane) => review(pane, "daily")),
    glossary: part(glossary),
    formulas: part(({ words }) => [
      row(button(words.t("print"), () => print(), { icon: "download" })),
      el(
        "div",
        { class: "svm-sheet" },
        el("h2", {}, words.t("sheet")),
        ...setup.sheet.map((html) => prose(site, html)),
      ),
    ]),
  };
  // A review has no tabs, since the glossary and the formulas are the book that it keeps closed.
  return partsPage(parts, [["map"], ["glossary"], ["formulas"]]);
}
