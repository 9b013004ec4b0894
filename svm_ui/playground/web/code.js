// The scene as a short program, in the expander at the foot of the page. It follows the scene while that is open.

import { copyFrom } from "../../canvas/web/panels/link.js";
import { certified } from "../../canvas/web/panels/solution.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";

const node = el("div", { class: "svm svm-program" });
let redraw = () => {};

/** @param {Board} board */
export function showCodeOf(board) {
  const { t, lang } = board.words;
  const box = el("textarea", { readonly: true, wrap: "off", "aria-label": t("program.label") });
  const said = el("span", { class: "svm-quiet", role: "status" });
  const toClipboard = async () =>
    setText(said, t((await copyFrom(box)) ? "program.copied" : "program.by_hand"));
  const copy = button(t("link.copy"), toClipboard, { icon: "copy" });
  const program = el("div", { class: "svm-stack" }, box, row(copy, said));
  const unsolved = el("p", { class: "svm-message" }, t("program.unsolved"));
  node.replaceChildren(program, unsolved);
  redraw = () => board.redraw();
  board.watch(() => {
    if (!node.isConnected) return;
    node.dataset.theme = board.theme.dark ? "dark" : "light";
    const scene = certified(board)?.scene;
    const text = scene && board.replyTo("program", { scene, lang, form: "short" })?.text;
    copy.disabled = !text;
    if (board.settled) [program.hidden, unsolved.hidden] = [!text, !!text];
    else unsolved.hidden = true;
    if (!text || text === box.value) return;
    Object.assign(box, { value: text, rows: text.split("\n").length });
    setText(said, "");
  });
}

/** @param {{parentElement: HTMLElement}} host */
export function render({ parentElement }) {
  if (node.parentElement !== parentElement) parentElement.replaceChildren(node);
  redraw();
}
