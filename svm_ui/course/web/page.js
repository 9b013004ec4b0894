// A lesson's page. The step on screen is always the one that the address names.

import { followPart, isFigure, isPresenting } from "../../canvas/web/address.js";
import { button } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { stepBar } from "./bar.js";
import { loadLesson } from "./lesson.js";
import { forReading } from "./reading.js";
import { wayBack } from "./revisit.js";
import { Walk } from "./walk.js";

/** @type {LoadPage<LessonSetup>} */
export default async function load(site, lesson) {
  /** @type {typeof import("./slide/open.js") | undefined} A phone has no use for it. */
  let slides;
  const isSlide = () => isPresenting() || isFigure();
  const loadSlides = async () => {
    if (isSlide()) slides ??= await import("./slide/open.js");
  };
  const [open] = await Promise.all([loadLesson(site, lesson), loadSlides()]);

  /** @type {Layout} */
  const layout = (scope, work) => {
    forReading(scope, work);
    const { board, closing } = scope;
    const back = wayBack(board);
    const next = button(board.words.t("course.go_on"), () => new Walk(site.base, lesson.stops).go(1), {
      primary: true,
    });
    if (back.length) board.main.prepend(...back);
    else board.main.before(stepBar(board, lesson, work));
    closing.append(
      ...(back.length ? wayBack(board, "") : [el("div", { class: "svm-row svm-onwards" }, next)]),
    );
  };
  return () => {
    /** @type {Board | undefined} */
    let board;
    let turn = 0;
    /** @param {string} part */
    const show = async (part) => {
      const mine = ++turn;
      if (isSlide() && !slides) await loadSlides();
      if (mine !== turn) return;
      const { activeElement } = document;
      const focus =
        board?.root.contains(activeElement) &&
        (activeElement?.matches("[data-testid=svm-next]")
          ? "[data-testid=svm-next]"
          : ".svm-steps [aria-pressed=true]");
      const scrolled = !!board && board.root.getBoundingClientRect().top < 0;
      const [before, reopen] = [board, () => show(part)];
      board?.destroy();
      board =
        slides && isSlide()
          ? slides.openSlide(site, lesson, part, open, reopen, before)
          : open(site, part, { layout, reopen });
      if (scrolled) board.root.scrollIntoView();
      // The control that had the focus is gone.
      if (focus)
        /** @type {HTMLElement | null} */ (board.root.querySelector(focus))?.focus({ preventScroll: true });
    };
    const stop = followPart(show);
    return {
      restyle: () => board?.restyle(),
      destroy() {
        turn++;
        stop();
        board?.destroy();
      },
    };
  };
}
