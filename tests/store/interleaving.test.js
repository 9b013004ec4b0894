// Two tabs, reloads, older files and clearing, in seeded orders, against a plain list of what the student did.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadProgress, progressFile } from "../../svm_ui/canvas/web/store/backup.js";
import { Browser, seeded } from "./browser.js";

const PROBLEMS = ["1-solve-1-1", "1-solve-1-2", "1-alpha-2-7"];
const STEPS = ["margin-scale", "dual-sum"];
const GOALS = ["a", "b", "c"];

/** What a store shows of the student's work. */
const seen = (store) => ({
  answers: PROBLEMS.map((key) => store.get("attempt", `0:${key}`)?.answers[0]?.[0]),
  solved: PROBLEMS.map((key) => store.value("attempt", `0:${key}`).solved),
  ticks: STEPS.map((step) => [...store.value("step", step).reached].sort()),
});

/** What it should show after these deeds: the last answer to each problem, and all that was ever solved or ticked. */
function expected(deeds) {
  const ordered = [...deeds].sort((one, other) => one.turn - other.turn);
  return {
    answers: PROBLEMS.map((key) => ordered.findLast((deed) => deed.key === key)?.answer),
    solved: PROBLEMS.map((key) => ordered.some((deed) => deed.key === key && deed.solved)),
    ticks: STEPS.map((step) =>
      GOALS.filter((goal) => ordered.some((deed) => deed.step === step && deed.goal === goal)),
    ),
  };
}

function walk(seed, tally) {
  const { below, pick } = seeded(seed);
  const browser = new Browser();
  const [tabs, phone] = [[browser.tab(), browser.tab()], new Browser({}, browser.clock).tab()];
  const [files, onPhone] = [[], new Set()];
  /** The tabs that still show the page from before a clearing. */
  let [done, stale] = [new Set(), new Set()];

  const work = ({ store }, turn) => {
    if (below(2)) {
      const deed = { turn, key: pick(PROBLEMS), answer: `answer ${turn}`, solved: !below(4) };
      store.update("attempt", `0:${deed.key}`, {
        answers: [[deed.answer]],
        ...(deed.solved && { solved: true }),
      });
      return deed;
    }
    const deed = { turn, step: pick(STEPS), goal: pick(GOALS) };
    store.update("step", deed.step, {
      reached: [...new Set([...store.value("step", deed.step).reached, deed.goal])],
    });
    return deed;
  };
  const moves = {
    work(tab, turn) {
      const deed = work(tab, turn);
      if (!stale.has(tab)) done.add(deed);
    },
    workOnPhone: (_, turn) => onPhone.add(work(phone, turn)),
    look: ({ store }) => store.update("step", pick(STEPS), {}),
    reload(tab) {
      tab.reload();
      stale.delete(tab);
    },
    save: ({ store }) => files.push({ text: progressFile(store), deeds: [...done] }),
    saveOnPhone: () => files.push({ text: progressFile(phone.store), deeds: [...onPhone] }),
    load(tab) {
      if (!files.length) return;
      const [file, before] = [pick(files), seen(tab.store)];
      const outcome = loadProgress(tab.store, file.text);
      if (stale.has(tab)) return;
      tally[outcome]++;
      if (outcome === "loaded" && !below(4)) {
        tab.reload().bringBack("progress");
        return assert.deepEqual(seen(tab.store), before);
      }
      done = new Set([...done, ...file.deeds]);
      assert.equal(loadProgress(tab.store, file.text), "nothing_new");
    },
    clear(tab) {
      if (below(3) || stale.has(tab)) return;
      tab.store.clear("cleared");
      [done, stale] = [new Set(), new Set(tabs)];
      tally.cleared++;
    },
  };
  const names = [...Object.keys(moves), "work", "work", "reload", "load"];
  for (let turn = 0; turn < 80; turn++) {
    const name = pick(names);
    moves[name](pick(tabs), turn);
    const where = `seed ${seed}, turn ${turn}: ${name}`;
    for (const { store } of [...tabs, browser.tab()]) assert.deepEqual(seen(store), expected(done), where);
    if (stale.size === tabs.length) assert.deepEqual(Object.keys(browser.local), ["svm-lab:cleared"], where);
  }
}

test("every tab shows the newest of all that was done since the last clearing", () => {
  const tally = { loaded: 0, nothing_new: 0, cleared: 0 };
  for (let seed = 1; seed <= 60; seed++) walk(seed, tally);
  for (const [outcome, count] of Object.entries(tally)) assert.ok(count > 50, `${outcome}: only ${count}`);
});
