// Lines that may be too many for one screen. They keep their size, and go on to another page.

import { el, setAttribute } from "../../../canvas/web/ui/dom.js";

export class Lines {
  node = el("div", { class: "svm-lines" });
  #observer;

  /**
   * @param {Pane} pane
   * @param {HTMLElement[]} lines
   */
  constructor(pane, lines = []) {
    // A formula grows when its font arrives.
    this.#observer = new ResizeObserver(() => pane.redraw());
    pane.onDestroy(() => this.#observer.disconnect());
    this.replace(lines);
  }

  /** @param {HTMLElement[]} lines */
  replace(lines) {
    this.#observer.disconnect();
    this.node.replaceChildren(...lines.map((line) => el("div", { "data-shown": "false" }, line)));
    for (const node of [this.node, ...this.node.children]) this.#observer.observe(node);
  }

  get length() {
    return this.node.children.length;
  }

  /** The page of each line. A rule starts a page, and a heading stays with what follows it. */
  get #pages() {
    const lines = [...this.node.children];
    const heights = lines.map((line) => line.getBoundingClientRect().height);
    let [page, used] = [0, 0];
    return lines.map((line, k) => {
      const needs = heights[k] + (line.querySelector("h1, h2, h3, h4") ? (heights[k + 1] ?? 0) : 0);
      const ruled = lines[k - 1]?.querySelector("hr") && heights[k];
      if (used && (ruled || used + needs > this.node.clientHeight + 0.5)) [page, used] = [page + 1, 0];
      used += heights[k];
      return page;
    });
  }

  get pageCount() {
    return this.pagesUpTo(-1);
  }

  /** @param {number} line As `at` takes it. */
  pagesUpTo(line) {
    return (this.#pages.at(line) ?? 0) + 1;
  }

  /** @param {number} page */
  showPage(page) {
    this.showUpTo(this.#pages.findLastIndex((one) => one <= page));
  }

  /** @param {number} last The line to show, with those before it on its page. -1 for none. */
  showUpTo(last) {
    const pages = this.#pages;
    for (const [k, line] of [...this.node.children].entries())
      setAttribute(line, "data-shown", k <= last && pages[k] === pages[last]);
  }
}
