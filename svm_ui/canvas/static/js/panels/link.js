// A link to copy, with its QR code, which can fill the screen.

import { button, field, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/**
 * This page's address as others must open it. Community Cloud shows the app in a frame under /~/+/.
 * @param {Location | URL} place
 */
export function publicAddress({ origin, pathname }) {
  return origin + pathname.replace("/~/+", "").replace(/\/playground\/?$/, "/");
}

/**
 * @param {Board} board
 * @param {string} label
 * @param {HTMLElement} remark Shown under the buttons.
 */
export function linkBox(board, label, remark) {
  const { t } = board.words;
  const link = el("input", { type: "text", readonly: true, "data-testid": "svm-link" });
  link.onfocus = () => link.select();
  const copied = el("span", { class: "svm-quiet", role: "status" });
  const toClipboard = async () => {
    link.select();
    // The clipboard interface is missing on plain http, which is how a classroom laptop serves the app.
    const done = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    copied.textContent = t(done || document.execCommand("copy") ? "link.copied" : "link.copy_by_hand");
  };
  const copy = button(t("link.copy"), toClipboard, { icon: "copy", primary: true });
  const [small, large] = [0, 1].map(() => el("img", { class: "svm-qr", alt: t("link.qr") }));
  small.hidden = true;
  const close = () => dialog.close();
  const dialog = el("dialog", { "aria-label": t("link.qr") }, large, button(t("link.close"), close));
  large.onclick = close;
  const enlarge = button(t("link.enlarge"), () => dialog.showModal());
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const warning = el("p", { class: "svm-quiet", hidden: !local }, t("link.local"));
  const words = el(
    "div",
    { class: "svm-stack" },
    field(label, link),
    row(copy, enlarge, copied),
    remark,
    warning,
  );
  return {
    node: el("div", { class: "svm-share" }, words, small, dialog),
    /** Withdraws the link until the next is ready, so that an outdated one is not copied by mistake. */
    expire() {
      if (copy.disabled) return;
      [link.value, copied.textContent, copy.disabled, enlarge.disabled] = ["", "", true, true];
      small.toggleAttribute("data-stale", true);
    },
    /** @param {{url?: string, qr?: string | null}} told */
    show({ url = "", qr }) {
      [link.value, copy.disabled, enlarge.disabled, small.hidden] = [url, !url, !qr, !qr];
      small.toggleAttribute("data-stale", false);
      if (qr) small.src = large.src = qr;
    },
  };
}
