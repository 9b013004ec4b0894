import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { ConnectionShare, MOST_WAITING } from "../../svm_ui/room/web/connections.js";
import { remove, take, uncounted } from "../../svm_ui/room/web/responses.js";
import { Tallies } from "../../svm_ui/room/web/tallies.js";
import { Browser, seeded } from "../store/browser.js";

const STORED = JSON.parse(readFileSync(new URL("../browser/stored.json", import.meta.url), "utf8"));
const opened = (local) => new Browser(local).tab().reload();
const round = (kind) => ({ key: "q/0", kind, responses: {}, fixed: [], uncounted: {}, revealed: 0 });
const vote = (option) => ({ type: "choice", option });

test("a vote after the reveal, or after the answer, does not count, and its phone is to be told", () => {
  for (const closing of [{ revealed: 1 }, { answered: true }]) {
    const one = round("choice");
    for (const seat of ["same", "changes"]) take(one, seat, vote(0));
    Object.assign(one, closing);
    for (const [seat, option] of Object.entries({ same: 0, changes: 1, late: 1 }))
      take(one, seat, vote(option));
    assert.deepEqual(one.responses, { same: vote(0), changes: vote(0) });
    assert.deepEqual(uncounted([one]), {
      changes: { key: "q/0", why: "late_change", option: 0 },
      late: { key: "q/0", why: "late", option: null },
    });
  }
});

test("a goal counts at any time, and a removed or fixed response is not replaced", () => {
  const [task, done] = [
    { ...round("goal"), revealed: 1 },
    { type: "goal", done: true, stuck: false },
  ];
  take(task, "a", done);
  assert.deepEqual([task.responses, uncounted([task])], [{ a: done }, {}]);

  const [points, at] = [round("point"), (x) => ({ type: "point", point: [x, 0, 1] })];
  for (const seat of "ab") take(points, seat, at(1));
  remove(points, "a");
  points.fixed.push("b");
  for (const seat of "ab") take(points, seat, at(2));
  assert.deepEqual([points.responses, uncounted([points]).a.why], [{ b: at(1) }, "removed"]);
});

test("400 responses over five seconds are tallied once a second, and the teacher's action at once", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  let [total, asked] = [0, 0];
  const ask = async (own) => ++asked && own;
  const tallies = new Tallies(
    ask,
    () => [["q/0", { total }]],
    () => {},
  );
  while (total < 400) {
    total++;
    tallies.refresh(false);
    t.mock.timers.tick(12.5);
    await turn();
  }
  t.mock.timers.tick(1000);
  await turn();
  assert.deepEqual([tallies.of({ key: "q/0" }), tallies.busy], [{ total: 400 }, false]);
  assert.ok(asked <= 7, `${asked} requests`);
  total--;
  await tallies.refresh(true);
  assert.deepEqual(tallies.of({ key: "q/0" }), { total: 399 });
});

test("of six tabs, the teacher's and the latest wait at the server, and a closed one makes way", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  const [tabs, displaced] = [[], []];
  t.after(() => tabs.map((tab) => tab.close()));
  const waiting = () => tabs.flatMap((tab, k) => (tab.mayWait ? k : []));
  const until = async (holds) => {
    for (let k = 0; k < 1e5 && !holds(); k++) await turn();
  };
  for (let k = 0; k < 6; k++) {
    t.mock.timers.tick(10);
    tabs.push(new ConnectionShare(k === 0, () => displaced.push(k)));
  }
  for (const tab of tabs) tab.announce();
  await until(() => displaced.length === 6 - MOST_WAITING);
  assert.deepEqual(
    [waiting(), displaced.sort()],
    [
      [0, 4, 5],
      [1, 2, 3],
    ],
  );
  tabs.pop().close();
  await until(() => tabs[3].mayWait);
  assert.deepEqual(waiting(), [0, 3, 4]);
  t.mock.timers.tick(60_000);
  assert.deepEqual(waiting(), [0, 1, 2, 3, 4]);
});

test("the released room keeps its responses, and loses its counts", () => {
  const { rounds, room: id, door: access, roster, secret } = STORED.room;
  const [{ rows: _, frozen: __, ...first }] = rounds;
  const [kept] = Object.keys(first.responses);
  const second = { ...rounds[0], key: "b/1", revealed: true, frozen: [kept, "gone"] };
  const store = opened({ room: { ...STORED.room, rounds: [...rounds, second] } });
  const room = store.get("room", "0");
  assert.deepEqual([room.id, room.access, room.roster, room.secret], [id, access, roster, secret]);
  assert.equal("results" in room.showing, false);
  const open = { place: 0, fixed: [], uncounted: {}, revealed: 0, answered: false };
  assert.deepEqual(store.get("round", `0:${first.key}`), { ...first, ...open });
  const { place, fixed, uncounted, revealed } = store.get("round", "0:b/1");
  assert.deepEqual([place, fixed, uncounted, revealed], [1, [kept], { gone: "removed" }, 1]);
  assert.deepEqual([store.get("room"), store.fault], [undefined, ""]);
});

test("the released seat keeps its token, and sends its last response again", () => {
  const { room, token, turn, responses } = STORED.member;
  const store = opened({ member: STORED.member });
  const [[id, member]] = store.list("member");
  assert.deepEqual([member.room, member.token, member.received, store.fault], [room, token, 0, ""]);
  const expected = Object.entries(responses).map(([key, response]) => [key, { response, turn }]);
  assert.deepEqual(store.list("response", `${id}:`), expected);
});

test("a damaged round is set aside, and takes no other record with it", () => {
  const { pick } = seeded(5);
  const JUNK = [null, 7, "x", [7], { a: 7 }, { a: { type: "line", w: [1] } }, { a: { type: "toString" } }];
  const [sound] = STORED.room.rounds;
  const faults = new Set();
  for (let k = 0; k < 200; k++) {
    const damaged = {
      ...sound,
      key: "b/0",
      [pick(["kind", "scene", "choice", "responses", "frozen"])]: pick(JUNK),
    };
    const store = opened({ room: { ...STORED.room, rounds: [sound, damaged] } });
    const rounds = new Map(store.list("round", "0:"));
    assert.deepEqual(rounds.get(sound.key).responses, sound.responses);
    for (const { kind, responses } of rounds.values())
      assert.ok(typeof kind === "string" && Object.values(responses).every(({ w }) => w.length === 2));
    faults.add(store.fault);
  }
  assert.deepEqual([...faults].sort(), ["", "damaged"]);
});
