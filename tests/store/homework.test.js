// A teacher's homework in the store. released_homework.json is what release a5fa1c7 wrote: never edit it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fingerprint, sortReleased } from "../../svm_ui/canvas/web/store/homework.js";
import { Inbox } from "../../svm_ui/homework/web/inbox.js";
import { Workspace } from "../../svm_ui/homework/web/workspace.js";
import { Browser, seeded } from "./browser.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const { local, files } = read("released_homework.json");
const RELEASED = Object.fromEntries(
  Object.entries(local).map(([name, value]) => [name.replace("svm-lab:", ""), value]),
);
const [FIRST, SECOND] = files.map(({ paper, secret }) => ({ paper, secret }));
const CHOICE = FIRST.paper.items[2];

const question = (text, option = 0) => ({ ...CHOICE, text, key: { ...CHOICE.key, option } });
const opened = (tab, name = "activity") => new Workspace(tab.reload(), name);
const texts = (work) => work.paper.items.map(({ text }) => text);
const add = (work, item, was) => work.add([{ item, was }], 40);

test("the released set, activity, roll and half-typed question open whole", () => {
  const browser = new Browser(RELEASED);
  const tab = browser.tab();
  const [set, activity] = ["set", "activity"].map((name) => opened(tab, name));
  assert.deepEqual([set.draft, set.filed, set.isFiled], [RELEASED["homework:set"].draft, SECOND, false]);
  assert.deepEqual(activity.paper, RELEASED["homework:activity"].draft.paper);
  assert.equal(tab.store.get("roll", "builder").text, RELEASED["homework:set"].roll);
  const { format, editing, ...typed } = RELEASED["homework:question"];
  assert.deepEqual(tab.store.get("question"), { ...typed, bare: false, editing: fingerprint(CHOICE) });
  assert.equal(activity.placeOf(fingerprint(CHOICE)), 1);
  assert.deepEqual(
    [tab.store.fault, Object.keys(browser.local).filter((name) => /homework/.test(name))],
    ["", []],
  );
});

test("the released receipts go to their own sets, with their order, form and pick", () => {
  const [store, { found, roll }] = [new Browser(RELEASED).tab().reload(), RELEASED["homework:grades"]];
  const ids = new Inbox(store, "unsorted").found.map(([id]) => id);
  sortReleased(store, ids, { set: "b", sets: ["a", "a", "a", "b"] });
  const [a, b] = ["a", "b"].map((set) => new Inbox(store, set));
  assert.deepEqual(
    [...a.found, ...b.found].map(([, { source, row, text, cells }]) => ({
      source,
      row,
      text,
      claimed: cells[0] ?? "",
    })),
    found,
  );
  assert.deepEqual([a.found.length, a.forms[0].number, a.picks, b.picks], [3, 0, { 11: ids[0] }, {}]);
  assert.deepEqual([store.get("roll", "a"), store.get("roll", "b").text], [undefined, roll]);
  assert.deepEqual(store.get("grading"), { set: "b", draft: SECOND });
  assert.equal(["receipt", "form", "pick", "roll"].flatMap((kind) => store.list(kind, "unsorted")).length, 0);
});

test("the first release's choices become a set, unless a later release had one", () => {
  const { progress_1 } = read("released.json");
  const items = ["solve", "slack"].map((kind) => ({ type: "generated", kind, level: 2, points: 1 }));
  for (const old of [{ progress: progress_1 }, { choices: progress_1.draft }]) {
    const paper = { title: "", items, seed: 2026, personal: false, graded: false };
    assert.deepEqual(opened(new Browser(old).tab(), "set").paper, paper);
    for (const both of [
      { ...old, ...RELEASED },
      { ...RELEASED, ...old },
    ])
      assert.deepEqual(opened(new Browser(both).tab(), "set").draft, RELEASED["homework:set"].draft);
  }
});

test("a damaged problem is set aside, and the rest open", () => {
  const { draft, ...rest } = RELEASED["homework:activity"];
  const paper = { ...draft.paper, items: [null, { type: "own" }, CHOICE] };
  const tab = new Browser({ "homework:activity": { ...rest, draft: { paper } } }).tab();
  assert.deepEqual([opened(tab).paper.items, tab.store.fault], [[CHOICE], "damaged"]);
});

test("reading writes nothing", () => {
  const browser = new Browser();
  const { store } = browser.tab();
  const { draft, isFiled } = new Workspace(store, "activity");
  assert.deepEqual(
    [draft.paper.items, isFiled, new Inbox(store, "a").found, { ...browser.local }],
    [[], false, [], {}],
  );
});

test("another title is another set, and other points or keys are not", () => {
  const tab = new Browser().tab();
  const work = opened(tab, "set");
  work.replaceWith(FIRST);
  assert.equal(work.isFiled, true);
  work.change(work.entries[0].id, { points: 5 });
  add(work, question(CHOICE.text, 0));
  assert.deepEqual([work.isFiled, work.draft.secret, work.entries.length], [false, FIRST.secret, 3]);
  work.edit({ title: "Lista 3" });
  assert.notEqual(work.draft.secret, FIRST.secret);
  work.edit({ title: FIRST.paper.title });
  assert.equal(work.draft.secret, FIRST.secret);
  const secrets = ["Lista 3", "Lista 4"].map((title) => {
    work.edit({ title });
    const { secret } = work.draft;
    work.file();
    assert.equal(opened(tab, "set").draft.secret, secret);
    return secret;
  });
  assert.equal(new Set([FIRST.secret, ...secrets]).size, 3);
});

test("a corrected question takes its own place and points in the set, even by way of a file", () => {
  const tab = new Browser().tab();
  const [activity, set] = [opened(tab), opened(tab, "set")];
  activity.add(
    ["a", "b"].map((text) => ({ item: question(text) })),
    40,
  );
  set.add(activity.entries, 40);
  set.change(set.entries[0].id, { points: 3 });
  for (const [before, after] of [
    ["a", "a?"],
    ["a?", "A?"],
  ]) {
    activity.replaceWith(activity.draft);
    add(activity, question(after, 1), [fingerprint(question(before))]);
    set.add(activity.entries, 2);
    assert.deepEqual(set.paper.items, [{ ...question(after, 1), points: 3 }, question("b")]);
  }
  assert.equal(set.add([{ item: question("c") }], 2), "too_many");
});

test("what no file has can be brought back after a reload, however many files were opened over it", () => {
  const tab = new Browser().tab();
  const work = opened(tab);
  add(work, question("mine"));
  assert.equal(work.hasUnsavedQuestions, true);
  for (const draft of [null, FIRST, SECOND]) work.replaceWith(draft);
  tab.reload().bringBack(work.undoing.paper);
  assert.deepEqual(texts(opened(tab)), ["mine"]);
  tab.reload().bringBack(work.undoing.paper);
  assert.deepEqual(opened(tab).draft, SECOND);
});

test("two tabs that add, move and remove questions lose none of the other's", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const [{ below, pick }, browser, expected] = [seeded(seed), new Browser(), []];
    const works = [browser.tab(), browser.tab()].map((tab) => opened(tab));
    for (let step = 0; step < 25; step++) {
      // A tab acts on the rows that it last drew.
      const [work, action] = [pick(works), below(4)];
      const entry = work.entries.length ? pick(work.entries) : null;
      const k = expected.indexOf(entry?.item.text);
      if (!entry || action < 2) {
        add(work, question(`q${step}`));
        expected.push(`q${step}`);
      } else if (action === 2) {
        work.move(entry.id, -1);
        if (k > 0) expected.splice(k - 1, 2, expected[k], expected[k - 1]);
      } else {
        work.remove(entry.id);
        if (k >= 0) expected.splice(k, 1);
      }
      assert.deepEqual(texts(work), expected);
    }
    assert.deepEqual(texts(opened(browser.tab())), expected, `seed ${seed}`);
  }
});

test("receipts keep their order, count once, and come back with their picks", () => {
  const browser = new Browser();
  const [one, other] = [0, 1].map(() => new Inbox(browser.tab().store, "a"));
  const file = (...ids) => ({ found: ids.map((id) => [id, { source: id }]), forms: [] });
  const ids = () => one.found.map(([id]) => id);
  assert.deepEqual(
    [one.add([file("z", "b")], 3), other.add([file("z", "a")], 3), one.add([file("c")], 3)],
    [true, true, false],
  );
  other.pick("11", "b");
  one.remove(ids());
  assert.deepEqual([ids(), one.picks], [[], {}]);
  browser.tab().store.bringBack(one.undoing);
  assert.deepEqual([ids(), one.picks], [["z", "b", "a"], { 11: "b" }]);
});
