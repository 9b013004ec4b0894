// The playground, with a welcome for whoever comes for the first time or comes back to the course.

import { followPart, isFigure, isPresenting, linkTo, namesAScene } from "../../canvas/web/address.js";
import { Board } from "../../canvas/web/board.js";
import { isTask } from "../../canvas/web/history.js";
import { slideStore, store } from "../../canvas/web/store/index.js";
import { button } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../canvas/web/ui/dom.js";
import { goLive } from "../../course/web/live.js";
import { asSlide } from "../../course/web/slide/frame.js";
import { showCodeOf } from "./code.js";
import { playground } from "./layout.js";

/** @param {Board} board What an SVM is, until the first visit is over, and the way into the course. */
function welcome(board) {
  const { t } = board.words;
  const { stop } = store.value("place");
  const way = linkTo(
    board.site.base,
    stop.replace(".", "?part=") || "idea",
    t(`welcome.${stop ? "continue" : "learn"}`),
  );
  way.className = "svm-button svm-primary";
  const said = stop ? "back" : store.get("welcome") ? "" : "what";
  // The words stay until the next visit, so that the plot does not move under the first tap.
  for (const node of [way, board.plot.surface])
    node.addEventListener("click", () => store.update("welcome", "", {}));
  return said ? [el("div", { class: "svm-welcome" }, setHtml(el("p"), t(`welcome.${said}`)), way)] : [];
}

/** @param {Board} board On a slide the tabs are behind a button, and then take the controls' place. */
function onSlide(board) {
  const { t } = board.words;
  const swap = () => setAttribute(more, "aria-pressed", board.root.toggleAttribute("data-more"));
  const more = button(t("tab.more"), swap, { icon: "text", bare: true });
  asSlide(board, t("title"), ...(isPresenting() ? [more] : []));
}

/** @param {Board} board */
function layOut(board) {
  const slide = isPresenting() || isFigure();
  if (slide) onSlide(board);
  const activity = playground(board);
  showCodeOf(board);
  if (!slide && !namesAScene() && !isTask(board.scene)) board.guide.append(...welcome(board));
  goLive({ board });
  return activity;
}

/** @type {LoadPage<Setup>} */
export default async (site, setup) => () => {
  /** @type {Board | undefined} */
  let board;
  const stop = followPart(() => {
    board?.destroy();
    // A scene in another site's frame must not take the place of the visitor's own.
    board = new Board(site, { ...setup, store: isFigure() ? slideStore : store }).start(layOut);
  });
  return {
    restyle: () => board?.restyle(),
    destroy() {
      stop();
      board?.destroy();
    },
  };
};
