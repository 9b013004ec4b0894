// The teacher's switches, and the pairing of the teacher's own phone.

import { goTo, pageAddress } from "../../canvas/web/address.js";
import { button, field, row, toggle } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { invitation } from "./invitation.js";

/** @typedef {import("./host.js").RoomHost} RoomHost */

/**
 * @param {Pane} pane
 * @param {RoomHost} host
 */
function pairing(pane, host) {
  const { t } = pane.words;
  const { access } = host.room;
  const digits = el("input", { type: "text", inputmode: "numeric", maxlength: 7, autocomplete: "off" });
  const error = el("p", { class: "svm-error", role: "alert" });
  const approve = button(t("pair.approve"), () => {}, { primary: true });
  approve.type = "submit";
  const { qr, code } = invitation(pane, host, { part: "remote" });
  code.dataset.pairing = "";
  const form = el(
    "form",
    { class: "svm-stack" },
    el("h2", {}, t("pair.open")),
    el("p", {}, t("pair.how")),
    code,
    field(t("pair.digits"), digits),
    error,
    row(
      approve,
      button(t("link.close"), () => dialog.close()),
    ),
  );
  const dialog = el("dialog", { class: "svm-dialog" }, el("div", { class: "svm-share" }, form, qr));
  /** @param {boolean} on */
  const allow = (on) => {
    access.pairing = on;
    host.changed();
  };
  dialog.onclose = () => allow(false);
  digits.oninput = () => setText(error, "");
  form.onsubmit = (event) => {
    event.preventDefault();
    if (host.pair(digits.value.replace(/\s/g, ""))) dialog.close();
    else setText(error, t("pair.unknown"));
  };
  const open = button("", () => {
    digits.value = "";
    setText(error, "");
    if (!access.remote) dialog.showModal();
    access.remote = "";
    allow(dialog.open);
  });
  pane.watch(() => setText(open, t(access.remote ? "pair.undo" : "pair.open")));
  return [open, dialog];
}

/**
 * @param {Pane} pane
 * @param {RoomHost} host
 */
export function settings(pane, host) {
  const { t } = pane.words;
  const { showing, access } = host.room;
  const end = button(t("control.end"), () => {
    if (!confirm(t("control.sure"))) return;
    host.end();
    goTo(pageAddress(pane.site.base, "teach?part=room"));
  });
  return [
    toggle(
      pane,
      t("control.lock"),
      () => !!access.admitted,
      (on) => host.lock(on),
    ),
    toggle(
      pane,
      t("control.number"),
      () => showing.asksNumber,
      (asksNumber) => host.tell({ asksNumber }),
    ),
    row(...pairing(pane, host), end),
  ];
}
