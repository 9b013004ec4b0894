// Controls that the homework screens share.

import { store } from "../../canvas/web/store/index.js";
import { button, field } from "../../canvas/web/ui/controls.js";
import { el, filePicker, inBase64, setText } from "../../canvas/web/ui/dom.js";

const FILE_FORMAT = 1;

/** @type {(pane: Pane, options: HomeworkOptions, refusal: Partial<Refusal>) => string} "" for no refusal. */
export const errorText = ({ words: { t, has } }, { most }, { error, line = 0, text = "" }) =>
  error
    ? t(`error.${has(`error.${error}`) ? error : "refused"}`, { ...most, line, text, longest: most.text })
    : "";

/**
 * A line for what Python refused. It goes at the next thing that the teacher does.
 * @param {Pane} pane
 * @param {HomeworkOptions} options
 */
export function errorLine(pane, options) {
  const node = el("p", { class: "svm-error", role: "alert" });
  for (const type of ["input", "click"])
    pane.root.addEventListener(type, () => setText(node, ""), { capture: true });
  /** @param {Partial<Refusal>} reply */
  const show = (reply) => setText(node, errorText(pane, options, reply));
  return { node, show };
}

/**
 * @param {string} name
 * @param {[string | number, string][]} options
 * @param {string | number} chosen
 * @param {(value: string) => void} choose
 */
export function menu(name, options, chosen, choose) {
  const node = el(
    "select",
    { "aria-label": name },
    ...options.map(([value, text]) => el("option", { value }, text)),
  );
  node.value = String(chosen);
  node.onchange = () => choose(node.value);
  return node;
}

/**
 * A box whose text is kept elsewhere. It follows another tab's change even while it has the focus.
 * @param {Pane} pane
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {() => string} get
 * @param {(text: string) => void} set
 */
export function boundField(pane, label, box, get, set) {
  let known = get();
  box.value = known;
  box.oninput = () => {
    set(box.value);
    known = get();
    pane.redraw();
  };
  pane.watch(() => {
    if (box.value !== get() && (known !== get() || document.activeElement !== box)) box.value = get();
    known = get();
  });
  return field(label, box);
}

/**
 * Shown while there is something to bring back. With `again`, pressing it again brings back what it replaced.
 * @param {Pane} pane
 * @param {string} label
 * @param {() => string} id Of a `replaced` record.
 */
export function undoButton(pane, label, id, { again = false } = {}) {
  const node = button(label, () => {
    store.bringBack(id());
    if (!again) store.remove("replaced", id());
    pane.redraw();
  });
  node.classList.add("svm-link");
  pane.watch(() => node.toggleAttribute("hidden", !store.get("replaced", id())));
  return node;
}

/** @type {(draft: Draft) => Blob} The teacher's file. */
export const asFile = (draft) =>
  new Blob([JSON.stringify({ app: "svm-lab", format: FILE_FORMAT, ...draft }, null, 1)], {
    type: "application/json",
  });

/**
 * A button that opens a teacher's file.
 * @param {Pane} pane
 * @param {HomeworkOptions} options
 * @param {string} label
 * @param {(opened: OpenedDraft) => string | undefined} take Returns the label of a reason not to.
 */
export function fileOpener(pane, options, label, take) {
  const [opener, error] = [button(label, () => {}), errorLine(pane, options)];
  let opening = Promise.resolve();
  /** @param {Blob} file */
  const read = async (file) => {
    if (file.size > options.most.draftFile) return error.show({ error: "not_a_draft" });
    const reply = await pane.ask("homework.open", { name: "", data: await inBase64(file) });
    error.show(reply.error === undefined ? { error: take(reply) } : reply);
    pane.redraw();
  };
  /** @param {Blob} file Files open in the order that they were chosen. */
  const open = (file) => {
    opening = opening.then(() => read(file));
    return opening;
  };
  const picker = filePicker(opener, { accept: ".json" }, ([file]) => open(file));
  return { nodes: [opener, picker, error.node], picker, open, opening: () => opening };
}
