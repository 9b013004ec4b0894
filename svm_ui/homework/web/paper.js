// The controls for a set or an activity as a whole: its title, and its file.

import { store } from "../../canvas/web/store/index.js";
import { button } from "../../canvas/web/ui/controls.js";
import { download, el, fileName } from "../../canvas/web/ui/dom.js";
import { asFile, boundField, fileOpener, undoButton } from "./fields.js";
import { Workspace } from "./workspace.js";

/**
 * Call it before anything that watches the paper.
 * @param {Pane} pane
 * @param {"set" | "activity"} name
 */
export function workspace(pane, name) {
  const work = new Workspace(store, name);
  pane.watch(() => work.refresh());
  return work;
}

/** @type {(pane: Pane, work: Workspace, options: HomeworkOptions) => HTMLElement} */
export const titleField = (pane, work, { most }) =>
  boundField(
    pane,
    pane.words.t("set.title"),
    el("input", { type: "text", maxlength: most.title }),
    () => work.paper.title,
    (title) => work.edit({ title }),
  );

/** @type {(pane: Pane, work: Workspace, filed: Draft | null) => undefined} */
export function replaceIfAccepted(pane, work, filed) {
  if (!work.hasUnsavedQuestions || confirm(pane.words.t("file.replace"))) work.replaceWith(filed);
  pane.redraw();
}

/**
 * @param {Pane} pane
 * @param {Workspace} work
 * @param {HomeworkOptions} options
 */
export function fileButtons(pane, work, options) {
  const { t } = pane.words;
  const save = () => {
    const { graded, exam, title, seed } = work.paper;
    download(
      fileName(`${t(graded || exam ? "file.secret" : "file.name")} ${title || seed || ""}`, "json"),
      asFile(work.draft),
    );
    work.file();
    pane.redraw();
  };
  const node = button(t("file.save"), save, { icon: "download" });
  pane.watch(() => {
    node.disabled = !work.entries.length;
    node.classList.toggle("svm-primary", work.paper.graded && !work.isFiled);
  });
  const opener = fileOpener(pane, options, t("file.open"), ({ draft }) =>
    replaceIfAccepted(pane, work, draft),
  );
  const undo = undoButton(pane, t("file.undo"), () => work.undoing.paper, { again: true });
  // That undo is of a problem of the paper that has just gone.
  undo.addEventListener("click", () => store.remove("replaced", work.undoing.item));
  return { nodes: [node, ...opener.nodes], undo };
}
