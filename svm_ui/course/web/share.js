// What a step can be taken away as: a link with its QR code, a figure, and a frame for another site.

import { linkBox, linkKeeper } from "../../canvas/web/panels/link.js";
import { button, field, row } from "../../canvas/web/ui/controls.js";
import { download, el, plain } from "../../canvas/web/ui/dom.js";
import { figureOf } from "./figure.js";
import { rich } from "./prose.js";

const FRAME_HEIGHT = 780;

/**
 * @param {string} url
 * @param {string} title
 */
function snippet(url, title) {
  // Community Cloud lets itself be framed only with `embed`.
  const src = `${url}&alone=true&embed=true`;
  return el("iframe", { src, title, width: "100%", height: FRAME_HEIGHT, style: "border: 0" }).outerHTML;
}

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
    const code = el("textarea", { rows: 4, readonly: true, "data-testid": "svm-snippet" });
    code.onfocus = () => code.select();
    linkKeeper(
      board,
      box,
      () => (dialog.open ? { part, lang } : null),
      (url) => {
        code.value = url && snippet(url, title);
      },
    );
    const save = async () => download(`svm-${page}-${part}.png`, await figureOf(board, title));
    const figure = part === "recap" ? [] : [button(t("share.figure"), save, { icon: "download" })];
    dialog.append(
      el(
        "div",
        { class: "svm-stack" },
        el("h2", {}, t("share.title")),
        box.node,
        field(t("share.snippet"), code),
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
