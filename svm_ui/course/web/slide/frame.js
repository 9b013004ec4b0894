// What every slide has: a title, and at its foot the buttons that a clicker stands in for.

import { isPresenting } from "../../../canvas/web/address.js";
import { button } from "../../../canvas/web/ui/controls.js";
import { el, setHtml } from "../../../canvas/web/ui/dom.js";
import { advance } from "../clicker.js";

/**
 * shell/slide.css does the rest. A frame in another site has neither title nor clicker.
 * @param {Board} board
 * @param {string} title HTML.
 * @param {...HTMLElement} tools
 */
export function asSlide(board, title, ...tools) {
  const { t } = board.words;
  const heading = setHtml(el("h2", { class: "svm-title" }), title);
  const back = button(t("tool.back"), () => advance(-1), { icon: "previous", bare: true });
  const forward = button(t("tool.forward"), () => advance(1), { icon: "next", bare: true });
  board.root.classList.add("svm-slide");
  if (isPresenting()) board.main.prepend(heading);
  board.top.prepend(
    el("div", { class: "svm-presses" }, ...(isPresenting() ? [back, forward] : []), ...tools),
  );
  return { heading, forward };
}
