// The playground, with a welcome for whoever comes for the first time.

import { linkTo, namesAScene } from "../../canvas/web/address.js";
import { boardPage } from "../../canvas/web/board.js";
import { isTask } from "../../canvas/web/history.js";
import { store } from "../../canvas/web/store/index.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setHtml } from "../../canvas/web/ui/dom.js";
import { goLive } from "../../course/web/live.js";
import { showCodeOf } from "./code.js";
import { playground } from "./layout.js";

/** @param {Board} board */
function welcome(board) {
  const { t } = board.words;
  const seen = () => store.update("welcome", "", {});
  const [learn, teach] = ["learn", "teach"].map((page) =>
    linkTo(board.site.base, page, t(`welcome.${page}`)),
  );
  [learn.className, teach.className] = ["svm-button svm-primary", "svm-button"];
  const explore = button(t("welcome.explore"), () => {
    node.remove();
    board.plot.surface.focus({ preventScroll: true });
  });
  const node = el(
    "div",
    { class: "svm-welcome" },
    setHtml(el("p"), t("welcome.what")),
    row(learn, explore, teach),
  );
  // It stays until the next visit, so that the plot does not move under the first tap.
  for (const way of [learn, explore, teach, board.plot.surface]) way.addEventListener("click", seen);
  return node;
}

export default boardPage((board) => {
  const activity = playground(board);
  if (!store.get("welcome") && !namesAScene() && !isTask(board.scene)) board.root.prepend(welcome(board));
  showCodeOf(board);
  goLive({ board });
  return activity;
});
