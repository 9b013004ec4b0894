// The scene on screen as a link and a QR code, as a task, as a frame for another site, and as files.

import { embedBox } from "../../canvas/web/panels/embed.js";
import { linkBox } from "../../canvas/web/panels/link.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { downloadsPanel } from "./downloads.js";
import { taskForm } from "./task.js";

/**
 * @param {Board} board
 * @param {boolean} asTask True to open on the form of a teacher's task.
 */
export function sharePanel(board, asTask = false) {
  const { t } = board.words;
  const remark = el("p", { class: "svm-quiet" });
  const box = linkBox(board, t("share.link"), remark);
  const changed = () => {
    // At once, because Copy may be tapped before the next frame.
    box.expire();
    shown = undefined;
    board.redraw();
  };
  const { node: task, read } = taskForm(board, changed, asTask);
  const frame = embedBox(board, "SVM Lab", () => shown?.url ?? "");
  const embed = el("details", {}, el("summary", {}, t("embed.offer")), frame);
  const node = el("div", { class: "svm-stack" }, box.node, el("div", {}, task, embed), downloadsPanel(board));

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
    board.redraw();
    if (!link) return box.expire();
    box.show(link);
    setText(remark, !link.url ? t("share.failed") : !link.qr ? t("share.too_long") : "");
  });
  return node;
}
