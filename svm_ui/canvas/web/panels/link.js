// A link to copy, with its QR code, which can fill the screen.

import { newSlot } from "../channel.js";
import { button, field, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { reach } from "./reach.js";

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @returns {Promise<boolean>} False where the browser refused, and the text is only selected.
 */
export async function copyFrom(box) {
  box.select();
  // The clipboard interface is missing on plain http, which is how a classroom laptop serves the app.
  const done = await navigator.clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  );
  return done || document.execCommand("copy");
}

/**
 * @param {Pane} pane
 * @param {string} label
 * @param {HTMLElement} remark Shown under the buttons.
 */
export function linkBox(pane, label, remark) {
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
  const others = reach(pane);
  const words = el(
    "div",
    { class: "svm-stack" },
    field(label, link),
    row(copy, enlarge, copied),
    remark,
    others.node,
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
