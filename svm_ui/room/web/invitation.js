// The link and the QR code that lead to a room. They carry its id, and never its secret.

import { linkKeeper } from "../../canvas/web/panels/link.js";
import { reach } from "../../canvas/web/panels/reach.js";
import { el, setAttribute, setText } from "../../canvas/web/ui/dom.js";

/**
 * @param {Pane} pane
 * @param {import("./host.js").RoomHost} host
 * @param {Record<string, string>} [more] Further parameters.
 */
export function invitation(pane, host, more = {}) {
  const { t } = pane.words;
  const others = reach(pane);
  const qr = el("img", { class: "svm-qr", alt: t("link.qr"), hidden: true });
  const code = el("a", { class: "svm-code", target: "_blank", "data-testid": !more.part && "svm-room-link" });
  const address = el("b");
  const box = {
    address: others.address,
    expire() {},
    show(/** @type {Partial<Link>} */ { url = "", qr: picture }) {
      Object.assign(qr, { src: picture ?? "", hidden: !picture });
      code.href = url;
      setText(
        address,
        url.replace(/^https?:\/\/|\?.*/g, (text) => (text === "http://" ? text : "")),
      );
    },
  };
  linkKeeper(pane, box, () => (host.room.id ? { room: host.room.id, ...more } : null));
  pane.watch(() => setText(code, code.href ? host.room.code : "…"));
  return { qr, code, address, network: others.node };
}

/**
 * @param {Pane} pane
 * @param {import("./host.js").RoomHost} host
 */
export function headCount(pane, host) {
  const node = el("span", { "data-testid": "svm-room-count" });
  pane.watch(() => {
    setAttribute(node, "data-count", host.present);
    setText(node, pane.words.t("present", { count: host.present }));
  });
  return node;
}

/** @type {(host: import("./host.js").RoomHost) => string} What keeps the room from working, if anything. */
export const troubleOf = ({ lost, trouble, words, setup }) =>
  lost
    ? words.t("trouble.lost")
    : trouble &&
      words.t(words.has(`trouble.${trouble}`) ? `trouble.${trouble}` : "trouble.refused", setup.most);
