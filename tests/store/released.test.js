// What released versions left in browsers, as in released.json. Every release must open it: add samples, never edit one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadProgress } from "../../svm_ui/canvas/web/store/backup.js";
import { currentPerson } from "../../svm_ui/canvas/web/store/people.js";
import { Browser } from "./browser.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const [RELEASED, STORED] = [read("released.json"), read("../browser/stored.json")];

/** The store of a tab that has loaded twice, so that a migration has had the chance to undo itself. */
const opened = (local, session) => new Browser(local).tab(session).reload();

test("progress 1 has its student, answers, position and the set builder's choices", () => {
  const { name, student, part, practice, set, place, attempts } = RELEASED.progress_1;
  const store = opened({ progress: RELEASED.progress_1 });
  const person = currentPerson(store);
  assert.deepEqual(store.get("person", person), { name, student });
  assert.deepEqual(store.get("position", person), { part, practice, set, place });
  assert.deepEqual(Object.fromEntries(store.list("attempt", `${person}:`)), attempts);
  assert.equal(store.fault, "");
});

test("progress 2 has each student's answers, sets and receipts", () => {
  for (const progress of [STORED.progress, RELEASED.progress_2]) {
    const store = opened({ progress });
    assert.equal(store.value("person", currentPerson(store)).student, progress.student);
    for (const work of [progress, ...Object.values(progress.others)]) {
      const [person] = store.list("person").find(([, { student }]) => student === work.student);
      assert.deepEqual(Object.fromEntries(store.list("attempt", `${person}:`)), work.attempts);
      const sets = store
        .list("set", `${person}:`)
        .map(([id, set]) => [id, { ...set, ...store.value("handed", `${person}:${id}`) }]);
      assert.deepEqual(Object.fromEntries(sets), work.sets);
    }
    assert.equal(store.fault, "");
  }
});

test("progress that cannot be stored as records stays as it was, and still opens", () => {
  const browser = new Browser({ progress: STORED.progress });
  const text = browser.local.getItem("svm-lab:progress");
  browser.local.limit(text.length + 100);
  assert.deepEqual(browser.tab().store.value("attempt", "0:1-alpha-2-492520").answers, [["5", "", "", ""]]);
  assert.equal(browser.local.getItem("svm-lab:progress"), text);
  browser.local.limit(1e6);
  assert.equal(browser.tab().store.list("attempt").length, 2);
  assert.equal(browser.local.getItem("svm-lab:progress"), null);
});

test("a progress file in format 1 opens whole, and never replaces what was written since", () => {
  const file = STORED.progress_file;
  const store = opened();
  assert.equal(loadProgress(store, JSON.stringify(file)), "loaded");
  assert.deepEqual(Object.fromEntries(store.list("attempt", "0:")), file.progress.attempts);
  assert.deepEqual(store.get("step", "hyperplane-line").reached, ["turn", "slide"]);
  assert.deepEqual(store.get("scene", "hyperplane-line").scene, file.course["scene:hyperplane-line"].scene);
  assert.equal(store.get("place").stop, "exercises");
  store.update("attempt", "0:1-alpha-2-492520", { answers: [["7/9"]] });
  assert.equal(loadProgress(store, JSON.stringify(file)), "nothing_new");
});

test("each tab's table keeps its file, reading and choices", () => {
  const data = { ...RELEASED.data, choices: { ...RELEASED.data.choices, wine: { machine: 2 } } };
  const { digest } = data.files.upload;
  const store = opened({ data: { ...data, source: "iris", files: {} } }, { data });
  assert.deepEqual(
    [store.get("source"), store.get("chosen", "upload")],
    [{ name: "upload" }, { digest, before: "" }],
  );
  assert.deepEqual(store.get("table", digest), data.files.upload);
  assert.deepEqual(
    [store.get("choices", digest), store.get("choices", "wine")],
    [data.choices.upload, data.choices.wine],
  );
});

test("a task that was kept as the playground's scene is kept by its link, and stays open", () => {
  const { task_scene } = RELEASED;
  const store = opened({ "scene:playground": task_scene });
  assert.deepEqual(store.get("scene", `playground-${task_scene.origin}`).scene, task_scene.scene);
  assert.deepEqual(
    [store.get("linked", "playground"), store.get("scene", "playground")],
    [{ origin: task_scene.origin }, undefined],
  );
});

test("the first release's scenes go to the steps that it had, and a shared one to the first opened", () => {
  const saved = RELEASED.scene_1;
  const store = opened({}, { "scene:dual": saved, "scene:trick-lift": saved, "scene:myth-svc": saved });
  for (const own of ["dual-fine", "dual-multiplier"]) assert.equal(store.get("scene", own), undefined);
  const canvases = ["dual-lagrange", "dual-recap", "dual-gap", "dual-sum", "kernel_trick-lift", "myths-svc"];
  const found = canvases.map((canvas) => store.get("scene", canvas)?.scene);
  assert.deepEqual(found, [undefined, undefined, saved.scene, undefined, saved.scene, saved.scene]);
});

test("bare values, and the null that stood for none", () => {
  const store = opened({ welcomed: true, room: null }, { asking: true, role: "member", cleared: null });
  assert.deepEqual(
    [store.get("welcome"), store.get("asking"), store.get("role")],
    [{}, {}, { role: "member", id: "" }],
  );
  assert.deepEqual(
    [store.get("room"), opened({}, { asking: false }).get("asking"), store.fault],
    [undefined, undefined, ""],
  );
});
