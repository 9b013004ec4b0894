import assert from "node:assert/strict";
import { test } from "node:test";
import { loadProgress, progressFile } from "../../svm_ui/canvas/web/store/backup.js";
import { KINDS } from "../../svm_ui/canvas/web/store/kinds.js";
import { currentPerson } from "../../svm_ui/canvas/web/store/people.js";
import { Store } from "../../svm_ui/canvas/web/store/records.js";
import { Browser, seeded } from "./browser.js";

const answer = (store, key, text, person = "0") =>
  store.update("attempt", `${person}:${key}`, { answers: [[text]] });

/** Two devices that agree on the time. */
function devices() {
  const laptop = new Browser();
  return [laptop.tab().store, new Browser({}, laptop.clock).tab().store];
}

test("a tab keeps its own copy of what is by tab, a new tab gets the latest, and clearing reaches a closed tab", () => {
  const browser = new Browser();
  const [one, other] = [browser.tab(), browser.tab()];
  one.store.put("source", "", { name: "iris" });
  other.store.put("source", "", { name: "digits" });
  assert.deepEqual(
    [one.reload(), browser.tab().store].map((store) => store.value("source").name),
    ["iris", "digits"],
  );
  other.store.clear("cleared");
  assert.equal(one.reload().get("source"), undefined);
  assert.equal(other.reload().value("arrival").notice, "cleared");
});

test("a later write is the newer although the clock was set back", () => {
  const browser = new Browser();
  const { store } = browser.tab();
  answer(store, "p", "first");
  const file = progressFile(store);
  browser.clock.now = 0;
  answer(store, "p", "second");
  assert.equal(loadProgress(store, file), "nothing_new");
});

test("where storage is forbidden or full, work lasts until a reload, and is stored once there is room", () => {
  const forbid = () => {
    throw new Error("SecurityError");
  };
  const forbidden = new Store(forbid, forbid);
  answer(forbidden, "p", "7");
  assert.deepEqual([forbidden.list("attempt", "0:")[0][1].answers, forbidden.unsaved], [[["7"]], true]);

  const browser = new Browser();
  const { store } = browser.tab();
  browser.local.limit(300);
  answer(store, "long", "x".repeat(150));
  assert.equal(store.unsaved, false);
  answer(store, "p", "7");
  assert.equal(store.unsaved, true);
  store.remove("attempt", "0:long");
  assert.deepEqual([browser.tab().store.value("attempt", "0:p").answers, store.unsaved], [[["7"]], false]);
});

test("a damaged or newer record is set aside and told of once, and its sound fields are kept", () => {
  const browser = new Browser({
    "attempt:0:p": { format: 1, solved: true, misses: "many" },
    "step:dual-sum": { format: 2, reached: { a: 1 } },
  });
  const tab = browser.tab();
  assert.deepEqual([tab.store.value("attempt", "0:p").solved, tab.store.fault], [true, "damaged"]);
  assert.deepEqual([tab.store.get("step", "dual-sum"), tab.store.fault], [undefined, "newer"]);
  tab.store.update("step", "dual-sum", {});
  assert.equal(tab.reload().value("unread", "step:dual-sum").text, '{"format":2,"reached":{"a":1}}');
  assert.deepEqual([tab.store.value("attempt", "0:p").misses, tab.store.fault], [0, ""]);
});

const JUNK = [null, true, -1, 1e308, "", "__proto__", [], [null], [[null]], {}, { points: 1 }, { format: 1 }];

test("no stored value, and no file, makes the store throw or change anything", () => {
  const { pick, below } = seeded(3);
  const fields = [
    "attempts",
    "sets",
    "others",
    "files",
    "choices",
    "draft",
    "progress",
    "course",
    "records",
    "moves",
  ];
  const junk = (blank) =>
    below(5)
      ? Object.fromEntries([
          ["format", pick([1, 1, 1, 2, 9, "1"])],
          ...[...Object.keys(blank), ...fields].filter(() => below(2)).map((name) => [name, pick(JUNK)]),
        ])
      : pick(JUNK);
  for (let k = 0; k < 150; k++) {
    const kinds = Object.entries(KINDS).map(([name, { blank }]) => [name, junk(blank)]);
    const former = ["progress", "data", "choices", "scene:playground"].map((name) => [
      name,
      junk({ scene: 0 }),
    ]);
    const values = Object.fromEntries([...kinds, ...former]);
    const { store } = new Browser(values).tab(values);
    for (const kind of Object.keys(KINDS)) assert.equal(typeof store.value(kind), "object");

    const browser = new Browser();
    const records = { "attempt:0:p": junk(KINDS.attempt.blank), "scene:a": junk(KINDS.scene.blank) };
    const file = { app: "svm-lab-progress", ...Object(junk({})), ...(below(2) && { records }) };
    if (loadProgress(browser.tab().store, JSON.stringify(file)) !== "loaded")
      assert.deepEqual(Object.keys(browser.local), []);
  }
});

test("a file holds one person's work, and goes to the person with its number", () => {
  const [shared, phone] = devices();
  shared.update("person", "0", { student: "77" });
  answer(shared, "p", "of 77");
  phone.update("person", "0", { student: "88", name: "Bia" });
  answer(phone, "p", "of 88");
  phone.update("step", "room-abc-idea-lines", { reached: ["a"] });
  loadProgress(shared, progressFile(phone));
  const bia = currentPerson(shared);
  assert.deepEqual(shared.get("person", bia), { student: "88", name: "Bia" });
  assert.deepEqual(
    ["0", bia].map((person) => shared.value("attempt", `${person}:p`).answers[0][0]),
    ["of 77", "of 88"],
  );
  assert.doesNotMatch(progressFile(shared), /of 77|room-/);
});

test("the place comes from the side that worked last, whichever was looked at last", () => {
  const [laptop, phone] = devices();
  laptop.update("step", "dual-sum", { reached: ["a"] });
  laptop.update("place", "", { stop: "dual.gap" });
  const file = progressFile(laptop);
  phone.update("step", "idea-lines", {});
  phone.update("place", "", { stop: "idea.lines" });
  loadProgress(phone, file);
  assert.equal(phone.value("place").stop, "dual.gap");

  phone.update("step", "kernels-gram", { reached: ["a"] });
  phone.update("place", "", { stop: "kernels.gram" });
  loadProgress(phone, file);
  assert.equal(phone.value("place").stop, "kernels.gram");
});

test("a receipt survives a merge only with the answers that it was made from", () => {
  for (const [later, receipt] of [
    [null, "SVM1"],
    ["p", ""],
    ["q", ""],
  ]) {
    const [laptop, phone] = devices();
    laptop.update("set", "0:s", { keys: ["p", "q"], graded: true });
    answer(laptop, "p", "handed in");
    laptop.put("handed", "0:s", { receipt: "SVM1" });
    if (later) answer(phone, later, "not handed in");
    const [fromLaptop, fromPhone] = [progressFile(laptop), progressFile(phone)];
    loadProgress(phone, fromLaptop);
    loadProgress(laptop, fromPhone);
    for (const store of [laptop, phone]) assert.equal(store.value("handed", "0:s").receipt, receipt);
  }
});
