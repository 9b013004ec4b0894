// What a step can be taken away as: a link with its QR code, a figure, and a frame for another site.

import { embedBox } from "../../canvas/web/panels/embed.js";
import { linkBox, linkKeeper } from "../../canvas/web/panels/link.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { download, el, plain } from "../../canvas/web/ui/dom.js";
import { figureOf } from "./figure.js";
import { rich } from "./prose.js";

/**
 * @param {Board} board
 * @returns {HTMLElement[]} The button and its dialog.
 */
export function shareButton(board) {
  const { t } = board.words;
  const { page, part, lang } = board.setup;
  const title = plain(rich(/** @type {Setup & StepSetup} */ (board.setup).title));
  const dialog = el("dialog", { class: "svm-dialog", "aria-label": t("share.title") });
  const fill = () => {
    const box = linkBox(board, t("share.link"), el("p", { class: "svm-quiet" }, t("share.fresh")));
    let address = "";
    linkKeeper(
      board,
      box,
      () => (dialog.open ? { part, lang } : null),
      (url) => {
        address = url;
      },
    );
    const embed = embedBox(
      board,
      title,
      () => address,
      part === "recap" ? ["step"] : ["quarto", "moodle", "step"],
    );
    const save = async () => download(`svm-${page}-${part}.png`, await figureOf(board, title));
    const figure = part === "recap" ? [] : [button(t("share.figure"), save, { icon: "download" })];
    dialog.append(
      el(
        "div",
        { class: "svm-stack" },
        el("h2", {}, t("share.title")),
        box.node,
        embed,
        row(
          ...figure,
          button(t("link.close"), () => dialog.close()),
        ),
      ),
    );
  };
  const open = () => {
    if (!dialog.children.length) fill();
    dialog.showModal();
    board.redraw();
  };
  return [button(t("share.title"), open, { icon: "share", bare: true }), dialog];
}
