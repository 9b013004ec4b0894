// The controls that take a file or a paste.

import { files } from "../../canvas/web/store/index.js";
import { button, field, row } from "../../canvas/web/ui/controls.js";
import { el, filePicker, setText } from "../../canvas/web/ui/dom.js";
import { kept } from "./kept.js";
import { say, shown, warning } from "./parts.js";

/** @type {(pane: DataPane, intake: Process["intake"]) => HTMLElement} */
const adjuster = (pane, intake) => row(button(pane.words.t("data.adjust"), () => intake.refused?.adjust?.()));

/**
 * Why a file was turned down, and which one is still in use.
 * @param {DataPane} pane
 * @param {Process} process
 * @param {FileSlot} slot
 */
export function turnedDown(pane, { intake }, slot) {
  const state = () =>
    intake.refused?.slot === slot ? { ...intake.refused, using: kept.file(slot)?.name } : null;
  const node = shown(pane, state, ({ name, fault, using, adjust }) =>
    warning(
      [
        `${say(pane, "data.turned_down", { file: name })} ${say(pane, `refusal.${fault.code}`, fault.values)}`,
        ...(using ? [say(pane, "data.still_using", { file: using })] : []),
      ],
      ...(adjust ? [adjuster(pane, intake)] : []),
    ),
  );
  node.setAttribute("role", "alert");
  return node;
}

/**
 * A link back to the table that the slot's file replaced or, from an edit that was not read, to the table itself.
 * @param {DataPane} pane
 * @param {Process} process
 * @param {FileSlot} slot
 */
function wayBack(pane, process, slot) {
  const drafted = () => slot === "paste" && kept.draft !== null;
  const target = () => (process.intake.arriving ? null : drafted() ? kept.file(slot) : kept.earlier(slot));
  return shown(pane, target, (file) => {
    const label = file.name
      ? say(pane, "data.back_to", { file: file.name })
      : pane.words.t("data.back_to_paste");
    const link = button(label, () => {
      kept.open(slot, file);
      process.intake.cancel();
    });
    link.classList.add("svm-link");
    return [row(link)];
  });
}

/**
 * A button that takes a file into a slot.
 * @param {DataPane} pane
 * @param {Process} process
 * @param {FileSlot} slot
 */
export function uploader(pane, process, slot) {
  const choose = button(pane.words.t("data.browse"), () => {}, { primary: true });
  const name = el("span", { class: "svm-quiet svm-file" });
  /** @param {File[]} files */
  const take = ([file]) => void process.intake.take(slot, file.name, file);
  pane.watch(() =>
    setText(name, process.intake.arriving?.slot === slot ? "" : (kept.file(slot)?.name ?? "")),
  );
  const node = el(
    "div",
    { class: "svm-stack" },
    el("div", { class: "svm-row" }, choose, filePicker(choose, {}, take), name),
    wayBack(pane, process, slot),
  );
  node.ondragover = (event) => event.preventDefault();
  node.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) take([...event.dataTransfer.files]);
  };
  return node;
}

/**
 * What is pasted is read at once, and what is typed on request or on leaving the screen.
 * @param {DataPane} pane
 * @param {Process} process
 */
export function paster(pane, process) {
  const [{ t }, { intake }] = [pane.words, process];
  const box = el("textarea", { rows: 4, placeholder: t("data.example"), spellcheck: "false" });
  box.value = kept.draft ?? "";
  /** The digest of the text in the box, once it has been read. */
  let showing = "";
  pane.watch(async () => {
    const digest = kept.draft === null ? (kept.file("paste")?.digest ?? "") : "";
    if (digest === showing) return;
    showing = digest;
    const text = digest && (await (await files.get(digest))?.text());
    if (digest && digest === showing && kept.draft === null && text !== box.value) box.value = text ?? "";
  });
  box.oninput = (event) => {
    kept.draft = box.value;
    intake.cancel();
    if (Reflect.get(event, "inputType") === "insertFromPaste") intake.readDraft();
  };
  const read = button(
    t("data.read"),
    () => {
      if (intake.refused) intake.cancel();
      intake.readDraft();
    },
    { primary: true },
  );
  return [field(t("data.paste"), box), row(read), wayBack(pane, process, "paste")];
}

/**
 * Goes under the reason why a paste was turned down, which the step itself shows.
 * @param {DataPane} pane
 * @param {Process} process
 */
export const pasteRemedy = (pane, { intake }) =>
  shown(
    pane,
    () => (intake.refused?.slot === "paste" && intake.refused.adjust ? true : null),
    () => [adjuster(pane, intake)],
  );
