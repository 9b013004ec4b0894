// Saves a student's progress to a file, loads it from one, and clears this browser for the next student.

import { Pane } from "../../canvas/web/pane.js";
import { loadProgress, progressFile } from "../../canvas/web/store/backup.js";
import { forgetEverything, reloadSaying, store } from "../../canvas/web/store/index.js";
import { currentPerson } from "../../canvas/web/store/people.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { download, el, fileName, filePicker, setText } from "../../canvas/web/ui/dom.js";

const MAX_BYTES = 10_000_000;

/** @param {Pane<PageSetup>} pane */
function keeping(pane) {
  const { t } = pane.words;
  const remark = el("p", { class: "svm-error", role: "alert" });
  const save = () => {
    setText(remark, "");
    const { student, name } = store.value("person", currentPerson(store));
    const content = new Blob([progressFile(store)], { type: "application/json" });
    download(fileName(`${t("backup.file")} ${student} ${name}`, "json"), content);
  };
  const load = button(t("backup.load"), () => {});
  const picker = filePicker(load, { accept: ".json" }, async ([file]) => {
    const outcome = file.size > MAX_BYTES ? "not_progress" : loadProgress(store, await file.text());
    if (outcome !== "loaded") setText(remark, t(`backup.${outcome}`));
    // A reload would lose all that could not be stored.
    else if (store.unsaved) setText(remark, t("backup.loaded_unsaved"));
    else reloadSaying(outcome);
  });
  const undo = button(t("backup.undo"), () => {
    if (!confirm(t("backup.undo_sure"))) return;
    store.bringBack("progress");
    store.remove("replaced", "progress");
    reloadSaying("unloaded");
  });
  pane.watch(() => undo.toggleAttribute("hidden", !store.get("replaced", "progress")));
  const buttons = row(button(t("backup.save"), save, { primary: true }), load, undo, picker);
  return [el("h2", {}, t("backup.offer")), el("p", {}, t("backup.why")), buttons, remark];
}

/** @param {Pane<PageSetup>} pane */
function clearing({ words: { t } }) {
  const buttons = row(
    button(t("clear.yes"), forgetEverything),
    button(t("clear.no"), () => node.removeAttribute("open")),
  );
  const asked = el("div", { class: "svm-stack" }, el("p", {}, t("clear.warning")), buttons);
  const node = el("details", { class: "svm-folded" }, el("summary", {}, t("clear.offer")), asked);
  return node;
}

/** @type {LoadPage<PageSetup>} */
export default async (site, setup) => () => {
  const pane = new Pane(site, setup);
  pane.root.append(el("div", { class: "svm-stack svm-text" }, ...keeping(pane), clearing(pane)));
  pane.redraw();
  return pane;
};
