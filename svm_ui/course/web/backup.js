// The buttons that save a student's progress to a file, and load it from one.

import { store } from "../../canvas/web/store/index.js";
import { currentPerson } from "../../canvas/web/store/people.js";
import { download, el, fileName, filePicker, setText } from "../../canvas/web/ui/dom.js";

const MAX_BYTES = 10_000_000;

// Most visits never need it.
const backup = () => import("../../canvas/web/store/backup.js");

/**
 * Every part of the page is built anew from the store, and then says this.
 * @param {string} notice
 */
export function reloadSaying(notice) {
  store.put("arrival", "", { notice });
  location.reload();
}

/**
 * @param {Record<string, string>} words
 * @param {string} [look] The buttons' class.
 */
export function backupControls(words, look) {
  const [out, back, undo] = [words.save, words.load, words.undo].map((label) =>
    el("button", { type: "button", class: look }, label),
  );
  const remark = el("p", { class: "svm-error", role: "alert" });
  out.onclick = async () => {
    setText(remark, "");
    const { student, name } = store.value("person", currentPerson(store));
    const content = new Blob([(await backup()).progressFile(store)], { type: "application/json" });
    download(fileName(`${words.file} ${student} ${name}`, "json"), content);
  };
  const picker = filePicker(back, { accept: ".json" }, async ([file]) => {
    const { loadProgress } = await backup();
    const outcome = file.size > MAX_BYTES ? "not_progress" : loadProgress(store, await file.text());
    if (outcome !== "loaded") setText(remark, words[outcome]);
    // A reload would lose all that could not be stored.
    else if (store.unsaved) setText(remark, words.loaded_unsaved);
    else reloadSaying(outcome);
  });
  undo.hidden = !store.get("replaced", "progress");
  undo.onclick = () => {
    if (!confirm(words.undo_sure)) return;
    store.bringBack("progress");
    store.remove("replaced", "progress");
    reloadSaying("unloaded");
  };
  return [el("p", {}, words.why), out, back, undo, picker, remark];
}
