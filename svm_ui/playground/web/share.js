// A link and a QR code for the scene on screen.

import { linkBox } from "../../canvas/web/panels/link.js";
import { el, setText } from "../../canvas/web/ui/dom.js";

/**
 * What goes with the link. A teacher's form also has `read`, for what it adds to the scene.
 * @typedef {(board: Board, changed: () => void) => {node: HTMLElement, read?: () => Changes & {projector: boolean}}} TaskForm
 */

/**
 * @param {Board} board
 * @param {TaskForm} form
 */
export function sharePanel(board, form) {
  const { t } = board.words;
  const remark = el("p", { class: "svm-quiet" });
  const box = linkBox(board, t("share.link"), remark);
  const { node: more, read = () => ({ projector: false }) } = form(board, () => {
    // At once, because Copy may be tapped before the next frame.
    box.expire();
    shown = undefined;
    board.redraw();
  });
  const node = el("div", { class: "svm-stack" }, box.node, more);

  /** @type {Reply<"link"> | null | undefined} */
  let shown;
  board.watch(() => {
    if (node.hidden) return;
    const [base, { projector, ...task }] = [box.address(), read()];
    const ask = { scene: { ...board.scene, ...task }, lang: board.setup.lang, projector };
    const link =
      base && board.scene === board.history.committed ? board.replyTo("link", { base, ...ask }) : null;
    if (link === shown) return;
    shown = link;
    if (!link) return box.expire();
    box.show(link);
    setText(remark, !link.url ? t("share.failed") : !link.qr ? t("share.too_long") : "");
  });
  return node;
}
