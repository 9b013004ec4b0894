// A link to copy, with its QR code, which can fill the screen.

import { newSlot } from "../channel.js";
import { button, field, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { reach } from "./reach.js";

/**
 * The older way needs no HTTPS, and is done before a link that was pressed can leave the page.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 */
export function copyAtOnce(box) {
  box.select();
  box.setSelectionRange(0, box.value.length);
  return document.execCommand("copy");
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @returns {Promise<boolean>} False where the browser refused, and the text is only selected.
 */
export const copyFrom = async (box) =>
  copyAtOnce(box) ||
  !!(await navigator.clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  ));

/**
 * Its text comes into sight only where the browser refuses to copy it.
 * @param {Pane} pane
 * @param {string} label
 * @param {string} text
 * @param {string} done Said once it is copied.
 */
export function copyButton({ words: { t } }, label, text, done) {
  const box = el("textarea", { rows: 4, readonly: true, hidden: true, "aria-label": label }, text);
  const said = el("p", { class: "svm-quiet", role: "status" });
  const copy = async () => {
    box.hidden = false;
    box.hidden = await copyFrom(box);
    if (box.hidden) node.focus({ preventScroll: true });
    said.textContent = box.hidden ? done : t("link.copy_text_by_hand");
  };
  const node = button(label, copy, { icon: "copy" });
  // By then the clipboard may hold something else.
  node.onblur = () => box.hidden && said.replaceChildren();
  return { node, outcome: el("div", { class: "svm-copied" }, said, box) };
}

/**
 * @param {Pane} pane
 * @param {string} label
 * @param {HTMLElement} remark Shown under the buttons.
 * @param {ReturnType<typeof reach>} [shared] For several boxes whose page itself says who can reach them.
 */
export function linkBox(pane, label, remark, shared) {
  const { t } = pane.words;
  const link = el("input", { type: "text", readonly: true, "data-testid": "svm-link" });
  link.onfocus = () => link.select();
  const copied = el("span", { class: "svm-quiet", role: "status" });
  let wanted = false;
  const toClipboard = async () => {
    // The link is being made anew, and is copied when it comes.
    wanted = !link.value;
    if (wanted) return;
    copied.textContent = t((await copyFrom(link)) ? "link.copied" : "link.copy_by_hand");
  };
  const copy = button(t("link.copy"), toClipboard, { icon: "copy", primary: true });
  const [small, large] = [0, 1].map(() => el("img", { class: "svm-qr", alt: t("link.qr") }));
  small.hidden = true;
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: "svm-enlarged", "aria-label": t("link.qr") },
    large,
    button(t("link.close"), close),
  );
  large.onclick = close;
  const enlarge = button(t("link.enlarge"), () => dialog.showModal());
  const others = shared ?? reach(pane);
  const words = el(
    "div",
    { class: "svm-stack" },
    field(label, link),
    row(copy, enlarge, copied),
    remark,
    ...(shared ? [] : [others.node]),
  );
  return {
    node: el("div", { class: "svm-share" }, words, small, dialog),
    address: others.address,
    /** Withdraws the link until the next is ready, so that an outdated one is not copied by mistake. */
    expire() {
      if (!link.value) return;
      [link.value, copied.textContent, enlarge.disabled] = ["", "", true];
      small.toggleAttribute("data-stale", true);
    },
    /** @param {Partial<Link>} link */
    show({ url = "", qr }) {
      [link.value, enlarge.disabled, small.hidden] = [url, !qr, !qr];
      small.toggleAttribute("data-stale", false);
      if (qr) small.src = large.src = qr;
      if (wanted && url) toClipboard();
      wanted = false;
    },
  };
}

/**
 * Keeps a box showing the link to this page with some parameters.
 * @param {Pane} pane
 * @param {Omit<ReturnType<typeof linkBox>, "node">} box
 * @param {() => Record<string, string> | null} query null while the box is out of sight.
 * @param {(url: string) => void} [changed]
 */
export function linkKeeper(pane, box, query, changed) {
  const owner = newSlot();
  /** @type {Reply<"page_link"> | null | undefined} */
  let shown;
  pane.watch(() => {
    const wanted = query();
    const base = wanted && box.address();
    if (!wanted || !base) return;
    const link = pane.replyTo("page_link", { base, query: wanted }, owner);
    if (link === shown) return;
    shown = link;
    if (link) box.show(link);
    else box.expire();
    changed?.(link?.url ?? "");
  });
}
