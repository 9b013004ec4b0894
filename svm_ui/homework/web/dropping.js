// Where the receipts come in: chosen, dropped or pasted.

import { button, field, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, filePicker, inBase64 } from "../../canvas/web/ui/dom.js";
import { errorText, undoButton } from "./fields.js";
import { columnMenus } from "./roll.js";

// Small files go several at a time, because each costs a round trip.
const AT_A_TIME = 6;

/**
 * The columns that were taken from each form's export.
 * @param {HomeworkPane} pane
 * @param {Grading} grading
 */
function formColumns(pane, grading) {
  const inUse = () =>
    (grading.found.length ? grading.inbox.forms : []).flatMap((form) => {
      const first = grading.found.find(([, found]) => found.form === form.id)?.[1];
      return first ? [{ form, cells: first.cells }] : [];
    });
  const sorted = () => inUse().sort((one, other) => one.form.id.localeCompare(other.form.id));
  return rebuilt(pane, sorted, () =>
    sorted().flatMap(({ form, cells }) => [
      el("b", {}, form.source || pane.words.t("grades.pasted")),
      columnMenus(pane, form, cells, (columns) => grading.inbox.chooseColumns(form.id, columns)),
    ]),
  );
}

/**
 * @param {HomeworkPane} pane
 * @param {Grading} grading
 * @param {() => Promise<unknown>} opened Settles once no teacher's file is on its way.
 */
export function dropZone(pane, grading, opened) {
  const { t } = pane.words;
  const { most } = pane.setup;
  const [faults, reading] = [el("ul", { class: "svm-error", role: "alert" }), { left: 0, all: 0 }];
  /** @type {(error: string, name?: string) => false} */
  const refuse = (error, name) =>
    !faults.appendChild(el("li", {}, (name ? `${name}: ` : "") + errorText(pane, pane.setup, { error })));
  /** @type {(name: string, content: Blob) => Promise<Gathered[]>} */
  const read = async (name, content) => {
    const small = content.size <= most.fileMb * 1e6;
    const reply = small && (await pane.ask("homework.gather", { name, data: await inBase64(content) }));
    reading.left--;
    if (reply && reply.error === undefined) return [reply];
    refuse(reply ? reply.error : "big_file", name || t("grades.pasted"));
    return [];
  };
  /** @type {(files: [string, Blob][]) => Promise<boolean>} True if all were taken in. */
  const add = async (files) => {
    await opened();
    faults.replaceChildren();
    if (!grading.set) return false;
    if (files.length > most.receipts) return refuse("many_receipts");
    // A drop is no input event.
    grading.hold();
    const [{ inbox }, gathered] = [grading, /** @type {Gathered[]} */ ([])];
    [reading.left, reading.all] = [reading.left + files.length, reading.left + files.length];
    for (let k = 0; k < files.length; k += AT_A_TIME)
      gathered.push(
        ...(await Promise.all(files.slice(k, k + AT_A_TIME).map((file) => read(...file)))).flat(),
      );
    pane.redraw();
    return inbox.add(gathered, most.receipts) ? !faults.hasChildNodes() : refuse("many_receipts");
  };
  /** @param {File[]} files */
  const addFiles = (files) =>
    add(files.sort((one, other) => one.lastModified - other.lastModified).map((file) => [file.name, file]));
  const [choose, pasted] = [
    button(t("grades.choose"), () => {}, { primary: true }),
    el("textarea", { rows: 2, spellcheck: "false" }),
  ];
  const picker = filePicker(choose, { multiple: true }, addFiles);
  picker.dataset.testid = "svm-receipts";
  const addText = async () => {
    const text = pasted.value;
    if (text.trim() && (await add([["", new Blob([text])]])) && pasted.value === text) pasted.value = "";
  };
  // Receipts are kept once they are marked, so a paste does not wait for the button.
  pasted.onpaste = () => setTimeout(addText);
  const clear = button(t("grades.clear"), () => {
    if (confirm(t("grades.sure"))) grading.inbox.remove(grading.found.map(([id]) => id));
    faults.replaceChildren();
    pane.redraw();
  });
  let set = grading.set;
  pane.watch(() => {
    clear.hidden = !grading.found.length;
    if (set && set !== grading.set) faults.replaceChildren();
    set = grading.set;
  });
  // Anywhere on the pane, or a near miss would make the browser leave the page for the file.
  pane.root.ondragover = (event) => event.preventDefault();
  pane.root.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    addFiles([...event.dataTransfer.files]);
  };
  const undo = undoButton(pane, t("grades.undo"), () => grading.inbox.undoing);
  const node = el(
    "div",
    { class: "svm-stack svm-inbox" },
    row(choose, picker, el("span", {}, t("grades.drop"))),
    el("p", { class: "svm-quiet" }, t("grades.kinds", most)),
    field(t("grades.paste"), pasted),
    row(button(t("grades.add"), addText), clear, undo),
    faults,
    formColumns(pane, grading),
  );
  return { node, reading };
}
