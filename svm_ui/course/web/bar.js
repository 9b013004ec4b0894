// The ways from step to step. They only change the address, and the page follows that.

import { addressWith, goTo, linkTo } from "../../canvas/web/address.js";
import { button } from "../../canvas/web/ui/controls.js";
import { el, setAttribute } from "../../canvas/web/ui/dom.js";
import { shareButton } from "./share.js";
import { Walk } from "./walk.js";
import { Work } from "./work.js";

/**
 * A step's name for a screen reader or a tooltip.
 * @param {Pane} pane
 * @param {Stop} stop
 * @param {boolean} done
 */
export function describe({ words: { t } }, { title, optional }, done) {
  const notes = [optional && t("course.optional"), done && t("course.done")].filter(Boolean);
  return notes.length ? `${title} (${notes.join(", ")})` : title;
}

/**
 * @param {Pane} pane
 * @param {string} lesson Its name.
 * @param {{part: string, mark: string, short?: string, optional?: boolean, name(): string, done(): boolean}[]} steps
 * @param {string} open
 * @param {() => unknown} onward
 * @param {...HTMLElement} more
 */
export function barOf(pane, lesson, steps, open, onward, ...more) {
  const { t } = pane.words;
  const buttons = steps.map(({ part, mark, short = "", optional, name, done }) => {
    const look = { "aria-pressed": String(part === open), "data-part": part, "data-optional": optional };
    const node = el(
      "button",
      { type: "button", ...look },
      el("span", { class: "svm-step-number" }, mark),
      el("span", {}, short),
    );
    node.onclick = () => goTo(addressWith({ part }));
    pane.watch(() => {
      setAttribute(node, "data-done", done());
      for (const attribute of ["aria-label", "title"]) setAttribute(node, attribute, name());
    });
    return node;
  });
  const next = button(t("course.next"), onward, { icon: "next" });
  next.classList.add("svm-next");
  next.dataset.testid = "svm-next";
  const group = el(
    "div",
    { class: "svm-choice", role: "group", "aria-label": t("course.steps") },
    ...buttons,
  );
  const scrolling = el("div", {}, linkTo(pane.site.base, "learn", `‹\u00a0${lesson}`), group);
  // On a phone the row scrolls, and opens with this step in its middle.
  requestAnimationFrame(() => {
    const { offsetLeft, offsetWidth } = buttons[steps.findIndex(({ part }) => part === open)];
    scrolling.scrollLeft = offsetLeft + (offsetWidth - scrolling.clientWidth) / 2;
  });
  return el("nav", { class: "svm-steps" }, scrolling, ...more, next);
}

/**
 * @param {Board} board
 * @param {LessonSetup} lesson
 * @param {Work} work The open step's.
 */
export function stepBar(board, lesson, work) {
  const steps = lesson.stops
    .filter(({ page }) => page === lesson.page)
    .map((stop, k) => {
      const own = stop.part === board.setup.part ? work : new Work(stop);
      return {
        ...stop,
        mark: String(k + 1),
        name: () => `${k + 1}. ${describe(board, stop, own.done)}`,
        done: () => own.done,
      };
    });
  const onward = () => new Walk(board.site.base, lesson.stops).go(1);
  const node = barOf(board, lesson.name, steps, board.setup.part, onward, ...shareButton(board));
  const next = /** @type {HTMLElement} */ (node.lastElementChild);
  board.watch(() => next.classList.toggle("svm-primary", work.done));
  return node;
}
