// The screens before the class: the room's code, the student's number, and a word on what is happening.

import { addressWith, goTo, linkTo, parameter } from "../../../canvas/web/address.js";
import { Pane } from "../../../canvas/web/pane.js";
import { button, field, readout, row } from "../../../canvas/web/ui/controls.js";
import { el, setText } from "../../../canvas/web/ui/dom.js";
import { uncountedLabel } from "../../web/strip.js";

/** @typedef {import("../../web/member.js").Member} Member */

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {string} name Its table of labels.
 * @param {(text: string, pane: RoomPane) => Promise<string> | string} accept Returns the label of what is wrong, or "".
 */
function oneField(site, setup, name, accept) {
  const pane = new Pane(site, setup);
  const { t } = pane.words;
  const input = el("input", {
    type: "text",
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const error = el("p", { class: "svm-error", role: "alert" });
  const send = button(t(`${name}.send`), () => {}, { primary: true });
  const buttons = row(Object.assign(send, { type: "submit" }));
  const form = el(
    "form",
    { class: "svm-stack svm-entry" },
    el("p", {}, t(`${name}.why`)),
    field(t(`${name}.label`), input),
    error,
    buttons,
  );
  input.oninput = () => setText(error, "");
  form.onsubmit = async (event) => {
    event.preventDefault();
    const fault = await accept(input.value, pane);
    setText(error, fault && t(`${name}.${fault}`));
  };
  pane.root.append(form);
  return { pane, error, buttons };
}

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 */
export function codeScreen(site, setup) {
  const { pane, error } = oneField(site, setup, "code", async (code, pane) => {
    const { room, error = "" } = await pane.ask("room.find", { code });
    if (room) goTo(addressWith({ room, part: null }), { replace: true });
    return error;
  });
  if (parameter("room") !== null) setText(error, pane.words.t("code.bad_link"));
  return pane;
}

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {Member} member
 */
export function numberScreen(site, setup, member) {
  const { pane, buttons } = oneField(site, setup, "number", (text) => {
    const bare = text.replace(/[\s./-]/g, "").toUpperCase();
    if (!/^[0-9A-Z]{1,20}$/.test(bare) || !/\d/.test(bare)) return "bad";
    member.identify(bare);
    return "";
  });
  buttons.append(button(pane.words.t("number.skip"), () => member.identify("")));
  return pane;
}

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {Member} member
 * @param {string} name
 */
export function noticeScreen(site, setup, member, name) {
  const pane = new Pane(site, setup);
  const { t } = pane.words;
  const onward = linkTo(site.base, "learn", t("notice.alone"));
  onward.className = name === "ended" ? "svm-button svm-primary" : "svm-button";
  onward.addEventListener("click", () => member.leave());
  const ways = name === "in" ? [] : [onward, button(t("notice.another"), () => member.leave())];
  const text = el("p", { class: "svm-lead", role: "status" }, t(`notice.${name}`, setup.most));
  // After the class there is no strip to say it.
  const late = () => (name === "ended" && member.uncounted ? t(uncountedLabel(member)) : "");
  const warning = readout(pane, late, "svm-message svm-warning");
  pane.root.append(el("div", { class: "svm-stack svm-entry" }, text, warning, row(...ways)));
  return pane;
}
